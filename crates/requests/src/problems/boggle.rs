//! Requests about words on a board.

use backtracking_core::{Limits, threads};
use boggle::{Accents, Board, Boggle, Dictionary, Rules, Score, Solver, Word};
use itertools::Itertools;
use pictures::Scene;
use puzzle_input::{InputError, lines};

use crate::listing::outcome;
use crate::{Answer, Cut, Explanation, Listener, Result, Task, Text};

/// A board, and what is wanted of it.
#[derive(Debug)]
pub struct Request {
    /// The rows, or else the built-in example.
    pub board: Option<Text>,
    /// How words are spelled on it.
    pub game: Game,
    /// What is wanted.
    pub verb: Verb,
}

/// The rules and the words of a game.
#[derive(Debug)]
pub struct Game {
    /// How a word may run, and what it scores.
    pub rules: Rules,
    /// Whether é matches e.
    pub accents: Accents,
    /// One word a line, or else the built-in English.
    pub dictionary: Option<Text>,
}

/// What can be asked of a board.
#[derive(Debug)]
pub enum Verb {
    /// Whether each of these words is on it, and where.
    Find(Vec<String>),
    /// The dictionary's words that are on it.
    List {
        /// Which of them. The list has one share only.
        cut: Cut,
        /// Whether their text has their points and paths.
        in_detail: bool,
    },
    /// Its points and its number of words.
    Score,
    /// At most this many steps of the plain search for a word.
    Explain(String, usize),
}

impl Game {
    fn dictionary(&self, listener: &mut dyn Listener) -> Result<Dictionary> {
        match &self.dictionary {
            Some(text) => {
                text.parse_with_warnings(listener, |text| Dictionary::parse(text, self.accents))
            }
            None => Ok(Dictionary::english(self.accents)),
        }
    }
}

impl Request {
    pub(super) fn answer(&self, limits: &Limits, listener: &mut dyn Listener) -> Result {
        let Game { rules, accents, .. } = &self.game;
        let board = match &self.board {
            Some(text) => text.parse(Board::parse)?,
            None => Board::example(),
        };
        listener.before_search(board.grid().cells().len())?;
        match &self.verb {
            Verb::Find(texts) => {
                let words: Vec<_> =
                    texts.iter().map(|text| Word::new(text, *accents)).try_collect()?;
                texts.iter().zip(&words).try_for_each(|(text, word)| {
                    let path = board.find(word, rules, limits)?;
                    let search =
                        Answer::Search { word: text, board: &board, path: path.as_deref() };
                    listener.answer(search, limits)
                })
            }
            Verb::List { cut, in_detail } => {
                let dictionary = self.game.dictionary(listener)?;
                let words = Solver::new(&dictionary, rules.clone()).list(&board, limits)?;
                let mut countdown = cut.countdown();
                outcome(words.iter().try_for_each(|found| {
                    let word = Answer::Word { found, in_detail: *in_detail };
                    countdown.offer(|| listener.answer(word, limits))
                }))
            }
            Verb::Score => {
                let dictionary = self.game.dictionary(listener)?;
                let score = Solver::new(&dictionary, rules.clone()).score(&board, limits)?;
                listener.answer(Answer::Scores(&[score]), limits)
            }
            Verb::Explain(text, most_steps) => {
                let puzzle = Boggle::new(board.clone(), Word::new(text, *accents)?, rules.clone());
                let explanation = Explanation {
                    task: Task::FindWord(text),
                    scene: Scene::Letters(&board),
                    trace: puzzle.explain(*most_steps, limits)?,
                    remark: None,
                };
                listener.answer(Answer::Explanation(explanation), limits)
            }
        }
    }
}

/// Scores boards that arrive a few lines at a time, with a dictionary that is read once.
#[derive(Debug)]
pub struct Batch {
    dictionary: Dictionary,
    rules: Rules,
}

impl Batch {
    /// Reads the dictionary.
    ///
    /// # Errors
    /// If it is wrong or too large.
    pub fn new(game: &Game, listener: &mut dyn Listener) -> Result<Self> {
        Ok(Self { dictionary: game.dictionary(listener)?, rules: game.rules.clone() })
    }

    /// Scores each line of `boards` on all threads, and answers in order.
    ///
    /// # Errors
    /// At the first line that is no board or reaches a limit, after the scores before it.
    pub fn score(&self, boards: &Text, limits: &Limits, listener: &mut dyn Listener) -> Result {
        const BOARDS_PER_TASK: usize = 64;
        let filled = lines(&boards.text).enumerate().filter(|(_, line)| !line.is_blank());
        let filled = filled.map(|(index, line)| (index, line.whole_line().text())).collect_vec();
        let tasks = filled.chunks(BOARDS_PER_TASK).collect_vec();
        let solver = || Solver::new(&self.dictionary, self.rules.clone());
        let scored = threads::map(&tasks, solver, |solver, task| score_lines(solver, task, limits));
        for (scores, fault) in scored {
            listener.answer(Answer::Scores(&scores), limits)?;
            if let Some((index, error)) = fault {
                return Err(boards.error_in_line(index, error));
            }
        }
        Ok(())
    }
}

/// The scores up to the first line that fails, and that line's index and error.
fn score_lines(
    solver: &mut Solver<'_>,
    lines: &[(usize, &str)],
    limits: &Limits,
) -> (Vec<Score>, Option<(usize, InputError)>) {
    let mut scores = Vec::with_capacity(lines.len());
    for &(index, line) in lines {
        match Board::parse_line(line).and_then(|board| Ok(solver.score(&board, limits)?)) {
            Ok(score) => scores.push(score),
            Err(error) => return (scores, Some((index, error))),
        }
    }
    (scores, None)
}
