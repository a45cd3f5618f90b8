//! Addresses are bookmarked and shared, so the ones written out here never change.

use hangman::links::route::Route;
use hangman::records::record::mode::Mode;
use hangman::words::daily::{DailyWord, Edition};

use super::day;

#[test]
fn every_screen_keeps_its_address() {
    let id = || "a1".to_owned();
    for (fragment, route) in [
        ("#/", Route::Play),
        ("#/menu", Route::Menu),
        ("#/quit", Route::Quit),
        ("#/help", Route::Help),
        ("#/settings", Route::Settings),
        ("#/languages", Route::Languages),
        ("#/stats", Route::Stats),
        ("#/players", Route::Players),
        ("#/two-player", Route::TwoPlayer),
        ("#/two-player/round", Route::TwoPlayerRound),
        ("#/daily", Route::Daily(None)),
        ("#/daily/2026-03-01", Route::Daily(Some(day("2026-03-01").into()))),
        (
            "#/daily/en-week/2026-03-01",
            Route::Daily(Some(DailyWord { edition: Edition::ThemedWeek, date: day("2026-03-01") })),
        ),
        ("#/rivals", Route::Rivals),
        ("#/rivals/k3x9q2ab", Route::Duel("k3x9q2ab".into())),
        ("#/d/3ABC", Route::DuelLink("3ABC".into())),
        ("#/survival/best", Route::BestRuns),
        ("#/second-chance", Route::SecondChance),
        ("#/daily/archive", Route::Archive),
        ("#/evil", Route::Evil),
        ("#/survival", Route::Survival),
        ("#/achievements", Route::Achievements),
        ("#/review", Route::Review(None)),
        ("#/review/a1", Route::Review(Some(id()))),
        ("#/lists", Route::Lists),
        ("#/lists/a1", Route::PlayList(id())),
        ("#/lists/a1/edit", Route::EditList(id())),
        ("#/print/a1", Route::Print(id())),
        ("#/class", Route::Class(None)),
        ("#/class/a1", Route::Class(Some(id()))),
        ("#/r/a1", Route::Result(id())),
        ("#/projector", Route::Projector),
        ("#/projector/play", Route::ProjectorGame(None)),
        ("#/projector/play/a1", Route::ProjectorGame(Some(id()))),
        ("#/c/a1", Route::Challenge(id())),
        ("#/l/a1", Route::SharedList(id())),
    ] {
        assert_eq!(route.fragment(), fragment);
        assert_eq!(Route::parse(fragment), route);
    }
}

#[test]
fn a_site_without_a_mode_loses_all_its_screens_and_no_others() {
    let mode = |fragment| Route::parse(fragment).mode();
    assert_eq!(["#/daily/archive", "#/daily/2026-03-01"].map(mode), [Some(Mode::Daily); 2]);
    assert_eq!(["#/l/a1", "#/r/a1", "#/print/a1", "#/class"].map(mode), [Some(Mode::List); 4]);
    assert_eq!(["#/", "#/c/a1", "#/review", "#/stats"].map(mode), [None; 4]);
}

#[test]
fn no_address_at_all_is_the_game() {
    assert_eq!(["", "#"].map(Route::parse), [Route::Play, Route::Play]);
}

#[test]
fn a_shared_link_opens_with_the_end_of_a_sentence_stuck_to_it() {
    for link in ["#/c/1ABC", "#/l/1ABC", "#/r/1ABC", "#/daily/2026-03-01"] {
        for ending in [".", ",", "?!", ").", "/"] {
            assert_eq!(Route::parse(&[link, ending].concat()).fragment(), link);
        }
    }
}

#[test]
fn a_link_cut_off_before_its_payload_is_still_a_link() {
    let links = [Route::Challenge(String::new()), Route::SharedList(String::new())];
    assert_eq!(["#/c/", "#/l"].map(Route::parse), links);
}

#[test]
fn any_other_address_is_unknown() {
    for fragment in ["#/nowhere", "#/daily/2026-02-30", "#/menu/more", "#/lists/a1/b2", "#/ё"] {
        assert_eq!(Route::parse(fragment), Route::Unknown, "{fragment}");
    }
}
