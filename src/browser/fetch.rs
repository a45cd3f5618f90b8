//! Fetching the site's own text files, once each.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response};

use crate::play::device::FetchError;

/// How long a download may take before the player is told. `src/js/timed-fetch.js` has the same.
pub const PATIENCE_MILLISECONDS: u32 = 10_000;

thread_local!(static FETCHED: RefCell<Vec<(String, Rc<str>)>> = const { RefCell::new(Vec::new()) });

/// The file at a URL relative to the page.
pub async fn text(url: &str) -> Result<Rc<str>, FetchError> {
    let known = FETCHED.with_borrow(|files| Some(files.iter().find(|it| it.0 == url)?.1.clone()));
    if let Some(text) = known {
        return Ok(text);
    }
    let deadline = AbortSignal::timeout_with_u32(PATIENCE_MILLISECONDS);
    match download(url, &deadline).await {
        Some(text) => {
            let text = Rc::<str>::from(text);
            FETCHED.with_borrow_mut(|files| files.push((url.to_owned(), text.clone())));
            Ok(text)
        }
        None if deadline.aborted() => Err(FetchError::TimedOut),
        None => Err(FetchError::Failed),
    }
}

async fn download(url: &str, deadline: &AbortSignal) -> Option<String> {
    let options = RequestInit::new();
    options.set_signal(Some(deadline));
    let response = JsFuture::from(window().fetch_with_str_and_init(url, &options)).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    let text = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
    // A hotel's sign-in page, or a server's catch-all, answers 200 with HTML.
    let start = text.trim_start();
    (!start.is_empty() && !start.starts_with('<')).then_some(text)
}
