//! A list as a text file: in the form of the shipped packs, unless that would be misread.

use crate::game::spelling::tidy;

use super::entry::ListEntry;
use super::import::text::cells::{guard, quote};
use super::import::{self, Format, LANGUAGE_LABEL, OPTIONS_LABEL, OWN_HEADER, Source};
use super::list::List;
use super::options::ListOptions;

/// Text that reads back as the same name, language, options and playable entries, with no question.
pub fn text_of(list: &List) -> String {
    let list = list.as_played();
    let comment = |text: String| format!("# {text}\n");
    let title = Some(tidy(&list.name)).filter(|it| !it.is_empty()).map(comment).unwrap_or_default();
    let top = title + &comment([LANGUAGE_LABEL, list.language.code()].concat());
    let options = list.options.filter(|it| *it != ListOptions::default());
    let bottom =
        options.map(|it| comment([OPTIONS_LABEL, &it.encode()].concat())).unwrap_or_default();

    let plain = [&top, &lines(&list.entries, false), &bottom].map(String::as_str).concat();
    if Format::of_text("", &plain) == Ok(None) && reads_as(&plain, &list) {
        return plain;
    }
    let has_more =
        list.entries.iter().any(|it| !it.others.is_empty() || it.clue_language.is_some());
    let header = OWN_HEADER[..if has_more { 4 } else { 2 }].join("\t");
    format!("{top}{header}\n{}{bottom}", lines(&list.entries, true))
}

fn lines(entries: &[ListEntry], quotes_words: bool) -> String {
    let line = |entry: &ListEntry| {
        let language = entry.clue_language.map_or("", |it| it.code());
        let cells =
            [&entry.word, &entry.clue, &tidy(&entry.others.join(" / ")), language].map(guard);
        let written = |(column, cell): (usize, String)| {
            if cell.contains('"') || (quotes_words && column == 0) { quote(&cell) } else { cell }
        };
        let cells: Vec<_> = cells.into_iter().enumerate().map(written).collect();
        format!("{}\n", cells.join("\t").trim_end_matches('\t'))
    };
    entries.iter().map(line).collect()
}

fn reads_as(text: &str, list: &List) -> bool {
    let without_ids = list.entries.iter().map(|it| ListEntry { id: 0, ..it.clone() });
    import::read_unaided(&Source::of_lines(text), list.language, None)
        .is_ok_and(|it| it.doubt().next().is_none() && it.entries.into_iter().eq(without_ids))
}
