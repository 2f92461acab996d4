//! A search as the player reads it.

use backtracking_core::{LimitError, NumberedStep, StepKind, Want};
use pictures::listings::Code;
use pictures::recording::{Best, Part, Recording, Step, Still, Survey};

use super::Explanation;
use crate::{English, Words, board_cover};

impl Explanation<'_> {
    /// What the player reads. It fails if there is too much to draw, or time is up.
    pub fn recording(&self, words: &dyn Words) -> Result<Recording, LimitError> {
        let lesson = &self.lesson;
        let remark = self.finding.as_ref().and(lesson.remark.as_ref());
        let sentence = self.finding.iter().map(|finding| &finding.sentence);
        Ok(Recording {
            title: words.say(&lesson.title),
            rules: lesson.rules.iter().map(|rule| words.say(rule)).collect(),
            answer: sentence.chain(remark).cloned().collect(),
            still: Still::of(lesson.scene)?.with_copies(&lesson.copies),
            code: lesson
                .textbook
                .map(|(problem, is_exact)| words.code(Code::new(problem, is_exact))),
            survey: self.totals(),
            part: Part {
                path: self.worded(&self.part.path, words)?,
                settled: self.settled.clone(),
                steps: self.worded(&self.part.steps, words)?,
                opens_at: self.wanted_solution(),
                is_last: self.part.so_far.is_whole(),
            },
        })
    }

    /// One HTML page with the player and that. It says so if the wanted steps do not exist.
    pub fn page(&self) -> Result<String, LimitError> {
        let mut recording = self.recording(&English)?;
        recording.answer.extend(self.what_is_missing());
        Ok(recording.to_page())
    }

    /// The step of the solution that the part lies around.
    fn wanted_solution(&self) -> Option<u64> {
        let mut solutions = self.part.steps.iter().filter(|it| it.step.kind == StepKind::Solution);
        let wanted = match self.want {
            Want::Solution(number) => solutions.find(|step| step.solutions == number),
            Want::Best => solutions.min_by_key(|step| step.cost),
            _ => None,
        };
        wanted.map(|step| step.number)
    }

    fn totals(&self) -> Option<Survey> {
        let survey = self.survey.as_ref()?;
        let estimate = self.estimate.clone().filter(|_| !survey.is_whole());
        let all_solutions = self.finding.as_ref().and_then(|finding| finding.solutions.as_ref());
        Some(Survey {
            is_whole: survey.is_whole(),
            steps: survey.steps(),
            nodes: survey.nodes(),
            dead_ends: survey.count(StepKind::DeadEnd),
            solutions: survey.count(StepKind::Solution),
            all_solutions: all_solutions.map(ToString::to_string),
            estimated_nodes: estimate.map(|nodes| nodes.max(survey.nodes().into()).to_string()),
            best: survey.best().map(|(step, cost)| Best { step, cost }),
        })
    }

    fn worded(&self, steps: &[NumberedStep], words: &dyn Words) -> Result<Vec<Step>, LimitError> {
        let word = |numbered: &NumberedStep| {
            // One step of a deep search can have a very long text.
            self.limits.check()?;
            let (mut step, event) =
                (Step::numbered(numbered, self.lesson.scene), &numbered.step.event);
            step.text = words.translate(event).unwrap_or(step.text);
            step.label = board_cover::lesson::piece_in(event).map(|piece| words.say(&piece));
            Ok(step)
        };
        steps.iter().map(word).collect()
    }
}
