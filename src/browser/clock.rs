//! The time, the local date, and pauses.

use std::cell::Cell;
use std::time::Duration;

use js_sys::{Date, Function, Promise};
use leptos::prelude::set_timeout;
use time::Month;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

use crate::records::dates::LATEST_TIME;

/// Milliseconds since 1970. It never repeats or runs backwards in one tab, so rounds keep their order.
pub fn now() -> u64 {
    thread_local!(static LAST: Cell<u64> = const { Cell::new(0) });
    LAST.set((Date::now() as u64).max(LAST.get() + 1).min(LATEST_TIME));
    LAST.get()
}

/// The local date.
pub fn today() -> time::Date {
    let now = Date::new_0();
    let month = Month::January.nth_next(now.get_month() as u8);
    time::Date::from_calendar_date(now.get_full_year() as i32, month, now.get_date() as u8)
        .unwrap_or(time::Date::MAX)
}

/// The browser finds the next midnight, since a day may have 23 or 25 hours.
pub fn seconds_until_tomorrow() -> u64 {
    let now = Date::new_0();
    let (month, tomorrow) = (now.get_month() as i32, now.get_date() as i32 + 1);
    let midnight = Date::new_with_year_month_day(now.get_full_year(), month, tomorrow);
    ((midnight.get_time() - now.get_time()) / 1000.0).ceil() as u64
}

pub async fn sleep(time: Duration) {
    let mut start = |wake: Function, _| set_timeout(move || drop(wake.call0(&JsValue::NULL)), time);
    let _ = JsFuture::from(Promise::new(&mut start)).await;
}

/// Lets the page paint and take input. Unlike a timer, it is not slowed in a background tab.
pub async fn breathe() {
    let Ok(channel) = MessageChannel::new() else { return };
    let delivery = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    if channel.port2().post_message(&JsValue::NULL).is_ok() {
        let _ = JsFuture::from(delivery).await;
    }
    channel.port1().close();
}
