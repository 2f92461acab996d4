//! boj-1759.

use combination::Combinations;

use super::prelude::*;

const AMOUNT: RangeInclusive<usize> = 3..=15;
const VOWELS: &str = "aeiou";

#[derive(Debug, Clone)]
pub(super) struct Task {
    length: usize,
    letters: Vec<char>,
}

impl Task {
    fn new(length: usize, letters: &str) -> Self {
        Self { length, letters: letters.chars().collect() }
    }
}

fn is_vowel(letter: &char) -> bool {
    VOWELS.contains(*letter)
}

fn is_password(letters: &[char]) -> bool {
    let vowels = letters.iter().copied().filter(is_vowel).count();
    vowels >= 1 && letters.len() - vowels >= 2
}

pub(super) const PASSWORDS: Format<Task> = Format {
    example: || Task::new(3, "noder"),
    read: |tokens| {
        const LETTER: &str = "a letter from a to z";
        let length = tokens.number("L, the length of a password")?;
        let mut letters = Vec::new();
        for _ in 0..tokens.number_in(0..=26, "the number of letters")? {
            let word = tokens.word(LETTER)?;
            let letter = word.text().parse().ok().filter(char::is_ascii_lowercase);
            let letter = letter.ok_or_else(|| word.expected(LETTER))?;
            if letters.contains(&letter) {
                return Err(tokens.error(ErrorKind::RepeatedLetter { letter }));
            }
            letters.push(letter);
        }
        Ok(Task { length, letters })
    },
    write: |task| line([task.length, task.letters.len()]) + &line(&task.letters),
    is_within_limits: |Task { length, letters }| {
        AMOUNT.contains(length) && AMOUNT.contains(&letters.len()) && *length <= letters.len()
    },
    answer: |task, limits, output| {
        let mut meter = limits.meter();
        let mut write = |choice: &[char]| -> Answered {
            meter.tick()?;
            if is_password(choice) {
                writeln!(output, "{}", String::from_iter(choice))?;
            }
            Ok(())
        };
        // Choices from sorted letters are ascending, and come in dictionary order.
        let choices = Combinations::new(task.letters.iter().copied().sorted(), task.length)?;
        finished(
            choices.visit(|it| write(it).map_or_else(ControlFlow::Break, ControlFlow::Continue)),
        )
    },
    searches: |mut task| {
        task.letters.sort_unstable();
        filling(task)
    },
    edge_cases: || {
        vec![
            Task::new(3, "cba"),
            // Neither y nor w is a vowel, and each of the five is.
            Task::new(3, "zywu"),
            Task::new(3, "uoieazb"),
            Task::new(4, "ebca"),
            // No vowel, and too few consonants.
            Task::new(3, "bcd"),
            Task::new(3, "abe"),
        ]
    },
    worst_cases: |_| {
        [3, 7, 8, *AMOUNT.end()].map(|length| Task::new(length, "zyutsonmliedcba")).to_vec()
    },
    generate: |dice| {
        let amount = dice.size(AMOUNT);
        let (vowels, consonants): (Vec<char>, Vec<char>) = ('a'..='z').partition(is_vowel);
        // A few letters of the whole alphabet would often have no vowel, and so no password.
        let mut letters = dice.shuffled(&vowels);
        letters.truncate(dice.roll(1..=vowels.len().min(amount - 2)));
        letters.extend(dice.shuffled(&consonants));
        let length = dice.roll(*AMOUNT.start()..=amount);
        Task { length, letters: dice.shuffled(&letters[..amount]) }
    },
    shrink: |&Task { length, ref letters }| {
        let sorted = letters.iter().copied().sorted().collect();
        let with_letters = |letters: Vec<char>| Task { length: length.min(letters.len()), letters };
        let with_length = |length| Task { length, letters: letters.clone() };
        let simpler = shorter(letters).chain([sorted]).map(with_letters);
        simpler.chain(smaller(length, *AMOUNT.start()).map(with_length)).collect()
    },
};

/// Each place of the password takes a later letter, so the letters must be sorted first.
impl Filling for Task {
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
        if is_password(&letters) {
            Ok(word)
        } else {
            Err(format!("{word} lacks a vowel or two consonants"))
        }
    }
}
