//! The player's place on a screen, such as a page or a filter.

use leptos::prelude::*;

use crate::browser::location;

/// A signal that has the same value when Back, Forward or a reload comes to this screen again.
/// It is empty on a new visit.
pub fn remembered(name: &'static str) -> RwSignal<String> {
    let value = RwSignal::new(location::recall(name).unwrap_or_default());
    Effect::new(move || location::remember(name, &value.read()));
    value
}
