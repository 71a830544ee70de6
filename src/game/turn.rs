//! What is known about the turn in progress.

use super::{PlayerId, Ruling};
use crate::board::TileId;

/// Which tile of a double turn is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Half {
    #[default]
    First,
    Second,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Turn {
    pub player: PlayerId,
    pub half: Half,
    /// Whether anything has been drawn in this half.
    pub has_drawn: bool,
    /// The tile placed in this half.
    pub tile: Option<TileId>,
    /// The ruling under which this half's one figure action was taken.
    pub acted: Option<Ruling>,
    /// The ruling by which this turn has earned a second half.
    pub doubled: Option<Ruling>,
    /// For a turn inside another: the ruling that gave it.
    pub granted_by: Option<Ruling>,
    /// For such a turn: the ruling by which it has afresh what others have once a turn.
    pub renewed_by: Option<Ruling>,
    /// The ruling by which this turn lacks what others have once a turn.
    pub bare: Option<Ruling>,
    /// The ruling by which this turn can earn no second half.
    pub single: Option<Ruling>,
}

impl Turn {
    pub fn of(player: PlayerId) -> Turn {
        Turn { player, ..Turn::default() }
    }

    pub fn second_half_is_ahead(&self) -> bool {
        self.doubled.is_some() && self.half == Half::First
    }

    pub fn begin_second_half(&mut self) {
        *self = Turn { half: Half::Second, has_drawn: false, tile: None, acted: None, ..*self };
    }
}
