//! What would go wrong for pupils, told to the list's maker beforehand.

use crate::lists::options::Activity;
use crate::records::results::MAX_ANSWERS;
use crate::school::{hand_in, homophones};
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::DraftState;

use super::options::options_of;

/// More would bury the advice.
const MOST_NAMED: usize = 8;

#[component]
pub fn Cautions(state: DraftState) -> impl IntoView {
    let setting =
        Memo::new(move |_| (state.draft.read().list.language, options_of(state).activity));
    let cautions = Memo::new(move |_| {
        let (language, activity) = setting.get();
        let entries: Vec<_> =
            state.checked.read().iter().flatten().take(MAX_ANSWERS + 1).cloned().collect();
        let alike = homophones::lacking_a_sentence(&entries, language);
        let alike: Vec<_> = alike.into_iter().take(MOST_NAMED).map(str::to_owned).collect();
        [
            (!hand_in::is_possible(&entries, activity)).then(|| t!("lists.too-long-to-hand-in")),
            (activity == Activity::Spelling && !alike.is_empty())
                .then(|| t!("lists.sound-alike", words = intl::list(&alike))),
        ]
    });
    move || {
        let cautions = cautions.get().into_iter().flatten();
        cautions.map(|text| view! { <p class="doubt" role="status">{text}</p> }).collect_view()
    }
}
