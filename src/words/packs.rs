//! The catalogue of shipped packs, which the build script makes from the files in `public/words/`.

use crate::game::Language;

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Pack {
    language: &'static str,
    pub id: &'static str,
    pub title: &'static str,
}

static PACKS: &[Pack] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));
/// Each pack's size and picture, in the same order. They stand apart to stay out of the first load.
static TILES: &[(usize, &str)] = include!(concat!(env!("OUT_DIR"), "/pack_tiles.rs"));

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

    pub fn language(&self) -> Language {
        Language::from_code(self.language).unwrap_or_default()
    }

    /// How many words it holds.
    pub fn size(&self) -> usize {
        self.tile().0
    }

    /// An emoji.
    pub fn picture(&self) -> &'static str {
        self.tile().1
    }

    fn tile(&self) -> (usize, &'static str) {
        PACKS.iter().position(|pack| std::ptr::eq(pack, self)).map_or((0, ""), |index| TILES[index])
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
