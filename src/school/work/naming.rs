//! What a name does to the players: it becomes one's own, or their work goes to a new one.

use crate::play::device::Device;
use crate::records::history::History;
use crate::records::players::names::{self, NameError};
use crate::records::players::roster::Roster;
use crate::records::players::{self, name_of};
use crate::records::record::Record;
use crate::records::record::details::Detail;
use crate::records::storage::Storage;
use crate::records::support::Support;
use crate::records::work::Work;

use super::guessed;
use super::lookalikes::{self, Lookalike};
use super::portfolio::Portfolio;
use super::turns::is_unnamed;

/// Tricky words that are practised within this of a list's last word followed that list.
const FOLLOW_UP_MILLISECONDS: u64 = 15 * 60 * 1000;

/// For the current pupil, who has no name yet and is at `list`. Gives any players who may be them.
pub fn name_pupil(
    device: &dyn Device,
    list: &str,
    typed: &str,
    guest: &str,
) -> Result<Vec<Lookalike>, NameError> {
    let (storage, name, player) =
        (device.storage(), names::checked(typed, guest)?, device.player());
    Ok(give(device, (&player, list), &mut Portfolio::on_list(storage, list).0, &name, true))
}

/// Makes a player's `pieces` on a list those of a pupil called `name`. If the player has nothing
/// else and `may_rename`, that is all that they need.
pub(super) fn give(
    device: &dyn Device,
    (player, list): (&str, &str),
    pieces: &mut [Work],
    name: &str,
    may_rename: bool,
) -> Vec<Lookalike> {
    let storage = device.storage();
    let (roster, former) = (Roster::load(storage), name_of(storage, player));
    let is_elsewhere = |it: &Record| {
        roster.belongs_to(&it.player, &former) && it.details.get(Detail::List) != Some(list)
    };
    let has_more = Portfolio::of(storage, player, Work::all(storage)).0.len() > pieces.len()
        || roster.card_of(player).is_some()
        || History::load(storage).counted(&roster).rounds.iter().any(is_elsewhere);

    let own_name = free_name(&roster, name);
    if may_rename && !has_more && roster.profile(player).is_some() {
        roster.rename(storage, &former, &own_name, device.now());
        return lookalikes::namesakes(storage, name, player);
    }

    let owner = players::create(storage, &own_name, &mut device.random());
    Support::of(storage, player).filter(|_| may_rename).inspect(|it| it.save(storage, &owner));
    if names::is_same(&players::current_name(storage), &former) {
        players::switch_to(storage, &owner);
    }
    for piece in pieces {
        guessed::give_rounds(storage, piece, &owner);
        piece.owner.clone_from(&owner);
        piece.save(storage);
        if !is_unnamed(&former) {
            take_back_follow_up(storage, player, piece);
        }
    }
    let unnamed = is_unnamed(&former).then(|| Lookalike::called(storage, &former, &owner));
    lookalikes::namesakes(storage, name, &owner).into_iter().chain(unnamed).collect()
}

/// `name`, with a number if a player has it.
pub(super) fn free_name(roster: &Roster, name: &str) -> String {
    names::numbered(name).find(|it| roster.ids_of(it).is_empty()).unwrap_or_default()
}

/// Whoever did `piece` was given `player`'s tricky words after it, which are still `player`'s to learn.
fn take_back_follow_up(storage: &dyn Storage, player: &str, piece: &Work) {
    let ended = piece.steps.last().map_or(0, |step| step.time);
    for mut work in Portfolio::of(storage, player, Work::all(storage)).0 {
        let before = work.revision.len();
        work.revision.retain(|step| !(ended..ended + FOLLOW_UP_MILLISECONDS).contains(&step.time));
        if work.revision.len() < before {
            work.save(storage);
        }
    }
}
