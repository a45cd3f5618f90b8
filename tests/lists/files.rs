//! Workbooks and documents.

use std::fs;
use std::io::{Cursor, Write};

use hangman::game::Language::{English, Greek, Russian};
use hangman::lists::encoding::{UTF_8, others_to_try};
use hangman::lists::import::{
    self, Format, Import, ListError, MAX_BYTES, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, Source, formats,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::terms::WEEKS;
use super::{asks, pairs, parts, words};

fn read(bytes: &[u8]) -> Result<Import, ListError> {
    import::read_unaided(&formats::read(Format::Office, bytes)?, English, None)
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(format!("tests/fixtures/{name}")).unwrap()
}

fn zipped(name: &str, contents: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    zip.write_all(contents).unwrap();
    zip.finish().unwrap().into_inner()
}

/// They have merged titles, empty and hidden sheets, formulas, numbered columns, notes, a formatted
/// cell in the far corner, and words that are split over bold and plain runs.
#[test]
fn every_workbook_and_document_gives_its_weeks_with_no_question() {
    let files: Vec<_> =
        fs::read_dir("tests/fixtures/terms").unwrap().map(|it| it.unwrap().path()).collect();
    assert_eq!(files.len(), 6);
    for path in files {
        let list = read(&fs::read(&path).unwrap()).unwrap();
        assert_eq!(
            (parts(&list), asks(&list)),
            (WEEKS.map(String::from).to_vec(), false),
            "{}",
            path.display()
        );
    }
    assert_eq!(
        pairs(&read(&fixture("terms/sheet-for-each-week.xlsx")).unwrap())[1],
        ("shop", "Can you say shop?")
    );
}

#[test]
fn a_documents_deleted_text_and_second_copies_are_not_read() {
    let body = "<w:body><w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>x</w:t><w:noBreakHyphen/><w:t>ray</w:t></w:r>\
        <w:del><w:r><w:br/><w:delText>gone</w:delText></w:r></w:del></w:p>\
        <w:p><w:r><w:t>fish &amp; chips</w:t><w:br/><w:t>plum</w:t></w:r></w:p>\
        <mc:Fallback><w:p><w:r><w:t>twice</w:t></w:r></w:p></mc:Fallback></w:body>";
    assert_eq!(
        words(&read(&zipped("word/document.xml", body.as_bytes())).unwrap()),
        "x-ray/fish & chips/plum"
    );
}

#[test]
fn bold_type_parts_a_term_from_its_definition_but_not_from_the_rest_of_itself() {
    let paragraph =
        |(bold, plain)| format!("<p><r><rPr><b/></rPr><t>{bold}</t></r><r><t>{plain}</t></r></p>");
    let body = [
        ("mist", " a cloud on the ground"),
        ("hail ", "small balls of ice"),
        ("ice", " cream"),
        ("sn", "ow"),
    ]
    .map(paragraph);
    let list =
        read(&zipped("word/document.xml", format!("<body>{}</body>", body.concat()).as_bytes()))
            .unwrap();
    assert_eq!(words(&list), "mist/hail/ice cream/snow");
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_its_reason() {
    let workbook = fixture("terms/column-for-each-week.xlsx");
    for (bytes, reason) in [
        (fixture("refused/password.xlsx"), ListError::Encrypted),
        (workbook[..workbook.len() / 2].to_vec(), ListError::DamagedFile),
        (zipped("word/document.xml", b"<w:body><w:p>"), ListError::DamagedFile),
        (zipped("word/document.xml", b"<w:body><w:p/></w:body>"), ListError::Empty),
        (zipped("ppt/presentation.xml", b"<p/>"), ListError::NotAList),
        (
            zipped("word/document.xml", &vec![b' '; MAX_UNPACKED_BYTES + 1]),
            ListError::UnpacksTooLarge,
        ),
    ] {
        assert_eq!(read(&bytes).err(), Some(reason));
    }
}

#[test]
fn a_zip_with_any_byte_changed_is_refused_or_reads_the_same() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for name in ["column-for-each-week.xlsx", "merged-weeks.ods", "cell-for-each-week.docx"] {
        for _ in 0..100 {
            let mut bytes = fixture(&format!("terms/{name}"));
            let at = random.random_range(4..bytes.len());
            bytes[at] ^= random.random_range(1..=255);
            assert!(read(&bytes).map_or(true, |list| parts(&list) == WEEKS), "{name} at {at}");
        }
    }
}

#[test]
fn a_files_kind_and_size_are_told_from_its_start() {
    for (name, size, start, told) in [
        ("words.txt", 9, &b"PK\x03\x04"[..], Ok(Some(Format::Office))),
        ("words.xls", 9, b"cat\tdog", Ok(None)),
        ("words.xlsx", 9, b"cat\tdog", Err(ListError::DamagedFile)),
        ("words.xlsx", MAX_FILE_BYTES + 1, b"PK\x03\x04", Err(ListError::FileTooLarge)),
        ("words.txt", MAX_BYTES + 1, b"cat", Err(ListError::TooLarge)),
        ("words.txt", MAX_BYTES + 1, b"\x89PNG\r\n", Err(ListError::NotAList)),
        ("words.pdf", 9, b"%PDF-1.7", Err(ListError::NotAList)),
        ("words.txt", 0, b"", Err(ListError::Empty)),
    ] {
        assert_eq!(Format::of_file(name, size, start), told, "{name} {size}");
    }
}

#[test]
fn several_files_are_offered_as_a_list_each() {
    let files = [("Pets", "cat\ndog"), ("Trees", "oak: Has acorns\nelm: Tall")]
        .map(|(name, text)| (name.into(), Source::of_lines(text)));
    let list = import::read_unaided(&Source::joined(files.into()).1, English, None).unwrap();
    assert_eq!(parts(&list), ["Pets: cat dog", "Trees: oak elm"]);
}

#[test]
fn the_languages_usual_encoding_is_offered_and_so_is_utf_8() {
    let offers = |failed, language| others_to_try(failed, language).collect::<Vec<_>>();
    let usual = [English, Russian, Greek].map(|language| offers(UTF_8, language));
    assert_eq!(usual, [["windows-1252"], ["windows-1251"], ["windows-1253"]]);
    assert_eq!(offers("windows-1252", Russian), ["windows-1251", UTF_8]);
}
