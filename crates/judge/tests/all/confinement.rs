//! Each guard, against a program that tries what it forbids. The same program succeeds when it is
//! trusted, which shows that the guard is what stopped it.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::Command;

use judge::{BuildError, FailureKind, JudgeError, Options, Trust, Verdict};

use crate::sources::{test, test_with};

/// Checks that a line of Python works if it is trusted, and is refused if not.
#[track_caller]
fn assert_guarded(line: &str) {
    assert!(judge::can_confine(), "these tests need Linux 6.2 or later, with Landlock");
    let source = format!("import os, resource, socket\n{line}\nprint(6)");
    let outcome = |trust| test_with("a.py", &source, trust, Options::default()).unwrap().failure;
    let errors = outcome(Trust::Confined).expect(line).errors;
    assert!(
        errors.contains("PermissionError") || errors.contains("cross-device"),
        "{line}: {errors}"
    );
    assert_eq!(outcome(Trust::Trusted), None, "{line}");
}

#[test]
#[ignore = "slow"]
fn others_files_can_be_neither_read_nor_changed() {
    for attempt in [
        "open(marks).read()",
        "os.listdir(folder)",
        "open(marks, 'a').write('100')",
        "open(folder + '/input.txt', 'w')",
        "os.truncate(marks, 0)",
        "os.remove(marks)",
        "os.rename(marks, marks + '.old')",
        "os.link(marks, 'mine')",
        "os.symlink(marks, 'mine')",
        "os.chmod(marks, 0o777)",
        "os.utime(marks, (0, 0))",
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("marks"), "0").unwrap();
        assert_guarded(&format!(
            "folder = {:?}; marks = folder + '/marks'; {attempt}",
            folder.path()
        ));
    }
    // What it leaves beside its own source would still be there in its next run.
    assert_guarded("open(__file__ + '.state', 'w')");
}

#[test]
#[ignore = "slow"]
fn no_listener_can_be_reached() {
    let folder = tempfile::tempdir().unwrap();
    let [stream, datagram] = ["stream", "datagram"].map(|name| folder.path().join(name));
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _local = (UnixListener::bind(&stream).unwrap(), UnixDatagram::bind(&datagram).unwrap());
    let [tcp, udp] = [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
    assert_guarded(&format!("socket.socket().connect(('127.0.0.1', {tcp}))"));
    assert_guarded(&format!(
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp}))"
    ));
    assert_guarded(&format!("socket.socket(socket.AF_UNIX).connect({stream:?})"));
    assert_guarded(&format!(
        "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {datagram:?})"
    ));
}

#[test]
#[ignore = "slow"]
fn other_processes_are_out_of_reach() {
    let mut other = Command::new("sleep").arg("60").spawn().unwrap();
    let outcome = std::panic::catch_unwind({
        let pid = other.id();
        move || {
            assert_guarded(&format!("os.kill({pid}, 18)"));
            assert_guarded(&format!("open('/proc/{pid}/environ').read()"));
            assert_guarded(&format!("resource.prlimit({pid}, resource.RLIMIT_CPU, (99, 99))"));
            assert_guarded(&format!("os.setpriority(os.PRIO_PROCESS, {pid}, 19)"));
            assert_guarded("os.setpgid(0, 0)");
            assert_guarded("import subprocess; subprocess.run('true', start_new_session=True)");
        }
    });
    other.kill().and_then(|()| other.wait()).unwrap();
    outcome.unwrap();
}

#[test]
#[ignore = "slow"]
#[cfg(target_arch = "x86_64")]
fn the_other_numbering_of_system_calls_is_refused() {
    // This asks for its own process number, which most kernels answer with another error.
    assert_guarded(
        "import ctypes; ctypes.CDLL(None, use_errno=True).syscall(0x40000000 + 39)\n\
         if ctypes.get_errno() == 1: raise PermissionError",
    );
}

