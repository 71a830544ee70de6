//! `carc completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::console::Console;
use super::{Cli, Exit, Outcome};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(carc completions bash)                                in ~/.bashrc
  source <(carc completions zsh)                                 in ~/.zshrc, after compinit
  carc completions fish | source                                 in ~/.config/fish/config.fish
  carc completions powershell | Out-String | Invoke-Expression   in $PROFILE")]
pub struct Args {
    /// The shell that is to read the script
    shell: Shell,
}

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    // The generator panics if it cannot write, so it does not get standard output itself.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "carc", &mut script);
    console.write(&script);
    Ok(Exit::Holds)
}
