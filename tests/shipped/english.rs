//! How much the English packs hold, and that they are fair to both Britain and America.

use super::word_set::{WordSet, possible_bases, words_in};
use super::*;

const SPELLERS: [Audience; 3] =
    [Audience::Spellers6To7, Audience::Spellers8To9, Audience::Spellers10To11];

fn themes_for(audience: Audience) -> impl Iterator<Item = &'static Pack> {
    themes(Language::English).filter(move |pack| pack.audience() == audience)
}

fn entries(packs: impl Iterator<Item = &'static Pack>) -> impl Iterator<Item = &'static Entry> {
    packs.flat_map(|pack| &pack.list.entries)
}

#[test]
fn english_has_its_themes_and_its_dictionary() {
    let titles: Vec<_> =
        themes_for(Audience::Everyone).flat_map(|it| it.list.title.as_deref()).collect();
    assert!(titles.len() >= 16, "{titles:?}");
    assert!(titles.contains(&"Pirates") && titles.contains(&"Ninjas"), "{titles:?}");
    assert!(count_entries(themes_for(Audience::Everyone)) >= 1_500);
    assert!(count_entries(packs(Language::English).filter(|it| !it.is_theme())) >= 5_000);
}

/// With `--nocapture`, this prints the figures in `docs/words.md`.
#[test]
fn ten_thousand_different_answers_have_clues_and_800_have_three_words_or_more() {
    let clued = entries(packs(Language::English)).filter(|entry| !entry.clue.is_empty());
    let answers: HashSet<String> = clued.map(|entry| entry.secret.keys().collect()).collect();
    let older = entries(themes_for(Audience::Older));
    let phrases = older.filter(|entry| entry.secret.text().split(' ').count() >= 3).count();
    println!("answers={} phrases={phrases}", answers.len());
    assert!(answers.len() >= 10_000 && phrases >= 800);
}

#[test]
fn each_age_has_six_spelling_packs_of_a_lists_length() {
    for audience in SPELLERS {
        assert!(themes_for(audience).count() >= 6, "{audience:?}");
        for pack in themes_for(audience) {
            assert!((20..=30).contains(&pack.list.entries.len()), "{}", pack.fault("size"));
        }
    }
}

#[test]
fn a_spelling_words_clue_is_a_sentence_with_one_blank() {
    assert_no_faults(SPELLERS.into_iter().flat_map(themes_for), |Entry { secret, clue }| {
        let is_sentence = clue.trim_end_matches('"').ends_with(['.', '?', '!']);
        let is_blanked = clue.matches("___").count() == 1
            && !words_in(clue).any(|word| word.eq_ignore_ascii_case(secret.text()));
        (!is_sentence || !is_blanked).then(|| clue.clone())
    });
}

#[test]
fn every_answer_is_spelt_and_said_the_same_on_both_sides_of_the_atlantic() {
    let load = |name| WordSet::load(Language::English, name).unwrap();
    let (spellings, regional) = (load("one-sided"), load("regional"));
    let is_one_sided = |word: &String| {
        let singular = possible_bases(word, "s");
        spellings.contains(word) || singular.iter().chain([word]).any(|it| regional.contains(it))
    };
    for word in ["color", "colour", "organize", "travelled", "pavements", "diaper"] {
        assert!(is_one_sided(&word.to_owned()), "{word}");
    }
    assert_no_faults(packs(Language::English), |entry| {
        // A name is spelt the same wherever it goes: Lady Jane Grey, Dorian Gray.
        let words = entry.secret.text().split(' ').filter(|it| !it.starts_with(char::is_uppercase));
        let word = words.flat_map(words_in).find(is_one_sided)?;
        Some(format!("only one side has \"{word}\""))
    });
}
