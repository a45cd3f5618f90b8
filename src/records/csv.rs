//! The history as a spreadsheet.

use crate::calendar::Day;
use crate::game::Move;

use super::players::Roster;
use super::record::{Record, encode_moves};

/// The byte-order mark tells Excel that the file is UTF-8.
const HEADER: &str = "\u{feff}date,finished_utc,player,mode,source,rules,language,word,clue,\
                      guesses,clue_used,result,misses,score\r\n";

pub fn export(rounds: &[Record], roster: &Roster, guest: &str) -> String {
    let mut csv = String::from(HEADER);
    for record in rounds {
        let round = &record.round;
        let name = Some(roster.name_of(&record.player)).filter(|name| !name.is_empty());
        let cells = [
            record.day.to_string(),
            utc(record.time),
            text(name.unwrap_or(guest)),
            record.mode.id().to_owned(),
            text(&record.source),
            round.rules().id().to_owned(),
            round.secret().language().code().to_owned(),
            text(round.secret().text()),
            text(&record.clue),
            text(&encode_moves(round)),
            if round.has_played(&Move::Clue) { "yes" } else { "no" }.to_owned(),
            if record.is_won() { "won" } else { "lost" }.to_owned(),
            round.misses().to_string(),
            round.score().to_string(),
        ];
        csv.push_str(&cells.join(","));
        csv.push_str("\r\n");
    }
    csv
}

/// A quoted cell. An apostrophe in front keeps a spreadsheet from running it as a formula.
fn text(value: &str) -> String {
    let guard = if value.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", value.replace('"', "\"\""))
}

fn utc(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    let day = Day::default() + (seconds / 86_400) as i32;
    format!("{day}T{:02}:{:02}:{:02}Z", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60)
}
