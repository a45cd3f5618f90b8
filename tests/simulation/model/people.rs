//! Who is who. A name here is in lower case, and the guest's is empty.

use std::collections::{BTreeMap, BTreeSet};

use super::Id;

#[derive(Clone, Default)]
pub struct People {
    profiles: BTreeMap<Id, String>,
    /// The people behind each name. There is more than one only where someone said that they are one.
    persons: BTreeMap<String, BTreeSet<String>>,
    pub current: Option<Id>,
}

impl People {
    pub fn name_of(&self, id: &str) -> Option<&str> {
        self.profiles.get(id).map(String::as_str)
    }

    pub fn is_called(&self, id: &str, name: &str) -> bool {
        self.name_of(id) == Some(name)
    }

    pub fn current_name(&self) -> &str {
        self.current.as_ref().and_then(|id| self.name_of(id)).unwrap_or_default()
    }

    pub fn names(&self) -> BTreeSet<String> {
        self.profiles.values().cloned().collect()
    }

    pub fn names_by_id(&self) -> impl Iterator<Item = (&str, &str)> {
        self.profiles.iter().map(|(id, it)| (id.as_str(), it.as_str()))
    }

    pub fn ids_of(&self, name: &str) -> Vec<Id> {
        self.profiles.keys().filter(|id| self.is_called(id, name)).cloned().collect()
    }

    pub fn add(&mut self, id: &str, name: &str) {
        self.profiles.insert(id.to_owned(), name.to_owned());
        if !name.is_empty() {
            self.persons.entry(name.to_owned()).or_insert_with(|| [id.to_owned()].into());
        }
    }

    /// Whoever names the guest is a new person, whatever other device shares its ids.
    pub fn rename(&mut self, old: &str, name: &str, step: usize) {
        self.profiles.values_mut().filter(|it| *it == old).for_each(|it| *it = name.to_owned());
        let persons = self.persons.remove(old).unwrap_or_else(|| [format!("step {step}")].into());
        self.persons.entry(name.to_owned()).or_default().extend(persons);
    }

    pub fn remove(&mut self, name: &str) {
        self.profiles.retain(|_, it| it != name);
        self.persons.remove(name);
    }

    /// Takes in a profile that a backup of `other` has brought, perhaps as "ann (2)".
    pub fn admit(&mut self, id: &str, name: &str, other: &Self) {
        if !name.is_empty() && !self.persons.contains_key(name) {
            let unnumbered = name.rsplit_once(" (").map_or(name, |it| it.0);
            // Their own "ann (2)" may be someone who is here already.
            let is_here = |theirs| self.persons.values().any(|ours| ours.is_superset(theirs));
            let [same, plain] = [name, unnumbered].map(|it| other.persons.get(it));
            let persons =
                same.filter(|it| other.is_called(id, name) || !is_here(it)).or(plain).or(same);
            self.persons.insert(name.to_owned(), persons.unwrap().clone());
        }
        self.add(id, name);
    }

    /// Whether what was `their_id`'s on the `other` device may be `id`'s here.
    pub fn is_same_person(&self, id: &str, other: &Self, their_id: &str) -> bool {
        match [(self, id), (other, their_id)].map(|(it, id)| it.persons.get(it.name_of(id)?)) {
            [Some(ours), Some(theirs)] => !ours.is_disjoint(theirs),
            [ours, theirs] => ours == theirs,
        }
    }
}
