//! Finds a problem by what people call it.

use std::str::FromStr;

use itertools::Itertools;
use puzzle_input::{InputError, fold};

use crate::error::ErrorKind;
use crate::problems::problem::Problem;

/// A name's letters and digits, so that `n과m 1` is `N과 M (1)`.
fn key(name: &str) -> String {
    fold(name).chars().filter(|sign| sign.is_alphanumeric()).collect()
}

impl Problem {
    /// The one problem that has this name: its ID, the number or word after the ID's dash, or its
    /// Korean title. Letter case, spaces and punctuation do not count.
    ///
    /// # Examples
    /// ```
    /// use judge::Problem;
    ///
    /// assert_eq!(Problem::find("BOJ-2407").unwrap().title(), "An exact binomial");
    /// assert_eq!(Problem::find("2407").unwrap().id(), "boj-2407");
    /// assert_eq!(Problem::find("소풍").unwrap().id(), "algospot-picnic");
    /// assert!(Problem::find("boj-1").is_none());
    /// ```
    pub fn find(id: &str) -> Option<&'static Self> {
        id.parse().ok()
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        let after_dash = self.id.split_once('-').map_or("", |(_, name)| name);
        [self.id, after_dash, self.korean_title].into_iter().filter(|name| !name.is_empty())
    }
}

/// Reads a name as [`Problem::find`] does, with [`ErrorKind::UnknownProblem`] or
/// [`ErrorKind::AmbiguousProblem`] in place of `None`.
impl FromStr for &'static Problem {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let wanted = key(name);
        let is_called = |problem: &&Problem| problem.names().any(|name| key(name) == wanted);
        let found = Problem::all().iter().filter(is_called).collect_vec();
        let name = name.to_owned();
        match found[..] {
            [problem] => Ok(problem),
            [] => Err(InputError::of(ErrorKind::UnknownProblem { id: name })),
            _ => {
                let ids = found.into_iter().map(Problem::id).collect();
                Err(InputError::of(ErrorKind::AmbiguousProblem { name, ids }))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_title_finds_its_problem_or_names_it_among_several() {
        for problem in Problem::all().iter().filter(|problem| problem.id != "boj-9202") {
            match problem.korean_title.parse::<&Problem>() {
                Ok(found) => assert_eq!(found.id, problem.id),
                Err(error) => assert!(error.to_string().contains(problem.id), "{error}"),
            }
        }
        assert!(Problem::find("").is_none());
    }
}
