//! A pupil's card as a link. It has their id and their name, and nothing of their class.

use serde::{Deserialize, Serialize};

use crate::game::spelling::tidy_up_to;
use crate::records::players::names;
use crate::records::storage::ids;

use super::envelope::{LinkError, pack, unpack};

const VERSION: u32 = 3;
const MAX_BYTES: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilCard {
    pub id: String,
    pub name: String,
}

impl PupilCard {
    pub fn new(id: &str, name: &str) -> Self {
        Self { id: id.to_owned(), name: tidy_up_to(names::MAX_CHARACTERS, name) }
    }

    pub fn encode(&self) -> Option<String> {
        pack(VERSION, &serde_json::to_string(self).ok()?, MAX_BYTES)
    }

    pub fn decode(payload: &str) -> Result<Self, LinkError> {
        let (version, json) = unpack(payload, VERSION, MAX_BYTES)?;
        let Self { id, name } = serde_json::from_str(&json).map_err(|_| LinkError::Damaged)?;
        let name = names::checked(&name, "").map_err(|_| LinkError::Damaged)?;
        (version == VERSION && ids::is_pupils(&id))
            .then_some(Self { id, name })
            .ok_or(LinkError::Damaged)
    }
}
