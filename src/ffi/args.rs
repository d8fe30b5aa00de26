//! The caller's pointers, checked once and turned into types that are safe to use.
//!
//! A call takes all of its pointers before it changes anything, so a bad one changes nothing.
//! Memory that the caller gives for results may be uninitialised: it is written and never read.

use super::error::{Outcome, refuse};
use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::slice;

#[inline]
pub(super) fn check<T>(name: &str, pointer: *const T) -> Outcome {
    if pointer.is_null() || !pointer.is_aligned() {
        return bad_pointer(name, pointer.is_null(), align_of::<T>());
    }
    Ok(())
}

#[cold]
fn bad_pointer(name: &str, null: bool, alignment: usize) -> Outcome {
    if null {
        refuse!(BP_ERROR_POINTER, "{name} is null");
    }
    refuse!(BP_ERROR_POINTER, "{name} is not aligned to {alignment} bytes")
}

/// The `count` items at `items`, which may be null if there are none.
///
/// # Safety
/// Unless it is null, `items` points to `count` items that stay unchanged for `'a`.
pub(super) unsafe fn array<'a, T>(
    name: &str,
    items: *const T,
    count: impl Into<u64>,
) -> Outcome<&'a [T]> {
    let count = count.into();
    if count == 0 {
        return Ok(&[]);
    }
    check(name, items)?;
    if count > (isize::MAX as usize / size_of::<T>()) as u64 {
        refuse!(BP_ERROR_LIMIT, "{name} is said to have {count} entries, which no memory holds");
    }
    // SAFETY: the pointer is aligned and not null, the size fits, and the caller vouches for it.
    Ok(unsafe { slice::from_raw_parts(items, count as usize) })
}

/// The `size` bytes of text at `text`, in whatever encoding.
///
/// # Safety
/// As for [`array`].
pub(super) unsafe fn bytes<'a>(name: &str, text: *const c_char, size: u64) -> Outcome<&'a [u8]> {
    // SAFETY: a `c_char` is a byte, and the caller vouches for the rest.
    unsafe { array(name, text.cast(), size) }
}

/// The text at `text`, up to its zero byte.
///
/// # Safety
/// Unless it is null, `text` points to bytes that end in a zero and stay unchanged for `'a`.
pub(super) unsafe fn c_text<'a>(name: &str, text: *const c_char) -> Outcome<&'a [u8]> {
    check(name, text)?;
    // SAFETY: the pointer is not null, and the caller vouches for the rest.
    Ok(unsafe { CStr::from_ptr(text) }.to_bytes())
}

/// The value that `number` stands for: its place in `choices`, which are the `family` constants.
pub(super) fn choice<T: Copy>(name: &str, number: u32, family: &str, choices: &[T]) -> Outcome<T> {
    match choices.get(number as usize) {
        Some(&choice) => Ok(choice),
        None => refuse!(BP_ERROR_INVALID, "{name} is {number}, which is none of {family}_*"),
    }
}

/// The place for one result.
pub(super) struct Out<'a, T>(Option<&'a mut MaybeUninit<T>>);

impl<T> Out<'_, T> {
    /// # Safety
    /// Unless it is null, `place` can be written, and nothing else uses it while this lives.
    #[inline]
    pub unsafe fn new(name: &str, place: *mut T) -> Outcome<Self> {
        check(name, place)?;
        // SAFETY: the pointer is aligned, and the caller vouches for the rest.
        Ok(Self(unsafe { place.cast::<MaybeUninit<T>>().as_mut() }))
    }

    /// The place for a result that the caller may decline by passing null.
    ///
    /// # Safety
    /// As for [`Out::new`].
    #[inline]
    pub unsafe fn optional(name: &str, place: *mut T) -> Outcome<Self> {
        // SAFETY: the caller vouches for the pointer.
        if place.is_null() { Ok(Self(None)) } else { unsafe { Self::new(name, place) } }
    }

    /// Stores the result. It cannot fail, and returns an outcome so that it can end a call.
    #[inline]
    pub fn set(self, value: impl Into<T>) -> Outcome {
        if let Some(place) = self.0 {
            place.write(value.into());
        }
        Ok(())
    }
}

/// The place for a list of results: `(buffer, capacity, count)`.
pub(super) struct Buffer<'a, T, Count = u32> {
    name: &'static str,
    room: &'a mut [MaybeUninit<T>],
    count: Out<'a, Count>,
}

