//! Picks between the two fast searches: the bitboard where it can hold the puzzle, and otherwise
//! the sweep of `frontier.rs`. Both find the same tilings, so the callers need not know which runs.

/// Runs `$body` with `$search` bound to the fastest search for `$layout`. A `$pin` confines one
/// piece to some of its places (see `symmetry.rs`). It only saves time: the search may ignore it.
///
/// The two searches have different types, and a closure can take only one. A macro writes the body
/// out twice, so that each copy is compiled for its own search.
macro_rules! with_search {
    ($layout:expr, $pin:expr, |$search:ident| $body:expr) => {
        match $crate::fast::tables::Tables::new($layout, $pin) {
            Some(tables) => {
                let $search = $crate::fast::bitboard::Bitboard::new(tables);
                $body
            }
            None => {
                let $search = $crate::fast::frontier::Sweep::new($layout);
                $body
            }
        }
    };
}
pub(crate) use with_search;
