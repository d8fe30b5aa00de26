//! The order of a tick's turns. The units with the oldest orders go first, which is what lets each
//! get through in the end. In a large crowd the rest go district by district, the oldest first in
//! each: who goes before whom matters only among neighbours, and neighbours read the same memory.

use crate::base::handle::INDEX_BITS;
use crate::base::rng::mix;
use crate::ground::grid::terrain::Cell;

/// How many units go strictly by the age of their orders.
const ELDERS: usize = 1024;
/// The side of a district. Its units fit in a core's cache, even in a jam.
const SIDE: u32 = 32;
/// How many turns are prepared together.
const BATCH: usize = 64;
/// Where a sorted key keeps its district: above its place by age, and its slot.
const DISTRICT_SHIFT: u32 = 44;
const LOW: u64 = (1 << INDEX_BITS) - 1;

/// The units that are due for a turn.
#[derive(Clone, Default)]
pub(super) struct Queue {
    /// Each one's rank above its place in `units`. Once sorted, they end in slots.
    keys: Vec<u64>,
    /// Each one's slot, and its cell's column and row.
    units: Vec<(u32, [u16; 2])>,
    /// Room for sorting the keys.
    spare: Vec<u64>,
}

/// The districts of one tick. Their borders and their order change from tick to tick, so no
/// border parts two units for long, and no direction is favoured.
fn districts(tick: u64) -> impl Fn([u16; 2]) -> u64 {
    let luck = mix(tick) as u32;
    let along = |at: u16, luck: u32| {
        let nth = (u32::from(at) + luck % SIDE) / SIDE;
        u64::from(if luck & 128 == 0 { nth } else { 1023 - nth })
    };
    move |[x, y]| along(y, luck) << 10 | along(x, luck >> 8)
}

/// Sorts keys whose bits below `lowest` are in order already. A crowd's keys differ in few of the
/// others, so a radix sort over just those is several times as fast as comparing them.
fn sort_from_bit(keys: &mut [u64], lowest: u32, spare: &mut Vec<u64>) {
    const DIGITS: usize = 1 << 8;
    if keys.len() < DIGITS {
        return keys.sort_unstable();
    }
    let mut differing = keys.iter().fold(0, |bits, key| bits | (key ^ keys[0])) >> lowest << lowest;
    while differing != 0 {
        let shift = differing.trailing_zeros();
        differing &= !((DIGITS as u64 - 1) << shift);
        let digit = |key: u64| (key >> shift) as usize % DIGITS;
        let (mut places, mut before) = ([0u32; DIGITS], 0);
        keys.iter().for_each(|&key| places[digit(key)] += 1);
        for place in &mut places {
            (*place, before) = (before, before + *place);
        }
        spare.clear();
        spare.extend_from_slice(keys);
        for &key in &*spare {
            keys[places[digit(key)] as usize] = key;
            places[digit(key)] += 1;
        }
    }
}

impl Queue {
    /// Enters a unit. The lowest rank goes first, and of equal ones the first entered.
    #[inline]
    pub fn push(&mut self, rank: u64, slot: usize, at: Cell) {
        self.keys.push(rank << INDEX_BITS | self.units.len() as u64);
        self.units.push((slot as u32, [at.x as u16, at.y as u16]));
    }

    pub fn clear(&mut self) {
        self.keys.clear();
        self.units.clear();
    }

    /// The slots in the order of their turns, in batches.
    pub fn batches(
        &mut self,
        tick: u64,
    ) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
        sort_from_bit(&mut self.keys, INDEX_BITS, &mut self.spare);
        let district = districts(tick);
        for (key, nth) in self.keys.iter_mut().zip(0..) {
            let (slot, at) = self.units[(*key & LOW) as usize];
            *key = district(at) << DISTRICT_SHIFT | nth << INDEX_BITS | u64::from(slot);
        }
        let younger = &mut self.keys[self.units.len().min(ELDERS)..];
        sort_from_bit(younger, DISTRICT_SHIFT, &mut self.spare);
        self.keys.chunks(BATCH).map(|keys| keys.iter().map(|key| (key & LOW) as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_go_first_and_so_do_the_older_of_a_district() {
        let rank = |slot: usize| mix(slot as u64) % 500;
        let cell = |slot: usize| {
            let bits = mix(!(slot as u64));
            Cell::new(8191 - (bits % 200) as i32, (bits >> 32) as i32 & 127)
        };
        for tick in 0..8 {
            let mut queue = Queue::default();
            (0..3000).for_each(|slot| queue.push(rank(slot), slot, cell(slot)));
            let district = |slot| districts(tick)([cell(slot).x as u16, cell(slot).y as u16]);
            let mut expected: Vec<usize> = (0..3000).collect();
            expected.sort_by_key(|&slot| rank(slot));
            expected[ELDERS..].sort_by_key(|&slot| district(slot));
            assert_eq!(queue.batches(tick).flatten().collect::<Vec<_>>(), expected);
        }
    }
}
