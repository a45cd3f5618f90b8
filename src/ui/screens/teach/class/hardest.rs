//! The words that most pupils missed, and a list made of them.

use crate::school::class::mark_sheet::{HardWord, MarkSheet};
use crate::school::class::practice_list::{self, HARDEST};
use crate::ui::screens::prelude::*;

const MISSPELLINGS: usize = 3;

#[component]
pub(super) fn HardestWords(sheet: StoredValue<MarkSheet>) -> impl IntoView {
    let (app, feedback) = (AppState::get(), Feedback::new());
    let (words, pupils) = sheet.with_value(|sheet| (sheet.hardest(), sheet.first_tries().count()));
    if words.is_empty() {
        return view! { <Card heading=t!("class.hardest")><p>{t!("class.none-missed")}</p></Card> }
            .into_any();
    }
    let language = sheet.read_value().language.clone();
    let line = |HardWord { word, missed_by, misspellings }| {
        let common =
            misspellings.into_iter().take(MISSPELLINGS).map(|(typed, count)| match count {
                1 => typed,
                _ => t!("class.misspelling", times = count, typed = typed),
            });
        view! {
            <dt lang=language.clone() translate="no">{word}</dt>
            <dd>
                {t!("class.missed-by-some", count = pupils, missed = missed_by)}
                <p class="note" translate="no">{common.collect::<Vec<_>>().join(", ")}</p>
            </dd>
        }
    };
    let lines = words.into_iter().take(HARDEST).map(line).collect_view();
    let make_list = move || {
        let sheet = sheet.read_value();
        let name = t!("class.hardest-list", name = labels::list(&sheet.name));
        match app.store(|storage| practice_list::save_hardest(storage, &sheet, &name)) {
            Ok(id) => location::go(&Route::EditList(id)),
            Err(_) => feedback.refuse(t!("app.storage-full")),
        }
    };
    view! {
        <Card heading=t!("class.hardest")>
            <Note text=t!("class.hardest-note") />
            <dl class="definitions">{lines}</dl>
            <Actions><Button label=t!("class.make-list") on_click=make_list /></Actions>
            <FeedbackLine feedback />
        </Card>
    }
    .into_any()
}
