//! The camera, for as long as it is wanted, and the codes that it sees.

use std::time::Duration;

use leptos::html::Video;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::browser::camera::{Camera, CameraError};
use crate::browser::code_reader::{CodeReader, ScanError};
use crate::browser::timers;

/// Between frames, so that the page stays quick and the battery lasts.
const REST: Duration = Duration::from_millis(80);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScannerError {
    #[error(transparent)]
    Camera(#[from] CameraError),
    #[error(transparent)]
    Reader(#[from] ScanError),
}

#[derive(Clone, Copy)]
pub struct Scanner {
    pub is_wanted: RwSignal<bool>,
    pub failure: RwSignal<Option<ScannerError>>,
    pub video: NodeRef<Video>,
}

impl Scanner {
    /// `on_code` is told of each code when it comes into view, and not again until another has.
    pub fn start(on_code: Callback<String>) -> Self {
        let scanner = Self {
            is_wanted: RwSignal::new(true),
            failure: RwSignal::new(None),
            video: NodeRef::new(),
        };
        Effect::new(move || {
            if scanner.is_wanted.get() && scanner.video.get().is_some() {
                scanner.failure.set(None);
                spawn_local_scoped_with_cancellation(async move {
                    scanner.failure.set(scanner.watch(on_code).await.err());
                    scanner.is_wanted.set(false);
                });
            }
        });
        scanner
    }

    async fn watch(self, on_code: Callback<String>) -> Result<(), ScannerError> {
        let (camera, reader) = (Camera::open().await?, CodeReader::start()?);
        let video = self.video.get_untracked().ok_or(CameraError::Missing)?;
        camera.show_in(&video);
        let (mut in_view, mut turn) = (Vec::new(), 0);
        while camera.is_on() {
            let codes = reader.read_frame(&video, turn).await?;
            if codes.is_empty() {
                turn += 1;
            } else {
                codes
                    .iter()
                    .filter(|code| !in_view.contains(*code))
                    .for_each(|code| untrack(|| on_code.run(code.clone())));
                in_view = codes;
            }
            timers::sleep(REST).await;
        }
        Err(CameraError::Missing.into())
    }
}
