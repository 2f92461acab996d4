//! The system calls that a confined program may not make, by seccomp. Landlock does not see these.

use libc::c_long;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    // The network and local sockets, also by way of io_uring.
    libc::SYS_socket, libc::SYS_connect, libc::SYS_bind, libc::SYS_sendmsg, libc::SYS_sendmmsg,
    libc::SYS_io_uring_setup,
    // Leaving the process group, by which we measure and end all that the program starts.
    libc::SYS_setsid, libc::SYS_unshare,
    // Changing a file's owner, rights, dates or attributes.
    libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    // The same as fchmodat2, setxattrat, removexattrat and file_setattr, which `libc` lacks. New
    // calls have one number on all processors.
    452, 463, 466, 469,
    // Storage that outlasts the run, is shared with others, or is counted by no limit.
    libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl, libc::SYS_semget, libc::SYS_semop,
    libc::SYS_semtimedop, libc::SYS_semctl, libc::SYS_msgget, libc::SYS_msgsnd, libc::SYS_msgrcv,
    libc::SYS_msgctl, libc::SYS_mq_open, libc::SYS_mq_unlink,
    libc::SYS_add_key, libc::SYS_request_key, libc::SYS_keyctl, libc::SYS_memfd_create,
    // Slowing other processes down.
    libc::SYS_setpriority, libc::SYS_ioprio_set, libc::SYS_sched_setaffinity,
    libc::SYS_sched_setattr, libc::SYS_sched_setparam, libc::SYS_sched_setscheduler,
];

/// Older forms of the same calls.
#[rustfmt::skip]
#[cfg(target_arch = "x86_64")]
const ALSO_REFUSED: &[c_long] = &[
    libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown,
    libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const ALSO_REFUSED: &[c_long] = &[];

#[rustfmt::skip]
const SIGNALS: &[c_long] = &[
    libc::SYS_kill, libc::SYS_tkill, libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo, libc::SYS_pidfd_send_signal,
];

/// On x86-64, calls from this number up are the same calls again, in the x32 convention.
const X32: u32 = 0x4000_0000;

/// Instructions that refuse all those. The library would need a rule for each, and the kernel takes
/// the longer to start a program, the more rules it gets.
fn without_x32() -> [sock_filter; 3] {
    use libc::{BPF_ABS, BPF_JGE, BPF_JMP, BPF_LD, BPF_RET, BPF_W};

    let step = |code: u32, k, skipped_if_not| sock_filter {
        code: code as u16,
        k,
        jt: 0,
        jf: skipped_if_not,
    };
    // Load the call's number, compare it, and refuse.
    [
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        step(BPF_JMP | BPF_JGE, X32, 1),
        step(BPF_RET, REFUSAL.into(), 0),
    ]
}

const REFUSAL: SeccompAction = SeccompAction::Errno(libc::EPERM as u32);

/// Not in `libc`.
const F_SETOWN_EX: u64 = 15;

/// The filter for a program that must stay in a process `group`. Where Landlock cannot tell its own
/// processes from others, it may send no signal at all.
pub(super) fn filter(group: u32, may_signal: bool) -> Result<BpfProgram, BackendError> {
    let when = |argument, comparison, value| {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value);
        SeccompRule::new(vec![condition?])
    };
    // A call with no rules is always refused.
    let mut calls: Vec<_> =
        REFUSED.iter().chain(ALSO_REFUSED).map(|&call| (call, vec![])).collect();
    calls.push((libc::SYS_setpgid, vec![when(1, Ne, group.into())?]));
    // Process 0 is the caller, who may lower its own limits.
    calls.push((libc::SYS_prlimit64, vec![when(0, Ne, 0)?]));
    // Space that is reserved past a file's end escapes the limit on its size.
    calls.push((libc::SYS_fallocate, vec![when(1, Ne, 0)?]));
    // A pair of datagram sockets could send to any local address. A pair of streams is a pipe.
    let is_datagram = MaskedEq(0b1010);
    calls.push((libc::SYS_socketpair, vec![when(1, is_datagram, libc::SOCK_DGRAM as u64)?]));
    if !may_signal {
        calls.extend(SIGNALS.iter().map(|&call| (call, vec![])));
        // The owner of a pipe gets a signal when it is ready.
        let owning = vec![when(1, Eq, libc::F_SETOWN as u64)?, when(1, Eq, F_SETOWN_EX)?];
        calls.push((libc::SYS_fcntl, owning));
    }
    let processor = std::env::consts::ARCH.try_into()?;
    let rules =
        SeccompFilter::new(calls.into_iter().collect(), SeccompAction::Allow, REFUSAL, processor)?;
    Ok([&without_x32()[..], &BpfProgram::try_from(rules)?].concat())
}

#[cfg(test)]
mod tests {
    use rustix::process::{getpid, test_kill_process};

    #[test]
    fn an_older_kernel_gets_a_filter_that_allows_no_signal() {
        for may_signal in [true, false] {
            let bound = std::thread::spawn(move || {
                seccompiler::apply_filter(&super::filter(1, may_signal).unwrap()).unwrap();
                // Signal 0 only asks whether a signal would be let through.
                test_kill_process(getpid()).is_ok()
            });
            assert_eq!(bound.join().unwrap(), may_signal);
        }
    }
}
