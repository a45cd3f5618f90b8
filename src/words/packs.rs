//! The catalogue of shipped packs, which the build script makes from the files in `public/words/`.

use std::sync::LazyLock;

use crate::game::Language;

use super::audience::Audience;

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Pack {
    language: &'static str,
    pub id: &'static str,
    pub title: &'static str,
    pub audience: Audience,
}

/// As a slice of `Pack`s, its pointers would add more to the first load than its names do.
const CATALOGUE: &str = include_str!(concat!(env!("OUT_DIR"), "/packs.txt"));
static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(read_catalogue);
/// Each pack's size and picture, in the same order. They stand apart to stay out of the first load.
static TILES: &[(usize, &str)] = include!(concat!(env!("OUT_DIR"), "/pack_tiles.rs"));

/// A line with a language's code comes before the lines of its packs.
fn read_catalogue() -> Vec<Pack> {
    let (mut packs, mut language) = (Vec::new(), "");
    for line in CATALOGUE.split('\n') {
        let Some((id, rest)) = line.split_once('\t') else {
            language = line;
            continue;
        };
        let (title, audience) = rest.split_once('\t').unwrap_or_default();
        let audience = Audience::from_id(audience).unwrap_or_default();
        packs.push(Pack { language, id, title, audience });
    }
    packs
}

impl Pack {
    pub fn all(language: Language) -> impl Iterator<Item = &'static Self> {
        PACKS.iter().filter(move |pack| pack.language == language.code())
    }

    /// The pack called `id`, or the themes for the audience of that id. If the language has
    /// neither, it gives the themes for everyone, and failing those whatever it has.
    pub fn chosen(language: Language, id: &str) -> Vec<&'static Self> {
        let is_chosen = |it: &&Self| it.id == id || (it.is_theme() && it.audience.id() == id);
        let packs: Vec<_> = Self::all(language).filter(is_chosen).collect();
        match id {
            _ if !packs.is_empty() => packs,
            "" => Self::all(language).collect(),
            _ => Self::chosen(language, ""),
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

    /// Whether its words are ones that most people know, unlike a harder theme's names and rarities.
    pub fn is_everyday(&self) -> bool {
        self.audience != Audience::Older || !self.is_theme()
    }

    /// Unique among all languages.
    pub fn name(&self) -> String {
        format!("{}/{}", self.language, self.id)
    }

    pub fn url(&self) -> String {
        format!("words/{}.txt", self.name())
    }
}