impl<'a, T, Count: Into<u64> + TryFrom<usize>> Buffer<'a, T, Count> {
    /// # Safety
    /// Unless it is null, `items` has room for `capacity` items. It and `count` are as
    /// [`Out::new`] needs.
    #[inline]
    pub unsafe fn new(
        name: &'static str,
        items: *mut T,
        capacity: Count,
        count: *mut Count,
    ) -> Outcome<Self> {
        // SAFETY: the caller vouches for the pointer.
        unsafe { Self::counted(name, items, capacity, Out::new("count", count)?) }
    }

    /// The place for one result for each of the caller's `count` inputs.
    ///
    /// # Safety
    /// As for [`Buffer::new`].
    pub unsafe fn exactly(name: &'static str, items: *mut T, count: Count) -> Outcome<Self> {
        // SAFETY: the caller vouches for the pointer.
        unsafe { Self::counted(name, items, count, Out(None)) }
    }

    #[inline]
    unsafe fn counted(
        name: &'static str,
        items: *mut T,
        capacity: Count,
        count: Out<'a, Count>,
    ) -> Outcome<Self> {
        let capacity = capacity.into().min((isize::MAX as usize / size_of::<T>()) as u64);
        if capacity == 0 {
            return Ok(Self { name, room: &mut [], count });
        }
        check(name, items)?;
        // SAFETY: it is aligned and not null, the size fits, and the caller vouches for the rest.
        let room = unsafe { slice::from_raw_parts_mut(items.cast(), capacity as usize) };
        Ok(Self { name, room, count })
    }

    pub fn capacity(&self) -> usize {
        self.room.len()
    }

    /// Stores `items` and their count. If they do not all fit, it fails with the count stored.
    pub fn fill(self, items: impl IntoIterator<Item = impl Into<T>>) -> Outcome {
        let mut items = items.into_iter().fuse();
        let mut needed = 0;
        for (place, item) in self.room.iter_mut().zip(&mut items) {
            place.write(item.into());
            needed += 1;
        }
        self.finish(needed + items.count())
    }

    /// As [`Buffer::fill`], but stops at the first item that is a failure.
    pub fn try_fill(self, items: impl Iterator<Item = Outcome<T>>) -> Outcome {
        let mut outcome = Ok(());
        let filled = self.fill(items.map_while(|item| item.map_err(|why| outcome = Err(why)).ok()));
        outcome.and(filled)
    }

    /// Stores the count, and fails if it is past the capacity.
    pub fn finish(self, needed: usize) -> Outcome {
        let (name, capacity) = (self.name, self.room.len());
        let Ok(count) = Count::try_from(needed) else {
            refuse!(BP_ERROR_LIMIT, "{name} would need {needed} entries, which no count can hold");
        };
        self.count.set(count)?;
        if needed > capacity {
            refuse!(
                BP_ERROR_BUFFER_TOO_SMALL,
                "{name} has room for {capacity} entries, but needs room for {needed}"
            );
        }
        Ok(())
    }
}

impl<'a> Buffer<'a, u8, u64> {
    /// The whole buffer, cleared so that it can be lent to code that reads it too.
    pub fn zeroed(self) -> &'a mut [u8] {
        self.room.fill(MaybeUninit::new(0));
        // SAFETY: every byte has just been written, and the layouts are the same.
        unsafe { slice::from_raw_parts_mut(self.room.as_mut_ptr().cast(), self.room.len()) }
    }
}

impl Buffer<'_, u8> {
    /// Stores `text` and a zero byte, which the count includes.
    pub fn text(self, text: &str) -> Outcome {
        self.fill(text.bytes().chain([0]))
    }
}

/// Stores a head, such as a plan, and then its list, which may not fit.
pub(super) fn fill_both<Head, T>(
    out: Out<'_, Head>,
    buffer: Buffer<'_, T>,
    (head, items): (Head, Vec<impl Into<T>>),
) -> Outcome {
    out.set(head)?;
    buffer.fill(items)
}

/// Stores whether there is a result, and the result or else zeros.
pub(super) fn set_if_found<T: Default>(
    out: Out<'_, T>,
    found: Out<'_, u32>,
    value: Option<impl Into<T>>,
) -> Outcome {
    found.set(value.is_some())?;
    out.set(value.map(Into::into).unwrap_or_default())
}
