//! Goes through an XML text's elements.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::lists::import::limits::{ListError, MAX_DEPTH};

pub enum XmlStep<'a> {
    /// With its `val` attribute, which is where a document keeps most facts.
    Open(&'a str, &'a str),
    Text(&'a str),
    Close,
}

/// `visit` is also given the names of the open elements, without their prefixes.
pub fn walk(xml: &str, mut visit: impl FnMut(&[String], XmlStep)) -> Result<(), ListError> {
    let (mut reader, mut open) = (Reader::from_str(xml), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    loop {
        let event = reader.read_event();
        let damaged = || {
            let read = xml.bytes().take(reader.buffer_position() as usize);
            ListError::Damaged { line: 1 + read.filter(|&it| it == b'\n').count() }
        };
        match event.map_err(|_| damaged())? {
            Event::Start(_) if open.len() == MAX_DEPTH => return Err(ListError::TooDeep),
            Event::Start(tag) => {
                let name = tag.local_name().as_ref().to_owned();
                visit(&open, XmlStep::Open(&name, &value_of(&tag)));
                open.push(name);
            }
            Event::Text(text) => visit(&open, XmlStep::Text(&text)),
            Event::CData(text) => visit(&open, XmlStep::Text(&text)),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", &*name);
                visit(&open, XmlStep::Text(&unescape(&entity).unwrap_or(entity.as_str().into())));
            }
            Event::End(_) => {
                visit(&open, XmlStep::Close);
                open.pop();
            }
            Event::Eof if open.is_empty() => return Ok(()),
            Event::Eof => return Err(damaged()),
            _ => {}
        }
    }
}

fn value_of(tag: &BytesStart) -> String {
    let mut attributes = tag.attributes();
    let value =
        attributes.with_checks(false).flatten().find(|it| it.key.local_name().as_ref() == "val");
    value.map(|it| it.value.into_owned()).unwrap_or_default()
}
