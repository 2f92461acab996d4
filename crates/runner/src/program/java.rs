//! Java, where the names of files and classes matter.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::files::{files_below, text_of, without_comments};
use crate::budget::MEGABYTE;
use crate::error::BuildError;

pub(super) const COMPILER_OPTIONS: [&str; 5] =
    ["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", "classes"];

const OPTIONS: [&str; 3] = ["-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-XX:-UsePerfData"];

/// Left alone, Java sizes its heap by the machine, and hundreds of megabytes of garbage would count
/// as the program's memory. This heap starts small, and grows only for what is kept.
const HEAP: [&str; 3] = ["-XX:+UseSerialGC", "-Xmn32m", "-Xms48m"];

/// The options for a stack that can take all of some `memory`, up to 512 MB. With reserved pages,
/// Java would answer an overflow by searching the whole stack, which takes seconds and gigabytes.
pub(super) fn stack(memory: u64) -> [String; 2] {
    [format!("-Xss{}m", (memory / MEGABYTE).clamp(16, 512)), "-XX:StackReservedPages=0".to_owned()]
}

/// Learners keep `public class Main` in files such as `2407.java`, which javac refuses. So it gets
/// copies in `build` that are named after their public classes.
pub(super) fn copies<'a>(
    files: impl Iterator<Item = &'a PathBuf>,
    build: &Path,
) -> Result<Vec<PathBuf>, BuildError> {
    let mut copies = Vec::new();
    for (index, file) in files.enumerate() {
        // javac also refuses a byte-order mark, and a comment that is not UTF-8.
        let text = text_of(file);
        let text = text.trim_start_matches('\u{feff}');
        let own_name = file.file_stem().unwrap_or_default().to_string_lossy();
        let name = format!("{}.java", public_class(&without_comments(text)).unwrap_or(&own_name));
        // Two packages may each have a class of one name.
        let is_taken = build.join(&name).exists();
        let folder = if is_taken { build.join(index.to_string()) } else { build.to_owned() };
        let copy = folder.join(name);
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(&copy, text))
            .map_err(BuildError::unusable(build))?;
        copies.push(copy);
    }
    Ok(copies)
}

/// A nested class is indented further, so of the public classes the one furthest left is taken.
fn public_class(text: &str) -> Option<&str> {
    let declared = text.lines().filter_map(|line| {
        let is_in_name = |sign: char| sign.is_alphanumeric() || matches!(sign, '_' | '$');
        let words = line.split(|sign| !is_in_name(sign));
        let words = words.filter(|word| !["", "final", "abstract"].contains(word));
        let (_, _, name) = words.tuple_windows().find(|it| matches!(it, ("public", "class", _)))?;
        Some((line.len() - line.trim_start().len(), name))
    });
    declared.min_by_key(|&(indent, _)| indent).map(|(_, name)| name)
}

/// Runs the class that has a `main`, in whatever package. Of several, the file's public class goes
/// first, and then `Main`.
pub(super) fn command(
    javac: &Path,
    file: &Path,
    build: &Path,
) -> Result<Vec<OsString>, BuildError> {
    let classes = build.join("classes");
    let with_main = files_below(&classes).into_iter().filter(|class| has_main(class));
    let public =
        format!("{}.class", public_class(&without_comments(&text_of(file))).unwrap_or("Main"));
    let main =
        with_main.min_by_key(|class| (!class.ends_with(&public), !class.ends_with("Main.class")));
    let Some(main) = main.as_ref().and_then(|class| class.strip_prefix(&classes).ok()) else {
        let message = "no class has `public static void main(String[] args)`".to_owned();
        return Err(BuildError::Rejected { file: file.to_owned(), message });
    };
    let name = main.with_extension("").iter().map(|part| part.to_string_lossy()).join(".");
    let java = javac.with_file_name(format!("java{EXE_SUFFIX}")).into_os_string();
    let class = ["-cp".into(), classes.into(), name.into()];
    let options = OPTIONS.into_iter().chain(HEAP).map(OsString::from);
    Ok([java].into_iter().chain(options).chain(class).collect())
}

/// A class file spells out the name and the type of each method, a name after its length.
fn has_main(class: &Path) -> bool {
    let bytes = fs::read(class).unwrap_or_default();
    let holds = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    holds(b"\0\x04main") && holds(b"([Ljava/lang/String;)V")
}

#[cfg(test)]
mod tests {
    use super::{public_class, without_comments};

    #[test]
    fn the_outer_public_class_is_found() {
        let source = "// public class Old /*\n/*\npublic class Older {} // */import java.util.*;public final class Kim{\n  public class In {}\n}";
        assert_eq!(public_class(&without_comments(source)), Some("Kim"));
        assert_eq!(public_class("class Main {\n  public static class Node {}\n}"), None);
    }
}
