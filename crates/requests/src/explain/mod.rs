//! The options of `explain`. A [`Lesson`] records the steps that they ask for as an [`Explanation`].

#[cfg(feature = "judge")]
mod case;
mod explanation;
mod finding;
mod lesson;
mod recording;

use std::path::PathBuf;

use backtracking_core::Want;
#[cfg(feature = "judge")]
pub use case::explain_case;
use clap::Args;
pub use explanation::{Explanation, indent, words};
pub(crate) use finding::{Finding, readable, sentence, there_are};
pub use lesson::Lesson;

use crate::values::amount;
use crate::{Host, Result};

/// The options of every `explain`.
#[derive(Args)]
pub struct Explaining {
    /// Stop after N steps [default: 120, or 2000 for a page]
    #[arg(long, value_name = "N", value_parser = amount)]
    limit: Option<usize>,
    /// Leave out the first N steps
    #[arg(long, value_name = "N", value_parser = amount)]
    skip: Option<usize>,
    /// Show the steps around a solution: the first, the best, or number N
    #[arg(long, value_name = "first|best|N", value_parser = solution, conflicts_with = "skip")]
    around: Option<Want>,
    /// Write the steps to a page on which to step through them
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

fn solution(text: &str) -> Result<Want, &'static str> {
    match text.to_lowercase().as_str() {
        "first" => Ok(Want::Solution(1)),
        "best" => Ok(Want::Best),
        number => match amount(number) {
            Ok(number @ 1..) => Ok(Want::Solution(number as u64)),
            _ => Err("expected first, best, or the number of a solution, from 1"),
        },
    }
}

/// Which steps of a search to record.
#[derive(Debug, Clone, Copy)]
pub struct Watching {
    want: Want,
    most: usize,
    /// Whether they are for a page, which also has the size of the search and its answer.
    is_page: bool,
}

impl Watching {
    /// At most `most` steps, for no page.
    pub fn new(want: Want, most: usize) -> Self {
        Self { want, most, is_page: false }
    }
}

impl Explaining {
    /// This comes before any input is read, so that none is one which the page would replace.
    pub fn prepare(&self, host: &mut dyn Host) -> Result<Watching> {
        self.html.as_deref().map_or(Ok(()), |path| host.draw_to(path))?;
        let is_page = self.html.is_some();
        let after_skipping = Want::From((self.skip.unwrap_or(0) as u64).saturating_add(1));
        let most = self.limit.unwrap_or(if is_page { 2000 } else { 120 });
        Ok(Watching { want: self.around.unwrap_or(after_skipping), most, is_page })
    }
}
