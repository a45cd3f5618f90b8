//! A list on paper.

mod cover;
mod heading;
mod poster;
mod slips;
mod worksheet;

use crate::play::word_list::WordList;
use crate::ui::screens::prelude::*;
use crate::ui::state::place;
use crate::ui::widgets::qr_code::QrCode;

const SLIPS: &str = "slips";
const WORKSHEET: &str = "worksheet";
const COVER: &str = "cover";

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
        choice(COVER, t!("print.cover")),
    ];
    let sheet = move |chosen: String| match (chosen.as_str(), &code) {
        (WORKSHEET, _) => worksheet::sheets(&list).into_any(),
        (COVER, _) => cover::sheet(&list).into_any(),
        (SLIPS, code) => slips::sheet(&list, code.as_ref()),
        (_, Some(code)) => poster::sheet(&list, code).into_any(),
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
