//! The files that were chosen for a list's words, and the encoding that they are read in.

use leptos::prelude::*;

use crate::browser::file_formats;
use crate::browser::files::{self, ChosenFile};
use crate::lists::encoding::{self, Encoding, UTF_8};
use crate::lists::import::{Format, ListError, Source};
use crate::ui::text::refusals::DraftError;

#[derive(Clone, Copy)]
pub struct WordFiles {
    /// `None` until a file needs another than the usual.
    pub encoding: RwSignal<Option<Encoding>>,
    pub refusal: RwSignal<Option<DraftError>>,
    pub is_reading: RwSignal<bool>,
    chosen: StoredValue<Vec<ChosenFile>, LocalStorage>,
    /// Counts the readings, so that a slow one cannot overtake a later one.
    turn: StoredValue<usize>,
}

impl WordFiles {
    pub fn new() -> Self {
        let (encoding, refusal, is_reading, turn) = Default::default();
        Self { encoding, refusal, is_reading, turn, chosen: StoredValue::new_local(Vec::new()) }
    }

    /// An encoding that was picked to mend one file says nothing of the next.
    pub fn choose(self, files: Vec<ChosenFile>) {
        self.chosen.set_value(files);
        self.encoding.set(None);
        self.refusal.set(None);
    }

    /// Gives a name for what was chosen, and all of it as one source. Otherwise it notes why not.
    pub async fn read(self) -> Option<(String, Source)> {
        *self.turn.write_value() += 1;
        let (turn, encoding) = (self.turn.get_value(), self.encoding.get_untracked());
        self.is_reading.set(true);
        let outcome = read_all(self.chosen.get_value(), encoding.unwrap_or(UTF_8)).await;
        (turn == self.turn.get_value()).then_some(())?;
        self.is_reading.set(false);
        if let Err(DraftError::WrongEncoding(failed)) = outcome {
            self.encoding.set(Some(failed));
        }
        self.refusal.set(outcome.as_ref().err().cloned());
        outcome.ok()
    }
}

async fn read_all(
    files: Vec<ChosenFile>,
    encoding: Encoding,
) -> Result<(String, Source), DraftError> {
    let mut sources = Vec::new();
    for file in files {
        let name = file.name();
        let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem).to_owned();
        sources.push((stem, read(&file, encoding).await?));
    }
    Ok(Source::joined(sources))
}

async fn read(file: &ChosenFile, encoding: Encoding) -> Result<Source, DraftError> {
    let bytes = async |limit| file.bytes(limit).await.ok_or(DraftError::UnreadableFile);
    let start = bytes(Format::TELLING_BYTES).await?;
    if let Some(format) = Format::of_file(&file.name(), file.size(), &start)? {
        return with_library(format, &bytes(file.size()).await?).await;
    }
    let encoding = encoding::marked_in(&start).unwrap_or(encoding);
    let text = files::decode(&bytes(file.size()).await?, encoding);
    // UTF-16 with no mark passes for UTF-8, but for its zeros.
    let text = text.filter(|it| !it.contains('\0')).ok_or(DraftError::WrongEncoding(encoding))?;
    of_text(&file.name(), &text).await
}

pub async fn of_text(name: &str, text: &str) -> Result<Source, DraftError> {
    match Format::of_text(name, text)? {
        Some(format) => with_library(format, text.as_bytes()).await,
        None => Ok(Some(Source::of_lines(text))
            .filter(|it| !it.tables.is_empty())
            .ok_or(ListError::Empty)?),
    }
}

async fn with_library(format: Format, bytes: &[u8]) -> Result<Source, DraftError> {
    Ok(file_formats::read(format, bytes).await.ok_or(DraftError::ReaderFailed)??)
}
