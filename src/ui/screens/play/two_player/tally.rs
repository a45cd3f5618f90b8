//! How two players stand.

use crate::play::modes::two_player;
use crate::play::modes::two_player::tally::{self, Tally};
use crate::play::secret_form::Pairing;
use crate::ui::screens::prelude::*;

pub fn describe(Tally { names: [setter, guesser], wins }: &Tally) -> String {
    t!(
        "two-player.tally",
        guesser = labels::player(guesser),
        guesser_wins = wins[1],
        setter = labels::player(setter),
        setter_wins = wins[0]
    )
}

/// The tally of whoever the form names, once they have one.
#[component]
pub fn FormTally(pairing: Memo<Option<Pairing>>) -> impl IntoView {
    let (app, is_asking) = (AppState::get(), RwSignal::new(false));
    let tally = Memo::new(move |_| {
        let Pairing { setter, guesser, .. } = pairing.get()?;
        Some(app.load(|storage| tally::between(storage, [setter, guesser])))
            .filter(|tally| tally.wins != [0, 0])
    });
    view! {
        <Show when=move || tally.read().is_some()>
            <div class="byline">
                <p class="lead">{move || tally.read().as_ref().map(describe)}</p>
                <Button label=t!("two-player.reset") look="quiet" on_click=move || is_asking.set(true) />
            </div>
        </Show>
        <Show when=move || is_asking.get()>
            <Confirm
                heading=t!("two-player.reset-question")
                warning=t!("two-player.reset-warning")
                confirm=t!("two-player.reset-confirm")
                on_confirm=move || pairing.get().iter().for_each(|it| app.write(|device| two_player::reset_tally(device, it)))
                on_close=move || is_asking.set(false)
            />
        </Show>
    }
}
