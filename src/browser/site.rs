//! What the build wrote into the page. Under `trunk serve`, nothing from `site.toml` is there.

use gloo_utils::document;

use crate::links::route::Route;
use crate::records::record::mode::Mode;

fn meta(selector: &str) -> String {
    let element = document().query_selector(selector).ok().flatten();
    element.and_then(|it| it.get_attribute("content")).unwrap_or_default()
}

/// Where the app's code is, relative to the page.
pub fn app_folder() -> String {
    meta("meta[name=app-folder]")
}

/// Empty unless the site names one.
pub fn first_scene() -> String {
    meta("meta[name=first-scene]")
}

pub fn offers(mode: Mode) -> bool {
    !meta("meta[name=modes-off]").contains(mode.id())
}

/// Whether the site has kept the mode that `route` belongs to.
pub fn has(route: &Route) -> bool {
    route.mode().is_none_or(offers)
}

/// What comes before each key in storage. It is empty unless the site keeps its own records.
pub fn storage_prefix() -> String {
    meta("meta[name=storage-prefix]")
}
