//! All tests of this crate, in one binary.

mod cases;
mod letters;
mod paths;
mod reading;
#[path = "../../../../snapshots/src/libraries/boggle.rs"]
mod text;
mod words;

#[test]
fn the_text_matches_its_snapshot() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../snapshots/boggle");
    insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false}, {
        insta::assert_snapshot!("boggle-library", text::text().unwrap());
    });
}
