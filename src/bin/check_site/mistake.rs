//! Something to mend, and where it is.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

pub struct Mistake {
    file: PathBuf,
    /// Counted from 1. `None` if the file as a whole is wrong.
    line: Option<usize>,
    reason: String,
}

impl Mistake {
    pub fn of_file(file: &Path, reason: impl Into<String>) -> Self {
        Self { file: file.into(), line: None, reason: reason.into() }
    }

    pub fn on_line(file: &Path, line: usize, reason: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::of_file(file, reason) }
    }

    pub fn at_byte(file: &Path, text: &[u8], offset: usize, reason: impl Into<String>) -> Self {
        let line = text.iter().take(offset).filter(|&&byte| byte == b'\n').count() + 1;
        Self::on_line(file, line, reason)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(formatter, "{}{line}: {}", self.file.display(), self.reason)
    }
}

pub fn read_text(file: &Path) -> Result<String, Mistake> {
    let bytes = fs::read(file).map_err(|error| Mistake::of_file(file, error.to_string()))?;
    String::from_utf8(bytes).map_err(|error| {
        let reason = "this is not UTF-8; save the file again in that encoding";
        Mistake::at_byte(file, error.as_bytes(), error.utf8_error().valid_up_to(), reason)
    })
}
