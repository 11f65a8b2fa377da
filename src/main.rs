//! The `ludoteca` program.

fn main() -> std::process::ExitCode {
    ludoteca::run()
}
