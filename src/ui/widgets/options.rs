//! The selects that several screens offer.

use leptos::prelude::*;

use crate::game::{Language, Rules};
use crate::records::preferences::Preference;
use crate::scene::Scene;
use crate::solver::evil::{DEFAULT_LENGTHS, LENGTHS};
use crate::ui::store::Store;
use crate::ui::text::{coach, labels};
use crate::words::difficulty::Difficulty;
use crate::words::packs::Pack;

use super::controls::Note;
use super::fields::{Choice, Select, choice};

pub fn rules_choices() -> Vec<Choice> {
    Rules::ALL.iter().map(|&it| choice(it.id(), labels::rules(it))).collect()
}

pub fn language_choices() -> Vec<Choice> {
    Language::ALL.iter().map(|&it| choice(it.code(), labels::language(it))).collect()
}

pub fn scene_choices() -> Vec<Choice> {
    Scene::ALL.iter().map(|&it| choice(it.id(), labels::scene(it))).collect()
}

/// A select that is remembered as soon as it changes.
#[component]
pub fn PreferenceSelect(
    preference: Preference,
    label: &'static str,
    choices: Vec<Choice>,
    #[prop(into)] initial: String,
) -> impl IntoView {
    let store = Store::get();
    let on_change = Callback::new(move |value: String| store.prefer(preference, &value));
    view! { <Select label choices initial on_change /> }
}

#[component]
pub fn RulesOption() -> impl IntoView {
    let store = Store::get();
    let rules = move || store.preferences().rules;
    view! {
        <PreferenceSelect preference=Preference::Rules label=labels::RULES choices=rules_choices() initial=rules().id() />
        {move || view! { <Note text=labels::rules_in_brief(rules()) /> }}
    }
}

#[component]
pub fn SceneOption() -> impl IntoView {
    let initial = Store::get().preferences().scene.id();
    view! { <PreferenceSelect preference=Preference::Scene label=labels::SCENE choices=scene_choices() initial /> }
}

/// Language, pack and difficulty.
#[component]
pub fn PackOptions() -> impl IntoView {
    let store = Store::get();
    let preferences = store.preferences();
    let difficulties = Difficulty::ALL.iter().map(|&it| choice(it.id(), labels::difficulty(it)));
    let packs = move || {
        let preferences = store.preferences();
        let (themes, general): (Vec<_>, Vec<_>) =
            Pack::all(preferences.language).partition(|it| it.is_theme());
        let mut choices = vec![choice("", labels::ALL_THEMES)];
        choices.extend(general.into_iter().chain(themes).map(|pack| choice(pack.id, pack.title)));
        view! { <PreferenceSelect preference=Preference::Pack label=labels::PACK choices initial=preferences.pack /> }
    };
    view! {
        <div class="field-row">
            <PreferenceSelect
                preference=Preference::Language
                label=labels::LANGUAGE
                choices=language_choices()
                initial=preferences.language.code()
            />
            <PreferenceSelect
                preference=Preference::Difficulty
                label=labels::DIFFICULTY
                choices=difficulties.collect()
                initial=preferences.difficulty.id()
            />
        </div>
        {packs}
    }
}

#[component]
pub fn EvilOptions() -> impl IntoView {
    let preferences = Store::get().preferences();
    let mut lengths = vec![choice("", &coach::either_length(&DEFAULT_LENGTHS))];
    lengths.extend(LENGTHS.map(|length| choice(&length.to_string(), &length.to_string())));
    let length = preferences.evil_length.map(|it| it.to_string()).unwrap_or_default();
    view! {
        <Note text=coach::EVIL_NOTE />
        <div class="field-row">
            <PreferenceSelect preference=Preference::EvilRules label=labels::RULES choices=rules_choices() initial=preferences.evil_rules.id() />
            <PreferenceSelect preference=Preference::EvilLength label=coach::LENGTH choices=lengths initial=length />
        </div>
    }
}
