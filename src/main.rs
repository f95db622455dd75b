use std::process::ExitCode;

fn main() -> ExitCode {
    minesweeper::run()
}
