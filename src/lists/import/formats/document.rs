//! The body of a Word document. Its headers, footers and comments are in other parts.

use crate::lists::import::limits::ListError;
use crate::lists::import::source::Source;

use super::page::PageReader;
use super::xml::{self, XmlStep};

/// How the ids of heading styles begin, in Word's commoner languages.
const HEADING_STYLES: [&str; 8] =
    ["heading", "title", "titre", "berschrift", "ttulo", "titolo", "kop", "nagwek"];
/// Word's own limit on a table's columns.
const WIDEST_CELL: usize = 63;

pub fn read(xml: &str) -> Result<Source, ListError> {
    let (mut page, mut is_heading, mut columns) = (PageReader::default(), false, 1);
    let mut is_bold = false;
    let walked = xml::walk(xml, |open, step| {
        // A text box is there twice, and a tracked change has what was there before.
        if open.iter().any(|it| ["Fallback", "del", "moveFrom", "pPrChange"].contains(&it.as_str()))
        {
            return;
        }
        match (open.last().map_or("", String::as_str), step) {
            // A word may be split over several runs, as its style changes.
            ("t", XmlStep::Text(text)) if is_bold => page.add_bold(text),
            ("t", XmlStep::Text(text)) => page.add_text(text),
            (_, XmlStep::Open("r", _)) => is_bold = false,
            ("rPr", XmlStep::Open("b", value)) => is_bold = !["0", "false"].contains(&value),
            ("r", XmlStep::Open("tab", _)) => page.add_text("\t"),
            ("r", XmlStep::Open("br" | "cr", _)) => page.add_text("\n"),
            ("r", XmlStep::Open("noBreakHyphen", _)) => page.add_text("-"),
            ("numPr", XmlStep::Open("numId", id)) if id != "0" && !is_heading => page.add_bullet(),
            (_, XmlStep::Open("pStyle", style)) => {
                let style = style.to_lowercase();
                is_heading = HEADING_STYLES.iter().any(|it| style.starts_with(it));
                if style.starts_with("listnumber") || style.starts_with("listbullet") {
                    page.add_bullet();
                }
            }
            (_, XmlStep::Open("gridSpan", span)) => {
                columns = span.parse().unwrap_or(1).min(WIDEST_CELL)
            }
            (_, XmlStep::Open("tbl", _)) => page.begin_table(),
            ("p", XmlStep::Close) => page.end_paragraph(std::mem::take(&mut is_heading)),
            ("tc", XmlStep::Close) => page.end_cell(std::mem::replace(&mut columns, 1)),
            ("tr", XmlStep::Close) => page.end_row(),
            ("tbl", XmlStep::Close) => page.end_table(),
            _ => {}
        }
    });
    // A line of the XML would mean nothing to the document's owner.
    walked.or(Err(ListError::DamagedFile)).map(|()| page.finish())
}
