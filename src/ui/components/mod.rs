//! The pieces that screens are made of. They read signals and report through callbacks.

pub mod board;
pub mod board_dialogs;
pub mod charts;
pub mod controls;
pub mod dialog;
mod ending;
pub mod fields;
pub mod gallows;
pub mod history_list;
pub mod icons;
mod keyboard;
pub mod list_preview;
pub mod menu;
mod miss_counter;
pub mod options;
pub mod page;
mod popups;
pub mod qr_code;
pub mod share;
pub mod stats_panel;
mod word_display;
