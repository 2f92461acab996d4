//! The released results that were wrong, and so are meant to differ.

use super::Outcome;
use crate::shell::Result;

pub(super) struct Correction<'a> {
    commit: &'a str,
    name: &'a str,
    reason: &'a str,
}

pub(super) fn parse<'a>(list: &'a str, releases: &[&str]) -> Result<Vec<Correction<'a>>> {
    let mut corrections = Vec::new();
    for line in list.lines().map(str::trim) {
        match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
            _ if line.is_empty() || line.starts_with('#') => {}
            [commit, name, reason] if releases.contains(&commit) => {
                corrections.push(Correction { commit, name, reason });
            }
            _ => {
                let fault = "a correction needs a released commit, a name and a reason";
                return Err(format!("{fault}: {line}").into());
            }
        }
    }
    Ok(corrections)
}

/// A corrected result passes if it differs. An entry that excuses nothing is a failure.
pub(super) fn apply(
    corrections: &[Correction],
    commit: &str,
    mut outcomes: Vec<Outcome>,
) -> Vec<Outcome> {
    for correction in corrections.iter().filter(|correction| correction.commit == commit) {
        match outcomes.iter_mut().find(|outcome| outcome.name == correction.name) {
            Some(outcome) if outcome.difference.is_some() => {
                println!("corrected: {commit} {}: {}", correction.name, correction.reason);
                outcome.difference = None;
            }
            Some(outcome) => {
                outcome.difference = Some("It is listed as corrected, but does not differ.".into());
            }
            None => outcomes.push(Outcome {
                name: correction.name.to_owned(),
                difference: Some("It is listed as corrected, but nothing has this name.".into()),
            }),
        }
    }
    outcomes
}

#[cfg(test)]
mod tests {
    use super::{Outcome, apply, parse};

    #[test]
    fn only_a_listed_difference_is_excused() {
        let outcome = |name: &str, differs: bool| Outcome {
            name: name.to_owned(),
            difference: differs.then(String::new),
        };
        let list = "# Why\nr1 fixed It was wrong.\nr1 same Why\nr1 unknown Why\nr2 broken Why\n";
        let outcomes =
            vec![outcome("fixed", true), outcome("same", false), outcome("broken", true)];
        let mut failures = apply(&parse(list, &["r1", "r2"]).unwrap(), "r1", outcomes);
        failures.retain(|outcome| outcome.difference.is_some());
        let names: Vec<String> = failures.into_iter().map(|outcome| outcome.name).collect();
        assert_eq!(names, ["same", "broken", "unknown"]);
    }

    #[test]
    fn an_entry_needs_a_release_and_a_reason() {
        assert!(parse("r1 name", &["r1"]).is_err());
        assert!(parse("r9 name A reason.", &["r1"]).is_err());
    }
}
