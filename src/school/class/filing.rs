//! Giving each result to a pupil. That is written down, so that no later change of name undoes it.

use std::collections::HashMap;

use crate::play::device::Device;
use crate::records::results::{Filing, PupilResult};
use crate::records::storage::{NoRoom, Storage};
use crate::sorting::Order;

use super::mark_sheet::sheet_ids;
use super::register::{self, Register, RegisterError, Who};

impl Register {
    /// Whether the teacher has yet to say whose it is.
    pub fn is_waiting(&self, result: &PupilResult) -> bool {
        !self.classes.is_empty()
            && self.who(result).class.is_none()
            && !result.filed.as_ref().is_some_and(|it| it.is_outsiders)
    }
}

/// Gives every result to the one pupil whom its name fits, unless they have work on that list from
/// another device. It follows any change to the results or the register.
pub fn settle(storage: &dyn Storage) {
    let register = Register::load(storage);
    if register.classes.is_empty() {
        return;
    }
    let mut results = PupilResult::stored(storage);
    results.order_by_key(|(_, it)| (register.is_waiting(it), it.time));
    let sheets = sheet_ids(results.iter().map(|it| &it.1));
    // For each list, whom each device's pupil has turned out to be, and who has handed it in.
    let (mut known, mut handed_in) = (HashMap::new(), HashMap::new());
    let mut fitting = HashMap::new();
    for ((key, result), sheet) in results.iter().zip(&sheets) {
        let mut who = register.who(result);
        let device = (sheet, result.pupil_key(), who.name.clone());
        if register.is_waiting(result) {
            let only = *fitting
                .entry(who.name.clone())
                .or_insert_with(|| <[_; 1]>::try_from(register.fitting(&who.name)).ok());
            let is_free = |it: &&Who| {
                handed_in.get(&(sheet, it.id.clone())).is_none_or(|from| *from == device.1)
            };
            let Some(pupil) = known.get(&device).or(only.map(|[it]| it).filter(is_free)) else {
                continue;
            };
            who = Who::clone(pupil);
            let filed =
                Filing { pupil: who.id.clone(), name: who.name.clone(), ..Filing::default() };
            if storage.try_save(key, &PupilResult { filed: Some(filed), ..result.clone() }).is_err()
            {
                continue;
            }
        }
        handed_in.entry((sheet, who.id.clone())).or_insert(device.1.clone());
        // Results with no work go by name alone, so one says nothing of another.
        if result.work.is_some() && who.class.is_some() {
            known.insert((sheet, device.1, result.pupil.clone()), who);
        }
    }
}

/// The teacher's word, which nothing overrules. `pupil` need not be in the register.
pub fn move_to(device: &dyn Device, result: &PupilResult, pupil: &Who) -> Result<(), NoRoom> {
    refile(
        device,
        |it| it.is_same(result),
        |_| Filing {
            pupil: pupil.id.clone(),
            name: pupil.name.clone(),
            is_outsiders: pupil.class.is_none(),
            decided: 0,
        },
    )
}

/// Mends the name of a pupil who is not in the register, on all their results.
pub fn rename(device: &dyn Device, pupil: &Who, typed: &str) -> Result<(), RegisterError> {
    let name = Some(register::checked(typed)?)
        .filter(|it| !it.is_empty())
        .ok_or(RegisterError::NoNames)?;
    let register = Register::load(device.storage());
    let renamed = |old: Option<&Filing>| Filing {
        pupil: pupil.id.clone(),
        name: name.clone(),
        is_outsiders: old.is_some_and(|it| it.is_outsiders),
        decided: 0,
    };
    refile(device, |it| register.who(it).id == pupil.id, renamed).or(Err(RegisterError::NoRoom))
}

fn refile(
    device: &dyn Device,
    is_meant: impl Fn(&PupilResult) -> bool,
    filing: impl Fn(Option<&Filing>) -> Filing,
) -> Result<(), NoRoom> {
    let storage = device.storage();
    let has_register = !Register::load(storage).classes.is_empty();
    for (key, result) in PupilResult::stored(storage).into_iter().filter(|it| is_meant(&it.1)) {
        let (old, mut new) = (result.filed.as_ref(), filing(result.filed.as_ref()));
        new.decided = register::later_than(old.map_or(0, |it| it.decided), device);
        // Nobody is outside a register that has yet to be written.
        new.is_outsiders &= has_register;
        storage.try_save(&key, &PupilResult { filed: Some(new), ..result })?;
    }
    settle(storage);
    Ok(())
}
