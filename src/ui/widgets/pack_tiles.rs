//! The packs as pictures, each with how much of it the player has found.

use leptos::prelude::*;

use crate::records::statistics::pack_progress::PackProgress;
use crate::text::labels;
use crate::words::audience::Audience;
use crate::words::packs::Pack;

use super::meter::Meter;

/// What is on the tile for one pack, or for several under one title.
#[component]
pub fn TileFace(
    picture: &'static str,
    #[prop(into)] title: String,
    packs: Vec<&'static Pack>,
    progress: Memo<PackProgress>,
) -> impl IntoView {
    let size: usize = packs.iter().map(|pack| pack.size).sum();
    let found = move || {
        let found = progress.with(|progress| packs.iter().map(|it| progress.found(it)).sum());
        view! { <Meter reached=found goal=size /> <small>{t!("packs.found", found = found, size = size)}</small> }
    };
    view! { <span class="emblem" aria-hidden="true">{picture}</span> <b>{title}</b> " " {found} }
}

/// One audience's tiles.
#[component]
pub fn TileGroup(audience: Audience, is_headed: bool, children: Children) -> impl IntoView {
    let heading = is_headed.then(|| view! { <h3>{labels::audience(audience)}</h3> });
    view! { <div class="tile-group">{heading} <div class="tiles">{children()}</div></div> }
}
