//! What expansions share about figures: neutral ones, who stands where, and who can be hit on a tile.

use crate::rules::prelude::*;

pub fn neutral_id(game: &Game, kind: &FigureKind) -> Option<FigureId> {
    game.figures.neutral(kind).map(|figure| figure.id)
}

pub fn move_neutral(game: &mut Game, kind: &FigureKind, tile: TileId, ruling: Ruling) {
    if let Some(figure) = neutral_id(game, kind) {
        game.enter(figure, Place::Tile(tile), ruling);
        game.record_fact(ruling, |game| placed_figure(game, figure));
    }
}

/// Makes one large tile of two squares, for every rule about what is on a tile.
pub fn join_squares(game: &mut Game, one: TileId, other: TileId) {
    if game.on(super::r::LARGE_TILE) {
        game.board.join_squares(one, other);
    }
}

/// The same for each two neighbouring squares of a start block that `belong` together.
pub fn join_large_tiles(game: &mut Game, ground: &Mark, belong: impl Fn(Tile, Tile) -> bool) {
    for one in game.board.tiles() {
        for other in game.board.neighbours(one) {
            let squares = [one, other].map(|it| game.board.tile(it));
            if squares.iter().all(|it| it.has(ground)) && belong(squares[0], squares[1]) {
                join_squares(game, one, other);
            }
        }
    }
}

/// The followers on a tile and the eight around it. One in a shelter is on all of its tiles.
pub fn followers_near(game: &Game, centre: TileId) -> impl Iterator<Item = &Figure> {
    let board = &game.board;
    let tiles = board.all_tiles_near(centre);
    let near = game.figures.on_land(board).filter(move |&(_, part)| {
        let is_near = |part| tiles.contains(&board.tile_of(part));
        let is_on_all = board.kind(part).is_shelter && game.on(ruling::bridges_castles_and_bazaars::LORD_ON_BOTH_TILES);
        if is_on_all { board.feature_parts(part).any(is_near) } else { is_near(part) }
    });
    near.map(|(figure, _)| figure)
}

/// How many of these figures each player owns.
pub fn followers_by_player<'a>(figures: impl Iterator<Item = &'a Figure>) -> ByPlayer<u32> {
    let mut counts = ByPlayer::default();
    figures.for_each(|figure| counts[figure.owner] += 1);
    counts
}

/// Whether a figure of this kind can stand on such a part.
pub fn may_stand(game: &Game, figure: &'static FigureKind, part: &'static Kind) -> bool {
    (figure.stands_on)(part) || hooks::may_stand_too(game, figure, part)
}

/// A follower who occupies the part's feature, in whichever place of a building.
#[inline]
pub fn occupant_of(game: &Game, part: PartId) -> Option<&Figure> {
    let first = |part| game.figures.followers_on(&game.board, part).next();
    first(part).or_else(|| first(game.board.twin(part)?))
}

/// Whether a follower there is in a cloister, as a monk or as a prior.
pub fn is_in_cloister(board: &Board, part: PartId) -> bool {
    board.kind(part).is_cloister() || board.twin(part).is_some_and(|twin| board.kind(twin).is_cloister())
}

/// Whether a figure comes too late for this part. A field is never finished, and nor is a prior's place.
pub fn is_finished(game: &Game, part: PartId) -> bool {
    let board = &game.board;
    board.kind(part) != &FIELD && (board.is_closed(part) || board.is_completed_by_roads(part))
}

/// For an invariant: names the first figure on the board that `is_wrong` picks, and says `what` about it.
pub fn check_figures(game: &Game, what: &str, is_wrong: impl Fn(&Figure, PartId) -> bool) -> Result<(), String> {
    let wrong = game.figures.standing().find(|&(figure, part)| is_wrong(figure, part));
    wrong.map_or(Ok(()), |(figure, _)| Err(format!("the {} {what}", figure_with_spot(game, figure))))
}
