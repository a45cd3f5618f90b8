//! Writing the register, and finding pupils in it.

use std::collections::HashMap;

use crate::game::spelling::{tidy, without_accent};
use crate::play::device::Device;
use crate::records::players::names;
use crate::records::register::{Class, MAX_PUPILS, MAX_REGISTER_CHARACTERS, Member};
use crate::records::results::PupilResult;
use crate::records::storage::{Storage, ids};

/// More than a full class could take.
const MAX_PASTED_BYTES: usize = 200_000;
const MOST_NAMESAKES: usize = 3;
/// What a pasted column may be headed, in capitals and without accents.
const HEADINGS: &str = "NAME|NAMES|PUPIL|PUPILS|STUDENT|STUDENTS|FULL NAME|FIRST NAME|FIRST NAME LAST NAME|FIRST NAME SURNAME|\
    LAST NAME FIRST NAME|SURNAME FIRST NAME|VORNAME|VORNAME NACHNAME|NOM|PRENOM|NOM PRENOM|NOMBRE|NOME|NAAM|IMIE|IMIE I NAZWISKO|AD SOYAD|ИМЯ|ΟΝΟΜΑ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RegisterError {
    #[error("there are no names")]
    NoNames,
    #[error("there are too many pupils")]
    TooMany,
    /// With the line, counted from 1, if it is in a list.
    #[error("a name is too long")]
    NameTooLong(Option<usize>),
    #[error("storage is full")]
    NoRoom,
}

/// The names in pasted text, one to a line, without any numbering or heading.
pub fn names_in(text: &str) -> Result<Vec<String>, RegisterError> {
    if text.len() > MAX_PASTED_BYTES {
        return Err(RegisterError::TooMany);
    }
    let mut found = Vec::new();
    for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
        let line = tidy(&line.replace('"', ""));
        let name =
            line.trim_start_matches(|it: char| it.is_ascii_digit() || " .)-–•*·,;".contains(it));
        // A class may go by numbers alone.
        let name = if name.is_empty() && line.contains(|it: char| it.is_ascii_digit()) {
            &line
        } else {
            name.trim_end_matches([',', ';', ' '])
        };
        let is_heading =
            found.is_empty() && HEADINGS.split('|').any(|it| it == words_of(name).join(" "));
        match name.chars().count() {
            0 => {}
            _ if is_heading => {}
            1..=MAX_REGISTER_CHARACTERS => found.push(name.to_owned()),
            _ => return Err(RegisterError::NameTooLong(Some(number))),
        }
    }
    Ok(found)
}

/// Names the class, which is new if it has no `id`, and adds those of `pupils` who are not in it.
/// Gives the class, and how many it gained.
pub fn save_class(
    device: &dyn Device,
    id: Option<&str>,
    name: &str,
    pupils: Vec<String>,
) -> Result<(Class, usize), RegisterError> {
    let (storage, mut random, name) = (device.storage(), device.random(), checked(name)?);
    let mut class = id.and_then(|id| Class::load(storage, id)).unwrap_or_else(|| Class {
        id: ids::random(ids::CLASS_LENGTH, &mut random),
        ..Class::default()
    });
    if class.name != name {
        (class.name, class.edited) = (name, later_than(class.edited, device));
    }
    // A register that is pasted again adds only the newcomers. A name that is there twice is two pupils.
    let (mut unmatched, before): (Vec<_>, _) =
        (class.pupils.iter().map(|it| names::key(&it.name)).collect(), class.pupils.len());
    for name in pupils {
        match unmatched.iter().position(|it| *it == names::key(&name)) {
            Some(at) => drop(unmatched.swap_remove(at)),
            None => class.pupils.push(Member {
                id: ids::for_pupil(&mut random),
                name,
                has_left: false,
                edited: device.now(),
            }),
        }
    }
    match class.pupils.len() {
        0 => Err(RegisterError::NoNames),
        count if count > MAX_PUPILS.max(before) => Err(RegisterError::TooMany),
        count => {
            class.save(storage).map(|()| (class, count - before)).or(Err(RegisterError::NoRoom))
        }
    }
}

/// Those of `typed` that [`save_class`] would pass over, if they look like newcomers rather than the
/// register pasted again.
pub fn possible_namesakes(class: &Class, typed: &[String]) -> Vec<String> {
    let is_known = |name: &&String| class.pupils.iter().any(|it| names::is_same(&it.name, name));
    let known: Vec<_> = typed.iter().filter(is_known).cloned().collect();
    if known.len() <= MOST_NAMESAKES { known } else { Vec::new() }
}

pub fn add_namesake(device: &dyn Device, class: &Class, name: &str) -> Result<(), RegisterError> {
    let everyone = class.pupils.iter().map(|it| it.name.clone()).chain([name.to_owned()]);
    save_class(device, Some(&class.id), &class.name, everyone.collect()).map(drop)
}

