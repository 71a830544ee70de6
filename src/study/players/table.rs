//! Where computer players play: on a bare game, which is fastest, or through a recorder.

use crate::check::Recorder;
use crate::expansions::base::Placement;
use crate::game::{PlayerId, Stock};
use crate::rules::{Action, Game};

/// A game being played, with or without a record.
pub trait Table {
    fn game(&self) -> &Game;
    /// For shuffling the bag.
    fn stock_mut(&mut self) -> &mut Stock;
    /// Starts the next turn, or else final scoring.
    fn move_on(&mut self);
    fn pass(&mut self);
    /// Plays the action if it is legal, and otherwise leaves no trace.
    fn try_play(&mut self, player: PlayerId, action: Action) -> bool;

    /// Plays a placement that is known to be legal.
    fn place(&mut self, player: PlayerId, placement: Placement) {
        self.try_play(player, placement.into());
    }

    /// Plays an action that is known to be legal. With none, it passes.
    fn play_option(&mut self, player: PlayerId, option: Option<Action>) {
        match option {
            Some(action) => _ = self.try_play(player, action),
            None => self.pass(),
        }
    }
}

impl Table for Game {
    fn game(&self) -> &Game {
        self
    }

    fn stock_mut(&mut self) -> &mut Stock {
        &mut self.stock
    }

    #[inline]
    fn move_on(&mut self) {
        _ = self.begin_turn() || self.end();
    }

    fn pass(&mut self) {
        Game::pass(self);
    }

    fn try_play(&mut self, player: PlayerId, action: Action) -> bool {
        self.play(player, action)
    }

    fn place(&mut self, player: PlayerId, placement: Placement) {
        self.play_unchecked(player, placement);
    }

    fn play_option(&mut self, player: PlayerId, option: Option<Action>) {
        match option {
            Some(action) => self.play_unchecked(player, action),
            None => _ = Game::pass(self),
        }
    }
}

impl Table for Recorder {
    fn game(&self) -> &Game {
        Recorder::game(self)
    }

    fn stock_mut(&mut self) -> &mut Stock {
        Recorder::stock_mut(self)
    }

    #[inline]
    fn move_on(&mut self) {
        match Recorder::game(self).up_next() {
            Some(player) => _ = self.begin_turn(player),
            None => self.end_game(),
        }
    }

    fn pass(&mut self) {
        Recorder::pass(self);
    }

    fn try_play(&mut self, player: PlayerId, action: Action) -> bool {
        Recorder::try_play(self, player, action)
    }
}
