//! The console program.

fn main() -> std::process::ExitCode {
    ninefold::internal::cli_main()
}
