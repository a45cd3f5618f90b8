//! The bullets and numbers in front of entries.

use super::cells::{is_delimiter, is_padding};

/// U+F0A7 and U+F0B7 are what Word's own bullets paste as.
const BULLETS: &str = "•◦▪▫‣⁃∙·●○■□◆◇►▶➢➤→✓✔☐☑★\u{f0a7}\u{f0b7}";

/// How easily a marker could be the start of the secret instead.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    /// `• cat`, `- cat`, `1. cat`, `(a) cat`
    None,
    /// `1,cat` or `-cat`, but also `1984,A novel` or `-ing`
    Some,
    /// `1 cat` or `a. cat`, but also `101 Dalmatians` or `E. coli`
    Much,
}

/// The row without its marker, unless that is riskier than `allowed`.
pub fn strip(row: &str, allowed: Risk) -> &str {
    match find(row) {
        Some((risk, rest)) if risk <= allowed => rest,
        _ => row,
    }
}

/// A risky marker is believed if most rows have one, and a very risky one if they also
/// count from the beginning.
pub fn usual_risk(rows: &[&str]) -> Risk {
    let most_have = |allowed| {
        let is_marked = |row: &&&str| find(row).is_some_and(|(risk, _)| risk <= allowed);
        rows.iter().filter(is_marked).count() * 2 > rows.len()
    };
    let counts_up = matches!(rows, [first, second, ..] if matches!(
        (label(first).0.trim_start_matches('0'), label(second).0.trim_start_matches('0')),
        ("1", "2") | ("a", "b") | ("A", "B") | ("i", "ii") | ("I", "II") | ("а", "б") | ("α", "β")
    ));
    if counts_up && most_have(Risk::Much) {
        Risk::Much
    } else if most_have(Risk::Some) {
        Risk::Some
    } else {
        Risk::None
    }
}

/// The marker that the row starts with, and the rest of the row.
pub fn find(row: &str) -> Option<(Risk, &str)> {
    let row = row.trim_start();
    let (risk, rest) = bullet(row).or_else(|| number(row)).or_else(|| letter(row))?;
    let rest = rest.trim_start_matches(is_padding);
    Some((risk, rest.strip_prefix(is_delimiter).unwrap_or(rest)))
}

fn bullet(row: &str) -> Option<(Risk, &str)> {
    if let Some(rest) = row.strip_prefix(['-', '–', '—', '*', '+']) {
        return Some((if starts_with_gap(rest) { Risk::None } else { Risk::Some }, rest));
    }
    let rest = row.strip_prefix(|it: char| !it.is_ascii() && BULLETS.contains(it))?;
    Some((Risk::None, rest))
}

fn number(row: &str) -> Option<(Risk, &str)> {
    let is_digit = |it: char| it.is_ascii_digit();
    let rest = row.strip_prefix(['(', '[', '"']).unwrap_or(row);
    let rest = rest.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    if row.starts_with('"') {
        let rest = rest.strip_prefix('"').filter(|it| it.starts_with(is_delimiter))?;
        return Some((Risk::Some, rest));
    }
    if let Some(rest) = rest.strip_prefix(['.', ')', ']']) {
        // Spanish has "1.-", and "1.5 litres" has no marker.
        let rest = rest.strip_prefix([')', '-']).unwrap_or(rest);
        return (!rest.starts_with(is_digit)).then_some((Risk::None, rest));
    }
    let next = rest.trim_start_matches(is_padding);
    let after_dash = next.strip_prefix(['-', '–', '—']).filter(|it| starts_with_gap(it));
    match after_dash.or_else(|| next.strip_prefix(':')) {
        Some(rest) => (!rest.starts_with(is_digit)).then_some((Risk::Some, rest)),
        None if next.starts_with(is_delimiter) && !next.get(1..)?.starts_with("000") => {
            Some((Risk::Some, next))
        }
        None => rest.starts_with(is_padding).then_some((Risk::Much, next)),
    }
}

/// A single letter or a Roman numeral.
fn letter(row: &str) -> Option<(Risk, &str)> {
    let (label, rest) = label(row.strip_prefix('(').unwrap_or(row));
    let (risk, rest) = match rest.strip_prefix(')') {
        Some(rest) => (Risk::None, rest),
        None => (Risk::Much, rest.strip_prefix('.')?),
    };
    let is_roman = !label.is_empty() && label.chars().all(|it| "ivxIVX".contains(it));
    ((is_roman || label.chars().count() == 1) && starts_with_gap(rest)).then_some((risk, rest))
}

/// The letters and digits that the row starts with, and the rest.
fn label(row: &str) -> (&str, &str) {
    let row = row.trim_start();
    row.split_at(row.find(|it: char| !it.is_alphanumeric()).unwrap_or(row.len()))
}

fn starts_with_gap(text: &str) -> bool {
    text.chars().next().is_none_or(char::is_whitespace)
}
