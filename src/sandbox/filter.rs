//! Compiles a table of rules into a seccomp program. The first rule that matches decides, and a
//! call that matches none is allowed.

use libc::{BPF_ABS, BPF_ALU, BPF_AND, BPF_JEQ, BPF_JGT, BPF_JMP, BPF_LD, BPF_RET};
use libc::{c_long, sock_filter};

#[cfg(target_arch = "x86_64")]
const ARCHITECTURE: u32 = 0xc000_003e;
#[cfg(target_arch = "aarch64")]
const ARCHITECTURE: u32 = 0xc000_00b7;
/// `mseal`. Calls added after it have not been reviewed, and seem not to exist. Nor does x32.
const LAST_KNOWN_CALL: u32 = 462;

/// Offsets in `seccomp_data`. Both architectures are little-endian.
const NUMBER_AT: u32 = 0;
const ARCHITECTURE_AT: u32 = 4;
const ARGUMENTS_AT: u32 = 16;

#[derive(Clone, Copy)]
pub enum Action {
    Allow,
    /// With 0, the call seems to succeed and does nothing.
    Fail(i32),
    Supervise,
}

/// A test of an argument's low 32 bits, which are all that the kernel uses of an `int`.
#[derive(Clone, Copy)]
pub struct Test {
    argument: u32,
    mask: u32,
    value: u32,
    equal: bool,
}

pub const fn masked_is(argument: u32, mask: u32, value: u32) -> Test {
    Test { argument, mask, value, equal: true }
}

pub const fn is(argument: u32, value: i32) -> Test {
    masked_is(argument, u32::MAX, value.cast_unsigned())
}

pub const fn is_not(argument: u32, value: i32) -> Test {
    Test { equal: false, ..is(argument, value) }
}

pub const fn has_none(argument: u32, bits: i32) -> Test {
    masked_is(argument, bits.cast_unsigned(), 0)
}

pub const fn has_any(argument: u32, bits: i32) -> Test {
    Test { equal: false, ..has_none(argument, bits) }
}

pub struct Rule {
    pub call: c_long,
    /// All must hold.
    pub tests: Vec<Test>,
    pub action: Action,
}

pub fn rule(call: c_long, tests: &[Test], action: Action) -> Rule {
    Rule { call, tests: tests.into(), action }
}

pub fn compile(rules: &[Rule]) -> Vec<sock_filter> {
    let mut program = vec![
        load(ARCHITECTURE_AT),
        jump(BPF_JEQ, ARCHITECTURE, 1, 0),
        step(BPF_RET, libc::SECCOMP_RET_KILL_PROCESS),
        load(NUMBER_AT),
        jump(BPF_JGT, LAST_KNOWN_CALL, 0, 1),
        give(Action::Fail(libc::ENOSYS)),
    ];
    for rule in rules {
        // Built backwards, so that each test knows how far a failure must jump.
        let mut body = vec![give(rule.action)];
        for test in rule.tests.iter().rev() {
            let past = body.len() as u8;
            let (if_equal, if_not) = if test.equal { (0, past) } else { (past, 0) };
            body.push(jump(BPF_JEQ, test.value, if_equal, if_not));
            body.push(step(BPF_ALU | BPF_AND, test.mask));
            body.push(load(ARGUMENTS_AT + 8 * test.argument));
        }
        body.reverse();
        if !rule.tests.is_empty() {
            body.push(load(NUMBER_AT));
        }
        program.push(jump(BPF_JEQ, rule.call as u32, 0, body.len() as u8));
        program.extend(body);
    }
    program.push(give(Action::Allow));
    program
}

fn step(code: u32, k: u32) -> sock_filter {
    sock_filter { code: code as u16, jt: 0, jf: 0, k }
}

fn load(offset: u32) -> sock_filter {
    step(BPF_LD | BPF_ABS, offset)
}

fn jump(comparison: u32, value: u32, if_true: u8, if_false: u8) -> sock_filter {
    sock_filter { jt: if_true, jf: if_false, ..step(BPF_JMP | comparison, value) }
}

fn give(action: Action) -> sock_filter {
    let verdict = match action {
        Action::Allow => libc::SECCOMP_RET_ALLOW,
        Action::Fail(errno) => libc::SECCOMP_RET_ERRNO | errno.cast_unsigned(),
        Action::Supervise => libc::SECCOMP_RET_USER_NOTIF,
    };
    step(BPF_RET, verdict)
}
