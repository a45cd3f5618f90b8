//! A list's QR code, for the classroom wall.

use crate::lists::options::Activity;
use crate::play::word_list::WordList;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::qr_code::QrCode;

fn task(list: &WordList) -> String {
    match list.options.unwrap_or_default().activity {
        Activity::Hangman => t!("print.find-words", count = list.entries.len()),
        Activity::Spelling | Activity::Test => t!("print.spell-words", count = list.entries.len()),
        Activity::Translate => t!("print.translate-words", count = list.entries.len()),
    }
}

pub fn sheet(list: &WordList, code: &QrCode) -> impl IntoView + use<> {
    view! {
        <section class="sheet poster">
            <h2 dir="auto">{labels::list(&list.name)}</h2>
            {code.view(t!("lists.qr-code"))}
            <ol class="how-to">
                <li>{t!("print.scan")}</li>
                <li>{task(list)}</li>
                <li>{t!("print.hand-in")}</li>
            </ol>
        </section>
    }
}
