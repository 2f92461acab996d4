//! All that the player is told about a search, in the shape of its JSON. This module is internal.

use backtracking_core::{LimitError, NumberedStep};
use serde::Serialize;

use crate::Scene;
use crate::listings::Code;
use crate::palette::PALETTE;
use crate::sketch::Sketch;

/// Some consecutive steps of a search, with all their words chosen.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Recording {
    pub title: String,
    pub rules: Vec<String>,
    pub answer: Vec<String>,
    #[serde(flatten)]
    pub still: Still,
    pub code: Option<Code>,
    /// A player needs it, but a later part for the same player does not.
    #[cfg_attr(feature = "types", ts(as = "Survey"))]
    pub survey: Option<Survey>,
    pub part: Part,
}

/// A scene with no search.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Still {
    /// Red, green and blue for each colour.
    palette: Vec<(u8, u8, u8)>,
    scene: Sketch,
}

impl Still {
    /// # Errors
    /// If the scene has more than [`MAX_DRAWN`](crate::MAX_DRAWN) things.
    pub fn of(scene: Scene<'_>) -> Result<Self, LimitError> {
        crate::check_drawn(scene.things())?;
        Ok(Self { palette: PALETTE.into(), scene: Sketch::of(scene) })
    }

    /// Tells how many times each value of a scene of picks may be taken.
    pub fn with_copies(mut self, of_each: &[usize]) -> Self {
        if let Sketch::Slots { copies, .. } = &mut self.scene {
            *copies = of_each.to_vec();
        }
        self
    }
}

/// The size of the search, as far as it was counted.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Survey {
    /// Otherwise the count gave up, and there are more of each.
    pub is_whole: bool,
    pub steps: u64,
    pub nodes: u64,
    pub dead_ends: u64,
    pub solutions: u64,
    /// The solutions of the whole search, if a faster method has counted them.
    pub all_solutions: Option<String>,
    pub estimated_nodes: Option<String>,
    pub best: Option<Best>,
}

/// The solution with the lowest cost.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Best {
    pub step: u64,
    pub cost: u64,
}

/// Some consecutive steps.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Part {
    /// The choices or calls that are open when the first step comes.
    pub path: Vec<Step>,
    /// Hanoi's position at that time, as a disk and two pegs for each disk that has moved.
    pub settled: Vec<[usize; 3]>,
    pub steps: Vec<Step>,
    /// The step to show first, if one was asked for.
    pub opens_at: Option<u64>,
    /// Whether the search ends with these steps.
    pub is_last: bool,
}

/// A step in the reader's language.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Step {
    /// Its place in the whole search, from 1. The player's own step for the start is 0.
    pub number: u64,
    #[cfg_attr(feature = "types", ts(type = "Kind"))]
    kind: &'static str,
    depth: usize,
    pub text: String,
    /// What it changes in the scene. Each scene says what its numbers mean.
    marks: Vec<usize>,
    /// The solutions up to and including this step.
    pub solutions: u64,
    /// The name of the piece that it puts down, as `text` gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// A solution's cost or, at an undo, the lowest cost below the choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<u64>,
}

impl Step {
    /// A step in English, with no number yet.
    pub(crate) fn of(step: &backtracking_core::Step, scene: Scene<'_>) -> Self {
        let label = match step.event.get() {
            Some(board_cover::Event::Put { names, .. }) => Some(itertools::join(names, "/")),
            _ => None,
        };
        let (kind, text, marks) = (step.kind.name(), step.text.clone(), scene.marks(step));
        Self { number: 0, kind, depth: step.depth, text, marks, solutions: 0, label, cost: None }
    }

    /// A step in English.
    pub fn numbered(numbered: &NumberedStep, scene: Scene<'_>) -> Self {
        let NumberedStep { number, solutions, cost, ref step, .. } = *numbered;
        Self { number, solutions, cost, ..Self::of(step, scene) }
    }
}
