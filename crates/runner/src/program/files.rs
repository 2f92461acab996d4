//! Tells source files from others, and finds those that they name.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::language::Language;

/// What editors and build tools leave among a program's files.
const CLUTTER: &str = "__MACOSX __pycache__ venv site-packages node_modules target CMakeFiles \
    module-info.java Thumbs.db desktop.ini";

const HEADERS: [&str; 7] = ["h", "hh", "hpp", "hxx", "inc", "inl", "tpp"];

/// Whether its name shows a file or a folder to be hidden, or made by a tool.
pub fn has_clutters_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || CLUTTER.split(' ').contains(&&*name)
}

/// Whether it has such a name, or is a Python environment under any name.
pub fn is_clutter(path: &Path) -> bool {
    has_clutters_name(path) || ["pyvenv.cfg", "conda-meta"].iter().any(|it| path.join(it).exists())
}

/// Whether a path from a project's folder is that of a test.
pub(super) fn is_test(file: &Path) -> bool {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let mut folders = file.parent().into_iter().flatten();
    stem.starts_with("test_")
        || stem.ends_with("_test")
        || folders.any(|it| it == "test" || it == "tests")
}

pub(super) fn is_header(file: &Path) -> bool {
    file.extension().is_some_and(|own| HEADERS.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// Whether a file's name is that of a source or a header.
pub fn is_source(file: &Path) -> bool {
    Language::of(file).is_some() || is_header(file)
}

/// The files in and below `folder`, in order, without clutter and links.
pub(super) fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let entries = entries.filter(|entry| !is_clutter(&entry.path()));
    let files = entries.flat_map(|entry| match entry.file_type() {
        Ok(kind) if kind.is_dir() => files_below(&entry.path()),
        Ok(kind) if kind.is_file() => vec![entry.path()],
        _ => Vec::new(),
    });
    files.sorted().collect()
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

/// The names in the `import` lines of a script, apart from its own.
pub(super) fn imports(script: &Path) -> Vec<String> {
    let (text, own) = (text_of(script), script.file_stem().unwrap_or_default());
    let is_import =
        |line: &&str| ["import ", "from "].iter().any(|it| line.trim_start().starts_with(it));
    let words = text.lines().filter(is_import).flat_map(|line| line.split(|it| !is_in_name(it)));
    words.filter(|&word| own != word).map(str::to_owned).collect()
}

/// Those of the Java `files` that `start` needs: each declares a class that is named and not yet declared.
pub(super) fn needed_classes(start: &Path, files: &[PathBuf]) -> Vec<PathBuf> {
    let read = |file: &Path| {
        let code = without_comments(&text_of(file));
        let words = code.split(|it| !is_in_name(it)).filter(|it| !it.is_empty()).map(str::to_owned);
        let declares = |word: &str| ["class", "interface", "enum", "record"].contains(&word);
        let declarations = words.clone().tuple_windows().filter(|(word, _)| declares(word));
        (BTreeSet::from_iter(words), BTreeSet::from_iter(declarations.map(|(_, name)| name)))
    };
    let (mut named, mut declared) = read(start);
    let mut others = files.iter().filter(|it| *it != start).map(|it| (it, read(it))).collect_vec();
    let mut needed = Vec::new();
    while let Some(index) = others
        .iter()
        .position(|(_, (_, own))| own.difference(&declared).any(|it| named.contains(it)))
    {
        let (file, (words, own)) = others.remove(index);
        named.extend(words);
        declared.extend(own);
        needed.push(file.clone());
    }
    needed
}

/// The sources that some `files` bring in by `#include "x.h"`, `mod x;` and the like, also through
/// one another.
pub(super) fn included(files: &[PathBuf]) -> Vec<PathBuf> {
    let is_native = |file: &PathBuf| {
        is_source(file) && !matches!(Language::of(file), Some(Language::Java | Language::Python))
    };
    let (mut found, mut waiting) =
        (BTreeSet::new(), files.iter().filter(|it| is_native(it)).cloned().collect_vec());
    while let Some(file) = waiting.pop() {
        for line in without_comments(&text_of(&file)).lines() {
            let names_a_file = line.contains("include") || line.contains("#[path");
            let quoted = line.split('"').nth(1).filter(|_| names_a_file);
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
                named.flat_map(|it| it.canonicalize()).filter(|it| is_native(it) && it.is_file());
            waiting.extend(sources.filter(|it| found.insert(it.clone())));
        }
    }
    found.into_iter().collect()
}
