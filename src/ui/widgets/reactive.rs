//! Reactive helpers that Leptos lacks.

use std::time::Duration;

use leptos::prelude::*;

/// Content that is built anew when its signals change. Leptos would patch the old nodes, and leave
/// in them whatever was open, focused or half typed.
pub fn afresh<V: IntoAny>(mut render: impl FnMut() -> V + Send + 'static) -> AnyView {
    (move || {
        let mut view = Some(render().into_any());
        move || view.take()
    })
    .into_any()
}

/// Whether a wait has gone on long enough to be worth a message.
pub fn is_slow(is_waiting: Memo<bool>) -> ReadSignal<bool> {
    let (is_slow, set_slow) = signal(false);
    Effect::new(move || {
        set_slow.set(false);
        if is_waiting.get()
            && let Ok(timer) =
                set_timeout_with_handle(move || set_slow.set(true), Duration::from_secs(1))
        {
            on_cleanup(move || timer.clear());
        }
    });
    is_slow
}
