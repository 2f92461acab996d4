//! Fails when this crate's answers or messages change.

use crate::text;

#[test]
fn the_text_matches_its_snapshot() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../snapshots/picnic");
    insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false}, {
        insta::assert_snapshot!("picnic-library", text::text().unwrap());
    });
}
