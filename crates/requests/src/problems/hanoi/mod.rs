//! The Tower of Hanoi.

mod answers;
pub mod lesson;
mod options;
mod remarks;

use answers::{Moves, Pegs};
use backtracking_core::Shard;
use hanoi::{Hanoi, Position, Rule, Solution};
pub(super) use options::Verb;
use options::{Input, RuleName};
use pictures::Scene;
pub use remarks::{ErrorKind, NoteKind};

use crate::answer::counting;
use crate::{Error, Host, Note, Result, Text};

impl Verb {
    pub(super) fn answer(&self, host: &mut dyn Host) -> Result {
        match self {
            Self::Count(input) => {
                let solution = solve(&input.read(host)?, host)?;
                host.answer(&counting(&solution.count()))
            }
            Self::Solve { input, cut } => {
                let solution = solve(&input.read(host)?, host)?;
                host.answer(&counting(&solution.count()))?;
                host.stretch(&Moves::of(&solution, cut, Shard::WHOLE)?)
            }
            Self::List { input, cut, sharding } => {
                let solution = solve(&input.read(host)?, host)?;
                host.stretch(&Moves::of(&solution, cut, sharding.shard)?)
            }
            Self::Show { input, after, drawing } => {
                drawing.prepare(host)?;
                let solution = solve(&input.read(host)?, host)?;
                match solution.position_after(after, &host.limits())? {
                    Some(position) => host.answer(&Pegs(&position, input.pegs)),
                    None => Err(Error::of(ErrorKind::PastTheEnd { moves: solution.count() })),
                }
            }
            Self::Explain { input, breadth_first, explaining } => {
                let watching = explaining.prepare(host)?;
                let puzzle = input.read(host)?;
                if *breadth_first {
                    let steps = puzzle.breadth_first_steps();
                    return lesson::breadth_first(&puzzle).explain(&steps, watching, host);
                }
                let solution = solve(&puzzle, host)?;
                lesson::recursion(&puzzle).explain(&solution.steps(), watching, host)
            }
        }
    }
}

impl Input {
    fn read(&self, host: &mut dyn Host) -> Result<Hanoi> {
        let position =
            |text: Text| text.parse(|text| Position::parse(text, self.disks.unwrap_or(3)));
        let start = position(Text::given("start", "--start", &self.start))?;
        let goal = self.goal.clone().unwrap_or_else(|| self.pegs.to_string());
        let goal = position(Text::given("goal", "--goal", &goal))?;
        let rule = match self.rule {
            RuleName::Free => Rule::Free,
            RuleName::Adjacent => Rule::Adjacent,
            RuleName::Cyclic => Rule::Cyclic,
        };
        let puzzle = Hanoi::new(self.pegs, rule, start, goal)?;
        host.before_search(Scene::Pegs(&puzzle).into())?;
        Ok(puzzle)
    }
}

fn solve(puzzle: &Hanoi, host: &mut dyn Host) -> Result<Solution> {
    let solution = puzzle.solve(&host.limits())?;
    if !solution.is_proved_shortest() {
        host.note(Note::of(NoteKind::NotProvedShortest));
    }
    Ok(solution)
}
