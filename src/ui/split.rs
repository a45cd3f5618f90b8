//! Marks code that the app's first download leaves out.
//!
//! `scripts/build` moves whatever only a `#[wasm_split]` function reaches into a wasm file of its
//! own, fetched on the first call. Without the `split` feature these are ordinary functions.
//! Leptos's own `#[lazy]` panics when a download fails, where these can try again.

pub type Loaded<T> = Result<T, wasm_split_helpers::SplitLoaderError>;

/// Defines `async fn $name() -> Loaded<$kind>`, which gives `$function` once `$chunk` has arrived.
macro_rules! split {
    ($chunk:ident, fn $name:ident() -> $kind:ty = $function:expr) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($chunk, fallible)]
        fn $name() -> $crate::ui::split::Loaded<$kind> {
            Ok($function)
        }

        #[cfg(not(feature = "split"))]
        async fn $name() -> $crate::ui::split::Loaded<$kind> {
            Ok($function)
        }
    };
}

pub(super) use split;
