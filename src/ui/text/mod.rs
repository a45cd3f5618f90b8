//! Every sentence that the app shows or speaks, ready for translation.

pub mod announce;
pub mod app;
pub mod backup;
pub mod board;
pub mod coach;
pub mod daily;
pub mod dates;
pub mod help;
pub mod labels;
pub mod lists;
pub mod menu;
pub mod players;
pub mod projector;
pub mod refusals;
pub mod scene;
pub mod settings;
pub mod share;
pub mod stats;
pub mod two_player;

/// "1 miss", "1,200 misses".
fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", app::number(count as i64), if count == 1 { one } else { many })
}

fn misses(count: usize) -> String {
    counted(count, "miss", "misses")
}

/// "A, B and C".
fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}
