//! Option structs that begin with `struct_size`, so that they can gain fields at the end.

use super::args::check;
use super::declared::*;
use super::error::{Outcome, guard, refuse};
use std::fmt::Display;
use std::ptr;

/// An option struct. Its `Default` gives what `bp_*_def_init` writes.
///
/// # Safety
/// The type is `repr(C)`, begins with a `u32`, and is valid for any bits. `POINTERS` lists all of
/// its pointers.
pub(super) unsafe trait Def: Copy + Default {
    /// The type's name in C.
    const NAME: &str;
    /// The offsets of its pointers. A size that cuts one in two is refused.
    const POINTERS: &[usize] = &[];
}

fn checked<D: Def>(name: impl Display, size: u32) -> Outcome<usize> {
    let (kind, known) = (D::NAME, size_of::<D>());
    let cuts = |&start: &usize| (start + 1..start + size_of::<usize>()).contains(&(size as usize));
    if size == 0 || !size.is_multiple_of(4) || D::POINTERS.iter().any(cuts) {
        refuse!(
            BP_ERROR_INVALID,
            "{name} is {size}, which is no size of a {kind}: see {kind}_init"
        );
    }
    if size as usize > known {
        refuse!(
            BP_ERROR_VERSION,
            "{name} is {size}, but this library's {kind} has {known} bytes: either {kind}_init \
             was not called, or the program was built for a newer beliefpath"
        );
    }
    Ok(size as usize)
}

/// Writes the first `size` bytes of `whole` to `def`, with `size` as their `struct_size`.
///
/// # Safety
/// Unless it is null, `def` has room for `size` bytes.
pub(super) unsafe fn store<D: Def>(whole: D, def: *mut D, size: u32) -> Outcome {
    check("def", def.cast::<u32>())?;
    let bytes = checked::<D>("struct_size", size)?;
    // SAFETY: both have at least `bytes` bytes, which is at least an aligned `u32`.
    unsafe {
        ptr::copy_nonoverlapping((&raw const whole).cast::<u8>(), def.cast(), bytes);
        def.cast::<u32>().write(size);
    }
    Ok(())
}

/// The whole of a `bp_*_def_init` call.
///
/// # Safety
/// As for [`store`].
pub(super) unsafe fn init<D: Def>(def: *mut D, size: u32) -> bp_result {
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { store(D::default(), def, size) })
}

/// The caller's options, with defaults for the fields that its shorter struct lacks.
///
/// # Safety
/// Unless it is null, `def` points to as many bytes as its `struct_size` says.
#[inline]
pub(super) unsafe fn read<D: Def>(name: &str, def: *const D) -> Outcome<D> {
    check(name, def.cast::<u32>())?;
    // SAFETY: the pointer is aligned and not null, and every def begins with its size.
    let size = unsafe { def.cast::<u32>().read() };
    let bytes = checked::<D>(format_args!("{name}.struct_size"), size)?;
    let mut whole = D::default();
    // SAFETY: both have at least `bytes` bytes, and a def is valid for any bits.
    unsafe { ptr::copy_nonoverlapping(def.cast::<u8>(), (&raw mut whole).cast(), bytes) };
    Ok(whole)
}

/// As [`read`], but null stands for the defaults.
///
/// # Safety
/// As for [`read`].
pub(super) unsafe fn read_or_default<D: Def>(name: &str, def: *const D) -> Outcome<D> {
    // SAFETY: the caller vouches for the pointer.
    if def.is_null() { Ok(D::default()) } else { unsafe { read(name, def) } }
}

/// The `count` defs of an array. They all have the same `struct_size`, which gives their spacing.
///
/// # Safety
/// Unless it is null, `defs` points to `count` defs of the size that the first one says.
pub(super) unsafe fn read_all<D: Def>(name: &str, defs: *const D, count: u32) -> Outcome<Vec<D>> {
    if count == 0 {
        return Ok(Vec::new());
    }
    // SAFETY: the caller vouches for the pointer, and `read` refuses null and a size that is wrong.
    let size = unsafe { read(name, defs).map(|_| defs.cast::<u32>().read()) }?;
    let read_one = |place: usize| {
        let def = defs.wrapping_byte_add(place * size as usize);
        // SAFETY: the def lies inside the array, and is aligned since `size` is a multiple of 4.
        if unsafe { def.cast::<u32>().read() } != size {
            refuse!(BP_ERROR_INVALID, "{name}[{place}] has another struct_size than {name}[0]");
        }
        // SAFETY: it has as many bytes as it says.
        unsafe { read(name, def) }
    };
    (0..count as usize).map(read_one).collect()
}
