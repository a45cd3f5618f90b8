//! Waits for code that was [split](super::split) off, and shows a screen once it has come.

use futures_util::future::join;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::events::listen;
use crate::browser::{fetch, intl, location, page, site};
use crate::play::device::Pending;

use super::split::Loaded;
use super::widgets::controls::Button;
use super::widgets::notice::Notice;
use super::widgets::reactive::afresh;

/// A screen whose code is in `$chunk`. Its props are the variables of the same names.
macro_rules! lazy {
    ($chunk:ident, $module:ident::$screen:ident $(, $prop:ident: $kind:ty)*) => {{
        $crate::ui::split::split!($chunk, fn $module() -> fn($($kind),*) -> AnyView = |$($prop),*| {
            view! { <$module::$screen $($prop=$prop)* /> }.into_any()
        });
        $crate::ui::lazy::when_loaded(Box::new(move || {
            $(let $prop = $prop.clone();)*
            Box::pin(async move { $module().await.map(|screen| ViewFn::from(move || screen($($prop.clone()),*))) })
        }))
    }};
}

pub(super) use lazy;

#[derive(Clone, Copy)]
pub enum Download<T> {
    Waiting,
    Done(T),
    Failed,
}

/// Waits for some later code, and for the messages and styles that `scripts/build` kept back too.
pub async fn download<T>(code: impl Future<Output = Loaded<T>>) -> Download<T> {
    match join(code, messages_and_styles()).await {
        (Ok(code), Some(())) => Download::Done(code),
        _ => Download::Failed,
    }
}

async fn messages_and_styles() -> Option<()> {
    if !cfg!(feature = "split") {
        return Some(());
    }
    let folder = site::app_folder();
    let language = intl::language();
    let [messages, styles] =
        [format!("{folder}locales/{language}.rest.json"), folder + "later.css"];
    let (messages, styles) = join(fetch::text(&messages), fetch::text(&styles)).await;
    if language == intl::language() {
        intl::add_messages(&messages.ok()?)?;
    }
    page::add_later_styles(&styles.ok()?)
}

/// Says that a screen is loading, and then shows it, or why it did not come.
pub fn when_loaded(
    code: Box<dyn Fn() -> Pending<'static, Loaded<ViewFn>> + Send + Sync>,
) -> AnyView {
    let screen = RwSignal::new(Download::Waiting);
    let load = Callback::new(move |()| {
        let code = code();
        screen.set(Download::Waiting);
        spawn_local(async move {
            screen.try_set(download(code).await);
        });
    });
    load.run(());
    listen(ev::online, move |_| {
        if matches!(screen.get_untracked(), Download::Failed) {
            load.run(());
        }
    });
    afresh(move || match screen.get() {
        Download::Waiting => {
            view! { <p class="loading" role="status">{t!("app.loading")}</p> }.into_any()
        }
        Download::Done(screen) => screen.run(),
        Download::Failed => view! {
            <Notice heading=t!("app.not-loaded") reason=t!("app.code-failed")>
                <Button label=t!("app.retry") on_click=load />
                <Button label=t!("app.reload") on_click=location::reload />
            </Notice>
        }
        .into_any(),
    })
}
