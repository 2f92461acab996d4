//! Scores boards that arrive a few lines at a time, with a dictionary that is read once.

use backtracking_core::{Limits, threads};
use boggle::{Board, ReadOptions, Score, Solver};
use itertools::Itertools;
use puzzle_input::{InputError, lines};

use super::ALTERNATIVES;
use super::answers::Points;
use super::options::Input;
use crate::{Host, Result};

const BOARDS_PER_TASK: usize = 64;

/// Scores each line on all threads, and answers in order, up to the first that is no board.
pub(super) fn score(input: &Input, host: &mut dyn Host) -> Result {
    let parts = host.read_in_parts(input.file.as_deref(), ALTERNATIVES)?;
    let (game, limits) = (&input.game, &host.limits());
    let (dictionary, letters) =
        (game.dictionary(None, host)?, game.letters(host.common().as_written));
    let mut is_checked = letters.as_written;
    for boards in parts {
        let boards = boards?;
        let filled = lines(&boards.text).enumerate().filter(|(_, line)| !line.is_blank());
        let filled = filled.map(|(index, line)| (index, line.whole_line().text())).collect_vec();
        // The first board shows whether the dictionary is for their language.
        if let Some(&(index, line)) = filled.first()
            && !std::mem::replace(&mut is_checked, true)
            && let Ok((board, _)) = Board::read_line(line, &letters)
        {
            dictionary.check(&board).map_err(|error| boards.error_in_line(index, error).doubt())?;
        }
        let tasks = filled.chunks(BOARDS_PER_TASK).collect_vec();
        let solver = || Solver::new(&dictionary, game.rules());
        let score =
            |solver: &mut Solver<'_>, task: &&[_]| score_lines(solver, task, &letters, limits);
        for (scores, fault) in threads::map(&tasks, solver, score) {
            scores.into_iter().try_for_each(|score| host.answer(&Points::from(score)))?;
            if let Some((index, line, error)) = fault {
                let error = boards.error_in_line(index, error);
                let literally = Board::read_line(line, &game.letters(true));
                return Err(if literally.is_ok() { error.doubt() } else { error });
            }
        }
        host.flush()?;
    }
    Ok(())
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
