//! One JSON file with everything worth keeping. Importing only ever adds, so it is safe to repeat.

use serde::{Deserialize, Serialize};

use crate::calendar::Day;
use crate::game::spelling::{tidy, tidy_up_to};
use crate::game::{Language, Round, Rules, Secret};
use crate::words::decode::{DecodeError, decode_up_to};

use super::history::History;
use super::ids;
use super::lists::SavedList;
use super::players::{self, Profile, Roster};
use super::record::{Mode, Record, decode_moves, encode_moves};
use super::storage::{NoRoom, Shelf, Storage, is_ours};

/// More than a full store can export.
pub const MAX_BYTES: usize = 20 * 1024 * 1024;
const FORMAT: &str = "hangman-backup";
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    Truncated,
    Foreign,
    Newer,
    Damaged { line: usize },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u32,
    current_player: Option<String>,
    players: Vec<Profile>,
    rounds: Vec<RoundEntry>,
    lists: Vec<ListEntry>,
    /// Keys and values that the exporting version could not read.
    unreadable: Vec<(String, String)>,
}

/// Read first and alone, since a newer backup may differ in everything else.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Debug, Serialize, Deserialize)]
struct RoundEntry {
    id: String,
    player: String,
    time: u64,
    date: String,
    mode: String,
    source: String,
    rules: String,
    language: String,
    secret: String,
    clue: String,
    moves: String,
}

#[derive(Debug, Serialize, Deserialize)]
struct ListEntry {
    id: String,
    name: String,
    language: String,
    text: String,
}

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub rounds_in_file: usize,
    pub rounds_added: usize,
    pub lists_added: usize,
    /// Entries that make no sense, and were left out.
    pub damaged: usize,
    pub ran_out_of_room: bool,
}

impl Backup {
    pub fn of(storage: &dyn Storage) -> Self {
        let history = History::load(storage);
        let with_value = |key: String| storage.get(&key).map(|value| (key, value));
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            current_player: players::current_id(storage),
            players: Roster::load(storage).0,
            rounds: history.rounds.into_iter().map(RoundEntry::from).collect(),
            lists: SavedList::all(storage).into_iter().map(ListEntry::from).collect(),
            unreadable: history.unreadable.into_iter().filter_map(with_value).collect(),
        }
    }

    /// One entry a line, so that the line of any damage says where to look.
    pub fn to_json(&self) -> String {
        let json =
            serde_json::to_string(self).expect("a backup holds only strings, numbers and lists");
        // A quote inside a string is escaped, so this matches only the start of an entry.
        json.replace("{\"id\":", "\n{\"id\":") + "\n"
    }

    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        let json = decode_up_to(bytes, MAX_BYTES).map_err(|error| match error {
            DecodeError::TooLarge => BackupError::TooLarge,
            DecodeError::NotText if ends_within_a_character(bytes) => BackupError::Truncated,
            DecodeError::NotText => BackupError::Foreign,
        })?;
        let fault = |error: serde_json::Error| match error.is_eof() {
            true => BackupError::Truncated,
            false if json.contains(FORMAT) => BackupError::Damaged { line: error.line() },
            false => BackupError::Foreign,
        };
        let header: Header = serde_json::from_str(&json).map_err(fault)?;
        if header.format != FORMAT {
            return Err(BackupError::Foreign);
        }
        if header.version > VERSION {
            return Err(BackupError::Newer);
        }
        serde_json::from_str(&json).map_err(fault)
    }

    pub fn merge_into(self, storage: &dyn Storage) -> Merged {
        let mut merged = Merged { rounds_in_file: self.rounds.len(), ..Merged::default() };
        merged.ran_out_of_room = self.add_missing(storage, &mut merged).is_err();
        merged
    }

    /// Players go first, so that however far it gets no round is left without its player.
    fn add_missing(self, storage: &dyn Storage, merged: &mut Merged) -> Result<(), NoRoom> {
        let add = |key: &str, value: &str| match storage.get(key) {
            Some(_) => Ok(false),
            None => storage.try_set(key, value).map(|()| true),
        };
        let has_nobody = has_nobody(storage);
        for mut profile in self.players {
            profile.name = tidy_up_to(players::MAX_NAME_CHARACTERS, &profile.name);
            let key = Shelf::Player.key(&profile.id);
            match Profile::load(storage, &profile.id) {
                _ if !ids::is_valid_player(&profile.id) => merged.damaged += 1,
                Some(ours) if ours.named_at < profile.named_at => {
                    storage.try_set(&key, &profile.encode())?
                }
                _ => drop(add(&key, &profile.encode())?),
            }
        }
        if let Some(id) = self.current_player.filter(|id| has_nobody && ids::is_valid_player(id)) {
            players::switch_to(storage, &id);
        }
        for entry in self.rounds {
            match entry.into_record() {
                Some(it) => {
                    merged.rounds_added +=
                        usize::from(add(&Shelf::Round.key(&it.id), &it.encode())?)
                }
                None => merged.damaged += 1,
            }
        }
        for entry in self.lists {
            match entry.into_list() {
                Some(list) => merged.lists_added += usize::from(list.adopt(storage)?),
                None => merged.damaged += 1,
            }
        }
        for (key, value) in self.unreadable.iter().filter(|(key, _)| is_ours(key)) {
            add(key, value)?;
        }
        Ok(())
    }
}

/// Such a file is not UTF-8, and in any other encoding it may not even look like text.
fn ends_within_a_character(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none())
}

/// On a device that nobody has played on, the backup's player should be the one on show.
fn has_nobody(storage: &dyn Storage) -> bool {
    players::current_name(storage).is_empty()
        && !storage.keys().iter().any(|key| Shelf::Round.name(key).is_some())
}

impl From<Record> for RoundEntry {
    fn from(record: Record) -> Self {
        let secret = record.round.secret();
        Self {
            id: record.id,
            player: record.player,
            time: record.time,
            date: record.day.to_string(),
            mode: record.mode.id().to_owned(),
            source: record.source,
            rules: record.round.rules().id().to_owned(),
            language: secret.language().code().to_owned(),
            secret: secret.text().to_owned(),
            clue: record.clue,
            moves: encode_moves(&record.round),
        }
    }
}

impl RoundEntry {
    fn into_record(self) -> Option<Record> {
        let secret = Secret::new(&self.secret, Language::from_code(&self.language)?).ok()?;
        // An editor may have parted a letter from its accent.
        let moves = decode_moves(&tidy(&self.moves))?;
        let record = Record {
            id: self.id,
            player: self.player,
            time: self.time,
            day: Day::parse(&self.date)?,
            mode: Mode::from_id(&self.mode)?,
            source: self.source,
            clue: self.clue,
            round: Round::replay(secret, Rules::from_id(&self.rules)?, moves)?,
        };
        record.validated().filter(Record::is_finished)
    }
}

impl From<SavedList> for ListEntry {
    fn from(SavedList { id, name, language, text }: SavedList) -> Self {
        Self { id, name, language: language.code().to_owned(), text }
    }
}

impl ListEntry {
    fn into_list(self) -> Option<SavedList> {
        let Self { id, name, language, text } = self;
        let language = Language::from_code(&language)?;
        ids::is_valid(&id).then_some(SavedList { id, name, language, text })
    }
}
