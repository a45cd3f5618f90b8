//! Everything that a board shows and says, as one value. The components draw it, and so does the
//! opening.

pub mod announcement;
pub mod keys;
pub mod situation;
pub mod word;

use serde::Serialize;

use crate::game::{LIVES_FOR_THE_CLUE, Language, Outcome, Round};
use crate::records::record::Record;
use crate::records::statistics::count::{count, is_solve_bold};
use crate::records::statistics::stars::stars;
use crate::scene::{Scene, Shape, Stage};
use crate::text::scene::{description, remark};
use crate::text::{labels, locale};

use super::actions::Event;
use super::mode::Failure;
use announcement::Announcement;
use keys::Keys;
use situation::Situation;
use word::Inscription;

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Board {
    pub heading: String,
    /// Of the tab.
    pub title: String,
    pub caption: String,
    /// Each of these is `None` while the word is on its way.
    pub outcome: Option<&'static str>,
    pub misses_left: Option<Figure>,
    pub score: Option<Figure>,
    pub word: Option<Inscription>,
    pub rules: Option<String>,
    /// Once the round is over.
    pub stars: Option<usize>,
    /// After a win.
    pub count: Option<i32>,
    /// The date and the edition, in a daily round.
    pub daily: Option<String>,
    pub edition: Option<String>,
    /// What Solve would earn now, if anything.
    pub bonus: String,
    /// The last word's keys and picture stay up until the next word comes, so nothing flickers.
    pub keys: Keys,
    pub picture: Picture,
    pub clue: Clue,
    pub options_label: String,
    pub message: Announcement,
    /// What could not be fetched.
    pub failure: Option<String>,
    /// The message, unless a wait has taken its place.
    #[serde(skip)]
    pub last_said: Announcement,
}

/// A number in a short phrase, such as "5 misses left".
#[derive(Clone, PartialEq, Serialize)]
pub struct Figure {
    pub value: i32,
    /// What comes before it, itself, and what follows.
    pub phrase: [String; 3],
}

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Picture {
    pub scene: &'static str,
    pub outcome: Option<&'static str>,
    pub shapes: Vec<Shape>,
    pub description: Option<String>,
    pub remark: String,
}

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Clue {
    /// Empty until it shows.
    pub text: String,
    pub class: &'static str,
    pub may_scroll: bool,
    pub can_be_asked_for: bool,
    pub cost: String,
}

impl Board {
    /// The board that follows this one, once `events` have led to `now`.
    pub fn after(&self, events: &[Event], now: &Situation) -> Self {
        let (scene, round) = (now.scene, now.record.map(|record| &record.round));
        let (heading, title) = names(now.heading.clone(), scene);
        let rules = round.map(|round| labels::rules(round.rules()));
        let edition = now.record.and_then(Record::edition_id);
        let language = Language::from_code(self.keys.language).unwrap_or(now.language);
        let last_said = match Announcement::of(events, now) {
            Some(news) => news.distinct_from(&self.last_said),
            None => self.last_said.clone(),
        };
        Self {
            heading,
            title,
            caption: now.caption.clone(),
            outcome: round.map(|round| outcome_id(round.outcome())),
            misses_left: round
                .map(|round| round.misses_left() as i32)
                .map(|count| Figure::new(count, &t!("board.misses-left", count = count))),
            score: (round.map(Round::score))
                .map(|count| Figure::new(count, &t!("app.points", count = count))),
            word: round.map(Inscription::of),
            stars: round.and_then(stars),
            count: round.and_then(count),
            daily: edition.and(now.record).map(|record| record.source.clone()),
            edition: edition.map(str::to_owned),
            bonus: match now
                .record
                .is_some_and(|it| it.mode.is_ranked() && is_solve_bold(&it.round))
            {
                true => t!("board.bonus"),
                false => String::new(),
            },
            keys: Keys::of(round, language, now.in_typing_order),
            picture: match round {
                Some(round) => Picture::of(scene, Stage::of(round)),
                None => Picture { scene: scene.id(), ..self.picture.clone() },
            },
            clue: Clue::of(now.record, now.clue().to_owned()),
            options_label: match &rules {
                Some(rules) => t!("board.options-now", rules = rules),
                None => t!("board.options"),
            },
            rules,
            message: match now.is_dealing {
                true => Announcement { shown: t!("board.dealing"), spoken: String::new() },
                false => last_said.clone(),
            },
            last_said,
            failure: now.failure.map(|failure| match failure {
                Failure::Words => t!("board.words-failed"),
                Failure::Opponent => t!("board.opponent-failed"),
            }),
        }
    }
}

/// The heading and the title. The classroom scene keeps the game's own name off the screen.
fn names(heading: Option<String>, scene: Scene) -> (String, String) {
    let (heading, title) = match (heading, scene) {
        (None, Scene::Balloons) => (t!("app.gentle-name"), None),
        (None, _) => (t!("app.name"), None),
        (Some(heading), Scene::Balloons) => (heading, None),
        (Some(heading), _) => (heading.clone(), Some(labels::title(&heading))),
    };
    (heading.clone(), title.unwrap_or(heading))
}

fn outcome_id(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Playing => "playing",
        Outcome::Won => "won",
        Outcome::Lost => "lost",
    }
}

impl Figure {
    fn new(value: i32, phrase: &str) -> Self {
        let figure = locale().number(value.into());
        let around = |(at, _)| {
            let (before, rest) = phrase.split_at_checked(at)?;
            Some((before, rest.strip_prefix(&figure)?))
        };
        let (before, after) = phrase.char_indices().find_map(around).unwrap_or(("", phrase));
        Self { value, phrase: [before.to_owned(), figure, after.to_owned()] }
    }
}

impl Picture {
    pub fn of(scene: Scene, stage: Stage) -> Self {
        Self {
            scene: scene.id(),
            outcome: Some(outcome_id(stage.outcome)),
            shapes: scene.draw(stage),
            description: Some(description(scene, stage)),
            remark: remark(scene, stage),
        }
    }
}

impl Clue {
    /// More than this may not fit in two lines on a phone.
    const LONG: usize = 70;

    fn of(record: Option<&Record>, text: String) -> Self {
        let is_picture = !text.is_empty() && record.is_some_and(Record::has_picture_clue);
        let may_scroll = !is_picture && text.chars().count() > Self::LONG;
        let class = match (is_picture, may_scroll) {
            (true, _) => "clue emoji",
            (_, true) => "clue long",
            _ => "clue",
        };
        let cost = match record.filter(|it| !it.clue.is_empty() && !it.shows_clue()) {
            Some(record) if record.has_lives() => {
                t!("board.clue-lives", count = LIVES_FOR_THE_CLUE)
            }
            Some(_) => t!("board.clue-stars"),
            None => String::new(),
        };
        let can_be_asked_for = record.is_some_and(Record::can_ask_for_clue);
        Self { text, class, may_scroll, can_be_asked_for, cost }
    }
}
