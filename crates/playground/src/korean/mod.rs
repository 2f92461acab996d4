//! The playground in Korean. Steps, rules and titles are in a textbook's plain style (한다체), and
//! errors and notes in the polite one (합니다체).
//!
//! The libraries' kinds may grow, so each match ends in an arm that falls back on English. The lint
//! below fails as soon as such an arm hides a kind, and `tests/` looks for new enums and limits. A kind
//! that no field of the page can lead to is named, and gets no words.
#![deny(clippy::wildcard_enum_match_arm)]

/// Defines a file's `detail`, which gives the words of whichever function takes that type of kind.
macro_rules! detail_by {
    ($($words:path),*) => {
        pub(super) fn detail(detail: &super::Detail) -> Option<String> {
            None$(.or_else(|| Option::<String>::from($words(detail.get()?))))*
        }
    };
}

mod board_cover;
mod boggle;
mod clock_sync;
mod comments;
mod faults;
mod grammar;
mod hanoi;
mod limits;
mod phrases;
mod picnic;
mod reading;
mod selection;
#[cfg(test)]
mod tests;

use backtracking_core::Detail;
use pictures::listings::Code;
use requests::Words;

pub(crate) struct Korean;

impl Words for Korean {
    /// Words an event, a rule, or the kind of an error or a note, whichever crate it comes from.
    fn translate(&self, said: &Detail) -> Option<String> {
        let files = [
            hanoi::detail,
            selection::detail,
            boggle::detail,
            picnic::detail,
            board_cover::detail,
            clock_sync::detail,
            reading::detail,
            faults::detail,
            phrases::detail,
        ];
        files.iter().find_map(|word| word(said))
    }

    fn code(&self, mut code: Code) -> Code {
        comments::translate(&mut code);
        code
    }
}
