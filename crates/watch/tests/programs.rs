//! Small programs in each language, right and wrong, and what their calls must show.
#![cfg(unix)]

use std::process::Command;
use std::time::Duration;

use backtracking_core::{Limits, StepKind};
use runner::Trust;
use watch::{Ending, Options, WatchError, Watched, watch};

/// `None` if the language's tool is missing, which CI does not allow.
fn try_watching(name: &str, source: &str) -> Option<Result<Watched, WatchError>> {
    let tool = match name.rsplit('.').next() {
        Some("py") => "python3",
        Some("java") => "javac",
        _ => "g++",
    };
    if Command::new(tool).arg("--version").output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "CI must install {tool}");
        return None;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    std::fs::write(&file, source).unwrap();
    // A file beside the source must not be taken for a standard header.
    std::fs::write(folder.path().join("new"), "some notes").unwrap();
    let time_limit = Duration::from_secs(if source.contains("while True") { 1 } else { 20 });
    let options = Options { function: None, most_steps: 50, time_limit, trust: Trust::Confined };
    Some(watch(&file, "", &options, &Limits::none()))
}

fn watching(name: &str, source: &str) -> Option<Watched> {
    try_watching(name, source).map(Result::unwrap)
}

fn texts(watched: &Watched, kind: StepKind) -> Vec<&str> {
    let events = watched.calls.events.iter().filter(|event| event.kind == kind);
    events.map(|event| event.text.as_str()).collect()
}

#[track_caller]
fn assert_says(watched: &Watched, words: &str) {
    let remarks = watched.remarks().join("\n");
    assert!(remarks.contains(words), "{remarks}");
}

/// Each prints `leaf` in its base case, and works out the fifth Fibonacci number.
fn assert_is_fibonacci(name: &str, source: &str) {
    let Some(watched) = watching(name, source) else { return };
    let calls = &watched.calls;
    assert_eq!((calls.calls, calls.deepest, calls.repeated), (15, 5, 9), "{name}");
    assert_eq!(texts(&watched, StepKind::Call)[..2], ["fib(n=5)", "fib(n=4)"], "{name}");
    assert_eq!(texts(&watched, StepKind::Return).last(), Some(&"5"), "{name}");
    assert_eq!(texts(&watched, StepKind::Print), ["leaf"; 8], "{name}");
}

#[test]
fn python_shows_arguments_prints_and_values() {
    let source = "def fib(n):
    if n < 2:
        print('leaf')
        return n
    return fib(n - 1) + fib(n - 2)
fib(5)";
    assert_is_fibonacci("fib.py", source);
}

