//! `carc simulate`.

use std::path::{Path, PathBuf};

use clap::builder::PossibleValue;
use serde_json::{Value, json};

use super::console::Console;
use super::files::has_extension;
use super::house_rules::{Expansions, HouseRules, file_of, rival};
use super::pictures::png_of;
use super::suite::built_in_examples;
use super::threads::ALL_CORES;
use super::writer::{Content, Writer};
use super::{Exit, Format, JobError, Outcome};
use crate::ide::simulate::{Host, Plan, Record, worded};
use crate::study::Strategy;

/// Ends the name of a game that was played under the other rules.
const AGAINST: &str = "-against";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  carc simulate --against first-edition --out chart.svg
  carc simulate --against ours.rules --second-opinion strong
  carc simulate --strategy strong --opponent decent --games 100
  carc simulate --use plague --players 4 --games 3 --out games")]
pub struct Args {
    #[command(flatten)]
    expansions: Expansions,
    #[command(flatten)]
    rules: HouseRules,
    /// How many players [default: 2, or two teams]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=8))]
    players: Option<u8>,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,
    /// Which games; the same seed gives the same ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How the players choose [default: decent, or random with --verify]
    #[arg(long, value_enum)]
    strategy: Option<Strategy>,
    /// Let only one player choose by --strategy, from each seat in turn, and the others by this
    #[arg(long, value_enum, value_name = "STRATEGY", hide_possible_values = true)]
    opponent: Option<Strategy>,
    /// Play each game again under these rules, and report what shifts
    #[arg(long, value_name = "RULES")]
    against: Option<String>,
    /// Let other players play all pairs too, and report where they find another effect
    #[arg(long, value_enum, value_name = "STRATEGY", requires = "against", hide_possible_values = true)]
    second_opinion: Option<Strategy>,
    /// Write a chart to this .svg or .png file, or else each game into this folder as a scenario
    #[arg(long, value_name = "FILE|DIR")]
    out: Option<PathBuf>,
    /// Replace files there even if they are read-only or carc did not write them; never an input
    #[arg(long, requires = "out")]
    force: bool,
    /// Check after every move that no piece is lost or doubled, and that the position breaks no ruling
    #[arg(long)]
    verify: bool,
    /// How to report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl clap::ValueEnum for Strategy {
    fn value_variants<'a>() -> &'a [Strategy] {
        &[Strategy::Decent, Strategy::Strong, Strategy::Greedy, Strategy::Random]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Strategy::Decent => "Weighs what its features may come to pay, and keeps figures in hand",
            Strategy::Strong => "Also counts the tiles that are left, and plays up to 96 turns ahead for a move",
            Strategy::Greedy => "Whatever would leave the player furthest ahead if the game ended now",
            Strategy::Random => "Uniformly among distinct placements, then among figure options and none",
        }))
    }
}

pub fn no_results() -> Value {
    json!({"games": 0, "tiles_placed": 0, "mean_scores": []})
}

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    let style = console.style(args.format, no_results());
    let (uses, (sets, singles)) = (args.expansions.uses()?, args.rules.rule_sets()?);
    let rulebook = sets.rulebook();
    let other = args.against.as_ref().map(|name| rival(&sets, name)).transpose()?.map(|it| it.over(&rulebook));
    let plan = Plan {
        uses,
        rulebook,
        asked: singles.iter().map(|rule_override| rule_override.ruling).collect(),
        against: args.against.as_deref().zip(other),
        players: args.players.map(usize::from),
        games: args.games,
        seed: args.seed,
        // A fault is likelier to show in many odd games than in a few good ones.
        strategy: args.strategy.unwrap_or(if args.verify { Strategy::Random } else { Strategy::Decent }),
        opponent: args.opponent,
        second_opinion: args.second_opinion,
        verifies: args.verify,
    };
    let writer = Writer::new(args.rules.files().chain(args.against.as_deref().and_then(file_of)), args.force);
    let chart = args.out.as_deref().filter(|path| has_extension(path, "svg") || has_extension(path, "png"));
    let folder = args.out.as_deref().filter(|_| chart.is_none());
    chart.map_or(Ok(()), |path| writer.check(path, Content::Picture))?;
    folder.map_or(Ok(()), |folder| check_folder(args, folder, &writer))?;
    let write = folder.map(|folder| {
        |number: u64, is_against: bool, scenario: &str| {
            let path = folder.join(file_name(args, number, if is_against { AGAINST } else { "" }));
            writer.write(&path, Content::Scenario, scenario.as_bytes())
        }
    });
    let progress = Console::progress();
    let host = Host {
        executor: ALL_CORES,
        progress: &|done, total| Console::advance(&progress, done, total),
        record: write.as_ref().map(|write| write as &Record<'_>),
    };
    let report = plan.run(&host, built_in_examples);
    progress.finish_and_clear();
    let report = report?;
    if let Some(path) = chart {
        let bytes = if has_extension(path, "png") { png_of(&report.chart())? } else { report.chart().into_bytes() };
        writer.write(path, Content::Picture, &bytes)?;
    }
    console.print(&worded(&report, style));
    Ok(Exit::Holds)
}

fn file_name(args: &Args, number: u64, suffix: &str) -> String {
    let digits = args.games.to_string().len();
    format!("game-{number:0digits$}{suffix}.carc")
}

/// Finds a file that is in the way before any game is written.
fn check_folder(args: &Args, folder: &Path, writer: &Writer) -> Result<(), JobError> {
    let number_of = |name: &str| name.strip_prefix("game-")?.split(['-', '.']).next()?.parse().ok();
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut numbers: Vec<u64> = entries.filter_map(|entry| number_of(entry.file_name().to_str()?)).collect();
    numbers.retain(|number| (1..=args.games).contains(number));
    numbers.sort_unstable();
    let suffixes = || std::iter::once("").chain(args.against.as_ref().map(|_| AGAINST));
    let mut names = numbers.into_iter().flat_map(|number| suffixes().map(move |it| file_name(args, number, it)));
    names.try_for_each(|name| writer.check(&folder.join(name), Content::Scenario))
}
