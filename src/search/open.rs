//! The open list: a priority queue whose cost hardly grows with its length.
//!
//! A search's estimates rise slowly. So those a little above the least wait unsorted in a ring of
//! narrow buckets, and only the bucket at hand is kept in order. Entries come out exactly as from
//! one heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A bucket spans a 64th of a tile, and the ring 64 tiles.
const SHIFT: u32 = 10;
const RING: u64 = 64 * 64;
const END: u32 = u32::MAX;

/// The estimate in the upper half, and what breaks ties in the lower.
pub(super) type Key = u128;
const NO_KEY: Key = Key::MAX;

#[inline]
fn bucket_of(key: Key) -> u64 {
    (key >> (64 + SHIFT)) as u64
}

#[derive(Clone, Copy)]
struct Entry {
    key: [u64; 2],
    next: u32,
}

struct Ring {
    /// The first entry of each bucket that is marked as taken.
    heads: Box<[u32]>,
    /// A bit for each bucket, and one for each word of those.
    taken: [u64; 64],
    words: u64,
}

impl Default for Ring {
    fn default() -> Self {
        Self { heads: Box::default(), taken: [0; 64], words: 0 }
    }
}

impl Ring {
    /// The first bucket after `current` that holds anything.
    #[inline]
    fn after(&self, current: u64) -> Option<u64> {
        let first = current + 1;
        let word = (first / 64 % 64) as u32;
        let rest = self.taken[word as usize] >> (first % 64);
        if rest != 0 {
            return Some(first + u64::from(rest.trailing_zeros()));
        }
        let gap = (self.words != 0).then(|| self.words.rotate_right(word + 1).trailing_zeros())?;
        let word = first / 64 + 1 + u64::from(gap);
        Some(word * 64 + u64::from(self.taken[(word % 64) as usize].trailing_zeros()))
    }
}

#[derive(Default)]
pub(super) struct Open {
    /// The least entry since the last one came out, or [`NO_KEY`]. A search that keeps its course
    /// takes that next, so it waits here and is never sorted in.
    newest: Key,
    /// The entries of the buckets up to `current`.
    near: BinaryHeap<Reverse<Key>>,
    current: u64,
    ring: Ring,
    entries: Vec<Entry>,
    /// The first unused entry of a list of them.
    spare: u32,
    /// The entries that were too far ahead for the ring.
    far: BinaryHeap<Reverse<Key>>,
    len: usize,
}

impl Open {
    /// Call it before the first use, too.
    #[inline]
    pub fn clear(&mut self) {
        if self.ring.heads.is_empty() {
            self.ring.heads = vec![END; RING as usize].into();
        }
        while self.ring.words != 0 {
            self.ring.taken[self.ring.words.trailing_zeros() as usize] = 0;
            self.ring.words &= self.ring.words - 1;
        }
        self.near.clear();
        self.far.clear();
        self.entries.clear();
        (self.newest, self.current, self.spare, self.len) = (NO_KEY, 0, END, 0);
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// The least estimate, to within a bucket.
    #[inline]
    pub fn least(&self) -> Option<u64> {
        let bucket = self.near.peek().map(|key| bucket_of(key.0)).or_else(|| self.next_bucket());
        let bucket = bucket.unwrap_or(u64::MAX).min(bucket_of(self.newest));
        (self.len > 0).then_some(bucket << SHIFT)
    }

    #[inline(always)]
    pub fn push(&mut self, key: Key) {
        self.len += 1;
        let other = self.newest.max(key);
        self.newest = self.newest.min(key);
        if other != NO_KEY {
            self.sort_in(other);
        }
    }

    #[inline(always)]
    fn sort_in(&mut self, key: Key) {
        let bucket = bucket_of(key);
        if bucket.wrapping_sub(self.current + 1) >= RING - 1 {
            let heap = if bucket <= self.current { &mut self.near } else { &mut self.far };
            return heap.push(Reverse(key));
        }
        let (ring, place) = (&mut self.ring, (bucket % RING) as usize);
        let taken = ring.taken[place / 64] >> (place % 64) & 1;
        // All ones, which is the end of a list, unless the bucket is taken.
        let next = ring.heads[place] | (taken as u32).wrapping_sub(1);
        ring.taken[place / 64] |= 1 << (place % 64);
        ring.words |= 1 << (place / 64);
        let entry = Entry { key: [key as u64, (key >> 64) as u64], next };
        if let Some(spare) = self.entries.get_mut(self.spare as usize) {
            ring.heads[place] = std::mem::replace(&mut self.spare, spare.next);
            *spare = entry;
        } else {
            ring.heads[place] = self.entries.len() as u32;
            self.entries.push(entry);
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Key> {
        self.len = self.len.checked_sub(1)?;
        let newest = std::mem::replace(&mut self.newest, NO_KEY);
        if newest != NO_KEY {
            let is_least = match self.near.peek() {
                Some(least) => newest < least.0,
                None => bucket_of(newest) <= self.current,
            };
            if is_least {
                return Some(newest);
            }
            self.sort_in(newest);
        }
        self.near.pop().map(|key| key.0).or_else(|| self.advance())
    }

    #[inline]
    fn next_bucket(&self) -> Option<u64> {
        match (self.ring.after(self.current), self.far.peek()) {
            (next, None) => next,
            (next, Some(far)) => Some(next.unwrap_or(u64::MAX).min(bucket_of(far.0))),
        }
    }

    /// Moves on to the next bucket. Returns its least entry, and puts the others in order.
    #[inline]
    fn advance(&mut self) -> Option<Key> {
        self.current = self.next_bucket()?;
        let (ring, place) = (&mut self.ring, (self.current % RING) as usize);
        let mut least = None;
        let mut add = |key: Key| match &mut least {
            None => least = Some(key),
            Some(least) => {
                self.near.push(Reverse(std::mem::replace(least, key.min(*least)).max(key)))
            }
        };
        if ring.taken[place / 64] >> (place % 64) & 1 != 0 {
            ring.taken[place / 64] &= !(1 << (place % 64));
            ring.words &= !(u64::from(ring.taken[place / 64] == 0) << (place / 64));
            let mut at = ring.heads[place];
            while let Some(entry) = self.entries.get_mut(at as usize) {
                add(Key::from(entry.key[1]) << 64 | Key::from(entry.key[0]));
                at = std::mem::replace(&mut entry.next, std::mem::replace(&mut self.spare, at));
            }
        }
        while let Some(&Reverse(key)) = self.far.peek().filter(|it| bucket_of(it.0) == self.current)
        {
            self.far.pop();
            add(key);
        }
        least
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::mix;

    #[test]
    fn entries_come_out_as_from_one_heap() {
        let mut open = Open::default();
        for spread in 0..30 {
            let (mut heap, mut least) = (BinaryHeap::new(), 1_u64 << 40);
            open.clear();
            for turn in 0..4000 {
                let dice = mix(spread << 32 | turn);
                if dice % 8 < if turn % 1000 < 500 { 5 } else { 3 } {
                    let estimate = least + (dice >> 8) % (8 << spread) - (1 << spread);
                    let key = Key::from(estimate) << 64 | Key::from(mix(dice));
                    open.push(key);
                    heap.push(Reverse(key));
                } else {
                    let key = heap.pop().map(|key| key.0);
                    assert_eq!(open.least(), key.map(|key| bucket_of(key) << SHIFT));
                    assert_eq!((open.pop(), open.len()), (key, heap.len()));
                    least = key.map_or(least, |key| (key >> 64) as u64);
                }
            }
        }
    }
}
