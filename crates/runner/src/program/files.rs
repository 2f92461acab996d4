//! Tells source files from others, and finds those that they name.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::language::Language;

/// What editors and build tools leave among a program's files.
const CLUTTER: &str = "__MACOSX __pycache__ venv site-packages node_modules target CMakeFiles \
    module-info.java Thumbs.db desktop.ini";

/// Whether a file or a folder of this name is hidden, or was made by a tool.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || CLUTTER.split(' ').contains(&name)
}

pub(super) fn is_header(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    ["h", "hh", "hpp", "hxx", "inc", "inl", "tpp"]
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it))
}

/// Whether a file's name is that of a source or a header.
pub fn is_source(file: &Path) -> bool {
    Language::of(file).is_some() || is_header(file)
}

/// The files in and below `folder`, in order, without clutter and links.
pub(super) fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let entries = entries.filter(|entry| !is_clutter(&entry.file_name().to_string_lossy()));
    let files = entries.flat_map(|entry| match entry.file_type() {
        Ok(kind) if kind.is_dir() => files_below(&entry.path()),
        Ok(kind) if kind.is_file() => vec![entry.path()],
        _ => Vec::new(),
    });
    files.sorted().collect()
}

pub(super) fn sources_below(folder: &Path) -> Vec<PathBuf> {
    files_below(folder).into_iter().filter(|file| is_source(file)).collect()
}

pub(super) fn text_of(file: &Path) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned()
}

/// Learners keep earlier attempts in comments.
pub(super) fn without_comments(text: &str) -> String {
    let mut code = String::new();
    let mut rest = text;
    while let Some(sign) = rest.chars().next() {
        rest = if let Some(comment) = rest.strip_prefix("/*") {
            comment.split_once("*/").map_or("", |(_, after)| after)
        } else if rest.starts_with("//") {
            rest.trim_start_matches(|sign| sign != '\n')
        } else {
            code.push(sign);
            &rest[sign.len_utf8()..]
        };
    }
    code
}

fn is_in_name(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_'
}

/// Whether a compiled source has a function `main`.
pub(super) fn has_main(file: &Path) -> bool {
    let code = without_comments(&text_of(file));
    code.match_indices("main").any(|(at, word)| {
        !code[..at].ends_with(is_in_name) && code[at + word.len()..].trim_start().starts_with('(')
    })
}

/// Whether a line of `script` imports `module`, or the package that it starts.
pub(super) fn is_named_in(script: &Path, module: &Path) -> bool {
    let name = module.file_stem().unwrap_or_default();
    let text = text_of(script);
    let is_import =
        |line: &&str| ["import ", "from "].iter().any(|it| line.trim_start().starts_with(it));
    let mut words =
        text.lines().filter(is_import).flat_map(|line| line.split(|it| !is_in_name(it)));
    name == "__init__" || words.any(|word| name == word)
}

/// The sources that some `files` bring in by `#include "x.h"`, `mod x;` and the like, also through
/// one another.
pub(super) fn included(files: &[PathBuf]) -> Vec<PathBuf> {
    let (mut found, mut waiting) = (BTreeSet::new(), files.to_vec());
    while let Some(file) = waiting.pop() {
        for line in text_of(&file).lines() {
            let quoted = line
                .split('"')
                .nth(1)
                .filter(|_| line.contains("include") || line.contains("#[path"));
            let mut words = line.split([' ', ';']).skip_while(|&word| word != "mod");
            // A module lies beside its parent, or in a folder that has the parent's name.
            let homes = [file.with_file_name(""), file.with_extension("")];
            let modules =
                words.nth(1).into_iter().cartesian_product(&homes).flat_map(|(name, home)| {
                    [home.join(format!("{name}.rs")), home.join(name).join("mod.rs")]
                });
            let named = quoted.map(|name| file.with_file_name(name)).into_iter().chain(modules);
            // Headers may include each other, so each is read once.
            let sources =
                named.flat_map(|it| it.canonicalize()).filter(|it| is_source(it) && it.is_file());
            waiting.extend(sources.filter(|it| found.insert(it.clone())));
        }
    }
    found.into_iter().collect()
}
