//! A duel as a link. It has all that is needed to go on, so it opens where no earlier one has.

use serde::{Deserialize, Serialize};

use crate::game::Language;
use crate::records::duels::Duel;

use super::envelope::{LinkError, pack, unpack};

const VERSION: u32 = 3;
const MAX_BYTES: usize = 16 * 1024;
/// It leaves 100 characters of 1,000 for the site's address.
const SHORT_ENOUGH: usize = 900;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelLink {
    pub duel: Duel,
    /// In a rematch's first link, the duel before it, whose last link may never have been sent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before: Option<Duel>,
}

impl DuelLink {
    fn duels(&mut self) -> impl Iterator<Item = &mut Duel> {
        self.before.iter_mut().chain([&mut self.duel])
    }

    fn without_holders(mut self) -> Self {
        self.duels()
            .flat_map(|it| &mut it.seats)
            .for_each(|seat| (seat.here, seat.is_removed) = (None, false));
        self
    }

    /// Very long names and guesses cost it the replay, rather than its shortness.
    pub fn encode(self) -> Option<String> {
        let packed = |link: &Self| pack(VERSION, &serde_json::to_string(link).ok()?, MAX_BYTES);
        let mut link = self.without_holders();
        packed(&link).filter(|it| it.len() <= SHORT_ENOUGH).or_else(|| {
            link.duels().for_each(|duel| duel.last = None);
            packed(&link)
        })
    }

    pub fn decode(payload: &str) -> Result<Self, LinkError> {
        let (_, json) = unpack(payload, VERSION, MAX_BYTES)?;
        let Self { duel, before } = serde_json::from_str(&json).map_err(|_| LinkError::Damaged)?;
        Language::from_code(&duel.language).ok_or(LinkError::Newer)?;
        let is_sendable = |it: &Duel| it.turn() != Some(it.sender());
        let duel = duel.validated().filter(is_sendable).ok_or(LinkError::Damaged)?;
        Ok(Self { duel, before: before.and_then(Duel::validated) }.without_holders())
    }
}
