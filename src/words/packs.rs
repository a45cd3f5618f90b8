//! The catalogue of shipped packs, which the build script makes from the files in `public/words/`.

use crate::game::Language;

#[derive(Debug, PartialEq, Eq)]
pub struct Pack {
    language: &'static str,
    pub id: &'static str,
    pub title: &'static str,
}

static PACKS: &[Pack] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

impl Pack {
    pub fn all(language: Language) -> impl Iterator<Item = &'static Self> {
        PACKS.iter().filter(move |pack| pack.language == language.code())
    }

    /// The pack called `id`, or every theme if the language has no such pack.
    pub fn chosen(language: Language, id: &str) -> Vec<&'static Self> {
        match Self::all(language).find(|pack| pack.id == id) {
            Some(pack) => vec![pack],
            None => Self::all(language).filter(|pack| pack.is_theme()).collect(),
        }
    }

    /// Every pack is a theme but the language's general one.
    pub fn is_theme(&self) -> bool {
        self.id != "dictionary"
    }

    /// Unique among all languages.
    pub fn name(&self) -> String {
        format!("{}/{}", self.language, self.id)
    }

    pub fn url(&self) -> String {
        format!("words/{}.txt", self.name())
    }
}
