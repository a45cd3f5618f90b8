//! Which of the current player's rounds are on show, and the filters that choose them.

use crate::game::{Language, Rules};
use crate::records::statistics::Filter;
use crate::ui::screens::prelude::*;
use crate::ui::state::history::HistoryState;
use crate::ui::widgets::options::{language_choices, rules_choices};

#[derive(Clone, Copy)]
pub struct Selection {
    /// Of the history, counted from 0.
    pub page: RwSignal<String>,
    pub history: HistoryState,
    mode: RwSignal<String>,
    rules: RwSignal<String>,
    language: RwSignal<String>,
}

impl Selection {
    pub fn of(history: HistoryState) -> Self {
        let [page, mode, rules, language] = ["page", "mode", "rules", "language"].map(remembered);
        Self { page, history, mode, rules, language }
    }

    pub fn filter(self) -> Filter {
        Filter {
            mode: Mode::from_id(&self.mode.read()),
            rules: Rules::from_id(&self.rules.read()),
            language: Language::from_code(&self.language.read()),
        }
    }

    pub fn clear(self) {
        for value in [self.page, self.mode, self.rules, self.language] {
            value.set(String::new());
        }
    }

    /// The rounds are oldest first.
    pub fn with<T>(self, read: impl FnOnce(&[&Record]) -> T) -> T {
        self.history.with_filtered(self.filter(), read)
    }
}

#[component]
pub fn Filters(selection: Selection) -> impl IntoView {
    let select = move |label, all: String, choices: Vec<Choice>, value: RwSignal<String>| {
        let on_change = move |chosen| {
            value.set(chosen);
            selection.page.set(String::new());
        };
        view! { <Select label choices=[vec![choice("", all)], choices].concat() value on_change /> }
    };
    let was_played = |mode| selection.history.with_own(|all| all.iter().any(|it| it.mode == mode));
    let modes =
        Mode::ALL.iter().filter(|&&it| it.is_personal() && (site::offers(it) || was_played(it)));
    let has_modes_apart = modes.clone().any(|it| it.is_counted_apart());
    let usual = if has_modes_apart { t!("stats.all-but-apart") } else { t!("stats.all") };
    let modes = modes.map(|&mode| choice(mode.id(), labels::mode(mode))).collect();
    view! {
        <div class="field-row filters">
            {select(t!("stats.mode"), usual, modes, selection.mode)}
            {select(t!("choice.rules"), t!("stats.all"), rules_choices(), selection.rules)}
            {select(t!("choice.language"), t!("stats.all"), language_choices(Language::ALL.to_vec()), selection.language)}
        </div>
    }
}
