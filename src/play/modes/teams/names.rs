//! The names that are typed for a match's teams.

use crate::records::players::names::{self, NameError};

/// One that is left empty stays empty. `default_name` is what the interface calls that team.
pub fn checked_names(
    typed: &[String],
    default_name: impl Fn(usize) -> String,
) -> Result<Vec<String>, NameError> {
    let (mut checked, mut shown) = (Vec::new(), Vec::new());
    for (team, name) in typed.iter().enumerate() {
        let name = match names::checked(name, "") {
            Err(NameError::Empty) => String::new(),
            other => other?,
        };
        let key = names::key(&if name.is_empty() { default_name(team) } else { name.clone() });
        if shown.contains(&key) {
            return Err(NameError::Taken);
        }
        shown.push(key);
        checked.push(name);
    }
    Ok(checked)
}
