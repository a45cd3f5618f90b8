//! Five children share a tablet, through edits, reloads and a teacher's collecting. The test keeps
//! what each really typed, and after every action holds the tablet and the teacher's results to it.

use std::collections::BTreeMap;
use std::rc::Rc;

use hangman::links::result;
use hangman::lists::entry::ListEntry;
use hangman::lists::list::List;
use hangman::lists::options::Activity;
use hangman::play::device::{Device, Random};
use hangman::play::modes::list::ListGame;
use hangman::play::word_list::{Again, ListMode, WordList};
use hangman::records::backup::Backup;
use hangman::records::backup::merge::merge;
use hangman::records::players::{current_id, is_same, name_of};
use hangman::records::results::PupilResult;
use hangman::records::work::{StepKind, Work};
use hangman::records::{deletion, lists};
use hangman::school::work::assignment::Assignment;
use hangman::school::work::exercise::{Exercise, Pass};
use hangman::school::work::portfolio::Portfolio;
use hangman::school::work::turns;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::browser::{Browser, Tab};
use crate::diary::{Counts, Diary};
use crate::pupil::{guess_a_word, link_of, sign};

const NAMES: [&str; 5] = ["Ann", "Ben", "Cy", "Sam", "Sam"];
const WORDS: [&str; 3] = ["cat", "dog", "emu"];
pub const MUST_HAPPEN: &[&str] = &[
    "left half-way",
    "came back",
    "someone else's turn",
    "worked in another's name",
    "reload",
    "switch activity",
    "restart",
    "stop",
    "skip",
    "hand in",
    "mend a name",
    "said that they were a lookalike",
    "denied being a lookalike",
    "rename a list",
    "delete a list",
    "new tablet",
    "collect",
];

/// One child's one try.
struct Piece {
    child: usize,
    list: usize,
    activity: Activity,
    /// Each word, what was typed, and whether it was right.
    attempts: Vec<(String, String, bool)>,
    /// The words that the child had met on this list before their first attempt here.
    seen: Vec<String>,
    name: Option<String>,
}

impl Piece {
    fn first(&self, word: &str) -> Option<&(String, String, bool)> {
        self.attempts.iter().find(|it| it.0 == word)
    }

    fn is_complete(&self) -> bool {
        WORDS.iter().all(|word| self.first(word).is_some())
    }
}

pub struct Tablet<'a> {
    random: Random,
    tab: Rc<Tab>,
    teacher: Rc<Tab>,
    lists: Vec<WordList>,
    /// Oldest first.
    pieces: Vec<Piece>,
    /// For each child who has any work, a player that they have been.
    players: BTreeMap<usize, String>,
    /// Every link ever shown, with its piece.
    links: Vec<(usize, String)>,
    child: usize,
    list: usize,
    activity: Activity,
    step: usize,
    diary: Diary<'a>,
}

type Act = fn(&mut Tablet) -> Option<()>;

const ACTS: &[(u32, Act)] = &[
    (50, |it| it.attempt(false)),
    (12, |it| it.pass_on()),
    (4, |it| it.switch_activity()),
    (4, |it| it.reload()),
    (10, |it| it.attempt(true)),
    (6, |it| it.stop()),
    (14, |it| it.hand_in()),
    (2, |it| it.work_on_a_new_list_without_looking()),
    (2, |it| it.rename_list()),
    (2, |it| it.delete_list()),
    (2, |it| it.replace_tablet()),
    (3, |it| it.collect()),
];

impl<'a> Tablet<'a> {
    pub fn new(seed: u64, counts: &'a mut Counts) -> Self {
        let (tab, teacher) = (Browser::new(seed).tab(), Browser::new(!seed).tab());
        let (lists, pieces, players, links, diary) =
            (Vec::new(), Vec::new(), BTreeMap::new(), Vec::new(), Diary::new(seed, counts));
        let (random, activity) = (Random::seed_from_u64(seed), Activity::Spelling);
        let mut tablet = Self {
            random,
            tab,
            teacher,
            lists,
            pieces,
            players,
            links,
            child: 0,
            list: 0,
            activity,
            step: 0,
            diary,
        };
        tablet.set_list();
        tablet
    }

