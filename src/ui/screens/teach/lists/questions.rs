//! What the editor asks when what it holds may be one list or two.

use crate::lists::list::List;
use crate::school::list_editor::SaveDoubt;
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::DraftState;

/// The answer that loses nothing comes first, and takes focus.
#[component]
pub fn OneListOrTwo(
    list: List,
    doubt: SaveDoubt,
    state: DraftState,
    #[prop(into)] on_answer: Callback<(List,)>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let old = labels::list(state.editor.read().saved.as_ref().map_or("", |it| &it.name));
    let (second, new) = (state.second_list(doubt), labels::list(&list.name));
    let (why, one) = match doubt {
        SaveDoubt::NewNameAndWords => (
            t!("lists.renamed-with-words", new = &new, old = &old),
            t!("lists.add-and-rename", old = &old),
        ),
        SaveDoubt::ChangedElsewhere => {
            (t!("lists.changed-elsewhere", name = &old), t!("lists.replace-it"))
        }
    };
    view! {
        <Dialog heading=t!("lists.one-or-two") on_close>
            <p>{why}</p>
            <Actions>
                <Button label=t!("lists.keep-both") look="primary" on_click=move || on_answer.run((second.clone(),)) />
                <Button label=one on_click=move || on_answer.run((list.clone(),)) />
            </Actions>
        </Dialog>
    }
}

/// `on_answer` hears whether it is a new list.
#[component]
pub fn SameOrNew(
    #[prop(into)] on_answer: Callback<(bool,)>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    view! {
        <Dialog heading=t!("lists.one-or-two") on_close>
            <p>{t!("lists.linked-before")}</p>
            <Actions>
                <Button label=t!("lists.new") look="primary" on_click=move || on_answer.run((true,)) />
                <Button label=t!("lists.same-list") on_click=move || on_answer.run((false,)) />
            </Actions>
        </Dialog>
    }
}
