//! The lesson of one case of a judge's problem.

use std::io::Cursor;

use backtracking_core::{LimitError, Limits};
use boggle::{Accents, Word};
use judge::{CaseSearch, JudgeError, Problem};
use pictures::Scene;
use puzzle_input::InputError;

use crate::{Host, Lesson, Result, Watching, board_cover, clock_sync, hanoi, picnic, selection};

/// The judge's answer to the whole input, or as many of its lines as suit a sentence.
fn answer_in_brief(problem: &Problem, input: &str, limits: &Limits) -> Result<String, LimitError> {
    let mut output = Cursor::new([0; 200]);
    let is_cut = match problem.answer(input, limits, &mut output) {
        Ok(()) => false,
        Err(JudgeError::Output(_)) => true,
        Err(JudgeError::Input(InputError::Limit(limit))) => return Err(limit),
        Err(cause) => return Ok(format!("The judge has no answer: {cause}.")),
    };
    let text = String::from_utf8_lossy(&output.get_ref()[..output.position() as usize]);
    // Only what ends a line is a whole line.
    let mut lines: Vec<&str> =
        text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')).collect();
    lines.extend(is_cut.then_some("and more"));
    Ok(match lines[..] {
        [] => "The judge's answer is empty.".to_owned(),
        _ => format!("The judge's answer: {}.", lines.join(" / ")),
    })
}

/// Explains the `search` of a case as its own command would. A search that has no command is the
/// only case of its input, so its answer is the judge's to all of `input`.
pub fn explain_case(
    problem: &Problem,
    input: &str,
    search: &CaseSearch,
    watching: Watching,
    host: &mut dyn Host,
) -> Result {
    let (names, slots): (Vec<String>, Vec<&str>);
    let squares: Vec<char>;
    let wanted: Word;
    let lesson = match search {
        CaseSearch::Word { board, rules, word } => {
            wanted = Word::new(word, Accents::Kept)?;
            crate::boggle::lesson::paths(board, rules, &wanted, word)
        }
        CaseSearch::Pairings(people) => picnic::lesson::pairings(people),
        CaseSearch::Tilings(cover) => board_cover::lesson::tilings(cover, true, true),
        // The judge's packing problem lets its piece turn, but not flip.
        CaseSearch::Packing(cover) => board_cover::lesson::packing(cover, true, false),
        CaseSearch::Clocks(clocks) => clock_sync::lesson::clocks(clocks, &host.limits())?,
        CaseSearch::Lights(lights) => clock_sync::lesson::lights(lights),
        CaseSearch::Moves(puzzle) => hanoi::lesson::recursion(puzzle),
        &CaseSearch::Selections { ref values, length, ordered, repeat } => {
            let runs = values.chunk_by(usize::eq);
            names = runs.clone().map(|run| run[0].to_string()).collect();
            slots = names.iter().map(String::as_str).collect();
            selection::lesson::picks(&slots, values.len(), length..=length, ordered, repeat)
                .with_copies(&Vec::from_iter(runs.map(<[usize]>::len)))
        }
        CaseSearch::Filling(filling) => {
            let outline = filling.outline();
            names = outline.items;
            slots = names.iter().map(String::as_str).collect();
            squares = filling.squares().unwrap_or_default();
            let (places, repeat) = (outline.places, filling.copies().is_none());
            let scene = match squares.len() {
                0 => Scene::Picks { values: &slots, places, ordered: true, repeat },
                _ => Scene::Squares(&squares),
            };
            Lesson::new(outline.title, scene)
                .with_copies(filling.copies().unwrap_or_default())
                .with_rules([outline.rules])
                .answered_by(|limits| answer_in_brief(problem, input, limits))
        }
    };
    search.with_steps(|steps| lesson.explain(&steps, watching, host))?
}
