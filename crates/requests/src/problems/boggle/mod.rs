//! Requests about words on a board.

use backtracking_core::{Limits, threads};
use boggle::{Board, Boggle, Dictionary, ReadOptions, Rules, Score, Solver, Word};
use itertools::Itertools;
use pictures::Scene;
use puzzle_input::{InputError, lines};

use crate::listing::outcome;
use crate::{Answer, Cut, Error, Lesson, Listener, Reading, Result, Text, Watching};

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
    /// Which letters are the same.
    pub letters: ReadOptions,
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
    /// Some steps of the plain search for a word.
    Explain(String, Watching),
    /// Nothing but how the board was read, and the word if there is one.
    Read(Option<String>),
}

impl Game {
    pub(super) fn options(&self, as_written: bool) -> ReadOptions {
        let mut options = self.letters.clone();
        options.as_written = as_written;
        options
    }

    pub(super) fn dictionary(
        &self,
        limits: &Limits,
        listener: &mut dyn Listener,
    ) -> Result<Dictionary> {
        match &self.dictionary {
            Some(text) => text.read(listener, |text, as_written| {
                Dictionary::read(text, &self.options(as_written), limits)
            }),
            None => Ok(Dictionary::english_with(&self.letters)),
        }
    }

    /// Reads every word before any is looked for.
    pub(super) fn words(&self, texts: &[String], listener: &mut dyn Listener) -> Result<Vec<Word>> {
        let read = |text: &str, as_written| Word::read(text, &self.options(as_written));
        texts.iter().map(|text| Text::new("the word", text).read(listener, read)).collect()
    }
}

impl Request {
    /// The dictionary, if `board` can be meant for it.
    fn dictionary(
        &self,
        board: &Board,
        limits: &Limits,
        listener: &mut dyn Listener,
    ) -> Result<Dictionary> {
        let dictionary = self.game.dictionary(limits, listener)?;
        if !listener.takes_as_written() {
            dictionary.check(board).map_err(|error| Error::from(error).doubt())?;
        }
        Ok(dictionary)
    }

    pub(super) fn answer(&self, limits: &Limits, listener: &mut dyn Listener) -> Result {
        let rules = &self.game.rules;
        let read = |text: &str, as_written| Board::read(text, &self.game.options(as_written));
        let board = match &self.board {
            Some(text) => text.read(listener, read)?,
            None => Board::example(),
        };
        listener.before_search(board.grid().cells().len())?;
        match &self.verb {
            Verb::Find(texts) => {
                let words = self.game.words(texts, listener)?;
                texts.iter().zip(&words).try_for_each(|(text, word)| {
                    let path = board.find(word, rules, limits)?;
                    let search =
                        Answer::Search { word: text, board: &board, path: path.as_deref() };
                    listener.answer(search, limits)
                })
            }
            Verb::List { cut, in_detail } => {
                let dictionary = self.dictionary(&board, limits, listener)?;
                let words = Solver::new(&dictionary, rules.clone()).list(&board, limits)?;
                let mut countdown = cut.countdown();
                outcome(words.iter().try_for_each(|found| {
                    let word = Answer::Word { found, in_detail: *in_detail };
                    countdown.offer(|| listener.answer(word, limits))
                }))
            }
            Verb::Score => {
                let dictionary = self.dictionary(&board, limits, listener)?;
                let score = Solver::new(&dictionary, rules.clone()).score(&board, limits)?;
                listener.answer(Answer::Scores(&[score]), limits)
            }
            Verb::Explain(text, watching) => {
                let word = self.game.words(std::slice::from_ref(text), listener)?.remove(0);
                let puzzle = Boggle::new(board.clone(), word.clone(), rules.clone());
                let lesson = Lesson::boggle(&board, rules, &word, text);
                lesson.explain(&puzzle.steps(), *watching, limits, listener)
            }
            Verb::Read(text) => {
                let words = self.game.words(text.as_slice(), listener)?;
                let scene = Scene::Word(&board, rules, words.first());
                listener.answer(Answer::Reading(Reading { scene, cover: None }), limits)
            }
        }
    }
}

/// Scores boards that arrive a few lines at a time, with a dictionary that is read once.
#[derive(Debug)]
pub struct Batch {
    dictionary: Dictionary,
    rules: Rules,
    letters: ReadOptions,
    /// Whether a board has been read yet.
    has_started: bool,
}

impl Batch {
    /// Reads the dictionary.
    ///
    /// # Errors
    /// If it is wrong or too large.
    pub fn new(game: &Game, limits: &Limits, listener: &mut dyn Listener) -> Result<Self> {
        Ok(Self {
            dictionary: game.dictionary(limits, listener)?,
            rules: game.rules.clone(),
            letters: game.options(listener.takes_as_written()),
            has_started: false,
        })
    }

    /// Scores each line of `boards` on all threads, and answers in order.
    ///
    /// # Errors
    /// At the first line that is no board or reaches a limit, after the scores before it.
    pub fn score(&mut self, boards: &Text, limits: &Limits, listener: &mut dyn Listener) -> Result {
        const BOARDS_PER_TASK: usize = 64;
        let filled = lines(&boards.text).enumerate().filter(|(_, line)| !line.is_blank());
        let filled = filled.map(|(index, line)| (index, line.whole_line().text())).collect_vec();
        let tasks = filled.chunks(BOARDS_PER_TASK).collect_vec();
        let solver = || Solver::new(&self.dictionary, self.rules.clone());
        let score =
            |solver: &mut Solver<'_>, task: &&[_]| score_lines(solver, task, &self.letters, limits);
        // The first board shows whether the dictionary is for their language.
        if let Some(&(index, line)) =
            filled.first().filter(|_| !self.has_started && !self.letters.as_written)
            && let Ok((board, _)) = Board::read_line(line, &self.letters)
        {
            self.dictionary
                .check(&board)
                .map_err(|error| boards.error_in_line(index, error).doubt())?;
        }
        for (scores, fault) in threads::map(&tasks, solver, score) {
            listener.answer(Answer::Scores(&scores), limits)?;
            if let Some((index, line, error)) = fault {
                let mut literal = self.letters.clone();
                literal.as_written = true;
                let error = boards.error_in_line(index, error);
                return Err(if Board::read_line(line, &literal).is_ok() {
                    error.doubt()
                } else {
                    error
                });
            }
        }
        self.has_started |= !filled.is_empty();
        Ok(())
    }
}

/// A line that is no board or reached a limit, with its index.
type Fault<'a> = (usize, &'a str, InputError);

/// The scores of some lines, up to the first that failed.
fn score_lines<'a>(
    solver: &mut Solver<'_>,
    lines: &[(usize, &'a str)],
    letters: &ReadOptions,
    limits: &Limits,
) -> (Vec<Score>, Option<Fault<'a>>) {
    let mut scores = Vec::with_capacity(lines.len());
    for &(index, line) in lines {
        let board = Board::read_line(line, letters);
        match board.and_then(|(board, _notes)| Ok(solver.score(&board, limits)?)) {
            Ok(score) => scores.push(score),
            Err(error) => return (scores, Some((index, line, error))),
        }
    }
    (scores, None)
}
