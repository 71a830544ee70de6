//! The report of `carc simulate`: as text, as JSON and as a chart.

mod chart;
mod json;
mod sentences;
mod text;

use crate::game::{PlayerId, Ruling};
use crate::rules::Uses;
use crate::study::{Effects, Findings, Measure, Simulation, Strategy};
use crate::text::counted;

/// About how many bars a histogram has.
const BINS: i64 = 10;

pub struct Simulated {
    pub simulation: Simulation,
    pub findings: Findings,
    pub against: Option<Comparison>,
    /// The expansions that the call did not name, but its rules need.
    pub brought_in: Uses,
    /// The rulings that the call changes, and whose expansions are not in play.
    pub idle: Vec<Ruling>,
}

/// What the other rules change.
pub struct Comparison {
    /// Their name.
    pub rules: String,
    pub effects: Effects,
    /// The same, as other players find it.
    pub second_opinion: Option<(Strategy, Effects)>,
}

impl Simulated {
    fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.simulation.start().players()
    }

    /// Which games were played, and by whom.
    fn heading(&self) -> String {
        let Simulation { strategy, opponent, seed, .. } = self.simulation;
        let (uses, seats) = (self.simulation.start().rules.uses().names(), self.players().count());
        let with = if uses.is_empty() { String::new() } else { format!(" with {}", uses.join(", ")) };
        let players = match opponent {
            Some(opponent) => format!("{}, {} against {}", counted(seats, "player"), strategy.name(), opponent.name()),
            None => counted(seats, &format!("{} player", strategy.name())),
        };
        format!("{} of the base game{with}: {players}, seed {seed}", counted(self.findings.own.games as usize, "game"))
    }

    /// What a measure is called in a table.
    fn label(&self, measure: Measure) -> String {
        let (name, strategy) = (|player| self.simulation.start().name(player), self.simulation.strategy.name());
        match measure {
            Measure::Points => "points a player".into(),
            Measure::Source(source) => format!("for {source}"),
            Measure::Edge => "first player's edge".into(),
            Measure::Margin => "winning margin".into(),
            Measure::Tiles => "tiles a game".into(),
            Measure::Turns => "turns a game".into(),
            Measure::Score(player) => format!("points of {}", name(player)),
            Measure::Wins(player) => format!("% won by {}", name(player)),
            Measure::ChallengerScore => format!("points of {strategy}"),
            Measure::ChallengerWins => format!("% won by {strategy}"),
        }
    }
}

/// People read a share of the wins as a percentage.
fn scale(measure: Measure) -> f64 {
    if matches!(measure, Measure::Wins(_) | Measure::ChallengerWins) { 100.0 } else { 1.0 }
}

/// With one decimal, or as many more as it takes not to show as 0.
fn figure(value: f64) -> String {
    let decimals = (1..4).find(|&it| value == 0.0 || value.abs() * 10_f64.powi(it) >= 0.5).unwrap_or(4);
    format!("{value:.*}", decimals as usize)
}

fn signed(value: f64) -> String {
    format!("{}{}", if value > 0.0 { "+" } else { "" }, figure(value))
}
