//! Java, where the names of files and classes matter.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;

use super::BuildError;

pub(super) const STACK: &str = "-Xss512m";

/// Left alone, Java sizes its heap by the machine, and hundreds of megabytes of garbage would count
/// as the program's memory. This heap starts small, and grows only for what is kept.
const HEAP: [&str; 3] = ["-XX:+UseSerialGC", "-Xmn32m", "-Xms48m"];

/// Learners keep `public class Main` in files such as `2407.java`, which javac refuses. So it gets a
/// copy that is named after the public class.
pub(super) fn compiler(file: &Path, build: &Path) -> Result<Command, BuildError> {
    let bytes = fs::read(file).map_err(BuildError::unusable(file))?;
    // javac also refuses a byte-order mark, and a comment that is not UTF-8.
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    let copy = format!("{}.java", public_class(&without_comments(text)).unwrap_or("Main"));
    fs::write(build.join(&copy), text).map_err(BuildError::unusable(build))?;
    let mut command = Command::new("javac");
    command.args(["-encoding", "UTF-8", "-d", "classes", &copy]).current_dir(build);
    Ok(command)
}

/// Learners keep earlier attempts in comments.
fn without_comments(text: &str) -> String {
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

/// A nested class is indented further, so of the public classes the one furthest left is taken.
fn public_class(text: &str) -> Option<&str> {
    let declared = text.lines().filter_map(|line| {
        let is_in_name = |sign: char| sign.is_alphanumeric() || matches!(sign, '_' | '$');
        let words = line.split(|sign| !is_in_name(sign));
        let words = words.filter(|word| !["", "final", "abstract"].contains(word));
        let (_, _, name) = words
            .tuple_windows()
            .find(|&(first, second, _)| (first, second) == ("public", "class"))?;
        Some((line.len() - line.trim_start().len(), name))
    });
    declared.min_by_key(|&(indent, _)| indent).map(|(_, name)| name)
}

/// Runs the class that has a `main`, in whatever package. Of several, `Main` goes first.
pub(super) fn command(file: &Path, build: &Path) -> Result<Vec<OsString>, BuildError> {
    let classes = build.join("classes");
    let with_main = files_below(&classes).into_iter().filter(|class| has_main(class));
    let main = with_main.sorted().min_by_key(|class| !class.ends_with("Main.class"));
    let Some(main) = main.as_ref().and_then(|class| class.strip_prefix(&classes).ok()) else {
        let message = "no class has `public static void main(String[] args)`".to_owned();
        return Err(BuildError::Rejected { file: file.to_owned(), message });
    };
    let name = main.with_extension("").iter().map(|part| part.to_string_lossy()).join(".");
    let options = ["java", STACK, "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1"];
    let class = ["-cp".into(), classes.into(), name.into()];
    Ok(options.into_iter().chain(HEAP).map(OsString::from).chain(class).collect())
}

fn files_below(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().flat_map(|entry| files_below(&entry.path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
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
