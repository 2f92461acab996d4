//! Real processes that misbehave.

use std::time::Duration;

use judge::{FailureKind, JudgeError, Limits, Options, Problem, Report, Verdict};

/// Tests a shell script on one input, whose answer is 6.
fn run(script: &str, limits: &Limits) -> Result<Report, JudgeError> {
    let mut options = Options::default();
    options.input = Some("6 5\n".to_owned());
    options.time_limit =
        Duration::from_millis(if script.contains("# hangs") { 100 } else { 60_000 });
    Problem::find("boj-2407").unwrap().test(
        &["sh".into(), "-c".into(), script.into()],
        &options,
        limits,
    )
}

#[test]
fn each_misbehaviour_gets_its_verdict() {
    for (script, verdict) in [
        ("printf '6  \\r\\n\\n\\n'", Verdict::Accepted),
        ("head -c 3000000 /dev/zero >&2; echo 6", Verdict::Accepted),
        ("echo 7", Verdict::WrongAnswer),
        ("echo 6; echo 6", Verdict::WrongAnswer),
        ("yes", Verdict::WrongAnswer),
        ("echo 6; exit 3", Verdict::RuntimeError),
        ("kill -SEGV $$", Verdict::RuntimeError),
        ("echo 6; sleep 100 # hangs", Verdict::TimeLimitExceeded),
    ] {
        let report = run(script, &Limits::default()).unwrap();
        assert_eq!(report.verdict(), verdict, "{script}");
        assert!(report.failure.is_none_or(|failure| failure.actual.len() < 2 << 20));
    }
}

#[test]
fn a_failure_gives_its_cause_as_data_and_in_words() {
    let failure = |script| run(script, &Limits::default()).unwrap().failure.unwrap();
    for (script, kind, cause) in [
        ("echo 7", FailureKind::WrongOutput, "the output is wrong"),
        ("yes", FailureKind::TooMuchOutput, "the output is far too long"),
        (
            "sleep 100 # hangs",
            FailureKind::Idled,
            "the program slept or waited until the wall clock ended it",
        ),
        (
            "while :; do :; done # hangs",
            FailureKind::TimedOut,
            "the program ran past the time limit",
        ),
    ] {
        let failure = failure(script);
        assert_eq!(failure.kind, kind);
        assert_eq!(failure.cause, cause);
    }
    let crash = failure("exit 3");
    assert!(matches!(crash.kind, FailureKind::Crashed { status, .. } if status.code() == Some(3)));
    assert_eq!(crash.cause, "the program ended with exit status: 3");
}

#[test]
#[cfg(target_os = "linux")]
fn the_input_is_a_regular_file_that_can_be_measured() {
    let script =
        "test -f /dev/stdin && test $(stat -L -c %s /dev/stdin) = 4 && read n m && echo $n";
    assert_eq!(run(script, &Limits::default()).unwrap().verdict(), Verdict::Accepted);
}

#[test]
#[ignore = "slow"]
fn waiting_costs_no_time_until_the_clock_ends_the_run() {
    let with_limit = |script: &str| {
        let mut options = Options::default();
        (options.input, options.time_limit) = (Some("6 5\n".into()), Duration::from_millis(300));
        let command = ["sh".into(), "-c".into(), script.into()];
        Problem::find("boj-2407").unwrap().test(&command, &options, &Limits::default()).unwrap()
    };
    assert_eq!(with_limit("sleep 0.5; echo 6").verdict(), Verdict::Accepted);
    assert_eq!(with_limit("sleep 30; echo 6").verdict(), Verdict::TimeLimitExceeded);
    assert_eq!(with_limit("while :; do :; done").verdict(), Verdict::TimeLimitExceeded);
}

#[test]
fn a_program_that_ignores_its_input_is_noticed() {
    let ignored = |script| run(script, &Limits::default()).unwrap().failure.unwrap().ignored_input;
    assert!(ignored("echo 7"));
    assert!(!ignored("read line; echo 7"));
}

#[test]
fn a_program_need_not_read_a_large_input() {
    let mut options = Options::default();
    let problem = Problem::find("boj-2270").unwrap();
    options.input = Some(problem.generate(1, judge::Size::Large));
    assert_eq!(
        problem.test(&["true".into()], &options, &Limits::default()).unwrap().verdict(),
        Verdict::WrongAnswer
    );
}

