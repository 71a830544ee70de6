//! What a rule changes, in words. A shift that may be luck is never called a change.

use super::{Comparison, Simulated, figure, scale, signed};
use crate::game::PlayerId;
use crate::study::{Change, Effects, MIN_PAIRS, Measure, Strategy, WinnerChange};
use crate::text::{clipped, counted, list};

impl Simulated {
    /// One for each question that a group asks. There are none without other rules to compare with.
    pub fn sentences(&self) -> Vec<String> {
        let Some(Comparison { rules, effects, second_opinion }) = &self.against else { return Vec::new() };
        let (rules, has_opponents) = (clipped(rules), self.players().count() > 1);
        if effects.pairs < MIN_PAIRS {
            let too_few = format!("Luck can explain any shift in {}", counted(effects.pairs as usize, "game"));
            return vec![format!("{too_few}. Play some hundreds to see what {rules} changes.")];
        }
        let all = [
            effects.change(Measure::Points).map(|it| points(&rules, it)),
            Some(features(effects)),
            effects.change(Measure::Edge).zip(effects.change(Measure::Wins(PlayerId::default()))).map(edge),
            effects.change(Measure::Margin).map(margin),
            effects.change(Measure::Tiles).zip(effects.change(Measure::Turns)).map(length),
            has_opponents.then(|| winner(effects.winner)),
            second_opinion.as_ref().map(|(strategy, other)| self.second_opinion(effects, *strategy, other)),
        ];
        all.into_iter().flatten().collect()
    }

    fn second_opinion(&self, effects: &Effects, strategy: Strategy, other: &Effects) -> String {
        let (first, second) = (self.simulation.strategy.name(), strategy.name());
        let differences = effects.disagreements(other).into_iter().map(|[own, other]| {
            let [own_shift, other_shift] = [own, other].map(|it| signed(it.shift.mean * scale(it.measure)));
            let prefix = if let Measure::Source(_) = own.measure { "points " } else { "" };
            format!("{prefix}{} ({own_shift} against {other_shift})", self.label(own.measure))
        });
        match list(differences, "and") {
            none if none.is_empty() => {
                format!("The {first} and the {second} players find the same, apart from what may be luck.")
            }
            all => format!("The effect depends on who plays. The {first} and the {second} players disagree on {all}."),
        }
    }
}

/// "12.5 instead of 10.0".
fn instead(change: Change, unit: &str) -> String {
    let (own, against) = (change.own * scale(change.measure), change.against * scale(change.measure));
    let decimals = if change.is_effect && (against - own).abs() < 0.1 { 2 } else { 1 };
    format!("{against:.decimals$}{unit} instead of {own:.decimals$}{}", if unit == "%" { unit } else { "" })
}

/// The figures of a change, or of the lack of one.
fn amounts(change: Change, unit: &str) -> String {
    let [own, against] = [change.own, change.against].map(|it| format!("{it:.1}"));
    match change.is_effect {
        true => instead(change, unit),
        false if own == against => own + unit,
        false => format!("{}, which may be luck", instead(change, unit)),
    }
}

/// The word for a rise, for a fall, or for neither.
fn by_direction(change: Change, [up, down, neither]: [&str; 3]) -> &str {
    match change.is_effect {
        true if change.shift.mean > 0.0 => up,
        true => down,
        false => neither,
    }
}

fn points(rules: &str, change: Change) -> String {
    let [more, less] = ["more", "less"].map(|word| format!("{} points {word}", figure(change.shift.mean.abs())));
    let verb = by_direction(change, [&more, &less, "about the same"]);
    format!(
        "Under {rules}, a player scores {verb}: {}.",
        amounts(change, if change.is_effect { "" } else { " points" })
    )
}

fn features(effects: &Effects) -> String {
    let mut changed: Vec<_> = effects.changes.iter().filter(|it| it.is_effect).collect();
    changed.sort_by(|one, other| other.shift.mean.abs().total_cmp(&one.shift.mean.abs()));
    let part = |word: &str, rises: bool| {
        let named = changed.iter().filter(|it| (it.shift.mean > 0.0) == rises).filter_map(|it| match it.measure {
            Measure::Source(source) => Some(format!("{source} scoring ({})", signed(it.shift.mean))),
            _ => None,
        });
        Some(list(named, "and")).filter(|it| !it.is_empty()).map(|it| format!("{word} from {it}"))
    };
    match [part("more", true), part("less", false)] {
        [None, None] => "No kind of feature clearly gains or loses.".into(),
        parts => format!("A player gets {}.", parts.into_iter().flatten().collect::<Vec<_>>().join(", and ")),
    }
}

fn edge((points, wins): (Change, Change)) -> String {
    let verb = by_direction(points, ["grows", "shrinks", "does not clearly move"]);
    let edge = format!("The first player's edge in points {verb}: {}.", amounts(points, ""));
    if wins.is_effect {
        format!("The first player's share of the wins is {}. {edge}", instead(wins, "%"))
    } else {
        edge
    }
}

fn margin(change: Change) -> String {
    let verb = by_direction(change, ["grows", "shrinks", "does not clearly move"]);
    format!("The winning margin {verb}: {}.", amounts(change, " points"))
}

fn length((tiles, turns): (Change, Change)) -> String {
    let words = ["gets longer", "gets shorter", "is about as long"];
    match (tiles.is_effect, turns.is_effect) {
        (false, true) => format!("The game has as many tiles, but {}.", instead(turns, " turns")),
        _ => format!("The game {}: {}.", by_direction(tiles, words), amounts(tiles, " tiles")),
    }
}

fn winner(WinnerChange { other_winner, diverged, by_luck, is_effect }: WinnerChange) -> String {
    let [changed, apart, luck] = [other_winner.mean, diverged, by_luck].map(|share| figure(100.0 * share));
    match (diverged > 0.0, is_effect) {
        (false, false) => "Every game has the same moves and the same winner under both rules.".into(),
        (false, true) => {
            format!("The rule changes the winner of {changed}% of the games. All moves are the same, so luck gives 0%.")
        }
        (true, true) => format!(
            "The rule changes who wins: the winner is another in {changed}% of the games, where luck alone gives up to {luck}%."
        ),
        (true, false) => format!(
            "The winner is another in {changed}% of the games, which may be luck: {apart}% of them went different ways, \
             and that alone gives up to {luck}%."
        ),
    }
}
