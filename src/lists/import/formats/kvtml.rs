//! The vocabulary files of KHangMan, KWordQuiz and Parley, in both versions of the format.

use std::mem::take;

use crate::game::Language;
use crate::lists::import::limits::ListError;
use crate::lists::import::source::{Source, Table, TableRow};

use super::xml::{self, XmlStep};

pub fn read(xml: &str) -> Result<Source, ListError> {
    let (mut rows, mut title, mut locales) = (Vec::new(), None, Vec::new());
    let (mut text, mut hint, mut translations) = (String::new(), String::new(), Vec::new());
    xml::walk(xml, |open, step| match (open, step) {
        (_, XmlStep::Open(..)) => text.clear(),
        (_, XmlStep::Text(more)) => text += more,
        ([.., parent, name], XmlStep::Close) => match (parent.as_str(), name.as_str()) {
            ("e", "o" | "t") | ("translation", "text") => translations.push(take(&mut text)),
            ("translation", "comment") if hint.trim().is_empty() => hint = take(&mut text),
            ("information", "title") => title = Some(take(&mut text)),
            ("identifier", "locale") => locales.push(take(&mut text)),
            (_, "e" | "entry") => {
                let mut texts = take(&mut translations).into_iter();
                let (word, translation) = (texts.next(), texts.next());
                let clue = Some(take(&mut hint)).filter(|it| !it.trim().is_empty()).or(translation);
                rows.extend(word.map(|word| TableRow::of([word, clue.unwrap_or_default()])));
            }
            _ => {}
        },
        (_, XmlStep::Close) => {}
    })?;
    let language = locales.first().and_then(|it| Language::from_code(it.split(['_', '-']).next()?));
    let table =
        Table { header: vec!["word".into(), "hint".into()], ..Table::new(String::new(), rows) };
    Ok(Source { title, language, ..Source::from_iter([table]) })
}
