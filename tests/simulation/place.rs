//! The screens that have a board.

use hangman::links::challenge::Challenge;
use hangman::play::word_list::WordList;
use hangman::records::record::mode::Mode;
use time::Date;

use crate::model::{List, Topic};

#[derive(Clone)]
pub enum Place {
    Solo,
    Daily(Date),
    Evil,
    Challenge(Challenge),
    TwoPlayer,
    List(OpenList),
    Teams(Option<OpenList>),
}

impl Place {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Solo => Mode::Solo,
            Self::Daily(_) => Mode::Daily,
            Self::Challenge(Challenge { daily: Some(_), .. }) => Mode::Daily,
            Self::Evil => Mode::Evil,
            Self::Challenge(_) => Mode::Challenge,
            Self::TwoPlayer => Mode::TwoPlayer,
            Self::List(_) => Mode::List,
            Self::Teams(_) => Mode::Teams,
        }
    }

    pub fn topic(&self) -> Topic {
        match self {
            Self::Daily(date) => Topic::Day(*date),
            Self::Challenge(Challenge { daily: Some(word), .. }) => Topic::Day(word.date),
            Self::Challenge(Challenge { entry, rules, .. }) => {
                let (word, clue) = (entry.secret.text().to_owned(), entry.clue.clone());
                Topic::Challenge { word, clue, rules: *rules }
            }
            _ => self.list().map_or(Topic::Any, |list| Topic::List(list.id().to_owned())),
        }
    }

    pub fn list(&self) -> Option<&OpenList> {
        match self {
            Self::List(list) | Self::Teams(Some(list)) => Some(list),
            _ => None,
        }
    }

    pub fn has_one_round(&self) -> bool {
        matches!(self, Self::Daily(_) | Self::Challenge(_))
    }

    /// Whether its rounds are the same whoever the current player is.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::TwoPlayer | Self::Teams(_))
    }
}

/// A list as a screen has loaded it, and as it should be.
#[derive(Clone)]
pub struct OpenList {
    pub loaded: WordList,
    pub list: List,
    pub is_from_link: bool,
}

impl OpenList {
    pub fn id(&self) -> &str {
        &self.loaded.id
    }
}
