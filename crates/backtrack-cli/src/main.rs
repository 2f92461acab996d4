//! The `backtrack` command.

fn main() -> std::process::ExitCode {
    backtrack_cli::run(std::env::args_os())
}
