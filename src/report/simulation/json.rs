//! The figures, for scripts.

use serde_json::{Map, Value, json};

use super::{BINS, Comparison, Simulated};
use crate::rules::about;
use crate::study::{Change, Effects, Estimate, Measure, Strategy, Totals};

impl Simulated {
    pub fn json(&self) -> Value {
        let (mut all, simulation) = (self.totals(&self.findings.own), &self.simulation);
        all["seed"] = simulation.seed.into();
        all["players"] = simulation.start().names().into();
        all["strategy"] = simulation.strategy.name().into();
        all["opponent"] = simulation.opponent.map(Strategy::name).into();
        all["use"] = simulation.start().rules.uses().names().into();
        all["brought_in"] = self.brought_in.names().into();
        all["not_in_play"] = self.idle.iter().map(|&it| &*about(it).id).collect();
        all["stand_ins"] = simulation.stand_ins().is_some().into();
        let Some(Comparison { rules, effects, second_opinion }) = &self.against else { return all };
        all["answer"] = self.sentences().into();
        all["effects"] = effects_of(effects);
        all["second_opinion"] = second_opinion.as_ref().map_or(Value::Null, |(strategy, other)| {
            let disagreements: Value = effects.disagreements(other).into_iter().map(|[_, it]| shift(it)).collect();
            json!({"strategy": strategy.name(), "effects": effects_of(other), "disagreements": disagreements})
        });
        all["against"] = self.totals(&self.findings.against);
        all["against"]["rules"] = rules.as_str().into();
        all["shift"] = self.totals(&self.findings.shift);
        all["shift"]["other_winner"] = estimate(effects.winner.other_winner);
        all["shift"]["other_winner_by_luck"] = effects.winner.by_luck.into();
        all["shift"]["diverged"] = effects.winner.diverged.into();
        all
    }

    fn totals(&self, totals: &Totals) -> Value {
        let of = |measure| estimate(totals.estimate(measure));
        let bins =
            totals.spread.bins(BINS).into_iter().map(|bin| json!({"from": bin.from, "to": bin.to, "count": bin.count}));
        let mut all = json!({
            "games": totals.games,
            "tiles_placed": totals.sample(Measure::Tiles).sum(),
            "mean_scores": self.players().map(|it| totals.estimate(Measure::Score(it)).mean).collect::<Value>(),
            "scores": self.players().map(Measure::Score).map(of).collect::<Value>(),
            "wins": self.players().map(Measure::Wins).map(of).collect::<Value>(),
            "points_by_source": Map::new(),
            "histogram": bins.collect::<Value>(),
        });
        for measure in self.findings.measures() {
            match measure {
                Measure::Source(source) => all["points_by_source"][source] = of(measure),
                Measure::Score(_) | Measure::Wins(_) => {}
                _ => all[key(measure)] = of(measure),
            }
        }
        all
    }
}

/// Where a measure stands among the totals.
fn key(measure: Measure) -> String {
    match measure {
        Measure::Points => "points".into(),
        Measure::Source(source) => format!("points_by_source.{source}"),
        Measure::Edge => "first_player_edge".into(),
        Measure::Margin => "winning_margin".into(),
        Measure::Tiles => "tiles".into(),
        Measure::Turns => "turns".into(),
        Measure::Score(player) => format!("scores.{}", player.seat()),
        Measure::Wins(player) => format!("wins.{}", player.seat()),
        Measure::ChallengerScore => "strategy_points".into(),
        Measure::ChallengerWins => "strategy_wins".into(),
    }
}

fn effects_of(Effects { changes, winner, .. }: &Effects) -> Value {
    let of_winner = winner.is_effect.then(|| named("other_winner".into(), winner.other_winner));
    changes.iter().filter(|it| it.is_effect).map(|&it| shift(it)).chain(of_winner).collect()
}

fn shift(change: Change) -> Value {
    named(key(change.measure), change.shift)
}

fn named(measure: String, shift: Estimate) -> Value {
    let mut object = estimate(shift);
    object["measure"] = measure.into();
    object
}

fn estimate(Estimate { mean, margin }: Estimate) -> Value {
    json!({"mean": mean, "low": mean - margin, "high": mean + margin})
}
