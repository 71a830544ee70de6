//! `carc disagree`.

use std::path::PathBuf;

use super::console::Console;
use super::house_rules::{Expansions, TwoRuleSets};
use super::suite::built_in_examples;
use super::writer::{Content, Writer};
use super::{Exit, Outcome, files};
use crate::ide::disagree::{self, Answer, Question};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  carc disagree default base.tiny-city=2
  carc disagree ours.rules theirs.rules --out argument.carc")]
pub struct Args {
    #[command(flatten)]
    sides: TwoRuleSets,
    #[command(flatten)]
    expansions: Expansions,
    /// Which games to try
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many games to try at most; a long one, or one with many expansions, counts as several
    #[arg(long, value_name = "GAMES", default_value_t = 10_000)]
    budget: u64,
    /// Write the scenario to this file instead of printing it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file even if it is read-only or carc did not write it; never an input
    #[arg(long, requires = "out")]
    force: bool,
}

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    let (rulebooks, uses, names) = (args.sides.rulebooks()?, args.expansions.uses()?, args.sides.names());
    let writer = Writer::new(args.sides.files(), args.force);
    let out = args.out.as_ref().filter(|path| *path != files::STANDARD_INPUT);
    out.map_or(Ok(()), |path| writer.check(path, Content::Scenario))?;
    let question = Question { names, rulebooks, uses, seed: args.seed, budget: args.budget };
    let progress = Console::progress();
    let answer = disagree::search(&built_in_examples(&question.rulings()), question, &|done, total| {
        Console::advance(&progress, done, total);
    });
    progress.finish_and_clear();
    let scenario = match answer? {
        Answer::Scenario(scenario) => scenario,
        Answer::NotFound(why) => {
            console.print(&why);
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
    Ok(Exit::Differs)
}
