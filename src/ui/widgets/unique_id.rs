//! Ids for elements that others point to.

use std::sync::atomic::{AtomicUsize, Ordering};

pub fn unique_id() -> String {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    format!("field-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}
