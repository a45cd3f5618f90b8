//! The farewell, with what each player did in the sitting.

use crate::play::sitting::{self, PlayerTotal};
use crate::ui::screens::prelude::*;

#[component]
pub fn Quit() -> impl IntoView {
    let (app, place) = (AppState::get(), remembered("sitting"));
    let sitting = place.get().parse().unwrap_or_else(|_| app.read(sitting::latest));
    place.set(sitting.to_string());

    let totals = app.read(|device| sitting::totals(device, sitting));
    let mut names: Vec<_> = totals.iter().map(|total| labels::player(&total.name)).collect();
    if names.is_empty() {
        names.push(labels::player(&app.player_name()));
    }
    let line = |PlayerTotal { name, rounds, points }| {
        let total = [t!("quit.rounds", count = rounds), t!("app.points", count = points)];
        view! { <dt>{labels::player(&name)}</dt><dd>{intl::list(&total)}</dd> }
    };
    let lines = match totals.is_empty() {
        true => view! { <p>{t!("quit.no-rounds")}</p> }.into_any(),
        false => {
            view! { <dl class="definitions">{totals.into_iter().map(line).collect_view()}</dl> }
                .into_any()
        }
    };
    view! {
        <Page heading=t!("quit.goodbye", names = intl::list(&names))>
            <p class="lead">{t!("quit.thanks")}</p>
            <Card heading=t!("quit.sitting")>{lines}</Card>
            <Note text=t!("quit.nothing-deleted") />
            <Actions>
                <LinkButton label=t!("quit.play-again") to=Route::Play look="primary" />
            </Actions>
        </Page>
    }
}
