//! Two devices and their tabs, and the choice of what happens next.

use std::rc::Rc;

use hangman::play::device::Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::audit;
use crate::browser::Browser;
use crate::diary::{Counts, Diary};
use crate::model::{Model, Moment};
use crate::user::{Mail, OpenTab, User};

/// It gives `None`, having done nothing, where the page would not offer it.
type Act = fn(&mut User) -> Option<()>;

/// Each with its weight.
const ACTS: &[(u32, Act)] = &[
    (420, |user| user.guess()),
    (15, |user| user.ask_for_clue()),
    (25, |user| user.give_up()),
    (70, |user| user.new_game()),
    (15, |user| user.hear_of_other_tabs()),
    (70, |user| user.go_somewhere()),
    (15, |user| user.return_to_a_daily_word()),
    (25, |user| user.follow_another_tab()),
    (30, |user| user.reload()),
    (8, |user| user.close()),
    (3, |user| user.quit()),
    (8, |user| user.set_secret()),
    (150, |user| user.swap_roles()),
    (2, |user| user.reset_tally()),
    (6, |user| user.start_teams()),
    (60, |user| user.run_out_of_time()),
    (90, |user| user.undo()),
    (150, |user| user.play_again()),
    (6, |user| user.send_challenge()),
    (3, |user| user.choose_rules()),
    (8, |user| user.add_player()),
    (10, |user| user.switch_player()),
    (12, |user| user.rename_player()),
    (4, |user| user.delete_player()),
    (6, |user| user.write_list()),
    (6, |user| user.edit_list()),
    (30, |user| user.save_linked_list()),
    (4, |user| user.delete_list()),
    (14, |user| user.export()),
    (18, |user| user.import()),
];

/// The device that each tab is on.
const TABS: [usize; 5] = [0, 0, 0, 1, 1];
const STEPS_PER_DAY: u32 = 50;
/// Without a few actions in a row in one tab, few rounds would end.
const CHANCE_OF_ANOTHER_TAB: f64 = 0.25;

pub struct World<'a> {
    random: Random,
    acts: Vec<(u32, Act)>,
    now: Moment,
    devices: [(Rc<Browser>, Model); 2],
    tabs: [OpenTab; TABS.len()],
    active: usize,
    mail: Mail,
    diary: Diary<'a>,
}

impl<'a> World<'a> {
    pub fn new(seed: u64, counts: &'a mut Counts) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let devices = [(); 2].map(|()| (Browser::new(random.random()), Model::default()));
        // Each run overdoes a few things, which brings about what an even mix seldom would.
        let skew = |&(weight, act)| (weight * if random.random_ratio(1, 5) { 4 } else { 1 }, act);
        Self {
            acts: ACTS.iter().map(skew).collect(),
            now: Moment { step: 0, date: devices[0].0.today.get() },
            tabs: TABS.map(|device| OpenTab::new(&devices[device].0)),
            active: 0,
            mail: Mail::default(),
            diary: Diary::new(seed, counts),
            devices,
            random,
        }
    }

    /// One action in one tab, and the audit of its device.
    pub fn step(&mut self) {
        if self.random.random_bool(CHANCE_OF_ANOTHER_TAB) {
            self.active = self.random.random_range(0..TABS.len());
        }
        let (active, device) = (self.active, TABS[self.active]);
        self.diary.heading = format!("step {}, device {device}, tab {active}", self.now.step + 1);
        self.pass_time();

        let neighbours = (0..TABS.len()).filter(|&tab| TABS[tab] == device);
        let elsewhere = neighbours.clone().filter(|&tab| tab != active);
        let (browser, model) = &mut self.devices[device];
        let mut user = User {
            in_other_tabs: elsewhere.filter_map(|tab| self.tabs[tab].whereabouts()).collect(),
            random: &mut self.random,
            now: self.now,
            model,
            tab: &mut self.tabs[active],
            mail: &mut self.mail,
            diary: &mut self.diary,
        };
        let mut done = user.stop_waiting();
        while done.is_none() {
            let (_, act) = self.acts.choose_weighted(user.random, |(weight, _)| *weight).unwrap();
            done = act(&mut user);
        }
        user.meet_new_players(&[]);

        audit::device(&*browser.tab(), model, self.now.date);
        for tab in neighbours {
            audit::tab(&self.tabs[tab], model);
        }
    }

    /// The two clocks agree, so that the order of steps is the order of time.
    fn pass_time(&mut self) {
        self.now.step += 1;
        if self.random.random_ratio(1, STEPS_PER_DAY) {
            self.now.date = self.now.date.next_day().unwrap();
            self.diary.note("next day", self.now.date);
        }
        for (browser, _) in &self.devices {
            browser.set_date(self.now.date);
            browser.now.set(browser.now.get() + 1000 * self.now.step as u64);
        }
    }
}
