//! A stand-in for a browser, its tabs, and the screen that drives a game. It needs `memory.rs`
//! and `served.rs` beside it.

#![allow(dead_code, reason = "each test crate uses a part")]

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use hangman::game::{Guess, Round};
use hangman::play::actions::{Action, Event, Reply, Response, State};
use hangman::play::device::{Device, FetchError, Pending, Random};
use hangman::play::game::Game;
use hangman::play::mode::GameMode;
use hangman::play::modes::evil::Evil;
use hangman::records::record::Record;
use hangman::records::storage::Storage;
use hangman::solver::{Dictionary, protocol};
use rand::{RngExt, SeedableRng};
use time::Date;
use time::macros::date;

use super::memory::Memory;
use super::served;

/// What its tabs share.
pub struct Browser {
    pub storage: Memory,
    /// It moves on by a millisecond whenever it is read.
    pub now: Cell<u64>,
    pub today: Cell<Date>,
    /// While it is set, every request ends this way, and the solver cannot be reached.
    pub outage: Cell<Option<FetchError>>,
    /// The address of each request so far.
    pub requests: RefCell<Vec<String>>,
    files: RefCell<BTreeMap<String, Result<Rc<str>, FetchError>>>,
    seeds: RefCell<Random>,
}

impl Browser {
    pub fn new(seed: u64) -> Rc<Self> {
        Self::holding(Memory::new(), seed)
    }

    pub fn holding(storage: Memory, seed: u64) -> Rc<Self> {
        let browser = Self {
            storage,
            now: Cell::default(),
            today: Cell::new(Date::MIN),
            outage: Cell::default(),
            requests: RefCell::default(),
            files: RefCell::default(),
            seeds: RefCell::new(Random::seed_from_u64(seed)),
        };
        browser.set_date(date!(2027 - 03 - 18));
        Rc::new(browser)
    }

    /// Sets the clock to noon on `date`, in a browser that keeps UTC.
    pub fn set_date(&self, date: Date) {
        let noon = date.with_hms(12, 0, 0).unwrap().assume_utc();
        self.now.set(u64::try_from(noon.unix_timestamp()).unwrap() * 1000);
        self.today.set(date);
    }

    /// Serves `text` in place of the site's file.
    pub fn serve(&self, url: &str, text: &str) {
        self.files.borrow_mut().insert(url.to_owned(), Ok(text.into()));
    }

    pub fn fail(&self, url: &str, error: FetchError) {
        self.files.borrow_mut().insert(url.to_owned(), Err(error));
    }

    /// Goes back to the site's file.
    pub fn restore(&self, url: &str) {
        self.files.borrow_mut().remove(url);
    }

    pub fn tab(self: &Rc<Self>) -> Rc<Tab> {
        Rc::new(Tab { browser: self.clone(), own_storage: Memory::new() })
    }

    /// Evil mode against the real solver, which knows only `words`, in any language.
    pub fn evil(self: &Rc<Self>, words: &str) -> Evil {
        let (browser, words) = (self.clone(), words.to_owned());
        Evil {
            solver: Box::new(move |language, request| {
                let dictionary = Dictionary::in_language(language, words.split_whitespace(), []);
                let answer =
                    protocol::answer(&dictionary, &serde_json::to_string(&request).unwrap());
                let answer = answer.filter(|_| browser.outage.get().is_none());
                Box::pin(async move {
                    wait().await;
                    serde_json::from_str(&answer?).ok()
                })
            }),
        }
    }

    fn file(&self, url: &str) -> Result<Rc<str>, FetchError> {
        let read = || served::read(url).map(Rc::from).map_err(|_| FetchError::Failed);
        self.files.borrow_mut().entry(url.to_owned()).or_insert_with(read).clone()
    }
}

/// To reload a tab, open another screen in it.
pub struct Tab {
    pub browser: Rc<Browser>,
    pub own_storage: Memory,
}

impl Tab {
    /// A screen that has not yet been arrived at.
    pub fn screen(self: &Rc<Self>, mode: impl GameMode + 'static) -> Screen {
        Screen { game: Game::new(self.clone(), Rc::new(mode)), task: None }
    }

    pub fn open(self: &Rc<Self>, mode: impl GameMode + 'static) -> Screen {
        let mut screen = self.screen(mode);
        screen.act(Action::Arrive(None));
        screen
    }
}

impl Device for Tab {
    fn storage(&self) -> &dyn Storage {
        &self.browser.storage
    }

    fn tab_storage(&self) -> &dyn Storage {
        &self.own_storage
    }

    fn now(&self) -> u64 {
        self.browser.now.replace(self.browser.now.get() + 1)
    }

    fn today(&self) -> Date {
        self.browser.today.get()
    }

    fn random(&self) -> Random {
        Random::seed_from_u64(self.browser.seeds.borrow_mut().random())
    }

    fn fetch<'a>(&'a self, url: &'a str) -> Pending<'a, Result<Rc<str>, FetchError>> {
        Box::pin(async move {
            self.browser.requests.borrow_mut().push(url.to_owned());
            wait().await;
            self.browser.outage.get().map_or_else(|| self.browser.file(url), Err)
        })
    }
}

/// Drives a game as the page does. Each method gives the events that came of it.
pub struct Screen {
    pub game: Game,
    task: Option<Pending<'static, Reply>>,
}

impl Screen {
    /// Acts, and runs every task to its end.
    pub fn act(&mut self, action: Action) -> Vec<Event> {
        [self.begin(action), self.finish()].concat()
    }

    /// Acts, but holds a task back at its first request, until [`Self::finish`].
    pub fn begin(&mut self, action: Action) -> Vec<Event> {
        let step = self.game.act(action);
        let has_started_a_task = step.task.is_some();
        let mut events = self.accept(step);
        if has_started_a_task {
            events.extend(self.poll());
        }
        events
    }

    pub fn finish(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while self.is_waiting() {
            events.extend(self.poll());
        }
        events
    }

    pub fn is_waiting(&self) -> bool {
        self.task.is_some()
    }

    pub fn guess(&mut self, letters: &str) -> Vec<Event> {
        letters.chars().flat_map(|letter| self.act(Action::Guess(Guess::Letter(letter)))).collect()
    }

    pub fn solve(&mut self, word: &str) -> Vec<Event> {
        self.act(Action::Guess(Guess::Word(word.to_owned())))
    }

    pub fn state(&self) -> &State {
        self.game.state()
    }

    #[track_caller]
    pub fn record(&self) -> &Record {
        self.state().record.as_ref().expect("a round on the board")
    }

    #[track_caller]
    pub fn round(&self) -> &Round {
        &self.record().round
    }

    /// Runs the task as far as its next request, or its end.
    fn poll(&mut self) -> Vec<Event> {
        let mut context = Context::from_waker(Waker::noop());
        let Some(Poll::Ready(reply)) = self.task.as_mut().map(|it| it.as_mut().poll(&mut context))
        else {
            return Vec::new();
        };
        self.task = None;
        let step = self.game.resume(reply);
        self.accept(step)
    }

    fn accept(&mut self, step: Response) -> Vec<Event> {
        if let Some(task) = step.task {
            assert!(self.task.replace(task).is_none(), "two tasks at once");
        }
        step.events
    }
}

/// Runs a future that waits only for the stand-in browser.
pub fn run<T>(future: impl Future<Output = T>) -> T {
    let mut future = std::pin::pin!(future);
    loop {
        if let Poll::Ready(output) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return output;
        }
    }
}

/// Is pending once, which is where a task can be held back.
async fn wait() {
    let mut has_waited = false;
    std::future::poll_fn(|_| {
        if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
}
