//! Tells the files of a folder apart by their names.

use runner::{Language, Source, Trust};
use std::path::{Path, PathBuf};

use super::helper::Helper;
use super::metadata::Metadata;
use super::{Folder, FolderError};

/// Sources that we cannot run: the layout's other languages, and common scripts.
const OTHER_LANGUAGES: [&str; 7] = [".js", ".go", ".kt", ".cs", ".sh", ".rb", ".pl"];

const ANSWER_ENDINGS: [&str; 2] = [".out", ".ans"];

/// An input that is always the same.
#[derive(Debug)]
pub(super) struct Fixed {
    pub(super) name: String,
    /// The program that prints it, unless it is the file itself.
    pub(super) printer: Option<Helper>,
    /// The file with its answer, if that is kept.
    pub(super) answer: Option<PathBuf>,
}

/// The files of a folder, in the order of their names.
struct Listing<'a> {
    path: &'a Path,
    names: Vec<String>,
}

impl Listing<'_> {
    /// The file of this name, in any letter case.
    fn find(&self, wanted: &str) -> Option<PathBuf> {
        let name = self.names.iter().find(|name| name.eq_ignore_ascii_case(wanted))?;
        Some(self.path.join(name))
    }

    /// The file with the answer to an input, whose name is given in small letters.
    fn answer_to(&self, input: &str) -> Option<PathBuf> {
        ANSWER_ENDINGS.into_iter().find_map(|ending| match input.split_once(".in") {
            Some((before, after)) => self.find(&format!("{before}{ending}{after}")),
            None => self.find(&format!("{}{ending}", input.trim_end_matches(".txt"))),
        })
    }

    /// The folder's own headers, and `testlib.h` from above it.
    fn headers(&self) -> Vec<PathBuf> {
        let own = self.names.iter().filter(|name| name.ends_with(".h") || name.ends_with(".hpp"));
        let full_path = self.path.canonicalize().unwrap_or_default();
        let above = full_path.ancestors().map(|root| root.join("third_party/testlib/testlib.h"));
        own.map(|name| self.path.join(name)).chain(above.filter(|file| file.is_file())).collect()
    }
}

pub(super) fn read(path: &Path, trust: Trust) -> Result<Folder, FolderError> {
    let entries = path.read_dir().map_err(|error| FolderError::unreadable(path, error))?;
    let files = entries.flatten().filter(|entry| entry.path().is_file());
    let mut names: Vec<String> = files.flat_map(|file| file.file_name().into_string()).collect();
    // Hidden files and editors' backups are not part of the problem.
    names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
    names.sort();
    let listing = Listing { path, names };
    let metadata = listing.find("metadata.yaml").map(|file| Metadata::read(&file)).transpose()?;
    let mut folder = Folder {
        path: path.to_owned(),
        description: listing.find("description.md"),
        metadata: metadata.unwrap_or_default(),
        reference: None,
        validator: None,
        checker: None,
        generators: Vec::new(),
        fixed: Vec::new(),
        short_inputs: Default::default(),
    };
    let headers = listing.headers();
    for name in &listing.names {
        let role = name.to_ascii_lowercase();
        let file = path.join(name);
        let language = match folder.metadata.tags.get(name) {
            Some(tag) => Language::of_tag(tag),
            None => Language::of(&file).map(|language| (language, None)),
        };
        let fixed =
            |printer| Fixed { name: name.clone(), printer, answer: listing.answer_to(&role) };
        if let Some(language) = language {
            let source = Source::of_problem(&file, language, path, &headers, trust);
            let helper = Helper::new(source, headers.iter().any(|it| it.ends_with("testlib.h")));
            if role.starts_with("correct") {
                folder.reference.get_or_insert(helper);
            } else if role.starts_with("generator") {
                folder.generators.push(helper);
            } else if role.starts_with("singlegen") {
                folder.fixed.push(fixed(Some(helper)));
            } else if role.starts_with("validator.") {
                folder.validator.get_or_insert(helper);
            } else if role.starts_with("checker.") {
                folder.checker.get_or_insert(helper);
            }
        } else if is_input(&role) {
            folder.fixed.push(fixed(None));
        } else if is_helper(&role) {
            // To pass over it would change the verdicts.
            if let Some(tag) = folder.metadata.tags.get(name) {
                let cause = format!("metadata.yaml gives it the unsupported language `{tag}`");
                return Err(FolderError::unreadable(file, cause));
            } else if OTHER_LANGUAGES.iter().any(|extension| role.ends_with(extension)) {
                let cause = "it is not in C, C++, Java, Python or Rust";
                return Err(FolderError::unreadable(file, cause));
            }
        }
    }
    // Short inputs go first, since a failure on one is easier to read.
    let length = |name: &str| path.join(name).metadata().map_or(0, |facts| facts.len());
    folder.fixed.sort_by_cached_key(|fixed| length(&fixed.name));
    Ok(folder)
}

/// Such names as `1.in`, `1.in.txt`, `a.in2`, `a.input` and `testcase1`, but not `desktop.ini`.
fn is_input(name: &str) -> bool {
    match name.split_once(".in") {
        Some((_, after)) => !after.trim_start_matches("put").starts_with(char::is_alphabetic),
        None => {
            name.starts_with("testcase")
                && !ANSWER_ENDINGS.iter().any(|ending| name.contains(ending))
        }
    }
}

/// Whether a file of this name would make inputs or decide verdicts.
fn is_helper(name: &str) -> bool {
    ["generator", "singlegen", "validator.", "checker."].iter().any(|role| name.starts_with(role))
}
