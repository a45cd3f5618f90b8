//! Checks every pack under `public/words/`, found by scanning, and the solver's dictionary.

#![cfg(original_words)]

#[path = "shipped/classroom.rs"]
mod classroom;
#[path = "shipped/english.rs"]
mod english;
#[path = "shipped/giveaway.rs"]
mod giveaway;
#[path = "../src/bin/import_words/word_set.rs"]
mod word_set;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use hangman::game::{Language, Outcome, Round, Rules, Secret};
use hangman::words::audience::Audience;
use hangman::words::list::{self, Entry, List};
use hangman::words::{languages, shipped};

struct Pack {
    language: Language,
    name: String,
    text: String,
    list: List,
}

impl Pack {
    fn read(path: &Path, language: Language) -> Self {
        let text = fs::read_to_string(path).unwrap();
        let list = list::parse(&text, language).unwrap();
        Self { language, name: path.file_stem().unwrap().to_str().unwrap().into(), text, list }
    }

    fn is_theme(&self) -> bool {
        self.name != "dictionary"
    }

    fn audience(&self) -> Audience {
        Audience::of_pack(&self.text).unwrap()
    }

    fn fault(&self, what: &str) -> String {
        format!("{}/{}.txt: {what}", self.language.code(), self.name)
    }
}

static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
    let mut packs = Vec::new();
    for folder in paths_in(&public("words")).filter(|path| path.is_dir()) {
        let code = folder.file_name().unwrap().to_str().unwrap();
        let language = Language::from_code(code).unwrap_or_else(|| panic!("{code} is no language"));
        packs.extend(paths_in(&folder).map(|path| Pack::read(&path, language)));
    }
    packs
});

fn public(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "public", path].iter().collect()
}

/// Passes over hidden files, such as a file manager's.
fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .unwrap()
        .map(Result::unwrap)
        .filter(|it| !it.file_name().to_string_lossy().starts_with('.'))
        .map(|it| it.path())
}

fn packs(language: Language) -> impl Iterator<Item = &'static Pack> {
    PACKS.iter().filter(move |pack| pack.language == language)
}

fn themes(language: Language) -> impl Iterator<Item = &'static Pack> {
    packs(language).filter(|pack| pack.is_theme())
}

fn other_languages() -> impl Iterator<Item = Language> {
    languages::with_a_catalogue().filter(|&it| it != Language::English)
}

fn count_entries<'a>(packs: impl Iterator<Item = &'a Pack>) -> usize {
    packs.map(|pack| pack.list.entries.len()).sum()
}

/// Fails with every fault that `check` finds, so that one run shows all there is to mend.
#[track_caller]
fn assert_no_faults<'a>(
    packs: impl IntoIterator<Item = &'a Pack>,
    mut check: impl FnMut(&Entry) -> Option<String>,
) {
    let mut faults = Vec::new();
    for pack in packs {
        for entry in &pack.list.entries {
            if let Some(fault) = check(entry) {
                faults.push(pack.fault(&format!("{}: {fault}", entry.secret.text())));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn can_be_won(secret: &Secret) -> bool {
    let mut round = Round::new(secret.clone(), Rules::Classic);
    let keyboard = secret.language().typing_rows().concat();
    let needed = secret.distinct_keys();
    let mut presses = keyboard.chars().filter(|key| needed.contains(key));
    presses.all(|key| round.guess_letter(key).is_ok()) && round.outcome() == Outcome::Won
}

#[test]
fn every_pack_opens_with_a_title_and_a_credit() {
    for pack in &*PACKS {
        let has_credit = pack.text.lines().nth(1).is_some_and(|line| line.starts_with("# "));
        assert!(pack.list.title.is_some(), "{}", pack.fault("has no title"));
        assert!(has_credit, "{}", pack.fault("has no credit on line 2"));
    }
}

#[test]
fn only_comments_are_skipped_so_no_entry_is_unplayable_or_duplicated() {
    for pack in &*PACKS {
        let lost: Vec<_> =
            pack.list.skipped().filter(|(it, _)| !it.text.starts_with('#')).collect();
        assert!(lost.is_empty(), "{}", pack.fault(&format!("{lost:#?}")));
    }
}

#[test]
fn every_entry_can_be_won_on_its_keyboard() {
    assert_no_faults(&*PACKS, |entry| (!can_be_won(&entry.secret)).then(|| "cannot be won".into()));
}

#[test]
fn every_themed_or_english_entry_has_a_clue_that_does_not_give_it_away() {
    let clued = PACKS.iter().filter(|pack| pack.is_theme() || pack.language == Language::English);
    assert_no_faults(clued, |Entry { secret, clue }| {
        if clue.is_empty() {
            return Some("has no clue".into());
        }
        giveaway::find(secret.text(), clue).map(|word| format!("\"{word}\" in \"{clue}\""))
    });
}

#[test]
fn no_answer_is_in_two_themes() {
    for &language in Language::ALL {
        let mut seen = HashSet::new();
        assert_no_faults(themes(language), |entry| {
            let is_new = seen.insert(entry.secret.keys().collect::<String>());
            (!is_new).then(|| "is in another theme".into())
        });
    }
}

#[test]
fn a_general_pack_says_that_it_suits_older_players() {
    for pack in PACKS.iter().filter(|pack| !pack.is_theme()) {
        assert_eq!(pack.audience(), Audience::Older, "{}", pack.fault("audience"));
    }
}

#[test]
fn every_other_language_has_350_picture_words_besides_its_flags() {
    for language in other_languages() {
        let count = count_entries(themes(language).filter(|it| it.name != "countries"));
        assert!(count >= 350, "{language:?} has {count}");
    }
}

#[test]
fn every_other_language_has_a_thousand_everyday_words() {
    for language in other_languages() {
        let count = count_entries(packs(language).filter(|it| !it.is_theme()));
        assert!(count >= 1000, "{language:?} has {count}");
    }
}

#[test]
fn no_spanish_answer_belongs_to_one_side_of_the_atlantic() {
    let regional = word_set::WordSet::load(Language::Spanish, "regional").unwrap();
    assert!(regional.contains("zumo") && regional.contains("ordenador"));
    assert_no_faults(packs(Language::Spanish), |entry| {
        word_set::words_in(entry.secret.text()).find(|word| regional.contains(word))
    });
}

#[test]
fn the_credits_name_every_notice() {
    let credits = fs::read_to_string(public("notices/index.txt")).unwrap();
    for path in paths_in(&public("notices")) {
        let name = path.file_name().unwrap().to_str().unwrap();
        assert!(name == "index.txt" || credits.contains(name), "{name} is not credited");
    }
}

#[test]
fn the_game_reads_each_pack_as_the_list_editor_does() {
    for pack in PACKS.iter() {
        let agrees = shipped::entries(&pack.text, pack.language) == pack.list.entries;
        assert!(agrees, "{}", pack.fault("each line must be a word, a tab and its clue"));
    }
}

#[test]
fn a_packs_tile_has_its_number_of_words() {
    for pack in PACKS.iter() {
        let listed = hangman::words::packs::Pack::chosen(pack.language, &pack.name)[0];
        assert_eq!(listed.size(), pack.list.entries.len(), "{}", pack.fault("size"));
    }
}
