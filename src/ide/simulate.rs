//! Many seeded games, and what a rule changes in them.

use std::borrow::Borrow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::{Executor, Filter, JobError, Style, Suite};
use crate::expansions::house_rules::fewest_players;
use crate::game::{Rulebook, Ruling};
use crate::report::json;
use crate::report::simulation::{Comparison, Simulated};
use crate::rules::house_rule::{HouseRule, uses_of};
use crate::rules::{RULE_SETS, Uses, default_rulebook};
use crate::source::Problem;
use crate::study::{Effects, Findings, Played, Simulation, Strategy, disputed, signature, uses_for};

/// How many random games one job plays. Any other game is worth a job by itself.
const BATCH: u64 = 64;
/// How many jobs are handed out at once.
const ROUND: u64 = 4096;

pub struct Plan<'a> {
    pub uses: Uses,
    pub rulebook: Rulebook,
    /// The rulings whose expansions are brought in, besides those that `against` changes.
    pub asked: Vec<Ruling>,
    /// The rules under which each game is played again, with their name.
    pub against: Option<(&'a str, Rulebook)>,
    /// With None there are two, or two teams.
    pub players: Option<usize>,
    pub games: u64,
    pub seed: u64,
    pub strategy: Strategy,
    /// How the other players choose, if only one plays by `strategy`.
    pub opponent: Option<Strategy>,
    /// Other players, who play all pairs too.
    pub second_opinion: Option<Strategy>,
    pub verifies: bool,
}

/// Takes a game's number, whether it was played under the other rules, and its scenario.
pub type Record<'a> = dyn Fn(u64, bool, &str) -> Result<(), JobError> + Sync + 'a;

/// What the client supplies: threads, a progress bar and storage.
pub struct Host<'a> {
    pub executor: Executor,
    /// Is told how many games or pairs are done, and how many there are in all.
    pub progress: &'a (dyn Fn(u64, u64) + Sync),
    pub record: Option<&'a Record<'a>>,
}

impl Plan<'_> {
    /// Plays the games and reports on them. `examples` gives the scenarios that show which expansions a ruling needs.
    pub fn run<S: Borrow<Suite>>(
        &self,
        host: &Host<'_>,
        examples: impl FnOnce(&[Ruling]) -> S,
    ) -> Result<Simulated, JobError> {
        let (against, other) = self.against.as_ref().map(|(name, rulebook)| (*name, rulebook)).unzip();
        let shifted = other.map(|other| disputed([&self.rulebook, other])).unwrap_or_default();
        // What one side puts on the table is there for both, so that only the rules differ.
        let given = self.uses.with(uses_of(&self.rulebook));
        let uses = self.uses_needed(other.map_or(given, |it| given.with(uses_of(it))), &shifted, examples)?;
        let players = self.players.unwrap_or_else(|| fewest_players(other.into_iter().chain([&self.rulebook])));
        let mut idle = disputed([&default_rulebook(), &self.rulebook]);
        idle.retain(|ruling| !shifted.contains(ruling));
        idle.extend(shifted);
        idle.retain(|&ruling| !uses.plays_page_of(ruling));

        let second_opinion = self.second_opinion.filter(|_| other.is_some());
        let (done, total) = (AtomicU64::new(0), self.games * if second_opinion.is_some() { 2 } else { 1 });
        let advance = |games| (host.progress)(done.fetch_add(games, Ordering::Relaxed) + games, total);
        let play = |strategy, record| {
            let under = |rulebook: &Rulebook| {
                let mut simulation = Simulation::new(uses, rulebook.clone(), players);
                (simulation.strategy, simulation.opponent, simulation.seed) = (strategy, self.opponent, self.seed);
                (simulation.verifies, simulation.is_paired) = (self.verifies, other.is_some());
                simulation
            };
            let run = Run { own: under(&self.rulebook), twin: other.map(under), record };
            run.play_all(self.games, host.executor, &advance).map(|findings| (run.own, findings))
        };
        let (simulation, findings) = play(self.strategy, host.record)?;
        let second_opinion = match second_opinion {
            Some(strategy) => Some((strategy, Effects::of(&play(strategy, None)?.1))),
            None => None,
        };
        let against =
            against.map(|it| Comparison { rules: it.into(), effects: Effects::of(&findings), second_opinion });
        Ok(Simulated { simulation, findings, against, brought_in: uses.without(given), idle })
    }

    /// The named expansions, and those without which a rule that was asked for would change nothing.
    fn uses_needed<S: Borrow<Suite>>(
        &self,
        uses: Uses,
        shifted: &[Ruling],
        examples: impl FnOnce(&[Ruling]) -> S,
    ) -> Result<Uses, JobError> {
        let mut asked = self.asked.clone();
        // A built-in set has rulings for many boxes, and naming it does not ask for a game with all of them.
        let is_built_in = self
            .against
            .as_ref()
            .is_some_and(|(name, _)| RULE_SETS.iter().any(|(known, _)| known.eq_ignore_ascii_case(name)));
        if !is_built_in || !shifted.iter().any(|&ruling| uses.plays_page_of(ruling)) {
            asked.extend(shifted);
        }
        if asked.iter().all(|&it| HouseRule::of(it).is_some()) {
            return Ok(asked.into_iter().fold(uses, |uses, ruling| uses_for(ruling, uses, &[])));
        }
        let known = examples(&asked)
            .borrow()
            .map(&Filter::default(), |file, _, scenario| (file.document.source.clone(), scenario))?
            .concat();
        Ok(asked.into_iter().fold(uses, |uses, ruling| uses_for(ruling, uses, &known)))
    }
}

pub fn worded(report: &Simulated, style: Style) -> String {
    match style {
        Style::Json => json::document(report.json(), &[]),
        Style::Text(paint) => report.text(paint),
    }
}

/// The games of one kind of player.
struct Run<'a> {
    own: Simulation,
    twin: Option<Simulation>,
    record: Option<&'a Record<'a>>,
}

impl Run<'_> {
    fn play_all(&self, games: u64, executor: Executor, advance: &(dyn Fn(u64) + Sync)) -> Result<Findings, JobError> {
        let is_quick = self.own.strategy == Strategy::Random && self.own.opponent.is_none();
        let (all, size) = (Mutex::new(Findings::default()), if is_quick { BATCH } else { 1 });
        let play_batch = |batch: u64| {
            let (mut findings, numbers) = (Findings::default(), 1 + batch * size..1 + games.min((batch + 1) * size));
            for number in numbers.clone() {
                let game = self.play(&self.own, number, false)?;
                findings.add(&game, self.twin.as_ref().map(|it| self.play(it, number, true)).transpose()?.as_ref());
            }
            all.lock().unwrap_or_else(PoisonError::into_inner).merge(findings);
            advance(numbers.end - numbers.start);
            Ok::<_, JobError>(())
        };
        let batches = games.div_ceil(size);
        for first in (0..batches).step_by(ROUND as usize) {
            executor.try_map(ROUND.min(batches - first) as usize, |offset| play_batch(first + offset as u64))?;
        }
        Ok(all.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    fn play(&self, simulation: &Simulation, number: u64, is_against: bool) -> Result<Played, JobError> {
        let stuck = |Problem { message, help, .. }| {
            JobError::of_call(format!("game {number} of seed {} cannot be finished: {message}", simulation.seed), help)
        };
        let Some(record) = self.record else { return simulation.play(number).map_err(stuck) };
        let (game, scenario) = simulation.write_down(number).map_err(stuck)?;
        record(number, is_against, &signature::signed(&scenario))?;
        Ok(game)
    }
}
