//! The tests of board-cover.

mod counts;
mod packings;
mod puzzles;
mod reasons;
mod samples;
mod support;
mod symmetries;
#[path = "../../../../snapshots/src/libraries/board_cover.rs"]
mod text;
mod tilings;

#[test]
fn the_text_matches_its_snapshot() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../snapshots/board-cover");
    insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false}, {
        insta::assert_snapshot!("board-cover-library", text::text().unwrap());
    });
}
