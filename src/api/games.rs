//! Games by computer players, for a program.

use super::game::check_players;
use super::{Error, Format, Rulebook, Suite};
use crate::ide::disagree::{self, Answer, Question};
use crate::ide::rule_sets;
use crate::ide::simulate::{Host, Plan, worded};
use crate::report::simulation::Simulated;
use crate::source::Problem;
pub use crate::study::Strategy;

/// Which seeded games [`Suite::simulate`], [`Suite::measure`] and [`Suite::disagree`] play. Start from [`Games::new`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Games {
    /// How many. A search may stop sooner.
    pub count: u64,
    /// The same seed gives the same games.
    pub seed: u64,
    /// By their names after `use`.
    pub expansions: Vec<String>,
    /// How many players a simulation has. With None it has two, or two teams.
    pub players: Option<usize>,
    /// How they choose.
    pub strategy: Strategy,
    /// Other players, who play each pair of games too. The report says where they find another effect.
    pub second_opinion: Option<Strategy>,
}

impl Games {
    /// So many games of the base game, for two decent players, from seed 0.
    #[must_use]
    pub fn new(count: u64) -> Games {
        Games {
            count,
            seed: 0,
            expansions: Vec::new(),
            players: None,
            strategy: Strategy::Decent,
            second_opinion: None,
        }
    }
}

/// What other rules change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measurement {
    /// The answer, in plain text: scores, features, the first player's edge, the winning margin, length and the winner.
    pub sentences: Vec<String>,
    /// The same as an SVG document, 390 pixels wide and with a background of its own.
    pub chart: String,
    /// The whole report, as `carc simulate` prints it.
    pub text: String,
    /// The same as JSON.
    pub json: String,
}

/// What the search for a difference found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Disagreement {
    /// The smallest game found, as a scenario.
    Scenario(String),
    /// Why there is none, in words.
    NotFound(String),
}

impl Suite {
    /// Plays games under this suite's rules. `against` is other rules, with their name, to play them again under.
    /// The suite's scenarios show which expansions those rules need.
    ///
    /// # Errors
    /// If an expansion is unknown, a number is out of range, or a game cannot be finished.
    pub fn simulate(&self, games: &Games, against: Option<(&str, &Rulebook)>, format: Format) -> Result<String, Error> {
        Ok(worded(&self.play(games, against, &|_, _| ())?, format.style()))
    }

    /// Plays each game under this suite's rules and under others, which the report calls `name`, and says what changes.
    /// `progress` is told how many pairs are done, and how many there are.
    ///
    /// # Errors
    /// As [`Suite::simulate`].
    pub fn measure(
        &self,
        games: &Games,
        name: &str,
        other: &Rulebook,
        progress: impl Fn(u64, u64) + Sync,
    ) -> Result<Measurement, Error> {
        let report = self.play(games, Some((name, other)), &progress)?;
        let [text, json] = [Format::Text, Format::Json].map(|format| worded(&report, format.style()));
        Ok(Measurement { sentences: report.sentences(), chart: report.chart(), text, json })
    }

    fn play(
        &self,
        games: &Games,
        against: Option<(&str, &Rulebook)>,
        progress: &(dyn Fn(u64, u64) + Sync),
    ) -> Result<Simulated, Error> {
        games.players.map_or(Ok(()), check_players)?;
        if !(1..=1_000_000_000).contains(&games.count) {
            return Err(Error::of_call(Problem::whole(
                format!("{} games cannot be played", games.count),
                "play 1 to 1,000,000,000",
            )));
        }
        let plan = Plan {
            uses: rule_sets::uses(&games.expansions).map_err(Error::of_job_error)?,
            rulebook: self.rulebook.readings.clone(),
            asked: Vec::new(),
            against: against.map(|(name, other)| (name, other.readings.clone())),
            players: games.players,
            games: games.count,
            seed: games.seed,
            strategy: games.strategy,
            opponent: None,
            second_opinion: games.second_opinion,
            verifies: false,
        };
        let host = Host { executor: self.inner.executor, progress, record: None };
        plan.run(&host, |_| &self.inner).map_err(Error::of_job_error)
    }

    /// Searches for the smallest game that goes differently under other rules, starting from this suite's scenarios.
    /// It needs none. `progress` is told how much of `games.count` is spent, and that count. A long game counts as several.
    ///
    /// # Errors
    /// If an expansion is unknown.
    pub fn disagree(
        &self,
        games: &Games,
        name: &str,
        other: &Rulebook,
        progress: impl Fn(u64, u64) + Sync,
    ) -> Result<Disagreement, Error> {
        let question = Question {
            names: [self.name_of_rules(), name],
            rulebooks: [&self.rulebook, other].map(|rulebook| rulebook.readings.clone()),
            uses: rule_sets::uses(&games.expansions).map_err(Error::of_job_error)?,
            seed: games.seed,
            budget: games.count,
        };
        Ok(match disagree::search(&self.inner, question, &progress).map_err(Error::of_job_error)? {
            Answer::Scenario(text) => Disagreement::Scenario(text),
            Answer::NotFound(why) => Disagreement::NotFound(why),
        })
    }
}
