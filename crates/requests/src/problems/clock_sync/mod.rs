//! Clocks and lights.

mod answers;
pub mod lesson;
mod options;
mod remarks;

use std::path::Path;

use answers::Fewest;
pub use answers::Total;
use backtracking_core::Unproved;
use clock_sync::{ClockSync, Dial, Lights, Outcome, Presses, ReadOptions, Wiring};
use options::Input;
pub(super) use options::Verb;
use pictures::Scene;
pub use remarks::NoteKind;
pub(crate) use remarks::advice;

use crate::{Error, Host, Note, Purpose, Result, Text};

impl Verb {
    pub(super) fn answer(&self, host: &mut dyn Host) -> Result {
        let limits = &host.limits();
        match self {
            Self::Solve { input, drawing } => {
                drawing.prepare(host)?;
                let clocks = input.read(host)?;
                let outcome = with_notes(clocks.solve(limits), None, host)?;
                host.answer(&Fewest::Clocks(&clocks, &outcome))
            }
            Self::Lights { file, on, size, example, drawing } => {
                drawing.prepare(host)?;
                let lights = read_lights(file.as_deref(), on, *size, *example, host)?;
                let outcome =
                    with_notes(lights.solve(limits), Some(lights.grid().columns()), host)?;
                host.answer(&Fewest::Lights(&lights, &outcome))
            }
            Self::Explain { input, lights: false, explaining, .. } => {
                let watching = explaining.prepare(host)?;
                let clocks = input.read(host)?;
                lesson::clocks(&clocks, limits)?.explain(&clocks.steps(), watching, host)
            }
            Self::Explain { input, on, size, explaining, .. } => {
                let watching = explaining.prepare(host)?;
                let lights = read_lights(input.file.as_deref(), on, *size, input.example, host)?;
                lesson::lights(&lights).explain(&lights.steps(), watching, host)
            }
        }
    }
}

impl Input {
    fn read(&self, host: &mut dyn Host) -> Result<ClockSync> {
        let alternatives = "--clocks \"12 9 ...\" or --example";
        let shown = match &self.clocks {
            _ if self.example => Text::new("--example", clock_sync::EXAMPLE),
            Some(hours) => Text::given("clocks", "--clocks", hours),
            None => host.read(self.file.as_deref(), Purpose::Puzzle, alternatives)?,
        };
        let wiring = host.read_if_named(self.wiring.as_deref(), "the default wiring")?;
        let dial = self.modulus.map_or(Ok(Dial::HOURS), Dial::new);
        let dial = dial.map_err(|error| Error::in_argument("modulus", error))?;
        let positions = shown.read(host, |text, _| dial.read(text))?;
        let wiring = match wiring {
            Some(wiring) => wiring.read(host, |text, as_written| {
                let read = if as_written { Wiring::read_as_written } else { Wiring::read };
                read(dial, positions.len(), text)
            })?,
            None => Wiring::standard(dial),
        };
        let clocks = ClockSync::new(wiring, positions).map_err(|error| shown.error(error))?;
        host.before_search(Scene::Clocks(&clocks).into())?;
        Ok(clocks)
    }
}

fn read_lights(
    file: Option<&Path>,
    on: &Option<String>,
    size: Option<(usize, usize)>,
    example: bool,
    host: &mut dyn Host,
) -> Result<Lights> {
    let lights = match size {
        _ if example => Lights::example(),
        Some((rows, columns)) => Lights::new(rows, columns, |_, _| true)?,
        None => {
            let drawn = host.read(file, Purpose::Puzzle, "--size 5x5 or --example")?;
            drawn.read(host, |text, as_written| {
                let mut options = ReadOptions::default();
                (options.on, options.as_written) = (on.clone(), as_written);
                Lights::read(text, &options)
            })?
        }
    };
    host.before_search(Scene::Lights(&lights).into())?;
    Ok(lights)
}

/// Tells why there is no solution, or the best one when a limit ended the search.
fn with_notes(
    solved: Result<Outcome, Unproved<Presses>>,
    columns: Option<usize>,
    host: &mut dyn Host,
) -> Result<Outcome> {
    match &solved {
        Ok(Outcome::Impossible(certificate)) => {
            host.note(Note::of(NoteKind::NoPresses(certificate.clone())))
        }
        Err(Unproved { best: Some(best), .. }) => {
            let presses = answers::laid_out(best, columns);
            host.note(Note::of(NoteKind::BestPresses(best.total(), presses)));
        }
        _ => {}
    }
    Ok(solved.map_err(|unproved| unproved.limit)?)
}
