//! The whole list to look at and listen to, before the first attempt.

use crate::browser::speech;
use crate::lists::entry::ListEntry;
use crate::records::results::MAX_ANSWERS;
use crate::ui::screens::learn::visit::Visit;
use crate::ui::screens::prelude::*;
use crate::ui::state::voice::{VoiceState, VoiceStatus};
use crate::words::blanking::BLANK;

#[component]
pub fn StudyDialog(visit: Visit, on_start: Callback<()>, on_close: Callback<()>) -> impl IntoView {
    let (list, voice) = (visit.list.read_value(), VoiceState::find());
    let language = list.language;
    let row = |row: &ListEntry| {
        let (word, clue_language) = (row.word.clone(), list.clue_language(row));
        let clue = row.clue.replace(BLANK, &word);
        let written =
            Vec::from_iter([&word].into_iter().chain(&row.others).map(String::as_str)).join(" / ");
        let mut phrases = vec![(word.clone(), language)];
        phrases.extend(clue.contains(char::is_alphanumeric).then(|| (clue.clone(), clue_language)));
        view! {
            <li>
                <p translate="no">
                    <b lang=language.code() dir=language.direction()>{written}</b>
                    <span class="hint" class:emoji=phrases.len() == 1 lang=clue_language.code() dir="auto">{clue}</span>
                </p>
                <button type="button" class="button" hidden=move || voice.status(language) != VoiceStatus::Ready aria-label=t!("spelling.hear-named", word = word) on:click=move |_| voice.say(phrases.clone())>
                    <Icon path=icons::SOUND />
                </button>
            </li>
        }
    };
    let rows = list.rows.iter().take(MAX_ANSWERS).map(row).collect_view();
    on_cleanup(speech::hush);
    view! {
        <Dialog heading=t!("spelling.study") on_close>
            <p class="note start-here" tabindex="-1" autofocus>{t!("spelling.study-note")}</p>
            <ul class="rows study">{rows}</ul>
            <Actions><Button label=t!("spelling.ready") look="primary" on_click=on_start /></Actions>
        </Dialog>
    }
}
