//! The reactive parts of a view.
//!
//! Leptos compiles about 2 kB of machinery for each closure in a view. Boxed here, they all share
//! one copy, which matters in the components of the first load.

use leptos::prelude::*;
use leptos::tachys::html::property::IntoProperty;
use leptos::tachys::renderer::dom::{Dom, Element};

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

/// Content that is built once, when `is_due` is set.
pub fn when_due<V: IntoAny>(
    is_due: RwSignal<bool>,
    build: impl FnOnce() -> V + Send + 'static,
) -> AnyView {
    let mut build = Some(build);
    live(move || build.take_if(|_| is_due.get()).map(|build| untrack(build).into_any()))
}

/// An attribute's value, or `None` to leave the attribute out.
pub fn attribute<T: Into<String>>(
    mut value: impl FnMut() -> Option<T> + Send + 'static,
) -> Erased<Option<String>> {
    Box::new(move || value().map(Into::into))
}

/// Inline styles, for `prop:style`: the Content-Security-Policy forbids the attribute. Unlike a
/// plain string it is written only when it changes, which spares the browser a restyle.
#[derive(Clone)]
pub struct Css(pub String);

impl IntoProperty for Css {
    type State = (Element, String);
    type Cloneable = Self;
    type CloneableOwned = Self;

    fn build(self, element: &Element, key: &str) -> Self::State {
        let mut state = (element.clone(), String::new());
        self.rebuild(&mut state, key);
        state
    }

    fn rebuild(self, (element, written): &mut Self::State, key: &str) {
        if self.0 != *written {
            Dom::set_property(element, key, &self.0.as_str().into());
            *written = self.0;
        }
    }

    fn hydrate<const FROM_SERVER: bool>(self, element: &Element, key: &str) -> Self::State {
        self.build(element, key)
    }

    fn into_cloneable(self) -> Self {
        self
    }

    fn into_cloneable_owned(self) -> Self {
        self
    }
}
