//! How a list's maker meant it to be played. They stay with a saved list and travel in its link.

use serde::{Deserialize, Serialize};

use crate::game::{Language, Rules};
use crate::scene::Scene;

const CLUES: &str = "clues";
const ACCENTS: &str = "accents";
const NO_ACCENTS: &str = "no-accents";
/// Before a language's code.
const CLUES_IN: &str = "clues-in-";

named! {
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Activity {
        #[default]
        Hangman = "hangman",
        Spelling = "spelling",
        Test = "test",
        Translate = "translate",
    }
}

impl Activity {
    /// Whether its words are typed, rather than guessed.
    pub fn is_typed(self) -> bool {
        self != Self::Hangman
    }
}

named! {
    /// What the pupil types in Translate, where an entry's clue is its translation.
    #[derive(Default)]
    pub enum Direction {
        #[default]
        ToWords = "to-words",
        ToTranslations = "to-translations",
        /// Each entry one way or the other.
        Both = "both-ways",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Accents {
    #[default]
    Count,
    /// For beginners.
    Forgiven,
    /// Only a letter with a key of its own counts, such as Ñ. Lists with no flag for accents
    /// were made to be marked so.
    CountOnKeys,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ListOptions {
    pub activity: Activity,
    pub rules: Rules,
    pub scene: Scene,
    /// From the start of each round of Hangman. Spelling always shows them.
    pub shows_clues: bool,
    /// In spelling.
    pub accents: Accents,
    pub direction: Direction,
    /// For any entry that names none, if it is not the list's.
    pub clue_language: Option<Language>,
}

impl ListOptions {
    /// Flags that this version does not know are passed over.
    pub fn from_ids(rules: &str, scene: &str, flags: &str) -> Option<Self> {
        let has = |flag| flags.split(' ').any(|it| it == flag);
        Some(Self {
            activity: flags.split(' ').find_map(Activity::from_id).unwrap_or_default(),
            direction: flags.split(' ').find_map(Direction::from_id).unwrap_or_default(),
            clue_language: flags
                .split(' ')
                .find_map(|it| Language::from_code(it.strip_prefix(CLUES_IN)?)),
            rules: Rules::from_id(rules)?,
            scene: Scene::from_id(scene)?,
            shows_clues: has(CLUES),
            accents: match (has(ACCENTS), has(NO_ACCENTS)) {
                (true, _) => Accents::Count,
                (_, true) => Accents::Forgiven,
                _ => Accents::CountOnKeys,
            },
        })
    }

    /// A word for each option that is on, besides the rules and the scene.
    pub fn flags(self) -> String {
        let clue_language = self.clue_language.map(|it| [CLUES_IN, it.code()].concat());
        let flags = [
            self.activity.is_typed().then_some(self.activity.id()),
            self.shows_clues.then_some(CLUES),
            (self.accents == Accents::Count).then_some(ACCENTS),
            (self.accents == Accents::Forgiven).then_some(NO_ACCENTS),
            (self.direction != Direction::default()).then_some(self.direction.id()),
            clue_language.as_deref(),
        ];
        flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn encode(self) -> String {
        let line = [self.rules.id(), self.scene.id(), &self.flags()].join("|");
        line.trim_end_matches('|').to_owned()
    }

    /// Fields after these three are a later version's.
    pub(crate) fn decode(line: &str) -> Option<Self> {
        let mut fields = line.split('|');
        Self::from_ids(fields.next()?, fields.next()?, fields.next().unwrap_or_default())
    }
}

impl From<ListOptions> for String {
    fn from(options: ListOptions) -> Self {
        options.encode()
    }
}

impl TryFrom<String> for ListOptions {
    type Error = &'static str;

    /// A list with an option that this version lacks would not be played as it was meant.
    fn try_from(line: String) -> Result<Self, Self::Error> {
        Self::decode(&line).filter(|it| it.encode() == line).ok_or("unknown options")
    }
}
