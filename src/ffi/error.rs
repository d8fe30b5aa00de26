//! Result codes, the last error's text, and the one boundary that no panic crosses.

use super::declared::*;
use std::any::Any;
use std::cell::RefCell;
use std::ffi::c_char;
use std::panic::{self, AssertUnwindSafe};

/// The call did its work. "No path" is a status, and so it is `BP_OK` too.
pub const BP_OK: bp_result = 0;

/// A buffer of this many bytes holds any text of `bp_last_error`.
pub const BP_MAX_ERROR_TEXT: u32 = 512;

pub(super) type Outcome<T = ()> = Result<T, Failure>;

/// A refused call, on its way to becoming a code and the last error's text.
#[derive(Debug)]
pub(super) struct Failure {
    code: bp_result,
    text: String,
}

impl Failure {
    pub fn new(code: bp_result, text: impl Into<String>) -> Self {
        Self { code, text: text.into() }
    }

    fn panicked(payload: &(dyn Any + Send)) -> Self {
        let cause = payload.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or_else(|| payload.downcast_ref::<&str>().copied());
        let cause = cause.unwrap_or("an unknown cause");
        Self::new(BP_ERROR_PANIC, format!("a bug in beliefpath, please report it: {cause}"))
    }
}

/// Returns a failure with the given code.
macro_rules! refuse {
    ($code:ident, $($text:tt)+) => {
        return Err($crate::ffi::error::Failure::new($crate::ffi::declared::$code, format!($($text)+)))
    };
}
pub(super) use refuse;

/// The text lives in a plain array because a thread-local with a destructor would leave a
/// callback into this library in every thread, which outlives an editor's reload of the code.
struct LastError {
    bytes: [u8; BP_MAX_ERROR_TEXT as usize - 1],
    len: usize,
}

const _: () = assert!(!std::mem::needs_drop::<RefCell<LastError>>());

thread_local! {
    static LAST_ERROR: RefCell<LastError> = const {
        RefCell::new(LastError { bytes: [0; BP_MAX_ERROR_TEXT as usize - 1], len: 0 })
    };
}

/// Runs the body of a C call. Every fallible call goes through here.
#[inline]
pub(super) fn guard(body: impl FnOnce() -> Outcome) -> bp_result {
    // Nobody sees what a panic leaves half done, because the registry poisons what it had lent.
    match panic::catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => BP_OK,
        Ok(Err(failure)) => report(failure),
        Err(payload) => report(Failure::panicked(&*payload)),
    }
}

#[cold]
fn report(failure: Failure) -> bp_result {
    LAST_ERROR.with_borrow_mut(|last| {
        let text = cut(&failure.text, last.bytes.len());
        last.len = text.len();
        // A message may quote the user's text, and a zero byte there would hide the rest.
        for (to, byte) in last.bytes.iter_mut().zip(text.bytes()) {
            *to = if byte == 0 { b'?' } else { byte };
        }
    });
    failure.code
}

/// The longest start of `text` that has at most `bytes` bytes.
fn cut(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// Copies the text of the last error on this thread, which names the argument and the cause.
///
/// The text stays until another call on this thread fails. Unlike other calls, this one fills a
/// buffer that is too small with as much as fits, and takes a null `count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_last_error(
    text: *mut c_char,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    LAST_ERROR.with_borrow(|last| {
        let whole = str::from_utf8(&last.bytes[..last.len]).unwrap_or_default();
        if !count.is_null() {
            // SAFETY: the caller keeps the rules for pointers.
            unsafe { count.write_unaligned(whole.len() as u32 + 1) };
        }
        let Some(room) = capacity.checked_sub(1) else { return BP_ERROR_BUFFER_TOO_SMALL };
        if text.is_null() {
            return BP_ERROR_POINTER;
        }
        let part = cut(whole, room as usize);
        // SAFETY: the part and its zero byte are within the capacity.
        unsafe {
            text.copy_from_nonoverlapping(part.as_ptr().cast(), part.len());
            text.add(part.len()).write(0);
        }
        if part.len() < whole.len() { BP_ERROR_BUFFER_TOO_SMALL } else { BP_OK }
    })
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub fn last_error() -> String {
        LAST_ERROR.with_borrow(|last| String::from_utf8(last.bytes[..last.len].into()).unwrap())
    }

    #[test]
    fn a_panic_becomes_a_code_and_a_text() {
        assert_eq!(guard(|| panic!("the {} broke", "spring")), BP_ERROR_PANIC);
        assert!(last_error().ends_with("the spring broke"));
    }

    #[test]
    fn a_long_text_is_cut_between_characters() {
        assert_eq!(guard(|| refuse!(BP_ERROR_FORMAT, "{}", "é".repeat(400))), BP_ERROR_FORMAT);
        assert_eq!(last_error(), "é".repeat(255));
    }

    #[test]
    fn a_zero_byte_does_not_end_the_text() {
        guard(|| refuse!(BP_ERROR_FORMAT, "the letter '\0' is unknown"));
        assert_eq!(last_error(), "the letter '?' is unknown");
    }
}
