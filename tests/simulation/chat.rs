//! Two people duel through a chat that delivers any link to anyone at any time. The test keeps the
//! count that each really made on each word, and after every action holds both devices to it.

use std::collections::BTreeMap;
use std::rc::Rc;

use hangman::game::Guess;
use hangman::links::duel::DuelLink;
use hangman::links::route::Route;
use hangman::play::actions::Action;
use hangman::play::device::{Device, Random};
use hangman::play::modes::duel::delivery::{self, Delivery, Opened};
use hangman::play::modes::duel::{self, DuelTurn};
use hangman::play::players;
use hangman::records::backup::Backup;
use hangman::records::backup::merge::merge;
use hangman::records::duels::Duel;
use hangman::records::duels::rivals::{Bout, rivals};
use hangman::records::history::History;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::browser::{Browser, Tab};
use crate::diary::{Counts, Diary};

pub const MUST_HAPPEN: &[&str] = &[
    "News",
    "Repeated",
    "Own",
    "Late",
    "opened by a stranger",
    "left a word half-way",
    "restored a backup",
    "finished a duel",
    "rematch",
];
const LOST: i32 = i32::MAX;

struct Sent {
    link: DuelLink,
    by: usize,
}

pub struct Chat<'a> {
    random: Random,
    /// They share a name, and so does the stranger.
    people: [Rc<Tab>; 2],
    stranger: Rc<Tab>,
    sent: Vec<Sent>,
    /// For each duel, by the id that it began with: each person's word and count, in order.
    played: BTreeMap<String, [Vec<(String, i32)>; 2]>,
    diary: Diary<'a>,
}

fn first_id(duel: &Duel) -> String {
    duel.id.split('-').next().unwrap().to_owned()
}

impl<'a> Chat<'a> {
    pub fn new(seed: u64, counts: &'a mut Counts) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let [first, second, stranger] = [(); 3].map(|()| Browser::new(random.random()).tab());
        for tab in [&first, &second, &stranger] {
            players::add(&**tab, "Sam", "Guest").unwrap();
        }
        duel::start(&*first);
        let (sent, played) = Default::default();
        Self {
            random,
            people: [first, second],
            stranger,
            sent,
            played,
            diary: Diary::new(seed, counts),
        }
    }

    pub fn step(&mut self) {
        let who = self.random.random_range(0..2);
        match self.random.random_range(0..100) {
            0..45 => self.play(who),
            45..60 => self.send(who),
            60..78 => self.open(who, self.sent.iter().rposition(|it| it.by != who)),
            78..90 => {
                let any =
                    (!self.sent.is_empty()).then(|| self.random.random_range(0..self.sent.len()));
                self.open(who, any)
            }
            90..94 => self.show_a_stranger(),
            94..96 => self.restore(who),
            _ => self.rematch(who),
        };
        (0..2).for_each(|who| self.audit(who));
    }

    fn bouts(&self, who: usize) -> Vec<Bout> {
        Bout::all(self.people[who].storage())
    }

    fn play(&mut self, who: usize) -> Option<()> {
        let bout = self.bouts(who).into_iter().find(Bout::is_own_turn)?;
        let mut screen = self.people[who].open(DuelTurn(bout.duel.id.clone()));
        let keys = screen.round().secret().distinct_keys();
        let mut wrong = ('A'..='Z')
            .filter(|key| !keys.contains(key) && screen.round().key_found(*key).is_none());
        let misses: String = wrong.by_ref().take(self.random.random_range(0..5)).collect();
        screen.guess(&misses);
        if !screen.record().is_finished() && self.random.random_ratio(1, 4) {
            self.diary.note("left a word half-way", who);
            return Some(());
        }
        let (word, is_bold) =
            (screen.round().secret().text().to_owned(), self.random.random_bool(0.5));
        screen.guess(&String::from_iter(keys.iter().filter(|_| !is_bold)));
        screen.act(Action::Guess(Guess::Word(word.clone())));
        let count = screen.round().misses() as i32 - i32::from(is_bold && keys.len() >= 3);
        let count = if screen.record().is_won() { count } else { LOST };
        self.played.entry(first_id(&bout.duel)).or_default()[who].push((word, count));
        Some(())
    }

