//! The statistics screen. Everything on it is derived from the saved rounds.

use leptos::prelude::*;

use crate::browser::clock;
use crate::browser::storage::Local;
use crate::game::{Language, Rules};
use crate::records::dailies;
use crate::records::record::{Mode, Record};
use crate::records::stats::{Filter, Summary};
use crate::ui::components::charts;
use crate::ui::components::controls::{Actions, Alert, LinkButton, Note};
use crate::ui::components::fields::{Choice, Select, choice};
use crate::ui::components::history_list::{HistoryList, PAGE_LENGTH};
use crate::ui::components::options::{language_choices, rules_choices};
use crate::ui::components::page::{Card, Page};
use crate::ui::components::stats_panel::StatsPanel;
use crate::ui::history::LiveRecords;
use crate::ui::route::Route;
use crate::ui::store::Store;
use crate::ui::text::{app, labels, stats as text};

use super::backup::BackupCard;

/// The current player's rounds that the filter lets through.
#[derive(Clone, Copy)]
struct Selection {
    live: LiveRecords,
    player: Memo<String>,
    filter: RwSignal<Filter>,
}

impl Selection {
    fn with<T>(self, read: impl FnOnce(&[&Record]) -> T) -> T {
        self.with_filter(self.filter.get(), read)
    }

    fn with_filter<T>(self, filter: Filter, read: impl FnOnce(&[&Record]) -> T) -> T {
        let player = self.player.read();
        self.live.with(|it| read(&filter.select(&it.history.rounds, &it.roster, &player)))
    }
}

#[component]
pub fn Stats() -> impl IntoView {
    let store = Store::get();
    let live = LiveRecords::follow();
    let selection = Selection {
        live,
        player: Memo::new(move |_| store.player_name()),
        filter: RwSignal::default(),
    };
    let is_loaded = Memo::new(move |_| live.is_loaded());
    let unreadable = move || {
        let count = live.with(|records| records.history.unreadable.len());
        (count > 0).then(|| view! { <Alert text=text::unreadable(count) /> })
    };
    let body = move || match is_loaded.get() {
        true => view! { <Figures selection /> <BackupCard live /> }.into_any(),
        false => view! { <Note text=app::LOADING /> }.into_any(),
    };
    view! {
        <Page heading=text::HEADING look="wide">
            <div class="byline">
                <p class="lead">{move || app::player(&store.player_name()).to_owned()}</p>
                <LinkButton label=text::SWITCH_PLAYER to=Route::Players />
            </div>
            {unreadable}
            {body}
        </Page>
    }
}

#[component]
fn Figures(selection: Selection) -> impl IntoView {
    let summary = Memo::new(move |_| selection.with(Summary::of));
    let evil_only = Filter { mode: Some(Mode::Evil), ..Filter::default() };
    let evil = Memo::new(move |_| selection.with_filter(evil_only, Summary::of));
    let day_streak = Signal::derive(move || {
        let ids = selection.live.with(|records| records.roster.ids_of(&selection.player.read()));
        dailies::streak(&Local, &ids, clock::today())
    });
    let has_played = Memo::new(move |_| {
        evil.get().wins.tries > 0
            || selection.with_filter(Filter::default(), |rounds| !rounds.is_empty())
    });
    let has_matches = Memo::new(move |_| summary.get().wins.tries > 0);

    let evil_note = move || {
        let wins = evil.get().wins;
        (wins.tries > 0 && selection.filter.get().mode.is_none())
            .then(|| view! { <Note text=text::evil_apart(wins) /> })
    };
    let rest = move || {
        match (has_matches.get(), has_played.get()) {
        (true, _) => view! { <Charts selection total=Signal::derive(move || summary.get().wins.tries) /> }.into_any(),
        (false, true) => view! { <Note text=text::NO_MATCHES /> }.into_any(),
        (false, false) => view! {
            <Card heading=text::EMPTY_HEADING look="span">
                <p>{text::EMPTY}</p>
                <Actions><LinkButton label=text::FIRST_GAME to=Route::Play look="primary" /></Actions>
            </Card>
        }
        .into_any(),
    }
    };
    view! {
        <StatsPanel summary=summary.into() day_streak />
        {evil_note}
        {move || has_played.get().then(|| view! { <Filters filter=selection.filter /> })}
        {rest}
    }
}

#[component]
fn Filters(filter: RwSignal<Filter>) -> impl IntoView {
    let select = move |label, all, choices: Vec<Choice>, apply: fn(&mut Filter, &str)| {
        let on_change =
            Callback::new(move |value: String| filter.update(|filter| apply(filter, &value)));
        view! { <Select label choices=[vec![choice("", all)], choices].concat() initial="" on_change /> }
    };
    let modes = Mode::ALL.iter().map(|&mode| choice(mode.id(), labels::mode(mode))).collect();
    view! {
        <div class="field-row filters">
            {select(text::MODE, text::ALL_BUT_EVIL, modes, |it, id| it.mode = Mode::from_id(id))}
            {select(labels::RULES, text::ALL, rules_choices(), |it, id| it.rules = Rules::from_id(id))}
            {select(labels::LANGUAGE, text::ALL, language_choices(), |it, code| it.language = Language::from_code(code))}
        </div>
    }
}

#[component]
fn Charts(selection: Selection, total: Signal<usize>) -> impl IntoView {
    let in_typing_order = Store::get().preferences().keys_in_typing_order;
    let letters = move |rounds: &[&Record]| {
        // One keyboard at a time: that of the latest round on show.
        let language = rounds.last().map(|it| it.round.secret().language()).unwrap_or_default();
        view! { <Note text=text::letters_note(language) /> {charts::hit_rates(rounds, language, in_typing_order)} }
    };
    let rounds_on = Callback::new(move |page: usize| {
        selection.with(|all| {
            all.iter()
                .rev()
                .skip(page * PAGE_LENGTH)
                .take(PAGE_LENGTH)
                .map(|&it| it.clone())
                .collect()
        })
    });
    view! {
        <Card heading=text::MISSES>{move || selection.with(charts::misses_per_round)}</Card>
        <Card heading=text::TREND>{move || selection.with(charts::win_rate_over_time)}</Card>
        <Card heading=text::CALENDAR>{move || selection.with(|rounds| charts::days_played(rounds, clock::today()))}</Card>
        <Card heading=text::LETTERS>{move || selection.with(letters)}</Card>
        <Card heading=text::HISTORY look="span"><HistoryList total rounds_on /></Card>
    }
}