    pub fn step(&mut self) {
        self.step += 1;
        self.diary.heading =
            format!("step {}, child {}, list {}", self.step, self.child, self.list);
        while ACTS.choose_weighted(&mut self.random, |it| it.0).unwrap().1(self).is_none() {}
        self.audit();
    }

    fn set_list(&mut self) {
        let id = format!("week{}", self.lists.len());
        let list = List { name: id.clone(), id, ..List::default() }
            .with(WORDS.map(|word| ListEntry::new(word, "")));
        lists::save(self.tab.storage(), &list).unwrap();
        self.list = self.lists.len();
        self.lists.push(list.into());
    }

    fn current(&self) -> Option<usize> {
        self.pieces.iter().rposition(|it| {
            (it.child, it.list, it.activity) == (self.child, self.list, self.activity)
        })
    }

    fn assignment(&self) -> Assignment {
        Assignment::new(self.lists[self.list].clone(), self.activity)
    }

    /// The tablet's, in the order of `pieces`.
    fn works(&self) -> Vec<Work> {
        self.lists.iter().for_each(|list| turns::gather(&*self.tab, list));
        Work::all(self.tab.storage())
    }

    fn pass_on(&mut self) -> Option<()> {
        if self.current().is_some_and(|it| !self.pieces[it].is_complete()) {
            self.diary.note("left half-way", "");
        }
        (self.child, self.list) = (
            self.random.random_range(0..NAMES.len()),
            self.random.random_range(0..self.lists.len()),
        );
        let list = &self.lists[self.list];
        assert_eq!(
            turns::has_anyone_begun(self.tab.storage(), &list.id),
            self.pieces.iter().any(|it| it.list == self.list)
        );
        match self.players.get(&self.child).map(|id| name_of(self.tab.storage(), id)) {
            Some(name) => {
                self.diary.note("came back", &name);
                assert!(
                    turns::pupils(self.tab.storage(), &list.id, str::cmp)
                        .iter()
                        .any(|it| it.name == name),
                    "they are not offered"
                );
                turns::pass_to(&*self.tab, &name);
            }
            None => {
                self.diary.note("someone else's turn", "");
                turns::pass_to_someone_else(&*self.tab, list);
            }
        }
        Some(())
    }

    fn switch_activity(&mut self) -> Option<()> {
        self.activity =
            *[Activity::Spelling, Activity::Hangman, Activity::Test].choose(&mut self.random)?;
        self.diary.note("switch activity", self.activity.id());
        Some(())
    }

    fn reload(&mut self) -> Option<()> {
        self.diary.note("reload", "");
        self.tab = self.tab.browser.tab();
        Some(())
    }

    /// At the next word or, if the child `restarts` a list that is over, at the first.
    fn attempt(&mut self, restarts: bool) -> Option<()> {
        let (tab, list, mut assignment) =
            (self.tab.clone(), self.lists[self.list].clone(), self.assignment());
        let is_right = self.random.random_bool(0.6);
        if restarts {
            self.current().filter(|&it| self.pieces[it].is_complete())?;
            if self.activity.is_typed() {
                assignment.question(&*tab).is_none().then_some(())?;
                assignment.after = assignment.work(&*tab).map(|it| it.id);
            } else {
                ListGame(list.clone()).play_again(&*tab, Again::All);
            }
            self.diary.note("restart", "");
        }
        let attempt = if !self.activity.is_typed() {
            (guess_a_word(&tab, &list, |_| is_right)?, String::new(), is_right)
        } else if self.random.random_bool(0.1) {
            let question = assignment.question(&*tab)?;
            self.diary.note("skip", &question.task.word);
            assignment.skip(&*tab, &question).unwrap();
            (question.task.word, String::new(), false)
        } else {
            let question = assignment.question(&*tab)?;
            let typed = format!(
                "{}{}",
                question.task.word,
                if is_right { String::new() } else { self.step.to_string() }
            );
            assignment.answer(&*tab, &question, &typed).unwrap();
            (question.task.word, typed, is_right)
        };
        self.diary.note("attempt", format!("{attempt:?} in {}", self.activity.id()));
        self.keep(attempt, restarts);
        Some(())
    }

