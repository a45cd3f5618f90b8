//! What would go wrong for pupils, told to the list's maker beforehand.

use crate::lists::options::Activity;
use crate::school::{hand_in, homophones};
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::Draft;

/// More would bury the advice.
const MOST_NAMED: usize = 8;

#[component]
pub fn Cautions(draft: Draft) -> impl IntoView {
    let cautions = Memo::new(move |_| {
        let (list, language) = (draft.preview.get(), draft.language.get());
        let activity = draft.options.get().activity;
        let alike = homophones::lacking_a_sentence(&list.entries, language);
        let alike: Vec<_> = alike.into_iter().take(MOST_NAMED).map(str::to_owned).collect();
        [
            (!hand_in::is_possible(&list.entries, activity))
                .then(|| t!("lists.too-long-to-hand-in")),
            (activity == Activity::Spelling && !alike.is_empty())
                .then(|| t!("lists.sound-alike", words = intl::list(&alike))),
        ]
    });
    move || {
        let cautions = cautions.get().into_iter().flatten();
        cautions.map(|text| view! { <p class="doubt" role="status">{text}</p> }).collect_view()
    }
}
