//! Choosing a pack: a row of shelves, and the tiles of the one that is open.

use leptos::prelude::*;

use crate::game::Language;
use crate::records::preferences::Preference;
use crate::records::statistics::pack_progress::PackProgress;
use crate::text::labels;
use crate::ui::state::app::AppState;
use crate::ui::state::history::HistoryState;
use crate::words::packs::Pack;
use crate::words::shelf::{Group, Shelf};

use super::pack_tiles::{TileFace, TileGroup};
use super::unique_id::unique_id;

const MIX_PICTURE: &str = "🎲";

/// The packs that the next word would come from.
type Chosen = Memo<Vec<&'static Pack>>;

#[component]
pub fn PackPicker() -> impl IntoView {
    let (app, history) = (AppState::get(), HistoryState::follow());
    let progress = Memo::new(move |_| history.with_own(PackProgress::of));
    let language = Memo::new(move |_| app.preferences().language);
    let chosen = Memo::new(move |_| Pack::chosen(language.get(), &app.preferences().pack));
    let open = RwSignal::new(Shelf::holding(&chosen.read_untracked()));
    Effect::new(move || open.set(Shelf::holding(&chosen.read())));
    view! {
        <fieldset class="field">
            <legend>{t!("choice.pack")}</legend>
            {move || shelves(language.get(), open)}
            <For each=move || [(language.get(), open.get())] key=Clone::clone let((language, shelf))>{tiles(language, shelf, chosen, progress)}</For>
        </fieldset>
    }
}

/// Looking at a shelf chooses nothing.
fn shelves(language: Language, open: RwSignal<Shelf>) -> impl IntoView {
    let (name, shelves) = (unique_id(), Shelf::all(language));
    let has_choice = shelves.len() > 1;
    let tab = |shelf: Shelf| {
        view! {
            <label>
                <input
                    type="radio"
                    name=name.clone()
                    prop:checked=move || open.get() == shelf
                    on:change=move |_| open.set(shelf)
                />
                {labels::shelf(shelf)}
            </label>
        }
    };
    let tabs = shelves.into_iter().map(tab).collect_view();
    has_choice.then(|| {
        view! { <div class="shelves" role="radiogroup" aria-label=t!("packs.shelves")>{tabs}</div> }
    })
}

fn tiles(
    language: Language,
    shelf: Shelf,
    chosen: Chosen,
    progress: Memo<PackProgress>,
) -> impl IntoView {
    let (app, name, groups) = (AppState::get(), unique_id(), shelf.groups(language));
    let tile = |id: &'static str, picture, title: String| {
        view! {
            <label class="tile">
                <input
                    type="radio"
                    name=name.clone()
                    value=id
                    prop:checked=move || *chosen.read() == Pack::chosen(language, id)
                    on:change=move |_| app.prefer(Preference::Pack, id)
                />
                <TileFace picture title packs=Pack::chosen(language, id) progress />
            </label>
        }
    };
    let is_headed = groups.len() > 1;
    let group = |group: Group| {
        let mix = group.mix().map(|id| tile(id, MIX_PICTURE, labels::mix(group.audience)));
        let packs = group.packs.iter().map(|it| tile(it.id, it.picture, labels::pack(it)));
        let tiles = mix.into_iter().chain(packs).collect_view();
        view! { <TileGroup audience=group.audience is_headed>{tiles}</TileGroup> }
    };
    groups.into_iter().map(group).collect_view()
}
