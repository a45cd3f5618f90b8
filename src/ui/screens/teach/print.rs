//! A list on paper: a poster, slips to take home, or a worksheet with its answer key.

use crate::lists::options::Activity;
use crate::play::word_list::WordList;
use crate::school::worksheet::{Puzzle, Slot};
use crate::ui::screens::prelude::*;
use crate::ui::state::place;
use crate::ui::widgets::qr_code::QrCode;
use crate::words::entry::Entry;

const SLIPS: &str = "slips";
const WORKSHEET: &str = "worksheet";
/// A code with more modules to a side than this needs a larger slip.
const SMALL_CODE: i32 = 77;

#[component]
pub fn PrintSheets(payload: String) -> impl IntoView {
    let list = match WordList::from_link(&payload) {
        Ok(list) => list,
        Err(error) => {
            return view! { <Notice heading=t!("refusal.link") reason=refusals::link(error) /> }
                .into_any();
        }
    };
    let code = QrCode::of(&location::link_to(&Route::SharedList(payload)));
    let chosen = place::remembered("sheet");
    let choices = vec![
        choice("", t!("print.poster")),
        choice(SLIPS, t!("print.slips")),
        choice(WORKSHEET, t!("print.worksheet")),
    ];
    let sheet = move |chosen: String| match (chosen.as_str(), &code) {
        (WORKSHEET, _) => worksheet(&list).into_any(),
        (SLIPS, Some(code)) => slips(&list, code).into_any(),
        (_, Some(code)) => poster(&list, code).into_any(),
        (_, None) => view! { <Alert text=t!("print.too-long-for-code") /> }.into_any(),
    };
    view! {
        <Page heading=t!("print.print") look="print">
            <div class="with-button">
                <Select label=t!("print.sheet") choices value=chosen on_change=move |it| chosen.set(it) />
                <Button label=t!("print.print") look="primary" on_click=page::print />
            </div>
            <Note text=t!("print.note") />
            <For each=move || [chosen.get()] key=Clone::clone children=sheet />
        </Page>
    }
    .into_any()
}

fn task(list: &WordList) -> String {
    match list.options.unwrap_or_default().activity {
        Activity::Hangman => t!("print.find-words", count = list.entries.len()),
        Activity::Spelling | Activity::Test => t!("print.spell-words", count = list.entries.len()),
        Activity::Translate => t!("print.translate-words", count = list.entries.len()),
    }
}

fn poster(list: &WordList, code: &QrCode) -> impl IntoView + use<> {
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

fn slips(list: &WordList, code: &QrCode) -> impl IntoView + use<> {
    let is_large = code.side() > SMALL_CODE;
    let slip = |_| {
        view! {
            <div>
                <b dir="auto">{labels::list(&list.name)}</b>
                {code.view(t!("lists.qr-code"))}
                <p>{t!("print.slip")}</p>
            </div>
        }
    };
    let count = if is_large { 6 } else { 12 };
    view! { <section class="sheet slips" class:large=is_large>{(0..count).map(slip).collect_view()}</section> }
}

fn worksheet(list: &WordList) -> impl IntoView + use<> {
    let (name, language) = (labels::list(&list.name), list.language);
    let answer = |Entry { secret, clue }: &Entry| {
        view! { <li><b>{secret.text().to_owned()}</b> " " <bdi>{clue.clone()}</bdi></li> }
    };
    view! {
        <section class="sheet worksheet">
            <h2 dir="auto">{name.clone()}</h2>
            <p class="signature"><span>{t!("print.name")}</span> <span>{t!("print.date")}</span></p>
            <p>{t!("print.fill-in")}</p>
            <ol lang=language.code() dir=language.direction() translate="no">{list.entries.iter().map(puzzle).collect_view()}</ol>
        </section>
        <section class="sheet answer-key">
            <h2>{t!("print.answer-key", name = name.clone())}</h2>
            <ol lang=language.code() dir=language.direction() translate="no">{list.entries.iter().map(answer).collect_view()}</ol>
        </section>
    }
}

fn puzzle(entry: &Entry) -> impl IntoView + use<> {
    let Puzzle { clue, words } = Puzzle::of(entry);
    let place = |place| {
        let letter = if let Slot::Given(letter) = place { Some(letter) } else { None };
        view! { <i>{letter}</i> }
    };
    let word =
        |places: Vec<_>| view! { <span>{places.into_iter().map(place).collect_view()}</span> };
    view! {
        <li>
            <div class="puzzle">
                <p class="places">{words.into_iter().map(word).collect_view()}</p>
                <p dir="auto">{clue}</p>
            </div>
        </li>
    }
}
