//! The game's own spelling packs, offered as the start of a list.

use leptos::task::spawn_local_scoped_with_cancellation;

use crate::school::spelling_packs;
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::Draft;

/// It waits for a press, since arrow keys change a select at every step.
#[component]
pub fn ReadyMade(draft: Draft) -> impl IntoView {
    let packs = spelling_packs::all();
    let choices = packs.iter().map(|pack| choice(pack.id, labels::graded_pack(pack))).collect();
    let chosen = RwSignal::new(packs.first().map_or("", |pack| pack.id).to_owned());
    let label = match labels::is_english_foreign(AppState::get().preferences().language) {
        true => [t!("lists.ready-made"), t!("app.in-english")].join(" · "),
        false => t!("lists.ready-made"),
    };
    let has_packs = !packs.is_empty();
    let fill = move || {
        if let Some(&pack) = packs.iter().find(|pack| *chosen.read() == pack.id) {
            spawn_local_scoped_with_cancellation(draft.fill_from(pack));
        }
    };
    has_packs.then(|| {
        view! {
            <div class="with-button">
                <Select label choices value=chosen on_change=move |id| chosen.set(id) />
                <Button label=t!("lists.use-pack") on_click=fill />
            </div>
        }
    })
}
