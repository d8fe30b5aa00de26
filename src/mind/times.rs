//! When each known gate was seen, in one byte a gate.
//!
//! A byte is an index into a short list of distinct times. When the list is full, old times that
//! lie close together merge into the earlier one. The newest [`EXACT`] never merge.

use crate::base::codec::persist;

/// How many of the newest distinct times are always exact.
const EXACT: usize = 16;
/// A set that knows no more gates than this keeps every time exactly.
const FEW_GATES: usize = 120;
/// One that knows more keeps at least so many distinct times.
const LEAST_ROOM: usize = 28;
/// An age that has outgrown 32 bits. It stands for time 0.
const ANCIENT: u32 = u32::MAX;

#[derive(Clone, Debug, Default)]
pub(super) struct Times {
    /// By the gate's rank among the known ones.
    codes: Vec<u8>,
    /// How long before `newest` each time lies, oldest first.
    ages: Vec<u32>,
    newest: u64,
}
persist!(struct Times { codes, ages, newest } where |it| {
    it.ages.len() < 256
        && it.ages.is_sorted_by(|a, b| a >= b)
        && it.codes.iter().all(|&code| usize::from(code) < it.ages.len())
});

/// Makes room for one more item, growing by a little rather than doubling.
pub(super) fn make_room<T>(list: &mut Vec<T>) {
    if list.len() == list.capacity() {
        list.reserve_exact((list.len() / 32).max(8 / size_of::<T>()).max(1));
    }
}

impl Times {
    pub fn len(&self) -> usize {
        self.codes.len()
    }

    pub fn bytes(&self) -> usize {
        self.codes.capacity() + self.ages.capacity() * size_of::<u32>()
    }

    pub fn get(&self, rank: usize) -> u64 {
        self.time_of(self.ages[usize::from(self.codes[rank])])
    }

    /// No gate was seen before this.
    pub fn earliest(&self) -> Option<u64> {
        self.ages.first().map(|&age| self.time_of(age))
    }

    pub fn set(&mut self, rank: usize, time: u64) {
        self.codes[rank] = self.code_for(time);
    }

    pub fn insert(&mut self, rank: usize, time: u64) {
        let code = self.code_for(time);
        make_room(&mut self.codes);
        self.codes.insert(rank, code);
        // So a character that knows a few gates allocates nothing as it sees them again.
        let wanted = self.room().next_multiple_of(4).min(LEAST_ROOM);
        self.ages.reserve_exact(wanted.saturating_sub(self.ages.len()));
    }

    /// Makes every time after `now` that time.
    pub fn rewind(&mut self, now: u64) {
        let back = u32::try_from(self.newest.saturating_sub(now)).unwrap_or(ANCIENT);
        let ages = self.ages.iter_mut().filter(|age| **age != ANCIENT);
        ages.for_each(|age| *age = age.saturating_sub(back));
        self.newest = self.newest.min(now);
    }

    /// Keeps the gates for which `keep` holds, asking once for each in order.
    pub fn retain(&mut self, mut keep: impl FnMut(u64) -> bool) {
        let mut codes = std::mem::take(&mut self.codes);
        codes.retain(|&code| keep(self.time_of(self.ages[usize::from(code)])));
        self.codes = codes;
        self.shrink_to(usize::MAX);
    }

    fn time_of(&self, age: u32) -> u64 {
        if age == ANCIENT { 0 } else { self.newest.saturating_sub(age.into()) }
    }

    /// How many distinct times it keeps.
    fn room(&self) -> usize {
        let known = self.codes.len();
        if known <= FEW_GATES { known + 8 } else { (known / 24).clamp(LEAST_ROOM, 255) }
    }

    fn code_for(&mut self, time: u64) -> u8 {
        let narrow = |age: u64| u32::try_from(age).unwrap_or(ANCIENT);
        if time > self.newest {
            let passed = narrow(time - self.newest);
            self.ages.iter_mut().for_each(|age| *age = age.saturating_add(passed));
            self.newest = time;
        }
        let age = narrow(self.newest - time);
        let find = |ages: &[u32]| ages.binary_search_by(|other| age.cmp(other));
        if let Ok(code) = find(&self.ages) {
            return code as u8;
        }
        let room = self.room();
        if self.ages.len() >= room {
            self.shrink_to(room - 4);
            self.ages.shrink_to(room.max(LEAST_ROOM));
        }
        let (Ok(code) | Err(code)) = find(&self.ages);
        if code < self.ages.len() {
            self.codes.iter_mut().for_each(|old| *old += u8::from(usize::from(*old) >= code));
        }
        make_room(&mut self.ages);
        self.ages.insert(code, age);
        code as u8
    }

    /// Drops the times that no gate has, then merges times until at most `most` are left.
    fn shrink_to(&mut self, most: usize) {
        let mut kept = [false; 256];
        self.codes.iter().for_each(|&code| kept[usize::from(code)] = true);
        let mut order = [0; 256];
        let mut count = 0;
        for code in (0..self.ages.len()).filter(|&code| kept[code]) {
            order[count] = code;
            count += 1;
        }
        while count > most {
            // Merge where a time moves least, for its age.
            let error = |place: &usize| {
                let [older, newer] = [order[place - 1], order[*place]].map(|code| self.ages[code]);
                (u64::from(older - newer) << 16) / (u64::from(newer) + 1)
            };
            let Some(place) = (1..count - EXACT).min_by_key(error) else { break };
            kept[order[place]] = false;
            order.copy_within(place + 1..count, place);
            count -= 1;
        }
        let (mut moved_to, mut next) = ([0; 256], 0_u8);
        for code in 0..self.ages.len() {
            if kept[code] {
                self.ages[usize::from(next)] = self.ages[code];
                next += 1;
            }
            moved_to[code] = next.saturating_sub(1);
        }
        self.ages.truncate(next.into());
        self.codes.iter_mut().for_each(|code| *code = moved_to[usize::from(*code)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recent_times_are_exact_and_old_ones_never_get_later() {
        let mut times = Times::default();
        (0..2000).for_each(|gate| times.insert(gate, gate as u64 * 7));
        assert!((0..2000).all(|gate| times.get(gate) <= gate as u64 * 7));
        assert!((2000 - EXACT..2000).all(|gate| times.get(gate) == gate as u64 * 7));
        times.set(0, u64::MAX);
        assert_eq!((times.get(0), times.get(1999)), (u64::MAX, 0));
    }
}
