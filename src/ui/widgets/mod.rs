//! Parts that more than one screen uses.

pub mod chart;
pub mod controls;
pub mod dialog;
pub mod fields;
pub mod icons;
pub mod name_dialog;
pub mod notice;
pub mod options;
pub mod page;
pub mod qr_code;
pub mod reactive;
pub mod share;
