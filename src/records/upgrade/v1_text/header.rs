//! Recognises a header row, such as `Word,Clue`, in any of our languages.

use super::separators;
use crate::game::spelling::capital;
use crate::lists::import::text::cells::{Cells, DELIMITERS, RawCell};

const WORD_NAMES: &str = "word,words,spelling word,spelling words,vocabulary word,\
    palabra,palabras,mot,mots,wort,wörter,parola,parole,palavra,palavras,слово,слова,λέξη,λέξεις";
/// These head the words only beside a column of clues. Alone, they are secrets.
const OTHER_WORD_NAMES: &str = "term,terms,answer,answers,secret,phrase,word/phrase,\
    word or phrase,spelling,spellings,vocabulary,vocab,front,término,terme,begriff,termine,termo";
const CLUE_NAMES: &str = "clue,clues,hint,hints,definition,definitions,meaning,meanings,\
    description,question,translation,sentence,example,example sentence,back,\
    pista,pistas,definición,significado,indice,indices,définition,hinweis,tipp,bedeutung,\
    indizio,definizione,significato,dica,definição,подсказка,определение,значение,\
    στοιχείο,υπόδειξη,ορισμός";
const NUMBER_NAMES: &str = ",n,no,nº,nr,num,number,id";

/// A row with more columns than this is a line of words.
const MAX_COLUMNS: usize = 64;

#[derive(Clone, Copy)]
pub struct TextHeader {
    /// What parts the names, unless there is only one.
    pub sign: Option<char>,
    pub word_column: usize,
    pub clue_column: Option<usize>,
    /// The last column that has a name.
    pub last_column: usize,
}

impl TextHeader {
    pub fn read(row: &str) -> Option<Self> {
        let in_columns = |&delimiter: &char| {
            let names: Vec<_> = Cells::new(row, delimiter).take(MAX_COLUMNS).collect();
            Self::from_names(&names, (names.len() > 1).then_some(delimiter))
        };
        DELIMITERS.iter().filter(|&&it| row.contains(it)).find_map(in_columns).or_else(|| {
            let (word, clue) = separators::word_and_clue(row, None);
            let sign = separators::split(row, None).filter(|it| it.has_clue()).map(|it| it.sign);
            Self::from_names(&[word, clue], sign).filter(|it| it.word_column == 0)
        })
    }

    fn from_names(names: &[RawCell], sign: Option<char>) -> Option<Self> {
        let names: Vec<String> = names.iter().map(|it| it.text()).collect();
        let column_of = |known| names.iter().position(|name| is_among(name, known));
        let clue_column = column_of(CLUE_NAMES);
        let word_column =
            column_of(WORD_NAMES).or_else(|| clue_column.and(column_of(OTHER_WORD_NAMES)))?;
        let last_column = names.iter().rposition(|name| !name.is_empty())?;
        // "word, world, worm" and "word: a unit of language" are entries.
        let has_only_words = last_column == word_column
            && names.iter().take(word_column).all(|name| is_among(name, NUMBER_NAMES));
        let header = Self { sign, word_column, clue_column, last_column };
        (clue_column.is_some() || has_only_words).then_some(header)
    }
}

/// Ignores case, punctuation at either end and a remark in brackets: "Clue (optional):" is "clue".
fn is_among(name: &str, known: &str) -> bool {
    let name = name.split_once('(').map_or(name, |(before, _)| before);
    let name = name.trim_matches(|it: char| !it.is_alphanumeric());
    known.split(',').any(|it| it.chars().map(capital).eq(name.chars().map(capital)))
}
