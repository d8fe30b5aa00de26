//! Steps after which the library checks its own invariants.

use super::World;

pub trait Checked {
    fn checked_step(&mut self);
}

impl Checked for World {
    fn checked_step(&mut self) {
        self.step();
        self.validate().unwrap();
    }
}
