//! Compiles a source as online judges do, and says how to start the result.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;

use backtracking_core::Limits;
use itertools::Itertools;

use super::java;
use super::language::Language;
use super::source::{Source, full};
use super::toolchain::Toolchain;
use crate::budget::{Budget, Ending, MEGABYTE};
use crate::error::{BuildError, RunError};
use crate::launch::Launch;
use crate::process;

const BUDGET: Budget = Budget {
    cpu_time: Duration::from_secs(120),
    memory: 2048 * MEGABYTE,
    stack: 64 * MEGABYTE,
    output_bytes: 1 << 20,
};

/// With `FOR_LINUX`, testlib takes plain line ends on Windows too.
const DEFINITIONS: [&str; 3] = ["-DONLINE_JUDGE", "-DBOJ", "-DFOR_LINUX"];

/// macOS lets no stack grow past 64 MB, unless the linker sets its size. 512 MB is the most there.
const LARGE_STACK: &str = "-Wl,-stack_size,0x20000000";

/// What learners expect of `<bits/stdc++.h>`, which only GCC's library has.
const ALL_HEADERS: &str = "algorithm any array bit bitset cassert cctype cfloat chrono cinttypes \
    climits cmath complex cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream \
    functional iomanip iostream iterator limits list map memory numeric optional queue random ranges \
    regex set span sstream stack stdexcept string string_view tuple type_traits unordered_map \
    unordered_set utility valarray variant vector";

/// With no traceback, the error shows only the learner's own lines.
const CHECK_SYNTAX: &str = "import sys, tokenize; sys.tracebacklimit = 0; \
    [compile(tokenize.open(file).read(), file, 'exec') for file in sys.argv[1:]]";

impl Source {
    /// Runs the compiler in `build`, where it leaves its files. For C and C++ it gets these `options`.
    pub(super) fn compile(
        &self,
        build: &Path,
        options: &[&str],
        limits: &Limits,
    ) -> Result<(), RunError> {
        let launch = self.compiler(build, options)?;
        let run = process::run_in(Some(build), &launch, "", BUDGET, limits)?;
        let remark = match run.ending {
            // A confined linker cannot mark its own output as a program.
            Ending::Finished if self.is_native() && make_runnable(&executable(build)).is_err() => {
                "\nthe compiler made no program"
            }
            Ending::Finished => return Ok(()),
            Ending::Crashed(_) => "",
            _ => "\nthe compiler took too much time, memory or room, and was stopped",
        };
        let message = self.with_short_names(&(run.output + &run.errors + remark), build);
        Err(BuildError::Rejected { file: self.file.clone(), message }.into())
    }

    fn is_native(&self) -> bool {
        !matches!(self.language, Language::Java | Language::Python)
    }

    /// The toolchain, with leave to read this source.
    fn tool(&self) -> Result<Launch, BuildError> {
        let mut launch = Toolchain::of(self.language, &self.file)?.launch.clone();
        launch.readable.extend(self.own_files().map(|file| full(file)));
        Ok(Launch { trust: Some(self.trust), ..launch })
    }

    fn compiler(&self, build: &Path, options: &[&str]) -> Result<Launch, BuildError> {
        let mut launch = self.tool()?;
        let stack = cfg!(target_os = "macos").then_some(LARGE_STACK);
        match self.language {
            Language::C | Language::Cpp => {
                let is_c = self.language == Language::C;
                let standard = self.standard.unwrap_or(if is_c { "gnu11" } else { "gnu++2b" });
                launch.add(["-O2", &format!("-std={standard}")]);
                launch.add(DEFINITIONS).add(options).add(stack);
                for folder in self.headers.iter().filter_map(|header| header.parent()).unique() {
                    // With `-I`, a file of the user's named `new` would hide the standard `<new>`.
                    for option in ["-iquote", "-idirafter"] {
                        launch.add([option]).add([full(folder)]);
                    }
                }
                // Our own `<bits/stdc++.h>` is looked for last, so it serves only where there is no other.
                write_all_headers(build).map_err(BuildError::unusable(build))?;
                launch.add(["-idirafter", "."]);
                let more =
                    self.more.iter().map(|file| (file, Language::of(file) == Some(Language::C)));
                for (file, is_c) in [(&self.file, is_c)].into_iter().chain(more) {
                    launch.add(["-x", if is_c { "c" } else { "c++" }]).add([full(file)]);
                }
                launch.add(["-lm", "-o"]).add([executable(build)]);
            }
            Language::Rust => {
                launch.add(["--edition", "2021", "-O", "--crate-name", "main"]);
                launch.add(stack.map(|option| format!("-Clink-arg={option}")));
                launch.add([full(&self.file), "-o".into(), executable(build)]);
            }
            Language::Java => {
                let files = [&self.file].into_iter().chain(&self.more);
                launch.add(java::COMPILER_OPTIONS).add(java::copies(files, build)?);
            }
            // Python needs no compiling, but this finds a syntax error before any test.
            Language::Python => {
                if self.folder.is_none() {
                    let text = fs::read(&self.file).map_err(BuildError::unusable(&self.file))?;
                    fs::write(self.script(build), text).map_err(BuildError::unusable(build))?;
                }
                launch.add(["-I", "-W", "ignore", "-c", CHECK_SYNTAX]).add([self.script(build)]);
                launch.add(self.more.iter().map(|file| full(file)));
            }
        }
        Ok(launch)
    }

    /// A lone script runs from a copy, so that no file beside it, such as a classmate's, is imported.
    fn script(&self, build: &Path) -> PathBuf {
        match self.folder {
            Some(_) => full(&self.file),
            None => build.join(self.file.file_name().unwrap_or_default()),
        }
    }

    /// Starts the program whose compiled files are in `build`.
    pub(super) fn launch(&self, build: &Path) -> Result<Launch, BuildError> {
        let mut launch = self.tool()?;
        launch.readable.push(build.to_owned());
        match self.language {
            Language::C | Language::Cpp | Language::Rust => {
                launch.words = vec![executable(build).into()]
            }
            Language::Java => {
                launch.words = java::command(launch.words[0].as_ref(), &self.file, build)?
            }
            Language::Python => {
                // B leaves no __pycache__. A safe path lets `queue.py` import Python's own `queue`.
                launch.add(["-B"]).add([self.script(build)]);
                launch
                    .variables
                    .extend(self.folder.is_none().then(|| ("PYTHONSAFEPATH", "1".into())));
            }
        }
        Ok(launch)
    }

    /// A message that names the program's files as their author does.
    pub(super) fn with_short_names(&self, message: &str, build: &Path) -> String {
        let folders =
            [build.to_owned(), self.root()].into_iter().filter(|it| it.parent().is_some());
        folders.fold(message.to_owned(), |text, it| {
            text.replace(&format!("{}{MAIN_SEPARATOR}", it.display()), "")
        })
    }
}

fn executable(build: &Path) -> PathBuf {
    build.join(format!("main{}", std::env::consts::EXE_SUFFIX))
}

fn make_runnable(file: &Path) -> std::io::Result<()> {
    std::cfg_select! {
        unix => { fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o700)) }
        _ => { file.metadata().map(drop) }
    }
}

fn write_all_headers(build: &Path) -> std::io::Result<()> {
    let lines = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    fs::create_dir_all(build.join("bits"))?;
    fs::write(build.join("bits/stdc++.h"), ALL_HEADERS.split(' ').map(lines).join(""))
}
