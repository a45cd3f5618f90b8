//! Look, cover, write, check: each word, a fold to hide it, and lines to write it on.

use crate::play::word_list::WordList;
use crate::school::cover_sheet::{TRIES, is_long, lines_to_a_page};
use crate::ui::screens::prelude::*;
use crate::words::entry::Entry;

use super::heading::heading;

pub fn sheet(list: &WordList) -> impl IntoView + use<> {
    let row = |entry: &Entry| {
        view! {
            <tr class:long=is_long(entry)>
                <th scope="row">{entry.secret.text().to_owned()}</th>
                <td><p class="tries">{(0..TRIES).map(|_| view! { <i /> }).collect_view()}</p></td>
            </tr>
        }
    };
    let title = |number: usize| view! { <span>{t!("print.try", number = number)}</span> };
    view! {
        <section class="sheet cover-sheet" style=("--lines", lines_to_a_page(&list.entries).to_string())>
            {heading(list, t!("print.look-and-cover"))}
            <table dir=list.language.direction()>
                <thead>
                    <tr>
                        <th><p><span>{t!("preview.word")}</span> " " <span>{t!("print.fold")}</span></p></th>
                        <th><p class="tries">{(1..=TRIES).map(title).collect_view()}</p></th>
                    </tr>
                </thead>
                <tbody lang=list.language.code() translate="no">{list.entries.iter().map(row).collect_view()}</tbody>
            </table>
        </section>
    }
}
