//! The current player's achievements, and their progress through the packs.

use crate::play::modes::solo;
use crate::records::statistics::achievements::{Achievement, Attainment, Category, standings};
use crate::records::statistics::pack_progress::PackProgress;
use crate::school::work::portfolio::Portfolio;
use crate::ui::screens::prelude::*;
use crate::ui::state::history::HistoryState;
use crate::ui::text::achievements::{Badge, badge};
use crate::ui::widgets::meter::Meter;
use crate::ui::widgets::pack_tiles::{TileFace, TileGroup};
use crate::words::packs::Pack;
use crate::words::shelf;

#[component]
pub fn Achievements() -> impl IntoView {
    let (app, history) = (AppState::get(), HistoryState::follow());
    let standings = Memo::new(move |_| {
        let mut standings = history.with_own(standings);
        standings.extend(app.load(Portfolio::load).attainments());
        standings.retain(|it| it.is_within_reach(site::offers));
        standings
    });
    let lead = move || {
        let earned = standings.read().iter().filter(|it| it.earned.is_some()).count();
        let (name, total) = (labels::player(&app.player_name()), standings.read().len());
        t!("achievements.lead", earned = earned, name = name, total = total)
    };
    let group = move |heading, group: Category| {
        let rows =
            move || standings.read().iter().filter(|it| it.group == group).map(row).collect_view();
        view! { <Card heading look="span"><ul class="achievements">{rows}</ul></Card> }
    };
    view! {
        <Page heading=t!("achievements.heading") look="wide">
            <Show when=move || history.is_loaded() fallback=|| view! { <Note text=t!("app.loading") /> }>
                <p class="lead">{lead}</p>
                {group(t!("achievements.skill"), Category::Skill)}
                {group(t!("achievements.variety"), Category::Variety)}
                {group(t!("achievements.returning"), Category::Returning)}
                {site::offers(Mode::List).then(|| group(t!("stats.spelling"), Category::Spelling))}
                <Packs history />
            </Show>
        </Page>
    }
}

fn row(standing: &Attainment) -> impl IntoView + use<> {
    let (Badge { picture, name, task }, reached, goal) =
        (badge(standing), standing.reached, standing.goal);
    let progress = match &standing.earned {
        Some((_, day)) => t!("achievements.earned", date = intl::date(*day, DateStyle::Short)),
        None if standing.achievement == Achievement::PackFinished => intl::percent(reached),
        None => t!("achievements.progress", goal = goal, reached = reached),
    };
    let is_earned = standing.earned.is_some();
    view! {
        <li data-testid="achievement" data-earned=is_earned.to_string()>
            <span class="emblem" aria-hidden="true">{picture}</span>
            <h3>{name}</h3>
            <p class="note">{task}</p>
            <p class="progress">{(!is_earned).then(|| view! { <Meter reached goal /> })} <small>{progress}</small></p>
        </li>
    }
}

#[component]
fn Packs(history: HistoryState) -> impl IntoView {
    let app = AppState::get();
    let progress = Memo::new(move |_| history.with_own(PackProgress::of));
    let tile = move |pack: &'static Pack| {
        let play = move |_| {
            app.write(|device| solo::choose_pack(device, pack));
            location::go(&Route::Play);
        };
        view! {
            <button type="button" class="tile" on:click=play>
                <TileFace picture=pack.picture title=labels::pack(pack) packs=vec![pack] progress />
            </button>
        }
    };
    let group = move |shelf::Group { audience, packs }| {
        view! { <TileGroup audience is_headed=true>{packs.into_iter().map(tile).collect_view()}</TileGroup> }
    };
    let language = app.preferences().language;
    view! {
        <Card heading=t!("packs.heading") look="span">
            <Note text=t!("packs.note", language = labels::language(language)) />
            {shelf::Group::all(language).map(group).collect_view()}
        </Card>
    }
}
