//! The `carc` command.

fn main() -> std::process::ExitCode {
    carcassonne_rulings::main()
}
