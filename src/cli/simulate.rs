//! `carc simulate`.

use std::ops::Range;
use std::path::PathBuf;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::console::Console;
use super::house_rules::{Expansions, HouseRules, with_set};
use super::{Exit, Failure, Format, Outcome, files};
use crate::check::{Findings, Simulation, Strategy};
use crate::game::Rulebook;
use crate::report::json;
use crate::report::simulation::Simulated;
use crate::rules::Game;

/// How many games a thread plays between two looks at the others.
const BATCH: u64 = 32;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  carc simulate --games 10000 --against first-edition
  carc simulate --use plague --players 4 --games 3 --out games")]
pub struct Args {
    #[command(flatten)]
    expansions: Expansions,
    #[command(flatten)]
    rules: HouseRules,
    /// How many players
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=8))]
    players: u8,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,
    /// Which games; the same seed gives the same ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How the players choose
    #[arg(long, value_enum, default_value_t, visible_alias = "player")]
    strategy: StrategyName,
    /// Play each game again under these rules, and report what shifts
    #[arg(long, value_name = "RULES")]
    against: Option<String>,
    /// Write each game into this folder as a scenario
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Check after every move that no piece is lost, doubled or misplaced
    #[arg(long)]
    verify: bool,
    /// How to report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum StrategyName {
    /// Uniformly among distinct placements, then among figure options and none
    #[default]
    Random,
    /// Whatever would leave the player furthest ahead if the game ended now
    Greedy,
}

pub fn no_results() -> Value {
    json!({"games": 0, "tiles_placed": 0, "mean_scores": []})
}

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    let as_json = console.promise_json(args.format, no_results());
    let (uses, rulebook) = (args.expansions.uses()?, args.rules.rulebook()?);
    let under = |rulebook: Rulebook| {
        let mut simulation = Simulation::new(uses, rulebook, args.players.into());
        simulation.strategy = match args.strategy {
            StrategyName::Random => Strategy::Random,
            StrategyName::Greedy => Strategy::Greedy,
        };
        (simulation.seed, simulation.verifies) = (args.seed, args.verify);
        simulation
    };
    let twin = args.against.as_ref().map(|name| with_set(&rulebook, name)).transpose()?.map(under);
    let simulation = under(rulebook);

    let progress = Console::progress(args.games);
    let batches = (0..args.games.div_ceil(BATCH))
        .into_par_iter()
        .map(|batch| 1 + batch * BATCH..1 + args.games.min((batch + 1) * BATCH));
    let parts = batches.try_fold(Findings::default, |mut findings, numbers| {
        progress.inc(numbers.end - numbers.start);
        play_batch(args, &simulation, twin.as_ref(), numbers, &mut findings).map(|()| findings)
    });
    let findings = parts.try_reduce(Findings::default, |mut all, part| {
        all.merge(part);
        Ok(all)
    });
    progress.finish_and_clear();

    let report = Simulated { simulation: &simulation, findings: &findings?, against: args.against.as_deref() };
    console.print(&if as_json { json::document(report.json(), &[]) } else { report.text(console.paint) });
    Ok(Exit::Holds)
}

fn play_batch(
    args: &Args,
    own: &Simulation,
    twin: Option<&Simulation>,
    numbers: Range<u64>,
    findings: &mut Findings,
) -> Result<(), Failure> {
    for number in numbers {
        let game = play(args, own, number, "")?;
        let paired = twin.map(|twin| play(args, twin, number, "-against")).transpose()?;
        findings.add((own, &game), twin.zip(paired.as_ref()));
    }
    Ok(())
}

fn play(args: &Args, simulation: &Simulation, number: u64, suffix: &str) -> Result<Game, Failure> {
    let stuck = |reason| {
        Failure::of_call(
            format!("game {number} of seed {} cannot be finished: {reason}", args.seed),
            "try other rules or another `--seed`",
        )
    };
    let Some(folder) = &args.out else { return simulation.play(number).map_err(stuck) };
    let (game, scenario) = simulation.write_down(number).map_err(stuck)?;
    let digits = args.games.to_string().len();
    files::replace(&folder.join(format!("game-{number:0digits$}{suffix}.carc")), scenario.as_bytes())?;
    Ok(game)
}
