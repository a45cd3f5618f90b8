//! The settings screen.

pub const HEADING: &str = "Settings";
pub const THEME: &str = "Light or dark";
pub const SYSTEM: &str = "Same as this device";
pub const LIGHT: &str = "Light: ink on paper";
pub const DARK: &str = "Dark: chalk on slate";
pub const KEY_ORDER: &str = "Key order";
pub const ALPHABETICAL: &str = "Alphabetical";
pub const TYPING: &str = "QWERTY, or the language's own";
