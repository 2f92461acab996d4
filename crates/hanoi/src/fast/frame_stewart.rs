//! Towers on four or more pegs: set some disks aside using all pegs, move the rest with one peg
//! fewer, and bring the first lot back.
//!
//! With the best split, the disks fall into layers. Each disk of layer `t` moves 2ᵗ times, and on
//! `p` pegs that layer has room for C(t + p − 3, t) disks: on four pegs 1, 2, 3 and so on. So 5
//! disks take 1·1 + 2·2 + 2·4 = 13 moves. That is proved shortest on four pegs, and open beyond.

use backtracking_core::BigUint;

/// How many of `disks` lie in each layer.
fn layers(mut disks: usize, pegs: usize) -> impl Iterator<Item = usize> {
    let mut room = 1;
    (0..).map_while(move |layer| {
        let filled = disks.min(room);
        disks -= filled;
        room = room * (layer + pegs - 2) / (layer + 1);
        (filled > 0).then_some(filled)
    })
}

pub(crate) fn length(disks: usize, pegs: usize) -> BigUint {
    layers(disks, pegs).enumerate().map(|(layer, disks)| BigUint::from(disks) << layer).sum()
}

/// The disks that move with one peg fewer fill as much of the same layers as they have room in.
pub(crate) fn disks_to_set_aside(disks: usize, pegs: usize) -> usize {
    let both = layers(disks, pegs).zip(layers(disks, pegs - 1));
    disks - both.map(|(all, rest)| all.min(rest)).sum::<usize>()
}
