//! This tab, as the device that the game is played on.

use std::rc::Rc;

use gloo_utils::window;
use rand::SeedableRng;
use time::Date;

use crate::play::device::{Device, FetchError, Pending, Random};
use crate::records::storage::{Area, Storage};

use super::{clock, fetch};

pub struct Browser;

impl Device for Browser {
    fn storage(&self) -> &dyn Storage {
        &Area::Local
    }

    fn tab_storage(&self) -> &dyn Storage {
        &Area::Session
    }

    fn now(&self) -> u64 {
        clock::now()
    }

    fn today(&self) -> Date {
        clock::today()
    }

    fn random(&self) -> Random {
        let mut seed = [0; 32];
        match window().crypto().and_then(|it| it.get_random_values_with_u8_array(&mut seed)) {
            Ok(_) => Random::from_seed(seed),
            Err(_) => Random::seed_from_u64(clock::now()),
        }
    }

    fn fetch<'a>(&'a self, url: &'a str) -> Pending<'a, Result<Rc<str>, FetchError>> {
        Box::pin(fetch::text(url))
    }
}
