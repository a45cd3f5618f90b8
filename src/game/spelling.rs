//! Case, accents and invisible characters.
//!
//! One small table serves our alphabets: full Unicode normalisation would weigh more than the
//! rest of the rules, and the browser's own is out of reach of native tests.

/// A combining mark, the small letters that take it, and the letters that result.
const ACCENTS: [(char, &str, &str); 10] = [
    ('\u{300}', "aeiou", "àèìòù"),
    ('\u{301}', "aeiouycnszαεηιουωϊϋ", "áéíóúýćńśźάέήίόύώΐΰ"),
    ('\u{302}', "aeiou", "âêîôû"),
    ('\u{303}', "ano", "ãñõ"),
    ('\u{304}', "aeiou", "āēīōū"),
    ('\u{306}', "agи", "ăğй"),
    ('\u{308}', "aeiouyеιυ", "äëïöüÿёϊϋ"),
    ('\u{30a}', "au", "åů"),
    ('\u{30c}', "cenrsz", "čěňřšž"),
    ('\u{327}', "cs", "çş"),
];

/// The letter as the board shows it. Unlike `to_uppercase`, one letter always stays one.
pub fn capital(letter: char) -> char {
    match letter {
        'ß' | 'ẞ' => 'ß',
        'ΐ' => 'Ϊ',
        'ΰ' => 'Ϋ',
        _ => {
            let mut upper = letter.to_uppercase();
            match (upper.next(), upper.next()) {
                (Some(single), None) => single,
                _ => letter,
            }
        }
    }
}

/// The plain capital under an accented one.
pub fn without_accent(letter: char) -> char {
    ACCENTS
        .iter()
        .flat_map(|(_, plain, accented)| plain.chars().zip(accented.chars()))
        // ϊ and ΐ share a capital, which would otherwise lead back to itself for ever.
        .find(|&(plain, accented)| capital(accented) == letter && capital(plain) != letter)
        .map_or(letter, |(plain, _)| without_accent(capital(plain)))
}

fn is_combining_mark(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

fn compose(letter: char, mark: char) -> Option<char> {
    let (_, plain, accented) = ACCENTS.iter().find(|(it, ..)| *it == mark)?;
    plain.chars().zip(accented.chars()).find_map(|(plain, accented)| {
        if plain == letter {
            Some(accented)
        } else {
            (capital(plain) == letter).then(|| capital(accented))
        }
    })
}

/// Control codes, soft hyphens, zero-width spaces and direction overrides. The zero-width joiner
/// is not among them, because it holds emoji together.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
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
        } else if let Some(accented) =
            tidied.chars().next_back().and_then(|letter| compose(letter, character))
        {
            tidied.pop();
            tidied.push(accented);
        } else if !is_invisible(character) {
            tidied.push(character);
        }
    }
    if tidied.ends_with(' ') {
        tidied.pop();
    }
    tidied
}

/// Tidies text that nobody is there to shorten, such as a link's or a backup's.
pub fn tidy_up_to(characters: usize, text: &str) -> String {
    let mut tidied: String = tidy(text).chars().take(characters).collect();
    tidied.truncate(tidied.trim_end().len());
    tidied
}

/// Tidied text in capitals, one character for each place on the board.
pub fn spell_out(tidied: &str) -> Vec<char> {
    let mut places = Vec::with_capacity(tidied.len());
    for character in tidied.chars().map(capital) {
        match character {
            'Œ' => places.extend(['O', 'E']),
            'Æ' => places.extend(['A', 'E']),
            // Left over from `tidy`: joiners, and marks such as Russian's for stress.
            '\u{200c}' | '\u{200d}' => {}
            _ if is_combining_mark(character) => {}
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
