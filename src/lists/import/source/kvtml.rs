//! The vocabulary files of KHangMan, KWordQuiz and Parley, in both versions of the format.

use std::mem::take;

use quick_xml::Reader;
use quick_xml::events::Event;

use crate::game::Language;
use crate::lists::import::limits::{ListError, MAX_DEPTH};
use crate::lists::import::text::markup::replace_entities;

use super::table::Table;

pub fn is_kvtml(text: &str) -> bool {
    text.starts_with('<') && text.contains("<kvtml")
}

pub fn read(text: &str) -> Result<Table, ListError> {
    let mut reader = Reader::from_str(text);
    let mut document = Document::default();
    loop {
        let event = reader.read_event();
        let damaged = || {
            let read = text.bytes().take(reader.buffer_position() as usize);
            ListError::Damaged { line: 1 + read.filter(|&it| it == b'\n').count() }
        };
        match event.map_err(|_| damaged())? {
            Event::Start(_) if document.open.len() == MAX_DEPTH => return Err(ListError::TooDeep),
            Event::Start(tag) => {
                let name = String::from_utf8_lossy(tag.name().as_ref()).into_owned();
                document.open.push(Element { name, text: String::new() });
            }
            Event::Text(text) => document.add_text(&String::from_utf8_lossy(&text)),
            Event::CData(text) => document.add_text(&String::from_utf8_lossy(&text)),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", String::from_utf8_lossy(&name));
                document.add_text(&replace_entities(&entity));
            }
            Event::End(_) => document.close(),
            Event::Eof if document.open.is_empty() => return Ok(document.table),
            Event::Eof => return Err(damaged()),
            _ => {}
        }
    }
}

struct Element {
    name: String,
    text: String,
}

#[derive(Default)]
struct Document {
    open: Vec<Element>,
    /// The entry that is being read, in each of its languages.
    translations: Vec<String>,
    hint: String,
    has_named_a_locale: bool,
    table: Table,
}

impl Document {
    fn add_text(&mut self, text: &str) {
        if let Some(element) = self.open.last_mut() {
            element.text += text;
        }
    }

    fn close(&mut self) {
        let Some(Element { name, text }) = self.open.pop() else { return };
        match (self.open.last().map_or("", |it| &it.name), name.as_str()) {
            ("e", "o" | "t") | ("translation", "text") => self.translations.push(text),
            ("translation", "comment") if self.hint.is_empty() => self.hint = text,
            ("information", "title") => self.table.title = Some(text),
            ("identifier", "locale") if !self.has_named_a_locale => {
                self.has_named_a_locale = true;
                self.table.language = text.split(['_', '-']).next().and_then(Language::from_code);
            }
            (_, "e" | "entry") if !self.translations.is_empty() => self.end_entry(),
            _ => {}
        }
    }

    fn end_entry(&mut self) {
        let mut texts = take(&mut self.translations).into_iter();
        let (word, translation) = (texts.next(), texts.next().unwrap_or_default());
        let hint = Some(take(&mut self.hint)).filter(|it| !it.trim().is_empty());
        self.table.add_record([
            ("word", word.unwrap_or_default()),
            ("hint", hint.unwrap_or_else(|| translation.clone())),
            ("translation", translation),
        ]);
    }
}
