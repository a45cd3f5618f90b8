//! A long view built a piece at a time, so that the page answers input meanwhile.

use std::collections::VecDeque;

use leptos::prelude::*;

use crate::browser::{clock, page};

use super::live::when_due;
use super::scope::Scope;

#[derive(Clone, Copy)]
pub struct Instalments {
    /// For each piece still to come, the signal that shows it.
    waiting: StoredValue<VecDeque<RwSignal<bool>>>,
    is_complete: RwSignal<bool>,
}

impl Instalments {
    pub fn begin() -> Self {
        let instalments =
            Self { waiting: StoredValue::default(), is_complete: RwSignal::new(false) };
        Scope::here().spawn_later(instalments.deliver());
        instalments
    }

    /// Keeps a place for a piece, which is built after those added before it.
    pub fn add<V: IntoAny>(self, build: impl FnOnce() -> V + Send + 'static) -> AnyView {
        let is_due = RwSignal::new(false);
        self.waiting.write_value().push_back(is_due);
        when_due(is_due, build)
    }

    pub fn is_complete(self) -> bool {
        self.is_complete.get()
    }

    async fn deliver(self) {
        loop {
            // Otherwise one frame would have to lay out every piece built since the last.
            page::lay_out();
            clock::breathe().await;
            let Some(is_due) = self.waiting.write_value().pop_front() else { break };
            is_due.set(true);
            clock::breathe().await;
        }
        self.is_complete.set(true);
    }
}
