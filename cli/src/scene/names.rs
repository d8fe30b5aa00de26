//! The names that a scene gives to things.

use super::source::{Place, suggestion};
use anyhow::Result;
use std::collections::BTreeMap;

/// Things of one sort, each under a name of its own.
#[derive(Clone)]
pub struct Named<T> {
    noun: &'static str,
    things: BTreeMap<String, T>,
}

impl<T: Copy> Named<T> {
    pub fn new(noun: &'static str) -> Self {
        Self { noun, things: BTreeMap::new() }
    }

    pub fn add(&mut self, name: &str, thing: T, place: Place) -> Result<()> {
        let fresh = self.things.insert(name.to_owned(), thing).is_none();
        place.ensure(fresh, format_args!("another {} is already named {name:?}", self.noun))
    }

    /// The thing of this name, which `make` makes if it is the first mention.
    pub fn mention(&mut self, name: &str, make: impl FnOnce(usize) -> Result<T>) -> Result<T> {
        if !self.things.contains_key(name) {
            self.things.insert(name.to_owned(), make(self.things.len())?);
        }
        Ok(self.things[name])
    }

    pub fn get(&self, name: &str, place: Place) -> Result<T> {
        self.find(name).ok_or_else(|| {
            let nearest = suggestion(name, self.names());
            place.error(format_args!("no {} is named {name:?}{nearest}", self.noun))
        })
    }

    /// As [`Self::get`], for the key of a table that may be left out.
    pub fn optional(&self, name: Option<&String>, place: Place) -> Result<Option<T>> {
        name.map(|name| self.get(name, place)).transpose()
    }

    pub fn find(&self, name: &str) -> Option<T> {
        self.things.get(name).copied()
    }

    pub fn remove(&mut self, name: &str, place: Place) -> Result<T> {
        let thing = self.get(name, place)?;
        self.things.remove(name);
        Ok(thing)
    }

    pub fn replace(&mut self, things: impl Iterator<Item = (String, T)>) {
        self.things = things.collect();
    }

    pub fn name_of(&self, thing: T) -> Option<&str>
    where
        T: PartialEq,
    {
        self.things.iter().find(|(_, it)| **it == thing).map(|(name, _)| name.as_str())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.things.keys().map(String::as_str)
    }
}

/// The `user_data` of a thing: the scene's own, or else the [`stamp`] of its name.
pub fn user_data(given: Option<u64>, name: &str) -> u64 {
    given.unwrap_or_else(|| stamp(name))
}

/// A name's FNV-1a hash. A save keeps it as `user_data`, so a resumed scene finds its things
/// again, and notices a save from another scene.
pub fn stamp(name: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    name.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
