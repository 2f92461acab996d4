//! Leaves out of a dictionary the words that one board cannot have, before they cost any time.

use unicode_normalization::UnicodeNormalization;

use crate::letters::folding::Folding;
use crate::{Board, Tile};

/// A test that is true for each word that may be on `board`, and for few others in English.
pub(crate) fn sieve(board: Option<&Board>, folding: &Folding) -> impl FnMut(&&str) -> bool + use<> {
    let tiles = board.map(|board| board.grid().cells());
    let on_board = match tiles.filter(|tiles| !tiles.contains(&Tile::Blank)) {
        // Taken apart, é has an e. A Q may stand for QU, and ß for SS.
        Some(tiles) => {
            let letters = folding.fold(&String::from_iter(tiles.iter().flat_map(Tile::letters)));
            let letters = String::from_iter(letters.nfkd()).replace('q', "qu").replace('ß', "ss");
            letters.bytes().fold(0, |set, byte| set | bit(byte))
        }
        None => u32::MAX,
    };
    let mut seen = 0;
    move |word| {
        let letters = word.bytes().fold(0, |set, byte| set | bit(byte));
        // The first word with each letter stays too, so that the list's alphabet is still known.
        let is_kept = letters & !on_board == 0 || letters & (!seen | OTHER) != 0;
        seen |= letters;
        is_kept
    }
}

/// A word with anything but `a` to `z` may yet be folded, so it always stays.
const OTHER: u32 = 1 << 26;

fn bit(byte: u8) -> u32 {
    1 << byte.wrapping_sub(b'a').min(26)
}
