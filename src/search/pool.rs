//! Working memory that is lent to one search at a time, so that a warm search allocates nothing.

use parking_lot::Mutex;

/// Memory that is not in use. It grows to one for each thread that searches at the same time.
#[derive(Default)]
pub(crate) struct ScratchPool<T> {
    idle: Mutex<Vec<Box<T>>>,
}

impl<T: Default> ScratchPool<T> {
    #[inline]
    pub fn take(&self) -> Box<T> {
        self.idle.lock().pop().unwrap_or_default()
    }

    #[inline]
    pub fn give(&self, scratch: Box<T>) {
        self.idle.lock().push(scratch);
    }

    #[inline]
    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let mut scratch = self.take();
        let result = work(&mut scratch);
        self.give(scratch);
        result
    }
}

impl<T: Default> Clone for ScratchPool<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
