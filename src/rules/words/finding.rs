//! What comes of holding a statement against a game.

use crate::game::PlayerId;

/// Why the words of a statement name nothing.
#[derive(Clone, Debug)]
pub enum Fault {
    /// It names a tile, spot or figure that is not on the board.
    Missing(String),
    /// It names a spot on the tile just placed before there is one.
    NoTileYet,
    /// The file is at fault, whatever the game does.
    Wrong { message: String, help: String },
}

impl Fault {
    pub fn wrong(message: impl Into<String>, help: impl Into<String>) -> Fault {
        Fault::Wrong { message: message.into(), help: help.into() }
    }
}

/// Whether a fact holds, and what is so.
#[derive(Clone, Debug)]
pub struct Finding {
    pub holds: bool,
    pub actual: String,
    /// The player whose scorings explain it.
    pub scorings_of: Option<PlayerId>,
}

impl Finding {
    pub fn new(holds: bool, actual: impl Into<String>) -> Result<Finding, Fault> {
        Ok(Finding { holds, actual: actual.into(), scorings_of: None })
    }

    /// The fact holds if the two are equal.
    pub fn equal<T: PartialEq>(actual: T, expected: T, fact: String) -> Result<Finding, Fault> {
        Finding::new(actual == expected, fact)
    }

    /// For a fact that simply holds or does not.
    pub fn whether(holds: bool, fact: String) -> Result<Finding, Fault> {
        Finding::new(holds, if holds { fact } else { format!("no {fact}") })
    }

    pub fn about_score(holds: bool, actual: impl Into<String>, player: PlayerId) -> Result<Finding, Fault> {
        Ok(Finding { holds, actual: actual.into(), scorings_of: Some(player) })
    }
}
