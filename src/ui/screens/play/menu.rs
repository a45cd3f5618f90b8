//! The menu, and the question that it asks once: the player's name.

use crate::browser::{clock, events};
use crate::play::modes::teams::MatchState;
use crate::play::modes::{daily, survival, two_player};
use crate::play::sitting;
use crate::records::duels::rivals::Bout;
use crate::records::preferences::Preference;
use crate::records::statistics::runs;
use crate::school::work::portfolio::Portfolio;
use crate::school::work::turns;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::controls::LanguagesLink;
use crate::ui::widgets::name_dialog::{NameDialog, Naming};
use crate::ui::widgets::page::Heading;

#[component]
pub fn MenuScreen() -> impl IntoView {
    let (app, is_asking) = (AppState::get(), RwSignal::new(false));
    let play = move || {
        if app.player_name().is_empty() && !app.preferences().name_asked {
            is_asking.set(true);
        } else {
            location::go(&Route::Play);
        }
    };
    let answered = move || {
        app.prefer(Preference::NameAsked, "yes");
        location::go(&Route::Play);
    };
    view! {
        <div class="page menu">
            <LanguagesLink />
            <img class="mascot" src="icons/icon.svg" alt="" />
            <Heading heading=t!("app.name") title=Some(labels::title(&t!("app.menu"))) />
            <Menu on_play=play />
            <Show when=move || is_asking.get()>
                <NameDialog
                    naming=Naming::Rename(String::new())
                    is_optional=true
                    heading=t!("menu.name-question")
                    label=t!("menu.your-name")
                    submit=t!("board.play")
                    on_named=answered
                    on_close=move || is_asking.set(false)
                    note=|| view! { <Note text=t!("menu.name-note") /> }
                    beside=move || view! { <Button label=t!("menu.skip") on_click=answered /> }
                />
            </Show>
        </div>
    }
}

/// The three numbered choices, and the other ways to play.
#[component]
fn Menu(#[prop(into)] on_play: Callback<()>) -> impl IntoView {
    let (app, complaint) = (AppState::get(), RwSignal::new(String::new()));
    let choose = move |typed: char| match typed {
        '1' => on_play.run(()),
        '2' => location::go(&Route::Stats),
        '3' => {
            app.write(sitting::end);
            location::go(&Route::Quit);
        }
        _ => complaint.set(t!("menu.not-a-choice", typed = typed)),
    };
    events::on_typed(move |typed| typed.is_alphanumeric().then(|| choose(typed)).is_some());

    let numbered =
        [('1', t!("app.play-a-game")), ('2', t!("stats.heading")), ('3', t!("menu.quit"))];
    let button = |(digit, label): (char, String)| {
        view! {
            <button type="button" class="way" on:click=move |_| choose(digit)>
                <kbd>{digit.to_string()}</kbd> " " <b>{label}</b>
            </button>
        }
    };
    let link = |Way { route, icon, name, blurb, state }| {
        let class = if state.is_some() { "state" } else { "" };
        view! {
            <a class="way" href=route.fragment()>
                <Icon path=icon /> <b>{name}</b> " " <span class=class>{state.unwrap_or(blurb)}</span>
            </a>
        }
    };
    let reminder = |(route, text): (Route, String)| view! { <a class="reminder" href=route.fragment()><Icon path=icons::PENCIL /> {text}</a> };
    view! {
        <p class="greeting">{move || t!("menu.greeting", name = labels::player(&app.player_name()))}</p>
        <p class="complaint" role="status" data-testid="message">{complaint}</p>
        {move || reminders(app).into_iter().map(reminder).collect_view()}
        <div class="ways numbered">{numbered.into_iter().map(button).collect_view()}</div>
        <nav class="ways" aria-label=t!("menu.more")>{move || ways(app).into_iter().map(link).collect_view()}</nav>
    }
}

/// The current player's unfinished list, and their tricky words.
fn reminders(app: AppState) -> Vec<(Route, String)> {
    let portfolio = app.load(Portfolio::load);
    let tricky = portfolio.tricky_words();
    let words = match (tricky.due(clock::today()).len(), tricky.to_learn.len()) {
        (_, 0) => None,
        (0, count) => Some(t!("tricky.to-learn", count = count)),
        (count, _) => Some(t!("menu.tricky-due", count = count)),
    };
    let list = portfolio.0.last().filter(|work| !work.is_complete()).and_then(|work| {
        Some((
            turns::way_back(work)?,
            t!("menu.list-to-finish", name = labels::list(&work.list.name)),
        ))
    });
    let all = list.into_iter().chain(words.map(|text| (Route::Tricky, text)));
    all.filter(|_| site::offers(Mode::List)).collect()
}

struct Way {
    route: Route,
    icon: &'static str,
    name: String,
    blurb: String,
    /// How the player stands there, in place of the blurb.
    state: Option<String>,
}

fn ways(app: AppState) -> Vec<Way> {
    let daily = match app.streak_at_stake() {
        None => Some(t!("menu.daily-done", count = app.read(daily::streak).days)),
        Some(0) => None,
        Some(count) => Some(t!("menu.daily-waiting", count = count)),
    };
    let in_english = |text| labels::in_english(app.preferences().language, text);
    let (daily, daily_blurb) = (daily.map(in_english), in_english(t!("menu.daily")));
    let best_run =
        || Some(t!("menu.best-run", count = app.read(survival::best_runs).first()?.words_found));
    let run = app
        .read(survival::under_way)
        .as_ref()
        .map(runs::words_found)
        .map(|count| t!("menu.run-under-way", count = count))
        .or_else(best_run);
    let round = || app.load(two_player::is_under_way).then(|| t!("menu.round-to-resume"));
    let waiting =
        app.load(Bout::listed).into_iter().rfind(|it| it.is_own_turn() && !it.duel.is_invitation());
    let friends = waiting
        .map(|it| t!("menu.your-turn", name = labels::player(&it.rival().name)))
        .or_else(round);
    let teams =
        app.load(MatchState::latest).filter(|it| !it.is_over).map(|_| t!("menu.match-to-resume"));
    let way = |route, icon, name, blurb, state| Way { route, icon, name, blurb, state };
    let mut ways = vec![
        way(Route::Daily(None), icons::CALENDAR, labels::mode(Mode::Daily), daily_blurb, daily),
        way(Route::Survival, icons::HEART, labels::mode(Mode::Survival), t!("menu.survival"), run),
        way(Route::Evil, icons::HORNS, labels::mode(Mode::Evil), t!("menu.evil"), None),
        way(Route::Rivals, icons::PAIR, t!("friends.heading"), t!("menu.friends"), friends),
        way(Route::Teach, icons::PENCIL, t!("teach.heading"), t!("menu.teach"), None),
        way(Route::Projector, icons::SCREEN, labels::mode(Mode::Teams), t!("menu.teams"), teams),
        way(
            Route::Achievements,
            icons::TROPHY,
            t!("achievements.heading"),
            t!("menu.achievements"),
            None,
        ),
        way(Route::Players, icons::PERSON, t!("players.heading"), t!("menu.players"), None),
        way(Route::Settings, icons::SLIDERS, t!("settings.heading"), t!("menu.settings"), None),
        way(Route::Help, icons::HELP, t!("help.heading"), t!("menu.help"), None),
    ];
    ways.retain(|it| it.route.mode().is_none_or(site::offers));
    // The teacher's home leads there, if the site has one.
    ways.retain(|it| {
        it.route != Route::Projector || it.state.is_some() || !site::offers(Mode::List)
    });
    ways
}
