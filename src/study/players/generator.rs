//! Seeded random numbers, and answers that are picked by them.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::Table;
use crate::game::{Decision, Need, Task};
use crate::rules::Action;

/// After so many refused guesses, the answers are listed instead.
const MAX_GUESSES: usize = 8;

/// It costs next to nothing to make one, so each purpose has its own.
#[derive(Clone)]
pub struct Generator(SplitMix64);

impl Generator {
    #[inline]
    pub fn new(seed: u64) -> Generator {
        Generator(SplitMix64::seed_from_u64(seed))
    }

    pub fn number(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Another generator each time.
    pub fn split(&mut self) -> Generator {
        Generator::new(self.number())
    }

    /// The same generator each time, and another for each key.
    pub fn branch(&self, key: u64) -> Generator {
        Generator::new(self.clone().number() ^ key).split()
    }

    /// A number below `count`. With nearly the same count, it is nearly the same number.
    pub fn pick(&mut self, count: usize) -> usize {
        (((self.number() >> 32) * count as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.pick(last + 1)));
    }

    /// Plays a legal answer, or declines where that is one, all equally likely. It returns whether there was any.
    pub fn answer(&mut self, table: &mut impl Table, decision: Decision, candidates: &mut Vec<Action>) -> bool {
        let may_decline = decision.need == Need::Optional;
        // A guess never declines, so it would bias an optional decision.
        for _ in 0..if may_decline { 0 } else { MAX_GUESSES } {
            let game = table.game();
            let Some(guess) = game.pending().and_then(|task| task.guess(game, &mut |count| self.pick(count))) else {
                break;
            };
            if table.try_play(decision.player, guess) {
                return true;
            }
        }
        let game = table.game();
        candidates.clear();
        game.pending().inspect(|task| task.candidates(game, candidates));
        while !candidates.is_empty() {
            let index = self.pick(candidates.len() + usize::from(may_decline));
            if index == candidates.len() {
                break;
            } else if table.try_play(decision.player, candidates.swap_remove(index)) {
                return true;
            }
        }
        if may_decline {
            table.pass();
        }
        may_decline
    }
}
