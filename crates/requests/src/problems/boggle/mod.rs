//! Words on a board, and new boards.

mod answers;
mod batch;
mod game;
pub mod lesson;
mod making;
mod options;
mod remarks;

pub use answers::Found;
use answers::{Points, Search, listed};
use boggle::{Board, Boggle, Dictionary, Richness, Score, Solver, Word};
use options::Input;
pub(super) use options::Verb;
use pictures::Scene;
pub(crate) use remarks::advice;
pub use remarks::{ErrorKind, NoteKind};

use crate::options::outcome;
use crate::{Error, Host, Purpose, Result, Text};

const ALTERNATIVES: &str = "--board ab/cd or --example";

impl Verb {
    pub(super) fn answer(&self, host: &mut dyn Host) -> Result {
        let limits = &host.limits();
        // Only the example needs no word.
        let or_example = |words: &[String]| {
            if words.is_empty() { vec!["YES".to_owned()] } else { words.to_vec() }
        };
        match self {
            Self::Find { input, words, drawing } => {
                drawing.prepare(host)?;
                let texts = or_example(words);
                let (board, words) = input.read(&texts, host)?;
                let spelled = board.as_spelled(&input.game.rules());
                texts.iter().zip(&words).try_for_each(|(text, word)| {
                    let path = board.find(word, &input.game.rules(), limits)?;
                    host.answer(&Search { word: text, board: &spelled, path })
                })
            }
            Self::List { input, paths, cut } => {
                let (board, dictionary) = input.with_dictionary(host)?;
                let words = Solver::new(&dictionary, input.game.rules()).list(&board, limits)?;
                let mut countdown = cut.countdown();
                outcome(
                    words.iter().try_for_each(|found| {
                        countdown.offer(|| host.answer(&listed(found, *paths)))
                    }),
                )
            }
            Self::Score { input, batch: true } => batch::score(input, host),
            Self::Score { input, batch: false } => {
                let (board, dictionary) = input.with_dictionary(host)?;
                let score = Solver::new(&dictionary, input.game.rules()).score(&board, limits)?;
                host.answer(&Points::from(score))
            }
            Self::Explain { input, words, size: Some(size), explaining } => {
                making::explain(words, *size, &input.game, explaining.prepare(host)?, host)
            }
            Self::Explain { input, words, size: None, explaining } => {
                let texts @ [text] = &or_example(words)[..] else {
                    return Err(Error::of(ErrorKind::SeveralWords));
                };
                let (watching, rules) = (explaining.prepare(host)?, input.game.rules());
                let (board, words) = input.read(texts, host)?;
                let puzzle = Boggle::new(board.clone(), words[0].clone(), rules.clone());
                let lesson = lesson::paths(&board, &rules, &words[0], text);
                lesson.explain(&puzzle.steps(), watching, host)
            }
            Self::Sample { sampling, dice, min_words, min_points, shape } => {
                let least = Score::new(*min_points as u64, *min_words as u64);
                shape.sample(sampling, dice.as_deref(), least, host)
            }
            Self::Make { words, seed, shape } => shape.make(words, *seed, host),
            Self::Best { by, effort, seed, shape } => {
                let by = if by == "words" { Richness::Words } else { Richness::Points };
                shape.best(by, *effort, seed, host)
            }
        }
    }
}

impl Input {
    /// The board, and the words that these `texts` are.
    fn read(&self, texts: &[String], host: &mut dyn Host) -> Result<(Board, Vec<Word>)> {
        let read = |text: &str, as_written| Board::read(text, &self.game.letters(as_written));
        let board = match &self.board {
            _ if self.example => Board::example(),
            Some(rows) => Text::given("board", "--board", rows).read(host, read)?,
            None => {
                host.read(self.file.as_deref(), Purpose::Puzzle, ALTERNATIVES)?.read(host, read)?
            }
        };
        let words = self.game.words(texts, host)?;
        host.before_search(Scene::Word(&board, &self.game.rules(), words.first()).into())?;
        Ok((board, words))
    }

    /// The board and the dictionary, if the one can be meant for the other.
    fn with_dictionary(&self, host: &mut dyn Host) -> Result<(Board, Dictionary)> {
        let (board, _) = self.read(&[], host)?;
        let dictionary = self.game.dictionary(Some(&board), host)?;
        if !host.common().as_written {
            dictionary.check(&board).map_err(|error| Error::from(error).doubt())?;
        }
        Ok((board, dictionary))
    }
}