#[test]
#[cfg(target_os = "linux")]
fn children_are_ended_also_when_the_test_is_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("children");
    let start = format!(
        "sleep 100 & echo $! > {0}; setsid sleep 100 & echo $! >> {0}; sleep 0.2",
        file.display()
    );
    for (ending, stopped) in [("echo 6", false), ("sleep 100", true)] {
        let limits = if stopped {
            Limits::default().with_timeout(Duration::from_secs(1))
        } else {
            Limits::default()
        };
        assert_eq!(run(&format!("{start}; {ending}"), &limits).is_err(), stopped);
        for child in std::fs::read_to_string(&file).unwrap().lines() {
            let is_alive = || {
                std::fs::read_to_string(format!("/proc/{child}/stat"))
                    .is_ok_and(|stat| !stat.contains(") Z "))
            };
            let waits = (0..500)
                .take_while(|_| is_alive())
                .inspect(|_| std::thread::sleep(Duration::from_millis(10)));
            assert!(waits.count() < 500, "{child} lives on");
        }
    }
}

#[test]
fn a_crash_on_the_example_is_shrunk_and_a_missing_program_is_no_verdict() {
    let test = |command: &[&str]| {
        let command: Vec<_> = command.iter().map(Into::into).collect();
        Problem::find("boj-15649").unwrap().test(&command, &Options::default(), &Limits::default())
    };
    let report = test(&["sh", "-c", "echo bad index >&2; exit 1"]).unwrap();
    let failure = report.failure.unwrap();
    assert_eq!((report.passed, &*failure.input, &*failure.errors), (0, "1 1\n", "bad index\n"));
    assert!(matches!(test(&["./no-such-program"]), Err(JudgeError::Start(_))));
}

#[test]
fn a_line_end_counts_as_one_space_in_every_problem() {
    let verdict = |id, input: &str, output: &str| {
        let mut options = Options::default();
        options.input = Some(input.to_owned());
        let command = ["printf".into(), output.into()];
        Problem::find(id).unwrap().test(&command, &options, &Limits::default()).unwrap().verdict()
    };
    for right in ["1 2\n1 3\n2 3\n", "1 2 1 3 2 3", "1\n2 \r\n1 3 \n2 3\n\n"] {
        assert_eq!(verdict("boj-15650", "3 2\n", right), Verdict::Accepted, "{right:?}");
    }
    for wrong in ["1  2\n1 3\n2 3", "1 2\n\n1 3\n2 3", " 1 2\n1 3\n2 3", "1\t2\n1 3\n2 3"] {
        assert_eq!(verdict("boj-15650", "3 2\n", wrong), Verdict::WrongAnswer, "{wrong:?}");
    }
}

#[test]
#[ignore = "slow"]
#[cfg(target_os = "linux")]
fn waiting_for_a_busy_processor_is_no_fault() {
    // It shares one processor with 19 loops, so its 0.2 s take longer than the clock would allow.
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.lines().find_map(|line| line.strip_prefix("Cpus_allowed_list:")).unwrap();
    let processor = allowed.trim().split(['-', ',']).next().unwrap();
    let pinned = |script| ["taskset", "-c", processor, "sh", "-c", script];
    let [program, arguments @ ..] = pinned("while :; do :; done");
    let busy =
        (0..19).map(|_| std::process::Command::new(program).args(arguments).spawn().unwrap());
    let mut busy: Vec<_> = busy.collect();
    let mut options = Options::default();
    (options.input, options.time_limit) = (Some("6 5\n".into()), Duration::from_millis(400));
    let work = "until read a b c d e f g h i j k l m user system rest < /proc/$$/stat; \
        [ $((user + system)) -ge 20 ]; do :; done; echo 6";
    let report = Problem::find("boj-2407").unwrap().test(
        &pinned(work).map(Into::into),
        &options,
        &Limits::default(),
    );
    for child in &mut busy {
        child.kill().and_then(|()| child.wait()).unwrap();
    }
    assert_eq!(report.unwrap().failure, None);
}
