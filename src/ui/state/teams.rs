//! The projector's match.

use crate::play::teams;
use crate::records::matches::Scoreboard;
use crate::records::record::Record;

use super::app::AppState;

impl AppState {
    pub fn start_team_match(self, teams: usize, list: Option<&str>) {
        self.write(|device| teams::start(device, teams, list));
    }

    /// The id of its list, if it has one, and how it stands.
    pub fn last_team_match(self) -> Option<(Option<String>, Scoreboard)> {
        self.read(|device| {
            let last = teams::latest(device.storage())?;
            let scores = teams::scoreboard(device.storage(), &last, None);
            Some((last.setup.list().map(String::from), scores))
        })
    }

    /// For the match that `record` belongs to or, without one, the match that is going on.
    pub fn team_scores(self, list: Option<&str>, record: Option<&Record>) -> Scoreboard {
        self.read(|device| {
            let storage = device.storage();
            let played = record.map(|record| teams::match_of(storage, record));
            let played = played.unwrap_or_else(|| teams::current(storage, list));
            teams::scoreboard(storage, &played, None)
        })
    }
}
