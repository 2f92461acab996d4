//! Towers on four or more pegs: set some disks aside using all pegs, move the rest with one peg
//! fewer, and bring the first lot back. The question is how many to set aside.
//!
//! A disk that is set aside travels twice, so each disk moves 2ᵗ times for some `t`: call that its
//! *layer*. On `p` pegs, layer `t` holds the disks set aside that were in layer `t − 1`, and those
//! that cross in layer `t` on `p − 1` pegs. That is Pascal's rule, so it has room for the binomial
//! C(t + p − 3, t). The best split fills the cheap layers first. Take 5 disks on four pegs:
//!
//! 1. The layers have room for 1, 2, 3 and so on, so the disks fill them with 1, 2 and 2.
//! 2. That makes 1·1 + 2·2 + 2·4 = 13 moves.
//! 3. With one peg fewer, those layers have room for 1, 1 and 1. So 3 disks cross on three pegs, in
//!    7 moves, and the other 2 go aside and come back, in 3 moves each way.
//!
//! This method of Frame and Stewart is proved shortest on four pegs. On more, nobody knows.
//! It costs one step for each layer, and there are about √(2 · disks) of them on four pegs, and
//! fewer on more.

use backtracking_core::BigUint;

/// How many of `disks` lie in each layer.
fn layers(mut disks: usize, pegs: usize) -> impl Iterator<Item = usize> {
    let mut room = 1;
    (0..).map_while(move |layer| {
        if disks == 0 {
            return None;
        }
        let filled = disks.min(room);
        disks -= filled;
        // One binomial coefficient gives the next: C(n + 1, t + 1) = C(n, t) · (n + 1) / (t + 1).
        room = room * (layer + pegs - 2) / (layer + 1);
        Some(filled)
    })
}

/// The number of moves of a tower. A disk in layer `t` makes 2ᵗ, and `<< t` multiplies by that.
pub(crate) fn length(disks: usize, pegs: usize) -> BigUint {
    layers(disks, pegs).enumerate().map(|(layer, filled)| BigUint::from(filled) << layer).sum()
}

/// How many disks go aside in the best split.
pub(crate) fn disks_to_set_aside(disks: usize, pegs: usize) -> usize {
    // The disks that cross with one peg fewer fill as much of the same layers as they have room in.
    let mut crossing = 0;
    for (filled, room) in layers(disks, pegs).zip(layers(disks, pegs - 1)) {
        crossing += filled.min(room);
    }
    disks - crossing
}
