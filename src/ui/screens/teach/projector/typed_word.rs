//! A word that the teacher types with the class watching.

use crate::game::Language;
use crate::play::secret_form::{Pairing, SecretForm};
use crate::ui::screens::prelude::*;
use crate::ui::state::teams::TeamsState;
use crate::ui::widgets::options::LanguageSelect;

#[component]
pub(super) fn TypeAWord(teams: TeamsState) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button label=t!("teams.type-word") on_click=move || is_open.set(true) />
        <Show when=move || is_open.get()><WordDialog teams on_close=move || is_open.set(false) /></Show>
    }
}

#[component]
fn WordDialog(teams: TeamsState, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (secret, clue, feedback) =
        (RwSignal::new(String::new()), RwSignal::new(String::new()), Feedback::new());
    let on_the_board = teams.game.record();
    let language: Language = on_the_board
        .as_ref()
        .map_or_else(|| AppState::get().preferences().language, |it| it.round.secret().language());
    let (language, is_at_stake) = (
        RwSignal::new(language),
        on_the_board.is_some_and(|it| it.round.is_begun() && !it.is_finished()),
    );
    let start = move || {
        let form = SecretForm {
            secret: secret.get(),
            clue: clue.get(),
            pairing: Pairing { language: language.get(), ..Pairing::default() },
        };
        match form.entry() {
            Err(error) => feedback.refuse(refusals::secret_form(error)),
            Ok(entry) => {
                on_close.run(());
                teams.set_word(&entry);
                request_animation_frame(page::arrive);
            }
        }
    };
    view! {
        <Dialog heading=t!("teams.type-word") on_close>
            <Form submit=t!("teams.put-up") on_submit=start>
                <div class="masked"><TextField label=t!("two-player.secret") text=secret autofocus=true /></div>
                <TextField label=t!("two-player.clue") text=clue />
                <LanguageSelect language on_change=move |it| language.set(it) />
                <Note text=if is_at_stake { t!("teams.word-at-stake") } else { t!("teams.typed-note") } />
                <FeedbackLine feedback />
            </Form>
        </Dialog>
    }
}
