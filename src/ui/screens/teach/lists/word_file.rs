//! Choosing or dropping files of words, and their encoding.

use leptos::ev::{self, DragEvent};
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::browser::events::listen;
use crate::browser::files::{self, ChosenFile};
use crate::lists::encoding::{self, Encoding, UTF_8};
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::DraftState;
use crate::ui::text::refusals::DraftError;
use crate::ui::widgets::fields::FileButton;

#[component]
pub fn WordFileFields(state: DraftState) -> impl IntoView {
    let (files, owner) = (state.files, StoredValue::new(Owner::current().unwrap_or_default()));
    // The task belongs to this component, since the button that began it may go when it is pressed.
    let read =
        move || owner.get_value().with(|| spawn_local_scoped_with_cancellation(state.read_files()));
    let on_choose = Callback::new(move |chosen: Vec<ChosenFile>| {
        if !chosen.is_empty() {
            files.choose(chosen);
            read();
        }
    });
    let read_in = move |encoding: Encoding| {
        files.encoding.set(Some(encoding));
        read();
    };
    let select =
        move |name: String| encoding::ALL.into_iter().filter(|it| *it == name).for_each(read_in);
    let offer = move |encoding: Encoding| {
        let accept = move || {
            page::focus(".encoding select");
            read_in(encoding);
        };
        view! { <Button label=t!("lists.read-in", encoding = labels::encoding(encoding)) on_click=accept /> }
    };
    let offers = move || {
        let Some(DraftError::WrongEncoding(failed)) = files.refusal.get() else { return None };
        let offers = encoding::others_to_try(failed, state.draft.read().list.language);
        Some(view! { <Actions>{offers.map(offer).collect_view()}</Actions> })
    };
    let needs_encoding = move || files.encoding.read().is_some();
    view! {
        <div class="drop-zone" class:over=follow_drags(on_choose)>
            <FileButton label=t!("lists.choose-file") field=t!("lists.word-file") multiple=true on_choose />
            <p class="note" role="status">{move || if files.is_reading.get() { t!("lists.reading-file") } else { t!("lists.file-kinds") }}</p>
        </div>
        {move || files.refusal.get().map(|it| view! { <Alert text=it.to_string() /> })}
        {offers}
        <Show when=needs_encoding>
            <div class="encoding">
                <Select
                    label=t!("lists.encoding")
                    choices=encoding::ALL.map(|it| choice(it, labels::encoding(it))).to_vec()
                    value=Signal::derive(move || files.encoding.get().unwrap_or(UTF_8).to_owned())
                    on_change=select
                />
            </div>
        </Show>
    }
}

/// Takes a drop anywhere on the page, since the browser would leave it for a file that missed.
/// Gives whether files are over it.
fn follow_drags(on_drop: Callback<Vec<ChosenFile>>) -> RwSignal<bool> {
    let is_over = RwSignal::new(false);
    let accept = move |event: &DragEvent, is_still_over| {
        if files::are_dragged(event) {
            event.prevent_default();
            is_over.set(is_still_over);
        }
    };
    listen(ev::dragover, move |event| accept(&event, true));
    listen(ev::dragleave, move |event| accept(&event, false));
    listen(ev::drop, move |event| {
        accept(&event, false);
        on_drop.run(ChosenFile::dropped(&event));
    });
    is_over
}
