//! Each language's keys, and which key finds a letter.

use super::spelling::{capital, without_accent};

/// A language whose alphabet the game can be played in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    #[default]
    English,
    Spanish,
    French,
    German,
    Italian,
    Portuguese,
    Russian,
    Greek,
}

struct Alphabet {
    code: &'static str,
    /// An accented letter that is not listed here is found by its plain letter.
    keys: &'static str,
    typing_rows: [&'static str; 3],
}

const A_TO_Z: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const QWERTY: [&str; 3] = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];

impl Language {
    pub const ALL: &[Self] = &[
        Self::English,
        Self::Spanish,
        Self::French,
        Self::German,
        Self::Italian,
        Self::Portuguese,
        Self::Russian,
        Self::Greek,
    ];

    fn alphabet(self) -> Alphabet {
        let (code, keys, typing_rows) = match self {
            Self::English => ("en", A_TO_Z, QWERTY),
            Self::Spanish => {
                ("es", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"])
            }
            Self::French => ("fr", A_TO_Z, ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"]),
            Self::German => {
                ("de", "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜß", ["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNMß"])
            }
            Self::Italian => ("it", A_TO_Z, QWERTY),
            Self::Portuguese => ("pt", A_TO_Z, QWERTY),
            Self::Russian => (
                "ru",
                "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
                ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"],
            ),
            Self::Greek => ("el", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", ["ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"]),
        };
        Alphabet { code, keys, typing_rows }
    }

    /// The ISO 639-1 code, as used in `lang` attributes, folder names and saved rounds.
    pub fn code(self) -> &'static str {
        self.alphabet().code
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.code() == code)
    }

    /// The keys in alphabetical order.
    pub fn keys(self) -> &'static str {
        self.alphabet().keys
    }

    /// The letters that it writes with an accent, and that have no key of their own.
    pub(crate) fn accented_letters(self) -> &'static str {
        match self {
            Self::English | Self::German => "",
            Self::Spanish => "áéíóúü",
            Self::French => "àâçéèêëîïôœùûü",
            Self::Italian => "àèéìòù",
            Self::Portuguese => "áàâãçéêíóôõú",
            Self::Russian => "ё",
            Self::Greek => "άέήίόύώϊϋς",
        }
    }

    /// The keys as they lie on this language's usual keyboard.
    pub fn typing_rows(self) -> [&'static str; 3] {
        self.alphabet().typing_rows
    }

    /// The key that finds `letter`, or `None` if this alphabet lacks it.
    pub fn key_for(self, letter: char) -> Option<char> {
        let keys = self.keys();
        if letter.is_ascii() {
            let is_latin = keys.starts_with('A');
            return (is_latin && letter.is_ascii_alphabetic()).then(|| letter.to_ascii_uppercase());
        }
        let is_key = |key: &char| keys.contains(*key);
        let letter = capital(letter);
        Some(letter).filter(is_key).or_else(|| Some(without_accent(letter)).filter(is_key))
    }
}
