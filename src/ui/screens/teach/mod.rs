//! Lists, the class and the projector.

pub mod class;
pub mod lists;
pub mod print;
pub mod projector;
