//! Sentences for what a fast method finds, and numbers that fit in them.

use std::fmt::Display;

use backtracking_core::BigUint;

/// What a fast method finds.
#[derive(Debug)]
pub struct Finding {
    pub(super) sentence: String,
    /// The number of the plain search's solutions, if that is what it found.
    pub(super) solutions: Option<BigUint>,
}

impl From<String> for Finding {
    fn from(sentence: String) -> Self {
        Self { sentence, solutions: None }
    }
}

/// So many solutions, which have this name in the singular.
pub(crate) fn there_are(count: BigUint, noun: &str) -> Finding {
    let sentence = match u8::try_from(&count) {
        Ok(0) => format!("There is no {noun}."),
        Ok(1) => format!("There is 1 {noun}."),
        _ => format!("There are {} {noun}s.", readable(&count)),
    };
    Finding { sentence, solutions: Some(count) }
}

/// A note's words with a capital and a full stop.
pub(crate) fn sentence(note: impl Display) -> Finding {
    let words = note.to_string();
    let mut letters = words.chars();
    let first = letters.next().unwrap_or(' ');
    format!("{}{}.", first.to_uppercase(), letters.as_str()).into()
}

/// All the digits of a number, unless they would fill more than a line.
pub(crate) fn readable(number: &BigUint) -> String {
    if number.bits() <= 200 { number.to_string() } else { format!("about {}", rounded(number, 0)) }
}

/// An estimate, with no more digits than it deserves, unless that would be fewer than are `shown`.
pub(super) fn rounded(number: &BigUint, shown: u64) -> String {
    let dropped = number.to_string().len().saturating_sub(2);
    let unit = BigUint::from(10u32).pow(dropped as u32);
    let nearest = (number + &unit / 2u32) / &unit * unit;
    let digits = if nearest < shown.into() { number } else { &nearest }.to_string();
    if digits.len() <= 9 {
        digits
    } else {
        format!("{}.{} × 10^{}", &digits[..1], &digits[1..2], digits.len() - 1)
    }
}
