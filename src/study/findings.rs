//! What the games of a simulation add up to.

use std::collections::BTreeMap;

use super::{Estimate, Histogram, Played, Sample};
use crate::expansions::house_rules::{are_partners, ranks, winners};
use crate::game::PlayerId;

/// A win, in parts that any number of winners can share evenly.
const WHOLE_WIN: i64 = 840;

/// Something that is measured in each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    /// A player's points, on average over the seats.
    Points,
    /// Those of them that are for one thing, such as `city`.
    Source(&'static str),
    /// The first player's points, less the average of the others.
    Edge,
    /// How far the winner is ahead of the best opponent.
    Margin,
    Tiles,
    Turns,
    Score(PlayerId),
    /// A player's share of the wins.
    Wins(PlayerId),
    /// The same for the player who meets opponents of another kind. A team's win is theirs.
    ChallengerScore,
    ChallengerWins,
}

impl Measure {
    /// What the whole number that is added up is divided by.
    fn unit(self, players: usize) -> f64 {
        match self {
            Measure::Points | Measure::Source(_) => players as f64,
            Measure::Edge => (players.max(2) - 1) as f64,
            Measure::Wins(_) | Measure::ChallengerWins => WHOLE_WIN as f64,
            _ => 1.0,
        }
    }
}

/// What is measured of one game, or of the shift from one game to its twin.
#[derive(Clone)]
struct Measures(Vec<(Measure, i64)>);

impl Measures {
    fn of(played: &Played, winners: &[PlayerId]) -> Measures {
        let (game, first) = (&played.game, PlayerId::default());
        let score = |player| i64::from(game.scores[player]);
        let wins = |player| if winners.contains(&player) { WHOLE_WIN / winners.len() as i64 } else { 0 };
        let mut all = Measures(Vec::with_capacity(16));
        for award in game.awards() {
            all.add(Measure::Source(award.source), award.tally.total().into());
        }
        let points = game.players().map(score).sum();
        all.0.extend([
            (Measure::Points, points),
            (Measure::Tiles, played.tiles as i64),
            (Measure::Turns, played.turns as i64),
        ]);
        all.0.extend(game.players().flat_map(|it| [(Measure::Score(it), score(it)), (Measure::Wins(it), wins(it))]));
        let (ranks, winner) = (ranks(game), winners.first().copied().unwrap_or_default());
        if let Some(second) = game.players().filter(|&it| !are_partners(game, it, winner)).map(|it| ranks[it]).max() {
            all.0.push((Measure::Margin, i64::from(ranks[winner]) - i64::from(second)));
        }
        if game.names().len() > 1 {
            all.0.push((Measure::Edge, game.names().len() as i64 * score(first) - points));
        }
        if let Some(challenger) = played.challenger {
            let team_wins = game.players().filter(|&it| are_partners(game, it, challenger)).map(wins).sum();
            all.0.extend([(Measure::ChallengerScore, score(challenger)), (Measure::ChallengerWins, team_wins)]);
        }
        all
    }

    fn add(&mut self, measure: Measure, value: i64) {
        match self.0.iter_mut().find(|it| it.0 == measure) {
            Some((_, sum)) => *sum += value,
            None => self.0.push((measure, value)),
        }
    }
}

/// Sums over games. They are whole numbers, so they come out the same in whatever order games are added.
#[derive(Clone, Default)]
pub struct Totals {
    pub games: u64,
    players: usize,
    samples: BTreeMap<Measure, Sample>,
    /// Every player's score.
    pub spread: Histogram,
}

impl Totals {
    fn add(&mut self, Measures(measures): &Measures, players: usize) {
        (self.games, self.players) = (self.games + 1, players);
        for &(measure, value) in measures {
            self.samples.entry(measure).or_default().add(value);
            if let Measure::Score(_) = measure {
                self.spread.add(value);
            }
        }
    }

    fn merge(&mut self, other: Totals) {
        (self.games, self.players) = (self.games + other.games, self.players.max(other.players));
        other.samples.into_iter().for_each(|(measure, sample)| self.samples.entry(measure).or_default().merge(sample));
        self.spread.merge(other.spread);
    }

    pub fn sample(&self, measure: Measure) -> Sample {
        self.samples.get(&measure).copied().unwrap_or_default()
    }

    pub fn estimate(&self, measure: Measure) -> Estimate {
        self.sample(measure).estimate(self.games, measure.unit(self.players))
    }
}

/// The totals of a simulation, and with paired games those of the twins and of the shift to them.
#[derive(Clone, Default)]
pub struct Findings {
    pub own: Totals,
    pub against: Totals,
    pub shift: Totals,
    /// How many pairs there are of each sort: by whether they went different ways, and whether their winners differ.
    pub pairs: [[u64; 2]; 2],
    /// How often each set of winners came up in a pair's first game.
    pub winners: BTreeMap<Vec<PlayerId>, u64>,
}

impl Findings {
    pub fn add(&mut self, own: &Played, twin: Option<&Played>) {
        let (players, own_winners) = (own.game.names().len(), winners(&own.game));
        let measures = Measures::of(own, &own_winners);
        self.own.add(&measures, players);
        let Some(twin) = twin else { return };
        let other_winners = winners(&twin.game);
        let mut shift = Measures::of(twin, &other_winners);
        self.against.add(&shift, players);
        measures.0.into_iter().for_each(|(measure, value)| shift.add(measure, -value));
        self.shift.add(&shift, players);
        self.pairs[usize::from(!own.went_like(twin))][usize::from(own_winners != other_winners)] += 1;
        *self.winners.entry(own_winners).or_default() += 1;
    }

    pub fn merge(&mut self, other: Findings) {
        self.own.merge(other.own);
        self.against.merge(other.against);
        self.shift.merge(other.shift);
        for (count, more) in self.pairs.as_flattened_mut().iter_mut().zip(other.pairs.as_flattened()) {
            *count += more;
        }
        other.winners.into_iter().for_each(|(winners, count)| *self.winners.entry(winners).or_default() += count);
    }

    /// All that was measured on either side, in order.
    pub fn measures(&self) -> impl Iterator<Item = Measure> {
        if self.shift.games > 0 { &self.shift } else { &self.own }.samples.keys().copied()
    }
}
