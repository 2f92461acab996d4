//! The options that settle how to read boards and lights.

use backtracking_core::Detail;

pub(super) fn advice(kind: &Detail) -> Option<String> {
    if doubts_what_is_on(kind) {
        Some("name the lit signs with --on".to_owned())
    } else if let Some(board_cover::ErrorKind::NotAPiece { .. }) = kind.get() {
        Some(
            "check --pieces, or if the letters are no pieces, name the signs to cover with --free"
                .to_owned(),
        )
    } else if doubts_what_is_free(kind) {
        Some("name the signs to cover with --free".to_owned())
    } else {
        None
    }
}

fn doubts_what_is_on(kind: &Detail) -> bool {
    use clock_sync::ErrorKind::{BothOff, ClashingSigns, NotALight};
    use clock_sync::WarningKind::{BothOn, NoneOn};
    matches!(kind.get(), Some(NotALight { .. } | ClashingSigns { .. } | BothOff { .. }))
        || matches!(kind.get(), Some(NoneOn | BothOn { .. }))
}

fn doubts_what_is_free(kind: &Detail) -> bool {
    use board_cover::{ErrorKind, WarningKind};
    matches!(kind.get(), Some(ErrorKind::UnknownBoardSymbol { .. }))
        || matches!(kind.get(), Some(WarningKind::BothFree))
}
