//! Lists and indices whose order does not depend on history.

use crate::base::handle::Handle;
use crate::base::rng::Lookup;
use std::collections::BTreeSet;

/// Adds `item` to a sorted list, unless it is there.
pub(crate) fn insert_sorted<T: Ord>(list: &mut Vec<T>, item: T) {
    if let Err(place) = list.binary_search(&item) {
        list.insert(place, item);
    }
}

/// Things by zone, which is a numbered part of the map. Each list is sorted by key.
#[derive(Clone, Debug)]
pub(crate) struct Buckets<K, T = ()>(Lookup<u32, Vec<(K, T)>>);

impl<K, T> Default for Buckets<K, T> {
    fn default() -> Self {
        Self(Lookup::default())
    }
}

impl<K: Ord + Copy, T: Clone> Buckets<K, T> {
    /// Whether the same things are filed under the same zones.
    pub fn is_filed_as(&self, other: &Self) -> bool {
        let is_same = |(&zone, ours): (&u32, &Vec<(K, T)>)| {
            ours.iter().map(|it| it.0).eq(other.of(zone).iter().map(|it| it.0))
        };
        self.0.len() == other.0.len() && self.0.iter().all(is_same)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn of(&self, zone: u32) -> &[(K, T)] {
        self.0.get(&zone).map_or(&[], Vec::as_slice)
    }

    pub fn insert(&mut self, zones: impl IntoIterator<Item = u32>, key: K, value: &T) {
        for zone in zones {
            let list = self.0.entry(zone).or_default();
            match list.binary_search_by_key(&key, |entry| entry.0) {
                Ok(place) => list[place].1 = value.clone(),
                Err(place) => list.insert(place, (key, value.clone())),
            }
        }
    }

    pub fn retain(&mut self, keep: impl Fn(K) -> bool) {
        self.0.retain(|_, list| {
            list.retain(|entry| keep(entry.0));
            !list.is_empty()
        });
    }

    pub fn remove(&mut self, zones: impl IntoIterator<Item = u32>, key: K) {
        for zone in zones {
            let Some(list) = self.0.get_mut(&zone) else { continue };
            if let Ok(place) = list.binary_search_by_key(&key, |entry| entry.0) {
                list.remove(place);
            }
            if list.is_empty() {
                self.0.remove(&zone);
            }
        }
    }
}

/// Pairs of a thing and one that refers to it, so that removing the thing visits only those.
#[derive(Clone, PartialEq)]
pub(crate) struct Pairs<A, B>(BTreeSet<(A, B)>);

impl<A, B> Default for Pairs<A, B> {
    fn default() -> Self {
        Self(BTreeSet::new())
    }
}

impl<A: Handle + Ord, B: Handle + Ord> Pairs<A, B> {
    /// Notes whether `by` refers to `thing`.
    pub fn set(&mut self, thing: A, by: B, refers: bool) {
        _ = if refers { self.0.insert((thing, by)) } else { self.0.remove(&(thing, by)) };
    }

    /// Those that refer to `thing`.
    pub fn of(&self, thing: A) -> impl Iterator<Item = B> {
        self.0.range((thing, B::wrap(0))..=(thing, B::wrap(u64::MAX))).map(|it| it.1)
    }

    /// Those that refer to anything.
    pub fn all(&self) -> impl Iterator<Item = B> {
        self.0.iter().map(|it| it.1)
    }

    pub fn first(&self, thing: A) -> Option<B> {
        self.of(thing).next()
    }

    /// Takes out one of those that refer to `thing`.
    pub fn pop(&mut self, thing: A) -> Option<B> {
        self.first(thing).inspect(|&by| self.set(thing, by, false))
    }
}
