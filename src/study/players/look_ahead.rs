//! The strong player's second look at its best moves: it plays the next round after each, with made-up draws.

use super::chance::Chance;
use super::strategy::Skill;
use super::thinker::Valued;
use super::valuation::{Stakes, Valuation, Value, value_of};
use super::{Generator, Player, Strategy, Table};
use crate::game::{PlayerId, Slot, Waiting};
use crate::rules::Game;

/// The budget: how many turns are played ahead for one decision, over all moves and draws.
const TURNS: usize = 96;
/// So many moves are looked at, of those that are within so many points of the best.
const MOVES: usize = 4;
const MARGIN: f32 = 2.0;
/// The share of a move's value that the look ahead gives. A few draws can mislead, so the first look keeps the rest.
const TRUST: f32 = 0.5;
/// No round has so many steps, unless a chain of messages has no end.
const MAX_STEPS: usize = 1000;

impl Player {
    /// Values the best of these moves anew, and keeps them in order.
    pub(super) fn look_ahead(&mut self, game: &Game, player: PlayerId, skill: Skill, ranked: &mut Vec<Valued>) {
        let least = ranked.first().map_or(0, |best| best.value - value_of(MARGIN));
        ranked.truncate(MOVES);
        ranked.retain(|it| it.value >= least);
        if ranked.len() < 2 || !(game.now().is_in(Slot::Tile) || game.now().is_in(Slot::Figure)) {
            return;
        }
        let rounds = TURNS / (ranked.len() * (game.names().len() + 1));
        let (draws, stand_in) =
            (self.choices.split(), self.stand_in.get_or_insert_with(|| Box::new(Player::new(0, 0, Strategy::Decent))));
        for Valued { option, value } in ranked.iter_mut() {
            let mut sum = 0;
            for round in 0..rounds {
                let mut copy = self.thinker.copy_of(game);
                copy.play_option(player, option.clone());
                stand_in.play_round(&mut copy, draws.branch(round as u64));
                let valuation = Valuation::new(&copy, player, skill.foresight);
                sum += self.thinker.lead(&mut copy, &valuation, &Stakes::default(), draws.clone());
                self.thinker.recycle(copy);
            }
            *value += (sum.div_euclid(rounds as Value) - *value) * value_of(TRUST) / value_of(1.0);
        }
        ranked.sort_by_key(|it| -it.value);
    }

    /// Plays the rest of the turn and one more for each player. It shuffles first, so the real draws stay unknown.
    fn play_round(&mut self, game: &mut Game, mut luck: Generator) {
        luck.shuffle(game.stock.bag.as_deref_mut().unwrap_or_default());
        (self.chance, self.turns, self.choices) = (Chance::new(luck.split()), luck.split(), luck);
        self.thinker.forget();
        let mut turns = 0..game.names().len();
        for _ in 0..MAX_STEPS {
            let is_done = game.waiting() == Waiting::BetweenTurns && turns.next().is_none() && game.up_next().is_some();
            if is_done || self.play_one(game) != Ok(true) {
                break;
            }
        }
    }
}
