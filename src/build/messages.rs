//! Writes the `t!` macro, with one rule for each message of the English catalogue. A key or an
//! argument that is missing then matches no rule, and a message that is not used leaves one unused.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::fs;

const ENGLISH: &str = "public/locales/en.json";

pub fn lookup_macro() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let catalogue: BTreeMap<String, String> = serde_json::from_str(&fs::read_to_string(ENGLISH)?)
        .map_err(|error| format!("{ENGLISH}: {error}"))?;
    let mut code = String::from("#[deny(unused_macro_rules)]\nmacro_rules! t {\n");
    for (key, names) in arguments(&catalogue)? {
        let each = |part: &str| names.iter().map(|it| part.replace('@', it)).collect::<String>();
        let (pattern, values) = (each(", @ = $@:expr"), each("(\"@\", $@.into()),"));
        writeln!(
            code,
            "({key:?}{pattern}) => {{ $crate::ui::text::message({key:?}, &[{values}]) }};"
        )?;
    }
    Ok(code + "}\n")
}

/// Each message's key and the names of its arguments. Its plural forms are one message.
fn arguments(
    catalogue: &BTreeMap<String, String>,
) -> Result<BTreeMap<&str, BTreeSet<&str>>, String> {
    let mut messages: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (full_key, text) in catalogue {
        let plural = full_key.split_once('_').map(|(key, _)| key);
        if let Some(key) = plural
            && !["one", "other"].iter().all(|form| catalogue.contains_key(&format!("{key}_{form}")))
        {
            return Err(format!("{ENGLISH}: {key} needs both a `_one` and an `_other` form"));
        }
        let names = messages.entry(plural.unwrap_or(full_key)).or_default();
        names.extend(plural.map(|_| "count"));
        names.extend(text.split("{{").skip(1).filter_map(|rest| Some(rest.split_once("}}")?.0)));
    }
    Ok(messages)
}
