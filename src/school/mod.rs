//! The teacher's and the pupil's work: making a list, spelling it, handing it in and marking it.

pub mod answers;
pub mod class;
pub mod cover_sheet;
pub mod homophones;
pub mod linked_words;
pub mod list_editor;
pub mod marking;
pub mod slips;
pub mod spelling_packs;
pub mod typing_keys;
pub mod voices;
pub mod work;
pub mod worksheet;
