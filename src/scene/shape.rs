//! One mark on the page, and the custom properties that place it.

use std::fmt::Write;

/// How much of a finished stroke is drawn. Every path is rendered with `pathLength="100"`.
pub(super) const WHOLE: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Path(&'static str),
    Text(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub mark: Mark,
    pub class: &'static str,
    /// Custom properties, all integers: formatting a float would add 10 kB of wasm.
    pub style: String,
}

/// Where a shape's origin goes. Shapes that share a place move as one.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub x: i32,
    pub y: i32,
    /// Degrees clockwise.
    pub tilt: i32,
    /// Per cent.
    pub size: i32,
}

impl Place {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y, tilt: 0, size: 100 }
    }

    pub const fn tilted(self, tilt: i32) -> Self {
        Self { tilt, ..self }
    }

    pub const fn sized(self, size: i32) -> Self {
        Self { size, ..self }
    }
}

impl Shape {
    pub(super) fn path(outline: &'static str, class: &'static str) -> Self {
        Self { mark: Mark::Path(outline), class, style: String::new() }
    }

    pub(super) fn text(line: &'static str, class: &'static str) -> Self {
        Self { mark: Mark::Text(line), class, style: String::new() }
    }

    pub(super) fn at(self, Place { x, y, tilt, size }: Place) -> Self {
        self.with("x", x).with("y", y).with("tilt", tilt).with("size", size)
    }

    /// Pins the shape to a point within its place, and turns it clockwise about that point.
    pub(super) fn jointed(self, (x, y): (i32, i32), turn: i32) -> Self {
        self.with("joint-x", x).with("joint-y", y).with("turn", turn)
    }

    /// Draws so many per cent of the stroke. The fill waits for the whole of it.
    pub(super) fn drawn(self, percent: i32) -> Self {
        self.with("drawn", percent)
    }

    pub(super) fn shown(self, is_shown: bool) -> Self {
        self.drawn(if is_shown { WHOLE } else { 0 })
    }

    pub(super) fn with(mut self, property: &str, value: i32) -> Self {
        // Writing to a string cannot fail.
        let _ = write!(self.style, "--{property}:{value};");
        self
    }
}
