//! What a board is worked out from.

use crate::game::Language;
use crate::play::actions::Phase;
use crate::play::game::Game;
use crate::play::mode::Failure;
use crate::records::preferences::Preferences;
use crate::records::record::Record;
use crate::records::record::details::Detail;
use crate::scene::Scene;
use crate::text::labels;

#[derive(Clone, Default)]
pub struct Situation<'a> {
    /// `None` while the word is on its way.
    pub record: Option<&'a Record>,
    pub is_dealing: bool,
    pub failure: Option<Failure>,
    /// In place of the game's name.
    pub heading: Option<String>,
    pub caption: String,
    /// The title of the word's pack.
    pub theme: Option<String>,
    /// What is said of the round as it comes up.
    pub arrival: String,
    /// The clue as it reads for as long as the word is hidden.
    pub guarded_clue: String,
    pub scene: Scene,
    /// Of the keys, until there is a word.
    pub language: Language,
    pub in_typing_order: bool,
}

impl<'a> Situation<'a> {
    pub fn of(game: &'a Game) -> Self {
        let (device, mode, state) = (game.device(), game.mode(), game.state());
        let (chosen, record) = (Preferences::load(device.storage()), state.on_the_board());
        let has_theme =
            |it: &&Record| it.pack().is_some() || it.details.get(Detail::Pack).is_some();
        let arrival = |record: &Record| match record.is_finished() {
            true if mode.has_one_round() => t!("announce.already-played"),
            true => String::new(),
            false if record.round.is_begun() => t!("announce.resumed"),
            false => mode.greeting(record),
        };
        Self {
            record,
            is_dealing: state.phase == Phase::Dealing,
            failure: state.failure,
            heading: mode.heading(),
            caption: match state.is_deleted {
                true => t!("board.not-counted"),
                false => mode.caption(device, record),
            },
            theme: record.filter(has_theme).map(labels::origin),
            arrival: record.map(arrival).unwrap_or_default(),
            guarded_clue: record.map(|it| mode.clue(it)).unwrap_or_default(),
            scene: mode.scene().unwrap_or(chosen.scene),
            language: chosen.language,
            in_typing_order: chosen.keys_in_typing_order,
        }
    }

    /// As the player has it, which is empty until it is asked for or the round is over.
    pub fn clue(&self) -> &str {
        match self.record {
            Some(record) if record.is_finished() => &record.clue,
            Some(record) if record.shows_clue() => &self.guarded_clue,
            _ => "",
        }
    }
}
