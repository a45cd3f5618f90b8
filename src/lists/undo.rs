//! The steps that a draft has been through.

use super::draft::Draft;
use super::list::MAX_ENTRIES;

const MOST_STEPS: usize = 100;
/// The steps of a long list are fewer, so that they never hold many more rows than this.
const MOST_ROWS: usize = 4 * MAX_ENTRIES;

#[derive(Default)]
pub struct UndoStack {
    past: Vec<Draft>,
    undone: Vec<Draft>,
    last_field: Option<String>,
}

impl UndoStack {
    /// Keeps the draft as it is `before` a change. Typing on in the same `field` is one step.
    pub fn note(&mut self, before: &Draft, field: Option<&str>) {
        self.undone.clear();
        if field.is_none() || field != self.last_field.as_deref() {
            let most = (MOST_ROWS / (before.list.entries.len() + 1)).clamp(1, MOST_STEPS);
            self.past.drain(..(self.past.len() + 1).saturating_sub(most));
            self.past.push(before.clone());
        }
        self.last_field = field.map(str::to_owned);
    }

    /// Once `saved` is saved, going back from it is an edit of that version, and of no older one.
    pub fn follow_save(&mut self, saved: &Draft) {
        for draft in self.past.iter_mut().chain(&mut self.undone) {
            draft.made_from = saved.made_from;
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, draft: &mut Draft) {
        self.last_field = None;
        step(draft, &mut self.past, &mut self.undone);
    }

    pub fn redo(&mut self, draft: &mut Draft) {
        self.last_field = None;
        step(draft, &mut self.undone, &mut self.past);
    }
}

/// It stays the same list, even if it has been saved since.
fn step(draft: &mut Draft, from: &mut Vec<Draft>, to: &mut Vec<Draft>) {
    if let Some(mut other) = from.pop() {
        other.list.id = draft.list.id.clone();
        other.list.last_id = other.list.last_id.max(draft.list.last_id);
        to.push(std::mem::replace(draft, other));
    }
}