#[test]
#[ignore = "slow"]
fn so_do_the_compiled_languages() {
    let fib = |print| {
        format!(
            "int fib(int n) {{ // a }} in a comment
                if (n < 2) {{ {print}; return n; }}
                return fib(n - 1) + fib(n - 2);
            }}"
        )
    };
    let main = "int main() { fib(5); }";
    assert_is_fibonacci("a.c", &format!("#include <stdio.h>\n{}{main}", fib(r#"puts("leaf")"#)));
    let cpp = fib(r#"std::cout << "leaf\n""#);
    assert_is_fibonacci("a.cpp", &format!("#include <iostream>\n{cpp}{main}"));
    let (java, main) = (fib(r#"System.out.println("leaf")"#), "void main(String[] a) { fib(5); }");
    assert_is_fibonacci(
        "Main.java",
        &format!("class Main {{ static {java} public static {main} }}"),
    );
}

const ORDERS: &str = "results, used, path = [], [0] * 3, []
def pick(depth):
    if depth == 2:
        return results.append(path[:])
    for item in range(3):
        if not used[item]:
            used[item] = 1
            path.append(item)
            pick(depth + 1)
            path.pop()
            UNDO
pick(0)";

#[test]
fn a_missing_undo_comes_before_a_list_of_results() {
    let Some(wrong) = watching("a.py", &ORDERS.replace("UNDO", "")) else { return };
    let names = Vec::from_iter(wrong.calls.changes.iter().map(|change| change.name.as_str()));
    assert_eq!(names, ["used", "results"]);
    assert_says(&wrong, "`used` changed:\n  before  [1, 0, 0]\n  after   [1, 1, 1]\nIt is changed");

    let right = watching("a.py", &ORDERS.replace("UNDO", "used[item] = 0")).unwrap();
    assert!(!right.remarks().concat().contains("missing undo"));
    // The calls at one depth differ only in the globals.
    assert_eq!((right.calls.calls, right.calls.repeated), (10, 0));
}

#[test]
fn a_call_with_no_arguments_shows_its_state() {
    let source =
        "path = []\ndef pick():\n    if not path:\n        path.append(7)\n        pick()\npick()";
    let Some(watched) = watching("a.py", source) else { return };
    assert_eq!(texts(&watched, StepKind::Call), ["pick() path=[]", "pick() path=[7]"]);
}

#[test]
#[ignore = "slow"]
fn java_compares_its_fields_too() {
    let source = "public class Main {
        boolean[] used = new boolean[2];
        void pick(int depth) {
            for (int at = 0; at < 2; at++) if (!used[at]) { used[at] = true; pick(depth + 1); }
        }
        public static void main(String[] a) { new Main().pick(0); }
    }";
    let Some(watched) = watching("Main.java", source) else { return };
    assert_says(&watched, "before  [true, false]\n  after   [true, true]\nIt is changed");
}

#[test]
fn mutual_and_nested_functions_and_methods_are_found() {
    let source = "def even(n): return n == 0 or odd(n - 1)
def odd(n): return n != 0 and even(n - 1)
class Tree:
    def size(self, n):
        def down(k): return k and down(k - 1)
        return self.size(n - 1) if n else down(1)
def helper(): return even(1)
helper()
Tree().size(1)";
    let Some(watched) = watching("a.py", source) else { return };
    let expected = ["even(n=1)", "odd(n=0)", "size(n=1)", "size(n=0)", "down(k=1)", "down(k=0)"];
    assert_eq!(texts(&watched, StepKind::Call), expected);
}

#[test]
fn a_memo_is_advised_only_where_it_is_missing() {
    let fib = "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(20)";
    let Some(plain) = watching("a.py", fib) else { return };
    // The count goes on past the steps that are kept. With a memo there would be 39 calls.
    assert_eq!((plain.calls.calls, plain.calls.events.len()), (21_891, 50));
    assert_says(&plain, "would spare 21852 calls");
    let cached =
        watching("a.py", &format!("import functools\n@functools.lru_cache\n{fib}")).unwrap();
    assert_eq!((cached.calls.calls, cached.remarks().len()), (21, 1));
}

#[test]
fn a_run_without_an_end_keeps_its_calls() {
    let past = "def f(n): return 1 if n == 0 else f(n - 2)\nf(3)";
    let Some(past) = watching("a.py", past) else { return };
    assert_eq!(past.ending, Ending::StackOverflow);
    assert_says(&past, "At depth 3 `n` runs past 0, to -1");
    let circle = watching("a.py", "def f(n): f(1 - n)\nf(0)").unwrap();
    assert_says(&circle, "At depth 3 the calls begin to repeat: f(n=0)");
    let crash = watching("a.py", "def f(n): f(n - 1 + 0 // n)\nf(2)").unwrap();
    assert_says(&crash, "ZeroDivisionError");
    assert_says(&crash, "3  f(n=0)");
    let endless = "def f(n):\n    if n: f(n - 1)\n    while True: pass\nf(1)";
    let endless = watching("a.py", endless).unwrap();
    assert_eq!((endless.ending, endless.calls.calls), (Ending::TimedOut, 2));
}

#[test]
fn a_source_with_nothing_to_watch_is_refused() {
    let Some(refused) = try_watching("a.py", "print(1)") else { return };
    assert!(matches!(refused, Err(WatchError::NoRecursion(_))));
    assert!(matches!(try_watching("a.py", "def f(:"), Some(Err(WatchError::Run(_)))));
}

#[test]
fn overwritten_places_need_no_undo_but_a_list_of_pairs_does() {
    let source = "row, queens = [0] * 2, []
def place(depth):
    for column in range(2 * (depth < 2)):
        row[depth] = column + 1
        queens.append((depth, column))
        place(depth + 1)
place(0)";
    let Some(watched) = watching("a.py", source) else { return };
    let remarks = watched.remarks();
    assert!(remarks[1].contains("`queens`") && remarks[1].contains("missing undo"), "{remarks:?}");
    assert!(remarks[2].contains("`row`") && !remarks[2].contains("missing undo"), "{remarks:?}");
}

/// Both walk a tree of 7 calls. They differ in a global that is read, and not only counted up.
#[test]
#[ignore = "slow"]
fn a_global_number_tells_calls_apart_unless_it_is_a_counter() {
    let python =
        "g = 0\ndef f(n):\n    global g\n    g += 1\n    if TEST: f(n - 1); f(n - 1)\nf(2)";
    let body = "void f(int n) { g += 1; if (TEST) { f(n - 1); f(n - 1); } }";
    let c = format!("typedef int whole; whole g; {body} int main() {{ f(2); }}");
    let main = "public static void main(String[] a) { f(2); }";
    let java = format!("class Main {{ static int g; static {body} {main} }}");
    for (name, source) in [("a.py", python), ("a.c", &c), ("a.cpp", &c), ("Main.java", &java)] {
        for (test, repeated) in [("n > 0", 4), ("n * g > 0", 0)] {
            let Some(watched) = watching(name, &source.replace("TEST", test)) else { continue };
            assert_eq!((watched.calls.calls, watched.calls.repeated), (7, repeated), "{name}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn cpp_keeps_the_value_of_max_and_shows_a_declared_array() {
    let source = "#include <algorithm>
        int max(int a, int b) { return std::max(a, b); }
        int best(int n, bool taken[2]) {
            if (n == 0) return 1;
            return std::max(best(n - 1, taken) + 2, max(n, 0));
        }
        int main() { bool taken[2] = {true, false}; best(2, taken); }";
    let Some(watched) = watching("a.cpp", source) else { return };
    assert_eq!(texts(&watched, StepKind::Call)[0], "best(n=2, taken=[true, false])");
    assert_eq!(texts(&watched, StepKind::Return), ["1", "3", "5"]);
}

#[test]
fn an_overflow_of_a_lambda_in_a_thread_is_seen() {
    let source =
        "import threading\nf = lambda n: f(n + 1)\nthreading.Thread(target=f, args=[0]).start()";
    let Some(watched) = watching("a.py", source) else { return };
    assert_eq!(watched.ending, Ending::StackOverflow);
    assert_says(&watched, "`n` only grows");
}
