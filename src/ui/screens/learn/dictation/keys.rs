//! What there is to tap: the game's own keys, letters that a keyboard may lack, or tiles.

use leptos::html::Input;

use crate::browser::typing;
use crate::school::work::exercise::WordToType;
use crate::ui::lazy::{Lazy, lazy};
use crate::ui::screens::prelude::*;
use crate::ui::state::spelling::SpellingState;
use crate::ui::widgets::own_keys::OwnKeys;

use super::tiles;

#[component]
pub fn SpellingKeys(
    state: SpellingState,
    field: NodeRef<Input>,
    typed: RwSignal<String>,
) -> impl IntoView {
    let app = AppState::get();
    let layout = Memo::new(move |_| {
        let question = state.question.read();
        (
            question.as_ref().map(|it| it.task.marker),
            question.as_ref().is_some_and(WordToType::needs_tiles) && !app.support().hides_tiles,
        )
    });
    move || {
        let (marker, has_tiles) = layout.get();
        let (marker, words) = (marker?, untrack(|| state.vocabulary()));
        let language = marker.language;
        let extra_letters = marker.extra_letters(&Vec::from_iter(words.iter().map(String::as_str)));
        let keys = ViewFn::from(move || view! { <OwnKeys field language words=words.clone() /> });
        if has_tiles {
            let code = lazy!(nearby, tiles::Tiles, state: SpellingState, field: NodeRef<Input>, typed: RwSignal<String>);
            let instead = keys.clone();
            return Some(
                view! { <Lazy code waiting=keys failed=Callback::new(move |_| instead.run()) /> }
                    .into_any(),
            );
        }
        if page::has_touch_screen() || extra_letters.is_empty() {
            return Some(keys.run());
        }
        let key = move |letter: char| {
            let insert =
                move |_| drop(field.get().inspect(|it| typing::insert(it, &letter.to_string())));
            // The field keeps the focus.
            view! { <button type="button" class="button" on:mousedown=|event| event.prevent_default() on:click=insert>{letter}</button> }
        };
        Some(
            view! {
                <div class="extra-letters" role="group" aria-label=t!("spelling.extra-letters") translate="no">
                    <span lang=language.code() dir=language.direction()>{extra_letters.into_iter().map(key).collect_view()}</span>
                </div>
            }
            .into_any(),
        )
    }
}
