//! Making a difference smaller, until nothing more can be dropped.

use std::ops::Range;

use super::difference::{Difference, Found};
use super::plan::Plan;
use crate::check::{Picture, PieceKind};
use crate::expansions::base;
use crate::protocol::Engine;
use crate::rules::Uses;
use crate::rules::words::say;

/// How much the engine is asked in all, as a number of answers. That is about a hundred whole games.
const BUDGET: usize = 60_000;
/// What it costs to start a game, or to wait for a fault, in the same unit.
const COST_OF_GAME: usize = 40;
const COST_OF_FAULT: usize = BUDGET / 10;

/// How many things of a kind a plan has, and how to drop some of them.
type Edit = (fn(&Plan) -> usize, fn(&mut Plan, Range<usize>));

const EDITS: [Edit; 8] = [
    (|plan| usize::from(plan.bag.is_some()), |plan, _| plan.bag = None),
    (|plan| plan.turns.len(), without_turns),
    (|plan| plan.givens.len(), |plan, range| drop(plan.givens.drain(range))),
    (|plan| plan.tiles.len(), |plan, range| drop(plan.tiles.drain(range))),
    (|plan| plan.turns.iter().map(Vec::len).sum(), without_steps),
    (|plan| plan.bag.as_ref().map_or(0, Vec::len), |plan, range| drop(plan.bag.as_mut().map(|it| it.drain(range)))),
    (|plan| own_components(plan).count(), without_expansions),
    (|plan| plan.preamble.players.len().saturating_sub(2), without_players),
];

struct Shrinker<'a> {
    engine: &'a Engine,
    best: Box<Difference>,
    spent: usize,
}

impl Difference {
    pub fn shrunk(self: Box<Self>, engine: &Engine) -> Box<Difference> {
        let mut shrinker = Shrinker { engine, best: self, spent: 0 };
        loop {
            let before = shrinker.best.scenario.clone();
            shrinker.fold();
            for edit in EDITS {
                shrinker.drop_runs(edit);
            }
            shrinker.drop_readings();
            if shrinker.best.scenario == before {
                return shrinker.best;
            }
        }
    }
}

impl Shrinker<'_> {
    /// Takes the plan if it shows a difference of the same sort.
    fn take(&mut self, plan: Plan) -> bool {
        if self.spent >= BUDGET {
            return false;
        }
        // Whatever comes of it, it has cost about as much as the best so far.
        let cost = COST_OF_GAME + self.best.played.answers.len();
        let found = Found::by_playing(self.engine, plan, None);
        self.spent += match found {
            Found::Same { answers: 0, .. } => cost / 10,
            Found::Fault(..) => COST_OF_FAULT,
            _ => cost,
        };
        let Found::Difference(found) = found else { return false };
        let is_better =
            found.subject == self.best.subject && found.scenario != self.best.scenario && found.passes_in_carc();
        if is_better {
            self.best = found;
        }
        is_better
    }

    /// Drops long runs first, and the later things before the earlier.
    fn drop_runs(&mut self, (count, edit): Edit) {
        let mut length = count(&self.best.plan);
        while length > 0 {
            let mut end = count(&self.best.plan);
            while end > 0 {
                let (mut plan, start) = (self.best.plan.clone(), end.saturating_sub(length));
                edit(&mut plan, start..end);
                self.take(plan);
                end = start.min(count(&self.best.plan));
            }
            // Two turns can often go where one cannot, since the players then keep theirs.
            length = if length == 3 { 2 } else { length / 2 };
        }
    }

    fn drop_readings(&mut self) {
        for index in (0..self.best.plan.preamble.overrides.len()).rev() {
            let mut plan = self.best.plan.clone();
            let ruling = plan.preamble.overrides.remove(index).ruling;
            let is_default = self.engine.abilities.plays(ruling, crate::rules::about(ruling).default_reading());
            if is_default || !plan.preamble.uses.plays_page_of(ruling) {
                self.take(plan);
            }
        }
    }

    /// Turns all but the last turns into a position, whose tiles and figures are easier to drop.
    fn fold(&mut self) {
        let turns = self.best.plan.turns.len() + usize::from(self.best.plan.ending.is_some());
        let openings: Vec<_> = self.best.played.openings().take(turns).enumerate().skip(1).collect();
        for &(turn, moves) in openings.iter().rev().take(3).filter(|_| self.engine.abilities.positions) {
            let recorder = self.best.played.replay(moves);
            let (game, old) = (recorder.game(), &self.best.plan);
            let picture = Picture::of(game, Vec::new());
            let figures =
                picture.pieces.iter().filter(|it| matches!(it.kind, PieceKind::Figure(..))).map(|it| it.fact.clone());
            let next = game.up_next().map(|player| say!(base::TURN, game.name(player)));
            let scores = game.players().map(|it| say!(base::SCORE, game.name(it), game.scores[it]));
            let plans =
                [picture.all_facts().into_iter().chain(scores).collect(), figures.collect::<Vec<_>>()].map(|facts| {
                    Plan {
                        tiles: picture.tiles.clone(),
                        givens: facts.into_iter().chain(next.clone()).collect(),
                        bag: game.stock.bag.clone(),
                        turns: old.turns[turn..].to_vec(),
                        ..old.clone()
                    }
                });
            if plans.into_iter().any(|plan| self.take(plan)) {
                return;
            }
        }
    }
}

/// Their tiles leave the bag too, so that the game still ends where it did.
fn without_turns(plan: &mut Plan, range: Range<usize>) {
    for tile in plan.turns.drain(range).flatten().filter_map(|wish| wish.draw).flat_map(|(_, tiles)| tiles) {
        plan.bag.iter_mut().for_each(|bag| tile.remove_from(bag));
    }
}

fn without_steps(plan: &mut Plan, range: Range<usize>) {
    let mut indexes = 0..;
    plan.turns.iter_mut().for_each(|turn| turn.retain(|_| indexes.next().is_some_and(|it| !range.contains(&it))));
}

fn own_components(plan: &Plan) -> impl Iterator<Item = &'static crate::rules::Component> + use<> {
    plan.preamble.uses.components().filter(|it| !Uses::default().has(it))
}

fn without_expansions(plan: &mut Plan, range: Range<usize>) {
    plan.preamble.uses = plan.preamble.uses.without(Uses::of(own_components(plan).take(range.end).skip(range.start)));
}

/// The first two stay.
fn without_players(plan: &mut Plan, range: Range<usize>) {
    let players = &plan.preamble.players;
    plan.preamble.players = [&players[..range.start + 2], &players[range.end + 2..]].concat().into();
}
