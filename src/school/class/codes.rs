//! Reading the QR codes in a picture.

use rqrr::PreparedImage;

/// The text of each that can be read. `rgba` has four bytes for each pixel, row by row.
pub fn read(rgba: &[u8], width: usize) -> Vec<String> {
    let (pixels, _) = rgba.as_chunks::<4>();
    // Green is most of brightness, and the sharpest of a camera's colours.
    let mut image =
        PreparedImage::prepare_from_greyscale(width, pixels.len() / width.max(1), |x, y| {
            pixels[y * width + x][1]
        });
    image.detect_grids().iter().filter_map(|grid| Some(grid.decode().ok()?.1)).collect()
}
