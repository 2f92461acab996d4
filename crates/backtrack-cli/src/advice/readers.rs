//! The options that settle how to read an input.

use backtracking_core::Detail;
use puzzle_input::table;

pub(super) fn advice(kind: &Detail) -> Option<String> {
    use requests::picnic::WarningKind::MayBeHeader;
    if let Some(MayBeHeader { rows, .. }) = kind.get() {
        let rows = if *rows == 1 { String::new() } else { format!("={rows}") };
        return Some(format!("--header{rows} skips it"));
    }
    [on_any_text, on_people, on_items, on_words, on_grids]
        .iter()
        .find_map(|on| on(kind))
        .map(str::to_owned)
}

/// What `--as-written` would do about a doubt.
pub(super) fn as_written(kind: &Detail) -> &'static str {
    if let Some(puzzle_input::ErrorKind::EitherWay { .. }) = kind.get() {
        "gives the first"
    } else if let Some(requests::ErrorKind::AreaOfOneEach) = kind.get() {
        "allows any number"
    } else if let Some(boggle::WarningKind::StemsOnly) = kind.get() {
        "reads the stems alone"
    } else {
        "takes the input literally"
    }
}

fn on_any_text(kind: &Detail) -> Option<&'static str> {
    use puzzle_input::ErrorKind::{EitherWay, NotInEncoding, NotText};
    Some(match (kind.get(), kind.get()) {
        (Some(NotText), _) => {
            "or, except for a history, name its encoding, as in --encoding euc-kr or --encoding windows-1252"
        }
        (Some(NotInEncoding { .. }), _) => "check --encoding, or save the file as UTF-8",
        (Some(EitherWay { .. }), _) => "--thousands gives the second",
        (_, Some(table::ErrorKind::TwoColumns { .. })) => {
            "give --columns the number of the one that you mean"
        }
        _ => return None,
    })
}

fn on_people(kind: &Detail) -> Option<&'static str> {
    use requests::picnic::ErrorKind::{NotAWeight, NotAWeightedPair, SeveralColumns, TooManyWords};
    use requests::picnic::WarningKind::{
        FullNames, LoneNames, NotPeople, OneHeader, Sizes, WeightAsMark,
    };
    Some(match (kind.get(), kind.get()) {
        (Some(TooManyWords { is_table: true, .. }), _) => {
            "if only some columns hold people, choose them with --columns; for a roster add --everyone, or for weights --weights"
        }
        (Some(TooManyWords { is_first: true, .. }), _) => {
            "skip a title with --header, or if each line is one person, add --everyone"
        }
        (Some(TooManyWords { .. }), _) | (_, Some(FullNames | LoneNames)) => {
            "if each line is one person and all may pair, add --everyone"
        }
        (Some(SeveralColumns), _) => {
            "choose the column of names with --columns, or quote a name that holds a comma"
        }
        (Some(NotAWeight { is_first: true, .. }), _) => {
            "if this line is a header, skip it with --header"
        }
        (Some(NotAWeightedPair { cells: 4.., .. }), _) => "choose those three with --columns",
        (_, Some(NotPeople { .. })) => {
            "choose the columns of people with --columns; for a roster add --everyone, or for weights --weights"
        }
        (_, Some(Sizes)) => "--header skips it",
        (_, Some(OneHeader { .. })) => {
            "--header skips a row of both rosters, so leave it out and call each header `Name`, which is skipped anyway"
        }
        (_, Some(WeightAsMark { .. })) => "`solve --weights` reads weights",
        _ => return None,
    })
}

fn on_items(kind: &Detail) -> Option<&'static str> {
    use requests::ErrorKind::{AreaOfOneEach, CommasInItem, OneItem, SeveralColumns};
    Some(match kind.get()? {
        OneItem { .. } => {
            "write a range as 1..5, take each letter with --chars, or each line of a file with --items"
        }
        CommasInItem { .. } => "set items apart with spaces, or put each on a line",
        SeveralColumns => "choose with --columns",
        AreaOfOneEach => "--once uses each exactly once",
        _ => return None,
    })
}

fn on_words(kind: &Detail) -> Option<&'static str> {
    Some(match kind.get()? {
        boggle::WarningKind::TurkicLetter => "--turkic pairs I with ı, and İ with i",
        boggle::WarningKind::ForeignBoard => "name a list of its words with --dictionary",
        _ => return None,
    })
}

fn on_grids(kind: &Detail) -> Option<&'static str> {
    use board_cover::ErrorKind::{NotAPiece, UnknownBoardSymbol};
    use clock_sync::ErrorKind::{BothOff, ClashingSigns, NotALight};
    use clock_sync::WarningKind::{BothOn, NoneOn};
    if matches!(kind.get(), Some(NotALight { .. } | ClashingSigns { .. } | BothOff { .. }))
        || matches!(kind.get(), Some(NoneOn | BothOn { .. }))
    {
        Some("name the lit signs with --on")
    } else if let Some(NotAPiece { .. }) = kind.get() {
        Some("check --pieces, or if the letters are no pieces, name the signs to cover with --free")
    } else {
        let is_about_signs = matches!(kind.get(), Some(UnknownBoardSymbol { .. }))
            || kind.get::<board_cover::WarningKind>().is_some();
        is_about_signs.then_some("name the signs to cover with --free")
    }
}
