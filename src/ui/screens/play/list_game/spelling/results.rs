//! The end of spelling practice.

use crate::records::results::{PupilResult, WordResult};
use crate::ui::screens::play::list_game::hand_in::{AgainButton, HandIn};
use crate::ui::screens::play::list_game::{SwitchButton, Visit};
use crate::ui::screens::prelude::*;
use crate::ui::state::spelling::SpellingState;
use crate::ui::widgets::finale::Finale;

#[component]
pub(super) fn Results(
    visit: Visit,
    state: SpellingState,
    work: PupilResult,
    heading: String,
) -> impl IntoView {
    let (right, count, language) = (work.right(), work.answers.len(), work.language.clone());
    let is_triumph = right == count;
    let cheer = if is_triumph { t!("spelling.all-right") } else { String::new() };
    let lead = paragraph([t!("spelling.result", count = count, right = right), cheer]);
    let mistake = |WordResult { word, typed, .. }: &WordResult| {
        view! {
            <dt lang=language.clone() translate="no">{word.clone()}</dt>
            <dd translate="no">{t!("spelling.you-typed", typed = typed)}</dd>
        }
    };
    let mistakes = work.answers.iter().filter(|it| !it.is_right).map(mistake).collect_view();
    let actions = move || {
        view! {
            <HandIn visit work=work.clone() />
            <AgainButton visit label=t!("spelling.again") on_restart=move || state.start_again() />
        }
    };
    view! {
        <Finale heading figure=right lead is_triumph actions>
            {(!is_triumph).then(|| view! { <Card heading=t!("spelling.to-learn")><dl class="definitions">{mistakes}</dl></Card> })}
            <Actions><SwitchButton visit /></Actions>
        </Finale>
    }
}
