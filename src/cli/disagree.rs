//! `carc disagree`.

use std::path::PathBuf;

use indicatif::ProgressBar;

use super::console::Console;
use super::engine::EngineArgs;
use super::house_rules::{Expansions, TwoRuleSets};
use super::suite::built_in_examples;
use super::threads::ALL_CORES;
use super::writer::{Content, Writer};
use super::{Exit, JobError, Outcome, files};
use crate::ide::disagree::{self, Answer, Question};
use crate::ide::engine::{self, Comparison};
use crate::protocol::Engine;
use crate::study::EngineGames;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  carc disagree default base.tiny-city=2
  carc disagree ours.rules theirs.rules --out argument.carc
  carc disagree --engine ./my-engine")]
#[command(mut_arg("first", unless_engine))]
#[command(mut_arg("second", unless_engine))]
#[allow(clippy::duplicated_attributes, reason = "each names another argument")]
pub struct Args {
    #[command(flatten)]
    sides: TwoRuleSets,
    #[command(flatten)]
    expansions: Expansions,
    /// Which games to try
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many games to try at most; a long one, or one with many expansions, counts as several. With `--engine`: 200 games
    #[arg(long, value_name = "GAMES", default_value_t = 10_000)]
    #[arg(default_value_if("engine", clap::builder::ArgPredicate::IsPresent, "200"))]
    budget: u64,
    /// Write the scenario to this file instead of printing it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file even if it is read-only or carc did not write it; never an input
    #[arg(long, requires = "out")]
    force: bool,
    #[command(flatten)]
    engine: EngineArgs,
}

/// An engine takes the place of the two rule sets.
fn unless_engine(rules: clap::Arg) -> clap::Arg {
    rules.required(false).required_unless_present("engine").conflicts_with("engine")
}

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    let writer = Writer::new(args.sides.files(), args.force);
    let out = args.out.as_ref().filter(|path| *path != files::STANDARD_INPUT);
    out.map_or(Ok(()), |path| writer.check(path, Content::Scenario))?;
    let progress = Console::progress();
    let comparison = match args.engine.start()? {
        Some(engine) => with_engine(args, &engine, &progress),
        None => of_rule_sets(args, &progress),
    };
    progress.finish_and_clear();
    let (scenario, outcome) = match comparison? {
        Comparison::Difference(scenario) => (scenario, Ok(Exit::Differs)),
        Comparison::Fault(error, scenario) => (scenario, Err(error)),
        Comparison::Same(text) => {
            console.print(&text);
            return Ok(Exit::Holds);
        }
    };
    match out {
        Some(path) => {
            writer.write(path, Content::Scenario, scenario.as_bytes())?;
            Console::note(&format!("The scenario is in {}.", path.display()));
        }
        None => console.print(&scenario),
    }
    outcome
}

fn of_rule_sets(args: &Args, progress: &ProgressBar) -> Result<Comparison, JobError> {
    let (rulebooks, uses, names) = (args.sides.rulebooks()?, args.expansions.uses()?, args.sides.names());
    let question = Question { names, rulebooks, uses, seed: args.seed, budget: args.budget };
    let examples = built_in_examples(&question.rulings());
    Ok(match disagree::search(&examples, question, &|done, total| Console::advance(progress, done, total))? {
        Answer::Scenario(scenario) => Comparison::Difference(scenario),
        Answer::NotFound(why) => Comparison::Same(why),
    })
}

fn with_engine(args: &Args, engine: &Engine, progress: &ProgressBar) -> Result<Comparison, JobError> {
    let uses = (!args.expansions.is_empty()).then(|| args.expansions.uses()).transpose()?;
    let games = EngineGames { engine, uses, fixed: &args.sides.beneath.read()?.1, seed: args.seed };
    progress.set_length(args.budget);
    engine::disagree(&games, args.budget, ALL_CORES, &|| progress.inc(1))
}
