//! The things that C holds by handle, and who may use each when.
//!
//! A slot map hands out the handles. The values sit beside it in slots that never move, each with
//! a lock of its own, so a call takes one lock and calls on different worlds share nothing.
//! Whatever was lent to a call that panicked is poisoned, and can only be destroyed.

use super::declared::*;
use super::error::{Failure, Outcome, refuse};
use crate::base::handle::{INDEX_BITS, SLOTS};
use crate::limits;
use parking_lot::{Mutex, RwLock};
use slotmap::{DefaultKey, Key, SlotMap};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const KIND_SHIFT: u32 = INDEX_BITS + 32;

/// Holds values by handles: a kind in the top 8 bits, a generation of 32 bits, and an index.
pub(super) struct Registry<T> {
    /// What the values are called, in messages and as arguments.
    noun: &'static str,
    kind: u64,
    keys: Mutex<Option<SlotMap<DefaultKey, ()>>>,
    /// Block `n` has 2ⁿ slots, and is made when it is first needed.
    blocks: [OnceLock<Box<[Slot<T>]>>; INDEX_BITS as usize],
}

/// Aligned, so that two locks never share a cache line.
#[repr(align(64))]
struct Slot<T>(RwLock<Option<Box<Entry<T>>>>);

struct Entry<T> {
    handle: u64,
    key: DefaultKey,
    poisoned: AtomicBool,
    value: T,
}

impl<T> Registry<T> {
    /// `kind` has 8 bits, and differs from that of every other sort of handle.
    pub const fn new(noun: &'static str, kind: u64) -> Self {
        let blocks = [const { OnceLock::new() }; INDEX_BITS as usize];
        Self { noun, kind, keys: Mutex::new(None), blocks }
    }

    pub fn insert(&self, value: T) -> Outcome<u64> {
        let key = {
            let mut keys = self.keys.lock();
            let keys = keys.get_or_insert_default();
            if keys.len() >= limits::HANDLES {
                refuse!(BP_ERROR_LIMIT, "{} of type bp_{} is the limit", keys.len(), self.noun);
            }
            keys.insert(())
        };
        let (generation, index) = (key.data().as_ffi() >> 32, key.data().as_ffi() as u32);
        let handle = self.kind << KIND_SHIFT | generation << INDEX_BITS | u64::from(index);
        let block = index.ilog2();
        let slots = self.blocks[block as usize]
            .get_or_init(|| (0..1 << block).map(|_| Slot(RwLock::new(None))).collect());
        let entry = Entry { handle, key, poisoned: AtomicBool::new(false), value };
        *slots[(index - (1 << block)) as usize].0.write() = Some(Box::new(entry));
        Ok(handle)
    }

    /// Waits for the calls that use the value, and takes it out. Null is no error, as with `free`.
    pub fn remove(&self, handle: u64) -> Outcome<Option<T>> {
        if handle == 0 {
            return Ok(None);
        }
        let entry = self.slot(handle)?.0.write().take_if(|entry| entry.handle == handle);
        let entry = entry.ok_or_else(|| self.unknown(handle))?;
        self.keys.lock().get_or_insert_default().remove(entry.key);
        Ok(Some(entry.value))
    }

    pub fn is_empty(&self) -> bool {
        self.keys.lock().as_ref().is_none_or(SlotMap::is_empty)
    }

    /// Lends the value to `body`, alongside any other readers.
    #[inline]
    pub fn read<R>(&self, handle: u64, body: impl FnOnce(&T) -> Outcome<R>) -> Outcome<R> {
        let slot = self.slot(handle)?.0.read();
        let entry = slot.as_deref().filter(|entry| entry.handle == handle);
        let entry = entry.ok_or_else(|| self.unknown(handle))?;
        self.lend(&entry.poisoned, || body(&entry.value))
    }

    /// Lends the value to `body` alone.
    #[inline]
    pub fn write<R>(&self, handle: u64, body: impl FnOnce(&mut T) -> Outcome<R>) -> Outcome<R> {
        let mut slot = self.slot(handle)?.0.write();
        let entry = slot.as_deref_mut().filter(|entry| entry.handle == handle);
        let entry = entry.ok_or_else(|| self.unknown(handle))?;
        self.lend(&entry.poisoned, || body(&mut entry.value))
    }

