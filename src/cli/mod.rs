//! The `carc` command: one file for each subcommand, and the only place with I/O and exit codes.

mod audit;
mod built_in;
mod check;
mod compare;
mod completions;
mod console;
mod disagree;
mod engine;
mod examples;
mod expansions;
mod explain;
mod export;
mod files;
mod fmt;
mod house_rules;
mod import;
mod language;
mod lsp;
mod new;
mod page;
mod pictures;
mod report;
mod rulings;
mod run;
mod search;
mod simulate;
mod snapshots;
mod suite;
mod threads;
mod tiles;
mod usage;
mod watch;
mod words;
mod writer;

use std::path::Path;
use std::process::ExitCode;

use clap::{ColorChoice, Parser, Subcommand, ValueEnum};

use crate::check::{FileReport, Summary};
use crate::ide::JobError;
use crate::source::{Problem, Source};
use console::Console;

/// Turns Carcassonne rulings into tests: write a board, some moves and the outcome, and carc says whether it holds.
#[derive(Parser)]
#[command(name = "carc", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    /// How many threads to use; no output depends on it [default: all cores]
    #[arg(long, short, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

const EXAMPLES: &str = "Examples:
  carc check --builtin          check every ruling that comes with carc
  carc new                      write a first scenario of your own
  carc check my-ruling.carc     check your own
  carc run my-ruling.carc       see what happens in it, and why
  carc explain base.farms       read one ruling, with a scenario that shows it

Exit status: 0 everything passed, 1 something failed or differs, 2 a file or an argument has an error.";

#[derive(Subcommand)]
enum Command {
    /// Play scenarios and say whether they hold
    Check(check::Args),
    /// Play a scenario and tell what happened and why, with the board
    Run(run::Args),
    /// List or search the rulings and options
    Rulings(rulings::Args),
    /// Show one ruling: its text, source and readings, and a scenario that shows it
    Explain(explain::Args),
    /// Show what is confirmed, what is our reading and what is missing in each expansion
    Expansions(expansions::Args),
    /// Give each switch each other reading, and name those that no scenario notices
    Audit(audit::Args),
    /// Show the scenarios that come out differently under two rule sets
    Compare(compare::Args),
    /// Search for the smallest game in which two rule sets differ
    Disagree(disagree::Args),
    /// Play seeded random games, and measure how much a rule changes them
    Simulate(simulate::Args),
    /// Write the casebook: every ruling with its scenarios, as web pages
    Report(report::Args),
    /// Hold a saved wiki page against the rulings: what is tested, moved, changed, gone or new
    Page(page::Args),
    /// Print a JCloisterZone saved game as a scenario
    Import(import::Args),
    /// Print scenarios as JSON, for a program that has no parser of its own
    Export(export::Args),
    /// List or search the printed tiles
    Tiles(tiles::Args),
    /// List or search the steps and facts of the language
    Words(words::Args),
    /// Write a first scenario that passes, to make your own from
    New(new::Args),
    /// Indent files and align their boards
    Fmt(fmt::Args),
    /// Serve an editor over the Language Server Protocol
    Lsp(lsp::Args),
    /// Print the script with which a shell completes carc's commands and options
    Completions(completions::Args),
}

/// The two formats that most commands have.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

/// How a command came out. The worse of two wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Holds = 0,
    Differs = 1,
    Error = 2,
}

impl Exit {
    fn of(files: &[FileReport]) -> Exit {
        let summary = Summary::of(files);
        if summary.errors > 0 { Exit::Error } else { Exit::differs_if(summary.failed > 0) }
    }

    fn differs_if(differs: bool) -> Exit {
        if differs { Exit::Differs } else { Exit::Holds }
    }
}

impl JobError {
    /// For a file whose text is not at hand, or has no part in the error.
    fn at_path(path: &Path, problem: Problem) -> JobError {
        JobError::in_file(Source::new(files::name_of(path), ""), [problem])
    }
}

type Outcome = Result<Exit, JobError>;

/// Runs the command with the arguments of the process, and these built-in scenarios.
#[must_use]
pub fn main(scenarios: &'static include_dir::Dir<'static>) -> ExitCode {
    built_in::set(scenarios);
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return ExitCode::from(usage::print(&error) as u8),
    };
    let _pool = threads::start(cli.jobs);
    let mut console = Console::new(cli.color);
    let outcome = match &cli.command {
        Command::Check(args) => Ok(check::main(args, &mut console)),
        Command::Run(args) => run::main(args, &mut console),
        Command::Rulings(args) => rulings::main(args, &mut console),
        Command::Explain(args) => explain::main(args, &mut console),
        Command::Expansions(args) => expansions::main(args, &mut console),
        Command::Audit(args) => audit::main(args, &mut console),
        Command::Compare(args) => compare::main(args, &mut console),
        Command::Disagree(args) => disagree::main(args, &mut console),
        Command::Simulate(args) => simulate::main(args, &mut console),
        Command::Report(args) => report::main(args, &mut console),
        Command::Page(args) => page::main(args, &mut console),
        Command::Import(args) => import::main(args, &mut console),
        Command::Export(args) => export::main(args, &mut console),
        Command::Tiles(args) => tiles::main(args, &mut console),
        Command::Words(args) => words::main(args, &mut console),
        Command::New(args) => new::main(args, &mut console),
        Command::Fmt(args) => fmt::main(args, &mut console),
        Command::Lsp(args) => lsp::main(args),
        Command::Completions(args) => completions::main(args, &mut console),
    };
    ExitCode::from(console.finish(outcome) as u8)
}
