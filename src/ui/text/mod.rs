//! The catalogue's messages, and the choice among them where more than one screen needs it.

pub mod achievements;
pub mod announce;
pub mod labels;
pub mod reading;
pub mod refusals;
pub mod scene;
pub mod share;

use crate::browser::intl;

/// What stands in a message's `{{name}}`. A number is written as the player's language writes it.
pub enum Argument {
    Text(String),
    Number(f64),
}

macro_rules! arguments_from {
    ($($kind:ty),* => |$value:ident| $argument:expr) => {
        $(impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        })*
    };
}

arguments_from!(&str, &String, String, char => |text| Self::Text(text.to_string()));
arguments_from!(i32, u32, i64, u64, usize => |number| Self::Number(number as f64));

/// What `t!` calls. An argument called `count` chooses among a message's plural forms.
pub fn message(key: &str, arguments: &[(&str, Argument)]) -> String {
    let argument = |name: &str| Some(&arguments.iter().find(|it| it.0 == name)?.1);
    let plural = || match argument("count")? {
        Argument::Number(count) => intl::message(&[key, "_", &intl::plural_form(*count)].concat()),
        Argument::Text(_) => None,
    };
    let template = plural().or_else(|| intl::message(key)).unwrap_or_default();
    // One pass, so that braces in a player's own text stay as they are.
    let mut text = String::new();
    for part in template.split("{{") {
        let (name, rest) = part.split_once("}}").unwrap_or(("", part));
        match argument(name) {
            // A name that reads from right to left would pull the next argument into its run.
            Some(Argument::Text(value))
                if arguments.len() > 1 && value.contains(is_right_to_left) =>
            {
                text.extend(["\u{2068}", value, "\u{2069}"])
            }
            Some(Argument::Text(value)) => text += value,
            Some(Argument::Number(value)) => text += &intl::number(*value),
            None => {}
        }
        text += rest;
    }
    text
}

fn is_right_to_left(letter: char) -> bool {
    ('\u{590}'..='\u{8ff}').contains(&letter)
}

/// Whole sentences, one after another.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ")
}
