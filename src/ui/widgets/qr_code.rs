//! A link as a QR code.

use leptos::prelude::*;
use qrcodegen::{QrCodeEcc, QrSegment, Version};

/// A denser code than this is more than a phone can read off a classroom wall.
const DENSEST_VERSION: u8 = 30;
/// The blank border that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Clone)]
pub struct QrCode(qrcodegen::QrCode);

impl QrCode {
    /// Gives `None` if the link is too long for one.
    pub fn of(link: &str) -> Option<Self> {
        // The payload is capitals and digits, which pack into two thirds of the space.
        let (address, payload) = link.split_at(link.rfind('/')?);
        let mut segments = vec![QrSegment::make_bytes(address.as_bytes())];
        segments.extend(QrSegment::make_segments(payload));
        let code = qrcodegen::QrCode::encode_segments_advanced(
            &segments,
            QrCodeEcc::Low,
            Version::MIN,
            Version::new(DENSEST_VERSION),
            None,
            true,
        );
        code.ok().map(Self)
    }

    /// In modules, with its border.
    pub fn side(&self) -> i32 {
        self.0.size() + 2 * QUIET_ZONE
    }

    pub fn view(&self, label: String) -> impl IntoView + use<> {
        let (code, side) = (&self.0, self.side());
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark: String = modules
            .filter(|&(x, y)| code.get_module(x, y))
            .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE))
            .collect();
        view! {
            <svg class="qr-code" role="img" aria-label=label viewBox=format!("0 0 {side} {side}") style=("--modules", side.to_string())>
                <path d=dark />
            </svg>
        }
    }
}
