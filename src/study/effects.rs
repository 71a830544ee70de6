//! Which shifts between paired games are effects of the rule, and which may be luck.

use super::{Estimate, Findings, Measure};
use crate::game::PlayerId;

/// How often a whole report may name an effect although the rule has none.
const RISK: f64 = 0.05;
/// With fewer pairs, even the same shift in all of them is too likely to be luck.
pub const MIN_PAIRS: u64 = 10;

/// One measure under the given rules and under the others.
#[derive(Clone, Copy)]
pub struct Change {
    pub measure: Measure,
    pub own: f64,
    pub against: f64,
    pub shift: Estimate,
    pub is_effect: bool,
}

/// Each figure is a share of the pairs.
#[derive(Clone, Copy)]
pub struct WinnerChange {
    pub other_winner: Estimate,
    /// The two games went different ways.
    pub diverged: f64,
    /// The winner would be another if each of those were two unrelated games under the given rules.
    pub by_luck: f64,
    pub is_effect: bool,
}

/// The answers to what a group asks about a rule.
pub struct Effects {
    pub pairs: u64,
    pub changes: Vec<Change>,
    pub winner: WinnerChange,
}

impl Effects {
    pub fn of(findings: &Findings) -> Effects {
        let is_asked = |measure: &Measure| match *measure {
            Measure::Wins(player) => player == PlayerId::default(),
            Measure::Score(_) | Measure::ChallengerScore | Measure::ChallengerWins => false,
            _ => true,
        };
        let (asked, pairs): (Vec<_>, _) = (findings.measures().filter(is_asked).collect(), findings.shift.games);
        let is_effect = |shift| is_beyond_luck(shift, pairs, asked.len() + 1);
        let change = |&measure: &Measure| {
            let [own, against, shift] =
                [&findings.own, &findings.against, &findings.shift].map(|it| it.estimate(measure));
            Change { measure, own: own.mean, against: against.mean, shift, is_effect: is_effect(shift) }
        };
        Effects { pairs, changes: asked.iter().map(change).collect(), winner: winner_change(findings, is_effect) }
    }

    pub fn change(&self, measure: Measure) -> Option<Change> {
        self.changes.iter().copied().find(|it| it.measure == measure)
    }

    /// The changes that another kind of player finds to be of another size, each as the two find it.
    pub fn disagreements(&self, other: &Effects) -> Vec<[Change; 2]> {
        let both = self.changes.iter().filter_map(|&own| Some([own, other.change(own.measure)?]));
        both.filter(|[own, other]| is_beyond_luck(own.shift.minus(other.shift), self.pairs, self.changes.len()))
            .collect()
    }
}

/// The risk is split among all the questions of a report, since each is another chance for luck to mislead.
fn is_beyond_luck(shift: Estimate, pairs: u64, questions: usize) -> bool {
    pairs >= MIN_PAIRS && shift.chance_by_luck(pairs) < RISK / questions as f64
}

fn winner_change(findings: &Findings, is_effect: impl Fn(Estimate) -> bool) -> WinnerChange {
    let pairs = findings.shift.games;
    let [[_, alike_changed], [apart_kept, apart_changed]] =
        findings.pairs.map(|it| it.map(|count| count as f64 / pairs as f64));
    let same_winner: u128 = findings.winners.values().map(|&count| u128::from(count) * u128::from(count - 1)).sum();
    let unrelated = 1.0 - same_winner as f64 / (pairs as f64 * (pairs - 1).max(1) as f64);
    let (changed, diverged) = (alike_changed + apart_changed, apart_kept + apart_changed);
    // Each pair counts 1 if its winner changed, less what luck gives if it went different ways.
    let mean_square = alike_changed + apart_changed * (1.0 - unrelated).powi(2) + apart_kept * unrelated.powi(2);
    let excess = Estimate::of(changed - diverged * unrelated, mean_square, pairs);
    WinnerChange {
        other_winner: Estimate::of(changed, changed, pairs),
        diverged,
        by_luck: diverged * unrelated,
        // Where every move is the same, only the rule can have changed the winner.
        is_effect: excess.mean > 0.0 && (diverged == 0.0 || is_effect(excess)),
    }
}
