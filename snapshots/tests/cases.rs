//! Makes `cargo test --workspace` check what `cargo xtask run-all` checks.

#[test]
fn every_case_matches_its_snapshot_and_none_is_orphaned() {
    let run = std::process::Command::new(env!("CARGO_BIN_EXE_snapshots")).output().unwrap();
    assert!(
        run.status.success(),
        "{}{}",
        String::from_utf8_lossy(&run.stdout),
        String::from_utf8_lossy(&run.stderr)
    );
}
