//! The device's camera.

use js_sys::JSON;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, HtmlVideoElement, MediaStream, MediaStreamTrack};

/// A result's code is dense, and needs more pixels than a video call does.
const WANTED: &str =
    r#"{"video":{"facingMode":"environment","width":{"ideal":1920},"height":{"ideal":1080}}}"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CameraError {
    #[error("the camera was refused")]
    Refused,
    #[error("there is no camera to use")]
    Missing,
}

/// It is on until it is dropped.
pub struct Camera(MediaStream);

impl Camera {
    pub async fn open() -> Result<Self, CameraError> {
        let ask = || {
            window()
                .navigator()
                .media_devices()?
                .get_user_media_with_constraints(JSON::parse(WANTED)?.unchecked_ref())
        };
        let is_refusal = |error: &JsValue| {
            error.dyn_ref::<DomException>().is_some_and(|it| it.name() == "NotAllowedError")
        };
        match JsFuture::from(ask().or(Err(CameraError::Missing))?).await {
            Ok(stream) => Ok(Self(stream.unchecked_into())),
            Err(error) if is_refusal(&error) => Err(CameraError::Refused),
            Err(_) => Err(CameraError::Missing),
        }
    }

    pub fn show_in(&self, video: &HtmlVideoElement) {
        video.set_src_object(Some(&self.0));
    }

    /// It ends if it is unplugged, or another app takes it.
    pub fn is_on(&self) -> bool {
        self.0.active()
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.0
            .get_tracks()
            .iter()
            .for_each(|track| track.unchecked_ref::<MediaStreamTrack>().stop());
    }
}
