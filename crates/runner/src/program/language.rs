//! The languages whose sources the judge can run.

use std::ffi::OsString;
use std::path::Path;

/// A language whose sources the judge can run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// C, with `gcc`.
    C,
    /// C++, with `g++`.
    Cpp,
    /// Java, with `javac` and `java`.
    Java,
    /// Python 3.
    Python,
    /// Rust, with `rustc`.
    Rust,
}

impl Language {
    /// The language that a file's extension names, in any letter case.
    ///
    /// # Examples
    /// ```
    /// use runner::Language;
    ///
    /// assert_eq!(Language::of("Main.java".as_ref()), Some(Language::Java));
    /// assert_eq!(Language::of("a.out".as_ref()), None);
    /// ```
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// The language that a command line gives away, by an interpreter or a source among its words.
    pub(super) fn of_command(words: &[OsString]) -> Option<Self> {
        words.iter().map(Path::new).find_map(|word| {
            let name = word.file_stem()?.to_str()?;
            match name.trim_end_matches(|sign: char| sign.is_ascii_digit()) {
                _ if Self::of(word).is_some() => Self::of(word),
                "python" | "pypy" | "py" => Some(Self::Python),
                "java" => Some(Self::Java),
                _ => None,
            }
        })
    }

    /// The language of one of testcase-ac's tags, and the standard that the tag asks for.
    pub fn of_tag(tag: &str) -> Option<(Self, Option<&'static str>)> {
        match tag {
            "c99" => Some((Self::C, Some("gnu99"))),
            "c11" => Some((Self::C, None)),
            "cpp14" => Some((Self::Cpp, Some("gnu++14"))),
            "cpp17" => Some((Self::Cpp, Some("gnu++17"))),
            "cpp20" => Some((Self::Cpp, Some("gnu++20"))),
            "cpp23" => Some((Self::Cpp, None)),
            "java" => Some((Self::Java, None)),
            "python3" | "pypy3" => Some((Self::Python, None)),
            "rust2021" => Some((Self::Rust, None)),
            _ => None,
        }
    }
}
