//! The dialogs that open over the board. They load just after it.

use leptos::prelude::*;

use crate::game::Guess;
use crate::ui::route::Route;
use crate::ui::table::Table;
use crate::ui::text::board as text;

use super::controls::{LinkButton, Note};
use super::dialog::{Confirm, Dialog};
use super::fields::{Form, TextField};
use super::options::{EvilOptions, PackOptions, RulesOption};
use super::share;

/// What the compact control offers.
#[derive(Clone, Copy, PartialEq)]
pub enum Options {
    RulesAndPacks,
    Rules,
    Evil,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Popup {
    Options(Options),
    Solve,
    Forfeit,
    Share,
}

pub struct PopupRequest {
    pub popup: Popup,
    pub table: Table,
    pub on_new_game: Callback<()>,
    pub on_close: Callback<()>,
}

pub fn show(PopupRequest { popup, table, on_new_game, on_close }: PopupRequest) -> AnyView {
    match popup {
        Popup::Options(options) => view! {
            <Dialog heading=text::OPTIONS_HEADING on_close>
                <Form submit=text::PLAY on_submit=on_new_game beside=move || own_lists(options)>
                    {fields(options)}
                </Form>
            </Dialog>
        }
        .into_any(),
        Popup::Solve => view! { <SolveDialog table on_close /> }.into_any(),
        Popup::Forfeit => {
            view! { <ConfirmForfeit on_confirm=move || table.next_round() on_close /> }.into_any()
        }
        Popup::Share => table.record_untracked().map(|it| share::dialog(it, on_close)).into_any(),
    }
}

fn own_lists(options: Options) -> impl IntoView {
    let link = || view! { <LinkButton label=text::USE_OWN_LIST to=Route::Lists look="quiet" /> };
    (options != Options::Evil).then(link)
}

fn fields(options: Options) -> AnyView {
    match options {
        Options::RulesAndPacks => view! {
            <RulesOption />
            <PackOptions />
        }
        .into_any(),
        Options::Rules => view! { <RulesOption /> }.into_any(),
        Options::Evil => view! { <EvilOptions /> }.into_any(),
    }
}

#[component]
pub fn ConfirmForfeit(
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    view! { <Confirm heading=text::FORFEIT_HEADING warning=text::FORFEIT_WARNING confirm=text::FORFEIT on_confirm on_close /> }
}

#[component]
fn SolveDialog(table: Table, on_close: Callback<()>) -> impl IntoView {
    let word = RwSignal::new(String::new());
    let round = table.round.get_untracked();
    let rules = round.as_ref().map(|round| round.rules()).unwrap_or_default();
    let submit = move || {
        on_close.run(());
        table.guess(Guess::Word(word.get_untracked()));
    };
    view! {
        <Dialog heading=text::SOLVE_HEADING on_close>
            <p class="pattern" aria-hidden="true">{round.map(|round| round.pattern())}</p>
            <Form submit=text::GUESS on_submit=submit>
                <TextField label=text::WHOLE_WORD value=word autofocus=true />
                <Note text=text::cost_of_wrong_word(rules) />
            </Form>
        </Dialog>
    }
}
