//! Pupils by words.

use crate::records::results::WordResult;
use crate::school::class::mark_sheet::{MarkSheet, PupilRow};
use crate::ui::screens::prelude::*;

/// So few can lie flat on a wide screen.
const FEW_WORDS: usize = 8;

#[component]
pub(super) fn Grid(sheet: StoredValue<MarkSheet>, on_open: Callback<PupilRow>) -> impl IntoView {
    let typed = remembered("typed");
    let shows_typed = Signal::derive(move || !typed.read().is_empty());
    let sheet = sheet.read_value();
    let is_spelling = sheet.activity.is_typed();
    let heading = |word: &String| view! { <th scope="col" lang=sheet.language.clone()><span>{word.clone()}</span></th> };
    let has_few_words = sheet.words.len() <= FEW_WORDS;
    let is_any_seen = sheet.rows.iter().any(|row| row.result.seen);
    let total = |count: usize| view! { <td>{intl::number(count as f64)}</td> };
    let toggle = move |is_on| typed.set(if is_on { "shown" } else { "" }.to_owned());
    view! {
        {is_spelling.then(|| view! { <Checkbox label=t!("class.show-typed") checked=shows_typed on_change=toggle /> })}
        <div class="grid" class:few=has_few_words class:typed=move || is_spelling && shows_typed.get() tabindex="0" role="group" aria-label=t!("class.grid")>
            <table translate="no">
                <thead>
                    <tr>
                        <th scope="col">{t!("class.pupil")}</th>
                        <th scope="col">{t!("class.score")}</th>
                        {sheet.words.iter().map(heading).collect_view()}
                    </tr>
                </thead>
                <tbody>{sheet.rows.iter().map(|it| row(&sheet, it, on_open)).collect_view()}</tbody>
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
    }
}

fn row(sheet: &MarkSheet, row: &PupilRow, on_open: Callback<PupilRow>) -> impl IntoView + use<> {
    let (right, total, attempt) = (row.result.right(), row.result.answers.len(), row.attempt);
    let is_later = attempt > 1;
    let later =
        is_later.then(|| view! { " " <small>{t!("class.attempt", attempt = attempt)}</small> });
    let seen = row.result.seen.then(|| view! { " " <small>{t!("class.seen")}</small> });
    let (own, is_struggling) = (row.clone(), row.is_struggling());
    view! {
        <tr class:later=is_later class:struggling=is_struggling>
            <th scope="row">
                <button type="button" on:click=move |_| on_open.run(own.clone())><span>{row.who.label.clone()}</span> {later}</button>
            </th>
            <td class="score">{t!("class.out-of", right = right, total = total)} {seen}</td>
            {row.cells(sheet.words.len()).into_iter().map(|place| cell(row, place)).collect_view()}
        </tr>
    }
}

/// `place` is that of the pupil's answer, unless the word came into the list after their work.
fn cell(PupilRow { who, result, .. }: &PupilRow, place: Option<usize>) -> AnyView {
    let Some(place) = place else { return view! { <td></td> }.into_any() };
    let WordResult { word, is_right, typed } = &result.answers[place];
    let typed = result.activity.is_typed().then(|| typed.clone());
    let misspelling = typed.clone().filter(|_| !is_right);
    let (sign, verdict) =
        if *is_right { ("✓", t!("class.right")) } else { ("✗", t!("class.wrong")) };
    let is_seen = result.was_seen(place);
    let verdict = if is_seen { [verdict, t!("class.seen")].join(", ") } else { verdict };
    view! {
        <td
            data-testid="result-cell"
            data-pupil=who.name.clone()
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
    .into_any()
}