/// Renames a pupil, or says whether they have left.
pub fn change_pupil(
    device: &dyn Device,
    id: &str,
    name: &str,
    has_left: bool,
) -> Result<(), RegisterError> {
    let name = Some(checked(name)?).filter(|it| !it.is_empty()).ok_or(RegisterError::NoNames)?;
    for mut class in Class::all(device.storage()) {
        if let Some(pupil) = class.pupils.iter_mut().find(|it| it.id == id) {
            (pupil.name, pupil.has_left, pupil.edited) =
                (name.clone(), has_left, later_than(pupil.edited, device));
            class.save(device.storage()).or(Err(RegisterError::NoRoom))?;
        }
    }
    Ok(())
}

pub(super) fn later_than(time: u64, device: &dyn Device) -> u64 {
    device.now().max(time.saturating_add(1))
}

pub(super) fn checked(typed: &str) -> Result<String, RegisterError> {
    Some(tidy(typed))
        .filter(|it| it.chars().count() <= MAX_REGISTER_CHARACTERS)
        .ok_or(RegisterError::NameTooLong(None))
}

fn words_of(name: &str) -> Vec<String> {
    let plain: String = name.chars().filter(|&it| it != '\'').map(without_accent).collect();
    plain
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Whether two names can be one pupil's: "maya", "Maya P." and "Patel, Maya" can.
fn can_be_one(a: &[String], b: &[String]) -> bool {
    let (shorter, mut others) = if a.len() <= b.len() { (a, b.to_vec()) } else { (b, a.to_vec()) };
    let mut take = |fits: &dyn Fn(&String) -> bool| {
        others.iter().position(fits).map(|at| others.swap_remove(at)).is_some()
    };
    let partial: Vec<_> = shorter.iter().filter(|word| !take(&|it| it == *word)).collect();
    let is_initial_of =
        |short: &str, long: &str| short.chars().count() <= 2 && long.starts_with(short);
    partial.len() < shorter.len()
        && partial.iter().all(|word| take(&|it| is_initial_of(word, it) || is_initial_of(it, word)))
}

/// Whether a letter was dropped, added or changed, or two were swapped.
fn is_one_slip_from(typed: &str, meant: &str) -> bool {
    let [mut a, mut b] = [typed, meant].map(|it| Vec::from_iter(it.chars()));
    while !a.is_empty() && a.last() == b.last() {
        a.pop();
        b.pop();
    }
    let alike = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
    match (&a[alike..], &b[alike..]) {
        ([] | [_], [] | [_]) => true,
        ([first, second], swapped) => swapped == [*second, *first],
        _ => false,
    }
}

/// Whose a result is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Who {
    /// Their id in the register, or else one that their results share.
    pub id: String,
    pub name: String,
    /// With a number, if an earlier pupil of the register has the same name.
    pub label: String,
    /// Its place among the classes, if they are in the register.
    pub class: Option<usize>,
}

/// Every class.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Register {
    pub classes: Vec<Class>,
    /// Each pupil by id, with the words of their name.
    pupils: HashMap<String, (Who, Vec<String>)>,
}

impl Register {
    pub fn load(storage: &dyn Storage) -> Self {
        let (classes, mut pupils) = (Class::all(storage), HashMap::new());
        for (place, class) in classes.iter().enumerate() {
            let mut namesakes = HashMap::<_, usize>::new();
            for Member { id, name, .. } in &class.pupils {
                let number =
                    *namesakes.entry(names::key(name)).and_modify(|it| *it += 1).or_insert(1);
                let label = if number == 1 { name.clone() } else { format!("{name} ({number})") };
                pupils.insert(
                    id.clone(),
                    (
                        Who { id: id.clone(), name: name.clone(), label, class: Some(place) },
                        words_of(name),
                    ),
                );
            }
        }
        Self { classes, pupils }
    }

    pub fn pupil(&self, id: &str) -> Option<&Who> {
        self.pupils.get(id).map(|(who, _)| who)
    }

    /// Those of one class who have not left, in the register's order.
    pub fn present(&self, class: usize) -> impl Iterator<Item = &Who> {
        self.classes
            .get(class)
            .into_iter()
            .flat_map(Class::present)
            .filter_map(|it| self.pupil(&it.id))
    }

    pub fn everyone(&self) -> impl Iterator<Item = &Who> {
        (0..self.classes.len()).flat_map(|class| self.present(class))
    }

    pub fn who(&self, result: &PupilResult) -> Who {
        let (id, name) = result
            .filed
            .as_ref()
            .map_or_else(|| (result.pupil_key(), &result.pupil), |it| (it.pupil.clone(), &it.name));
        self.pupil(&id).cloned().unwrap_or_else(|| Who {
            id,
            name: name.clone(),
            label: name.clone(),
            class: None,
        })
    }

    /// The pupils whom a typed name could stand for.
    pub fn fitting(&self, typed: &str) -> Vec<&Who> {
        let typed = words_of(names::unnumbered(typed));
        self.everyone().filter(|who| can_be_one(&typed, &self.pupils[&who.id].1)).collect()
    }

    /// The pupils whom it could stand for if it was mistyped.
    pub fn resembling(&self, typed: &str) -> Vec<&Who> {
        let typed = words_of(names::unnumbered(typed));
        let is_near = |words: &[String]| {
            !typed.is_empty()
                && typed.iter().all(|word| words.iter().any(|it| is_one_slip_from(word, it)))
        };
        self.everyone().filter(|who| is_near(&self.pupils[&who.id].1)).collect()
    }
}
