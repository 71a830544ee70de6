//! The kinds of computer player.

use super::odds::Foresight;

/// How a computer player chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Weighs what its features may come to pay, and keeps figures in hand.
    #[default]
    Decent,
    /// Also counts the tiles that are left, and plays up to 96 turns ahead for a move.
    Strong,
    /// Whatever would leave the player furthest ahead if the game ended now.
    Greedy,
    /// Uniformly among distinct placements, then among figure options and none.
    Random,
}

/// How well a player thinks. It never depends on the rules, so that both sides of a pair are played alike.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub foresight: Foresight,
    /// How many of the placements that look best it tries.
    pub placements: usize,
    /// How many moves it tries of each other sort, such as the fairy's.
    pub others: usize,
    pub looks_ahead: bool,
}

impl Skill {
    /// For a decision that matters less.
    pub fn halved(self) -> Skill {
        Skill { placements: self.placements / 2, others: self.others / 2, ..self }
    }
}

impl Strategy {
    /// Its name in reports and after `--strategy`.
    #[must_use]
    pub fn name(self) -> &'static str {
        ["decent", "strong", "greedy", "random"][self as usize]
    }

    /// None for a player who does not think.
    pub(super) fn skill(self) -> Option<Skill> {
        let (foresight, placements, others) = match self {
            Strategy::Decent => (Foresight::Rough, 2, 4),
            Strategy::Strong => (Foresight::Counted, 24, 12),
            Strategy::Greedy => (Foresight::None, 24, 12),
            Strategy::Random => return None,
        };
        Some(Skill { foresight, placements, others, looks_ahead: self == Strategy::Strong })
    }
}
