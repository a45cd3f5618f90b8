//! Reads the editor's text without stalling the page, and no more often than it changes.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::timers;
use crate::game::Language;
use crate::lists::import::{Choices, List, ListError, Reader, Source};
use crate::ui::split::split;
use crate::ui::text::refusals::DraftError;

const ROWS_PER_SLICE: usize = 500;

type Read = Result<Arc<List>, DraftError>;
type Opener = for<'a> fn(&'a str) -> Result<Source<'a>, ListError>;

split!(word_files, fn opener_with_libraries() -> Opener = |text| Source::new(text));

#[derive(Clone, PartialEq)]
pub struct TextToRead {
    pub text: String,
    pub language: Language,
    pub choices: Choices,
}

#[derive(Clone, Copy)]
pub struct ListReader {
    last: StoredValue<Option<(TextToRead, Arc<List>)>>,
    /// Until a text needs the JSON or XML library, one that does without them.
    opener: StoredValue<Opener>,
}

impl ListReader {
    pub fn new() -> Self {
        Self {
            last: StoredValue::new(None),
            opener: StoredValue::new(|text| Source::of_lines(text)),
        }
    }

    /// Lets the page answer input as it goes.
    pub async fn in_slices(self, request: TextToRead) -> Read {
        if let Some(list) = self.recall(&request) {
            return Ok(list);
        }
        if Source::needs_libraries(&request.text) {
            self.opener.set_value(opener_with_libraries().await.or(Err(DraftError::ReaderFailed))?);
        }
        let source = self.open(&request.text)?;
        let mut reader = Reader::new(&source, request.language, &request.choices);
        while reader.read(ROWS_PER_SLICE) {
            timers::breathe().await;
        }
        let list = reader.finish();
        self.keep(request, list)
    }

    /// For a click, which cannot wait. The preview has nearly always read the words by then.
    pub fn at_once(self, request: TextToRead) -> Read {
        if let Some(list) = self.recall(&request) {
            return Ok(list);
        }
        let source = self.open(&request.text)?;
        let list = Reader::new(&source, request.language, &request.choices).finish();
        self.keep(request, list)
    }

    fn open(self, text: &str) -> Result<Source<'_>, DraftError> {
        self.opener.get_value()(text).map_err(|error| match error {
            ListError::NotAList if Source::needs_libraries(text) => DraftError::ReaderOnItsWay,
            _ => error.into(),
        })
    }

    fn recall(self, request: &TextToRead) -> Option<Arc<List>> {
        let last = self.last.read_value();
        last.as_ref().filter(|(asked, _)| asked == request).map(|(_, list)| list.clone())
    }

    fn keep(self, request: TextToRead, list: Result<List, ListError>) -> Read {
        let list = Arc::new(list?);
        self.last.set_value(Some((request, list.clone())));
        Ok(list)
    }
}
