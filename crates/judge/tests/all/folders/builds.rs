//! Where a folder's programs are compiled and kept.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use judge::{FolderError, JudgeError, Verdict};

use super::{
    CORRECT, SAMPLE, VALIDATOR, assert_says, cases, folder_of, quick, test, verdict, write,
};

/// The names and bytes of a folder's files. A folder inside it has no bytes.
fn contents(folder: &Path) -> BTreeMap<String, Option<Vec<u8>>> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.display().to_string(), fs::read(&path).ok())).collect()
}

#[test]
#[ignore = "slow"]
fn a_test_leaves_the_folder_as_it_was() {
    let folder =
        folder_of(&[("correct.py", "import shared"), ("shared.py", CORRECT.1), SAMPLE, VALIDATOR]);
    let before = contents(folder.path());
    assert_eq!(verdict(&folder, "echo 4"), Verdict::WrongAnswer);
    assert_eq!(contents(folder.path()), before);
}

/// Compiled helpers go to the user's cache, and a process cannot safely change its own environment.
/// So the calling test runs again in a process with a new home, where `body` gets the builds' folder.
fn with_a_new_cache(body: impl FnOnce(&Path)) {
    const MARK: &str = "JUDGE_TEST_HAS_A_NEW_CACHE";
    if env::var_os(MARK).is_some() {
        return body(&dirs::cache_dir().unwrap().join("backtrack/judge"));
    }
    let home = tempfile::tempdir().unwrap();
    let run = Command::new(env::current_exe().unwrap())
        .args(["--include-ignored", "--exact", std::thread::current().name().unwrap()])
        .envs([("HOME", home.path()), ("XDG_CACHE_HOME", home.path()), (MARK, home.path())])
        .output()
        .unwrap();
    assert_says(&String::from_utf8_lossy(&run.stdout), &["ok. 1 passed"]);
}

/// Prints `ANSWER`, which `header` must define.
fn reference_in_c(header: &str) -> String {
    format!("#include <stdio.h>\n#include \"{header}\"\nint main() {{ puts(ANSWER); }}")
}

#[test]
#[ignore = "slow"]
fn testlib_is_found_above_the_folder_or_named() {
    with_a_new_cache(|_| {
        let reference = reference_in_c("testlib.h");
        let root = folder_of(&[("a/b/correct.c", &reference), ("a/b/1.in", "?")]);
        let folder = root.path().join("a/b");
        let error = test(&folder, "echo above", &quick()).unwrap_err();
        assert!(matches!(error, JudgeError::Folder(FolderError::NoTestlib { .. })), "{error}");

        write(root.path(), &[("third_party/testlib/testlib.h", "#define ANSWER \"above\"")]);
        assert_eq!(cases(&folder, quick()), ["1.in: above"]);
        write(&folder, &[("testlib.h", "#define ANSWER \"beside\"")]);
        assert_eq!(cases(&folder, quick()), ["1.in: beside"]);
    });
}

#[test]
#[ignore = "slow"]
fn a_compiled_helper_is_kept_until_it_or_what_it_includes_is_edited() {
    with_a_new_cache(|cache| {
        let root = folder_of(&[
            ("a/correct.c", &reference_in_c("../common.h")),
            ("a/1.in", "?"),
            ("common.h", "#define ANSWER \"first\""),
        ]);
        let folder = root.path().join("a");
        let before = contents(&folder);
        assert_eq!(cases(&folder, quick()), ["1.in: first"]);
        assert_eq!(contents(&folder), before);

        // With a script in the place of the kept program, a new build would show.
        let builds: Vec<String> = contents(cache).into_keys().collect();
        assert_eq!(builds.len(), 1);
        write(builds[0].as_ref(), &[("main", "#!/bin/sh\necho kept")]);
        assert_eq!(cases(&folder, quick()), ["1.in: kept"]);

        write(root.path(), &[("common.h", "#define ANSWER \"second\"")]);
        assert_eq!(cases(&folder, quick()), ["1.in: second"]);
        write(&folder, &[("correct.c", "#include <stdio.h>\nint main() { puts(\"third\"); }")]);
        assert_eq!(cases(&folder, quick()), ["1.in: third"]);
    });
}

#[test]
#[ignore = "slow"]
fn a_cache_that_cannot_be_written_is_done_without() {
    with_a_new_cache(|cache| {
        write(cache.parent().unwrap(), &[("judge", "a file is in the way")]);
        let reference = reference_in_c("own.h");
        let folder =
            folder_of(&[("correct.c", &reference), ("own.h", "#define ANSWER \"6\""), SAMPLE]);
        assert_eq!(verdict(&folder, "echo 6"), Verdict::Accepted);
    });
}

#[test]
#[ignore = "slow"]
fn a_helper_in_rust_is_built_again_when_a_module_or_its_data_changes() {
    with_a_new_cache(|_| {
        let folder = folder_of(&[
            ("correct.rs", "mod outer { pub mod inner; }\nfn main() { outer::inner::say() }"),
            ("outer/inner.rs", "pub fn say() { print!(\"first\") }"),
            ("1.in", "?"),
        ]);
        assert_eq!(cases(&folder, quick()), ["1.in: first"]);
        let from_data = "pub fn say() { print!(include_str!(\"word.txt\")) }";
        write(folder.path(), &[("outer/inner.rs", from_data), ("outer/word.txt", "second")]);
        assert_eq!(cases(&folder, quick()), ["1.in: second"]);
        write(folder.path(), &[("outer/word.txt", "third")]);
        assert_eq!(cases(&folder, quick()), ["1.in: third"]);
    });
}
