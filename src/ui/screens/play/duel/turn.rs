//! The player's turn in a duel: the board, and an ending that leads to the next word or the link.

use std::rc::Rc;

use crate::play::actions::{Action, Phase};
use crate::play::modes::duel::DuelTurn;
use crate::records::duels::WORDS_TO_WIN;
use crate::records::duels::rivals::Bout;
use crate::records::statistics::count::{Finish, count};
use crate::records::statistics::stars::stars;
use crate::ui::screens::prelude::*;
use crate::ui::text::count::taken;
use crate::ui::widgets::guesses::Comparison;
use crate::ui::widgets::stars::Stars;

use super::onward::Onward;
use super::wording::{names, rival_name, state_of};

#[component]
pub fn OwnTurn(bout: Memo<Bout>, #[prop(into)] on_over: Callback<()>) -> impl IntoView {
    let game = GameState::open(Rc::new(DuelTurn(bout.read().duel.id.clone())));
    Effect::new(move || {
        if game.state.read().phase == Phase::UsedUp {
            on_over.run(());
        }
    });
    view! {
        <BoardView
            game
            banner=move || move || score_line(&bout.read())
            own_ending=move || view! { <TurnEnding game bout /> }
        />
    }
}

fn score_line(bout: &Bout) -> impl IntoView + use<> {
    let ([mine, theirs], duel) = (bout.score(), &bout.duel);
    let to_beat = duel.open.as_ref().filter(|_| bout.is_own_turn());
    let aim = match to_beat
        .and_then(|word| word.round(duel.sender(), duel.language()))
        .as_ref()
        .map(count)
    {
        Some(Some(count)) => t!("count.to-beat", number = count),
        Some(None) => t!("count.any-win"),
        None => t!("duel.first-to", count = WORDS_TO_WIN),
    };
    view! {
        <p class="duel-score" data-testid="duel" data-mine=mine data-theirs=theirs>
            <b>{t!("duel.score", mine = mine, theirs = theirs)}</b> " " <span dir="auto" translate="no">{rival_name(bout)}</span>
        </p>
        <p class="duel-aim">{aim}</p>
    }
}

#[component]
fn TurnEnding(game: GameState, bout: Memo<Bout>) -> impl IntoView {
    let own = game.record()?.round;
    let outcome = move || {
        let bout = bout.read();
        // Only if this round answered the rival's.
        let theirs = bout
            .duel
            .replay()
            .filter(|it| it[bout.side] == own)
            .map(|it| it[1 - bout.side].clone());
        let verdict = match (&theirs, count(&own)) {
            _ if bout.is_won().is_some() => state_of(&bout),
            (Some(theirs), _) => {
                taken(Finish::of(&own).cmp(&Finish::of(theirs)), &rival_name(&bout))
            }
            (None, Some(count)) => t!("count.yours", number = count),
            (None, None) => t!("board.round-lost"),
        };
        let [you, rival] = names(&bout);
        view! {
            <div class="verdict"><h2 tabindex="-1">{verdict}</h2> <Stars count=stars(&own).unwrap_or(0) /></div>
            {theirs.map(|theirs| view! { <Comparison rounds=[(you, own.clone()), (rival, theirs)] /> })}
        }
        .into_any()
    };
    let next = Callback::new(move |()| {
        page::arrive();
        game.act(Action::NewGame);
    });
    Effect::new(|| page::focus(".ending h2"));
    Some(view! {
        <section class="ending duel-ending" lang=intl::language()>
            {outcome}
            <Onward bout play_label=t!("board.next-word") on_play=next />
        </section>
    })
}
