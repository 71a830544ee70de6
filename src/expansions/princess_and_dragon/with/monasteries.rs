//! The fairy's bonus in a monastery that has two places.

use crate::expansions::monasteries::{MONASTERY, PRIORY};
use crate::rules::prelude::*;
use ruling::princess_and_dragon::{FAIRY_IN_MONASTERY, FairyInMonastery};

pub fn withholds_bonus(game: &Game, part: PartId) -> bool {
    let kind = game.board.kind(part);
    (kind == &PRIORY && game.reading(FAIRY_IN_MONASTERY) == FairyInMonastery::Monk)
        || (kind == &MONASTERY && game.reading(FAIRY_IN_MONASTERY) == FairyInMonastery::Prior)
}
