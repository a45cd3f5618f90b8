//! Reading the QR codes in a picture.

use rqrr::PreparedImage;

use crate::sorting::Order;

/// The text of each that can be read. `rgba` has four bytes for each pixel, row by row.
pub fn read(rgba: &[u8], width: usize) -> Vec<String> {
    let mut found = read_turned(rgba, width, 0);
    // Among several codes, or at a slant, the reader misses some that it finds another way up.
    if !matches!(found[..], [] | [Some(_)]) {
        found.extend((1..4).flat_map(|quarters| read_turned(rgba, width, quarters)));
    }
    let mut codes: Vec<_> = found.into_iter().flatten().collect();
    codes.order_by(Ord::cmp);
    codes.dedup();
    codes
}

/// Whatever looks like a code, with its text if it can be read.
fn read_turned(rgba: &[u8], width: usize, quarters: u8) -> Vec<Option<String>> {
    let (pixels, _) = rgba.as_chunks::<4>();
    let height = pixels.len() / width.max(1);
    let (across, down) = if quarters.is_multiple_of(2) { (width, height) } else { (height, width) };
    let mut image = PreparedImage::prepare_from_greyscale(across, down, |x, y| {
        let (column, row) = match quarters {
            0 => (x, y),
            1 => (y, height - 1 - x),
            2 => (width - 1 - x, height - 1 - y),
            _ => (width - 1 - y, x),
        };
        // Green is most of brightness, and the sharpest of a camera's colours.
        pixels[row * width + column][1]
    });
    image.detect_grids().iter().map(|grid| Some(grid.decode().ok()?.1)).collect()
}
