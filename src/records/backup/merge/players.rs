//! Who a backup's players are on this device.
//!
//! An id is not enough, since two devices that shared a guest can give it two names, and neither is
//! a name. A profile is known here only if it has the same id, name and time of naming, or has come
//! before. Any other player is kept apart, and asked about if they share an id, a name or a round.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use crate::records::players::roster::Roster;
use crate::records::players::{Profile, name_of, names};
use crate::records::storage::{Storage, ids};

/// Two players, by id, who may be one person.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PossibleMatch {
    pub arrived: String,
    pub here: String,
    /// Whether the one who arrived has the name that both would take.
    pub has_newer_name: bool,
}

impl PossibleMatch {
    /// The name that joining them would do away with, and the one that it would keep.
    pub fn names(&self, storage: &dyn Storage) -> (String, String) {
        let [arrived, here] = [&self.arrived, &self.here].map(|id| name_of(storage, id));
        if self.has_newer_name { (here, arrived) } else { (arrived, here) }
    }
}

/// For each of the backup's player ids, the ids here that have any of the same rounds.
pub(super) type Sharers = HashMap<String, BTreeSet<String>>;

#[derive(Default)]
pub(super) struct Placement {
    pub new_profiles: Vec<Profile>,
    pub possible_matches: Vec<PossibleMatch>,
    /// Their ids that stand for someone else here, each with the id to use instead.
    moved: HashMap<String, String>,
}

/// `has_news` says whether an id has rounds that are not here yet.
pub(super) fn place(
    ours: &Roster,
    theirs: &Roster,
    sharers: &Sharers,
    has_news: impl Fn(&str) -> bool,
) -> Placement {
    let mut host = Host::new(ours, theirs);
    let mut players = BTreeMap::<_, Vec<_>>::new();
    for profile in theirs.profiles() {
        match profile.name.is_empty() {
            true => host.receive_guest(profile, has_news(&profile.id)),
            false => players.entry(names::key(&profile.name)).or_default().push(profile),
        }
    }
    players.values().for_each(|profiles| host.receive_player(profiles, sharers));
    host.placement
}

impl Placement {
    pub fn id_here<'a>(&'a self, their_id: &'a str) -> &'a str {
        self.moved.get(their_id).map_or(their_id, String::as_str)
    }
}

/// The id that a profile takes where it cannot keep its own. Any device can work it out, and so
/// knows the profile when it comes again, or comes back.
fn stand_in_id(profile: &Profile) -> String {
    let naming = [&profile.id, &names::key(&profile.name), &profile.named_at.to_string()];
    ids::of_text(&naming.map(String::as_str).join("\n"))
}

struct Host<'a> {
    ours: &'a Roster,
    by_name: HashMap<String, &'a Profile>,
    by_stand_in_id: HashMap<String, &'a Profile>,
    taken_names: HashSet<String>,
    placement: Placement,
}

impl<'a> Host<'a> {
    fn new(ours: &'a Roster, theirs: &Roster) -> Self {
        let mut host = Self {
            ours,
            by_name: ours.profiles().map(|it| (names::key(&it.name), it)).collect(),
            by_stand_in_id: ours.profiles().map(|it| (stand_in_id(it), it)).collect(),
            taken_names: HashSet::new(),
            placement: Placement::default(),
        };
        let arriving = theirs.profiles().filter(|it| host.recognise(it).is_none());
        host.taken_names = ours.profiles().chain(arriving).map(|it| names::key(&it.name)).collect();
        host
    }

    /// Guests are nobody in particular, so theirs joins ours, but never a player with a name.
    fn receive_guest(&mut self, theirs: &Profile, has_news: bool) {
        let (mut guest, mut named) = (theirs.clone(), None);
        while let Some(owner) = self.ours.profile(&guest.id).filter(|it| !it.name.is_empty()) {
            (guest.id, named) = (stand_in_id(&guest), Some(owner));
        }
        if named.is_some() && !has_news {
            return;
        }
        if self.ours.profile(&guest.id).is_none() {
            self.ask(&guest, Vec::from_iter(named), false);
        }
        self.admit(theirs, guest);
    }

    /// `profiles` are all one player there. That they were joined there joins nobody here.
    fn receive_player(&mut self, profiles: &[&Profile], sharers: &Sharers) {
        let (mut candidates, mut strangers) = (Vec::new(), Vec::new());
        for &theirs in profiles {
            match self.recognise(theirs) {
                Some(known) => {
                    self.admit(theirs, known.clone());
                    candidates.push(known);
                }
                None => strangers.push(theirs),
            }
        }
        let Some(own_name) = strangers.first().map(|it| &it.name) else { return };
        let namesake = self.by_name.get(&names::key(own_name)).copied();
        let name = if namesake.is_some() { self.unused_name(own_name) } else { own_name.clone() };
        let mut arrived = None;
        for theirs in strangers {
            let owner = self.ours.profile(&theirs.id);
            let can_keep_id = owner.is_none() && namesake.is_none();
            let id = if can_keep_id { theirs.id.clone() } else { self.free_stand_in_id(theirs) };
            let placed = Profile { id, name: name.clone(), named_at: theirs.named_at };
            arrived.get_or_insert_with(|| placed.clone());
            self.admit(theirs, placed);
            let sharers = sharers.get(&theirs.id).into_iter().flatten();
            candidates
                .extend(owner.into_iter().chain(sharers.filter_map(|id| self.ours.profile(id))));
        }
        candidates.extend(namesake);
        arrived.inspect(|arrived| self.ask(arrived, candidates, namesake.is_none()));
    }

    fn recognise(&self, theirs: &Profile) -> Option<&'a Profile> {
        let same =
            self.ours.profile(&theirs.id).filter(|it| stand_in_id(it) == stand_in_id(theirs));
        let come_again = self.ours.profile(&stand_in_id(theirs));
        let come_back = self.by_stand_in_id.get(&theirs.id).copied();
        [same, come_again, come_back].into_iter().flatten().find(|it| !it.name.is_empty())
    }

    fn free_stand_in_id(&self, theirs: &Profile) -> String {
        let mut id = stand_in_id(theirs);
        while self.ours.profile(&id).is_some() {
            id = ids::of_text(&id);
        }
        id
    }

    fn admit(&mut self, theirs: &Profile, placed: Profile) {
        if placed.id != theirs.id {
            self.placement.moved.insert(theirs.id.clone(), placed.id.clone());
        }
        if self.ours.profile(&placed.id).is_none() {
            self.placement.new_profiles.push(placed);
        }
    }

    fn ask(&mut self, arrived: &Profile, candidates: Vec<&Profile>, has_own_name: bool) {
        let mut asked = HashSet::new();
        for here in candidates.into_iter().filter(|it| asked.insert(names::key(&it.name))) {
            self.placement.possible_matches.push(PossibleMatch {
                arrived: arrived.id.clone(),
                here: here.id.clone(),
                has_newer_name: here.name.is_empty()
                    || (has_own_name && arrived.named_at > here.named_at),
            });
        }
    }

    /// "Ann (2)".
    fn unused_name(&mut self, name: &str) -> String {
        names::numbered(name)
            .skip(1)
            .find(|it| self.taken_names.insert(names::key(it)))
            .unwrap_or_default()
    }
}
