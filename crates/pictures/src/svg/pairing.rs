//! Picnic.

use std::f64::consts::TAU;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Drawn, FAINT, INK, PAPER, around, colour};
use crate::check_drawn;

/// People on a circle, with thin lines for friendships and thick ones for pairs.
///
/// # Errors
/// If there are more than [`MAX_DRAWN`](crate::MAX_DRAWN) things to draw.
pub fn pairing(friends: &picnic::Picnic, pairing: &picnic::Pairs) -> Drawn {
    let names = friends.names();
    // One friendship past the limit is enough for a refusal, so count no further.
    check_drawn(names.len().max(friends.friendships().take(crate::MAX_DRAWN + 1).count()))?;
    // The circle grows with the people. The page leaves room for the longest name on either side.
    let radius = (9.0 * names.len() as f64).max(110.0);
    let half_width = |name: &String| 4.5 * name.width() as f64;
    let middle =
        (radius + 24.0 + 2.0 * names.iter().map(half_width).fold(0.0, f64::max), radius + 36.0);
    // The people stand at equal distances, clockwise from the top.
    let turns = |person: usize| person as f64 / names.len() as f64;
    let at = |person| around(middle, radius, turns(person));
    let mut canvas = Canvas::new((2.0 * middle.0, 2.0 * middle.1));
    // Draw the lines first: thin for every friendship, then thick for every pair.
    for (one, other) in friends.friendships() {
        canvas.line(at(one), at(other), FAINT, 1.5);
    }
    for &(one, other) in pairing.pairs() {
        canvas.line(at(one), at(other), INK, 5.0);
    }
    // The odd group is a trio, or one person who sits out. Thick lines join every two of them.
    let odd = pairing.odd_group();
    for [&one, &other] in odd.iter().array_combinations() {
        canvas.line(at(one), at(other), INK, 5.0);
    }
    // A dot for each person covers the ends of the lines. Partners share a colour, the odd group
    // takes the one after the last pair's, and those left over are white.
    for &person in odd {
        canvas.circle(at(person), 10.0, &colour(pairing.pairs().len()));
    }
    for person in pairing.left_over() {
        canvas.circle(at(person), 10.0, PAPER);
    }
    for (index, &(one, other)) in pairing.pairs().iter().enumerate() {
        canvas.circle(at(one), 10.0, &colour(index));
        canvas.circle(at(other), 10.0, &colour(index));
    }
    // The names stand outside the circle. Text is centred, so each is pushed outwards by up to half
    // its width: the sine is 1 on the right, −1 on the left, and 0 at the top and the bottom.
    for (person, name) in names.iter().enumerate() {
        let (x, y) = around(middle, radius + 24.0, turns(person));
        canvas.text((x + half_width(name) * (TAU * turns(person)).sin(), y), 15.0, name);
    }
    canvas.finish()
}
