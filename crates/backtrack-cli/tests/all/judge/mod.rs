//! `judge test`: real limits, advice and signals.
#![cfg(unix)]

mod grade;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_backtrack");

const BINOMIAL: &str = "import math\nprint(math.comb(*map(int, input().split())))\n";

struct Ended {
    status: i32,
    output: String,
    errors: String,
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn judge(arguments: &str, folder: impl AsRef<Path>) -> Ended {
    judge_with(&[], arguments, folder)
}

fn judge_with(variables: &[(&str, &Path)], arguments: &str, folder: impl AsRef<Path>) -> Ended {
    let mut command = Command::new(BINARY);
    command.env("LANGUAGE", "en").envs(variables.iter().copied());
    command.arg("judge").args(shlex::split(arguments).unwrap());
    command.env("XDG_CACHE_HOME", folder.as_ref().join("cache")).current_dir(folder);
    let ended = command.output().unwrap();
    let [output, errors] = [ended.stdout, ended.stderr].map(|out| String::from_utf8(out).unwrap());
    Ended { status: ended.status.code().unwrap(), output, errors }
}

#[test]
#[cfg(target_os = "linux")]
fn a_statement_is_in_korean_under_a_korean_locale_and_its_hint_is_asked_for() {
    let unset = ["LANGUAGE", "LC_ALL", "LC_MESSAGES"].map(|name| (name, Path::new("")));
    for (locale, example, hint) in
        [("ko_KR.UTF-8", "예제 입력:", "힌트:"), ("kok_IN", "Example input:", "Hint:")]
    {
        let variables = [&unset[..], &[("LANG", Path::new(locale))]].concat();
        let show = |more| judge_with(&variables, &format!("show 15649 {more}"), ".").output;
        let after_heading = |more| show(more).split_once(hint).unwrap().1.to_owned();
        assert!(show("").contains(example), "{locale}");
        assert!(after_heading("").contains("--hint") && after_heading("--hint").len() > 100);
        assert_eq!(show("--json"), judge("show 15649 --json", ".").output);
    }
}

#[test]
fn a_saved_failure_can_be_tested_again_and_watched() {
    let folder = folder_with(&[]);
    assert_eq!(judge("test boj-2407 --save failed -- echo 56", &folder).status, 1);
    let saved = ["in", "out"].map(|ending| {
        fs::read_to_string(folder.path().join(format!("failed/boj-2407-1.{ending}"))).unwrap()
    });
    assert_eq!(saved, ["5 5\n", "1\n"]);
    assert_eq!(judge("test boj-2407 --input failed/boj-2407-1.in -- echo 1", &folder).status, 0);

    let failed = judge("test picnic --save failed -- cat", &folder);
    let (_, watch) = failed.errors.split_once("to watch the search: backtrack judge ").unwrap();
    assert!(judge(watch, &folder).output.contains("The whole search"));
}

#[test]
#[ignore = "slow"]
fn a_slow_search_is_set_beside_ours_and_can_be_watched() {
    let unpruned = r#"#include <stdio.h>
        #include <stdlib.h>
        int n, column[15];
        int place(int row) {
            int ways = 0;
            if (row < n) {
                for (column[row] = 0; column[row] < n; column[row]++) ways += place(row + 1);
                return ways;
            }
            for (int a = 0; a < n; a++)
                for (int b = 0; b < a; b++)
                    if (column[a] == column[b] || abs(column[a] - column[b]) == a - b) return 0;
            return 1;
        }
        int main() { scanf("%d", &n); printf("%d\n", place(0)); }"#;
    let folder = folder_with(&[("queens.c", unpruned)]);
    let failed = judge("test boj-9663 queens.c --time-limit 0.3 --save failed", &folder);
    let lesson = "on the input `7` your program makes 960800 calls, and our plain search 552";
    assert!(failed.errors.contains(lesson), "{}", failed.errors);
    let command = "backtrack watch queens.c --input failed/boj-9663-1.in";
    assert!(failed.errors.contains(command), "{}", failed.errors);
}

#[test]
fn the_page_of_a_course_problem_states_its_rules_and_its_answer() {
    for (id, input, rule, answer) in [
        ("9663", "6", "A queen attacks", "answer: 4."),
        ("14888", "3\n3 4 5\n1 0 1 0", "left to right", "answer: 35 / 17."),
        ("1759", "3 3\nb c d", "letters ascend", "answer is empty."),
        ("1759", "5 12\na b c d e f g h i j k l", "letters ascend", " / abcil / and more."),
        ("10971", "2\n0 1\n0 0", "only by a road", "has no answer"),
    ] {
        let folder = folder_with(&[("in", input)]);
        assert_eq!(judge(&format!("explain {id} in --html page.html"), &folder).status, 0);
        let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
        assert!(page.contains(rule) && page.contains(answer), "{id} on {input}");
    }
}

#[test]
fn a_beginner_is_told_what_went_wrong() {
    let folder = folder_with(&[("a.py", BINOMIAL), ("notes.txt", ""), ("large", "101 5")]);
    for (arguments, status, advice) in [
        ("test 2407 -- ./a.py", 2, "give it without `--`: backtrack judge test boj-2407 ./a.py"),
        ("test 2407 -- ./no-such-program", 2, "cannot start ./no-such-program"),
        ("test 2407 -- 'python3 a.py'", 2, "leave out the quotes"),
        ("test 2407 --input large -- cat", 1, "would not give this input"),
        ("test 2407 notes.txt", 2, "no C, C++, Java, Python or Rust source"),
        ("test 2407 -- echo 1", 1, "never read its input"),
    ] {
        let ended = judge(arguments, &folder);
        assert!(ended.status == status && ended.errors.contains(advice), "{}", ended.errors);
    }
    assert!(!judge("test 2407 -- cat", &folder).errors.contains("never read"));

    let mut without_python = assert_cmd::Command::new(BINARY);
    without_python.args(["judge", "test", "2407", "a.py"]).env("PATH", "/nowhere");
    let refusal = without_python.current_dir(&folder).assert().code(2);
    assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains("needs `python3`"));
}

