//! The dialogs that open over the board.

use leptos::prelude::*;

use crate::game::Guess;
use crate::ui::lazy::LazyShareDialog;
use crate::ui::table::Table;
use crate::ui::text::board as text;

use super::dialog::{Confirm, Dialog};
use super::fields::{Form, TextField};

#[derive(Clone, Copy, PartialEq)]
pub enum Popup {
    Options,
    Solve,
    Forfeit,
    Share,
}

#[component]
pub fn Popups(
    table: Table,
    popup: RwSignal<Option<Popup>>,
    options: ViewFn,
    #[prop(into)] on_new_game: Callback<()>,
) -> impl IntoView {
    let on_close = Callback::new(move |()| popup.set(None));
    move || {
        let options = options.clone();
        let dialog = match popup.get()? {
            Popup::Options => view! {
                <Dialog heading=text::OPTIONS_HEADING on_close>
                    <Form submit=text::PLAY on_submit=on_new_game>{options.run()}</Form>
                </Dialog>
            }
            .into_any(),
            Popup::Solve => view! { <SolveDialog table on_close /> }.into_any(),
            Popup::Forfeit => view! {
                <Confirm
                    heading=text::FORFEIT_HEADING
                    warning=text::FORFEIT_WARNING
                    confirm=text::FORFEIT
                    on_confirm=move || table.next_round()
                    on_close
                />
            }
            .into_any(),
            Popup::Share => {
                view! { <LazyShareDialog record=table.record_untracked()? on_close /> }.into_any()
            }
        };
        Some(dialog)
    }
}

#[component]
fn SolveDialog(table: Table, on_close: Callback<()>) -> impl IntoView {
    let word = RwSignal::new(String::new());
    let rules = table.record_untracked().map(|it| it.round.rules()).unwrap_or_default();
    let submit = move || {
        on_close.run(());
        table.guess(Guess::Word(word.get_untracked()));
    };
    view! {
        <Dialog heading=text::SOLVE_HEADING on_close>
            <p class="pattern" aria-hidden="true">{table.record_untracked().map(|it| it.round.pattern())}</p>
            <Form submit=text::GUESS on_submit=submit>
                <TextField label=text::WHOLE_WORD value=word autofocus=true />
                <p class="note">{text::cost_of_wrong_word(rules)}</p>
            </Form>
        </Dialog>
    }
}
