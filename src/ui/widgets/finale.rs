//! The end of a list or a run, filling the screen.

use leptos::prelude::*;

use crate::browser::intl;

use super::page::Page;

#[component]
pub fn Finale(
    heading: String,
    /// Whose it is.
    #[prop(optional)]
    byline: Option<Signal<String>>,
    /// What was achieved, shown very large.
    figure: usize,
    /// The same as a sentence.
    lead: String,
    /// Whether it calls for confetti.
    is_triumph: bool,
    /// The buttons for what to do next.
    #[prop(into)]
    actions: ViewFn,
    children: Children,
) -> impl IntoView {
    // The lead is a status, since Orca says nothing when focus comes from a control that has gone.
    view! {
        <Page heading look="finale">
            <div class="acclaim" class:triumph=is_triumph>
                {byline.map(|name| view! { <p class="whose" translate="no">{name}</p> })}
                <svg viewBox="0 0 320 170" aria-hidden="true">
                    <path class="rays" d="M160 18V4M208 32l9-11M232 74l14-3M226 124l12 8M112 32l-9-11M88 74l-14-3M94 124l-12 8" />
                    <path class="confetti" d="M30 40l9 7M58 14l2 11M18 104l11-3M50 150l8-8M290 38l-9 8M262 12l-3 11M302 102l-11-2M272 152l-8-8" />
                    <path class="ring" d="M164 30c-34-2-60 22-60 56s24 58 57 58 56-26 56-58c0-34-26-58-66-53" />
                    <text x="160" y="106">{intl::number(figure as f64)}</text>
                </svg>
                <p class="lead" role="status">{lead}</p>
                <div class="actions">{actions.run()}</div>
            </div>
            {children()}
        </Page>
    }
}
