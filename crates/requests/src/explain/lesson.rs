//! From a puzzle and its steps to an [`Explanation`].

use std::time::Duration;

use backtracking_core::{Detail, LimitError, Limits, Part, Steps, Survey, Wording};
use pictures::Scene;
use pictures::listings::Problem;

use super::{Explanation, Finding, Watching};
use crate::{Host, Result};

/// The survey and the fast method each get about this long.
const PATIENCE: Duration = Duration::from_secs(1);
/// On a quick machine, this ends a survey sooner.
const MOST_SURVEYED: u64 = 50_000_000;

type FastMethod<'a> = Box<dyn Fn(&Limits) -> Result<Finding, LimitError> + 'a>;

/// All that is said about a search, apart from its steps.
pub struct Lesson<'a> {
    pub(super) title: Detail,
    pub(super) scene: Scene<'a>,
    pub(super) copies: Vec<usize>,
    /// What one must know to follow the search.
    pub(super) rules: Vec<Detail>,
    /// The textbook function that is like this search, and whether it is exactly so.
    pub(super) textbook: Option<(Problem, bool)>,
    fast_method: Option<FastMethod<'a>>,
    /// What the fast method saves, where that is simple to say.
    pub(crate) remark: Option<String>,
}

impl<'a> Lesson<'a> {
    /// A lesson that has only a title and a drawing.
    pub fn new(title: impl Wording, scene: Scene<'a>) -> Self {
        let (title, copies, rules) = (Detail::new(title), Vec::new(), Vec::new());
        Self { title, scene, copies, rules, textbook: None, fast_method: None, remark: None }
    }

    /// Adds some rules, in whole sentences.
    pub fn with_rules(mut self, rules: impl IntoIterator<Item: Wording>) -> Self {
        self.rules.extend(rules.into_iter().map(Detail::new));
        self
    }

    /// Adds a rule, if it `holds`, that the textbook's function does not know.
    pub(crate) fn with_twist(mut self, holds: bool, rule: impl Wording) -> Self {
        if holds {
            self.textbook = self.textbook.map(|(problem, _)| (problem, false));
        }
        self.with_rules(holds.then_some(rule))
    }

    pub(crate) fn like(self, problem: Problem, is_exact: bool) -> Self {
        Self { textbook: Some((problem, is_exact)), ..self }
    }

    /// Sets the fast method, which gives its answer as a sentence. Only a page calls it.
    pub fn answered_by<F: Into<Finding>>(
        self,
        method: impl Fn(&Limits) -> Result<F, LimitError> + 'a,
    ) -> Self {
        Self { fast_method: Some(Box::new(move |limits| method(limits).map(F::into))), ..self }
    }

    /// Tells how many times each value of a scene of picks may be taken.
    pub fn with_copies(self, copies: &[usize]) -> Self {
        Self { copies: copies.to_vec(), ..self }
    }

    /// Records the wanted `steps`, and gives `host` the explanation.
    pub fn explain(self, steps: &Steps<'_>, watching: Watching, host: &mut dyn Host) -> Result {
        let explanation = self.record(steps, watching, host)?;
        host.explanation(&explanation)
    }

    pub(crate) fn record(
        self,
        steps: &Steps<'_>,
        watching: Watching,
        host: &dyn Host,
    ) -> Result<Explanation<'a>> {
        let (limits, Watching { want, most, is_page }) = (host.limits(), watching);
        let part = steps.part(want, most, &limits)?;
        let settled = crate::hanoi::lesson::settled(self.scene, &part, &limits)?;

        let (mut estimate, mut survey, mut finding) = (None, None, None);
        if !part.so_far.is_whole() {
            // A guess below the nodes that were met is known to be wrong.
            estimate = steps.estimate(&limits)?.map(|nodes| nodes.max(part.so_far.nodes().into()));
        }
        if is_page && let Some(method) = &self.fast_method {
            let too_slow = "The answer is out of reach in the second that a page gives it.";
            let found = method(&limits.clone().with_timeout(PATIENCE));
            finding = Some(found.unwrap_or_else(|_| too_slow.to_owned().into()));
        }
        if is_page || host.wants_survey() {
            survey = Some(longest_survey(steps, &part, &limits)?);
        }
        // A survey may use up all the time. The steps are there, so they get a little more to be
        // put into words.
        let is_late = limits.check() == Err(LimitError::Time);
        let limits = if is_late { limits.with_timeout(PATIENCE) } else { limits };
        Ok(Explanation { lesson: self, want, part, settled, survey, estimate, finding, limits })
    }
}

/// The part has been counted up to its end, which may be further than a survey gets.
fn longest_survey(steps: &Steps<'_>, part: &Part, limits: &Limits) -> Result<Survey, LimitError> {
    if part.so_far.is_whole() {
        return Ok(part.so_far.clone());
    }
    match steps.survey(MOST_SURVEYED, PATIENCE, limits) {
        Ok(survey) if survey.steps() > part.so_far.steps() => Ok(survey),
        // The wanted steps are there, so running out of time costs only the totals.
        Ok(_) | Err(LimitError::Time) => Ok(part.so_far.clone()),
        Err(limit) => Err(limit),
    }
}