#[test]
#[ignore = "slow"]
fn the_problems_limits_are_the_verdict_unless_lenient() {
    let greedy = format!("held = b'x' * (300 << 20)\n{BINOMIAL}");
    let slow = "#include <stdio.h>\n#include <time.h>\n\
        int main() { while (clock() < 0.7 * CLOCKS_PER_SEC); puts(\"0\"); }";
    let files = [("greedy.py", &*greedy), ("5", "5 5\n"), ("slow.c", slow), ("z", "1 0 0\n")];
    let folder = folder_with(&files);
    for (test, warning, verdict) in [
        ("test 2407 greedy.py --input 5", "the problem allows 288 MB", "\nMLE\n"),
        ("test 1074 slow.c --input z", "the problem allows 0.5 s", "\nTLE\n"),
    ] {
        let lenient = judge(&format!("{test} --lenient"), &folder);
        assert!(lenient.status == 0 && lenient.errors.contains(warning), "{}", lenient.errors);
        for options in ["", "--lenient --strict"] {
            let strict = judge(&format!("{test} {options}"), &folder);
            assert!(strict.status == 1 && strict.output.ends_with(verdict), "{}", strict.output);
            assert!(strict.errors.contains("is the problem's"), "{}", strict.errors);
        }
    }
    fs::write(folder.path().join("greedy.py"), "held = b'x' * (600 << 20)").unwrap();
    assert!(judge("test picnic greedy.py", &folder).errors.contains("the limit of 512 MB is ours"));
}

#[test]
fn keeping_going_reports_and_saves_every_failure() {
    let folder = folder_with(&[]);
    let ended = judge("test 2407 --cases 0 --keep-going --save all --json -- echo 56", &folder);
    let report: Value = serde_json::from_str(&ended.output).unwrap();
    let later = report["later_failures"].as_array().unwrap();
    assert!(later.iter().any(|failure| failure["input"] == "65 26\n"));
    assert_eq!(fs::read_dir(folder.path().join("all")).unwrap().count(), 2 * (later.len() + 1));
}

#[test]
#[ignore = "slow"]
fn only_a_folders_own_programs_import_their_neighbours() {
    let folder = folder_with(&[
        ("echo/1.in", "7\n"),
        ("echo/correct.py", "import common"),
        ("echo/common.py", "print(input())"),
        ("class/ann.py", "import heapq\nprint(input())"),
        ("class/heapq.py", "raise SystemExit(1)"),
    ]);
    assert_eq!(judge("test echo class/ann.py", &folder).status, 0);
}

