//! The files that hold the functions, and the part of each that is shown.

use include_dir::{Dir, File, include_dir};

use super::{Language, Problem};

static LISTINGS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/listings");

/// The lines from the recursive function's documentation to the end of its file. What stands above
/// it only imports, or makes the first call.
pub(super) fn cut(problem: Problem, language: Language) -> Vec<&'static str> {
    let mut lines: Vec<&str> = file(problem, language).lines().collect();
    if language == Language::Java {
        // Take away the class around the functions: its last brace, and its indentation.
        lines.pop();
        for line in &mut lines {
            *line = line.strip_prefix("    ").unwrap_or(line);
        }
    }
    let name = function_name(problem, language);
    let mut start = signature(&lines, name);
    while start > 0 && lines[start - 1].trim_start().starts_with(['/', '#']) {
        start -= 1;
    }
    lines.split_off(start)
}

/// The line that declares the function `name`. Calls are indented, and it is not.
pub(super) fn signature(lines: &[&str], name: &str) -> usize {
    let declares = |line: &&str| {
        line.starts_with(char::is_alphabetic)
            && line.split([' ', '(', '<']).any(|word| word == name)
    };
    lines.iter().position(declares).expect("each file declares its function")
}

pub(super) fn function_name(problem: Problem, language: Language) -> &'static str {
    let (snake_case, camel_case) = match problem {
        Problem::Hanoi => ("move_tower", "moveTower"),
        Problem::Permutation | Problem::Combination => ("pick", "pick"),
        Problem::Boggle => ("count_paths", "countPaths"),
        Problem::Picnic => ("count_pairings", "countPairings"),
        Problem::BoardCover => ("count_tilings", "countTilings"),
        Problem::ClockSync => ("fewest_presses", "fewestPresses"),
    };
    if language == Language::Java { camel_case } else { snake_case }
}

fn file(problem: Problem, language: Language) -> &'static str {
    let (rust, snake_case, class) = match problem {
        Problem::Hanoi => (hanoi::TEXTBOOK_SOURCE, "hanoi", "Hanoi"),
        Problem::Permutation => (permutation::TEXTBOOK_SOURCE, "permutation", "Permutation"),
        Problem::Combination => (combination::TEXTBOOK_SOURCE, "combination", "Combination"),
        Problem::Boggle => (boggle::TEXTBOOK_SOURCE, "boggle", "Boggle"),
        Problem::Picnic => (picnic::TEXTBOOK_SOURCE, "picnic", "Picnic"),
        Problem::BoardCover => (board_cover::TEXTBOOK_SOURCE, "board_cover", "BoardCover"),
        Problem::ClockSync => (clock_sync::TEXTBOOK_SOURCE, "clock_sync", "ClockSync"),
    };
    let path = match language {
        Language::Rust => return rust,
        Language::Python => format!("python/{snake_case}.py"),
        Language::Java => format!("java/{class}.java"),
        Language::Cpp => format!("cpp/{snake_case}.cpp"),
    };
    LISTINGS.get_file(path).and_then(File::contents_utf8).expect("each problem has its listings")
}
