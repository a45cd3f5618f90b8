//! A class's cards, to print and cut out.

use crate::links::card::PupilCard;
use crate::school::class::register::{Register, Who};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::qr_code::QrCode;

#[component]
pub fn PupilCards(id: String) -> impl IntoView {
    let register = AppState::get().load(Register::load);
    let Some(class) = register.classes.iter().position(|it| it.id == id) else {
        return view! { <Notice heading=t!("cards.heading") reason=t!("class.not-here")><LinkButton label=t!("register.heading") to=Route::Register /></Notice> }.into_any();
    };
    let card = |who: &Who| {
        let link = location::link_to(&Route::Card(PupilCard::new(&who.id, &who.name).encode()?));
        let (code, name) =
            (QrCode::of(&link)?.view(t!("cards.code-of", name = &who.label)), who.label.clone());
        Some(
            view! { <div data-link=link><b dir="auto" translate="no">{name}</b> {code} <p>{t!("cards.scan-first")}</p></div> },
        )
    };
    let cards = register.present(class).map(card).collect_view();
    view! {
        <Page heading=t!("cards.heading") look="print">
            <Note text=t!("cards.about") />
            <Actions>
                <Button label=t!("print.print") look="primary" on_click=page::print />
                <LinkButton label=t!("register.heading") to=Route::Register />
            </Actions>
            <section class="sheet pupil-cards">{cards}</section>
        </Page>
    }
    .into_any()
}
