//! Sheep, dice and animals: as the referee recorded them, or else as the generator has them.

use std::collections::VecDeque;

use super::*;
use crate::game::{Decision, Need};
use crate::rules::base::Roll;
use crate::rules::big_top::{DrawAnimal, animals_left};
use crate::rules::hills_and_sheep::{DrawToken, Token, tokens_in_bag};

/// What is left of the referee's record for the latest tile.
#[derive(Default)]
pub struct Outcomes {
    tokens: VecDeque<Token>,
    dice: VecDeque<u32>,
    pub animals: VecDeque<u32>,
}

impl Outcomes {
    pub fn of(record: &ReferenceTurn) -> Outcomes {
        let tokens = record.sheep.iter().map(|drawn| drawn.0);
        Outcomes { tokens: tokens.collect(), dice: record.flier.clone().into(), animals: record.circus.clone().into() }
    }
}

/// The generator moves on even where the record decides.
fn next<T: Copy>(recorded: &mut VecDeque<T>, possible: &[T], chance: &mut Chance) -> Option<T> {
    let picked = possible.get(chance.pick(possible.len())).copied();
    recorded.pop_front().or(picked)
}

impl Replay<'_> {
    /// Plays such an outcome if one is due, and tells whether the rules allowed it.
    pub(super) fn settle_chance(&mut self) -> Option<bool> {
        let (game, outcomes, chance) = (self.scribe.game(), &mut self.outcomes, &mut self.chance);
        let Waiting::Decision(Decision { name, need: Need::Chance, player }) = game.waiting() else { return None };
        let action = match name {
            "flock" => DrawToken(next(&mut outcomes.tokens, &tokens_in_bag(game).collect::<Vec<_>>(), chance)?).into(),
            "roll" => Roll(next(&mut outcomes.dice, &[1, 2, 3], chance)?).into(),
            "animal" => DrawAnimal(next(&mut outcomes.animals, &animals_left(game), chance)?).into(),
            _ => return None,
        };
        Some(self.scribe.play(player, action))
    }
}
