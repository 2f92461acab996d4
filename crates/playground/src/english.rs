//! Words a note or an error in English, with the control of the page that helps.

use backtracking_core::{Detail, LimitError};
use requests::Note;

pub(crate) fn error(kind: &Detail) -> String {
    with_advice(kind, advice_on_input(kind))
}

pub(crate) fn note(note: &Note) -> String {
    let advice = match note {
        Note::NeedsFlipping => Some("let pieces be flipped, and there is one"),
        Note::AreaOfOneEach => Some("you may want to use each piece exactly once"),
        Note::NoUniformDraw => {
            Some("next week's pairs are a random pairing that need not be uniform")
        }
        Note::NoPairing(picnic::Obstacle::OddPeople { .. }) => Some(
            "“Random” and “Next week's pairs” can make a trio or let one sit out, as “If odd” says",
        ),
        _ => None,
    };
    with_advice(note, advice)
}

pub(crate) fn limit(limit: &LimitError) -> String {
    let advice = match limit {
        LimitError::Time => {
            Some("try a smaller input, or the command line, which has no such limit")
        }
        LimitError::Memory => Some("try a smaller input, or the command line, which may use more"),
        _ => None,
    };
    with_advice(limit, advice)
}

fn with_advice(message: impl std::fmt::Display, advice: Option<&str>) -> String {
    match advice {
        Some(advice) => format!("{message}; {advice}"),
        None => message.to_string(),
    }
}

/// What settles a reader's error, where its own words do not say.
fn advice_on_input(kind: &Detail) -> Option<&'static str> {
    [on_friends, on_items, on_boards, on_lights].iter().find_map(|on| on(kind))
}

fn on_friends(kind: &Detail) -> Option<&'static str> {
    use picnic::ErrorKind::{SeveralColumns, TooManyWords};
    use picnic::WarningKind::{FullNames, LoneNames, MayBeHeader, NotPeople, Sizes};
    Some(match (kind.get(), kind.get()) {
        (Some(TooManyWords { is_table: false, .. }), _) | (_, Some(LoneNames | FullNames)) => {
            "if this is a roster, tick “Anyone may pair”"
        }
        (Some(SeveralColumns), _) => {
            "put each name on a line, say under “Columns” which one holds names, or quote a name that holds a comma"
        }
        (Some(TooManyWords { .. }), _) | (_, Some(NotPeople { .. })) => {
            "say under “Columns” which ones hold names"
        }
        (_, Some(MayBeHeader { .. } | Sizes)) => "to skip it, tick “First row is a header”",
        _ => return None,
    })
}

fn on_items(kind: &Detail) -> Option<&'static str> {
    use requests::ErrorKind::{AreaOfOneEach, CommasInItem, OneItem, SeveralColumns};
    Some(match (kind.get(), kind.get()) {
        (Some(CommasInItem { .. }), _) => "set items apart with spaces, or put each on a line",
        (Some(OneItem { .. }), _) => "put spaces between items, or write a range as 1..5",
        (Some(SeveralColumns), _) => "paste only the one that does",
        (Some(AreaOfOneEach), _) => "choose to use each piece exactly once",
        (_, Some(puzzle_input::ErrorKind::EitherWay { .. })) => "write it in one of those ways",
        _ => return None,
    })
}

fn on_boards(kind: &Detail) -> Option<&'static str> {
    if let Some(board_cover::ErrorKind::NotAPiece { .. }) = kind.get() {
        return Some("check which pieces are chosen");
    }
    kind.get::<board_cover::WarningKind>()
        .map(|_| "write `.` for a cell to cover and `#` for a blocked one")
}

fn on_lights(kind: &Detail) -> Option<&'static str> {
    use clock_sync::ErrorKind::{BothOff, ClashingSigns};
    use clock_sync::WarningKind::{BothOn, NoneOn};
    let doubts_what_is_on = matches!(kind.get(), Some(ClashingSigns { .. } | BothOff { .. }))
        || matches!(kind.get(), Some(NoneOn | BothOn { .. }));
    doubts_what_is_on.then_some("write `O` for a light that is on and `.` for one that is off")
}
