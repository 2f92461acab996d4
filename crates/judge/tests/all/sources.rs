//! Sources in each language, with their real compilers.

use judge::{
    BuildError, FailureKind, JudgeError, Language, Limits, Options, Problem, Program, Report,
    Trust, Verdict,
};

/// Tests a source on one input, whose answer is 6.
pub(crate) fn test(name: &str, source: &str) -> Result<Report, JudgeError> {
    test_with(name, source, Trust::Confined, Options::default())
}

pub(crate) fn test_with(
    name: &str,
    source: &str,
    trust: Trust,
    options: Options,
) -> Result<Report, JudgeError> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    std::fs::write(&file, source).unwrap();
    let report = test_file(&file, trust, options)?;
    assert_eq!(folder.path().read_dir().unwrap().count(), 1, "{name} left files behind");
    Ok(report)
}

fn test_file(
    file: &std::path::Path,
    trust: Trust,
    mut options: Options,
) -> Result<Report, JudgeError> {
    let program = Program::with_trust(file, trust, &Limits::default())?;
    assert!(file.is_dir() || program.language() == Language::of(file));
    options.input = Some("6 5\n".to_owned());
    let binomial = judge::Assignment::Listed(Problem::find("boj-2407").unwrap());
    Ok(binomial.test(&[(&program, &options)], &Limits::default())?.remove(0))
}

/// It maps its input, and goes 300,000 calls deep, on over 30 MB of stack.
const DEEP_C: &str = r#"
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
int deep(int calls) {
    volatile char frame[100];
    frame[0] = 0;
    return calls == 0 ? 0 : deep(calls - 1) + frame[0];
}
int main() {
    struct stat facts;
    fstat(0, &facts);
    char *text = (char *) mmap(0, facts.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
#ifdef ONLINE_JUDGE
    printf("%c\n", text[0] + deep(300000));
#endif
}"#;

const DEEP_JAVA: &str = "\u{feff}package week1; // 조합
public class Main {
    static int deep(int calls) { return calls == 0 ? 0 : 1 + deep(calls - 1); }
    public static void main(String[] arguments) throws Exception {
        System.out.println(System.in.read() - '0' + deep(300000) - 300000);
    }
}";

const RUST: &str = "fn main() {
    println!(\"{}\", &std::io::read_to_string(std::io::stdin()).unwrap()[..1]);
}";

#[test]
#[ignore = "slow"]
fn each_language_runs_as_on_the_real_judges() {
    for (name, source) in [
        ("deep.c", DEEP_C),
        ("DEEP.CPP", DEEP_C),
        ("2407.java", DEEP_JAVA),
        ("my first try.py", "print(input()[0])"),
        (
            "all.cpp",
            "#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; std::cout << n; }",
        ),
        ("2407 (1).rs", RUST),
    ] {
        let report = test(name, source).unwrap();
        assert_eq!(report.verdict(), Verdict::Accepted, "{name}: {:?}", report.failure);
    }
}

#[test]
#[ignore = "slow"]
fn a_compilers_error_is_passed_on() {
    for (name, source) in [
        ("a.c", "int main() { return oops; }"),
        ("a.cpp", "int main() { return oops; }"),
        ("a.java", "class A { int a = oops; }"),
        ("a.py", "oops oops"),
        ("a.rs", "fn main() { oops }"),
    ] {
        match test(name, source) {
            Err(JudgeError::Build(BuildError::Rejected { message, .. })) => {
                assert!(message.contains("oops"), "{name}: {message}");
            }
            other => panic!("{name}: {other:?}"),
        }
    }
}

#[test]
#[ignore = "slow"]
fn javas_garbage_is_not_its_memory() {
    let source = "public class Main { static int[] kept; public static void main(String[] all) {
        for (int i = 0; i < 500000; i++) kept = new int[500];
        System.out.println(6); } }";
    let report = test("a.java", source).unwrap();
    assert_eq!(report.verdict(), Verdict::Accepted);
    assert!(report.peak_memory < 100 << 20, "{} bytes", report.peak_memory);
}

