//! The end of a list that was played as Hangman.

use crate::play::modes::list::ListGame;
use crate::play::word_list::Again;
use crate::ui::screens::prelude::*;
use crate::ui::state::list_game::{ListResults, ListState};
use crate::ui::widgets::finale::Finale;
use crate::words::entry::Entry;

use super::hand_in::{AgainButton, HandIn};
use super::{SwitchButton, Visit};

#[component]
pub(super) fn Results(list: ListState, visit: Visit) -> impl IntoView {
    let ListResults { found, total, missed } = list.results();
    let is_triumph = missed.is_empty();
    let cheer = if is_triumph { t!("lists.none-missed") } else { String::new() };
    let lead = paragraph([t!("lists.found", count = total, found = found), cheer]);
    let work = visit.app.read(|device| ListGame(visit.list.get_value()).result(device));
    let actions = move || {
        let retry = || view! { <Button label=t!("lists.retry-missed") on_click=move || list.play_again(Again::Missed) /> };
        view! {
            <HandIn visit work=work.clone() />
            {(!is_triumph).then(retry)}
            <AgainButton visit label=t!("lists.start-over") on_restart=move || list.play_again(Again::All) />
        }
    };
    view! {
        <Finale heading=labels::list(&visit.list.read_value().name) figure=found lead is_triumph actions>
            <MissedWords missed />
            <Actions><SwitchButton visit /></Actions>
        </Finale>
    }
}

#[component]
pub fn MissedWords(missed: Vec<Entry>) -> impl IntoView {
    let word = |Entry { secret, clue }| {
        view! { <dt lang=secret.language().code() translate="no">{secret.text().to_owned()}</dt><dd>{clue}</dd> }
    };
    (!missed.is_empty()).then(|| {
        view! {
            <Card heading=t!("lists.missed-words")>
                <dl class="definitions">{missed.into_iter().map(word).collect_view()}</dl>
            </Card>
        }
    })
}
