//! Where an input came from.

use std::fmt;

/// Where an input came from. It displays as a short phrase, such as `edge case 2`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// [`Options::input`](crate::Options::input).
    Given,
    /// The problem's example.
    Example,
    /// An edge case, numbered from 1.
    Edge(usize),
    /// A random input, numbered from 1.
    Random(usize),
    /// A worst case, numbered from 1.
    Worst(usize),
    /// The file of a folder that holds or prints the input.
    File(String),
    /// A folder's generator, and its seed.
    Generator(String, u64),
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given => write!(out, "the given input"),
            Self::Example => write!(out, "the example"),
            Self::Edge(number) => write!(out, "edge case {number}"),
            Self::Random(number) => write!(out, "random input {number}"),
            Self::Worst(number) => write!(out, "worst case {number}"),
            Self::File(name) => write!(out, "{name}"),
            Self::Generator(name, seed) => write!(out, "{name} with seed {seed}"),
        }
    }
}
