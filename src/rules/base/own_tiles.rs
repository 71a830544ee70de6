//! Tiles that players hold from the start, and lay instead of drawing.

use super::r;
use crate::rules::prelude::*;

/// The players' stock of one sort of them.
#[derive(Clone, Copy, Default)]
pub struct OwnTiles {
    pub left: ByPlayer<u32>,
    /// Set as each turn after the last drawn tile begins, and cleared if the player lays one.
    is_over: bool,
}

impl OwnTiles {
    pub fn dealt(game: &Game, each: u32) -> OwnTiles {
        OwnTiles { left: game.players().map(|player| (player, each)).collect(), is_over: false }
    }

    /// Whether play goes on with this player after the last drawn tile, which it does until one lays none.
    pub fn goes_on_with(&self, game: &Game, player: PlayerId) -> bool {
        !self.is_over && player == game.next_player && self.left[player] > 0
    }

    /// Laying one also keeps play going after the last drawn tile.
    pub fn lay(&mut self, player: PlayerId) {
        (self.left[player], self.is_over) = (self.left[player].saturating_sub(1), false);
    }

    /// Which tile of a box of so many the player has next in a random game.
    pub fn next_of(&self, game: &Game, player: PlayerId, in_box: usize) -> Option<usize> {
        Some(((self.left[player] as usize).checked_sub(1)? * game.names().len() + player.seat()) % in_box)
    }

    pub fn vet(&self, game: &Game, tile: Tile, ruling: Ruling, sink: &mut Objections) -> Vetted {
        hooks::sets_aside(game, tile).map_or(ALLOWED, |first| sink.forbid(first, "other tiles come first"))?;
        sink.forbid_if(self.left[game.turn.player] == 0, ruling, "the player holds no such tile")?;
        vet_instead_of_drawing(game, ruling, sink)
    }
}

pub fn vet_instead_of_drawing(game: &Game, ruling: Ruling, sink: &mut Objections) -> Vetted {
    let has_drawn =
        game.turn.has_drawn && game.turn.tile.is_none() && !hooks::suspends(game, r::HAND_SIZE.into(), None);
    sink.forbid_if(has_drawn, ruling, "it is placed instead of drawing")
}

/// One sort of them. As a task, it is the chance to lay one before a tile is drawn.
#[derive(Clone, Copy)]
pub struct OfferOwnTile {
    pub name: &'static str,
    pub stock: fn(&mut Game) -> &mut OwnTiles,
    pub placements: fn(&Game, &mut Vec<Action>),
}

impl OfferOwnTile {
    pub fn turn_begins(self, game: &mut Game) {
        if game.turn.granted_by.is_none() && super::has_no_tile(game) {
            (self.stock)(game).is_over = true;
        }
        self.schedule(game);
    }

    pub fn schedule(self, game: &mut Game) {
        let player = game.turn.player;
        if (self.stock)(game).left[player] > 0 {
            game.schedule(Moment::new(Slot::Tile, Moment::MAIN - 5), self);
        }
    }
}

impl Task<Rules> for OfferOwnTile {
    fn decision(&self, game: &Game) -> Option<Decision> {
        game.turn.tile.is_none().then_some(Decision::optional(self.name, game.turn.player))
    }

    fn takes(&self, game: &Game, action: &Action) -> bool {
        action.lays().is_some_and(|tile| hooks::is_own_tile(game, tile))
            || (super::PassTile::is(action) && super::has_no_tile(game))
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        (self.placements)(game, out);
    }
}