    fn send(&mut self, who: usize) -> Option<()> {
        let bout = self.bouts(who).pop()?;
        let route = duel::link(&*self.people[who], &bout)?;
        assert!(route.fragment().len() < 900);
        let Route::DuelLink(payload) = route else { unreachable!() };
        self.sent.push(Sent { link: DuelLink::decode(&payload).unwrap(), by: who });
        Some(())
    }

    fn open(&mut self, who: usize, place: Option<usize>) -> Option<()> {
        let (Sent { link, by }, before) = (&self.sent[place?], self.bouts(who));
        let Opened::ByPlayer(id, delivery) = delivery::open(&*self.people[who], link) else {
            panic!("not known")
        };
        self.diary.note(&format!("{delivery:?}"), &id);
        assert_eq!(delivery == Delivery::Own, *by == who);
        assert_ne!(delivery, Delivery::Replayed);
        assert_eq!(
            self.bouts(who) != before,
            delivery == Delivery::News,
            "only news changes a duel"
        );
        if delivery == Delivery::News && link.duel.winner().is_some() {
            self.diary.note("finished a duel", id);
        }
        Some(())
    }

    fn show_a_stranger(&mut self) -> Option<()> {
        let sent = self.sent.choose(&mut self.random).filter(|it| !it.link.duel.is_invitation())?;
        assert_eq!(delivery::open(&*self.stranger, &sent.link), Opened::ByStranger);
        assert_eq!(Duel::all(self.stranger.storage()), []);
        self.diary.note("opened by a stranger", &sent.link.duel.id);
        Some(())
    }

    fn restore(&mut self, who: usize) -> Option<()> {
        let (phone, before) = (Browser::new(self.random.random()).tab(), self.bouts(who));
        // A backup has no unfinished round, so the word that one was on could differ.
        before.iter().all(|it| !duel::is_turn_begun(&*self.people[who], it)).then_some(())?;
        merge(
            Backup::read(&Backup::of(self.people[who].storage()).to_json()).unwrap(),
            phone.storage(),
        );
        phone.browser.now.set(self.people[who].now());
        self.people[who] = phone;
        assert_eq!(self.bouts(who), before);
        self.diary.note("restored a backup", who);
        Some(())
    }

    fn rematch(&mut self, who: usize) -> Option<()> {
        let ended = self.bouts(who).pop().filter(|it| it.is_won().is_some())?;
        self.diary.note("rematch", duel::rematch(&*self.people[who], &ended));
        Some(())
    }

    fn audit(&self, who: usize) {
        let (bouts, mut record) = (self.bouts(who), [0, 0]);
        for bout in bouts.iter().filter(|it| !it.duel.taken.is_empty()) {
            let played = &self.played[&first_id(&bout.duel)];
            let known = played[who].iter().zip(&played[1 - who]).take(bout.duel.taken.len());
            let pairs: Vec<_> = known
                .inspect(|(own, other)| assert_eq!(own.0, other.0))
                .map(|(own, other)| (own.1, other.1))
                .collect();
            assert_eq!(pairs.len(), bout.duel.taken.len());
            let score = [
                pairs.iter().filter(|(own, other)| own < other).count(),
                pairs.iter().filter(|(own, other)| own > other).count(),
            ];
            assert_eq!(
                (bout.score(), bout.is_won()),
                (score, score.contains(&5).then_some(score[0] == 5))
            );
            record = [0, 1].map(|side| record[side] + usize::from(score[side] == 5));
        }
        let rivals = rivals(&bouts);
        assert!(rivals.len() <= 1 && rivals.iter().all(|it| it.record() == record), "{rivals:?}");
        let rounds: usize = self.played.values().map(|it| it[who].len()).sum();
        assert_eq!(History::load(self.people[who].storage()).rounds.len(), rounds);
    }
}