#[test]
#[ignore = "slow"]
fn the_peak_memory_is_the_programs_own() {
    let megabytes = |source| test("a.py", source).unwrap().peak_memory >> 20;
    assert!((100..150).contains(&megabytes("held = b'x' * (100 << 20)")));
    assert!(megabytes("import time; time.sleep(0.1)") < 50);
}

fn within_megabytes(name: &str, source: &str, megabytes: u64) -> Report {
    let mut options = Options::default();
    options.memory_limit = megabytes << 20;
    test_with(name, source, Trust::Confined, options).unwrap()
}

#[test]
#[ignore = "slow"]
fn what_an_empty_program_takes_is_free() {
    let in_cpp = "#include <iostream>\n#include <vector>\n#include <unistd.h>\n\
        int main() { std::vector<char> held(SIZE, 6); usleep(50000); std::cout << +held[SIZE - 1]; }";
    let in_python = "import time\nheld = b'x' * SIZE\ntime.sleep(0.05)\nprint(6)";
    let in_java = "class A { public static void main(String[] all) throws Exception {
        byte[] held = new byte[SIZE]; java.util.Arrays.fill(held, (byte) 6);
        Thread.sleep(50); System.out.println(held[0]); } }";
    for (name, source) in [("a.cpp", in_cpp), ("a.py", in_python), ("a.java", in_java)] {
        let verdict = |size| within_megabytes(name, &source.replace("SIZE", size), 2).verdict();
        assert_eq!(
            [verdict("1000"), verdict("20000000")],
            [Verdict::Accepted, Verdict::MemoryLimitExceeded],
            "{name}"
        );
    }
}

#[test]
#[ignore = "slow"]
#[cfg(target_os = "linux")]
fn childrens_memory_is_summed_and_what_they_share_counts_once() {
    let (fill, fork) = ("held = b'x' * (60 << 20)", "is_first = all(os.fork() for _ in range(3))");
    let verdict = |first, second| {
        let source =
            format!("import os, time\n{first}\n{second}\ntime.sleep(2)\nif is_first: print(6)");
        within_megabytes("a.py", &source, 100).verdict()
    };
    assert_eq!(
        [verdict(fork, fill), verdict(fill, fork)],
        [Verdict::MemoryLimitExceeded, Verdict::Accepted]
    );
}

#[test]
#[ignore = "slow"]
fn a_missing_base_case_is_called_so() {
    let in_java = "public class Main {\n static int down(int n) { BODY }\n\
        public static void main(String[] all) { System.out.println(down(0)); } }";
    let plain = in_java.replace("BODY", "return 1 + down(n - 1);");
    for (name, source) in [
        ("a.java", &*plain),
        ("a.py", "import threading\ndef down(): down()\nthreading.Thread(target=down).start()"),
        ("a.py", "def one(): two()\ndef two(): one()\none()"),
        (
            "a.rs",
            "fn down(n: u64) -> u64 { down(std::hint::black_box(n + 1)) ^ down(n) }\nfn main() { down(0); }",
        ),
    ] {
        let report = within_megabytes(name, source, 272);
        assert_eq!(report.failure.unwrap().kind, FailureKind::StackOverflow, "{name}");
        assert!(report.peak_memory < 340 << 20, "{name}: {} bytes", report.peak_memory);
    }
    // These pass a limit, or crash without a word.
    let with_objects = in_java.replace(
        "BODY",
        "int[] own = new int[99]; own[n & 7] = n; return down(n + 1) + own[n & 3];",
    );
    let in_python =
        "import sys; sys.setrecursionlimit(10**9)\ndef down(n): return 1 + down(n - 1)\ndown(0)";
    let in_c = "int main();\nint down(volatile int n) { return down(n + 1) + n; }\nint main() { return down(0); }";
    for (name, source) in [("a.java", &*with_objects), ("a.c", in_c), ("a.py", in_python)] {
        let finding = within_megabytes(name, source, 128).failure.unwrap().finding.expect(name);
        assert!(finding.what.contains("base case") && finding.line == 2, "{name}: {finding}");
    }
}

