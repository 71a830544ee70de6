//! What is known about the turn in progress.

use super::{PlayerId, Ruling};
use crate::board::{Tile, TileId};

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
    /// Whether several tiles have been drawn at once in this turn.
    pub drew_several: bool,
    /// The drawn tile that has had its effect, and so must be the one placed.
    pub chosen: Option<Tile>,
    /// The tile placed in this half.
    pub tile: Option<TileId>,
    /// Its second cell, if it covers two.
    pub other_half: Option<TileId>,
    /// The ruling under which this half's one figure action was taken.
    pub acted: Option<Ruling>,
    /// Whether that action rules out the second figure too.
    pub has_no_figures: bool,
    pub done_in_half: UsedRulings,
    /// The same for both halves together.
    pub done_overall: UsedRulings,
    /// Set once the turn has earned a second half, to the ruling that gave it.
    pub doubled: Option<Ruling>,
    /// Set on an extra turn inside another, to the ruling that gave it.
    pub granted_by: Option<Ruling>,
    /// Set once an extra turn has been played inside this one, to the ruling that gave it.
    pub interrupted_by: Option<Ruling>,
    /// The ruling that keeps this turn from earning a second half.
    pub no_second_half: Option<Ruling>,
}

impl Turn {
    #[inline]
    pub fn of(player: PlayerId) -> Turn {
        Turn { player, ..Turn::default() }
    }

    /// The tile placed in this half, cell by cell.
    #[inline]
    pub fn tiles(&self) -> impl Iterator<Item = TileId> + use<> {
        self.tile.into_iter().chain(self.other_half)
    }

    /// The ruling that gave the tile of this half, unless it is a turn's usual one.
    pub fn earned_by(&self) -> Option<Ruling> {
        if self.half == Half::Second { self.doubled } else { self.granted_by }
    }

    /// Whether a tile has been drawn, and is yet to be placed.
    pub fn is_placing(&self) -> bool {
        (self.has_drawn || self.chosen.is_some()) && self.tile.is_none()
    }

    pub fn second_half_is_ahead(&self) -> bool {
        self.doubled.is_some() && self.half == Half::First
    }

    pub fn begin_second_half(&mut self) {
        *self = Turn {
            half: Half::Second,
            has_drawn: false,
            chosen: None,
            tile: None,
            other_half: None,
            acted: None,
            has_no_figures: false,
            done_in_half: UsedRulings::default(),
            ..*self
        };
    }
}

/// The once-only rules that have been used, such as a ransom.
#[derive(Clone, Copy, Debug)]
pub struct UsedRulings {
    rulings: [u32; UsedRulings::ROOM],
    count: u16,
}

/// Every turn makes two, and the derived one would call a function for the array.
impl Default for UsedRulings {
    #[inline]
    fn default() -> UsedRulings {
        UsedRulings { rulings: [0; UsedRulings::ROOM], count: 0 }
    }
}

impl UsedRulings {
    /// As many as the rules can note in one half. A rule that notes another must raise it.
    const ROOM: usize = 12;

    pub fn has(self, ruling: Ruling) -> bool {
        self.rulings[..self.count.into()].contains(&ruling.0)
    }

    pub fn add(&mut self, ruling: Ruling) {
        if !self.has(ruling) {
            self.rulings[usize::from(self.count)] = ruling.0;
            self.count += 1;
        }
    }
}
