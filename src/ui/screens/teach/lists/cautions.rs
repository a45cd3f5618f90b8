//! What would go wrong for pupils, told to the list's maker beforehand.

use crate::lists::options::Activity;
use crate::records::results::MAX_ANSWERS;
use crate::school::homophones;
use crate::school::work::hand_in;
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
        let untranslated = entries.iter().filter(|it| it.clue.is_empty()).take(MOST_NAMED);
        let untranslated: Vec<_> = untranslated.map(|it| it.secret.text().to_owned()).collect();
        [
            (!hand_in::is_possible(&entries, activity)).then(|| t!("lists.too-long-to-hand-in")),
            (matches!(activity, Activity::Spelling | Activity::Test) && !alike.is_empty())
                .then(|| t!("lists.sound-alike", words = intl::list(&alike))),
            (activity == Activity::Translate && !untranslated.is_empty())
                .then(|| t!("lists.untranslated", words = intl::list(&untranslated))),
        ]
    });
    move || {
        let cautions = cautions.get().into_iter().flatten();
        cautions.map(|text| view! { <p class="doubt" role="status">{text}</p> }).collect_view()
    }
}
