//! The builder whom a ferry cuts off.

use crate::expansions::ferries::is_without_ferry;
use crate::rules::prelude::*;
use ruling::ferries as r;

/// Whether a builder stays on the road of this relinked part, even with no follower.
pub fn spares_builder(game: &Game, part: PartId) -> bool {
    !game.on(r::BUILDER_CUT_OFF) && !is_without_ferry(game, part)
}
