//! The reactive parts of a view.
//!
//! Leptos compiles about 2 kB of machinery for each closure in a view. Boxed here, they all share
//! one copy, which matters in the components of the first load.

use leptos::prelude::*;

type Erased<T> = Box<dyn FnMut() -> T + Send>;

/// Content that is patched in place when its signals change.
pub fn live<V: IntoAny>(mut render: impl FnMut() -> V + Send + 'static) -> AnyView {
    let erased: Erased<AnyView> = Box::new(move || render().into_any());
    erased.into_any()
}

/// Content that is built anew when its signals change, so that nothing of the last lingers in it:
/// no open dialog, focus or half-typed text.
pub fn afresh<V: IntoAny>(mut render: impl FnMut() -> V + Send + 'static) -> AnyView {
    live(move || {
        let mut view = Some(render().into_any());
        live(move || view.take())
    })
}

/// An attribute's value, or `None` to leave the attribute out.
pub fn attribute<T: Into<String>>(
    mut value: impl FnMut() -> Option<T> + Send + 'static,
) -> Erased<Option<String>> {
    Box::new(move || value().map(Into::into))
}
