//! Reads the editor's text without stalling the page, and no more often than it changes.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::clock;
use crate::game::Language;
use crate::words::list::{self, List, ListError, Reader};

const LINES_PER_SLICE: usize = 500;

type Read = Result<Arc<List>, ListError>;

struct LastRead {
    words: String,
    language: Language,
    list: Arc<List>,
}

#[derive(Clone, Copy)]
pub struct ListReader(StoredValue<Option<LastRead>>);

impl ListReader {
    pub fn new() -> Self {
        Self(StoredValue::new(None))
    }

    /// Lets the page answer input as it goes.
    pub async fn in_slices(self, words: &str, language: Language) -> Read {
        if let Some(list) = self.recall(words, language) {
            return Ok(list);
        }
        let mut reader = Reader::new(words, language)?;
        while reader.read(LINES_PER_SLICE) {
            clock::breathe().await;
        }
        Ok(self.keep(words, language, reader.finish()?))
    }

    /// For a click, which cannot wait. The preview has nearly always read the words by then.
    pub fn at_once(self, words: &str, language: Language) -> Read {
        match self.recall(words, language) {
            Some(list) => Ok(list),
            None => Ok(self.keep(words, language, list::parse(words, language)?)),
        }
    }

    fn recall(self, words: &str, language: Language) -> Option<Arc<List>> {
        let last = self.0.read_value();
        let last = last.as_ref().filter(|it| it.language == language && it.words == words)?;
        Some(last.list.clone())
    }

    fn keep(self, words: &str, language: Language, list: List) -> Arc<List> {
        let list = Arc::new(list);
        self.0.set_value(Some(LastRead { words: words.to_owned(), language, list: list.clone() }));
        list
    }
}
