//! What expansions share about figures: neutral ones, who can be hit on a tile, and counted pieces.

use crate::rules::prelude::*;

pub fn move_neutral(game: &mut Game, kind: &FigureKind, tile: TileId, ruling: Ruling) {
    if let Some(figure) = game.figures.neutral(kind).map(|figure| figure.id) {
        game.enter(figure, Place::Tile(tile), ruling);
        game.tell(ruling, |game| placed_figure(game, figure));
    }
}

/// Whether something that strikes a tile, as the dragon, a tower or a flea does, finds the figure there.
pub fn is_exposed(game: &Game, figure: &Figure, tile: TileId) -> bool {
    let Place::On(part) = figure.place else { return false };
    if !game.board.kind(part).is_shelter {
        return game.board.tile_of(part) == tile;
    }
    let is_open = hooks::shelter(game, figure).is_some_and(|(_, switch)| !game.on(switch));
    is_open && game.board.feature_parts(part).any(|it| game.board.tile_of(it) == tile)
}

/// Names the rulings that keep a figure safe where it stands, if any do.
pub fn vet_shelter(game: &Game, figure: &Figure, sink: &mut Objections) -> Vetted {
    let Some((ruling, switch)) = hooks::shelter(game, figure) else { return ALLOWED };
    sink.forbid(ruling, "this figure is safe where it stands")?;
    sink.forbid_if(game.on(switch), switch, "it stands on no single tile")
}

/// Whether a figure of this kind can stand on such a part.
pub fn may_stand(game: &Game, figure: &'static FigureKind, part: &'static Kind) -> bool {
    (figure.stands_on)(part) || hooks::may_stand_too(game, figure, part)
}

/// Checks a `PLAYER supply NUMBER pieces` phrase, for pieces that are only counted.
pub fn check_count(game: &Game, args: Args, phrase: &Phrase, counts: ByPlayer<u32>) -> Result<Finding, Fault> {
    let (player, expected, noun): (PlayerId, u32, &str) = args.read();
    Finding::new(counts[player] == expected, say!(phrase, game.name(player), counts[player], noun))
}

/// Gives such a phrase.
pub fn give_count(counts: &mut ByPlayer<u32>, args: Args) -> Result<(), Fault> {
    let (player, count, _): (PlayerId, u32, &str) = args.read();
    if count > counts[player] {
        return Err(Fault::wrong(
            "the set-up gives a player more pieces than the game does",
            format!("each has {}", counts[player]),
        ));
    }
    counts[player] = count;
    Ok(())
}
