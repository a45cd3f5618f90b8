//! The teacher's side: the register, collecting results, and what they add up to.

#[cfg(feature = "class-tools")]
pub mod codes;
mod columns;
pub mod filing;
pub mod intake;
pub mod mark_sheet;
pub mod markbook;
pub mod practice_list;
pub mod register;
pub mod spreadsheet;
pub mod week;
#[cfg(feature = "class-tools")]
pub mod xlsx;
