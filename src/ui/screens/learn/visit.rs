//! One screen's time at a list. It is what the activities have in common.

use leptos::ev;

use crate::browser::events::listen;
use crate::lists::options::Activity;
use crate::play::word_list::WordList;
use crate::school::work::{card, turns};
use crate::ui::screens::prelude::*;

const PUPIL: &str = "pupil";

/// Why it is not settled whose turn it is.
#[derive(Clone, Copy, PartialEq)]
pub enum TurnQuery {
    /// The work on a saved list may all be the current player's, who is then not asked.
    IfShared,
    Ask,
    /// The pupil has pressed their own name, and may want to give one.
    Name,
    SomeoneElse,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub list: StoredValue<WordList>,
    pub is_from_link: bool,
    /// The id of the activity that the pupil has switched to, if they have.
    pub chosen: RwSignal<String>,
    pub pupil_changed: Trigger,
    pub app: AppState,
    /// The id of the player who is known to be at the screen. A reload keeps it.
    pupil: RwSignal<String>,
    query: RwSignal<TurnQuery>,
}

impl Visit {
    pub fn begin(list: WordList, is_from_link: bool) -> Self {
        let (app, pupil) = (AppState::get(), remembered(PUPIL));
        let is_untouched = !app.load(|storage| turns::has_anyone_begun(storage, &list.id));
        let query = RwSignal::new(if is_from_link { TurnQuery::Ask } else { TurnQuery::IfShared });
        let visit = Self {
            list: StoredValue::new(list),
            is_from_link,
            chosen: remembered("activity"),
            pupil_changed: Trigger::new(),
            app,
            pupil,
            query,
        };
        if app.write(card::take_fresh_scan) || is_untouched {
            visit.settle();
        }
        // The same link, opened again in this tab, changes no address but has no memory.
        let address = location::route();
        listen(ev::popstate, move |_| {
            if location::route() == address && location::recall(PUPIL).is_none() {
                let is_begun = app
                    .load(|storage| turns::has_anyone_begun(storage, &visit.list.read_value().id));
                if is_begun { visit.ask(TurnQuery::Ask) } else { visit.settle() }
            }
        });
        visit
    }

    /// Gives `None` while it is settled. Another tab's change of player unsettles it.
    pub fn open_query(self) -> Option<TurnQuery> {
        let query = self.query.get();
        (self.app.player_id() != Some(self.pupil.get())).then_some(query)
    }

    pub fn ask(self, query: TurnQuery) {
        self.query.set(query);
        self.pupil.set(String::new());
        if query != TurnQuery::Name {
            self.chosen.set(String::new());
        }
    }

    /// It is the current player's turn.
    pub fn settle(self) {
        self.pupil.set(self.app.write(|device| device.player()));
        self.query.set(TurnQuery::Ask);
    }

    pub fn makers_activity(self) -> Activity {
        self.list.read_value().options.unwrap_or_default().activity
    }

    /// The one that a pupil may switch to from `activity`.
    pub fn other_activity(self, activity: Activity) -> Option<Activity> {
        match (activity, self.makers_activity()) {
            (_, Activity::Test) => None,
            (Activity::Hangman, Activity::Hangman) => Some(Activity::Spelling),
            (Activity::Hangman, makers) => Some(makers),
            _ => Some(Activity::Hangman),
        }
    }

    pub fn activity(self) -> Activity {
        let makers = self.makers_activity();
        self.other_activity(makers)
            .filter(|other| other.id() == *self.chosen.read())
            .unwrap_or(makers)
    }

    pub fn heading(self) -> String {
        labels::list(&self.list.read_value().name)
    }
}
