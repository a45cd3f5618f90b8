//! Choosing packs, rating their words and drawing from them.

use std::collections::HashSet;

use hangman::game::Language;
use hangman::words::audience::Audience;
use hangman::words::difficulty::Difficulty::{self, Any, Easy, Hard, Medium};
use hangman::words::entry::Entry;
use hangman::words::languages;
use hangman::words::packs::Pack;
use hangman::words::seen::Seen;
use hangman::words::shelf::Shelf;
use hangman::words::shipped;

use super::{chance, served};

fn entries(words: &str) -> Vec<Entry> {
    shipped::entries(&words.replace(' ', "\n"), Language::English)
}

fn entries_of(pack: &Pack, language: Language) -> Vec<Entry> {
    shipped::entries(&served::read(&pack.url()).unwrap(), language)
}

fn words(difficulty: Difficulty, entries: &[Entry]) -> Vec<&str> {
    let mut words: Vec<_> = difficulty.select(entries).iter().map(|it| it.secret.text()).collect();
    words.sort_unstable();
    words
}

#[test]
fn difficulty_follows_letter_coverage_and_not_length() {
    let pack = entries("stare tears tea seat fox hubbubbubbub");
    assert_eq!(words(Easy, &pack), ["stare", "tears"]);
    assert_eq!(words(Medium, &pack), ["seat", "tea"]);
    assert_eq!(words(Hard, &pack), ["fox", "hubbubbubbub"]);
}

#[test]
fn the_difficulties_are_thirds_of_every_pack() {
    for &language in Language::ALL {
        for pack in Pack::all(language) {
            let entries = entries_of(pack, language);
            let thirds = [Easy, Medium, Hard].map(|difficulty| words(difficulty, &entries));
            assert!(thirds.iter().all(|third| third.len().abs_diff(entries.len() / 3) <= 1));
            let mut together = thirds.concat();
            together.sort_unstable();
            assert_eq!(together, words(Any, &entries), "{}", pack.name());
        }
    }
}

#[test]
fn a_pack_too_small_for_thirds_is_given_whole() {
    for &difficulty in Difficulty::ALL {
        assert_eq!(words(difficulty, &entries("cat dog")), ["cat", "dog"]);
        assert!(words(difficulty, &[]).is_empty());
    }
}

#[test]
fn an_unknown_pack_means_every_theme() {
    let ids = |language, id| Vec::from_iter(Pack::chosen(language, id).iter().map(|it| it.id));
    assert_eq!(ids(Language::English, "pirates"), ["pirates"]);
    assert_eq!(ids(Language::English, "dictionary"), ["dictionary"]);
    for language in languages::with_packs() {
        let themes = ids(language, "no-such-pack");
        assert!(themes.contains(&"animals") && !themes.contains(&"dictionary"), "{language:?}");
    }
}

#[test]
fn a_choice_that_a_language_lacks_means_its_themes_for_everyone() {
    for (language, id) in [(Language::English, "no-such-pack"), (Language::Spanish, "older")] {
        let packs = Pack::chosen(language, id);
        assert!(packs.len() > 1 && packs.iter().all(|pack| pack.audience == Audience::Everyone));
    }
}

#[test]
fn a_packs_tile_has_its_number_of_words() {
    for &language in Language::ALL {
        for pack in Pack::all(language) {
            assert_eq!(pack.size, entries_of(pack, language).len(), "{}", pack.name());
        }
    }
}

#[test]
fn a_pack_names_its_audience_or_suits_everyone() {
    assert_eq!(Audience::of_pack("# Cats\n# Ours\ncat"), Some(Audience::Everyone));
    assert_eq!(Audience::of_pack("# Cats\r\n# Suits: 8-9\r\ncat"), Some(Audience::Spellers8To9));
    assert_eq!(Audience::of_pack("# Cats\n# Suits: kittens\ncat"), None);
}

#[test]
fn every_pack_is_on_one_shelf() {
    for &language in Language::ALL {
        let mut shelved = Vec::new();
        for shelf in Shelf::all(language) {
            assert!(shelf.groups(language).iter().all(|it| Shelf::holding(&it.packs) == shelf));
            shelved.extend(shelf.groups(language).into_iter().flat_map(|group| group.packs));
        }
        shelved.sort_unstable_by_key(|pack| pack.url());
        assert_eq!(shelved, Vec::from_iter(Pack::all(language)));
    }
    assert_eq!(Shelf::all(Language::Greek), [Shelf::Everyone, Shelf::Older]);
}

#[test]
fn no_word_repeats_until_the_pack_is_used_up() {
    let pack = entries_of(Pack::chosen(Language::Greek, "animals")[0], Language::Greek);
    let (all, mut seen, mut random) = (Any.select(&pack), Seen::default(), chance::seeded(1));
    let mut orders = HashSet::new();
    for _ in 0..2 {
        let mut drawn = Vec::new();
        while let Some(entry) = seen.pick(&all, &mut random) {
            assert!(!drawn.contains(&entry.secret.text()));
            drawn.push(entry.secret.text());
            seen.add(entry.secret.text());
        }
        assert_eq!(drawn.len(), pack.len());
        assert!(orders.insert(drawn), "the second pass came in the same order");
        seen.forget(&all);
    }
}

#[test]
fn seen_words_stay_seen_when_the_pack_changes() {
    let (seen, edited) = (Seen("cat\ndog\nemu".into()), entries("dog yak cat"));
    assert_eq!(seen.pick(&Any.select(&edited), &mut chance::seeded(2)), Some(&edited[1]));
}

#[test]
fn forgetting_some_words_keeps_the_others() {
    let mut seen = Seen("cat\ndog\nemu".into());
    seen.forget(&Any.select(&entries("dog yak")));
    assert_eq!(seen.words().collect::<Vec<_>>(), ["cat", "emu"]);
}

#[test]
fn the_latest_word_sits_out_unless_it_is_the_only_one() {
    let (seen, pack) = (Seen("dog\ncat".into()), entries("cat dog"));
    assert_eq!(seen.all_but_latest(&Any.select(&pack)), [&pack[1]]);
    assert_eq!(seen.all_but_latest(&[&pack[0]]), [&pack[0]]);
}
