//! SCOWL's word lists, which are cut by spelling and by level: the higher, the rarer.

use std::collections::BTreeSet;

use crate::Result;
use crate::pack::MARK;
use crate::sources::Sources;

/// As far as the rarest words that a pack might hold.
const LEVELS: [u8; 7] = [10, 20, 35, 40, 50, 55, 60];

/// Leaves out names, possessives and words with accents.
pub fn words(sources: &Sources, spelling: &str, level: u8) -> Result<Vec<String>> {
    let text = sources.text(&format!("scowl/usr/share/dict/scowl/{spelling}-words.{level}"))?;
    let is_plain = |word: &&str| word.bytes().all(|it| it.is_ascii_lowercase());
    Ok(text.lines().filter(is_plain).map(str::to_owned).collect())
}

/// The spellings that are only American or only British, as a list for the test of shipped words.
pub fn one_sided_spellings(sources: &Sources) -> Result<String> {
    let at_any_level = |spelling| -> Result<BTreeSet<String>> {
        let lists = LEVELS.iter().map(|&level| words(sources, spelling, level));
        Ok(lists.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    };
    let one_sided = &at_any_level("american")? ^ &at_any_level("british")?;
    let words = Vec::from_iter(&one_sided - &at_any_level("english")?).join("\n");
    Ok(format!(
        "# Spellings that are only American or only British.\n# From SCOWL. {MARK}\n{words}\n"
    ))
}
