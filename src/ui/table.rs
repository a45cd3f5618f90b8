//! The round on the screen. Every mode plays through these signals and actions, and differs only
//! in how it deals.

use std::collections::VecDeque;

use leptos::ev;
use leptos::prelude::*;

use crate::browser::clock;
use crate::browser::random::rng;
use crate::browser::storage::Local;
use crate::game::{Guess, Move, Round, Rules, Secret};
use crate::records::ids;
use crate::records::record::{Mode, Record};
use crate::records::rounds::Slot;
use crate::words::list::Entry;

use super::scope::{Scope, listen};
use super::store::Store;
use super::text::announce::{self, Announcement};

/// `None` while the word is on its way.
pub type RoundSignal = Memo<Option<Round>>;

/// Who is guessing.
#[derive(Clone)]
pub struct Seat {
    /// Whose slot the unfinished round is kept in.
    pub owner: String,
    /// Takes each guess's points when teams are playing, in which case no player's record changes.
    pub teams: Option<Callback<i32>>,
}

impl Seat {
    pub fn of_current_player() -> Self {
        Self { owner: Store::get().player_id(), teams: None }
    }

    /// A round that has not begun.
    pub fn deal(&self, mode: Mode, source: &str, entry: &Entry, rules: Rules) -> Record {
        Record {
            id: ids::random(ids::ROUND_LENGTH, &mut rng()),
            player: self.owner.clone(),
            time: clock::now(),
            day: clock::today(),
            mode,
            source: source.to_owned(),
            clue: entry.clue.clone(),
            round: Round::new(entry.secret.clone(), rules),
        }
    }
}

struct Backstage {
    seat: Seat,
    slot: Slot,
    /// Guesses made while the word or the opponent was not ready.
    waiting: VecDeque<Guess>,
    opponent_is_thinking: bool,
    dealer: Option<Callback<()>>,
    opponent: Option<Callback<Guess>>,
    on_finish: Option<Callback<()>>,
}

#[derive(Clone, Copy)]
pub struct Table {
    pub scope: Scope,
    pub round: RoundSignal,
    store: Store,
    record: RwSignal<Option<Record>>,
    announcement: RwSignal<Announcement>,
    failure: RwSignal<Option<&'static str>>,
    backstage: StoredValue<Backstage>,
}

impl Table {
    /// Resumes the round that `seat` has left unfinished in `game`, if there is one.
    pub fn open(seat: Seat, game: &str) -> Self {
        let store = Store::get();
        let slot = Slot::of(&seat.owner, game);
        let record = RwSignal::new(None::<Record>);
        let table = Self {
            scope: Scope::here(),
            round: Memo::new(move |_| record.read().as_ref().map(|it| it.round.clone())),
            store,
            record,
            announcement: RwSignal::default(),
            failure: RwSignal::default(),
            backstage: StoredValue::new(Backstage {
                seat,
                slot: slot.clone(),
                waiting: store.take_typed().chars().map(Guess::Letter).collect(),
                opponent_is_thinking: false,
                dealer: None,
                opponent: None,
                on_finish: None,
            }),
        };
        if let Some(record) = store.unfinished(&slot) {
            store.hold(&slot, &record);
            table.show(record);
        }
        listen(ev::storage, move |_| table.follow_other_tabs());
        table
    }

    /// Says where rounds come from, and asks for one if the table is empty.
    pub fn deal_with(self, dealer: impl Fn() + Send + Sync + 'static) {
        self.backstage.write_value().dealer = Some(Callback::new(move |()| dealer()));
        self.deal_if_empty();
    }

    /// Shows each guess to `opponent` first, who must call `answer_with` or `fail`.
    pub fn play_against(self, opponent: Callback<Guess>) {
        self.backstage.write_value().opponent = Some(opponent);
    }

    pub fn on_finish(self, action: Callback<()>) {
        self.backstage.write_value().on_finish = Some(action);
    }

    pub fn seat(self) -> Seat {
        self.backstage.read_value().seat.clone()
    }

    pub fn record(self) -> Option<Record> {
        self.record.get()
    }

    pub fn record_untracked(self) -> Option<Record> {
        self.record.get_untracked()
    }

    pub fn announcement(self) -> Announcement {
        self.announcement.get()
    }

