//! From the bytes of a text file to text and its lines. Lines keep their numbers, so that a reader's
//! messages point into the file as the user sees it.

use super::bad;
use crate::Result;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// Old DOS tools end a file with it.
const END_OF_FILE: char = '\u{1a}';

/// The text in `bytes`, which are UTF-8, or UTF-16 with a byte order mark. Anything else is refused.
///
/// ```
/// let text = beliefpath::formats::decode(b"\xef\xbb\xbf..#\n...\n")?;
/// assert_eq!(text, "..#\n...\n");
/// # Ok::<(), beliefpath::Error>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    let is_fault = |letter| letter == '\0' || (has_errors && letter == char::REPLACEMENT_CHARACTER);
    match text.find(is_fault) {
        None => Ok(text.into_owned()),
        Some(fault) => {
            let place = place_after(&text[..fault]);
            Err(bad(format!("{place}: this is not UTF-8 text; save the file as UTF-8")))
        }
    }
}

/// A line that holds more than white space.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// Counted from 1, blank lines included.
    pub number: usize,
    /// With its indentation, and without trailing white space.
    pub text: &'a str,
}

/// The lines of `text` that are not blank.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    (1..)
        .zip(split(text))
        .map(|(number, text)| Line { number, text: text.trim_end() })
        .filter(|line| !line.text.is_empty())
}

/// The start of a user's text, quoted for a message.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 60;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// Splits at LF, CRLF and CR.
fn split(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.trim_start_matches(BYTE_ORDER_MARK)
        .trim_end_matches(END_OF_FILE)
        .split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// The line and the column of whatever follows `text`.
fn place_after(text: &str) -> String {
    let (line, last) = (1_usize..).zip(split(text)).last().unwrap_or((1, ""));
    format!("line {line}, column {}", last.chars().count() + 1)
}
