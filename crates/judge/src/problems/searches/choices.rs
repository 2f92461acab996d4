//! Passwords and teams, which are judged only when they are whole.

use itertools::{Itertools, iproduct};

use super::filling::{Filling, Outline, ascends};

/// Each place of the password takes a later letter.
#[derive(Debug)]
pub(crate) struct Password {
    /// In ascending order.
    pub(crate) letters: Vec<char>,
    pub(crate) length: usize,
    pub(crate) is_password: fn(&[char]) -> bool,
}

impl Filling for Password {
    fn outline(&self) -> Outline {
        Outline {
            title: format!("Choose {} letters, with a vowel and two consonants", self.length),
            rules: "The letters ascend, so each place takes a later letter than the one before. Vowels and \
                consonants are counted when the password is whole.",
            items: self.letters.iter().map(char::to_string).collect(),
            places: self.length,
        }
    }

    fn allows(&self, picked: &[usize], letter: usize) -> bool {
        ascends(picked, letter)
    }

    fn describe(&self, picked: &[usize], letter: usize) -> String {
        format!("put {} in place {}", self.letters[letter], picked.len())
    }

    fn outcome(&self, picked: &[usize]) -> Result<String, String> {
        let letters = picked.iter().map(|&letter| self.letters[letter]).collect_vec();
        let word = String::from_iter(&letters);
        if (self.is_password)(&letters) {
            Ok(word)
        } else {
            Err(format!("{word} lacks a vowel or two consonants"))
        }
    }
}

/// Each place of the first team takes a later player. The rest are the second team.
#[derive(Debug)]
pub(crate) struct Team {
    pub(crate) strengths: Vec<Vec<usize>>,
}

impl Team {
    fn strength(&self, team: &[usize]) -> u64 {
        iproduct!(team, team).map(|(&one, &other)| self.strengths[one][other] as u64).sum()
    }
}

impl Filling for Team {
    fn outline(&self) -> Outline {
        Outline {
            title: format!("Split {} players into two even teams", self.strengths.len()),
            rules: "The search chooses the first team, and the rest are the second. A team's strength is \
                the sum over its ordered pairs. The least difference is best.",
            items: (1..=self.strengths.len()).map(|player| player.to_string()).collect(),
            places: self.strengths.len() / 2,
        }
    }

    fn allows(&self, picked: &[usize], player: usize) -> bool {
        ascends(picked, player)
    }

    fn describe(&self, _picked: &[usize], player: usize) -> String {
        format!("player {} joins the first team", player + 1)
    }

    fn outcome(&self, first: &[usize]) -> Result<String, String> {
        let second = (0..self.strengths.len()).filter(|player| !first.contains(player));
        let (one, other) = (self.strength(first), self.strength(&second.collect_vec()));
        Ok(format!("{} apart, with strengths {one} and {other}", one.abs_diff(other)))
    }
}
