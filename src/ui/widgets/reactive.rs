//! Reactive helpers that Leptos lacks, or has only at a cost to the first load.

use std::time::Duration;

use leptos::prelude::*;

/// A closure in a view, for the components of the first load. Leptos compiles its machinery anew
/// for each bare closure, and boxed ones share a copy. `docs/performance.md` has the saving.
pub fn boxed<V: IntoAny>(mut render: impl FnMut() -> V + Send + 'static) -> AnyView {
    let render: Box<dyn FnMut() -> AnyView + Send> = Box::new(move || render().into_any());
    render.into_any()
}

/// The same for an attribute's value. `None` leaves the attribute out.
pub fn boxed_attribute<T: Into<String>>(
    mut value: impl FnMut() -> Option<T> + Send + 'static,
) -> Box<dyn FnMut() -> Option<String> + Send> {
    Box::new(move || value().map(Into::into))
}

/// Content that is built anew when its signals change. Leptos would patch the old nodes, and leave
/// in them whatever was open, focused or half typed.
pub fn afresh<V: IntoAny>(mut render: impl FnMut() -> V + Send + 'static) -> AnyView {
    boxed(move || {
        let mut view = Some(render().into_any());
        boxed(move || view.take())
    })
}

/// Whether a wait has gone on long enough to be worth a message.
pub fn is_slow(is_waiting: Memo<bool>) -> RwSignal<bool> {
    let is_slow = RwSignal::new(false);
    Effect::new(move || {
        is_slow.set(false);
        if is_waiting.get()
            && let Ok(timer) =
                set_timeout_with_handle(move || is_slow.set(true), Duration::from_secs(1))
        {
            on_cleanup(move || timer.clear());
        }
    });
    is_slow
}