#[test]
#[ignore = "slow"]
fn the_sanitizers_show_the_line() {
    for (name, line, what) in [
        ("my try.c", "int few[3] = {0}; printf(\"%d\", few[n] | 1);", "index 6 out of bounds"),
        (
            "a.c",
            "int *few = malloc(20); few[n] = 1; printf(\"%d\", few[n]);",
            "heap-buffer-overflow",
        ),
        ("a.c", "printf(\"%d\", n * 1000000000);", "signed integer overflow"),
        (
            "a.cpp",
            "std::vector<int> few(2); few.reserve(9); printf(\"%d\", few[n] | 1);",
            "out of bounds",
        ),
    ] {
        let header = if name.ends_with(".c") { "stdlib.h" } else { "vector" };
        let source = format!(
            "#include <stdio.h>\n#include <{header}>\nint main() {{ int n; scanf(\"%d\", &n);\n  {line}\n}}"
        );
        let finding = test(name, &source).unwrap().failure.unwrap().finding.expect(line);
        assert_eq!((&*finding.file, finding.line, &*finding.code), (name, 4, line));
        assert!(finding.what.contains(what), "{finding}");
    }
    assert_eq!(test("a.c", "int main() {}").unwrap().failure.unwrap().finding, None);
}

#[test]
#[ignore = "slow"]
fn a_project_starts_with_its_solution_and_leaves_out_the_rest() {
    let in_java = "class Helper { public static void main(String[] all) {} }\n\
        public class Main { public static void main(String[] all) { System.out.println(Six.get()); } }";
    let projects: [&[(&str, &str)]; 4] = [
        &[("solve.py", "print(6)"), ("test_solve.py", "import solve\nprint(7)")],
        &[
            ("Main.java", in_java),
            ("Parts.java", "class Six { static int get() { return 6; } }"),
            ("Main_old.java", in_java),
            ("Draft.java", "class Draft { oops"),
        ],
        &[
            ("main.cpp", "// #include \"six.c\"\nextern \"C\" void say();\nint main() { say(); }"),
            ("six.c", "#include <stdio.h>\nvoid say() { puts(\"6\"); }"),
        ],
        &[
            ("main.py", "import os\nprint(open(os.path.dirname(__file__) + '/six').read())"),
            ("six", "6"),
        ],
    ];
    for files in projects {
        let folder = tempfile::tempdir().unwrap();
        files
            .iter()
            .for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
        assert_eq!(
            test_file(folder.path(), Trust::Confined, Options::default()).unwrap().failure,
            None,
            "{files:?}"
        );
    }
}

#[test]
#[ignore = "slow"]
#[cfg(target_os = "linux")]
fn a_lone_source_gets_its_header_but_no_classmates_work() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("bo.py", "print(6)");
    write("bo.c", "#include <stdio.h>\n#include \"six.h\"\nint main() { puts(SIX); }");
    write("six.h", "#define SIX \"6\"");
    write(
        "ann.py",
        &format!("# include \"bo.py\"\nexec(open({:?}).read())", folder.path().join("bo.py")),
    );
    write("ann.c", "#include \"bo.c\"");
    let passes = |name| {
        test_file(&folder.path().join(name), Trust::Confined, Options::default())
            .is_ok_and(|it| it.failure.is_none())
    };
    assert_eq!(["bo.py", "bo.c", "ann.py", "ann.c"].map(passes), [true, true, false, false]);
}

#[test]
#[ignore = "slow"]
#[cfg(target_os = "linux")]
fn the_time_of_children_counts_even_if_nobody_waits_for_them() {
    let source = "import os, signal, time\nsignal.signal(signal.SIGCHLD, signal.SIG_IGN)\n\
        for _ in range(6):\n  done, own = os.pipe()\n  if os.fork() == 0:\n    \
        while time.process_time() < 0.5: pass\n    os._exit(0)\n  os.close(own); os.read(done, 1)\nprint(6)";
    let mut options = Options::default();
    options.time_limit = std::time::Duration::from_secs(1);
    assert_eq!(
        test_with("a.py", source, Trust::Confined, options).unwrap().verdict(),
        Verdict::TimeLimitExceeded
    );
}
