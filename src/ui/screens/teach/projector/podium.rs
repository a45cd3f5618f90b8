//! The end of a match, large enough for the back of the room.

use crate::play::modes::teams::MatchState;
use crate::play::word_list::Again;
use crate::ui::screens::learn::ending::MissedWords;
use crate::ui::screens::prelude::*;
use crate::ui::state::list_game::ListState;
use crate::ui::state::teams::TeamsState;

use super::team_name;
use super::typed_word::TypeAWord;

/// More than this needs smaller type to leave room for the steps.
const LONG_HEADING: usize = 24;

#[component]
pub(super) fn Podium(teams: TeamsState, words: Option<ListState>) -> impl IntoView {
    let MatchState { plan, board, .. } = teams.standing.get();
    let ranking = board.ranking();
    let winners = ranking.iter().filter(|&&(_, place)| place == 1);
    let heading = match &winners.map(|&(team, _)| team_name(&plan, team)).collect::<Vec<_>>()[..] {
        [winner] => t!("teams.winner", team = winner),
        tied => t!("teams.tie", teams = intl::list(tied)),
    };
    let look = if heading.chars().count() > LONG_HEADING { "podium wordy" } else { "podium" };
    let step = |&(team, place): &(usize, usize)| {
        view! {
            <li value=place.to_string() data-place=place.to_string()>
                {(place == 1).then(|| view! { <Icon path=icons::TROPHY /> })}
                <b>{team_name(&plan, team)}</b>
                " "
                <p><i>{intl::number(place as f64)}</i> " " {t!("app.points", count = board.scores[team])}</p>
            </li>
        }
    };
    let steps = ranking.iter().map(step).collect_view();
    let results = words.map(ListState::results);
    let can_retry = results
        .as_ref()
        .is_some_and(|it| !it.missed.is_empty() && it.found + it.missed.len() == it.total);
    let retry = words.filter(|_| can_retry).map(|list| {
        view! { <Button label=t!("lists.retry-missed") on_click=move || list.play_again(Again::Missed) /> }
    });
    view! {
        <Page heading look>
            <ol class="ranks" aria-label=t!("teams.scores")>{steps}</ol>
            <Actions>
                <LinkButton label=t!("teams.new-match") to=Route::Projector look="primary" />
                {retry}
                <TypeAWord teams />
            </Actions>
            <MissedWords missed=results.map(|it| it.missed).unwrap_or_default() />
        </Page>
    }
}
