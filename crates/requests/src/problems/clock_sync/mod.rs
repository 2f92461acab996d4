//! Requests about clocks and lights.

use backtracking_core::{Limits, Unproved};
use clock_sync::{ClockSync, Dial, Lights, Outcome, Presses, ReadOptions, Wiring};
use pictures::Scene;

use crate::{Answer, Lesson, Listener, Note, Reading, Result, Text, Watching};

/// What is wanted, and of what.
#[derive(Debug)]
pub enum Request {
    /// The fewest presses that set the clocks.
    Solve(Clocks),
    /// Some steps of the plain search.
    Explain(Clocks, Watching),
    /// Nothing but how the clocks were read.
    Read(Clocks),
    /// The fewest presses that put out the lights.
    Lights(Panel),
    /// Some steps of the plain search for those.
    ExplainLights(Panel, Watching),
    /// Nothing but how the lights were read.
    ReadLights(Panel),
}

/// Clocks and their switches.
#[derive(Debug)]
pub struct Clocks {
    /// What the clocks show.
    pub shown: Text,
    /// One switch a line, or else the classic ten.
    pub wiring: Option<Text>,
    /// The positions on a dial that shows numbers from 0, or else hours.
    pub modulus: Option<usize>,
}

/// Where the lights come from.
#[derive(Debug)]
pub enum Panel {
    /// The built-in example.
    Example,
    /// This many rows and columns, all on.
    AllOn(usize, usize),
    /// A picture of them, and how to read it.
    Drawn(Text, ReadOptions),
}

impl Clocks {
    fn read(&self, listener: &mut dyn Listener) -> Result<ClockSync> {
        let dial = self.modulus.map_or(Ok(Dial::HOURS), Dial::new)?;
        let positions = self.shown.read(listener, |text, _| dial.read(text))?;
        let wiring = match &self.wiring {
            Some(wiring) => wiring.read(listener, |text, as_written| {
                let read = if as_written { Wiring::read_as_written } else { Wiring::read };
                read(dial, positions.len(), text)
            })?,
            None => Wiring::standard(dial),
        };
        ClockSync::new(wiring, positions).map_err(|error| self.shown.error(error))
    }
}

impl Panel {
    fn read(&self, listener: &mut dyn Listener) -> Result<Lights> {
        match self {
            Self::Example => Ok(Lights::example()),
            Self::AllOn(rows, columns) => Ok(Lights::new(*rows, *columns, |_, _| true)?),
            Self::Drawn(text, options) => text.read(listener, |text, as_written| {
                let mut options = options.clone();
                options.as_written = as_written;
                Lights::read(text, &options)
            }),
        }
    }
}

impl Request {
    pub(super) fn answer(&self, limits: &Limits, listener: &mut dyn Listener) -> Result {
        match self {
            Self::Solve(clocks) => {
                let clocks = clocks.read(listener)?;
                let outcome = with_notes(clocks.solve(limits), None, listener)?;
                listener.answer(Answer::Clocks(&clocks, &outcome), limits)
            }
            Self::Explain(clocks, watching) => {
                let clocks = clocks.read(listener)?;
                Lesson::clocks(&clocks, limits)?.explain(
                    &clocks.steps(),
                    *watching,
                    limits,
                    listener,
                )
            }
            Self::Read(clocks) => {
                let scene = Scene::Clocks(&clocks.read(listener)?);
                listener.answer(Answer::Reading(Reading { scene, cover: None }), limits)
            }
            Self::ExplainLights(panel, watching) => {
                let lights = panel.read(listener)?;
                listener.before_search(lights.grid().cells().len())?;
                Lesson::lights(&lights).explain(&lights.steps(), *watching, limits, listener)
            }
            Self::ReadLights(panel) => {
                let scene = Scene::Lights(&panel.read(listener)?);
                listener.answer(Answer::Reading(Reading { scene, cover: None }), limits)
            }
            Self::Lights(panel) => {
                let lights = panel.read(listener)?;
                listener.before_search(lights.grid().cells().len())?;
                let columns = Some(lights.grid().columns());
                let outcome = with_notes(lights.solve(limits), columns, listener)?;
                listener.answer(Answer::Lights(&lights, &outcome), limits)
            }
        }
    }
}

/// Tells why there is no solution, or the best one when a limit ended the search.
fn with_notes(
    solved: Result<Outcome, Unproved<Presses>>,
    columns: Option<usize>,
    listener: &mut dyn Listener,
) -> Result<Outcome> {
    match &solved {
        Ok(Outcome::Impossible(certificate)) => listener.note(Note::NoPresses(certificate.clone())),
        Err(Unproved { best: Some(best), .. }) => {
            listener.note(Note::BestPresses { presses: best.clone(), columns });
        }
        _ => {}
    }
    Ok(solved.map_err(|unproved| unproved.limit)?)
}
