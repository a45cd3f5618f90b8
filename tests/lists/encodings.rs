//! What is made of a file once the browser has decoded it.

use hangman::game::Language::{English, Greek, Russian};
use hangman::lists::encoding::{FileFault, UTF_8, check, others_to_try};
use hangman::lists::import::{ListError, SkipReason, parse};

use super::{read, reasons, words};

#[test]
fn a_workbook_or_a_picture_is_not_text_however_large() {
    let files: [&[u8]; 3] =
        [b"PK\x03\x04\x14\0", b"\x89PNG\r\n\x1a\n\0", b"RIFF\x24\0\0\0WEBPVP8 "];
    for bytes in files {
        for is_too_large in [false, true] {
            let outcome = check(&String::from_utf8_lossy(bytes), UTF_8, is_too_large);
            assert_eq!(outcome, Err(FileFault::NotText));
        }
    }
    assert_eq!(check("cat", UTF_8, true), Err(FileFault::TooLarge));
}

#[test]
fn a_document_that_is_written_in_text_is_not_a_list() {
    for text in ["%PDF-1.7", "{\\rtf1 cat}", "<!DOCTYPE html>\ncat", "<?xml ?><svg/>"] {
        assert_eq!(parse(text, English), Err(ListError::NotAList));
    }
}

#[test]
fn text_from_the_wrong_encoding_is_refused() {
    for (text, encoding) in [
        ("caf\u{fffd}", UTF_8),
        ("êîò;cat", "windows-1252"),
        ("cafÃ©", "windows-1252"),
        ("gar\u{8d}on\rl\u{8f}ve", "windows-1252"),
        ("cafй", "windows-1251"),
        ("Ð´Ð¾Ð¼", "windows-1252"),
        ("РґРѕРј", "windows-1251"),
    ] {
        assert_eq!(check(text, encoding, false), Err(FileFault::WrongEncoding), "{text}");
    }
    for text in ["été, créée, maçã, Größe, IRMÃ", "кот, Рёв", "γάτα"] {
        assert_eq!(check(text, "windows-1252", false), Ok(()), "{text}");
    }
}

#[test]
fn the_languages_usual_encoding_is_offered_and_so_is_utf_8() {
    let offers = |failed, language| others_to_try(failed, language).collect::<Vec<_>>();
    let usual = [English, Russian, Greek].map(|language| offers(UTF_8, language));
    assert_eq!(usual, [["windows-1252"], ["windows-1251"], ["windows-1253"]]);
    assert_eq!(offers("windows-1252", Russian), ["windows-1251", UTF_8]);
    assert_eq!(offers("windows-1252", English), ["macintosh", UTF_8]);
}

#[test]
fn a_word_that_was_garbled_before_it_was_pasted_is_left_out() {
    let list = read("été\nêîò\ncafÃ©\ncaf\u{fffd}");
    assert_eq!(words(&list), "été");
    assert_eq!(reasons(&list), [2, 3, 4].map(|line| (line, SkipReason::Garbled)));
}
