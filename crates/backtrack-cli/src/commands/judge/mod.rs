//! `backtrack judge`.

mod answer;
mod explain;
mod grade;
mod id;
mod json;
mod own_calls;
mod report;
mod saving;
mod show;
mod signals;
mod table;
mod test;
mod trial;

use clap::Subcommand;
use judge::{Problem, Size};
use requests::{Seed, examples};

use self::answer::Given;
use self::explain::Explain;
use self::grade::Grade;
pub(super) use self::id::CANNOT_CONFINE;
use self::id::{Chosen, Id};
pub(super) use self::signals::stop_on_request;
use self::test::Test;
use crate::context::Context;
use crate::error::{Error, Result};

#[derive(Subcommand)]
pub(crate) enum Verb {
    /// Print the problems, each with its ID first
    #[command(after_help = examples(&["judge list"]))]
    List,
    /// Print a problem's statement, in Korean under a Korean locale
    #[command(after_help = examples(&["judge show algospot-picnic"]))]
    Show {
        #[command(flatten)]
        id: Id,
        /// Print the hint too
        #[arg(long)]
        hint: bool,
    },
    /// Print the exact expected output for an input
    #[command(after_help = examples(&["judge answer boj-11729 --example", "judge answer algospot-picnic input.txt"]))]
    Answer(Given),
    /// Show the search for one case of an input step by step
    #[command(after_help = examples(&["judge explain algospot-picnic --example", "judge explain boj-15663 --example --html steps.html"]))]
    Explain(Explain),
    /// Print a random input within the judge's limits
    #[command(after_help = examples(&["judge generate algospot-boggle --seed 1"]))]
    Generate {
        #[command(flatten)]
        id: Id,
        #[command(flatten)]
        seed: Seed,
        /// Small enough to read, or near the limits
        #[arg(long, value_parser = ["small", "large"], default_value = "small")]
        size: String,
    },
    /// Test a program, and show the smallest input on which it fails
    #[command(after_help = examples(&["judge test algospot-clocksync Main.java", "judge test boj-15663 --save failed -- ./a.out"]))]
    Test(Test),
    /// Test a class's programs on the same inputs, and print one table
    #[command(after_help = examples(&["judge grade algospot-picnic ann.py bo.py", "judge grade algospot-picnic --save reports --keep-going --csv ann.py bo.py"]))]
    Grade(Grade),
}

impl Verb {
    pub(crate) fn run(self, context: &mut Context) -> Result {
        match self {
            Self::List => Problem::all().iter().try_for_each(|problem| {
                let (id, title) = (problem.id(), problem.title());
                context.print(
                    format!("{id:21}{title}"),
                    &serde_json::json!({ "id": id, "title": title }),
                )
            }),
            Self::Show { id, hint } => show::print(&id.open_to_run(false, context)?, hint, context),
            Self::Answer(given) => answer::print(&given, context),
            Self::Explain(explain) => explain.run(context),
            Self::Generate { id, seed, size } => {
                let size = if size == "small" { Size::Small } else { Size::Large };
                let input = generate(&id.open_to_run(false, context)?, &seed, size, context)?;
                context
                    .print(input.strip_suffix('\n').unwrap_or(&input), &json::Whole::Input(&input))
            }
            Self::Test(test) => test.run(context),
            Self::Grade(grade) => grade.run(context),
        }
    }
}

fn generate(chosen: &Chosen, seed: &Seed, size: Size, context: &Context) -> Result<String> {
    match chosen {
        Chosen::Listed(problem) => Ok(problem.generate(seed.get(context), size)),
        Chosen::Folder(_) if size == Size::Large => {
            Err(Error::Invalid("a folder's generator chooses the size, so leave out --size".into()))
        }
        Chosen::Folder(folder) => {
            signals::stop_on_request(&context.limits)?;
            Ok(folder.generate(seed.get(context), &context.limits)?)
        }
    }
}
