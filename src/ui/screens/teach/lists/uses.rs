//! Saving, playing and sharing the list in the editor.

use crate::links::shared_list;
use crate::lists::list::{List, MAX_NAME_CHARACTERS};
use crate::school::linked_words::Likeness;
use crate::school::list_editor::{self, SaveDoubt};
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::DraftState;
use crate::ui::text::refusals::DraftError;

use super::cautions::Cautions;
use super::options::MoreOptions;
use super::questions::{OneListOrTwo, SameOrNew};
use crate::ui::screens::teach::sharing::{Shared, save_file};

/// A save that is waiting for an answer.
#[derive(Clone)]
struct AskedSave {
    list: List,
    doubt: SaveDoubt,
    then_play: bool,
}

/// What hands the list's id on.
#[derive(Clone, Copy)]
enum Use {
    Save,
    Play,
    Link,
    Print,
}

#[component]
pub fn UsesCard(state: DraftState) -> impl IntoView {
    let (app, feedback, asked) = (AppState::get(), Feedback::new(), RwSignal::new(None));
    // The inner `None` is a list too long for a link.
    let link = RwSignal::new(None::<Option<String>>);
    // A link that no longer matches the list would be sent by mistake.
    let attempted = StoredValue::new(None);
    Effect::new(move || {
        if attempted.read_value().as_ref() != Some(&*state.shown.read()) {
            link.set(None);
            feedback.clear();
        }
    });

    let attempt = move |action: &dyn Fn(List) -> Result<(), DraftError>| {
        feedback.clear();
        state.ready().and_then(action).unwrap_or_else(|reason| feedback.refuse(reason.to_string()));
        attempted.set_value(Some(state.shown.get()));
        request_animation_frame(|| page::reveal(".outcome"));
    };
    let store = move |list: List, then_play: bool| {
        let List { id, name, .. } = state.save(list)?;
        match then_play {
            true => location::go(&Route::PlayList(id)),
            false => feedback.confirm_kept(app, t!("lists.saved", name = labels::list(&name))),
        }
        Ok(())
    };
    let save = move |then_play| {
        attempt(&|list| {
            let Some(doubt) = state.doubt() else { return store(list, then_play) };
            asked.set(Some(AskedSave { list, doubt, then_play }));
            Ok(())
        });
    };
    let question = move || {
        let AskedSave { list, doubt, then_play } = asked.get()?;
        let on_answer = move |list: List| {
            asked.set(None);
            attempt(&|_| store(list.clone(), then_play));
        };
        Some(view! { <OneListOrTwo list doubt state on_answer on_close=move || asked.set(None) /> })
    };
    let duplicate = move || {
        attempt(&|list| {
            let name = t!("lists.copy-of", name = labels::list(&list.name))
                .chars()
                .take(MAX_NAME_CHARACTERS)
                .collect();
            store(List { id: app.read(list_editor::new_id), name, ..list }, false)
        });
    };
    let make_link = move || {
        attempt(&|list| {
            let route = shared_list::encode(&list).map(Route::SharedList);
            route.iter().for_each(|_| state.note_linked(&list));
            link.set(Some(route.as_ref().map(location::link_to)));
            Ok(())
        });
    };
    let print = move || {
        attempt(&|list| {
            let payload = shared_list::encode(&list).ok_or(DraftError::TooLongToPrint)?;
            state.note_linked(&list);
            location::go(&Route::Print(payload));
            Ok(())
        });
    };
    let unsure = RwSignal::new(None);
    let proceed = move |wanted, is_new: bool| {
        if is_new {
            state.take_new_id();
        }
        match wanted {
            Use::Save => save(false),
            Use::Play => save(true),
            Use::Link => make_link(),
            Use::Print => print(),
        }
    };
    let begin = move |wanted| match state
        .ready()
        .map_or(Likeness::SameList, |list| state.likeness(&list))
    {
        Likeness::Unsure => unsure.set(Some(wanted)),
        sure => proceed(wanted, sure == Likeness::AnotherList),
    };
    let same_or_new = move || {
        let wanted = unsure.get()?;
        let on_answer = move |is_new| {
            unsure.set(None);
            proceed(wanted, is_new);
        };
        Some(view! { <SameOrNew on_answer on_close=move || unsure.set(None) /> })
    };
    let download = move || {
        attempt(&|list| {
            save_file(list);
            Ok(())
        });
    };
    // The button goes, and focus would go with it.
    let start_afresh = move || {
        state.start_afresh();
        page::focus("#words");
    };

    let has_words = Memo::new(move |_| state.draft.read().has_words());
    let has_changes = Memo::new(move |_| state.has_changes());
    let is_saved = Memo::new(move |_| state.editor.read().saved.is_some());
    view! {
        <section class="card list-uses" aria-label=t!("lists.use-it")>
            <Show when=move || has_words.get()><MoreOptions state /> <Cautions state /></Show>
            <Actions>
                <Button label=t!("lists.save") look="primary" on_click=move || begin(Use::Save) />
                <Button label=t!("share.make-link") on_click=move || begin(Use::Link) />
                <Show when=move || has_words.get()>
                    <Button label=t!("lists.play") on_click=move || begin(Use::Play) />
                    <Button label=t!("print.print") on_click=move || begin(Use::Print) />
                    <Button label=t!("lists.download") on_click=download />
                </Show>
            </Actions>
            <div class="outcome stack">
                <FeedbackLine feedback />
                {move || link.get().map(|link| view! { <Shared link on_download=download /> })}
            </div>
            <Show when=move || is_saved.get()>
                <Actions>
                    <LinkButton label=t!("lists.new") to=Route::Lists look="quiet" />
                    <Button label=t!("lists.duplicate") look="quiet" on_click=duplicate />
                    <Show when=move || has_changes.get()><Button label=t!("lists.discard") look="quiet" on_click=start_afresh /></Show>
                </Actions>
            </Show>
            <Show when=move || !is_saved.get() && has_changes.get()>
                <Actions><Button label=t!("lists.clear") look="quiet" on_click=start_afresh /></Actions>
            </Show>
            {question} {same_or_new}
        </section>
    }
}
