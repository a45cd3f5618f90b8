//! The source packages, each unpacked by `scripts/import-words` into a folder of its own name.

use std::{fs, path::PathBuf};

use serde::de::DeserializeOwned;

use crate::Result;

pub struct Sources {
    folder: PathBuf,
}

impl Sources {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn has(&self, path: &str) -> bool {
        self.folder.join(path).exists()
    }

    pub fn text(&self, path: &str) -> Result<String> {
        String::from_utf8(self.bytes(path)?).map_err(|error| format!("{path}: {error}").into())
    }

    pub fn bytes(&self, path: &str) -> Result<Vec<u8>> {
        let path = self.folder.join(path);
        fs::read(&path).map_err(|error| format!("{}: {error}", path.display()).into())
    }

    pub fn json<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        serde_json::from_str(&self.text(path)?).map_err(|error| format!("{path}: {error}").into())
    }
}
