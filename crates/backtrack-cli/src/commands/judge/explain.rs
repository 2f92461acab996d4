//! `backtrack judge explain`.

use std::num::NonZeroUsize;

use clap::Args;
use judge::{CaseSearch, Problem};
use requests::{Explaining, Text, counted};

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
        Ok(requests::explain_case(problem, &source.text, &search, watching, context)?)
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
