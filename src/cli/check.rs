//! `carc check`.

use super::console::Console;
use super::engine::{EngineArgs, KnownFailureArgs};
use super::house_rules::HouseRules;
use super::suite::{FilterArgs, LoadedSuite, Paths};
use super::writer::Writer;
use super::{Exit, JobError, snapshots, watch};
use crate::check::{FileReport, Judge, Summary};
use crate::ide::engine;
use crate::report::{github, json, junit, terminal};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  carc check                                  everything in ./scenarios
  carc check --watch                          again each time you save
  carc check --builtin --ruling festival      the built-in scenarios of one page
  carc check --rule base.tiny-city=2          under another reading
  carc check --snapshots snapshots --update   keep a record of what happens
  carc check --builtin --engine ./my-engine   let another program play them")]
#[command(mut_arg("engine", |it| it.conflicts_with("snapshots")))]
pub struct Args {
    #[command(flatten)]
    paths: Paths,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    rules: HouseRules,
    /// How to report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    snapshots: snapshots::Options,
    /// Name every scenario, not only those that fail
    #[arg(long, short)]
    verbose: bool,
    /// Check again whenever a file changes, until interrupted
    #[arg(long, short)]
    watch: bool,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    known_failures: KnownFailureArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Junit,
    Github,
}

pub fn main(args: &Args, console: &mut Console) -> Exit {
    if args.watch {
        let Err(failure) = watch::repeat(&args.paths, &args.rules, || report(args, check(args, console), console));
        return report(args, Err(failure), console);
    }
    report(args, check(args, console), console)
}

/// An error in the command line is reported like any other, so that each format always has its document.
fn report(args: &Args, checked: Result<Vec<FileReport>, JobError>, console: &mut Console) -> Exit {
    let files = checked.unwrap_or_else(|JobError(files)| files);
    let text = match args.format {
        Format::Text => terminal::check(&files, args.verbose, console.paint),
        Format::Json => console.with_added(json::check(&files)),
        Format::Junit => junit::check(&files),
        Format::Github => github::check(&files),
    };
    console.print(&text);
    console.print_added_notes();
    Exit::of(&files)
}

fn check(args: &Args, console: &mut Console) -> Result<Vec<FileReport>, JobError> {
    let (rulebook, set) = args.rules.read()?;
    let (judge, suite, options) = (Judge::new(rulebook), LoadedSuite::load(&args.paths, &set)?, &args.snapshots);
    let filter = args.filter.filter();
    let overridden = suite.overridden(&filter, &set)?;
    console.add("pinned", overridden.json(), overridden.note());
    let writer = || Writer::new(suite.inputs().chain(args.rules.files()), options.force);
    let known_failures = args.known_failures.read()?;
    if let Some(engine) = args.engine.start()? {
        let mut files = engine::check(&suite, &filter, &judge, &engine)?;
        let has_passed = Summary::of(&files).passed > 0;
        known_failures.map_or(Ok(()), |list| args.known_failures.apply(list, &mut files, &writer()))?;
        let Summary { failed, errors, .. } = Summary::of(&files);
        files.extend((!has_passed && failed + errors == 0).then(engine::no_pass));
        return Ok(files);
    }
    let Some(path) = &options.snapshots else { return suite.judge(&filter, &judge) };
    snapshots::judge(&suite, &filter, judge, &snapshots::Folder { path, options, writer: writer() }, console)
}
