//! One word as a link.

use crate::game::spelling::tidy_up_to;
use crate::game::{Language, Round, Rules, Secret};
use crate::records::players::names;
use crate::records::record::moves;
use crate::records::storage::{dates, fields};
use crate::scene::Scene;
use crate::words::daily::{DailyWord, Edition};
use crate::words::entry::{Entry, MAX_CLUE_CHARACTERS};

use super::envelope::{LinkError, seal, unseal};

/// Version 2 adds `name=value` fields to the six of version 1, and is used only when it has any.
const NEWEST_VERSION: u32 = 2;
const SCENE: &str = "scene=";
const FROM: &str = "from=";
const MOVES: &str = "moves=";
const PACK: &str = "pack=";
const DAILY: &str = "daily=";
const CLUE_SHOWN: &str = "clue=shown";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub entry: Entry,
    pub rules: Rules,
    /// Empty if the sender kept it back.
    pub sender: String,
    pub score_to_beat: Option<i32>,
    /// `None` leaves it to the receiver.
    pub scene: Option<Scene>,
    /// The sender's player id. Links of the first two releases have none.
    pub from: Option<String>,
    /// Whether the sender had the clue from the start, at no cost.
    pub shows_clue: bool,
    /// The sender's own finished round, unless they kept it back.
    pub played: Option<Round>,
    /// The id of the pack whose title the sender had to go by.
    pub pack: Option<String>,
    /// If it is one, playing it is playing that.
    pub daily: Option<DailyWord>,
}

impl Challenge {
    /// The word alone, from nobody.
    pub fn new(entry: Entry, rules: Rules) -> Self {
        let (sender, score_to_beat, scene, from, shows_clue) = Default::default();
        let (played, pack, daily) = Default::default();
        Self { entry, rules, sender, score_to_beat, scene, from, shows_clue, played, pack, daily }
    }

    pub fn encode(&self) -> String {
        let score = self.score_to_beat.map(|score| score.to_string()).unwrap_or_default();
        let named = [
            self.scene.map(|scene| [SCENE, scene.id()].concat()),
            self.from.as_ref().map(|id| [FROM, id].concat()),
            self.shows_clue.then(|| CLUE_SHOWN.to_owned()),
            self.played.as_ref().map(|round| [MOVES, &moves::encode(round)].concat()),
            self.pack.as_ref().map(|id| [PACK, id].concat()),
            self.daily.map(|it| format!("{DAILY}{}/{}", it.edition.id(), it.date)),
        ];
        let version = if named.iter().any(Option::is_some) { NEWEST_VERSION } else { 1 };
        let secret = &self.entry.secret;
        let mut fields = vec![
            self.rules.id(),
            secret.language().code(),
            secret.text(),
            &self.entry.clue,
            &self.sender,
            &score,
        ];
        fields.extend(named.iter().flatten().map(String::as_str));
        seal(version, fields::join(&fields).as_bytes())
    }

    pub fn decode(payload: &str) -> Result<Self, LinkError> {
        let (version, bytes) = unseal(payload, NEWEST_VERSION)?;
        let fields = fields::split_all(str::from_utf8(&bytes).map_err(|_| LinkError::Damaged)?);
        let ([rules, language, secret, clue, sender, score], named) =
            fields.split_first_chunk().ok_or(LinkError::Damaged)?;
        if named.is_empty() != (version == 1) {
            return Err(LinkError::Damaged);
        }
        let language = Language::from_code(language).ok_or(LinkError::Newer)?;
        let value = |name| named.iter().find_map(|field| field.strip_prefix(name));
        let secret = Secret::new(secret, language).map_err(|_| LinkError::Damaged)?;
        let rules = Rules::from_id(rules).ok_or(LinkError::Newer)?;
        let daily = |(edition, date)| {
            Some(DailyWord { edition: Edition::from_id(edition)?, date: dates::parse(date)? })
        };
        Ok(Self {
            played: value(MOVES)
                .and_then(|text| moves::finished_round(secret.clone(), rules, text)),
            pack: value(PACK).map(str::to_owned),
            daily: value(DAILY).and_then(|it| it.split_once('/')).and_then(daily),
            entry: Entry { secret, clue: tidy_up_to(MAX_CLUE_CHARACTERS, clue) },
            rules,
            sender: tidy_up_to(names::MAX_CHARACTERS, sender),
            score_to_beat: score.parse().ok(),
            scene: value(SCENE).map(|id| Scene::from_id(id).ok_or(LinkError::Newer)).transpose()?,
            from: value(FROM).map(str::to_owned),
            shows_clue: named.iter().any(|field| field == CLUE_SHOWN),
        })
    }
}
