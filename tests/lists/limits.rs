use hangman::game::Language::English;
use hangman::lists::import::{ListError, MAX_BYTES, MAX_DEPTH};
use hangman::lists::list::MAX_ENTRIES;

use super::{assert_reads, parse, read};

#[test]
fn the_limit_on_entries_is_exact_in_every_form() {
    for [start, each, end] in [
        ["# Cats\n", "cat#\n", ""],
        ["# Cats\n", "cat#, ", ""],
        ["#separator:tab\n", "cat#\n", ""],
        ["[", "\"cat#\",", "\"\"]"],
        ["", "{\"word\":\"cat#\"}\n", ""],
        ["<kvtml>", "<e><o>cat#</o></e>", "</kvtml>"],
    ] {
        let list = |count| {
            let entries = (0..count).map(|number: usize| each.replace('#', &number.to_string()));
            parse(&format!("{start}{}{end}", entries.collect::<String>()), English)
        };
        assert_eq!(list(MAX_ENTRIES).unwrap().entries.len(), MAX_ENTRIES, "{each}");
        assert_eq!(list(MAX_ENTRIES + 1).err(), Some(ListError::TooManyEntries), "{each}");
    }
}

#[test]
fn the_limit_on_size_is_exact_in_every_form() {
    for list in ["cat", "[\"cat\"]", "<kvtml><e><o>cat</o></e></kvtml>"] {
        let full = " ".repeat(MAX_BYTES - list.len()) + list;
        assert_reads(&full, &[("cat", "")]);
        assert_eq!(parse(&(full + " "), English), Err(ListError::TooLarge));
    }
}

#[test]
fn deep_nesting_is_refused() {
    for depth in [MAX_DEPTH + 1, 200_000] {
        for text in ["[".repeat(depth), "{\"a\":".repeat(depth), "<kvtml>".repeat(depth)] {
            assert_eq!(parse(&text, English), Err(ListError::TooDeep));
        }
    }
}

#[test]
fn damage_is_reported_with_its_line() {
    for text in ["[\n\"cat\",\n\"dog\" \"owl\"\n]", "<kvtml>\n<e>\n<o>cat</e>\n</kvtml>"] {
        assert_eq!(parse(text, English), Err(ListError::Damaged { line: 3 }));
    }
}

/// In quadratic time, any one of these would take many minutes.
#[test]
fn a_long_run_of_anything_is_read_in_one_pass() {
    for start in ["", "1. a 2. b\n3. c 4. d\n", "#html:true\n", "a- b\nc- d\n", "a   b\nc   d\n"] {
        for run in ["(", "(n) ", "<", "&", "\"", ",\"", " ", "1 ", "1", "a-", "[sound:", "\u{301}"]
        {
            let list = read(&format!("{start}cat {} dog)", run.repeat(300_000 / run.len())));
            assert!(list.entries.len() + list.left_out.len() > 0);
        }
    }
}

#[test]
fn a_document_that_is_written_in_text_is_not_a_list() {
    for text in ["<!DOCTYPE html>\ncat", "<?xml ?><svg/>"] {
        assert_eq!(parse(text, English), Err(ListError::NotAList));
    }
}
