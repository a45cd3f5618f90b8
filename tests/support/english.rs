//! A stand-in for the browser's `Intl`, with the messages that the opening fetches and no others.

use std::collections::HashMap;
use std::sync::LazyLock;

use hangman::text::{self, Locale};
use time::Date;

static MESSAGES: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../public/locales/board/en.json")).unwrap()
});

struct English;

pub fn speak() {
    text::set_locale(&English);
}

impl Locale for English {
    fn language(&self) -> String {
        "en".into()
    }

    fn message(&self, key: &str) -> Option<String> {
        let is_known = MESSAGES.contains_key(key) || key.starts_with("pack.") || key.contains('_');
        assert!(is_known, "the opening lacks {key}");
        MESSAGES.get(key).cloned()
    }

    fn plural_form(&self, count: f64) -> String {
        if count == 1.0 { "one" } else { "other" }.into()
    }

    fn number(&self, value: f64) -> String {
        value.to_string()
    }

    fn list(&self, items: &[String]) -> String {
        items.join(" and ")
    }

    fn language_name(&self, code: &str) -> String {
        code.into()
    }

    fn short_date(&self, date: Date) -> String {
        date.to_string()
    }
}