    fn keep(&mut self, attempt: (String, String, bool), restarts: bool) {
        let (child, list, activity) = (self.child, self.list, self.activity);
        let has_met = self
            .pieces
            .iter()
            .any(|it| (it.child, it.list) == (child, list) && it.first(&attempt.0).is_some());
        let at = self.current().filter(|_| !restarts).unwrap_or_else(|| {
            self.pieces.push(Piece {
                child,
                list,
                activity,
                attempts: Vec::new(),
                seen: Vec::new(),
                name: None,
            });
            self.pieces.len() - 1
        });
        let piece = &mut self.pieces[at];
        piece
            .seen
            .extend((has_met && piece.first(&attempt.0).is_none()).then(|| attempt.0.clone()));
        piece.attempts.push(attempt);
        self.players.entry(child).or_insert_with(|| current_id(self.tab.storage()).unwrap());
    }

    fn stop(&mut self) -> Option<()> {
        let assignment = Some(self.assignment()).filter(|it| it.activity.is_typed())?;
        let question =
            assignment.question(&*self.tab).filter(|it| matches!(it.pass, Pass::Again { .. }))?;
        self.diary.note("stop", "");
        assignment.note(&*self.tab, &question, StepKind::Stopped, "");
        Some(())
    }

    /// A new list starts at once, in the name of whoever had the tablet last.
    fn work_on_a_new_list_without_looking(&mut self) -> Option<()> {
        let child = self.random.random_range(0..NAMES.len());
        // A namesake would see nothing amiss, at any point.
        (self.lists.len() < 5
            && NAMES[child] != NAMES[self.child]
            && self.players.contains_key(&self.child))
        .then_some(())?;
        self.diary.note("worked in another's name", child);
        self.set_list();
        self.child = child;
        let own = self.players.get(&child).cloned();
        while self.current().is_none_or(|it| !self.pieces[it].is_complete()) {
            self.attempt(false);
        }
        self.sign(self.current()?, NAMES[child], own);
        Some(())
    }

    fn hand_in(&mut self) -> Option<()> {
        let at = self.current().filter(|&it| self.pieces[it].is_complete())?;
        let own = self.players.get(&self.child).cloned();
        let is_their_only_piece =
            self.pieces.iter().filter(|it| it.child == self.child).count() == 1;
        if is_their_only_piece && self.pieces[at].name.is_none() {
            self.diary.note("mend a name", "");
            self.sign(at, &format!("Typo {}", self.step), own.clone());
        }
        self.diary.note("hand in", "");
        self.sign(at, NAMES[self.child], own);
        Some(())
    }

    /// The child answers every question truthfully. `own` is the player that they have been.
    fn sign(&mut self, at: usize, name: &str, own: Option<String>) {
        let (tab, work) = (self.tab.clone(), self.works().remove(at));
        for other in sign(&tab, &work, name).lookalikes {
            if own.as_ref().is_some_and(|id| name_of(tab.storage(), id) == other.name) {
                self.diary.note("said that they were a lookalike", &other.name);
                other.join(&*tab);
            } else {
                self.diary.note("denied being a lookalike", &other.name);
            }
        }
        let now = current_id(tab.storage()).unwrap();
        // Nothing could ask about work that they left with no name as someone else. They see it in Players.
        if let Some(own) = own.filter(|id| !is_same(tab.storage(), id, &now)) {
            let [old, new] = [&own, &now].map(|id| name_of(tab.storage(), id));
            assert!(turns::is_unnamed(&old), "{old} was not asked about");
            hangman::play::players::join(&*tab, &old, &new, "Guest").unwrap();
        }
        self.players.insert(self.child, now);
        for (at, work) in self.works().iter().enumerate() {
            let (piece, signed) =
                (&mut self.pieces[at], work.signed.as_ref().map(|it| it.0.clone()));
            if signed != piece.name {
                assert_eq!(
                    (piece.child, signed.as_deref()),
                    (self.child, Some(name)),
                    "it was handed in by someone else"
                );
                piece.name = signed;
            }
            self.links.extend(
                (piece.child == self.child && piece.name.is_some())
                    .then(|| (at, link_of(&tab, work))),
            );
        }
        assert_eq!(self.pieces[at].name.as_deref(), Some(name));
    }

