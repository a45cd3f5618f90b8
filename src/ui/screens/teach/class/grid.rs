//! Pupils by words.

use crate::records::results::{PupilResult, WordResult};
use crate::school::mark_sheet::{MarkSheet, PupilRow};
use crate::ui::screens::prelude::*;
use crate::ui::state::place;

use super::pupil::PupilDialog;

/// So few can lie flat on a wide screen.
const FEW_WORDS: usize = 8;

#[component]
pub(super) fn Grid(sheet: StoredValue<MarkSheet>, on_deleted: Callback<()>) -> impl IntoView {
    let (opened, typed) = (RwSignal::new(None::<PupilResult>), place::remembered("typed"));
    let shows_typed = Signal::derive(move || !typed.read().is_empty());
    let sheet = sheet.read_value();
    let (language, is_spelling) = (&sheet.latest().language, sheet.latest().activity.is_typed());
    let heading = |word: &str| {
        view! { <th scope="col" lang=language.clone()><span>{word.to_owned()}</span></th> }
    };
    let has_few_words = sheet.words().len() <= FEW_WORDS;
    let is_any_seen = sheet.rows().iter().any(|row| row.result.seen);
    let total = |count: usize| view! { <td>{intl::number(count as f64)}</td> };
    let toggle = move |is_on| typed.set(if is_on { "shown" } else { "" }.to_owned());
    let dialog = move || {
        let result = opened.get()?;
        Some(view! { <PupilDialog result on_deleted on_close=move || opened.set(None) /> })
    };
    view! {
        {is_spelling.then(|| view! { <Checkbox label=t!("class.show-typed") checked=shows_typed on_change=toggle /> })}
        <div class="grid" class:few=has_few_words class:typed=move || is_spelling && shows_typed.get() tabindex="0" role="group" aria-label=t!("class.grid")>
            <table translate="no">
                <thead>
                    <tr>
                        <th scope="col">{t!("class.pupil")}</th>
                        <th scope="col">{t!("class.score")}</th>
                        {sheet.words().into_iter().map(heading).collect_view()}
                    </tr>
                </thead>
                <tbody>{sheet.rows().iter().map(|it| row(it, opened)).collect_view()}</tbody>
                <tfoot>
                    <tr>
                        <th scope="row">{t!("class.missed-by")}</th>
                        <td></td>
                        {sheet.misses().into_iter().map(total).collect_view()}
                    </tr>
                </tfoot>
            </table>
        </div>
        {is_any_seen.then(|| view! { <Note text=t!("class.seen-note") /> })}
        {dialog}
    }
}

fn row(
    PupilRow { result, attempt }: &PupilRow,
    opened: RwSignal<Option<PupilResult>>,
) -> impl IntoView + use<> {
    let (right, total) = (result.right(), result.answers.len());
    let is_later = *attempt > 1;
    let later =
        is_later.then(|| view! { " " <small>{t!("class.attempt", attempt = *attempt)}</small> });
    let seen = result.seen.then(|| view! { " " <small>{t!("class.seen")}</small> });
    let own = result.clone();
    view! {
        <tr class:later=is_later class:struggling=2 * right < total>
            <th scope="row">
                <button type="button" on:click=move |_| opened.set(Some(own.clone()))><span>{result.pupil.clone()}</span> {later}</button>
            </th>
            <td class="score">{t!("class.out-of", right = right, total = total)} {seen}</td>
            {result.answers.iter().enumerate().map(|(place, answer)| cell(result, place, answer)).collect_view()}
        </tr>
    }
}

fn cell(
    result: &PupilResult,
    place: usize,
    WordResult { word, is_right, typed }: &WordResult,
) -> impl IntoView + use<> {
    let typed = result.activity.is_typed().then(|| typed.clone());
    let misspelling = typed.clone().filter(|_| !is_right);
    let (sign, verdict) =
        if *is_right { ("✓", t!("class.right")) } else { ("✗", t!("class.wrong")) };
    let is_seen = result.was_seen(place);
    let verdict = if is_seen { [verdict, t!("class.seen")].join(", ") } else { verdict };
    view! {
        <td
            data-testid="result-cell"
            data-pupil=result.pupil.clone()
            data-word=word.clone()
            data-right=is_right.to_string()
            data-typed=typed
            class:seen=is_seen
            title=misspelling.clone()
        >
            <span role="img" aria-label=verdict>{sign}</span>
            {misspelling.clone().map(|it| view! { <i>{it}</i> })}
        </td>
    }
}
