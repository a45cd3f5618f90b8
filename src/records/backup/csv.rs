//! Spreadsheets, and the history as one.

use time::UtcDateTime;

use crate::game::Move;
use crate::records::players::roster::Roster;
use crate::records::record::{Record, moves};

/// Tells Excel that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const HEADER: [&str; 14] = [
    "date",
    "finished_utc",
    "player",
    "mode",
    "source",
    "rules",
    "language",
    "word",
    "clue",
    "guesses",
    "clue_used",
    "result",
    "misses",
    "score",
];

pub fn export(rounds: &[Record], roster: &Roster, guest: &str) -> Vec<u8> {
    let rows = rounds.iter().map(|record| {
        let name = Some(roster.name_of(&record.player)).filter(|name| !name.is_empty());
        row(record, name.unwrap_or(guest))
    });
    table([HEADER.map(String::from)].into_iter().chain(rows).map(Vec::from))
}

/// The rows must be of one length.
pub(crate) fn table(rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    write(rows).expect("rows of one length can always be written to memory")
}

fn write(rows: impl Iterator<Item = Vec<String>>) -> csv::Result<Vec<u8>> {
    // Where the list separator is a semicolon, an unquoted one would start a cell past the guard.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::Always)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row)?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

fn row(record: &Record, player: &str) -> [String; 14] {
    let round = &record.round;
    [
        record.day.to_string(),
        utc(record.time),
        as_text(player),
        record.mode.id().to_owned(),
        as_text(record.origin()),
        round.rules().id().to_owned(),
        round.secret().language().code().to_owned(),
        as_text(round.secret().text()),
        as_text(&record.clue),
        moves::encode(round),
        if round.has_played(&Move::Clue) { "yes" } else { "no" }.to_owned(),
        if record.is_won() { "won" } else { "lost" }.to_owned(),
        round.misses().to_string(),
        round.score().to_string(),
    ]
}

/// An apostrophe in front keeps a spreadsheet from running a cell as a formula.
pub(crate) fn as_text(value: &str) -> String {
    let guard = if value.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    [guard, value].concat()
}

fn utc(milliseconds: u64) -> String {
    let time = UtcDateTime::from_unix_timestamp((milliseconds / 1000) as i64);
    let time = time.unwrap_or(UtcDateTime::MAX);
    format!("{}T{:02}:{:02}:{:02}Z", time.date(), time.hour(), time.minute(), time.second())
}
