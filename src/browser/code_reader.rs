//! The page's end of the worker that reads QR codes. No picture leaves the device.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement, ImageBitmap, ImageData, Worker,
};

use super::files::ChosenFile;
use super::worker;

/// The longest side, in pixels, that a picture is read at. Small codes need the first, and the
/// grain of a screen or a blur may hide a large one at any but the last.
const PHOTO_SIDES: [u32; 4] = [4000, 2600, 1700, 1100];
const FRAME_SIDES: [u32; 3] = [1280, 1920, 800];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScanError {
    #[error("the file is not a picture")]
    NotAPicture,
    #[error("the reader could not be fetched")]
    NoReader,
}

pub struct CodeReader(Worker);

impl CodeReader {
    pub fn start() -> Result<Self, ScanError> {
        worker::start("code-reader.js").map(Self).or(Err(ScanError::NoReader))
    }

    /// Each code's text, once.
    pub async fn read_photo(&self, file: &ChosenFile) -> Result<Vec<String>, ScanError> {
        let picture = bitmap(window().create_image_bitmap_with_blob(file.blob()))
            .await
            .ok_or(ScanError::NotAPicture)?;
        let mut codes = Vec::new();
        for side in PHOTO_SIDES {
            for code in self.read(&picture, side).await? {
                if !codes.contains(&code) {
                    codes.push(code);
                }
            }
        }
        Ok(codes)
    }

    /// Each `turn` tries another size. A video that has no picture yet has no codes.
    pub async fn read_frame(
        &self,
        video: &HtmlVideoElement,
        turn: usize,
    ) -> Result<Vec<String>, ScanError> {
        let Some(picture) =
            bitmap(window().create_image_bitmap_with_html_video_element(video)).await
        else {
            return Ok(Vec::new());
        };
        self.read(&picture, FRAME_SIDES[turn % FRAME_SIDES.len()])
            .await
            .inspect(|_| picture.close())
    }

    async fn read(&self, picture: &ImageBitmap, side: u32) -> Result<Vec<String>, ScanError> {
        let pixels = pixels(picture, side).or(Err(ScanError::NotAPicture))?;
        let text = worker::exchange(&self.0, &pixels).await.ok().and_then(|it| it.as_string());
        Ok(text.ok_or(ScanError::NoReader)?.lines().map(str::to_owned).collect())
    }
}

impl Drop for CodeReader {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

async fn bitmap(coming: Result<js_sys::Promise, JsValue>) -> Option<ImageBitmap> {
    Some(JsFuture::from(coming.ok()?).await.ok()?.unchecked_into())
}

fn pixels(picture: &ImageBitmap, side: u32) -> Result<ImageData, JsValue> {
    // A small picture is enlarged, since the reader needs a few pixels for each module.
    let scale = (f64::from(side) / f64::from(picture.width().max(picture.height()))).min(2.0);
    let [width, height] =
        [picture.width(), picture.height()].map(|it| (f64::from(it) * scale).ceil());
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.set_fill_style_str("white");
    context.fill_rect(0.0, 0.0, width, height);
    context.draw_image_with_image_bitmap_and_dw_and_dh(picture, 0.0, 0.0, width, height)?;
    let pixels = context.get_image_data(0.0, 0.0, width, height);
    // Safari counts a canvas against its limit until it is emptied.
    canvas.set_width(0);
    pixels
}
