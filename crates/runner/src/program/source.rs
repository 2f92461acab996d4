//! Which files make up a program.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::files::{
    files_below, has_main, imports, included, is_header, is_source, is_test, needed_classes,
};
use super::language::Language;
use crate::error::BuildError;
use crate::launch::Trust;

/// The files of one program.
#[derive(Debug, Clone)]
pub struct Source {
    /// The file with which it starts, as the user named that.
    pub(super) file: PathBuf,
    /// Any others that are compiled with it.
    pub(super) more: Vec<PathBuf>,
    pub(super) language: Language,
    /// A standard of C or C++ other than the usual one.
    pub(super) standard: Option<&'static str>,
    /// Headers that it may include by their names alone.
    pub(super) headers: Vec<PathBuf>,
    /// A folder that is all its own.
    pub(super) folder: Option<PathBuf>,
    /// The other files that it includes and may read.
    pub(super) included: Vec<PathBuf>,
    pub(super) trust: Trust,
    /// Whether another file could have started it too.
    pub(super) had_rivals: bool,
}

impl Source {
    fn new(file: &Path, language: Language, trust: Trust) -> Self {
        let (more, standard, headers, folder, included, had_rivals) = Default::default();
        Self {
            file: file.to_owned(),
            more,
            language,
            standard,
            headers,
            folder,
            included,
            trust,
            had_rivals,
        }
    }

    /// One file. Those beside it may be classmates', so it gets only the ones that it includes and
    /// that are no programs themselves.
    pub(super) fn alone(file: &Path, language: Language, trust: Trust) -> Self {
        let home = file.canonicalize().ok().and_then(|it| Some(it.parent()?.to_owned()));
        let is_own =
            |it: &PathBuf| home.as_ref().is_some_and(|home| it.starts_with(home)) && !has_main(it);
        let included = included(&[file.to_owned()]).into_iter().filter(is_own).collect();
        Self { included, ..Self::new(file, language, trust) }
    }

    /// One of a problem's own programs. It may read the problem's `folder`, and include any source.
    pub fn of_problem(
        file: &Path,
        (language, standard): (Language, Option<&'static str>),
        folder: &Path,
        headers: &[PathBuf],
        trust: Trust,
    ) -> Self {
        let mut source = Self::new(file, language, trust);
        source.included =
            [headers.to_vec(), included(&[headers, &[file.to_owned()]].concat())].concat();
        Self { standard, headers: headers.to_vec(), folder: Some(folder.to_owned()), ..source }
    }

    /// All the sources in and below `folder`, as one program.
    ///
    /// # Errors
    /// If there is none, or they are several programs and none of those is called `main`.
    pub fn in_folder(folder: &Path, trust: Trust) -> Result<Self, BuildError> {
        let all = files_below(folder);
        let sources = all.iter().filter(|file| is_source(file)).cloned();
        let (headers, mut files): (Vec<_>, Vec<_>) = sources.partition(|it| is_header(it));
        let is_solution = |file: &PathBuf| !is_test(file.strip_prefix(folder).unwrap_or(file));
        if files.iter().any(is_solution) {
            files.retain(is_solution);
        }
        // A part is a file with no `main`. A script needs none, so there it is one that is imported.
        let imported: HashSet<_> = files.iter().flat_map(|file| imports(file)).collect();
        let is_imported =
            |name: &str| name == "__init__" || name != "main" && imported.contains(name);
        let is_part = |file: &PathBuf| match file.file_stem().and_then(|it| it.to_str()) {
            Some(name) if Language::of(file) == Some(Language::Python) => is_imported(name),
            _ => !has_main(file),
        };
        let (mut parts, mut starts): (Vec<_>, Vec<_>) = files.iter().cloned().partition(is_part);
        if starts.is_empty() {
            // The compiler will say what is missing.
            starts.extend(parts.pop());
        }
        let is_main =
            |it: &&PathBuf| it.file_stem().is_some_and(|it| it.eq_ignore_ascii_case("main"));
        let main =
            starts.iter().exactly_one().ok().or(starts.iter().filter(is_main).exactly_one().ok());
        let Some(file) = main else {
            let names = starts.iter().map(|it| it.strip_prefix(folder).unwrap_or(it).to_owned());
            let (folder, files) = (folder.to_owned(), names.collect_vec());
            return Err(match files.is_empty() {
                true => BuildError::NoSource { folder },
                false => BuildError::SeveralPrograms { folder, files },
            });
        };
        let language = Language::of(file).expect("it is a source");
        let mut source = Self { headers, ..Self::new(file, language, trust) };
        source.had_rivals = starts.len() > 1;
        let inside = included(&files);
        let is_compiled = |it: &PathBuf| match (language, Language::of(it)) {
            (Language::Python, Some(Language::Python)) => true,
            (Language::C, Some(Language::C))
            | (Language::Cpp, Some(Language::C | Language::Cpp)) => {
                !it.canonicalize().is_ok_and(|it| inside.contains(&it))
            }
            // Rust finds its modules itself.
            _ => false,
        };
        source.more = match language {
            Language::Java => needed_classes(file, &files),
            _ => parts.into_iter().filter(is_compiled).collect(),
        };
        // A lone script has nothing to import, and may have the name of a module that it needs.
        let is_lone = language == Language::Python && all.len() == 1;
        source.folder = (!is_lone).then(|| folder.to_owned());
        Ok(source)
    }

    /// The file with which the program starts.
    pub fn file(&self) -> &Path {
        &self.file
    }

    /// All that it may read.
    pub(super) fn own_files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.file].into_iter().chain(&self.included).chain(&self.folder)
    }

    /// The full path of the folder from which messages name its files.
    pub(super) fn root(&self) -> PathBuf {
        let beside = || full(&self.file).parent().map(Path::to_owned).unwrap_or_default();
        self.folder.as_deref().map_or_else(beside, full)
    }
}

/// A path that holds in any working folder, and that no tool takes for an option.
pub(super) fn full(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}
