//! The list that a teacher is likeliest to be busy with, and whether her class file is up to date.

use time::Date;

use crate::lists::list::List;
use crate::play::device::Device;
use crate::records::backup::Backup;
use crate::records::lists;
use crate::records::preferences::Preference;
use crate::records::storage::{Storage, dates, ids};

use super::mark_sheet::MarkSheet;
use super::markbook::Markbook;

/// From the weekend before a list's date, to the Friday after a Monday's.
const WEEK: std::ops::RangeInclusive<i64> = -2..=4;

/// The one whose date is this week, or else the one that was saved last, or else the latest. A
/// list for a chosen few comes after any for the class.
pub fn this_weeks_list(device: &dyn Device) -> Option<List> {
    let (all, last_saved) =
        (lists::all(device.storage()), Preference::LastList.get(device.storage()));
    let rank = |list: &List| {
        let age = dates::parse(&list.date).map(|date| (device.today() - date).whole_days());
        (
            list.pupils.is_empty(),
            age.is_some_and(|it| WEEK.contains(&it)),
            list.id == last_saved,
            age.map(|it| (it >= 0, -it.abs())),
        )
    };
    all.into_iter().max_by_key(rank)
}

impl Markbook {
    /// For the activity that the list was set in, or else for any. With no list it is the latest,
    /// since one can be handed out unsaved.
    pub fn sheet_for(&self, list: Option<&List>) -> Option<&MarkSheet> {
        let Some(list) = list else { return self.sheets.first() };
        let own = || self.sheets.iter().filter(|sheet| sheet.list_id.as_ref() == Some(&list.id));
        own()
            .find(|sheet| sheet.activity == list.options.unwrap_or_default().activity)
            .or(own().next())
    }
}

/// Gives the class file, and notes that it has been saved.
pub fn export_class_file(device: &dyn Device) -> String {
    let json = Backup::of_class(device.storage()).to_json();
    Preference::ClassFile
        .set(device.storage(), &format!("{} {}", device.today(), ids::of_text(&json)));
    json
}

/// When the class file was last saved, and whether anything has changed since.
pub fn last_export(storage: &dyn Storage) -> Option<(Date, bool)> {
    let note = Preference::ClassFile.get(storage);
    let (date, contents) = note.split_once(' ')?;
    Some((dates::parse(date)?, contents != ids::of_text(&Backup::of_class(storage).to_json())))
}
