//! What a header calls its columns, and whether a row is a header at all.

use crate::game::Language;

use super::context::Context;
use super::line::CutLine;
use super::text::{
    has_digits, is_sentence, most, names, start_of, starts_with_capital, word_count,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnKind {
    Words,
    Clues,
    OtherAnswers,
    /// `None` for one that the game has no alphabet for.
    InLanguage(Option<Language>),
    /// It says which list each row belongs to: `Week`, or `Category`.
    Groups,
    /// It is a list of its own: `Week 3`.
    OneList,
    Bookkeeping,
    /// A name that columns often have, and that says no more.
    Vague,
    Unknown,
}

impl ColumnKind {
    pub fn of(name: &str, context: Context) -> Self {
        let known = [
            (names::WORDS, Self::Words),
            (names::TERMS, Self::Words),
            (names::CLUES, Self::Clues),
            (names::OTHER_ANSWERS, Self::OtherAnswers),
            (names::SECTIONS, Self::Groups),
            (names::TOPICS, Self::Groups),
            (names::BOOKKEEPING, Self::Bookkeeping),
            (names::THINGS, Self::Vague),
        ];
        if names::WORDS.has(name.trim_end_matches(char::is_numeric)) {
            return Self::Words;
        } else if names::is_numbered_section(name) {
            return Self::OneList;
        }
        // `word_en` and `English word` say two things, of which the language matters more.
        let parts = || start_of(name, 30).split(['_', ' ', '-']);
        let language_in = |name| context.language_names.code_of(name);
        let is_compound = parts().count() == 2
            && parts().any(|it| known.iter().take(3).any(|(all, _)| all.has(it)));
        let whole = known.iter().find(|(all, _)| all.has(name)).map(|(_, kind)| *kind);
        let language =
            language_in(name).or_else(|| parts().filter(|_| is_compound).find_map(language_in));
        whole.or(language.map(|code| Self::InLanguage(Language::from_code(code)))).unwrap_or(
            if name.rsplit_once(' ').is_some_and(|(_, last)| names::SECTIONS.has(last)) {
                Self::OneList
            } else {
                Self::Unknown
            },
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likelihood {
    /// Both readings are scored.
    Likely,
    Certain,
}

/// Whether `line` is a header for the lines `below` it.
pub fn likelihood(line: &CutLine, below: &[&CutLine], context: Context) -> Option<Likelihood> {
    let names: Vec<_> = line.filled().collect();
    let column = |at| below.iter().map(move |it| it.cell(at)).filter(|it| !it.is_empty());
    let stands_out = |&(at, name): &(usize, &str)| {
        starts_with_capital(name)
            && (most(column(at), |it| !starts_with_capital(it))
                || (word_count(name) == 1 && most(column(at), is_sentence)))
    };
    let kinds: Vec<_> = names.iter().map(|(_, name)| ColumnKind::of(name, context)).collect();
    // `word` above `work` and `worm` is one of them, and so is `French` above `German`.
    let has_kin = |(&(at, name), kind): (&(usize, &str), &ColumnKind)| {
        let is_kin = |it: &str| match kind {
            ColumnKind::InLanguage(_) => {
                matches!(ColumnKind::of(it, context), ColumnKind::InLanguage(_))
            }
            _ => it != name && it.starts_with(start_of(name, 3)),
        };
        let kin = column(at).filter(|it| is_kin(it)).count();
        kin > 0 && kin * 8 >= column(at).count()
    };
    let is_named = |(name, kind): &(&(usize, &str), &ColumnKind)| {
        **kind != ColumnKind::Unknown && (**kind == ColumnKind::OneList || !has_kin((name, kind)))
    };
    let named = names.iter().zip(&kinds).filter(is_named).count();
    let is_certain = match (names.as_slice(), kinds.as_slice()) {
        _ if below.is_empty() => false,
        ([_], _) if named == 0 => false,
        ([(_, name)], [ColumnKind::Words]) => names::WORDS.has(name),
        ([first @ (at, name)], [ColumnKind::InLanguage(language)]) => {
            let is_own = *language == Some(context.language);
            // `English` heads `Maths` no more than `de` heads `la`.
            let is_like_the_rest =
                starts_with_capital(name) || most(column(*at), |it| it.len() <= name.len());
            if !is_own && stands_out(first) && most(below, |it| it.filled().count() == 1) {
                return Some(Likelihood::Likely);
            }
            is_own
                && (stands_out(first)
                    || !is_like_the_rest
                    || name.len() > 2 && !starts_with_capital(name))
        }
        ([_], _) => false,
        _ => {
            let is_numbered =
                |&(at, name): &(usize, &str)| has_digits(name) && !most(column(at), has_digits);
            let is_code =
                |(_, name): &(usize, &str)| name.len() <= 2 && name.chars().all(char::is_lowercase);
            let has_only_names =
                !names.iter().any(|(_, name)| word_count(name) > 3 || name.ends_with('.'));
            let heads_words = named > 0 && names.iter().any(|(_, name)| names::WORDS.has(name));
            // Columns to be filled in: `Look`, `Say`, `Cover`.
            let is_blank = |&(at, name): &(usize, &str)| {
                starts_with_capital(name) && column(at).count() * 4 <= below.len()
            };
            named == names.len()
                || (!line.is_typed
                    && below.len() > 1
                    && names.len() > 2
                    && names.iter().skip(1).all(is_blank))
                || names.iter().skip(usize::from(names.len() > 2)).all(is_numbered)
                || (named > 1 && named * 2 >= names.len() && !names.iter().all(is_code))
                || (has_only_names && !line.is_typed && heads_words)
                || (has_only_names && !line.is_typed && names.iter().all(stands_out))
        }
    };
    is_certain.then_some(Likelihood::Certain)
}