#[test]
#[ignore = "slow"]
#[cfg(target_os = "linux")]
fn a_library_without_the_header_of_all_headers_gets_ours() {
    // GCC has its own, so ours is included by its place in the compiler's folder.
    let source = "#include \"/proc/self/cwd/bits/stdc++.h\"\nusing namespace std;\n\
        int main() { priority_queue<int> all; all.push(1); cout << setw(1) << all.top(); }";
    let folder = folder_with(&[("a.cpp", source), ("5", "5 5\n")]);
    assert_eq!(judge("test 2407 a.cpp --input 5", &folder).status, 0);
}

#[test]
#[ignore = "slow"]
fn python_finds_a_package_of_its_user_and_its_own_namesakes() {
    let folder = folder_with(&[("heapq.py", "import mine\nprint(mine.ANSWER)"), ("5", "5 5\n")]);
    let base = folder.path().join("home");
    let mut ask = Command::new("python3");
    let packages = ask
        .args(["-m", "site", "--user-site"])
        .env("PYTHONUSERBASE", &base)
        .output()
        .unwrap()
        .stdout;
    let packages = Path::new(str::from_utf8(&packages).unwrap().trim());
    fs::create_dir_all(packages).unwrap();
    fs::write(packages.join("mine.py"), "from heapq import nsmallest\nANSWER = 1").unwrap();
    let tested = judge_with(&[("PYTHONUSERBASE", &base)], "test 2407 heapq.py --input 5", &folder);
    assert_eq!(tested.status, 0, "{}", tested.output);
}

#[test]
fn a_folder_goes_wherever_an_id_does() {
    let folder = folder_with(&[
        ("2407/metadata.yaml", "title: Echo\ntimeLimitMs: 1500"),
        ("2407/sample.in", "7\n"),
        ("2407/sample.out", "7\n"),
        ("broken/correct.py", "raise SystemExit(3)"),
        ("broken/1.in", "7\n"),
    ]);
    assert!(judge("show ./2407", &folder).output.contains("Time limit: 1.5 s"));
    assert_eq!(judge("answer ./2407 --example", &folder).output, "7\n");
    let passed = judge("test ./2407 -- cat", &folder);
    assert!(passed.status == 0 && passed.errors.contains("only its fixed inputs"));
    // With no right solution, the command that repeats a failure must use the kept answer.
    let failed = judge("test ./2407 --save failed -- echo 8", &folder);
    assert!(failed.output.contains("The next, sample.in, failed"), "{}", failed.output);
    let repeat = failed.output.lines().find_map(|line| line.strip_prefix("  backtrack judge "));
    assert_eq!(judge(repeat.unwrap(), &folder).status, 1);
    // Without a slash, a problem's name wins.
    let ours = judge("test 2407 -- cat", &folder);
    assert!(ours.status == 1 && ours.errors.contains("for the folder, write ./2407"));
    let broken = judge("test broken -- cat", &folder);
    assert_eq!((broken.status, broken.output.as_str()), (2, ""));
}

/// Starts the judge behind `prefix`, and sends it `signal` once the program under test is running.
/// Returns the judge's status, and whether the program outlived it.
fn signalled(prefix: &str, signal: &str, seconds: u32) -> (Option<i32>, bool) {
    let folder = folder_with(&[("5", "5 5\n")]);
    let script = format!("echo $$ > new; mv new started; sleep {seconds}; echo 1");
    let mut command = Command::new(prefix);
    command.args([BINARY, "judge", "test", "2407", "--input", "5", "--", "sh", "-c", &script]);
    command.current_dir(&folder).stdout(Stdio::null()).stderr(Stdio::null());
    let mut judge = command.spawn().unwrap();
    let mut waits = (0..3000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    let program = waits.find_map(|_| fs::read_to_string(folder.path().join("started")).ok());
    let send = |signal: &str, process: &str| {
        let line = format!("kill -{signal} {process}");
        Command::new("sh").args(["-c", &line]).output().unwrap().status.success()
    };
    assert!(send(signal, &judge.id().to_string()));
    (judge.wait().unwrap().code(), send("0", &program.unwrap()))
}

#[test]
#[ignore = "slow"]
fn a_signal_ends_the_program_too_but_nohup_is_obeyed() {
    for signal in ["INT", "TERM", "QUIT"] {
        assert_eq!(signalled("env", signal, 20), (Some(130), false), "{signal}");
    }
    assert_eq!(signalled("nohup", "HUP", 1), (Some(0), false));
}