    fn rename_list(&mut self) -> Option<()> {
        self.diary.note("rename a list", "");
        self.lists[self.list].name = format!("Renamed {}", self.step);
        lists::save(self.tab.storage(), &self.lists[self.list].as_list()).ok()
    }

    /// Its link goes on being used.
    fn delete_list(&mut self) -> Option<()> {
        self.diary.note("delete a list", "");
        deletion::delete_list(self.tab.storage(), &self.lists[self.list].id);
        Some(())
    }

    fn replace_tablet(&mut self) -> Option<()> {
        self.players.get(&self.child)?;
        self.diary.note("new tablet", "");
        let (json, new) =
            (Backup::of(self.tab.storage()).to_json(), Browser::new(self.random.random()).tab());
        new.browser.now.set(self.tab.now());
        (0..2).for_each(|_| {
            assert_eq!(merge(Backup::read(&json).unwrap(), new.storage()).damaged, 0)
        });
        self.tab = new;
        Some(())
    }

    /// She gets every link that was ever shown, old ones last.
    fn collect(&mut self) -> Option<()> {
        self.diary.note("collect", "");
        self.links
            .iter()
            .rev()
            .for_each(|(_, link)| _ = result::decode(link).unwrap().file(self.teacher.storage()));
        let (results, works) = (PupilResult::all(self.teacher.storage()), self.works());
        assert_eq!(
            results.len(),
            self.pieces.iter().filter(|it| it.name.is_some()).count(),
            "a result is lost or doubled"
        );
        for (at, piece) in self.pieces.iter().enumerate().filter(|(_, it)| it.name.is_some()) {
            let result =
                results.iter().find(|it| it.work.as_ref().unwrap().id == works[at].id).unwrap();
            let answers =
                result.answers.iter().map(|it| (it.word.clone(), it.typed.clone(), it.is_right));
            assert_eq!(
                Vec::from_iter(answers),
                WORDS.map(|word| piece.first(word).unwrap().clone()),
                "the first attempts"
            );
            let earlier = self.pieces[..at].iter().filter(|it| {
                (it.child, it.list, it.activity) == (piece.child, piece.list, piece.activity)
            });
            assert_eq!(
                (Some(&result.pupil), result.work.as_ref()?.try_number),
                (piece.name.as_ref(), earlier.count() + 1)
            );
            assert_eq!(
                [0, 1, 2].map(|place| result.was_seen(place)),
                WORDS.map(|word| piece.seen.iter().any(|it| it == word)),
                "seen"
            );
        }
        Some(())
    }

    fn audit(&self) {
        let (storage, works) = (self.tab.storage(), self.works());
        assert_eq!(works.len(), self.pieces.len(), "work is lost or doubled");
        for (work, piece) in works.iter().zip(&self.pieces) {
            let attempts = work
                .steps
                .iter()
                .filter(|it| it.is_attempt())
                .map(|it| (it.word.clone(), it.typed.clone(), it.is_right()));
            assert_eq!(Vec::from_iter(attempts), piece.attempts, "attempts are lost or doubled");
        }
        for (&child, player) in &self.players {
            let theirs = works
                .iter()
                .zip(&self.pieces)
                .filter(|(_, it)| it.child == child)
                .map(|(work, _)| work.clone());
            assert_eq!(
                Portfolio::of(storage, player, works.clone()).0,
                Vec::from_iter(theirs),
                "child {child}'s work"
            );
        }
    }
}
