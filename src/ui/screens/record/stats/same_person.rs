//! Asking whether a player who came in a backup is one who was here. Until then they stay apart.

use crate::play::players;
use crate::records::backup::merge::PossibleMatch;
use crate::records::players::{name_of, names};
use crate::ui::screens::prelude::*;

const QUESTION: &str = "#same-person";

/// It asks about one of the `pairs` at a time.
#[component]
pub fn SamePerson(pairs: RwSignal<Vec<PossibleMatch>>, feedback: Feedback) -> impl IntoView {
    let app = AppState::get();
    let names_of = move |pair: &PossibleMatch| {
        [&pair.arrived, &pair.here].map(|id| app.load(|storage| name_of(storage, id)))
    };
    let first = Memo::new(move |_| pairs.read().first().map(|it| (it.clone(), names_of(it))));
    Effect::new(move || {
        if first.read().is_some() {
            page::focus(QUESTION);
        }
    });
    let settle = move |outcome: String| {
        pairs.write().remove(0);
        // Joining two may have answered for others too.
        pairs.write().retain(|pair| {
            let [arrived, here] = names_of(pair);
            !names::is_same(&arrived, &here)
        });
        feedback.confirm(outcome);
        // These buttons go, and focus would go with them.
        page::focus("#import-report");
    };
    let question = move |(pair, names): (PossibleMatch, [String; 2])| {
        let [arrived, here] = names.map(|name| labels::player(&name));
        let question = t!("backup.same-person", arrived = &arrived, here = &here);
        let kept = labels::player(&app.load(|storage| pair.names(storage).1));
        let keep_apart = move || settle(t!("backup.kept-apart", arrived = &arrived, here = &here));
        let join = move || {
            app.write_history(|device| players::join_imported(device, &pair));
            settle(t!(
                "backup.joined",
                name = labels::player(&app.load(|storage| name_of(storage, &pair.here)))
            ));
        };
        view! {
            <div class="doubt" id="same-person" role="group" tabindex="-1" aria-labelledby="same-person-question">
                <p id="same-person-question"><b>{question}</b></p>
                <Note text=paragraph([t!("backup.same-person-note"), t!("backup.join-keeps", name = kept)]) />
                <Actions>
                    <Button label=t!("backup.keep-apart") on_click=keep_apart />
                    <Button label=t!("players.join") on_click=join />
                </Actions>
            </div>
        }
    };
    view! { <For each=move || first.get() key=Clone::clone children=move |it| untrack(|| question(it)) /> }
}
