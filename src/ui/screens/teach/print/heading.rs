//! The top of a sheet that a pupil writes on.

use crate::play::word_list::WordList;
use crate::ui::screens::prelude::*;

pub fn heading(list: &WordList, instruction: String) -> impl IntoView + use<> {
    view! {
        <h2 dir="auto">{labels::list(&list.name)}</h2>
        <p class="signature"><span>{t!("print.name")}</span> <span>{t!("print.date")}</span></p>
        <p>{instruction}</p>
    }
}
