//! Each problem's recursive function in Rust, Python and Java, as the player shows it beside the
//! search. This module is internal.

mod comments;
mod roles;
mod sources;

use std::collections::BTreeMap;

pub use roles::Role;
use serde::Serialize;

/// One of the seven problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ProblemId"))]
pub enum Problem {
    Hanoi,
    Permutation,
    Combination,
    Boggle,
    Picnic,
    BoardCover,
    ClockSync,
}

impl Problem {
    pub const ALL: [Self; 7] = [
        Self::Hanoi,
        Self::Permutation,
        Self::Combination,
        Self::Boggle,
        Self::Picnic,
        Self::BoardCover,
        Self::ClockSync,
    ];
}

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Dialect"))]
pub enum Language {
    Rust,
    Python,
    Java,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Rust, Self::Python, Self::Java];
}

/// A problem's function in every language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Code {
    pub problem: Problem,
    /// False if the search has rules that the function leaves out.
    pub is_exact: bool,
    #[cfg_attr(feature = "types", ts(type = "Record<Dialect, Listing>"))]
    pub listings: BTreeMap<Language, Listing>,
}

impl Code {
    pub fn new(problem: Problem, is_exact: bool) -> Self {
        let listings = Language::ALL.map(|language| (language, Listing::new(problem, language)));
        Self { problem, is_exact, listings: listings.into() }
    }
}

/// The recursive function with its documentation, and then its helpers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "ShownListing")]
pub struct Listing {
    pub language: Language,
    /// The recursive function's name in this language.
    pub name: &'static str,
    pub lines: Vec<Line>,
}

/// A line carries its roles, so they stay right when a translation makes a comment longer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub roles: Vec<Role>,
}

impl Listing {
    fn new(problem: Problem, language: Language) -> Self {
        let name = sources::function_name(problem, language);
        let texts = sources::cut(problem, language);
        let mut lines: Vec<Line> =
            texts.iter().map(|&text| Line { text: text.to_owned(), roles: Vec::new() }).collect();
        for (role, range) in roles::find(problem, &texts, name) {
            for line in &mut lines[range] {
                line.roles.push(role);
            }
        }
        Self { language, name, lines }
    }
}

/// A [`Listing`] as the player reads it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Listing"))]
pub struct ShownListing {
    text: String,
    name: &'static str,
    /// The lines of each role, from 0.
    lines: BTreeMap<Role, Vec<usize>>,
}

impl From<Listing> for ShownListing {
    fn from(listing: Listing) -> Self {
        let mut lines = BTreeMap::<Role, Vec<usize>>::new();
        for (index, line) in listing.lines.iter().enumerate() {
            line.roles.iter().for_each(|&role| lines.entry(role).or_default().push(index));
        }
        let text = itertools::join(listing.lines.iter().map(|line| &line.text), "\n");
        Self { text, name: listing.name, lines }
    }
}
