//! Finds the word among what is written around it: markup, remarks, marks and other answers.

use crate::game::spelling::tidy;
use crate::lists::entry::ListEntry;

use super::{has_letters, is_sentence, names, start_of, word_count};

/// How the gap in one of Anki's cloze cards begins.
pub const CLOZE: &str = "{{c";
/// A cell is cut to this. It is far more than a word or a clue may have.
const MAX_CELL_CHARACTERS: usize = 1000;
/// Tags that part the text on either side of them.
const BREAKS: [&str; 5] = ["br", "div", "p", "li", "td"];
/// What a word is flagged with, or followed by.
const MARKS: &str = "*†‡•·◦▪●★☆✓✔_:,;`";

/// Whether the text shows that its source is HTML.
pub fn has_html(text: &str) -> bool {
    ["<br", "<div>", "<span ", "[sound:"].iter().any(|it| text.contains(it))
}

pub fn entry(word: &str, clue: &str, is_html: bool) -> ListEntry {
    let [word, clue] =
        [word, clue].map(|it| without_markup(start_of(it, MAX_CELL_CHARACTERS), is_html));
    if let Some(entry) = cloze(&word) {
        return entry;
    }
    let mut entry = ListEntry::new("", &clue);
    let mut answers: Vec<_> = word.split(" / ").collect();
    if answers.iter().any(|it| is_sentence(it) || !has_letters(it)) {
        answers = vec![&word];
    }
    let mut forms = Vec::new();
    for answer in answers {
        let Remarked { word, in_full, aside } = Remarked::of(unmarked(answer));
        forms.extend([Some(word), in_full].into_iter().flatten().map(|it| tidy(unmarked(&it))));
        if entry.clue.is_empty() {
            entry.clue = aside;
        }
    }
    entry.word = forms.remove(0);
    ListEntry { others: forms, ..entry }
}

/// A part of speech or a pronunciation, in its brackets.
pub fn is_dictionarys(remark: &str) -> bool {
    let is_between_slashes =
        remark.len() > 2 && remark.starts_with('/') && !remark.starts_with("/ ");
    is_between_slashes || remark.contains(['ˈ', 'ː', 'ə', 'ɪ']) || names::is_grammar(remark)
}

pub fn without_markup(text: &str, is_html: bool) -> String {
    let mut text = text.replace("**", "");
    if is_html {
        text = replace_spans(&text, "[sound:", "]", |_| Some(""));
        text = replace_spans(&text, "<", ">", |tag| {
            let name = tag.trim_start_matches('/').split([' ', '/']).next()?;
            let is_tag = name.starts_with(|it: char| it.is_ascii_alphabetic());
            is_tag.then_some(if BREAKS.contains(&name) { " " } else { "" })
        });
    }
    tidy(&text)
}

/// Anki's `An {{c1::otter::animal}} swims.` The sentence is the clue.
fn cloze<'a>(text: &'a str) -> Option<ListEntry> {
    let answer = |gap: &'a str| gap.split("::").nth(1);
    let word = answer(text.split_once(CLOZE)?.1.split_once("}}")?.0)?;
    let sentence = replace_spans(text, CLOZE, "}}", answer);
    Some(ListEntry::new(word, if sentence == word { "" } else { &sentence }))
}

/// Replaces each span from `open` to `close` that `replacement` has something for.
fn replace_spans<'a>(
    text: &'a str,
    open: &'a str,
    close: &str,
    replacement: impl Fn(&'a str) -> Option<&'a str>,
) -> String {
    let mut parts = text.split(open);
    let mut result = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let replaced =
            part.split_once(close).and_then(|(inside, after)| Some([replacement(inside)?, after]));
        result.extend(replaced.unwrap_or([open, part]));
    }
    result
}

/// Without marks at its ends, or quotes and brackets that are left over from a program's text.
fn unmarked(word: &str) -> &str {
    let mut word = word.trim_matches(|it| it == ' ' || MARKS.contains(it));
    // A German noun's plural: `der Hund, -e`.
    word = word
        .rsplit_once(", ")
        .filter(|(_, ending)| ending.starts_with(['-', '¨']) && ending.len() < 7)
        .map_or(word, |(noun, _)| noun);
    if word.matches('[').count() != word.matches(']').count() {
        word = word.trim_matches(['[', ']']);
    }
    if word.matches('"').count() % 2 == 1 {
        word = word.trim_matches('"');
    }
    let between = |(open, close)| word.strip_prefix(open)?.strip_suffix(close);
    [('\'', '\''), ('"', '"'), ('“', '”')].into_iter().find_map(between).unwrap_or(word)
}

#[derive(Default)]
struct Remarked {
    word: String,
    /// With its optional part: `(to) run`, or `colour(s)`.
    in_full: Option<String>,
    /// A remark after the word that is not a dictionary's, and so will do as a clue.
    aside: String,
}

impl Remarked {
    fn of(text: &str) -> Self {
        let (mut found, mut in_full, mut rest) = (Self::default(), String::new(), text);
        while let Some((before, opened)) = rest.split_once(['(', '['])
            && let Some((remark, after)) = opened.split_once([')', ']'])
        {
            found.word += before;
            in_full += before;
            if before.ends_with(' ') && after.is_empty() && !is_dictionarys(remark) {
                found.aside = remark.to_owned();
            } else if !is_dictionarys(remark) {
                in_full += remark;
            }
            rest = after;
        }
        let is_last_remark = |last: &str| {
            last.ends_with(['.', '/']) && !last.contains(char::is_uppercase) && is_dictionarys(last)
        };
        let last = [" /", " "]
            .iter()
            .filter_map(|gap| rest.rfind(gap))
            .find(|&at| is_last_remark(&rest[at + 1..]));
        rest = &rest[..last.filter(|_| word_count(text) <= 4).unwrap_or(rest.len())];
        found.word += rest;
        in_full += rest;
        if !has_letters(&found.word) {
            return Self { word: text.to_owned(), ..Self::default() };
        }
        Self { in_full: (in_full != found.word).then_some(in_full), ..found }
    }
}
