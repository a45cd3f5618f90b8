//! How the list in the editor is to be played.

use crate::lists::options::{Accents, Activity, ListOptions};
use crate::scene::Scene;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::options::{RulesSelect, scene_choices};

#[component]
pub fn OptionFields(options: RwSignal<ListOptions>) -> impl IntoView {
    let activities =
        Activity::ALL.iter().map(|&it| choice(it.id(), labels::activity(it))).collect();
    let activity = Signal::derive(move || options.get().activity.id().to_owned());
    let set_activity =
        move |id: String| options.write().activity = Activity::from_id(&id).unwrap_or_default();
    let scene = Signal::derive(move || options.get().scene.id().to_owned());
    let set_scene =
        move |id: String| options.write().scene = Scene::from_id(&id).unwrap_or_default();
    let set_accents = move |count| {
        options.write().accents = if count { Accents::Count } else { Accents::Forgiven }
    };
    let about = move || match options.get().activity {
        Activity::Hangman => labels::rules_in_brief(options.get().rules),
        Activity::Spelling => t!("lists.about-spelling"),
    };
    view! {
        <div class="field-row">
            <Select label=t!("choice.activity") choices=activities value=activity on_change=set_activity />
            <RulesSelect rules=Signal::derive(move || options.get().rules) on_change=move |it| options.write().rules = it />
            <Select label=t!("choice.scene") choices=scene_choices() value=scene on_change=set_scene />
        </div>
        <p class="note">{about}</p>
        <div class="checkboxes">
            <Checkbox label=t!("lists.shows-clues") checked=Signal::derive(move || options.get().shows_clues) on_change=move |it| options.write().shows_clues = it />
            <Checkbox label=t!("lists.accents-matter") checked=Signal::derive(move || options.get().accents == Accents::Count) on_change=set_accents />
        </div>
    }
}
