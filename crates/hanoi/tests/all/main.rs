//! Fails when this crate's answers or messages change.

mod shortest;
mod text;
mod traces;

#[test]
fn the_text_matches_its_snapshot() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../snapshots/hanoi");
    insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false}, {
        insta::assert_snapshot!("hanoi-library", text::text().unwrap());
    });
}
