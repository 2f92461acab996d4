//! What can be wrong with a job, apart from what the problems' own readers see.

use puzzle_input::InputError;
use requests::values::ValueError;
use requests::{Error, Text};

/// A fault of a job. It displays in English, and is shown beside the field that it is about.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    /// A part of the job is missing, unknown or of the wrong type, as in a damaged link.
    #[error("this request cannot be read: `{part}` is missing, unknown or wrong")]
    BadJob {
        /// The name of that part.
        part: String,
    },
    /// A field that is needed is empty.
    #[error("this field is empty; fill it in")]
    Empty,
    /// A field holds more text than the page takes.
    #[error("this field is too long: at most {most} bytes")]
    LongField {
        /// The most bytes.
        most: usize,
    },
    /// A field holds a control character, such as NUL or ESC. In the job's command line it could
    /// steer the terminal that it is pasted into.
    #[error("this is an invisible control character; remove it")]
    ControlCharacter,
    /// A field is not the number or the range that it should be.
    #[error(transparent)]
    Value(ValueError),
    /// A field is none of its few choices.
    #[error("expected one of {choices}")]
    NotAChoice {
        /// The choices, with commas between them.
        choices: String,
    },
    /// A quotation mark among the items has no partner.
    #[error("a quotation mark is not closed; close it, or put each item on a line of its own")]
    OpenQuote,
    /// Two fields are filled that rule each other out.
    #[error("this rules out another setting that is chosen; keep either one")]
    Conflict,
    /// One line of the answer, such as a count, is more than the page shows.
    #[error(
        "the answer is a line of more than {most} characters, too long for this page; the command line gives it"
    )]
    LongAnswer {
        /// The most that the page shows.
        most: usize,
    },
}

impl Fault {
    pub(crate) fn bad_job(part: &str) -> Error {
        Self::BadJob { part: part.chars().take(40).collect() }.into()
    }

    /// An error that points at a whole field.
    pub(crate) fn in_field(self, field: &str) -> Error {
        Text::new(field, "").error(InputError::of(self))
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        InputError::of(fault).into()
    }
}
