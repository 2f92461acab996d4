//! Each problem's recursive function in Rust, Python, Java and C++, as the player shows it beside
//! the search. This module is internal.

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
    Cpp,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::Rust, Self::Python, Self::Java, Self::Cpp];
}

/// A problem's function in every language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Code {
    pub problem: Problem,
    /// False if the search has rules that the function leaves out, so that their calls differ.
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
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Listing {
    /// The recursive function's name in this language.
    pub name: &'static str,
    pub lines: Vec<Line>,
}

/// A line of code, or all of a comment, which the player wraps to fit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Line {
    /// The indentation and the code, or in a comment the indentation and its sign.
    pub code: &'static str,
    /// The words after that sign.
    pub comment: Option<String>,
    pub roles: Vec<Role>,
}

impl Listing {
    fn new(problem: Problem, language: Language) -> Self {
        let name = sources::function_name(problem, language);
        let texts = sources::cut(problem, language);
        let found = roles::find(problem, &texts, name);
        let mut lines: Vec<Line> = Vec::new();
        for (index, text) in texts.into_iter().enumerate() {
            let words = ["/// ", "// ", "# "].iter().find_map(|it| text.trim().strip_prefix(it));
            let code = &text[..text.len() - words.map_or(0, str::len)];
            if let Some(Line { comment: Some(earlier), .. }) =
                lines.last_mut().filter(|last| last.code == code)
            {
                *earlier += &format!(" {}", words.unwrap_or_default());
                continue;
            }
            let roles = found.iter().filter(|(_, range)| range.contains(&index));
            let roles = roles.map(|&(role, _)| role).collect();
            lines.push(Line { code, comment: words.map(str::to_owned), roles });
        }
        Self { name, lines }
    }
}
