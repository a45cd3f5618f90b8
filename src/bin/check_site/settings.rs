//! Reads `site.toml`.

use std::path::Path;

use hangman::game::Language;
use hangman::records::record::mode::Mode;
use hangman::scene::Scene;
use hangman::words::languages;
use serde::Deserialize;
use serde_json::{Value, json};
use toml::Spanned;

use crate::mistake::{Mistake, read_text};

const FILE: &str = "site.toml";
/// In place of a language's code.
const BROWSER: &str = "browser";
/// In its smallest type, the board's heading holds this much on the smallest phone.
const LONGEST_NAME: usize = 40;

type Setting = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Settings {
    name: Setting,
    #[serde(default)]
    description: String,
    accent: Option<Setting>,
    scene: Option<Setting>,
    interface_language: Option<Setting>,
    words_language: Option<Setting>,
    modes: Option<Vec<Setting>>,
}

/// The settings as `scripts/lib/site.js` describes them.
pub fn read(languages_with_packs: &[Language]) -> Result<Value, Vec<Mistake>> {
    let file = Path::new(FILE);
    let text = read_text(file).map_err(|mistake| vec![mistake])?;
    let at = |offset, reason: &str| Mistake::at_byte(file, text.as_bytes(), offset, reason);
    let settings: Settings = toml::from_str(&text).map_err(|error| {
        let offset = error.span().map_or(0, |it| it.start);
        vec![at(offset, &with_advice(error.message(), &text, offset))]
    })?;
    let faults = settings.faults(languages_with_packs);
    if faults.is_empty() {
        return Ok(settings.to_json());
    }
    Err(faults.iter().map(|(setting, reason)| at(setting.span().start, reason)).collect())
}

/// To the eye, a word processor's quotes are quotes, which makes the parser's message baffling.
fn with_advice(message: &str, text: &str, offset: usize) -> String {
    let (before, after) = text.split_at_checked(offset).unwrap_or_default();
    let line = [before.rsplit('\n').next(), after.lines().next()];
    match line.into_iter().flatten().any(|part| part.contains(['“', '”', '„', '‘'])) {
        true => format!("{message}; put straight quotes (\") around a value, not curly ones"),
        false => message.to_owned(),
    }
}

impl Settings {
    fn faults(&self, languages_with_packs: &[Language]) -> Vec<(&Setting, String)> {
        let mut faults = Vec::new();
        if !(1..=LONGEST_NAME).contains(&self.name.get_ref().trim().chars().count()) {
            faults.push((&self.name, format!("`name` must have 1 to {LONGEST_NAME} characters")));
        }
        if let Some(accent) = self.accent.as_ref().filter(|it| !is_colour(it.get_ref())) {
            faults.push((accent, r##"`accent` must be a colour such as "#1e66b2""##.into()));
        }
        let scenes: Vec<_> = Scene::ALL.iter().map(|it| it.id()).collect();
        faults.extend(not_among(&self.scene, &scenes, "a scene"));
        let interfaces = codes_or_browser(languages::with_a_catalogue());
        faults.extend(not_among(&self.interface_language, &interfaces, "an interface language"));
        let words = codes_or_browser(languages_with_packs.iter().copied());
        faults.extend(not_among(&self.words_language, &words, "a language with packs"));
        let modes = Vec::from_iter(optional_modes());
        faults.extend(not_among(self.modes.iter().flatten(), &modes, "an optional mode"));
        faults
    }

    fn to_json(&self) -> Value {
        let is_left_out = |id: &&str| {
            self.modes.as_ref().is_some_and(|modes| modes.iter().all(|it| it.get_ref() != id))
        };
        let unless = |setting: &Option<Setting>, usual: &str| {
            setting.clone().map(Spanned::into_inner).filter(|it| it != usual)
        };
        json!({
            "name": self.name.get_ref().trim(),
            "description": self.description,
            "accent": self.accent.as_ref().map(|it| it.get_ref().to_lowercase()),
            "scene": unless(&self.scene, Scene::default().id()),
            "interfaceLanguage": unless(&self.interface_language, BROWSER),
            "wordsLanguage": unless(&self.words_language, BROWSER),
            "modesOff": optional_modes().filter(is_left_out).collect::<Vec<_>>(),
        })
    }
}

fn optional_modes() -> impl Iterator<Item = &'static str> {
    Mode::ALL.iter().filter(|mode| !mode.sections().is_empty()).map(|mode| mode.id())
}

fn is_colour(text: &str) -> bool {
    let digits = text.strip_prefix('#').unwrap_or_default();
    matches!(digits.len(), 3 | 6) && digits.chars().all(|it| it.is_ascii_hexdigit())
}

fn codes_or_browser(languages: impl Iterator<Item = Language>) -> Vec<&'static str> {
    languages.map(Language::code).chain([BROWSER]).collect()
}

fn not_among<'a>(
    settings: impl IntoIterator<Item = &'a Setting>,
    allowed: &[&str],
    kind: &str,
) -> Vec<(&'a Setting, String)> {
    let reason =
        |it: &Setting| format!("{:?} is not {kind}; choose from {allowed:?}", it.get_ref());
    let wrong = settings.into_iter().filter(|it| !allowed.contains(&it.get_ref().as_str()));
    wrong.map(|it| (it, reason(it))).collect()
}