    #[inline]
    fn lend<R>(&self, poisoned: &AtomicBool, body: impl FnOnce() -> Outcome<R>) -> Outcome<R> {
        struct PoisonOnDrop<'a>(&'a AtomicBool);
        impl Drop for PoisonOnDrop<'_> {
            fn drop(&mut self) {
                self.0.store(true, Relaxed);
            }
        }
        if poisoned.load(Relaxed) {
            refuse!(BP_ERROR_POISONED, "{} is poisoned by an earlier bug: destroy it", self.noun);
        }
        let unwinding = PoisonOnDrop(poisoned);
        let outcome = body();
        std::mem::forget(unwinding);
        outcome
    }

    #[inline]
    fn slot(&self, handle: u64) -> Outcome<&Slot<T>> {
        let index = handle as usize & (SLOTS - 1);
        let find = |block: u32| self.blocks[block as usize].get()?.get(index - (1 << block));
        index.checked_ilog2().and_then(find).ok_or_else(|| self.unknown(handle))
    }

    #[cold]
    fn unknown(&self, handle: u64) -> Failure {
        let noun = self.noun;
        let text = match handle {
            0 => format!("{noun} is null"),
            _ if handle >> KIND_SHIFT != self.kind => {
                format!("{noun} is {handle:#x}, which is no handle of a {noun}")
            }
            _ => format!("{noun} {handle:#x} is stale: it has been destroyed"),
        };
        Failure::new(BP_ERROR_HANDLE, text)
    }
}

#[cfg(test)]
mod tests {
    use super::super::error::tests::last_error;
    use super::super::error::{BP_OK, guard};
    use super::*;
    use std::sync::Barrier;

    fn numbers() -> Registry<usize> {
        Registry::new("number", 0xf0)
    }

    #[test]
    fn every_handle_finds_its_own_value() {
        let numbers = numbers();
        let handles: Vec<u64> = (0..1000).map(|number| numbers.insert(number).unwrap()).collect();
        for (number, &handle) in handles.iter().enumerate() {
            assert_eq!(numbers.read(handle, |&value| Ok(value)).unwrap(), number);
        }
    }

    #[test]
    fn a_handle_with_any_bit_flipped_is_refused() {
        let numbers = numbers();
        let handle = numbers.insert(1).unwrap();
        for wrong in (0..64).map(|bit| handle ^ 1 << bit) {
            assert_eq!(guard(|| numbers.read(wrong, |_| Ok(()))), BP_ERROR_HANDLE);
            assert_eq!(guard(|| numbers.remove(wrong).map(drop)), BP_ERROR_HANDLE);
        }
    }

    #[test]
    fn a_reused_slot_does_not_revive_its_old_handle() {
        let numbers = numbers();
        let old = numbers.insert(1).unwrap();
        numbers.remove(old).unwrap();
        let new = numbers.insert(2).unwrap();
        assert_eq!(old as u16, new as u16);
        assert_eq!(guard(|| numbers.write(old, |_| Ok(()))), BP_ERROR_HANDLE);
        assert!(last_error().contains("stale"));
    }

    #[test]
    fn a_panic_poisons_only_what_it_was_lent() {
        let numbers = numbers();
        let [written, read, spared] = [1, 2, 3].map(|number| numbers.insert(number).unwrap());
        assert_eq!(guard(|| numbers.write(written, |_| panic!("broken"))), BP_ERROR_PANIC);
        assert_eq!(guard(|| numbers.read(read, |_| panic!("broken"))), BP_ERROR_PANIC);
        for poisoned in [written, read] {
            assert_eq!(guard(|| numbers.read(poisoned, |_| Ok(()))), BP_ERROR_POISONED);
            assert_eq!(guard(|| numbers.write(poisoned, |_| Ok(()))), BP_ERROR_POISONED);
            assert_eq!(guard(|| numbers.remove(poisoned).map(drop)), BP_OK);
        }
        assert_eq!(guard(|| numbers.write(spared, |_| Ok(()))), BP_OK);
    }

    #[test]
    fn readers_run_side_by_side() {
        let numbers = numbers();
        let (handle, all_inside) = (numbers.insert(1).unwrap(), Barrier::new(3));
        std::thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| numbers.read(handle, |_| Ok(all_inside.wait())).unwrap());
            }
        });
    }
}