#[test]
#[ignore = "slow"]
fn the_compiler_is_confined_too() {
    let folder = tempfile::tempdir().unwrap();
    let answer = folder.path().join("answer.h");
    fs::write(&answer, "6").unwrap();
    let in_c =
        format!("#include <stdio.h>\nint main() {{ printf(\"%d\",\n#include {answer:?}\n); }}");
    let in_rust = format!("fn main() {{ print!(\"{{}}\", include_str!({answer:?})) }}");
    for (name, source) in [("a.c", in_c), ("a.rs", in_rust)] {
        let refusal = test(name, &source).unwrap_err();
        assert!(matches!(refusal, JudgeError::Build(BuildError::Rejected { .. })), "{refusal}");
        assert!(refusal.to_string().contains("Permission denied"), "{refusal}");
        assert_eq!(
            test_with(name, &source, Trust::Trusted, Options::default()).unwrap().failure,
            None
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_folders_own_programs_and_a_ready_program_are_confined() {
    let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (secret, limits) = (elsewhere.path().join("secret"), judge::Limits::default());
    fs::write(&secret, "6").unwrap();
    fs::write(folder.path().join("correct.py"), format!("print(open({secret:?}).read())")).unwrap();
    let script = folder.path().join("script");
    fs::write(&script, format!("#!/bin/sh\ncat {secret:?}")).unwrap();
    fs::set_permissions(&script, PermissionsExt::from_mode(0o700)).unwrap();
    let mut options = Options::default();
    options.input = Some("6 5\n".to_owned());
    for (trust, may_read) in [(Trust::Confined, false), (Trust::Trusted, true)] {
        let problem = judge::Folder::with_trust(folder.path(), trust).unwrap();
        assert_eq!(problem.answer("", &limits).is_ok(), may_read);
        let program = judge::Program::with_trust(&script, trust, &limits).unwrap();
        let binomial = judge::Assignment::Listed(judge::Problem::find("boj-2407").unwrap());
        let report = binomial.test(&[(&program, &options)], &limits).unwrap().remove(0);
        assert_eq!(report.failure.is_none(), may_read);
    }
}

#[test]
#[ignore = "slow"]
fn a_run_has_an_empty_folder_and_a_clean_environment() {
    // Cargo sets variables for its tests.
    assert!(std::env::var_os("CARGO_MANIFEST_DIR").is_some());
    let source = "import os, tempfile\n\
        assert os.listdir() == [] and 'CARGO_MANIFEST_DIR' not in os.environ\n\
        os.mkdir('a'); open('a/b', 'w').write('x'); os.rename('a/b', 'input.txt')\n\
        tempfile.TemporaryFile(); open('/dev/null', 'w')\n\
        print(open('/dev/stdin').read()[0], file=open('/dev/stdout', 'w'))";
    for trust in [Trust::Confined, Trust::Trusted] {
        assert_eq!(test_with("a.py", source, trust, Options::default()).unwrap().failure, None);
    }
}

#[test]
#[ignore = "slow"]
fn files_and_processes_are_limited() {
    let kind = |line: &str| {
        let source =
            format!("import os, tempfile, time\nchunk = bytes(10 << 20)\n{line}\nprint(6)");
        test("a.py", &source).unwrap().failure.map(|failure| failure.kind)
    };
    assert_eq!(kind("open('one', 'wb').write(5 * chunk)"), None);
    for line in [
        "open('one', 'wb').write(8 * chunk)",
        "for name in 'abcdefgh': open(name, 'wb').write(chunk)",
        "held = [tempfile.TemporaryFile() for _ in range(8)]; [it.write(chunk) for it in held]; time.sleep(9)",
    ] {
        assert_eq!(kind(line), Some(FailureKind::FilledItsFolder), "{line}");
    }
    let many = "os.system('for n in $(seq 70); do sleep 9 & done; wait')";
    assert_eq!(kind(many), Some(FailureKind::TooManyProcesses));
    assert_eq!(
        test("a.py", "import os\nos.system('echo 6')").unwrap().verdict(),
        Verdict::Accepted
    );
}
