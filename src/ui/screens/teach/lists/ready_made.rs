//! The game's own spelling packs, offered as the start of a list.

use crate::school::spelling_packs;
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::DraftState;
use crate::words::packs::Pack;

/// It waits for a press, since arrow keys change a select at every step.
#[component]
pub fn ReadyMade(state: DraftState) -> impl IntoView {
    let packs = spelling_packs::all();
    let choices = packs.iter().map(|pack| choice(pack.id, labels::graded_pack(pack))).collect();
    let chosen = RwSignal::new(packs.first().map_or("", |pack| pack.id).to_owned());
    let label = match labels::is_english_foreign(AppState::get().preferences().language) {
        true => [t!("lists.ready-made"), t!("app.in-english")].join(" · "),
        false => t!("lists.ready-made"),
    };
    let (has_packs, fetched) = (!packs.is_empty(), RwSignal::new(None::<&'static Pack>));
    let filled = LocalResource::new(move || {
        let pack = fetched.get();
        async move { Some(state.fill_from(pack?).await.inspect(|()| page::focus("#preview-counts"))) }
    });
    let fill = move || fetched.set(packs.iter().copied().find(|pack| *chosen.read() == pack.id));
    has_packs.then(|| {
        view! {
            <details class="more">
                <summary>{t!("lists.start-ready-made")}</summary>
                <div class="with-button">
                    <Select label choices value=chosen on_change=move |id| chosen.set(id) />
                    <Button label=t!("lists.use-pack") on_click=fill />
                </div>
                <Show when=move || filled.get() == Some(Some(None))><Alert text=t!("board.words-failed") /></Show>
            </details>
        }
    })
}
