//! How a duel stands: the score, the last word's replay, and what comes next.

use crate::play::modes::duel::delivery::Delivery;
use crate::play::modes::duel::just_ended;
use crate::records::duels::rivals::Bout;
use crate::records::duels::{Duel, Side, WORDS_TO_WIN, taker};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::guesses::Comparison;

use super::onward::Onward;
use super::wording::{names, state_of};

#[component]
pub fn Standing(
    bout: Memo<Bout>,
    delivery: Delivery,
    #[prop(into)] on_play: Callback<()>,
    on_prefer: Option<Callback<()>>,
) -> impl IntoView {
    let app = AppState::get();
    let remark = match delivery {
        Delivery::News => None,
        Delivery::UnderAnotherName => Some(t!("duel.link-renamed")),
        Delivery::Repeated => Some(t!("duel.link-repeated")),
        Delivery::Own => Some(t!("duel.link-own")),
        Delivery::Late => Some(t!("duel.link-late")),
        Delivery::Replayed => Some(t!("duel.link-replayed")),
    };
    let remedy = match (delivery, on_prefer) {
        (Delivery::Replayed, Some(on_click)) => {
            Some(view! { <Button label=t!("duel.prefer") on_click /> }.into_any())
        }
        (Delivery::Own, _) => Some(
            view! { <LinkButton label=t!("stats.switch-player") to=Route::Players /> }.into_any(),
        ),
        _ => None,
    };
    let news = move || {
        let bout = bout.read();
        let before = app.read(|device| just_ended(device, &bout.duel));
        let ended = before
            .as_ref()
            .map(|it| t!("duel.rematch-after", mine = it.score()[0], theirs = it.score()[1]));
        let shown = before.as_ref().unwrap_or(&bout);
        view! {
            {scoreboard(&bout.duel, bout.side, names(&bout))}
            <p class="lead" role="status">{state_of(&bout)}</p>
            {ended.map(|text| view! { <p>{text}</p> })}
            {last_word(&shown.duel, shown.side, names(shown))}
        }
        .into_any()
    };
    view! {
        <Page heading=labels::mode(Mode::Duel) look="duel">
            {remark.map(|text| view! { <p class="reminder" role="status">{text}</p> })}
            {remedy.map(|remedy| view! { <Actions>{remedy}</Actions> })}
            {news}
            <Onward bout play_label=t!("duel.my-turn") on_play />
            <Actions><LinkButton label=t!("friends.rivals") to=Route::Rivals look="quiet" /></Actions>
        </Page>
    }
}

/// `names` start with that of `side`.
pub fn scoreboard(duel: &Duel, side: Side, [own, other]: [String; 2]) -> impl IntoView + use<> {
    let column = |side: Side, name: String| {
        let words = duel.words_of(side);
        let pips = (0..WORDS_TO_WIN).map(|at| view! { <span class:taken={at < words}></span> });
        view! {
            <div class:winner={duel.winner() == Some(side)}>
                <Icon path=icons::TROPHY />
                <p><bdi translate="no">{name}</bdi> " " <span class="words">{intl::number(words as f64)}</span></p>
                <p class="pips" aria-hidden="true">{pips.collect_view()}</p>
            </div>
        }
    };
    view! {
        <div class="scoreboard" data-testid="duel" data-mine=duel.words_of(side) data-theirs=duel.words_of(1 - side)>
            {column(side, own)} {column(1 - side, other)}
        </div>
    }
}

/// `names` start with that of `side`.
pub fn last_word(
    duel: &Duel,
    side: Side,
    [own, other]: [String; 2],
) -> Option<impl IntoView + use<>> {
    let rounds = duel.replay()?;
    let verdict = match taker(&rounds) {
        None => t!("count.tied"),
        Some(taker) if taker != side => t!("count.taken-by", name = &other),
        Some(_) if own == t!("count.you") => t!("count.taken-by-you"),
        Some(_) => t!("count.taken-by", name = &own),
    };
    let (word, language) = (rounds[0].pattern(), duel.language().code());
    Some(view! {
        <Card heading=t!("duel.last-word")>
            <p class="pattern" lang=language translate="no">{word}</p>
            <Comparison rounds=[(own, rounds[side].clone()), (other, rounds[1 - side].clone())] />
            <p><b>{verdict}</b></p>
        </Card>
    })
}
