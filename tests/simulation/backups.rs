//! Carrying records between two devices that go on playing and renaming.

use hangman::play::players;
use hangman::records::backup::Backup;
use hangman::records::backup::merge::{PossibleMatch, merge};
use hangman::records::history::History;
use hangman::records::matches::{self, Setup};
use hangman::records::players::current_id;
use hangman::records::players::roster::Roster;
use hangman::records::record::Record;
use hangman::records::record::details::Detail;
use hangman::records::record::mode::Mode;
use rand::RngExt;

use crate::model::{Model, Played, Sides};
use crate::user::User;

/// The world's clock stands at noon, and a second later for each step.
fn step_of(record: &Record) -> usize {
    (record.time / 1000 % 43_200) as usize
}

impl User<'_, '_> {
    pub fn export(&mut self) -> Option<()> {
        self.diary.note("export", format!("backup {}", self.mail.backups.len()));
        let json = Backup::of(self.device().storage()).to_json();
        self.mail.backups.push((json, self.model.clone()));
        Some(())
    }

    /// One of the latest, from either device. The audit checks that it changes nothing that was here.
    pub fn import(&mut self) -> Option<()> {
        let number = self.pick((0..self.mail.backups.len()).rev().take(3))?;
        let (json, theirs) = self.mail.backups[number].clone();
        self.diary.note("import", format!("backup {number}"));
        let merged = merge(Backup::read(&json).unwrap(), self.device().storage());
        self.receive_players(&theirs);
        let rounds = self.receive_rounds(&theirs);
        self.receive_matches(&theirs);
        let lists = theirs.lists.iter().filter(|(id, list)| self.adopt(id, list)).count();
        assert_eq!((merged.rounds_added, merged.lists_added, merged.damaged), (rounds, lists, 0));
        if rounds > 0 {
            self.diary.note("imported new rounds", rounds);
        }
        merged.possible_matches.iter().for_each(|pair| self.answer_about(pair));
        Some(())
    }

    fn receive_players(&mut self, theirs: &Model) {
        let is_unused =
            self.model.people.current_name().is_empty() && self.model.finished().is_empty();
        let (storage, people) = (&self.tab.device.browser.storage, &mut self.model.people);
        for profile in Roster::load(storage).profiles() {
            if people.name_of(&profile.id).is_none() {
                people.admit(&profile.id, &profile.name.to_lowercase(), &theirs.people);
            }
        }
        if let Some(their_id) = theirs.people.current.as_ref().filter(|_| is_unused) {
            people.current = current_id(storage);
            assert!(people.is_same_person(
                people.current.as_ref().unwrap(),
                &theirs.people,
                their_id
            ));
        }
    }

    /// Gives how many were new.
    fn receive_rounds(&mut self, theirs: &Model) -> usize {
        let (stored, before) =
            (History::load(self.device().storage()), self.model.finished().len());
        for played in theirs.finished() {
            // Teams may since have taken its last guess back.
            let is_here = |it: &Played| {
                it.first_id == played.first_id
                    && (it.ended == played.ended || it.mode == Mode::Teams)
            };
            if self.model.rounds.values().any(is_here) {
                continue;
            }
            let is_it = |it: &&Record| {
                it.details.get(Detail::FirstId).unwrap_or(&it.id) == played.first_id
                    && Some(step_of(it)) == played.ended.map(|at| at.step)
            };
            let record =
                stored.rounds.iter().find(is_it).unwrap_or_else(|| panic!("{played:?} is dropped"));
            let is_theirs =
                self.model.people.is_same_person(&record.player, &theirs.people, &played.player);
            assert!(is_theirs, "{played:?} has gone to someone else: {record:?}");
            if record.id != played.id {
                self.diary.note("imported a round under another id", &record.id);
            }
            let (id, player) = (record.id.clone(), record.player.clone());
            let match_id = record.details.get(Detail::Match).map(str::to_owned);
            self.model.rounds.insert(id.clone(), Played { id, player, match_id, ..played.clone() });
        }
        self.model.finished().len() - before
    }

    fn receive_matches(&mut self, theirs: &Model) {
        for mut played in theirs.matches.iter().cloned() {
            if self.model.find_match(&played.id).is_some() {
                continue;
            }
            match (
                &mut played.sides,
                matches::Match::load(self.device().storage(), &played.id).unwrap().setup,
            ) {
                (Sides::One(id), Setup::List { player, .. }) => *id = player,
                (Sides::Two(ids), Setup::TwoPlayer { players, .. }) => *ids = players,
                _ => {}
            }
            self.model.matches.push(played);
        }
        self.model.matches.sort_by_key(|it| it.step);
    }

    fn answer_about(&mut self, pair: &PossibleMatch) {
        let (old, name) = pair.names(self.device().storage());
        let [old, name] = [old, name].map(|it| it.to_lowercase());
        if old == name || self.random.random() {
            return self.diary.note("kept two apart", format!("{old:?} {name:?}"));
        }
        self.diary.note("joined two after an import", format!("{old:?} {name:?}"));
        players::join_imported(&*self.device(), pair);
        self.model.people.rename(&old, &name, self.now.step);
    }
}
