//! A digest of a set, which is kept up as members come and go.
//!
//! It is the sum of the members' digests, so it depends on what the set holds and not on how that
//! came about. The idea is Zobrist's hashing of a board game's positions.

use crate::base::codec::persist;
use crate::base::rng::mix;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DigestSum(u64);
persist!(struct DigestSum { 0 });

impl DigestSum {
    /// Adds a member. Its words must say where it is as well as what it is.
    #[inline]
    pub fn add<const N: usize>(&mut self, member: [u64; N]) {
        self.add_times(member, 1);
    }

    #[inline]
    pub fn remove<const N: usize>(&mut self, member: [u64; N]) {
        self.add_times(member, -1);
    }

    #[inline]
    pub fn add_times<const N: usize>(&mut self, member: [u64; N], times: i64) {
        // The constant keeps words of 0 from mixing to 0.
        let digest = member.iter().fold(0, |state, word| mix(state ^ word ^ 0x9e37_79b9_7f4a_7c15));
        self.0 = self.0.wrapping_add(digest.wrapping_mul(times as u64));
    }
}
