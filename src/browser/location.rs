//! The address bar. Routes live in the fragment, which needs no server rewrite and never reaches
//! a server's log.

use leptos::prelude::window;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Leaves no entry for the Back button to return to.
pub fn redirect(fragment: &str) {
    let _ = window().location().replace(fragment);
}

pub fn reload() {
    let _ = window().location().reload();
}

/// The full address of `fragment` on this site.
pub fn absolute(fragment: &str) -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default() + fragment
}

/// The full address of a file, given its path from the page.
pub fn beside_page(path: &str) -> String {
    web_sys::Url::new_with_base(path, &absolute("")).map(|url| url.href()).unwrap_or_default()
}
