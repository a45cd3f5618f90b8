//! One pupil's result, and deleting it.

use crate::records::results::{PupilResult, WordResult};
use crate::ui::screens::prelude::*;

#[derive(Clone, Copy)]
enum Doomed {
    ThisResult,
    AllOfTheirs,
}

#[component]
pub(super) fn PupilDialog(
    result: PupilResult,
    on_deleted: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (app, doomed, name) = (AppState::get(), RwSignal::new(None), result.pupil.clone());
    let score = t!("class.right-of", count = result.answers.len(), right = result.right());
    let facts = [score, super::date(&result)].join(" · ");
    let mistake = |WordResult { word, typed, .. }: &WordResult| view! { <dt>{word.clone()}</dt><dd>{typed.clone()}</dd> };
    let mistakes = result.answers.iter().filter(|it| !it.is_right).map(mistake).collect_view();
    let (language, result) = (result.language.clone(), StoredValue::new(result));

    let question = move || {
        let (what, result) = (doomed.get()?, result.get_value());
        let (heading, warning) = match what {
            Doomed::ThisResult => {
                (t!("class.delete-result-question"), t!("class.delete-warning", count = 1))
            }
            Doomed::AllOfTheirs => (
                t!("class.delete-pupil-question", name = &result.pupil),
                t!("class.delete-pupil-warning"),
            ),
        };
        let delete = move || {
            app.store(|storage| {
                PupilResult::delete_where(storage, |other| match what {
                    Doomed::ThisResult => *other == result,
                    Doomed::AllOfTheirs => other.pupil_key() == result.pupil_key(),
                })
            });
            on_deleted.run(());
        };
        Some(
            view! { <Confirm heading warning confirm=t!("app.delete") on_confirm=delete on_close=move || doomed.set(None) /> },
        )
    };
    view! {
        <Dialog heading=name on_close>
            <p class="note start-here" tabindex="-1" autofocus>{facts}</p>
            <dl class="definitions" lang=language translate="no">{mistakes}</dl>
            <Actions>
                <Button label=t!("class.delete-result") on_click=move || doomed.set(Some(Doomed::ThisResult)) />
                <Button label=t!("class.delete-pupil") on_click=move || doomed.set(Some(Doomed::AllOfTheirs)) />
            </Actions>
        </Dialog>
        {question}
    }
}
