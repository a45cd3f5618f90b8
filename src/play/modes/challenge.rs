//! A word that a friend sent as a link. It counts once for each player, and not for its sender.

use time::Date;

use crate::game::Round;
use crate::links::challenge::Challenge;
use crate::links::route::Route;
use crate::play::device::Device;
use crate::play::mode::{Dealt, GameMode, NoRound};
use crate::play::secret_form::{FormError, SecretForm};
use crate::play::{players, tab};
use crate::records::preferences::Preferences;
use crate::records::record::Record;
use crate::records::record::details::{CLUE_SHOWN, Detail};
use crate::records::record::mode::Mode;
use crate::records::storage::{Prefix, ids};
use crate::records::{players as profiles, rounds};
use crate::scene::Scene;
use crate::text::labels;
use crate::words::entry::Entry;

pub struct ReceivedChallenge {
    challenge: Challenge,
    /// The current player's round on this word, if they have one: received, or shared by them.
    known: Option<Record>,
    origin: Origin,
}

/// Where a challenge comes from, as the current player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Own,
    Friend,
    /// From a friend, about a word that this player set.
    ReplyToOwnWord,
}

fn id_of(challenge: &Challenge) -> String {
    let Entry { secret, clue } = &challenge.entry;
    ids::of_challenge(&Round::new(secret.clone(), challenge.rules), clue)
}

pub fn round_id(player: &str, record: &Record) -> String {
    format!("{player}-c{}", ids::of_challenge(&record.round, &record.clue))
}

/// It is nobody's yet.
pub fn round_of(challenge: &Challenge, now: u64, today: Date) -> Record {
    let record = Record::new(Mode::Challenge, &challenge.entry, challenge.rules, now, today);
    let record = Record { source: challenge.sender.clone(), ..record };
    if challenge.shows_clue { record.with(Detail::Clue, CLUE_SHOWN) } else { record }
}

pub fn caption(challenge: &Challenge) -> String {
    match (challenge.sender.as_str(), challenge.score_to_beat) {
        ("", None) => t!("challenge.from-friend"),
        ("", Some(score)) => t!("challenge.beat-friend", score = score),
        (sender, None) => t!("challenge.from", sender = sender),
        (sender, Some(score)) => t!("challenge.beat", score = score, sender = sender),
    }
}

fn sent_key(player: &str, challenge_id: &str) -> String {
    Prefix::SentChallenge.key(&format!("{player}.{challenge_id}"))
}

/// The scene that a link takes along. The gallows are never forced on someone who chose another.
pub fn scene_to_send(device: &dyn Device) -> Option<Scene> {
    Some(Preferences::load(device.storage()).scene).filter(|&scene| scene != Scene::Gallows)
}

/// A finished round as a challenge, with its player's name and score if it `is_signed`.
pub fn from_round(device: &dyn Device, record: &Record, is_signed: bool) -> Challenge {
    let sender = is_signed.then(|| profiles::name_of(device.storage(), &record.player));
    Challenge {
        entry: Entry { secret: record.round.secret().clone(), clue: record.clue.clone() },
        rules: record.round.rules(),
        sender: sender.unwrap_or_default(),
        score_to_beat: is_signed.then(|| record.round.score()),
        scene: scene_to_send(device),
        from: Some(record.player.clone()),
        shows_clue: record.details.get(Detail::Clue).is_some(),
    }
}

/// A word that the current player has typed, as a challenge from them.
pub fn from_form(
    device: &dyn Device,
    form: &SecretForm,
    guest: &str,
    is_signed: bool,
) -> Result<Challenge, FormError> {
    let challenge = form.challenge(guest, is_signed, scene_to_send(device))?;
    Ok(Challenge { from: Some(device.player()), ..challenge })
}

/// Remembers that a round was shared, so that its player is not challenged by it.
pub fn note_shared(device: &dyn Device, record: &Record) {
    let key = sent_key(&record.player, &ids::of_challenge(&record.round, &record.clue));
    device.storage().set(&key, &record.id);
}

/// Remembers that the current player set a challenge's word.
pub fn note_set(device: &dyn Device, challenge: &Challenge) {
    device.storage().set(&sent_key(&device.player(), &id_of(challenge)), "");
}

impl ReceivedChallenge {
    pub fn new(device: &dyn Device, challenge: Challenge) -> Self {
        let (storage, id) = (device.storage(), id_of(&challenge));
        let (own_ids, received) = (players::current_ids(device), received_round(device, &id));
        let sent = own_ids.iter().find_map(|player| storage.get(&sent_key(player, &id)));
        let shared = sent.as_ref().and_then(|round_id| rounds::find(storage, round_id));
        let is_from_here =
            challenge.from.as_ref().map_or(received.is_none(), |it| own_ids.contains(it));
        let known = received.or(shared);
        let own_score = known.as_ref().map(|it| it.round.score());
        let is_own = is_from_here && challenge.score_to_beat.is_none_or(|it| Some(it) == own_score);
        let origin = match sent {
            Some(_) if is_own => Origin::Own,
            Some(_) if known.is_none() => Origin::ReplyToOwnWord,
            _ => Origin::Friend,
        };
        Self { challenge, known, origin }
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }
}

/// Found by content, since a round's id may have come from another form of the link.
fn received_round(device: &dyn Device, challenge_id: &str) -> Option<Record> {
    let is_this = |it: &Record| {
        it.mode == Mode::Challenge && ids::of_challenge(&it.round, &it.clue) == challenge_id
    };
    let mut begun = players::unfinished_in(device, Mode::Challenge);
    begun.retain(is_this);
    let starts: Vec<_> = players::current_ids(device).iter().map(|id| format!("{id}-c")).collect();
    let played = rounds::starting_with(device.storage(), &starts).into_iter().filter(is_this);
    rounds::first_to_end(played).or_else(|| tab::resume(device, begun))
}

impl GameMode for ReceivedChallenge {
    fn heading(&self) -> Option<String> {
        Some(labels::mode(Mode::Challenge))
    }

    fn scene(&self) -> Option<Scene> {
        self.challenge.scene
    }

    fn caption(&self, _: &dyn Device, _: Option<&Record>) -> String {
        match self.origin {
            Origin::Friend => caption(&self.challenge),
            Origin::Own => t!("challenge.own"),
            Origin::ReplyToOwnWord => t!("board.not-counted"),
        }
    }

    fn arrive<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        Box::pin(async move {
            if let Some(record) = &self.known {
                return Ok(record.clone());
            }
            let record = round_of(&self.challenge, device.now(), device.today());
            let player = device.player();
            Ok(Record { id: round_id(&player, &record), player, ..record })
        })
    }

    fn next<'a>(&'a self, _: &'a dyn Device) -> Dealt<'a> {
        Box::pin(async { Err(NoRound::Elsewhere(Route::Play)) })
    }

    fn has_one_round(&self) -> bool {
        true
    }

    /// Whoever set the word may try their link out, but knows the answer.
    fn counts(&self) -> bool {
        self.origin == Origin::Friend || self.known.is_some()
    }
}
