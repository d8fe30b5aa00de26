//! Beliefs about the level's gates: two bits a gate, in words that are allocated as they are
//! learned, and a time for each known gate.

use super::times::{Times, make_room};
use crate::base::codec::{Persist, Reader, Writer};
use crate::base::error::Result;
use crate::rules::GateState;

/// Sixty-four gates, of which at least one is known.
#[derive(Clone, Copy, Debug)]
struct Word {
    key: u32,
    /// How many gates are known in the words before this one.
    rank: u32,
    known: u64,
    closed: u64,
}

impl Word {
    fn state(&self, mask: u64) -> GateState {
        if self.closed & mask == 0 { GateState::Open } else { GateState::Closed }
    }

    fn rank_of(&self, mask: u64) -> usize {
        (self.rank + (self.known & (mask - 1)).count_ones()) as usize
    }

    /// The known gates' bit numbers and masks.
    fn gates(self) -> impl Iterator<Item = (u32, u64)> {
        let rest =
            std::iter::successors(Some(self.known), |rest| Some(rest & rest.wrapping_sub(1)));
        let places = rest.take_while(|&rest| rest != 0).map(u64::trailing_zeros);
        places.map(move |place| (self.key << 6 | place, 1 << place))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Bits {
    /// Sorted by key.
    words: Vec<Word>,
    times: Times,
}

impl Bits {
    pub fn bytes(&self) -> usize {
        self.words.capacity() * size_of::<Word>() + self.times.bytes()
    }

    #[inline]
    fn find(&self, bit: u32) -> std::result::Result<usize, usize> {
        // Where every word up to this one is in use, as often, it lies at a known place.
        let guess = (bit >> 6).wrapping_sub(self.words.first().map_or(0, |word| word.key)) as usize;
        match self.words.get(guess) {
            Some(word) if word.key == bit >> 6 => Ok(guess),
            _ => self.words.binary_search_by_key(&(bit >> 6), |word| word.key),
        }
    }

    #[inline]
    pub fn state(&self, bit: u32) -> Option<GateState> {
        let (word, mask) = (&self.words[self.find(bit).ok()?], 1 << (bit % 64));
        (word.known & mask != 0).then(|| word.state(mask))
    }

    pub fn get(&self, bit: u32) -> Option<(GateState, u64)> {
        let (word, mask) = (&self.words[self.find(bit).ok()?], 1 << (bit % 64));
        (word.known & mask != 0).then(|| (word.state(mask), self.times.get(word.rank_of(mask))))
    }

    /// Every known gate's bit number, state and time.
    pub fn iter(&self) -> impl Iterator<Item = (u32, GateState, u64)> {
        let gates = self.words.iter().flat_map(|word| word.gates().map(move |gate| (word, gate)));
        gates
            .zip(0..)
            .map(|((word, (bit, mask)), rank)| (bit, word.state(mask), self.times.get(rank)))
    }

    pub fn earliest(&self) -> Option<u64> {
        self.times.earliest()
    }

    pub fn rewind(&mut self, now: u64) {
        self.times.rewind(now);
    }

    pub fn set(&mut self, bit: u32, state: GateState, time: u64) {
        let place = self.find(bit).unwrap_or_else(|place| {
            let rank = self.words.get(place).map_or(self.times.len() as u32, |next| next.rank);
            make_room(&mut self.words);
            self.words.insert(place, Word { key: bit >> 6, rank, known: 0, closed: 0 });
            place
        });
        let (word, mask) = (&mut self.words[place], 1 << (bit % 64));
        word.closed =
            if state == GateState::Closed { word.closed | mask } else { word.closed & !mask };
        if word.known & mask != 0 {
            return self.times.set(word.rank_of(mask), time);
        }
        word.known |= mask;
        self.times.insert(word.rank_of(mask), time);
        self.words[place + 1..].iter_mut().for_each(|later| later.rank += 1);
    }

    /// Forgets every gate for which `keep`, given its bit number, state and time, does not hold.
    pub fn retain(&mut self, mut keep: impl FnMut(u32, GateState, u64) -> bool) {
        let (mut place, mut rest) = (0, self.words.first().map_or(0, |word| word.known));
        self.times.retain(|time| {
            while rest == 0 {
                place += 1;
                rest = self.words[place].known;
            }
            let (word, mask) = (&mut self.words[place], rest & rest.wrapping_neg());
            rest &= !mask;
            let kept = keep(word.key << 6 | mask.trailing_zeros(), word.state(mask), time);
            if !kept {
                word.known &= !mask;
                word.closed &= !mask;
            }
            kept
        });
        self.words.retain(|word| word.known != 0);
        self.number();
    }

    /// Works out the words' ranks, and returns how many gates are known.
    fn number(&mut self) -> usize {
        self.words.iter_mut().fold(0, |rank, word| {
            word.rank = rank as u32;
            rank + word.known.count_ones() as usize
        })
    }
}

impl Persist for Bits {
    fn put(&self, out: &mut Writer) {
        self.words.len().put(out);
        self.words.iter().for_each(|word| (word.key, (word.known, word.closed)).put(out));
        self.times.put(out);
    }

    fn get(input: &mut Reader<'_>) -> Result<Self> {
        let words = Vec::<(u32, (u64, u64))>::get(input)?.into_iter();
        let words = words.map(|(key, (known, closed))| Word { key, rank: 0, known, closed });
        let mut bits = Self { words: words.collect(), times: Persist::get(input)? };
        let whole = bits.number() == bits.times.len()
            && bits.words.is_sorted_by(|a, b| a.key < b.key)
            && bits.words.iter().all(|word| word.key < 1 << 26 && word.closed & !word.known == 0);
        input.check(whole, "beliefs that do not add up").map(|()| bits)
    }
}
