//! Picnic.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Drawn, FAINT, INK, PAPER, colour};
use crate::check_drawn;

/// People in a ring, with thin lines for friendships and thick ones for pairs.
///
/// # Errors
/// If there are more than [`MAX_DRAWN`](crate::MAX_DRAWN) things to draw.
pub fn pairing(friends: &picnic::Picnic, pairing: &picnic::Pairs) -> Drawn {
    let names = friends.names();
    // One friendship past the limit is enough for a refusal, so count no further.
    check_drawn(names.len().max(friends.friendships().take(crate::MAX_DRAWN + 1).count()))?;
    // The people stand clockwise: one half down the right, and the others up the left. Each name
    // has a line of its own on its side, so names of any length keep apart.
    const LINE: f64 = 36.0;
    let rows = names.len().div_ceil(2);
    let radius = (0.4 * LINE * rows as f64).clamp(70.0, 400.0);
    let half_width = |name: &String| 4.5 * name.width() as f64;
    let widest = 2.0 * names.iter().map(half_width).fold(0.0, f64::max);
    let middle = (radius + 18.0 + widest, LINE * rows as f64 / 2.0);
    let side = |person: usize| if person < rows { 1.0 } else { -1.0 };
    let at = |person: usize| {
        let down = side(person) * ((2 * (person % rows) + 1) as f64 / rows as f64 - 1.0);
        (middle.0 + side(person) * radius * (1.0 - down * down).sqrt(), middle.1 * (1.0 + down))
    };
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
    // The names stand outside the ring. Text is centred, so each is pushed out by half its width.
    for (person, name) in names.iter().enumerate() {
        let (x, y) = at(person);
        canvas.text((x + side(person) * (18.0 + half_width(name)), y), 15.0, name);
    }
    canvas.finish()
}
