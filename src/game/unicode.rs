//! What takes Unicode's tables. They are heavy, and a browser already has them, so this is the one
//! place where the rules call on it. Both sides follow the same standard.

pub use forms::{composed, decomposed};
pub use letters::{is_alphabetic, is_numeric, uppercase};

#[cfg(not(target_arch = "wasm32"))]
mod forms {
    use unicode_normalization::UnicodeNormalization;

    pub fn composed(text: &str) -> String {
        text.nfc().collect()
    }

    pub fn decomposed(text: &str) -> String {
        text.nfd().collect()
    }
}

#[cfg(target_arch = "wasm32")]
mod forms {
    pub fn composed(text: &str) -> String {
        js_sys::JsString::from(text).normalize("NFC").into()
    }

    pub fn decomposed(text: &str) -> String {
        js_sys::JsString::from(text).normalize("NFD").into()
    }
}

#[cfg(not(all(target_arch = "wasm32", feature = "opening")))]
mod letters {
    /// Gives `None` if it is more than one letter.
    pub fn uppercase(letter: char) -> Option<char> {
        let mut upper = letter.to_uppercase();
        upper.next().filter(|_| upper.len() == 0)
    }

    pub fn is_alphabetic(character: char) -> bool {
        character.is_alphabetic()
    }

    pub fn is_numeric(character: char) -> bool {
        character.is_numeric()
    }
}

/// Too slow for a dictionary or a long list, but an opening reads one pack.
#[cfg(all(target_arch = "wasm32", feature = "opening"))]
mod letters {
    use js_sys::{JsString, RegExp};

    pub fn uppercase(letter: char) -> Option<char> {
        String::from(JsString::from(letter).to_upper_case()).parse().ok()
    }

    pub fn is_alphabetic(character: char) -> bool {
        RegExp::new(r"\p{Alpha}", "u").test(&character.to_string())
    }

    pub fn is_numeric(character: char) -> bool {
        RegExp::new(r"\p{N}", "u").test(&character.to_string())
    }
}
