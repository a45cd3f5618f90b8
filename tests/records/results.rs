//! Pupils' results: their links, their storage, and the sheet that a teacher sees.

use hangman::game::Language;
use hangman::links::envelope::{LinkError, seal};
use hangman::links::result::{decode, encode};
use hangman::lists::options::Activity;
use hangman::records::history::History;
use hangman::records::results::{MAX_ANSWERS, PupilResult, WordResult};
use hangman::records::storage::{NoRoom, Storage};
use hangman::school::class::mark_sheet::{HardWord, MarkSheet};
use hangman::school::class::register::Register;
use miniz_oxide::deflate::compress_to_vec;
use rand::RngExt;

use super::capacity::fill_with_rounds;
use super::chance::{self, Random};
use super::links::alterations;
use super::{Memory, export, import};

/// A spelling result for "cat", "dog" and "-emu".
fn result(pupil: &str, time: u64, attempts: [&str; 3]) -> PupilResult {
    let answer = |(word, typed): (&str, &str)| (word.into(), word == typed, typed.into()).into();
    PupilResult {
        id: "pets".to_owned(),
        list: "Pets".to_owned(),
        language: "en".to_owned(),
        activity: Activity::Spelling,
        pupil: pupil.to_owned(),
        time,
        date: "2027-03-18".to_owned(),
        seen: time.is_multiple_of(2),
        answers: ["cat", "dog", "-emu"].into_iter().zip(attempts).map(answer).collect(),
        work: None,
        filed: None,
    }
}

fn any_result(random: &mut Random, language: Language, length: usize) -> PupilResult {
    let mut word = || chance::secret(random, language).text().to_owned();
    let answers = (0..length).map(|it| (word(), it % 3 == 0, word()).into()).collect();
    let (pupil, language) = (word(), language.code().to_owned());
    PupilResult { language, answers, ..result(&pupil, random.random(), [""; 3]) }
}

fn forged(json: &str) -> Result<PupilResult, LinkError> {
    decode(&seal(1, &compress_to_vec(json.as_bytes(), 6)))
}

fn sheet(results: impl Into<Vec<PupilResult>>) -> MarkSheet {
    MarkSheet::all(results.into(), &Register::default(), &[], str::cmp).remove(0)
}

#[test]
fn a_result_round_trips_through_its_link_storage_and_a_backup_in_every_alphabet() {
    let mut random = chance::seeded(1);
    for &language in Language::ALL {
        for length in 1..=30 {
            let result = any_result(&mut random, language, length);
            assert_eq!(decode(&encode(&result).unwrap()).as_ref(), Ok(&result));
            let (ours, theirs) = (Memory::new(), Memory::new());
            result.file(&ours).unwrap();
            let added = [(); 2].map(|()| import(&export(&ours), &theirs).results_added);
            assert_eq!((added, PupilResult::all(&theirs)), ([1, 0], vec![result]));
        }
    }
}

#[test]
fn a_link_cut_short_or_changed_by_one_character_is_refused() {
    for altered in alterations(&encode(&result("Ann", 1, ["cat", "dgo", "emu"])).unwrap()) {
        assert!(decode(&altered).is_err(), "{altered}");
    }
}

#[test]
fn a_link_that_is_newer_oversized_or_senseless_is_told_apart() {
    let sound = result("Ann", 1, ["cat", "dgo", "emu"]);
    let json = serde_json::to_string(&sound).unwrap();
    assert_eq!(decode(&encode(&sound).unwrap().replacen('1', "4", 1)), Err(LinkError::Newer));
    assert_eq!(forged(&json.replace("\"en\"", "\"xx\"")), Err(LinkError::Newer));

    let many = PupilResult { answers: vec![sound.answers[0].clone(); MAX_ANSWERS + 1], ..sound };
    assert_eq!(encode(&many), None);
    assert_eq!(forged(&serde_json::to_string(&many).unwrap()), Err(LinkError::TooLarge));
    assert_eq!(forged(&json.replace("dgo", &"x".repeat(200_000))), Err(LinkError::TooLarge));
    assert_eq!(decode(&"1".repeat(8001)), Err(LinkError::TooLarge));

    for (from, to) in [("Ann", " "), ("pets", "../x"), ("2027-03-18", "soon"), ("{", "[")] {
        assert_eq!(forged(&json.replace(from, to)), Err(LinkError::Damaged), "{to}");
    }
    let long_name = json.replace("Ann", &format!("\u{202e}{}", "ё".repeat(99)));
    assert_eq!(forged(&long_name).unwrap().pupil, "ё".repeat(24));
}

