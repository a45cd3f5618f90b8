//! What flash cards, web pages, Markdown and program text put around words.

use std::borrow::Cow;

use quick_xml::escape::{resolve_xml_entity, unescape_with};

/// Tags that part the text on either side of them.
const BREAKS: [&str; 5] = ["br", "div", "p", "li", "td"];

pub fn is_in(text: &str) -> bool {
    text.contains(['<', '&', '*', '`', '[', ']', '\'']) && without(text) != text
}

pub fn has_html(text: &str) -> bool {
    ["</", "<br", "&nbsp;", "&amp;", "[sound:"].iter().any(|it| text.contains(it))
}

pub fn is_bold(text: &str) -> bool {
    text.trim_start().starts_with("**")
}

pub fn without(text: &str) -> String {
    let text = replace_spans(text, "<", '>', |tag| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
        let is_tag = name.starts_with(|it: char| it.is_ascii_alphabetic());
        is_tag.then_some(if BREAKS.contains(&name) { " " } else { "" })
    });
    let text = replace_spans(&text, "[sound:", ']', |_| Some(""));
    let text = replace_entities(&text).replace("**", "").replace('`', "");
    unquoted(&text).to_owned()
}

/// Those that flash cards have: XML's and `&nbsp;`. HTML's full table would outweigh the reader.
pub fn replace_entities(text: &str) -> Cow<'_, str> {
    let named = |name: &str| resolve_xml_entity(name).or((name == "nbsp").then_some(" "));
    unescape_with(text, named).unwrap_or(Cow::Borrowed(text))
}

/// One of `['cat', 'dog']`, Markdown's `*cat*`, or a starred `cat*`.
fn unquoted(text: &str) -> &str {
    let inner = text.trim().trim_start_matches('[').trim_end_matches(']');
    let between = |mark| inner.strip_prefix(mark)?.strip_suffix(mark);
    ['\'', '*'].into_iter().find_map(between).unwrap_or(text.trim_end_matches('*'))
}

/// Replaces each span from `open` to `close` that `replacement` has something for.
fn replace_spans(
    text: &str,
    open: &str,
    close: char,
    replacement: impl Fn(&str) -> Option<&'static str>,
) -> String {
    let mut parts = text.split(open);
    let mut result = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let span = part.split_once(close);
        let replaced = span.and_then(|(inside, after)| Some([replacement(inside)?, after]));
        result.extend(replaced.unwrap_or([open, part]));
    }
    result
}
