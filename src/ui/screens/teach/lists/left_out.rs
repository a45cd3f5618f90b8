//! The lines that did not become rows, each with its reason and a way back.

use crate::lists::import::LeftOut;
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::DraftState;
use crate::ui::text::reading;

use super::rows::focus_word;

const MOST_SHOWN: usize = 100;

#[component]
pub fn LeftOutLines(state: DraftState) -> impl IntoView {
    let lines = Memo::new(move |_| {
        let shown = state.shown.read();
        let (mut lines, others): (Vec<_>, Vec<_>) =
            shown.left_out.iter().enumerate().partition(|(_, it)| it.was_meant_for_a_word());
        lines.extend(others);
        let line = |(place, it): (usize, &LeftOut)| {
            (place, it.clone(), reading::why_left_out(it, shown.list.language))
        };
        (
            lines.len().saturating_sub(MOST_SHOWN),
            Vec::from_iter(lines.into_iter().take(MOST_SHOWN).map(line)),
        )
    });
    let has_faults = Memo::new(move |_| {
        lines.read().1.first().is_some_and(|(_, it, _)| it.was_meant_for_a_word())
    });
    let line = move |(place, LeftOut { word, clue, .. }, reason): (usize, LeftOut, String)| {
        let text = if word.is_empty() { clue } else { word };
        let put_back = move || {
            state.edit(None, |draft| draft.put_back(place)).into_iter().for_each(focus_word)
        };
        let spoken = t!("preview.put-back-named", text = &text);
        view! {
            <li>
                <p><b translate="no">{text}</b> " " <span class="note">{reason}</span></p>
                <Button label=t!("preview.put-back") spoken look="quiet" on_click=put_back />
            </li>
        }
    };
    let has_any = move || !lines.read().1.is_empty();
    view! {
        <Show when=has_any>
            <details class="more left-out" prop:open=has_faults aria-label=t!("preview.left-out")>
                <summary>{t!("preview.left-out")}</summary>
                <ul>{move || lines.get().1.into_iter().map(line).collect_view()}</ul>
                {move || Some(lines.read().0).filter(|&more| more > 0).map(|more| view! { <Note text=t!("preview.more", count = more) /> })}
            </details>
        </Show>
    }
}
