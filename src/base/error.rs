//! The one error type. A call that returns an error has changed nothing.

use std::fmt;

/// The result of a call that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call was refused, for programs. [`Error`]'s text says it for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument makes no sense, such as a price that is not a positive number.
    Invalid,
    /// A tile or a position lies off the map, or a point off the mesh.
    OffMap,
    /// A handle is null, stale, or of another kind or world.
    Handle,
    /// One of the [`limits`](crate::limits) would be passed.
    Limit,
    /// A text or a file cannot be read.
    Format,
    /// A save is damaged, or belongs to another level.
    Corrupt,
    /// A save comes from a newer version of the library.
    Version,
    /// The call does not fit the present state, such as an edit in the middle of a step.
    State,
}

/// A refused call: its kind, and a message that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    /// An error of `kind` whose text is `message`.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    /// Why the call was refused.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The same error, with the place where it arose in front of its text.
    #[must_use]
    pub fn within(self, place: impl fmt::Display) -> Self {
        Self::new(self.kind, format!("{place}: {}", self.message))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Returns an error of the given kind unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $kind:ident, $($text:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::base::error::Error::new($crate::base::error::ErrorKind::$kind, format!($($text)+)));
        }
    };
}
pub(crate) use ensure;
