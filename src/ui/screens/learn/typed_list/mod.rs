//! A list whose words are typed: a press to begin, the words, and the results.

mod study;
mod welcome;

use std::rc::Rc;

use crate::records::work::{StepKind, Work};
use crate::school::work::assignment::Assignment;
use crate::school::work::exercise::{Exercise, Pass};
use crate::ui::lazy::{LazyScreen, lazy};
use crate::ui::screens::prelude::*;
use crate::ui::state::spelling::SpellingState;

use super::dictation::Dictation;
use super::ending;
use super::owner::{OwnerBar, SwitchButton};
use super::visit::Visit;
use welcome::Welcome;

#[component]
pub(super) fn TypedList(visit: Visit) -> impl IntoView {
    let (after, activity) = (RwSignal::new(None), visit.activity());
    move || {
        visit.pupil_changed.track();
        let assignment = Assignment { list: visit.list.get_value(), activity, after: after.get() };
        view! { <OneTry visit assignment after /> }.into_any()
    }
}

#[component]
fn OneTry(visit: Visit, assignment: Assignment, after: RwSignal<Option<String>>) -> impl IntoView {
    let app = visit.app;
    app.write(|device| assignment.follow_list(device));
    let state = SpellingState::open(StoredValue::new_local(
        Rc::new(assignment.clone()) as Rc<dyn Exercise>
    ));
    let assignment = StoredValue::new(assignment);
    // A phone speaks only after a press.
    let is_started = RwSignal::new(false);
    let is_over = Memo::new(move |_| state.question.read().is_none());
    let is_repeating = move || {
        state.question.read().as_ref().is_some_and(|it| matches!(it.pass, Pass::Again { .. }))
    };
    move || {
        let work = is_over
            .get()
            .then(|| untrack(|| app.read(|device| assignment.read_value().work(device))))
            .flatten();
        match (work, is_started.get()) {
            (Some(work), is_fresh) => {
                let id = work.id.clone();
                let on_again = Callback::new(move |()| after.set(Some(id.clone())));
                let code = lazy!(nearby, ending::TypedResults, visit: Visit, work: Work, is_fresh: bool, on_again: Callback<()>);
                view! { <LazyScreen code /> }.into_any()
            }
            (None, false) => view! { <Welcome visit state assignment is_started /> }.into_any(),
            (None, true) => view! {
                <Page heading=visit.heading() look="spelling">
                    <OwnerBar visit />
                    <Dictation state />
                    <Show when=is_repeating><Button label=t!("spelling.stop") look="quiet" on_click=move || state.note(StepKind::Stopped) /></Show>
                    <Actions><SwitchButton visit /></Actions>
                </Page>
            }
            .into_any(),
        }
    }
}
