//! The verbs that make boards.

use std::path::Path;

use backtracking_core::Random;
use boggle::{BoardMaker, Dice, Dictionary, Richness, Score};
use pictures::Scene;

use super::NoteKind;
use super::answers::Made;
use super::game::Game;
use super::lesson;
use super::options::Shape;
use crate::answer::NOTHING;
use crate::options::Sampling;
use crate::{Host, Note, Purpose, Result, Seed, Watching};

impl Shape {
    pub(super) fn sample(
        &self,
        sampling: &Sampling,
        dice: Option<&Path>,
        least: Score,
        host: &mut dyn Host,
    ) -> Result {
        let dictionary = self.prepare(host)?;
        let maker = self.maker(&dictionary)?;
        let maker = match dice.map(|name| name.to_string_lossy().to_lowercase()).as_deref() {
            None => maker,
            Some("classic") => maker.with_dice(Dice::classic())?,
            Some("big") => maker.with_dice(Dice::big())?,
            Some(_) => {
                let list = host.read(dice, Purpose::Other, "--dice classic or --dice big")?;
                let dice = list.read(host, |text, as_written| {
                    Dice::read(text, &self.game.letters(as_written))
                })?;
                maker.with_dice(dice).map_err(|error| list.error(error))?
            }
        };
        if sampling.amount == 0 {
            return Ok(());
        }
        let mut countdown = sampling.countdown();
        maker.samples(least, &mut sampling.seed.random(host), &host.limits(), |board| {
            countdown.offer(|| host.answer(&Made::of(&board, None)))
        })?
    }

    pub(super) fn make(&self, texts: &[String], seed: u64, host: &mut dyn Host) -> Result {
        let dictionary = self.prepare(host)?;
        let (maker, words) = (self.maker(&dictionary)?, self.game.words(texts, host)?);
        match maker.make(&words, &mut Random::new(seed), &host.limits())? {
            Some(board) => host.answer(&Made::of(&board, None)),
            None => host.answer(&NOTHING),
        }
    }

    pub(super) fn best(
        &self,
        by: Richness,
        effort: Option<u64>,
        seed: &Seed,
        host: &mut dyn Host,
    ) -> Result {
        let dictionary = self.prepare(host)?;
        let richest =
            self.maker(&dictionary)?.best(by, effort, &mut seed.random(host), &host.limits());
        let (board, score) = richest.map_err(|unproved| {
            if let Some((board, score)) = unproved.best {
                host.note(Note::of(NoteKind::BestBoard(board.to_line(), score)));
            }
            unproved.limit
        })?;
        host.note(Note::of(NoteKind::NotProvedRichest));
        host.answer(&Made::of(&board, Some(score)))
    }

    fn prepare(&self, host: &mut dyn Host) -> Result<Dictionary> {
        self.drawing.prepare(host)?;
        host.before_search(Scene::EmptyCells(self.size.0, self.size.1).into())?;
        self.game.dictionary(None, host)
    }

    fn maker<'a>(&self, dictionary: &'a Dictionary) -> Result<BoardMaker<'a>> {
        Ok(BoardMaker::new(dictionary, self.game.rules(), self.size.0, self.size.1)?)
    }
}

/// Shows the search for a board that holds these words, which looks in no dictionary.
pub(super) fn explain(
    texts: &[String],
    (rows, columns): (usize, usize),
    game: &Game,
    watching: Watching,
    host: &mut dyn Host,
) -> Result {
    let (scene, dictionary) = (Scene::EmptyCells(rows, columns), game.english());
    host.before_search(scene.into())?;
    let maker = BoardMaker::new(&dictionary, game.rules(), rows, columns)?;
    let steps = maker.steps(&game.words(texts, host)?)?;
    lesson::placing(texts, scene, &game.rules()).explain(&steps, watching, host)
}
