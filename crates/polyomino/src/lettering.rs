//! The letters that show the pieces of a tiling.
//!
//! A search only says which cells each piece covers. To be shown, each piece also needs a letter,
//! which it gets by the first of these rules that applies:
//!
//! 1. A piece that lay on the board from the start keeps the letter that it was drawn in.
//! 2. A piece whose name is one letter, such as the pentomino `X`, shows that letter. It must be
//!    the only copy on the board, and no other piece may have the letter yet.
//! 3. Any other piece goes by its number: piece 0 tries `A`, piece 1 tries `B`, and so on. It
//!    passes over its neighbours' letters and all those that the first two rules gave out.

use itertools::Itertools;

use crate::kind::Kind;

/// Gives a piece its name as its letter, if that is a single letter which is not yet taken. The
/// piece must be the only copy of its kind, since two copies that touch would look like one piece.
pub(crate) fn add_own_letters(
    letters: &mut [Option<char>],
    kinds: &[Kind],
    kind_of_piece: &[usize],
) {
    let mut uses = vec![0; kinds.len()];
    for &kind in kind_of_piece {
        uses[kind] += 1;
    }
    for (number, &kind) in kind_of_piece.iter().enumerate() {
        if uses[kind] == 1
            && letters[number].is_none()
            && let Some(letter) = kinds[kind].letter()
            && !letters.contains(&Some(letter))
        {
            letters[number] = Some(letter);
        }
    }
}

/// Gives a letter to each piece that has none yet, and returns the letters of all the pieces.
/// `touching` gives the pieces that share an edge with a piece.
pub(crate) fn fill_in_letters<Numbers: Iterator<Item = usize>>(
    mut letters: Vec<Option<char>>,
    touching: impl Fn(usize) -> Numbers,
) -> Vec<char> {
    // The letters given so far stand for particular pieces, so no other piece may show them.
    let reserved: Vec<char> = letters.iter().flatten().copied().sorted().dedup().collect();
    let mut nearby = Vec::new();
    for number in 0..letters.len() {
        if letters[number].is_some() {
            continue;
        }
        // Collect the letters of the pieces that touch this one. A neighbour that has none yet will
        // avoid this letter when its own turn comes.
        nearby.clear();
        for other in touching(number) {
            nearby.extend(letters[other]);
        }
        // Take the first letter that is left. Unicode has far more than a piece has neighbours.
        letters[number] = candidates(number)
            .find(|letter| !nearby.contains(letter) && !reserved.contains(letter));
    }
    // Each piece has a letter now, so `flatten` only takes off the `Some`.
    letters.into_iter().flatten().collect()
}

/// The letters for a piece, best first. Piece 2 tries `C` to `Z`, then `A` and `B`, and then every
/// letter from `a` on. Piece 26 starts at `A` again.
fn candidates(number: usize) -> impl Iterator<Item = char> {
    let capitals = (b'A'..=b'Z').cycle().skip(number % 26).take(26).map(char::from);
    capitals.chain(('a'..=char::MAX).filter(|letter| letter.is_alphabetic()))
}
