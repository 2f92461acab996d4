//! What is said beside a pairing or in its place, and the options that help.

use backtracking_core::Detail;
use itertools::Itertools;
use picnic::{Loops, Obstacle, Pairs, Picnic};

use crate::advice::Advice;
use crate::counted;

/// Who was read, or why they cannot be paired.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoteKind {
    /// It lets a user see at a glance whether the right people were read.
    #[error("read {}, from `{}` to `{}`", heads(*count), ends[0], ends[1])]
    People { count: usize, ends: [String; 2] },
    #[error("there is no pairing of the {} read; left over in a largest partial one: {}", heads(*people), some_of(names))]
    LeftOver { people: usize, names: Vec<String> },
    #[error("these names among the exceptions are not in the group: {}", some_of(.0))]
    Strangers(Vec<String>),
    #[error("no exactly uniform draw is within reach")]
    NoUniformDraw,
    #[error("this draw is random, but not exactly uniform: some results are likelier than others")]
    NotUniform,
    /// A `team` of more than half of all is given by one name and its size.
    #[error("there is no way for everyone to give to, and get from, someone whom they may meet{}", match (team, loops) {
        (Some((name, size)), _) => format!(": {name} is in a team of {size}, which is more than half of all"),
        (_, Loops::One) => ", in one circle".into(),
        (_, Loops::NoSwaps) => ", with no two giving to each other".into(),
        _ => String::new(),
    })]
    NoGifts { loops: Loops, team: Option<(String, usize)> },
    /// The round has a number if there are several.
    #[error("these meet again{}: {}", round.map_or(String::new(), |it| format!(" in round {it}")), pairs.iter().map(|it| it.join(" & ")).join(", "))]
    MeetAgain { round: Option<usize>, pairs: Vec<[String; 2]> },
    #[error("such rounds were neither found nor proved impossible")]
    RoundsInDoubt,
    /// With `may_repeat`, it could help to allow repeats.
    #[error("there cannot be {}, because {obstacle}", if *amount == 1 { "a round".into() } else { counted(amount, "round") })]
    NoRounds { amount: usize, obstacle: Obstacle, may_repeat: bool },
    #[error("there is no pairing, because {0}")]
    NoPairing(Obstacle),
}

impl NoteKind {
    /// Who has no partner in a `largest` partial pairing, if anyone has none.
    pub(super) fn left_over(people: &Picnic, largest: &Pairs) -> Option<Self> {
        let names = largest.named_left_over().map(str::to_owned).collect();
        (!largest.is_complete()).then_some(Self::LeftOver { people: people.names().len(), names })
    }
}

fn heads(count: usize) -> String {
    format!("{count} {}", if count == 1 { "person" } else { "people" })
}

/// The first names, and how many more there are.
fn some_of(names: &[String]) -> String {
    const MOST_NAMED: usize = 20;
    let named = names.iter().take(MOST_NAMED).map(|name| format!("`{name}`")).join(", ");
    match names.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}

/// What the readers of people do not see.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
    #[error("a trio has no weight; with weights, one person can have a bye")]
    WeightedTrio,
}

/// The whole message for the command, where the option's value depends on the input.
pub(crate) fn option_for(kind: &Detail) -> Option<String> {
    let picnic::WarningKind::MayBeHeader { rows: rows @ 2.., .. } = kind.get()? else {
        return None;
    };
    Some(format!("{kind}; --header={rows} skips it"))
}

pub(crate) fn advice(kind: &Detail) -> Option<Advice> {
    use picnic::ErrorKind::{NotAWeight, NotAWeightedPair, SeveralColumns, TooManyWords};
    use picnic::WarningKind::{
        FullNames, LoneNames, MayBeHeader, NotPeople, OneHeader, Sizes, WeightAsMark,
    };
    const TICK_ROSTER: &str = "if this is a roster, tick “Anyone may pair”";
    const NAME_COLUMNS: &str = "say under “Columns” which ones hold names";
    Some(match (kind.get(), kind.get(), kind.get()) {
        (Some(TooManyWords { is_table: true, .. }), ..) => [
            "if only some columns hold people, choose them with --columns; for a roster add --everyone, or for weights --weights",
            NAME_COLUMNS,
        ],
        (Some(TooManyWords { is_first: true, .. }), ..) => [
            "skip a title with --header, or if each line is one person, add --everyone",
            TICK_ROSTER,
        ],
        (Some(TooManyWords { .. }), ..) | (_, Some(FullNames | LoneNames), _) => {
            ["if each line is one person and all may pair, add --everyone", TICK_ROSTER]
        }
        (Some(SeveralColumns), ..) => [
            "choose the column of names with --columns, or quote a name that holds a comma",
            "put each name on a line, say under “Columns” which one holds names, or quote a name that holds a comma",
        ],
        (Some(NotAWeight { is_first: true, .. }), ..) => {
            ["if this line is a header, skip it with --header", ""]
        }
        (Some(NotAWeightedPair { cells: 4.., .. }), ..) => {
            ["choose those three with --columns", ""]
        }
        (_, Some(NotPeople { .. }), _) => [
            "choose the columns of people with --columns; for a roster add --everyone, or for weights --weights",
            NAME_COLUMNS,
        ],
        (_, Some(MayBeHeader { .. } | Sizes), _) => {
            ["--header skips it", "to skip it, tick “First row is a header”"]
        }
        (_, Some(OneHeader { .. }), _) => [
            "--header skips a row of both rosters, so leave it out and call each header `Name`, which is skipped anyway",
            "",
        ],
        (_, Some(WeightAsMark { .. }), _) => ["`solve --weights` reads weights", ""],
        (.., Some(NoteKind::NoUniformDraw)) => [
            "`rounds -n 1` gives a random pairing that promises no uniformity",
            "“Draw a week” gives a random pairing that need not be uniform",
        ],
        (.., Some(NoteKind::NoRounds { may_repeat: true, .. } | NoteKind::RoundsInDoubt)) => [
            "--fewest-repeats allows some to meet again",
            "tick “Allow repeats” to let some meet again",
        ],
        (.., Some(NoteKind::NoPairing(Obstacle::OddPeople { .. }))) => [
            "solve, sample and rounds take --odd trio or --odd bye",
            "under “If odd”, choose a trio or let one sit out",
        ],
        _ => return None,
    })
}
