//! Case, accents and invisible characters.

use super::Language;
use super::unicode::{composed, decomposed, is_alphabetic, uppercase};

/// Longer text is over every limit, and a browser takes quadratic time to order a run of marks.
const MAX_COMPOSED_BYTES: usize = 2048;

/// Unicode's capital. Unlike `to_uppercase`, one letter always stays one.
pub fn capital(letter: char) -> char {
    match letter {
        'ß' | 'ẞ' => 'ß',
        'ΐ' => 'Ϊ',
        'ΰ' => 'Ϋ',
        _ if letter.is_ascii() => letter.to_ascii_uppercase(),
        _ => uppercase(letter).unwrap_or(letter),
    }
}

/// Whether it has capitals and no small letter but ß, which has long had no capital.
pub fn is_in_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(|it: char| it.is_lowercase() && it != 'ß')
}

/// The plain capital under an accented one.
pub fn without_accent(letter: char) -> char {
    match decomposed(letter.encode_utf8(&mut [0; 4])).chars().next().map_or(letter, capital) {
        // Unicode does not take apart a letter with a stroke through it.
        'Đ' | 'Ð' => 'D',
        'Ħ' => 'H',
        'Ł' | 'Ŀ' => 'L',
        'Ø' => 'O',
        'Ŧ' => 'T',
        plain => plain,
    }
}

/// Whether it needs a key. Unicode counts marks such as the ʻokina of Hawaiʻi as letters too.
pub fn is_letter(character: char) -> bool {
    is_alphabetic(character) && !('\u{2b9}'..='\u{2ff}').contains(&character) && !is_mark(character)
}

/// Whether it rides on the letter before it: a stress mark, a vowel point, or Arabic's stretching
/// stroke.
pub fn is_mark(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}')
        || matches!(
            character,
            '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}' | '\u{5c7}'
        )
        || matches!(character, '\u{640}' | '\u{64b}'..='\u{65f}' | '\u{670}')
}

/// Control codes, soft hyphens, zero-width spaces and direction overrides. The zero-width joiner
/// is not among them, because it holds emoji together.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        )
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// One line of text as it was meant: accents composed, apostrophes straight, single plain spaces
/// between words and nothing invisible.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_ascii_graphic() {
            tidied.push(character);
        } else if character.is_whitespace() {
            if !tidied.is_empty() && !tidied.ends_with(' ') {
                tidied.push(' ');
            }
        } else if matches!(character, '‘' | '’' | 'ʼ') {
            tidied.push('\'');
        } else if !is_invisible(character) {
            tidied.push(character);
        }
    }
    if tidied.ends_with(' ') {
        tidied.pop();
    }
    if tidied.is_ascii() || tidied.len() > MAX_COMPOSED_BYTES { tidied } else { composed(&tidied) }
}

/// Tidies text that nobody is there to shorten, such as a link's or a backup's.
pub fn tidy_up_to(characters: usize, text: &str) -> String {
    tidy(&tidy(text).chars().take(characters).collect::<String>())
}

/// Tidied text in capitals, one character for each place on the board.
pub fn spell_out(tidied: &str, language: Language) -> Vec<char> {
    let mut places = Vec::with_capacity(tidied.len());
    for character in tidied.chars().map(|it| language.capital(it)) {
        match character {
            'Œ' => places.extend(['O', 'E']),
            'Æ' if !language.has_key('Æ') => places.extend(['A', 'E']),
            'Ĳ' => places.extend(['I', 'J']),
            '\u{200c}' | '\u{200d}' => {}
            _ if is_mark(character) => {}
            _ => places.push(character),
        }
    }
    places
}

/// Tidies a secret or a guess at one. An underscore would pass for a hidden letter.
pub fn tidy_word(text: &str) -> String {
    tidy(&text.replace('_', " "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn greek_letters_with_two_dots_lose_them() {
        let plain: String = "ϊΐϋΰ".chars().map(|it| without_accent(capital(it))).collect();
        assert_eq!(plain, "ΙΙΥΥ");
    }
}
