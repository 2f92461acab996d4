//! Checkers, and the faults of a folder that are never a verdict on the learner.

use judge::{BuildError, JudgeError, Verdict};

use super::{
    CORRECT, CRASH, RIGHT, SAMPLE, VALIDATOR, WRONG_ON_LARGE, assert_says, fault, folder_of, quick,
    test, verdict,
};

#[test]
#[ignore = "slow"]
fn a_checker_decides_from_the_input_and_both_outputs() {
    // Any divisor of the input is right, if it is no smaller than the kept one.
    let checker = "import sys\nn, got, kept = (int(open(path).read()) for path in sys.argv[1:])\n\
                   if n % got or got < kept: sys.exit(f'{got} will not do')";
    let folder = folder_of(&[("checker.py", checker), ("1.in", "12"), ("1.out", "3")]);
    assert_eq!(verdict(&folder, "echo 4"), Verdict::Accepted);
    assert_eq!(verdict(&folder, "echo 2"), Verdict::WrongAnswer);
    let failure = test(&folder, "echo 5", &quick()).unwrap().failure.unwrap();
    assert_eq!(failure.checker_remark, "5 will not do\n");
}

#[test]
#[ignore = "slow"]
fn a_checker_sees_no_spaces_at_the_ends_of_lines() {
    let checker =
        "import sys\nfor path in sys.argv[2:]: assert open(path, 'rb').read() == b'a\\nb'";
    let folder = folder_of(&[("checker.py", checker), ("1.in", "?"), ("1.out", "a \nb\n")]);
    assert_eq!(verdict(&folder, r"printf 'a \r\nb \n\n'"), Verdict::Accepted);
}

#[test]
#[ignore = "slow"]
fn a_broken_checker_is_never_a_verdict() {
    for (checker, cause) in [
        (CRASH, "it refuses the right output\nout of order"),
        ("raise SystemExit('FAIL the answer is not the best')", "FAIL the answer"),
        ("import os\nos.kill(os.getpid(), 9)", "SIGKILL"),
    ] {
        let message = fault(&[CORRECT, SAMPLE, ("checker.py", checker)], RIGHT);
        assert_says(&message, &["checker.py failed on sample_1.in", cause]);
    }
}

#[test]
#[ignore = "slow"]
fn a_failing_reference_or_generator_is_never_a_verdict() {
    for (files, blame) in [
        ([("correct.py", CRASH), SAMPLE], "correct.py failed on sample_1.in"),
        ([CORRECT, ("generator.py", CRASH)], "generator.py failed on generator.py with seed 0"),
        ([CORRECT, ("singlegen.py", CRASH)], "singlegen.py failed on singlegen.py"),
    ] {
        for script in [RIGHT, "false"] {
            assert_says(&fault(&files, script), &[blame, "out of order"]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_helper_that_does_not_compile_is_found_before_any_verdict() {
    let folder = folder_of(&[CORRECT, SAMPLE, ("generator.py", "print(")]);
    let error = test(&folder, "false", &quick()).unwrap_err();
    let JudgeError::Build(BuildError::Rejected { file, .. }) = error else { panic!("{error}") };
    assert!(file.ends_with("generator.py"));
}

#[test]
#[ignore = "slow"]
fn nobody_is_blamed_for_an_input_that_the_validator_refuses() {
    let message = fault(&[CORRECT, VALIDATOR, ("1.in", "2\n0 70\n")], WRONG_ON_LARGE);
    assert_says(&message, &["validator.py failed on 1.in", "out of bounds"]);
}

#[test]
#[ignore = "slow"]
fn nobody_is_blamed_for_a_kept_answer_that_is_stale() {
    let message = fault(&[CORRECT, SAMPLE, ("sample_1.out", "4")], RIGHT);
    assert_says(&message, &["correct.py failed on sample_1.in", "sample_1.out, so one of them"]);
    let folder = folder_of(&[CORRECT, SAMPLE, ("sample_1.out", "3")]);
    assert_eq!(verdict(&folder, "echo 4"), Verdict::WrongAnswer);
}

#[test]
#[ignore = "slow"]
fn a_folder_is_checked_before_any_verdict() {
    // This program agrees with the stale answer, and that one fails before it is reached.
    let stale = [CORRECT, ("1.in", "1\n5"), SAMPLE, ("sample_1.out", "4")];
    assert_says(
        &fault(&stale, "read n; read all; [ $n = 1 ] && echo 5 || echo 4"),
        &["one of them is wrong"],
    );
    assert_says(&fault(&stale, "false"), &["one of them is wrong"]);
    let special = [CORRECT, SAMPLE, ("metadata.yaml", "isSpecialJudge: true")];
    assert_says(&fault(&special, RIGHT), &["has no checker", "isSpecialJudge"]);
}

#[test]
fn only_baekjoons_problems_have_allowances() {
    let limits = "timeLimitMs: 1000\nmemoryLimitMb: 100\n";
    let linked = format!("{limits}externalLink: https://www.acmicpc.net/problem/1000");
    for (place, metadata, allowed) in
        [("own/1", limits, (1, 100)), ("boj/1", limits, (5, 232)), ("own/1", &linked, (5, 232))]
    {
        let names = ["metadata.yaml", "correct.py"].map(|name| format!("{place}/{name}"));
        let root = folder_of(&[(&names[0], metadata), (&names[1], "")]);
        let real = judge::Folder::open(&root.path().join(place)).unwrap().real_limits();
        let options = judge::Options::within(real, judge::Language::Python);
        assert_eq!((options.time_limit.as_secs(), options.memory_limit >> 20), allowed, "{place}");
    }
}

#[test]
#[ignore = "slow"]
fn an_output_that_crashes_a_sound_checker_is_wrong() {
    let checker = "import os, sys\nif open(sys.argv[2]).read() != '3': os.kill(os.getpid(), 11)";
    let folder = folder_of(&[CORRECT, SAMPLE, ("checker.py", checker)]);
    let failure = test(&folder, "echo x", &quick()).unwrap().failure.unwrap();
    assert_says(&failure.checker_remark, &["crashed on this output"]);
}
