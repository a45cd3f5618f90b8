//! One word of a duel, as it travels.

use serde::{Deserialize, Serialize};

use crate::game::spelling::{tidy, tidy_up_to};
use crate::game::{Language, Round, Rules, Secret};
use crate::records::record::details::Detail;
use crate::records::record::{Record, moves};
use crate::words::entry::MAX_CLUE_CHARACTERS;

pub const RULES: Rules = Rules::Classic;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelWord {
    pub secret: String,
    pub clue: String,
    /// Its title shows on the board, so both players must have it.
    pub pack: String,
    /// Each side's, and empty until they have played.
    pub moves: [String; 2],
}

impl DuelWord {
    pub(super) fn led_by(side: usize, record: &Record) -> Self {
        let mut word = Self {
            secret: record.round.secret().text().to_owned(),
            clue: record.clue.clone(),
            pack: record.details.get(Detail::Pack).unwrap_or_default().to_owned(),
            moves: Default::default(),
        };
        word.moves[side] = moves::encode(&record.round);
        word
    }

    /// That side's round, if they have played it to its end.
    pub fn round(&self, side: usize, language: Language) -> Option<Round> {
        moves::finished_round(Secret::new(&self.secret, language).ok()?, RULES, &self.moves[side])
    }

    /// An editor may have parted a letter from its accent.
    pub(super) fn tidied(self) -> Self {
        let (secret, clue) = (tidy(&self.secret), tidy_up_to(MAX_CLUE_CHARACTERS, &self.clue));
        Self { secret, clue, moves: self.moves.map(|it| tidy(&it)), ..self }
    }
}
