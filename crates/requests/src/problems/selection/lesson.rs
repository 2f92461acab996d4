//! What `explain` tells beside the steps.

use std::ops::RangeInclusive;

use pictures::Scene;
use pictures::listings::Problem;

use super::Sums;
use crate::Lesson;

/// A title, or a rule.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Briefing {
    #[error(
        "{} {fewest}{} of {items} items",
        if *ordered { "Line up" } else { "Choose" },
        if fewest < most { format!(" to {most}") } else { String::new() }
    )]
    Select { ordered: bool, fewest: usize, most: usize, items: usize },
    #[error("The same items in another order are another result.")]
    OrderMatters,
    #[error("Order does not matter, so no pick goes back to an earlier item.")]
    AnyOrder,
    #[error("An item may be taken any number of times.")]
    Repeat,
    #[error("Each item is taken at most once.")]
    NoRepeat,
    #[error("Equal items count as the same, so no result comes twice.")]
    Distinct,
    #[error("No place may keep the item that it had at first.")]
    Derangements,
    #[error("The items must add up to {}.", wanted(.0))]
    Sum(Sums),
}

fn wanted(sums: &Sums) -> String {
    match (sums.least, sums.most) {
        (Some(least), Some(most)) if least == most => least.to_string(),
        (Some(least), Some(most)) => format!("at least {least} and at most {most}"),
        (Some(least), None) => format!("at least {least}"),
        (None, Some(most)) => format!("at most {most}"),
        (None, None) => "any sum".to_owned(),
    }
}

/// Picking from some `items`. The steps' marks count among the `values`, which are fewer than the
/// items if equal ones are one.
pub fn picks<'a>(
    values: &'a [&'a str],
    items: usize,
    sizes: RangeInclusive<usize>,
    ordered: bool,
    repeat: bool,
) -> Lesson<'a> {
    let (fewest, most) = sizes.into_inner();
    let (problem, order) = match ordered {
        true => (Problem::Permutation, Briefing::OrderMatters),
        false => (Problem::Combination, Briefing::AnyOrder),
    };
    // The search sees at once that there are too few items, where the function would try them all.
    let is_exact = fewest == most && !repeat && (most <= items || !ordered);
    let scene = Scene::Picks { values, places: most, ordered, repeat };
    Lesson::new(Briefing::Select { ordered, fewest, most, items }, scene)
        .like(problem, is_exact)
        .with_rules([order, if repeat { Briefing::Repeat } else { Briefing::NoRepeat }])
        .with_twist(values.len() < items, Briefing::Distinct)
}
