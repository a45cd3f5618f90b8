//! The packs as pictures, each with how much of it the player has found.

use leptos::prelude::*;

use crate::game::Language;
use crate::records::pack_progress::PackProgress;
use crate::records::preferences::Preference;
use crate::ui::state::app::AppState;
use crate::ui::state::history::HistoryState;
use crate::words::packs::Pack;

use super::fields::unique_id;
use super::meter::Meter;
use super::reactive::afresh;

/// The themes first, and then the general pack.
pub fn packs_in_order(language: Language) -> impl Iterator<Item = &'static Pack> {
    let of_kind = move |is_theme| Pack::all(language).filter(move |it| it.is_theme() == is_theme);
    of_kind(true).chain(of_kind(false))
}

/// What is on the tile for one pack, or for several under one title.
#[component]
pub fn TileFace(
    picture: &'static str,
    #[prop(into)] title: String,
    packs: Vec<&'static Pack>,
    progress: Memo<PackProgress>,
) -> impl IntoView {
    let size: usize = packs.iter().map(|pack| pack.size()).sum();
    let found = move || {
        let found = progress.with(|progress| packs.iter().map(|it| progress.found(it)).sum());
        view! { <Meter reached=found goal=size /> <small>{t!("packs.found", found = found, size = size)}</small> }
    };
    view! { <span class="emblem" aria-hidden="true">{picture}</span> <b>{title}</b> " " {found} }
}

#[component]
pub fn PackPicker() -> impl IntoView {
    let (app, history) = (AppState::get(), HistoryState::follow());
    let progress = Memo::new(move |_| history.with_own(PackProgress::of));
    let (language, group) = (Memo::new(move |_| app.preferences().language), unique_id());
    // The last language's pack may be one that this one lacks.
    let chosen = move || {
        let id = app.preferences().pack;
        Pack::all(language.get()).find(|pack| pack.id == id).map_or("", |pack| pack.id)
    };
    let tiles = afresh(move || {
        let tile = |id: &'static str, picture, title: String| {
            view! {
                <label class="tile">
                    <input
                        type="radio"
                        name=group.clone()
                        value=id
                        prop:checked=move || chosen() == id
                        on:change=move |_| app.prefer(Preference::Pack, id)
                    />
                    <TileFace picture title packs=Pack::chosen(language.get(), id) progress />
                </label>
            }
        };
        let packs =
            packs_in_order(language.get()).map(|it| tile(it.id, it.picture(), it.title.to_owned()));
        [tile("", "🎲", t!("choice.all-themes"))].into_iter().chain(packs).collect_view()
    });
    view! {
        <fieldset class="field">
            <legend>{t!("choice.pack")}</legend>
            <div class="tiles">{tiles}</div>
        </fieldset>
    }
}
