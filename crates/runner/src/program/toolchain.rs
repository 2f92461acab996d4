//! Finds a language's compiler, and the folders that it needs.
//!
//! What stands on the `PATH` is often a launcher, such as pyenv's, rustup's or that of a virtual
//! environment. So it is asked once, with its user's rights, where the real program is.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use itertools::Itertools;

use super::language::Language;
use crate::error::BuildError;
use crate::launch::Launch;

#[derive(Debug)]
pub(super) struct Toolchain {
    /// As the user knows it, such as `g++`.
    pub(super) name: String,
    /// Starts the compiler, or for Python the interpreter.
    pub(super) launch: Launch,
}

/// Why there is no toolchain: its name, and what it said if it is there at all.
type Lack = (String, Option<String>);

/// Prints where Python is, then the launcher in front of it if any, and then its folders.
const ASK_PYTHON: &str = "import site, sys; print(getattr(sys, '_base_executable', sys.executable), \
    sys.executable, site.getuserbase(), site.getusersitepackages(), sys.prefix, sys.base_prefix, sep='\\n')";

impl Toolchain {
    /// The toolchain for a `file` in this language.
    pub(super) fn of(language: Language, file: &Path) -> Result<&'static Self, BuildError> {
        static FOUND: [OnceLock<Result<Toolchain, Lack>>; 5] = [const { OnceLock::new() }; 5];
        let found = FOUND[language as usize].get_or_init(|| Self::find(language));
        found.as_ref().map_err(|(tool, said)| {
            let (file, tool) = (file.to_owned(), tool.clone());
            match said.clone() {
                Some(message) => BuildError::BrokenTool { file, tool, message },
                None => BuildError::MissingTool { file, tool },
            }
        })
    }

    fn find(language: Language) -> Result<Self, Lack> {
        let chosen = |variable, usual: &str| {
            env::var(variable).ok().filter(|it| !it.trim().is_empty()).unwrap_or(usual.to_owned())
        };
        let name = match language {
            Language::C => chosen("CC", "gcc"),
            Language::Cpp => chosen("CXX", "g++"),
            Language::Java => "javac".to_owned(),
            Language::Python => (if cfg!(windows) { "python" } else { "python3" }).to_owned(),
            Language::Rust => "rustc".to_owned(),
        };
        // As for make, a compiler's name may come with options.
        let is_file = Path::new(&name).is_file();
        let words = if is_file { vec![&*name] } else { name.split_whitespace().collect() };
        let tool = on_path(words[0]).ok_or_else(|| (name.clone(), None))?;
        let broken = |said: String| (name.clone(), Some(said));
        let mut launch = Launch::default();
        let homes = match language {
            Language::C | Language::Cpp => {
                launch.add([&tool]).add(&words[1..]);
                words.iter().filter_map(|word| on_path(word)).flat_map(|it| homes_of(&it)).collect()
            }
            Language::Rust => {
                let said = ask(&tool, &["--print", "sysroot"]).map_err(broken)?;
                let home = PathBuf::from(said.lines().next().unwrap_or_default());
                launch.add([in_bin(&home, "rustc").unwrap_or(tool)]);
                // It links with the C compiler.
                on_path("cc").iter().flat_map(|it| homes_of(it)).chain([home]).collect()
            }
            Language::Java => {
                let said =
                    ask(&tool, &["-J-XshowSettings:properties", "-version"]).map_err(broken)?;
                let home = said.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
                // Java 8 names a folder inside its home.
                let mut homes = Path::new(home.unwrap_or_default()).ancestors();
                let javac =
                    homes.find_map(|it| in_bin(it, "javac")).ok_or_else(|| broken(said.clone()))?;
                launch.add([&javac]);
                homes_of(&javac)
            }
            Language::Python => {
                let said = ask(&tool, &["-X", "utf8", "-c", ASK_PYTHON]).map_err(broken)?;
                let Some((real, launcher, user, packages, home, base)) = said.lines().next_tuple()
                else {
                    return Err(broken(said));
                };
                // On Windows a virtual environment's program starts the real one as a child, whose
                // time would not be counted. Python's own multiprocessing steps round it like this.
                launch.add([if cfg!(windows) { real } else { launcher }]);
                if cfg!(windows) {
                    launch.variables.push(("__PYVENV_LAUNCHER__", launcher.into()));
                }
                launch.variables.push(("PYTHONUSERBASE", user.into()));
                launch.variables.push(("PYTHONUTF8", "1".into()));
                launch.readable.extend([real, packages].map(PathBuf::from));
                vec![home.into(), base.into()]
            }
        };
        launch.readable.extend(homes.iter().unique().flat_map(|home| parts_of(home)));
        launch.readable.push(launch.words[0].clone().into());
        Ok(Self { name, launch })
    }
}

/// What a tool prints on both its outputs, as an error if it fails. It runs in an empty folder,
/// since a file such as `rust-toolchain.toml` among a class's work could choose another program.
fn ask(tool: &Path, arguments: &[&str]) -> Result<String, String> {
    let folder = tempfile::tempdir().map_err(|error| error.to_string())?;
    let ended =
        Command::new(tool).args(arguments).current_dir(&folder).stdin(Stdio::null()).output();
    let ended = ended.map_err(|error| error.to_string())?;
    let said = String::from_utf8_lossy(&[ended.stdout, ended.stderr].concat()).into_owned();
    if ended.status.success() { Ok(said) } else { Err(said) }
}

/// The program that a shell would start by this name.
fn on_path(name: &str) -> Option<PathBuf> {
    let folders = match name.contains(std::path::is_separator) {
        true => vec![PathBuf::new()],
        false => env::split_paths(&env::var_os("PATH")?).collect(),
    };
    let names = [format!("{name}{EXE_SUFFIX}"), name.to_owned()];
    let mut files =
        folders.iter().cartesian_product(&names).map(|(folder, name)| folder.join(name));
    // Windows has links to the programs of its store, which cannot be followed.
    let is_there =
        |file: &PathBuf| file.is_file() || cfg!(windows) && file.symlink_metadata().is_ok();
    std::path::absolute(files.find(is_there)?).ok()
}

fn in_bin(home: &Path, name: &str) -> Option<PathBuf> {
    Some(home.join("bin").join(format!("{name}{EXE_SUFFIX}")))
        .filter(|it| it.is_absolute() && it.is_file())
}

/// `HOME` of `HOME/bin/tool`, for a tool and for what it is a link to.
fn homes_of(tool: &Path) -> Vec<PathBuf> {
    let places = [tool.to_owned()].into_iter().chain(tool.canonicalize());
    places
        .filter_map(|it| Some(it.parent().filter(|it| it.ends_with("bin"))?.parent()?.to_owned()))
        .collect()
}

/// The parts of a toolchain's home. That may be the user's own home, so the rest stays closed.
fn parts_of(home: &Path) -> Vec<PathBuf> {
    const PARTS: [&str; 8] =
        ["bin", "conf", "include", "lib", "lib64", "libexec", "pyvenv.cfg", "release"];
    // A compiler may keep its headers in a folder such as `x86_64-conda-linux-gnu`.
    let is_part = |name: &str| {
        PARTS.contains(&name) || name.starts_with(env::consts::ARCH) && name.contains("-linux-")
    };
    let entries = home.read_dir().into_iter().flatten().flatten();
    let parts = entries.filter(|entry| is_part(&entry.file_name().to_string_lossy()));
    parts.map(|entry| entry.path()).collect()
}
