//! What a duel's screens call its players and its state.

use crate::records::duels::rivals::Bout;

pub fn rival_name(bout: &Bout) -> String {
    if bout.rival().name.is_empty() { t!("two-player.friend") } else { bout.rival().name.clone() }
}

/// The player is "You", since the two may share a name.
pub fn names(bout: &Bout) -> [String; 2] {
    [t!("count.you"), rival_name(bout)]
}

/// Whose turn it is, or how it ended.
pub fn state_of(bout: &Bout) -> String {
    let ([mine, theirs], name) = (bout.score(), rival_name(bout));
    match bout.is_won() {
        Some(true) => t!("duel.won", mine = mine, theirs = theirs),
        Some(false) => t!("duel.lost", mine = mine, name = name, theirs = theirs),
        None if bout.is_own_turn() => t!("duel.your-turn"),
        None if bout.duel.is_invitation() => t!("duel.waiting-for-anyone"),
        None => t!("duel.their-turn", name = name),
    }
}
