//! Playing through a list, whether the player's own or one from a link.

use leptos::prelude::*;

use crate::browser::random::rng;
use crate::browser::storage::Local;
use crate::game::Rules;
use crate::records::ids;
use crate::records::link::SharedList;
use crate::records::lists::SavedList;
use crate::records::progress::Progress;
use crate::records::record::{Mode, Record};
use crate::records::rounds::Slot;
use crate::scene::Scene;
use crate::ui::components::board::Board;
use crate::ui::components::board_dialogs::Options;
use crate::ui::components::controls::{Actions, Button, Feedback, FeedbackLine};
use crate::ui::components::dialog::Dialog;
use crate::ui::components::page::{Card, Page};
use crate::ui::live::afresh;
use crate::ui::store::Store;
use crate::ui::table::{Seat, Table};
use crate::ui::text::{lists as text, refusals};
use crate::words::list::{self, Entry};

use super::notice::Notice;

#[component]
pub fn OwnListGame(id: String, seat: Seat) -> impl IntoView {
    let playable = SavedList::load(&Local, &id).and_then(|saved| {
        let entries = list::parse(&saved.text, saved.language).ok()?.entries;
        (!entries.is_empty()).then_some((saved.name, entries))
    });
    match playable {
        Some((name, entries)) => {
            view! { <ListGame seat game=SavedList::game(&id) name entries /> }.into_any()
        }
        None => view! { <Notice heading=text::MISSING_HEADING reason=text::MISSING /> }.into_any(),
    }
}

#[component]
pub fn SharedListGame(payload: String) -> impl IntoView {
    let SharedList { name, language, rules, scene, entries } = match SharedList::decode(&payload) {
        Ok(list) => list,
        Err(error) => {
            return view! { <Notice heading=refusals::BAD_LINK reason=refusals::link(error) /> }
                .into_any();
        }
    };
    let name = if name.is_empty() { text::UNTITLED.to_owned() } else { name };
    let id = ids::of_text(&payload);
    let game = format!("link-{id}");
    let copy = SavedList { id, name: name.clone(), language, text: list::write(None, &entries) };
    let corner = move || view! { <SaveButton list=copy.clone() /> };
    view! { <ListGame seat=Seat::of_current_player() game name entries rules scene corner /> }
        .into_any()
}

#[component]
fn SaveButton(list: SavedList) -> impl IntoView {
    let store = Store::get();
    let (feedback, is_open) = (Feedback::new(), RwSignal::new(false));
    let save = move || {
        match store.write(|storage| list.clone().adopt(storage)) {
            Ok(true) => feedback.confirm(text::ADOPTED),
            Ok(false) => feedback.confirm(text::ALREADY_ADOPTED),
            Err(_) => feedback.refuse(text::NO_ROOM_TO_ADOPT),
        }
        is_open.set(true);
    };
    let outcome = move || {
        is_open.get().then(|| {
            view! {
                <Dialog heading=text::HEADING on_close=move || is_open.set(false)>
                    <FeedbackLine feedback />
                </Dialog>
            }
        })
    };
    view! { <Button label=text::SAVE_LIST look="quiet" on_click=save /> {outcome} }
}

#[component]
fn ListGame(
    seat: Seat,
    /// Names the list's progress and its unfinished round in storage.
    game: String,
    name: String,
    entries: Vec<Entry>,
    /// Set by a link. Otherwise the player chooses.
    #[prop(optional)]
    rules: Option<Rules>,
    #[prop(optional)] scene: Option<Scene>,
    #[prop(optional, into)] corner: ViewFn,
) -> impl IntoView {
    let store = Store::get();
    let slot = StoredValue::new(Slot::of(&seat.owner, &game));
    let (name, entries) = (StoredValue::new(name), StoredValue::new(entries));
    // Read afresh each time, since another tab may be going through the same list.
    let progress = move || Progress::load(&Local, &slot.read_value());
    let save =
        move |progress: Progress| store.write(|storage| progress.save(storage, &slot.read_value()));
    let is_done = RwSignal::new(false);

    // A word that has been edited out of the list does not come back.
    let is_listed =
        |record: &Record| entries.read_value().iter().any(|it| it.secret == *record.round.secret());
    if slot.read_value().unfinished(&Local).is_some_and(|record| !is_listed(&record)) {
        store.abandon(&slot.read_value());
    }
    let table = Table::open(seat, &game);
    table.deal_with(move || {
        let entries = entries.read_value();
        let next = progress().next(&entries, &mut rng());
        if next.is_none() != is_done.get_untracked() {
            is_done.set(next.is_none());
        }
        if let Some(entry) = next {
            let rules = rules.unwrap_or_else(|| untrack(|| store.preferences().rules));
            table.start(table.seat().deal(Mode::List, &name.read_value(), entry, rules));
        }
    });
    table.on_finish(Callback::new(move |()| {
        if let Some(record) = table.record_untracked() {
            let mut progress = progress();
            progress.note(record.round.secret().text(), record.is_won());
            save(progress);
        }
    }));

    let round_state =
        Memo::new(move |_| table.record().map(|it| (it.id.clone(), it.is_finished())));
    let position = Memo::new(move |_| {
        let is_finished = round_state.get().is_some_and(|(_, is_finished)| is_finished);
        let (played, total) = progress().count(&entries.read_value());
        ((played + usize::from(!is_finished)).min(total), total)
    });
    let caption = Callback::new(move |()| text::position(position.get()));
    let next_label = Callback::new(move |()| {
        let (place, total) = position.get();
        (place == total).then_some(text::SEE_RESULTS)
    });
    let begin = Callback::new(move |progress| {
        save(progress);
        table.deal_if_empty();
    });

    afresh(move || {
        if is_done.get() {
            return view! { <Results name=name.get_value() progress=progress() entries begin /> }
                .into_any();
        }
        let options = rules.is_none().then_some(Options::Rules);
        view! { <Board table heading=name.get_value() scene caption options corner=corner.clone() next_label /> }.into_any()
    })
}

#[component]
fn Results(
    name: String,
    progress: Progress,
    entries: StoredValue<Vec<Entry>>,
    begin: Callback<Progress>,
) -> impl IntoView {
    let entries = entries.read_value();
    let (missed, (_, total)) = (progress.missed(&entries), progress.count(&entries));
    let lead = text::list_result(total - missed.len(), total);
    let word = |Entry { secret, clue }: &Entry| {
        view! { <dt lang=secret.language().code()>{secret.text().to_owned()}</dt><dd>{clue.clone()}</dd> }
    };
    let words = missed.iter().copied().map(word).collect_view();
    let retry = (!missed.is_empty()).then(|| {
        view! {
            <Card heading=text::MISSED_WORDS>
                <dl class="definitions">{words}</dl>
                <Actions>
                    <Button label=text::RETRY_MISSED look="primary" on_click=move || begin.run(progress.retry_missed()) />
                </Actions>
            </Card>
        }
    });
    view! {
        <Page heading=name>
            <p class="lead">{lead}</p>
            {retry}
            <Actions>
                <Button label=text::START_OVER on_click=move || begin.run(Progress::default()) />
            </Actions>
        </Page>
    }
}
