//! A Markdown file's headings, paragraphs, lists and tables.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::lists::import::source::Source;

use super::page::PageReader;

pub fn read(text: &str) -> Source {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let (mut page, mut is_hidden, mut is_bold) = (PageReader::default(), false, false);
    for event in Parser::new_ext(text, options) {
        match event {
            Event::Start(Tag::MetadataBlock(_) | Tag::Image { .. }) => is_hidden = true,
            Event::End(TagEnd::MetadataBlock(_) | TagEnd::Image) => is_hidden = false,
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => is_bold = !is_bold,
            Event::Text(text) if is_bold => page.add_bold(&text),
            Event::Text(text) | Event::Code(text) if !is_hidden => page.add_text(&text),
            Event::SoftBreak | Event::HardBreak => page.add_text("\n"),
            Event::InlineHtml(tag) if tag.starts_with("<br") => page.add_text("\n"),
            Event::Start(Tag::Item) => page.add_bullet(),
            Event::Start(Tag::Table(_)) => page.begin_table(),
            Event::End(TagEnd::TableCell) => page.end_cell(1),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => page.end_row(),
            Event::End(TagEnd::Table) => page.end_table(),
            Event::End(TagEnd::Heading(_)) => page.end_paragraph(true),
            Event::Start(Tag::List(_))
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock) => {
                page.end_paragraph(false);
            }
            _ => {}
        }
    }
    page.finish()
}
