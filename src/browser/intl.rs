//! The interface language: its catalogue, and its plurals, numbers, dates, lists and sorting.

use std::cell::RefCell;
use std::cmp::Ordering;

use js_sys::{Array, JSON, Object, Reflect};
use leptos::prelude::window;
use time::Date;
use wasm_bindgen::prelude::*;

// `js-sys` gives most of these methods only as untyped functions.
#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getCanonicalLocales)]
    fn canonical_tags(tag: &str) -> Result<Array, JsValue>;

    type NumberFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: f64) -> String;

    type DisplayNames;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> DisplayNames;
    #[wasm_bindgen(method)]
    fn of(this: &DisplayNames, code: &str) -> String;

    type PluralRules;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> PluralRules;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, number: f64) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;

    type Collator;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> Collator;
    #[wasm_bindgen(method)]
    fn compare(this: &Collator, a: &str, b: &str) -> i32;

    type DateTimeFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> DateTimeFormat;
    #[wasm_bindgen(method)]
    fn format(this: &DateTimeFormat, milliseconds: f64) -> String;
}

thread_local! {
    static LOCALE: RefCell<String> = const { RefCell::new(String::new()) };
    static CATALOGUE: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
    // Making a formatter costs far more than using one.
    static NUMBERS: RefCell<Option<NumberFormat>> = const { RefCell::new(None) };
    static PLURALS: RefCell<Option<PluralRules>> = const { RefCell::new(None) };
    static NAMES: RefCell<Option<Collator>> = const { RefCell::new(None) };
    static DATES: RefCell<Vec<(DateStyle, DateTimeFormat)>> = const { RefCell::new(Vec::new()) };
}

fn options(json: &str) -> JsValue {
    JSON::parse(json).unwrap_or_default()
}

/// Called once, before anything is drawn. `catalogue` is the parsed JSON.
pub fn set_catalogue(catalogue: JsValue) {
    CATALOGUE.set(catalogue);
}

/// Takes the browser's own region too, if it speaks the same language.
pub fn set_language(code: &str) {
    let own = window().navigator().language().filter(|tag| tag.split('-').next() == Some(code));
    // Anything after the region, such as "@posix", could make `Intl` throw.
    let own = own.filter(|tag| tag.len() <= "es-419".len());
    LOCALE.set(own.unwrap_or_else(|| code.to_owned()));
    NUMBERS.take();
    PLURALS.take();
    NAMES.take();
    DATES.take();
}

/// Adds the messages in `json` to the catalogue. Gives `None` if it is not JSON.
pub fn add_messages(json: &str) -> Option<()> {
    let messages = JSON::parse(json).ok()?;
    CATALOGUE.with_borrow(|it| {
        Object::assign(it.unchecked_ref::<Object>(), messages.unchecked_ref::<Object>())
    });
    Some(())
}

/// The catalogue's language, with the browser's region if it speaks the same one: `en-GB`.
pub fn locale() -> String {
    LOCALE.with_borrow(Clone::clone)
}

/// The catalogue's language alone, for `lang` attributes.
pub fn language() -> String {
    LOCALE.with_borrow(|locale| locale.split('-').next().unwrap_or_default().to_owned())
}

/// Of a tag such as `en-GB`, or Android's `en_GB` and `eng-GBR`. The language is `en` for each.
pub fn language_and_region(tag: &str) -> (String, String) {
    let mut parts = tag.split(['-', '_']);
    let language = parts.next().and_then(|it| canonical_tags(it).ok()?.get(0).as_string());
    (language.unwrap_or_default(), parts.next().unwrap_or_default().to_uppercase())
}

pub fn message(key: &str) -> Option<String> {
    CATALOGUE.with_borrow(|catalogue| Reflect::get(catalogue, &key.into()).ok()?.as_string())
}

/// `one`, `few`, `other` and so on.
pub fn plural_form(count: f64) -> String {
    PLURALS
        .with_borrow_mut(|it| it.get_or_insert_with(|| PluralRules::new(&locale())).select(count))
}

pub fn number(value: f64) -> String {
    let plain = || NumberFormat::new(&locale(), &JsValue::UNDEFINED);
    NUMBERS.with_borrow_mut(|it| it.get_or_insert_with(plain).format(value))
}

/// "1.8K".
pub fn short_number(value: f64) -> String {
    NumberFormat::new(&locale(), &options(r#"{"notation":"compact"}"#)).format(value)
}

/// "+10".
pub fn signed_number(value: f64) -> String {
    NumberFormat::new(&locale(), &options(r#"{"signDisplay":"always"}"#)).format(value)
}

pub fn percent(hundredths: usize) -> String {
    let format = NumberFormat::new(&locale(), &options(r#"{"style":"percent"}"#));
    format.format(hundredths as f64 / 100.0)
}

/// What the interface's language calls another.
pub fn language_name(code: &str) -> String {
    DisplayNames::new(&locale(), &options(r#"{"type":"language"}"#)).of(code)
}

/// "A, B and C".
pub fn list(items: &[String]) -> String {
    let items = items.iter().map(JsValue::from).collect();
    ListFormat::new(&locale(), &JsValue::UNDEFINED).format(&items)
}

/// As people sort names: Week 2 comes before Week 10.
pub fn compare(a: &str, b: &str) -> Ordering {
    let collator = || Collator::new(&locale(), &options(r#"{"numeric":true}"#));
    NAMES.with_borrow_mut(|it| it.get_or_insert_with(collator).compare(a, b)).cmp(&0)
}

#[derive(Clone, Copy, PartialEq)]
pub enum DateStyle {
    Long,
    Short,
    MonthAndYear,
    Month,
    Weekday,
}

pub fn date(date: Date, style: DateStyle) -> String {
    let parts = match style {
        DateStyle::Long => r#""dateStyle":"long""#,
        DateStyle::Short => r#""dateStyle":"medium""#,
        DateStyle::MonthAndYear => r#""month":"long","year":"numeric""#,
        DateStyle::Month => r#""month":"short""#,
        DateStyle::Weekday => r#""weekday":"short""#,
    };
    let milliseconds = date.midnight().as_utc().unix_timestamp() as f64 * 1000.0;
    DATES.with_borrow_mut(|formats| {
        let index = formats.iter().position(|(it, _)| *it == style).unwrap_or_else(|| {
            let json = format!(r#"{{{parts},"timeZone":"UTC","calendar":"gregory"}}"#);
            formats.push((style, DateTimeFormat::new(&locale(), &options(&json))));
            formats.len() - 1
        });
        formats[index].1.format(milliseconds)
    })
}
