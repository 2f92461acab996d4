//! Gathers the licences of the crates that are compiled into the command.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::shell::{Result, cargo, read, root};

const LICENCE_WORDS: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];

pub(super) fn licences(system: &str) -> Result<String> {
    let sources = tempfile::tempdir()?;
    read(cargo(root(), "vendor --locked --versioned-dirs").arg(sources.path()))?;
    let words = "tree --locked --package backtrack-cli --edges normal,no-proc-macro --no-dedupe --prefix none";
    let tree = read(cargo(root(), words).args(["--format", "{p}|{l}", "--target", system]))?;

    let mut page =
        "backtrack contains Rust's standard library (MIT OR Apache-2.0), Wordnik's word list\n\
                    (see crates/boggle/NOTICE.md), and these crates, whose source is on crates.io:\n\n"
            .to_owned();
    // Many crates have the same text, which then stands once.
    let mut crates_by_text: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for line in BTreeSet::from_iter(tree.lines()) {
        let (package, licence) = line.split_once('|').ok_or("cargo tree left out a licence")?;
        // Our own crates are followed by their folder.
        if package.ends_with(')') {
            continue;
        }
        page += &format!("{package}: {licence}\n");
        for entry in fs::read_dir(sources.path().join(package.replace(" v", "-")))? {
            let entry = entry?;
            let name = entry.file_name().display().to_string().to_uppercase();
            if LICENCE_WORDS.iter().any(|word| name.contains(word)) {
                crates_by_text
                    .entry(fs::read_to_string(entry.path())?)
                    .or_default()
                    .insert(package);
            }
        }
    }
    for (text, crates) in crates_by_text {
        page += &format!("\n======== {}\n\n{text}", Vec::from_iter(crates).join(", "));
    }
    Ok(page)
}