    pub fn failure(self) -> Option<&'static str> {
        self.failure.get()
    }

    /// Lays a round on the table and saves it, so that a reload finds the same word.
    pub fn start(self, record: Record) {
        self.save(&record);
        self.show(record);
    }

    /// Lays a round on the table. Nothing is saved until a move is made.
    pub fn show(self, record: Record) {
        self.announce(announce::arrival(&record));
        self.record.set(Some(record));
        self.answer_waiting();
    }

    pub fn fail(self, reason: &'static str) {
        self.backstage.update_value(|backstage| {
            backstage.opponent_is_thinking = false;
            backstage.waiting.clear();
        });
        self.failure.set(Some(reason));
    }

    /// Clears any failure, and asks for a round if the table is empty.
    pub fn deal_if_empty(self) {
        self.failure.set(None);
        let dealer = self.backstage.read_value().dealer;
        if let Some(dealer) = dealer.filter(|_| self.record.read_untracked().is_none()) {
            dealer.run(());
        }
    }

    pub fn would_forfeit(self) -> bool {
        self.record_untracked().is_some_and(|it| !it.is_finished() && it.round.is_begun())
    }

    /// Moves on to the next word. A round that has begun counts as lost.
    pub fn next_round(self) {
        self.follow_other_tabs();
        if self.would_forfeit() {
            self.make(Move::GiveUp);
        }
        let is_being_dealt =
            self.record.read_untracked().is_none() && self.failure.read_untracked().is_none();
        if !is_being_dealt {
            self.backstage.write_value().waiting.clear();
            self.record.set(None);
            self.deal_if_empty();
        }
    }

    pub fn ask_for_clue(self) {
        self.follow_other_tabs();
        self.make(Move::Clue);
        if let Some(record) = self.record_untracked() {
            self.announce(announce::clue(&record.clue));
        }
    }

    pub fn guess(self, guess: Guess) {
        let has_no_word_coming =
            self.record.read_untracked().is_none() && self.failure.read_untracked().is_some();
        if !has_no_word_coming {
            self.backstage.write_value().waiting.push_back(guess);
            self.answer_waiting();
        }
    }

    /// The opponent's reply to a guess in round `id`: the secret to answer it from.
    pub fn answer_with(self, id: &str, secret: Secret, guess: &Guess) {
        self.backstage.write_value().opponent_is_thinking = false;
        self.failure.set(None);
        if let Some(mut record) = self.record_untracked().filter(|it| it.id == id) {
            record.round = record.round.with_secret(secret).unwrap_or(record.round);
            self.record.set(Some(record));
            self.answer(guess);
        }
        self.answer_waiting();
    }

    fn answer_waiting(self) {
        self.follow_other_tabs();
        while let Some(record) = self.record_untracked() {
            let mut backstage = self.backstage.write_value();
            if backstage.opponent_is_thinking {
                return;
            }
            let Some(guess) = backstage.waiting.pop_front() else { return };
            let opponent = backstage.opponent.filter(|_| record.round.interpret(&guess).is_ok());
            backstage.opponent_is_thinking = opponent.is_some();
            drop(backstage);
            match opponent {
                Some(opponent) => opponent.run(guess),
                None => self.answer(&guess),
            }
        }
    }

    fn answer(self, guess: &Guess) {
        let Some(Record { round, .. }) = self.record_untracked() else { return };
        match round.interpret(guess) {
            Ok(played) => self.make(played),
            Err(refusal) => {
                if let Some(announcement) = announce::refusal(&round, &refusal) {
                    self.announce(announcement);
                }
            }
        }
    }

    fn make(self, played: Move) {
        let Some(mut record) = self.record_untracked() else { return };
        let (score, was_begun) = (record.round.score(), record.round.is_begun());
        if record.round.play(played).is_none() {
            return;
        }
        record.time = clock::now();
        if !was_begun {
            record.day = clock::today();
        }
        self.save(&record);
        self.announce(announce::last_turn(&record));
        let (points, is_finished) = (record.round.score() - score, record.is_finished());
        let was_given_up = record.round.has_played(&Move::GiveUp);
        self.record.set(Some(record));
        if let Some(teams) = self.seat().teams.filter(|_| points != 0 && !was_given_up) {
            teams.run(points);
        }
        let on_finish = self.backstage.read_value().on_finish;
        if let Some(action) = on_finish.filter(|_| is_finished) {
            action.run(());
        }
    }

    fn save(self, record: &Record) {
        let backstage = self.backstage.read_value();
        self.store.save_round(&backstage.slot, record, backstage.seat.teams.is_none());
    }

    fn announce(self, announcement: Announcement) {
        self.announcement.update(|current| *current = announcement.distinct_from(current));
    }

    fn follow_other_tabs(self) {
        let slot = self.backstage.read_value().slot.clone();
        let unfinished = self.record_untracked().filter(|it| !it.is_finished());
        if let Some(later) = unfinished.and_then(|it| slot.later_state(&Local, &it)) {
            self.store.hold(&slot, &later);
            self.announce(announce::last_turn(&later));
            self.record.set(Some(later));
        }
    }
}
