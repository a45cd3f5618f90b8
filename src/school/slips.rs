//! How many slips to take home fit a page. Lengths are in ems of a sheet's type, as in `print.css`.

use crate::lists::options::Activity;
use crate::words::entry::Entry;

/// Inside the margins: A4's width and Letter's height.
const PAGE: (f32, f32) = (42.8, 58.0);
const MOST_ACROSS: usize = 3;
const MOST_DOWN: usize = 6;
const MOST_COLUMNS: usize = 6;
/// Words in narrower columns would read across, as phrases.
const NARROWEST_COLUMN: f32 = 4.0;
/// Both sides of a slip together.
const PADDING: f32 = 1.0;
/// After the code, and between columns of words.
const GAP: f32 = 0.8;
/// The size of a slip's type, and the height of a row of it.
const TYPE: f32 = 0.9;
const ROW: f32 = 1.25 * TYPE;
const BOLD: f32 = 1.15;
/// The size of the caption's type, beside the rest.
const SMALL: f32 = 0.8;
/// Half a millimetre, which an office printer and a phone both resolve.
const MODULE: f32 = 0.125;
const SMALLEST_CODE: f32 = 8.0;

/// What a slip says of an entry.
pub fn line(Entry { secret, clue }: &Entry, activity: Activity) -> String {
    match activity == Activity::Translate && !clue.is_empty() {
        true => [secret.text(), clue].join(" – "),
        false => secret.text().to_owned(),
    }
}

/// What each slip holds.
#[derive(Clone, Copy)]
pub struct SlipContents<'a> {
    pub title: &'a str,
    pub lines: &'a [String],
    /// The modules to a side of its QR code, and the caption that goes with that.
    pub code: Option<(i32, &'a str)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlipLayout {
    pub across: usize,
    pub down: usize,
    /// Of words, on each slip.
    pub columns: usize,
    /// `None` if there is no code, or no room for it beside the words.
    pub code_side: Option<f32>,
}

impl SlipContents<'_> {
    /// The one with the most slips. Gives `None` if the words alone would overrun a page.
    pub fn layout(self) -> Option<SlipLayout> {
        self.fullest_page().or_else(|| Self { code: None, ..self }.fullest_page())
    }

    fn fullest_page(self) -> Option<SlipLayout> {
        let code_side = self.code.map(|(modules, _)| SMALLEST_CODE.max(modules as f32 * MODULE));
        let mut best = None::<SlipLayout>;
        for across in 1..=MOST_ACROSS {
            for down in 1..=MOST_DOWN {
                for columns in 1..=MOST_COLUMNS {
                    let layout = SlipLayout { across, down, columns, code_side };
                    if best.is_none_or(|it| it.count() < layout.count()) && self.fits(layout) {
                        best = Some(layout);
                    }
                }
            }
        }
        best
    }

    fn fits(self, SlipLayout { across, down, columns, code_side }: SlipLayout) -> bool {
        let width = PAGE.0 / across as f32 - PADDING - code_side.map_or(0.0, |side| side + GAP);
        let height = PAGE.1 / down as f32 - PADDING;
        let column = (width + GAP) / columns as f32 - GAP;
        let (mut all_rows, mut tallest) = (0, 1);
        for line in self.lines {
            // A word to learn must not be broken.
            if line.split(' ').any(|word| width_of(word) * TYPE > column) {
                return false;
            }
            let rows = rows_of(line, column / TYPE);
            (all_rows, tallest) = (all_rows + rows, tallest.max(rows));
        }
        // A line stays in one column, which may leave that one longer than the rest.
        let words = all_rows.min(all_rows.div_ceil(columns) + tallest - 1);
        let title = rows_of(self.title, width / TYPE / BOLD);
        let caption = self.code.map_or(0, |(_, text)| rows_of(text, width / TYPE / SMALL));
        let text = ((title + words) as f32 + caption as f32 * SMALL) * ROW + GAP;
        column >= NARROWEST_COLUMN && text.max(code_side.unwrap_or(0.0)) <= height
    }
}

impl SlipLayout {
    pub fn count(self) -> usize {
        self.across * self.down
    }
}

/// How many rows `text` takes when it wraps at `room`.
fn rows_of(text: &str, room: f32) -> usize {
    let (mut rows, mut used) = (0, room);
    for word in text.split(' ') {
        let width = width_of(word);
        used += width_of(" ") + width;
        if used > room {
            let whole_rows = (width / room) as usize;
            (rows, used) = (rows + 1 + whole_rows, width - whole_rows as f32 * room);
        }
    }
    rows
}

/// In ems of its own type. The font is the device's, so this allows for one as wide as DejaVu Sans.
fn width_of(text: &str) -> f32 {
    let width = |character: char| match character {
        ' ' | 'i' | 'j' | 'l' | 'I' | '\'' | '.' | ',' => 0.32,
        'f' | 'r' | 't' | '-' => 0.42,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | 'æ' | 'œ' | 'ж' | 'ф' | 'ш' | 'щ' | 'ю' => 1.03,
        'a'..='z' | '0'..='9' | 'ß'..='ÿ' => 0.64,
        '!'..='~' | 'ά'..='ώ' | 'а'..='џ' | 'א'..='ת' => 0.79,
        ..'\u{2000}' => 1.1,
        _ => 1.4,
    };
    text.chars().map(width).sum()
}
