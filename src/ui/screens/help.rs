//! How to play.

use leptos::prelude::*;

use crate::game::Rules;
use crate::ui::components::controls::{Actions, LinkButton};
use crate::ui::components::page::{Card, Page};
use crate::ui::route::Route;
use crate::ui::text::{app, help as text, labels};

#[component]
pub fn Help() -> impl IntoView {
    let rules: Vec<_> =
        Rules::ALL.iter().map(|&it| (labels::rules(it), labels::rules_in_brief(it))).collect();
    view! {
        <Page heading=text::HEADING>
            <p class="lead">{text::LEAD}</p>
            <Card heading=text::GUESSING>{definitions(&text::WAYS_TO_GUESS)}</Card>
            <Card heading=labels::RULES>{definitions(&rules)}</Card>
            <Card heading=text::SCORING>{definitions(&text::POINTS)}</Card>
            <Actions>
                <LinkButton label=app::PLAY_A_GAME to=Route::Play look="primary" />
                <a class="button quiet" href="notices/index.txt">{text::CREDITS}</a>
            </Actions>
        </Page>
    }
}

fn definitions(rows: &[(&'static str, &'static str)]) -> impl IntoView + use<> {
    let row = |&(term, meaning)| view! { <dt>{term}</dt><dd>{meaning}</dd> };
    view! { <dl class="definitions">{rows.iter().map(row).collect_view()}</dl> }
}
