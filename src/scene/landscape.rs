//! The countryside that the gallows and the balloons share.

use super::Shape;
use super::shape::Spot;

const SUN: &str = "M1-14c-20-1-20 28-1 28s19-27-3-28";
const RAYS: &str = "M0-20v-6M14-14l5-4M20 0h6M14 14l4 5M0 20v6M-14 14l-5 4M-20 0h-6M-14-14l-4-5";
const CLOUD: &str = "M-22 8c-11 0-10-14 1-13 1-14 21-16 25-4 7-5 16 0 15 7 10-1 11 10 2 10z";
const HILLS: &str = "M8 218q42-34 104-20t92-8c36-20 76-24 108 28z";
const GROUND: &str = "M6 219q40-3 86-1t104 0 118 0";
const SOIL: &str = "M34 227l30-1m8 0h9M142 227h44m-30 6h18M246 226l28 1m7 0h6";
const GRASS: &str = "M20 218l-4-7m7 7v-11m3 11 5-7M124 218l-2-6m5 6 3-9M304 218l-2-8m5 8 3-6";
const STEMS: &str = "M112 218q2-8-1-14M209 218q-2-6 1-10";
const PETALS: &str = "M111 205c-8 0-5-10-5-10l3 3 2-4 2 4 3-3s3 10-5 10\
    M210 209c-6-1-3-8-3-8l2 2 2-3 1 3 3-1s1 7-5 7";
const BIRD: &str = "M-14-14l7 2c3 0 4-1 5-4 2-7 12-6 12 1l5 2-5 2C9-1-9-1-14-14";
const BIRD_DETAILS: &str = "M-1-4v4h2M4-4v4h2M6-15v.5M-4-10q4 3 7-1";

pub fn sun(place: Spot, has_rays: bool) -> Shape {
    let rays = Shape::path(RAYS, "rays").shown(has_rays);
    Shape::group([rays, Shape::path(SUN, "sun")], "").at(place)
}

pub fn cloud(place: Spot) -> Shape {
    Shape::path(CLOUD, "cloud").at(place)
}

pub fn hills() -> Shape {
    Shape::path(HILLS, "hills")
}

pub fn ground() -> [Shape; 5] {
    [
        Shape::path(STEMS, "fine"),
        Shape::path(PETALS, "petals"),
        Shape::path(SOIL, "faint"),
        Shape::path(GRASS, "fine"),
        Shape::path(GROUND, "ground"),
    ]
}

/// A bird with its feet at `place`.
pub fn bird(place: Spot) -> Shape {
    Shape::group([Shape::path(BIRD, "bird"), Shape::path(BIRD_DETAILS, "fine")], "").at(place)
}
