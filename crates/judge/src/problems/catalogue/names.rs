//! Finds a problem by what people call it.

use std::str::FromStr;

use itertools::Itertools;
use puzzle_input::{InputError, fold};

use crate::error::ErrorKind;
use crate::problems::problem::Problem;

/// Some problems share a title.
const KOREAN_TITLES: &[(&str, &str)] = &[
    ("algospot-boggle", "보글 게임"),
    ("algospot-picnic", "소풍"),
    ("algospot-boardcover", "게임판 덮기"),
    ("algospot-boardcover2", "게임판 덮기 2"),
    ("algospot-clocksync", "시계 맞추기"),
    ("algospot-hanoi4", "하노이의 네 탑"),
    ("boj-11729", "하노이 탑 이동 순서"),
    ("boj-1914", "하노이 탑"),
    ("boj-23250", "하노이 탑 K"),
    ("boj-2270", "하노이 탑"),
    ("boj-9942", "하노이의 네 탑"),
    ("boj-10972", "다음 순열"),
    ("boj-10973", "이전 순열"),
    ("boj-10974", "모든 순열"),
    ("boj-1722", "순열의 순서"),
    ("boj-6603", "로또"),
    ("boj-2407", "조합"),
    ("boj-14939", "불 끄기"),
    ("boj-14927", "전구 끄기"),
    ("boj-15649", "N과 M (1)"),
    ("boj-15650", "N과 M (2)"),
    ("boj-15651", "N과 M (3)"),
    ("boj-15652", "N과 M (4)"),
    ("boj-15654", "N과 M (5)"),
    ("boj-15655", "N과 M (6)"),
    ("boj-15656", "N과 M (7)"),
    ("boj-15657", "N과 M (8)"),
    ("boj-15663", "N과 M (9)"),
    ("boj-15664", "N과 M (10)"),
    ("boj-15665", "N과 M (11)"),
    ("boj-15666", "N과 M (12)"),
    ("boj-9663", "N-Queen"),
    ("boj-2580", "스도쿠"),
    ("boj-1182", "부분수열의 합"),
    ("boj-1759", "암호 만들기"),
    ("boj-14888", "연산자 끼워넣기"),
    ("boj-14889", "스타트와 링크"),
    ("boj-2447", "별 찍기 - 10"),
    ("boj-1074", "Z"),
    ("boj-2798", "블랙잭"),
    ("boj-10971", "외판원 순회 2"),
];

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
        let after_dash = self.id.split_once('-').map(|(_, name)| name);
        let title = KOREAN_TITLES.iter().find(|(id, _)| *id == self.id).map(|&(_, title)| title);
        [Some(self.id), after_dash, title].into_iter().flatten()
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
    fn every_title_belongs_to_a_problem() {
        for (id, _) in KOREAN_TITLES {
            assert_eq!(Problem::find(id).map(Problem::id), Some(*id));
        }
    }
}
