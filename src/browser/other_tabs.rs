//! Which rounds are on show in tabs that are still open. Storage cannot tell such a tab from one
//! that has been closed, but a Web Lock ends with its tab.

use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::features::navigator_has;

/// Other sites of the same owner share the locks' names.
const PREFIX: &str = "hangman.round.";

// `web-sys` has these only among its unstable APIs.
#[wasm_bindgen(js_namespace = ["navigator", "locks"])]
extern "C" {
    fn request(name: &str, options: &JsValue, while_held: &JsValue) -> Promise;
    fn query() -> Promise;
}

/// Lasts until this tab is closed or reloaded.
pub fn announce_round(id: &str) {
    let Ok(shared) = js_sys::JSON::parse(r#"{"mode":"shared"}"#) else { return };
    if navigator_has("locks") {
        let for_ever = Closure::once_into_js(|| Promise::new(&mut |_, _| {}));
        let held = JsFuture::from(request(&[PREFIX, id].concat(), &shared, &for_ever));
        // It is refused where site data is blocked, and then no round is shared either.
        leptos::task::spawn_local(async { drop(held.await) });
    }
}

/// The ids that any open tab has announced, this one included.
pub async fn rounds_on_show() -> Vec<String> {
    let field = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).ok();
    let locks = if navigator_has("locks") { JsFuture::from(query()).await.ok() } else { None };
    let held = locks.and_then(|locks| field(&locks, "held")).map(|held| Array::from(&held));
    let id = |lock| Some(field(&lock, "name")?.as_string()?.strip_prefix(PREFIX)?.to_owned());
    held.iter().flat_map(Array::iter).filter_map(id).collect()
}
