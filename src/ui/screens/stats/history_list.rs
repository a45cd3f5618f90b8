//! Past rounds, a page at a time. Each opens to show its guesses.

use leptos::prelude::*;

use crate::game::{Effect, Turn};
use crate::records::record::Record;
use crate::ui::live::afresh;
use crate::ui::route::Route;
use crate::ui::text::{app, board, dates, stats as text};

use super::controls::{Actions, Button, LinkButton, Note, StepButton};
use super::share;

pub const PAGE_LENGTH: usize = 10;

#[component]
pub fn HistoryList(
    total: Signal<usize>,
    /// The rounds on a page, newest first.
    rounds_on: Callback<usize, Vec<Record>>,
) -> impl IntoView {
    let wanted_page = RwSignal::new(0);
    let pages = move || total.get().div_ceil(PAGE_LENGTH).max(1);
    let page = move || wanted_page.get().min(pages() - 1);
    let sharing = RwSignal::new(None::<Record>);
    let on_share = Callback::new(move |record| sharing.set(Some(record)));
    let on_close = Callback::new(move |()| sharing.set(None));

    let rows = afresh(move || {
        let row = |record| view! { <PastRound record on_share /> };
        rounds_on.run(page()).into_iter().map(row).collect_view()
    });
    view! {
        <ol class="history">{rows}</ol>
        <div class="pager">
            <StepButton label=text::NEWER is_possible=Signal::derive(move || page() > 0) on_click=move || wanted_page.set(page() - 1) />
            <p role="status">{move || text::page_of(page() + 1, pages())}</p>
            <StepButton label=text::OLDER is_possible=Signal::derive(move || page() + 1 < pages()) on_click=move || wanted_page.set(page() + 1) />
        </div>
        {move || sharing.get().map(|record| share::dialog(record, on_close))}
    }
}

#[component]
fn PastRound(record: Record, on_share: Callback<Record>) -> impl IntoView {
    let secret = record.round.secret();
    let (result, class) =
        if record.is_won() { (text::WON, "badge found") } else { (text::LOST, "badge") };
    let circumstances = text::circumstances(&record);
    let review = Route::Review(Some(record.id.clone()));
    let to_share = record.clone();
    view! {
        <li>
            <details>
                <summary>
                    <span class=class>{result}</span>
                    <b lang=secret.language().code()>{secret.text().to_owned()}</b>
                    <span class="when">{dates::short(record.day)}</span>
                    <span class="points">{app::points(record.round.score().into())}</span>
                </summary>
                <div class="stack">
                    <ol class="turns">{record.round.turns().iter().map(turn).collect_view()}</ol>
                    <Note text=circumstances />
                    <Actions>
                        <LinkButton label=board::REVIEW to=review />
                        <Button label=board::SHARE on_click=move || on_share.run(to_share.clone()) />
                    </Actions>
                </div>
            </details>
        </li>
    }
}

fn turn(turn: &Turn) -> impl IntoView + use<> {
    let (class, result) = match turn.effect {
        Effect::Found => ("badge found", text::FOUND),
        Effect::Missed | Effect::Fatal => ("badge missed", text::MISSED),
        Effect::Warned | Effect::Free => ("badge", ""),
    };
    view! { <li class=class>{text::played(&turn.played)}<span class="visually-hidden">{result}</span></li> }
}
