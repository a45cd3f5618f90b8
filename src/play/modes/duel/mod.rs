//! A duel by link: beginning one, playing a turn, and the link that passes it on.

pub mod delivery;

use crate::links::duel::DuelLink;
use crate::links::route::Route;
use crate::play::device::Device;
use crate::play::mode::{Dealt, Failure, Forfeit, GameMode, NoRound, usual_greeting};
use crate::play::pack_words::{self, Pool};
use crate::records::duels::rivals::Bout;
use crate::records::duels::word::RULES;
use crate::records::duels::{Duel, Seat};
use crate::records::preferences::Preferences;
use crate::records::record::Record;
use crate::records::record::details::Detail;
use crate::records::record::mode::Mode;
use crate::records::storage::ids;
use crate::records::{players, unfinished};
use crate::text::labels;
use crate::words::entry::Entry;
use crate::words::packs::Pack;

/// The current player's turns in the duel with this id. Its words are used up when a link is due.
pub struct DuelTurn(pub String);

/// The current player's, under the id that their rivals already know them by.
fn new_seat(device: &dyn Device) -> Seat {
    let here = Some(device.player());
    let known = Bout::listed(device.storage()).pop().map(|it| it.own_seat().id.clone());
    let id = known.unwrap_or_else(|| ids::random(ids::PLAYER_LENGTH, &mut device.random()));
    Seat { id, name: players::current_name(device.storage()), here, is_removed: false }
}

/// Gives the id of an invitation whose first word is still to play.
pub fn start(device: &dyn Device) -> String {
    let (storage, Preferences { language, pack, .. }) =
        (device.storage(), Preferences::load(device.storage()));
    let is_unplayed =
        |it: &Bout| it.duel.is_invitation() && it.is_own_turn() && it.duel.language() == language;
    if let Some(bout) = Bout::listed(storage).into_iter().find(is_unplayed) {
        return bout.duel.id;
    }
    let duel = Duel {
        id: device.new_match_id(),
        language: language.code().to_owned(),
        pack,
        seats: [new_seat(device), Seat::default()],
        time: device.now(),
        ..Duel::default()
    };
    duel.save(storage);
    duel.id
}

/// Gives the id of the duel that follows `ended`, beginning it unless either side has.
pub fn rematch(device: &dyn Device, ended: &Bout) -> String {
    let (storage, follows) = (device.storage(), Some(ended.duel.id.clone()));
    if let Some(bout) = Bout::listed(storage).into_iter().rfind(|it| it.duel.follows == follows) {
        return bout.duel.id;
    }
    let duel = Duel {
        id: device.new_match_id(),
        language: ended.duel.language.clone(),
        pack: ended.duel.pack.clone(),
        seats: [ended.own_seat().clone(), ended.rival().clone()],
        follows,
        time: device.now(),
        ..Duel::default()
    };
    duel.save(storage);
    duel.id
}

/// The duel before a rematch, until the rematch has a result of its own.
pub fn just_ended(device: &dyn Device, duel: &Duel) -> Option<Bout> {
    Bout::load(device.storage(), duel.follows.as_ref().filter(|_| duel.taken.is_empty())?)
}

/// The link that the rival needs, once its sender has a name to put in it.
pub fn link(device: &dyn Device, bout: &Bout) -> Option<Route> {
    let link = DuelLink {
        duel: bout.duel.clone(),
        before: just_ended(device, &bout.duel).map(|it| it.duel),
    };
    (bout.has_link_to_send() && !bout.own_seat().name.is_empty())
        .then(|| link.encode())?
        .map(Route::DuelLink)
}

/// Whether the next round has been on the board here, so that there is no news to show before it.
pub fn is_turn_begun(device: &dyn Device, bout: &Bout) -> bool {
    bout.is_own_turn() && unfinished::find(device.storage(), &bout.duel.next_round_id()).is_some()
}

/// The rival's word if there is one, or else a new one.
async fn word_for(device: &dyn Device, duel: &Duel) -> Option<(Option<&'static Pack>, Entry)> {
    let Some(word) = &duel.open else {
        let pool = Pool::new(device, Pack::on_shelf_of(duel.language(), &duel.pack));
        return pool.draw(&pack_words::every_entry).await.map(|(pack, entry)| (Some(pack), entry));
    };
    let secret = word.round(duel.sender(), duel.language())?.secret().clone();
    let pack = Pack::all(duel.language()).find(|it| it.id == word.pack);
    pack.inspect(|pack| pack_words::note_dealt(device, pack, secret.text()));
    Some((pack, Entry { secret, clue: word.clue.clone() }))
}

impl GameMode for DuelTurn {
    fn heading(&self) -> Option<String> {
        Some(labels::mode(Mode::Duel))
    }

    fn caption(&self, _: &dyn Device, record: Option<&Record>) -> String {
        record.and_then(Record::pack).map(labels::pack).unwrap_or_default()
    }

    /// Whoever was sent the first link may never have heard of the count.
    fn greeting(&self, record: &Record) -> String {
        match record.id.starts_with(&format!("{}-0-", self.0)) {
            true => t!("duel.greeting"),
            false => usual_greeting(record),
        }
    }

    fn arrive<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        Box::pin(async move {
            let bout = Bout::load(device.storage(), &self.0).filter(Bout::is_own_turn);
            let bout = bout.ok_or(NoRound::UsedUp)?;
            let id = bout.duel.next_round_id();
            let resumed = || unfinished::find(device.storage(), &id);
            if let Some(record) = resumed() {
                return Ok(record);
            }
            let (pack, entry) = word_for(device, &bout.duel).await.ok_or(Failure::Words)?;
            let mut record = device.new_round(Mode::Duel, &device.player(), &entry, RULES);
            (record.id, record.source) = (id.clone(), bout.rival().name.clone());
            pack.inspect(|pack| record.details.set(Detail::Pack, pack.id));
            // Another tab may have dealt while the pack was on its way.
            Ok(resumed().unwrap_or(record.with(Detail::Match, &self.0)))
        })
    }

    /// Both must play the same words, so none can be passed over.
    fn is_at_stake(&self, _: &Record) -> bool {
        true
    }

    fn forfeit(&self, _: &Record) -> Forfeit {
        Forfeit { warning: t!("duel.forfeit-warning"), ..Forfeit::default() }
    }
}
