//! The text that each problem crate snapshots in its own tests, so that no snapshot goes unchecked here.

#[path = "../../crates/board-cover/tests/all/text.rs"]
mod board_cover;
#[path = "../../crates/boggle/tests/all/text.rs"]
mod boggle;
#[path = "../../crates/clock-sync/tests/all/text.rs"]
mod clock_sync;
#[path = "../../crates/combination/tests/all/text.rs"]
mod combination;
#[path = "../../crates/hanoi/tests/all/text.rs"]
mod hanoi;
#[path = "../../crates/permutation/tests/all/text.rs"]
mod permutation;
#[path = "../../crates/picnic/tests/all/text.rs"]
mod picnic;

pub(crate) type Text = fn() -> Result<String, Box<dyn std::error::Error>>;

pub(crate) const LIBRARIES: [(&str, Text); 7] = [
    ("board-cover", board_cover::text),
    ("boggle", boggle::text),
    ("clock-sync", clock_sync::text),
    ("combination", combination::text),
    ("hanoi", hanoi::text),
    ("permutation", permutation::text),
    ("picnic", picnic::text),
];