#[test]
fn a_later_attempt_stands_beside_the_first_and_leaves_the_hardest_words_alone() {
    let sheet = sheet([
        result("Cy", 1, ["cat", "Dgo", "emoo"]),
        result("ann", 9, ["kat", "dog", "-emu"]),
        result("Bob", 3, ["cat", "dogg", "-emu"]),
        result("Ann", 2, ["cat", "dgo", "-emu"]),
    ]);
    let rows: Vec<_> = sheet.rows.iter().map(|it| (&*it.result.pupil, it.attempt)).collect();
    assert_eq!(rows, [("Ann", 1), ("ann", 2), ("Bob", 1), ("Cy", 1)]);
    assert_eq!((sheet.earliest_tries().count(), sheet.misses()), (3, vec![0, 3, 1]));
    let misspellings = vec![("dgo".into(), 2), ("dogg".into(), 1)];
    assert_eq!(sheet.hardest()[0], HardWord { word: "dog".into(), missed_by: 3, misspellings });
    assert_eq!(sheet.hardest().len(), 2);
}

#[test]
fn names_words_and_attempts_stay_text_in_the_csv() {
    let csv = sheet([result("=SUM(A1)", 1, ["cat", "@x\",y", "+1"])]).to_csv();
    let expected = "\u{feff}\"pupil\",\"attempt\",\"date\",\"right\",\"out_of\",\"cat\",\"dog\",\"'-emu\",\"seen_words\"\r\n\
                    \"'=SUM(A1)\",\"1\",\"2027-03-18\",\"1\",\"3\",\"✓\",\"'@x\"\",y\",\"'+1\",\"\"\r\n";
    assert_eq!(String::from_utf8(csv).unwrap(), expected);
}

#[test]
fn forged_results_of_different_lengths_still_make_a_sheet() {
    let mut random = chance::seeded(2);
    let sheet = sheet([1, 9, 4].map(|length| any_result(&mut random, Language::English, length)));
    assert_eq!(sheet.misses().len(), sheet.words.len());
    assert_eq!(String::from_utf8(sheet.to_csv()).unwrap().lines().count(), 4);
}

#[test]
fn results_are_deleted_by_pupil_or_by_list_and_are_no_part_of_the_history() {
    let storage = Memory::new();
    for (id, pupil) in [("a", "Ann"), ("a", "Bob"), ("b", "Ann"), ("b", "Bob")] {
        PupilResult { id: id.into(), ..result(pupil, 1, [""; 3]) }.file(&storage).unwrap();
    }
    assert_eq!(History::load(&storage), History::default());
    PupilResult::delete_where(&storage, |it| it.pupil == "Ann");
    PupilResult::delete_where(&storage, |it| it.id == "a");
    let left: Vec<_> = PupilResult::all(&storage).into_iter().map(|it| (it.id, it.pupil)).collect();
    assert_eq!(left, [("b".into(), "Bob".into())]);
}

#[test]
fn a_year_of_results_fits_beside_ten_thousand_rounds_and_a_full_store_loses_none() {
    let storage = Memory::new();
    assert_eq!(fill_with_rounds(&storage, 10_000), 10_000);
    let misspelt =
        WordResult { word: "accommodate".into(), is_right: false, typed: "accomodate".into() };
    let nth = |number: u64| PupilResult {
        id: format!("list{}", number / 35),
        answers: vec![misspelt.clone(); 30],
        ..result("Alexandra Richardson", 1_805_371_620_000 + number, [""; 3])
    };
    let fitted = (0..).take_while(|&number| nth(number).file(&storage) == Ok(true)).count();
    println!("{fitted} results fit beside 10,000 rounds");
    assert!(fitted >= 40 * 35);

    let keys = storage.keys();
    assert_eq!((nth(99_999).file(&storage), nth(0).file(&storage)), (Err(NoRoom), Ok(false)));
    assert_eq!((storage.keys(), PupilResult::all(&storage).len()), (keys, fitted));
}
