//! How a list's maker meant it to be played. They stay with a saved list and travel in its link.

use serde::{Deserialize, Serialize};

use crate::game::Rules;
use crate::scene::Scene;

const SPELLING: &str = "spelling";
const CLUES: &str = "clues";
const ACCENTS: &str = "accents";
const NO_ACCENTS: &str = "no-accents";

named! {
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Activity {
        #[default]
        Hangman = "hangman",
        Spelling = "spelling",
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
}

impl ListOptions {
    /// Flags that this version does not know are passed over.
    pub fn from_ids(rules: &str, scene: &str, flags: &str) -> Option<Self> {
        let has = |flag| flags.split(' ').any(|it| it == flag);
        Some(Self {
            activity: if has(SPELLING) { Activity::Spelling } else { Activity::Hangman },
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
        let flags = [
            (self.activity == Activity::Spelling).then_some(SPELLING),
            self.shows_clues.then_some(CLUES),
            (self.accents == Accents::Count).then_some(ACCENTS),
            (self.accents == Accents::Forgiven).then_some(NO_ACCENTS),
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
