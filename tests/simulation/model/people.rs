//! Who is who. A name here is in lower case, and the guest's is empty.

use std::collections::{BTreeMap, BTreeSet};

use super::Id;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Naming {
    /// Of the renaming, or 0 if there has been none.
    step: usize,
    name: String,
}

#[derive(Clone, Default)]
pub struct People {
    profiles: BTreeMap<Id, Naming>,
    pub current: Option<Id>,
}

impl People {
    pub fn name_of(&self, id: &str) -> Option<&str> {
        self.profiles.get(id).map(|it| it.name.as_str())
    }

    pub fn is_called(&self, id: &str, name: &str) -> bool {
        self.name_of(id) == Some(name)
    }

    pub fn current_name(&self) -> &str {
        self.current.as_ref().and_then(|id| self.name_of(id)).unwrap_or_default()
    }

    pub fn names(&self) -> BTreeSet<String> {
        self.profiles.values().map(|it| it.name.clone()).collect()
    }

    pub fn names_by_id(&self) -> impl Iterator<Item = (&str, &str)> {
        self.profiles.iter().map(|(id, it)| (id.as_str(), it.name.as_str()))
    }

    pub fn ids_of(&self, name: &str) -> Vec<Id> {
        self.profiles.keys().filter(|id| self.is_called(id, name)).cloned().collect()
    }

    pub fn add(&mut self, id: &str, name: &str) {
        self.profiles.insert(id.to_owned(), Naming { step: 0, name: name.to_owned() });
    }

    pub fn rename(&mut self, old: &str, name: &str, step: usize) {
        for naming in self.profiles.values_mut().filter(|it| it.name == old) {
            *naming = Naming { step, name: name.to_owned() };
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.profiles.retain(|_, it| it.name != name);
    }

    /// Whoever is one player on either device stays one, under the name that was given last.
    pub fn import(&mut self, other: &Self) {
        let mut namesakes = Vec::new();
        for people in [&*self, other] {
            let named = people.names().into_iter().filter(|name| !name.is_empty());
            namesakes.extend(named.map(|name| people.ids_of(&name)));
        }
        for (id, theirs) in &other.profiles {
            let ours = self.profiles.entry(id.clone()).or_insert_with(|| theirs.clone());
            *ours = theirs.max(ours).clone();
        }
        // Each pass carries a name at least one link further along a chain of namesakes.
        for ids in namesakes.iter().cycle().take(namesakes.len().pow(2)) {
            let latest = ids.iter().map(|id| &self.profiles[id]).max().unwrap().clone();
            self.profiles.extend(ids.iter().map(|id| (id.clone(), latest.clone())));
        }
    }
}
