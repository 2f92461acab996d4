//! `backtrack judge explain`.

use std::io::Cursor;
use std::num::NonZeroUsize;

use backtracking_core::{LimitError, Limits};
use boggle::{Accents, Word};
use clap::Args;
use judge::{CaseSearch, JudgeError, Problem};
use pictures::Scene;
use puzzle_input::InputError;
use requests::{Explaining, Lesson, Text, Watching, counted};
use requests::{board_cover, clock_sync, hanoi, picnic, selection};

use super::answer::Given;
use super::id::Chosen;
use crate::context::Context;
use crate::error::{Error, Result};

#[derive(Args)]
pub(crate) struct Explain {
    #[command(flatten)]
    given: Given,
    /// Which case of the input to show, from 1. In boj-9202 each board is a case
    #[arg(long, value_name = "N", default_value = "1", value_parser = case_number)]
    case: NonZeroUsize,
    /// In a Boggle problem, the word to look for [default: the case's first]
    #[arg(short, long, value_name = "WORD")]
    word: Option<String>,
    #[command(flatten)]
    explaining: Explaining,
}

fn case_number(text: &str) -> std::result::Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected the number of a case, from 1")
}

impl Explain {
    pub(super) fn run(self, context: &mut Context) -> Result {
        let Chosen::Listed(problem) = self.given.id.open(context)? else {
            return Err(Error::Invalid("a folder's problem has no search of ours to show".into()));
        };
        let id = problem.id();
        if !problem.has_search() {
            return Err(Error::Invalid(format!(
                "{id} has no search to show; `backtrack judge answer {id}` prints its answer"
            )));
        }
        let watching = self.explaining.prepare(context)?;
        let source = self.given.read(context)?;
        let source = source.unwrap_or_else(|| Text::new("--example", problem.example()));
        let mut search = search_of_case(problem, &source, self.case)?;
        match (&mut search, self.word) {
            (CaseSearch::Word { word, .. }, Some(chosen)) => *word = chosen,
            (CaseSearch::Word { word, .. }, None) if word.is_empty() => {
                return Err(Error::Invalid("this case has no word; give one with --word".into()));
            }
            (CaseSearch::Word { word, .. }, None) => {
                context
                    .remark(&format!("looking for the first word, {word}; --word picks another"));
            }
            (_, Some(_)) => {
                return Err(Error::Invalid(format!("{id} has no words, so leave out --word")));
            }
            (_, None) => {}
        }
        show(&search, |limits| answer_in_brief(problem, &source, limits), watching, context)
    }
}

fn search_of_case(problem: &Problem, source: &Text, case: NonZeroUsize) -> Result<CaseSearch> {
    let mut cases = 0;
    for search in problem.searches(&source.text).map_err(|error| source.error(error))? {
        cases += 1;
        if cases == case.get() {
            return Ok(search.map_err(|error| source.error(error))?);
        }
    }
    Err(Error::Invalid(format!(
        "there is no case {case}: the input has {}",
        counted(cases, "case")
    )))
}

type Found = std::result::Result<String, LimitError>;

/// The judge's answer to the whole input, or as many of its lines as suit a sentence.
fn answer_in_brief(problem: &Problem, source: &Text, limits: &Limits) -> Found {
    let mut output = Cursor::new([0; 200]);
    let is_cut = match problem.answer(&source.text, limits, &mut output) {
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

/// Prints the steps as the search's own command would, or puts them on a page. A search that has
/// no command is the only case of its input, so its answer is `judges_answer`.
fn show(
    search: &CaseSearch,
    judges_answer: impl Fn(&Limits) -> Found,
    watching: Watching,
    context: &mut Context,
) -> Result {
    let (names, slots): (Vec<String>, Vec<&str>);
    let squares: Vec<char>;
    let wanted: Word;
    let lesson = match search {
        CaseSearch::Word { board, rules, word } => {
            wanted = Word::new(word, Accents::Kept).map_err(requests::Error::from)?;
            requests::boggle::lesson::paths(board, rules, &wanted, word)
        }
        CaseSearch::Pairings(people) => picnic::lesson::pairings(people),
        CaseSearch::Tilings(cover) => board_cover::lesson::tilings(cover, true, true),
        // The judge's packing problem lets its piece turn, but not flip.
        CaseSearch::Packing(cover) => board_cover::lesson::packing(cover, true, false),
        CaseSearch::Clocks(clocks) => clock_sync::lesson::clocks(clocks, &context.limits)?,
        CaseSearch::Lights(lights) => clock_sync::lesson::lights(lights),
        CaseSearch::Moves(puzzle) => hanoi::lesson::recursion(puzzle),
        &CaseSearch::Selections { ref values, length, ordered, repeat } => {
            let runs = values.chunk_by(usize::eq);
            names = runs.clone().map(|run| run[0].to_string()).collect();
            slots = names.iter().map(String::as_str).collect();
            selection::lesson::picks(&slots, values.len(), length..=length, ordered, repeat)
                .with_copies(&Vec::from_iter(runs.map(<[usize]>::len)))
        }
        CaseSearch::Filling(problem) => {
            let outline = problem.outline();
            names = outline.items;
            slots = names.iter().map(String::as_str).collect();
            squares = problem.squares().unwrap_or_default();
            let (places, repeat) = (outline.places, problem.copies().is_none());
            let scene = match squares.len() {
                0 => Scene::Picks { values: &slots, places, ordered: true, repeat },
                _ => Scene::Squares(&squares),
            };
            Lesson::new(outline.title, scene)
                .with_copies(problem.copies().unwrap_or_default())
                .with_rules([outline.rules])
                .answered_by(judges_answer)
        }
    };
    let explained = search.with_steps(|steps| lesson.explain(&steps, watching, context));
    Ok(explained.map_err(requests::Error::from)??)
}
