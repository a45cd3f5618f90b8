//! Opens a workbook or a document, once it is known not to unpack to too much.

use std::io::{self, Cursor, Read};

use calamine::{Ods, OdsError, Reader, Xls, XlsError, Xlsx, XlsxError};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::lists::import::format::ZIP;
use crate::lists::import::limits::{ListError, MAX_FILE_BYTES, MAX_UNPACKED_BYTES};
use crate::lists::import::source::Source;

use super::{document, workbook};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8]) -> Result<Source, ListError> {
    let file = || Cursor::new(bytes);
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ListError::FileTooLarge);
    }
    if !bytes.starts_with(ZIP) {
        return match (Xlsx::new(file()), Xls::new(file())) {
            (Err(XlsxError::Password), _) | (_, Err(XlsError::Password)) => {
                Err(ListError::Encrypted)
            }
            (_, Ok(book)) => workbook::read_whole(book),
            // Or an old `.doc`, which has the same container.
            (_, Err(_)) => Err(ListError::DamagedFile),
        };
    }
    let mut archive = ZipArchive::new(file()).or(Err(ListError::DamagedFile))?;
    check_size(&mut archive)?;
    if let Some(xml) = part(&mut archive, "word/document.xml") {
        document::read(&xml)
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        workbook::read_by_cells(Xlsx::new(file()).or(Err(ListError::DamagedFile))?)
    } else if part(&mut archive, "mimetype").is_some_and(|it| it.contains("spreadsheet")) {
        match Ods::new(file()) {
            Ok(book) => workbook::read_whole(book),
            Err(OdsError::Password) => Err(ListError::Encrypted),
            Err(_) => Err(ListError::DamagedFile),
        }
    } else {
        Err(ListError::NotAList)
    }
}

/// Unpacks everything to nowhere, since the sizes that a zip states may be untrue.
fn check_size(archive: &mut Archive) -> Result<(), ListError> {
    let mut room = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => ListError::Encrypted,
            _ => ListError::DamagedFile,
        })?;
        let size = match entry.size() {
            stated if stated > room => stated,
            _ => io::copy(&mut entry.take(room + 1), &mut io::sink())
                .or(Err(ListError::DamagedFile))?,
        };
        room = room.checked_sub(size).ok_or(ListError::UnpacksTooLarge)?;
    }
    Ok(())
}

fn part(archive: &mut Archive, name: &str) -> Option<String> {
    io::read_to_string(archive.by_name(name).ok()?).ok()
}
