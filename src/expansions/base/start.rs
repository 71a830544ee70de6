//! What lies on the table before play: the start tile, and the blocks of tiles that replace or join it.

use crate::rules::prelude::*;

/// A start piece of several tiles.
pub struct StartBlock {
    /// The word for it in a board.
    pub name: &'static str,
    pub ruling: Ruling,
    /// The mark that covers its middle.
    pub ground: &'static Mark,
    /// Its cell at the start of a game.
    pub home: Cell,
    pub replaces_start_tile: bool,
    /// No source gives the printed rim, so this one is made up.
    pub stand_in: bool,
    /// Each tile, after how far east and south of the block's cell it lies.
    pub tiles: &'static [(i16, i16, &'static str)],
}

pub static BLOCK: Phrase = Phrase::fact(
    "{block} at {cell}",
    "carcassonne at 5,5",
    "a start piece of several tiles; a board takes its name in this one cell",
    |game, args| {
        let (name, cell): (&str, Cell) = args.read();
        let lies =
            |it: &Placement| game.board.at(it.cell).is_some_and(|tile| game.board.tile(tile).unspanned() == it.tile);
        Finding::whether(
            StartBlock::find(name).is_some_and(|(_, block)| block.at(game, cell).iter().all(lies)),
            say!(BLOCK, name, cell),
        )
    },
    (Stage::Tiles, |game, args| {
        let (name, cell): (&str, Cell) = args.read();
        let Some((_, block)) = StartBlock::find(name) else { return Ok(()) };
        if game.board.tiles().any(|tile| game.board.tile(tile).has(block.ground)) {
            return Err(LookupError::wrong(format!("`{name}` is given twice"), "there is only one"));
        }
        block.at(game, cell).into_iter().try_for_each(|it| super::tile_facts::give_tile(game, it.tile, it.cell))
    }),
);

impl StartBlock {
    pub fn find(name: &str) -> Option<(&'static Component, &'static StartBlock)> {
        Component::all().iter().find_map(|&it| Some((it, it.block.filter(|block| block.name == name)?)))
    }

    /// The block that a tile belongs to.
    pub fn of(game: &Game, tile: TileId) -> Option<&'static StartBlock> {
        let ground = game.board.tile(tile).parts().iter().find_map(Part::ground_mark)?;
        Component::all().iter().filter_map(|it| it.block).find(|block| block.ground == ground)
    }

    /// The block that a tile lies wholly inside.
    pub fn around(game: &Game, tile: TileId) -> Option<&'static StartBlock> {
        game.board.tile(tile).is_enclosed().then(|| StartBlock::of(game, tile)).flatten()
    }

    /// Its tiles, if its cell is this one.
    pub fn at(&self, game: &Game, cell: Cell) -> Vec<Placement> {
        let tile = |text| Printed::new(self.name, 0, text).tile(game.rules.uses());
        self.tiles
            .iter()
            .map(|&(east, south, text)| Placement { tile: tile(text), cell: cell.offset(east, south) })
            .collect()
    }
}

/// The single tiles that a game starts from. A spring comes last, so that nothing lies in the river's way.
pub fn start_tiles(game: &Game) -> Vec<Tile> {
    let mut tiles = Vec::new();
    hooks::start_tiles(game, &mut tiles);
    tiles.sort_by_key(|tile| tile.shows(&RIVER));
    tiles
}

/// Lays what a game with these expansions starts from.
pub fn lay_start(game: &mut Game) {
    let blocks: Vec<_> = game.rules.uses().components().filter_map(|component| component.block).collect();
    let (springs, mut tiles): (Vec<_>, Vec<_>) = start_tiles(game).into_iter().partition(|tile| tile.shows(&RIVER));
    // A block that only joins the start has roads all round, and a spring has none for it.
    let needs_start_tile =
        (springs.is_empty() || !blocks.is_empty()) && !hooks::suspends(game, super::r::TILE_ADJACENT, None);
    if tiles.is_empty() && needs_start_tile && !blocks.iter().any(|block| block.replaces_start_tile) {
        tiles.push(super::start_tile());
    }
    let of_blocks =
        |replaces| blocks.iter().filter(move |it| it.replaces_start_tile == replaces).map(|it| it.at(game, it.home));
    let singles = |tiles: Vec<Tile>| tiles.into_iter().map(|tile| vec![Placement { tile, cell: Cell::ORIGIN }]);
    let pieces = of_blocks(true).chain(singles(tiles)).chain(of_blocks(false)).chain(singles(springs));
    for piece in pieces.collect::<Vec<_>>() {
        dock(game, &piece);
    }
    if game.board.tile_count() == 0 {
        game.board.open_origin();
    }
}

/// Lays a piece where it says if it fits there, and otherwise as far south as it fits.
pub fn dock(game: &mut Game, piece: &[Placement]) {
    let board = &game.board;
    let fits = |piece: &Vec<Placement>| {
        piece.iter().all(|it| board.at(it.cell).is_none() && board.clashes(it.tile, it.cell).next().is_none())
            && piece.iter().any(|it| board.tile_count() == 0 || board.accepts(it.tile, it.cell))
    };
    let has_spring = piece.iter().any(|it| it.tile.shows(&RIVER));
    let at_home = Some(piece.to_vec()).filter(|_| board.tile_count() == 0 || !has_spring);
    let elsewhere =
        docking_cells(board).into_iter().flat_map(|to| piece.iter().map(move |it| moved(piece, it.cell, to)));
    for Placement { tile, cell } in at_home.into_iter().chain(elsewhere).find(fits).unwrap_or_default() {
        game.board.lay(super::as_laid(game, tile, cell), cell);
    }
}

/// The cells beside the board, southernmost first, but for those in the river's way.
fn docking_cells(board: &Board) -> Vec<Cell> {
    let is_clear = |cell: &Cell| board.tiles().all(|it| !board.tile(it).shows(&RIVER) || cell.y < board.cell(it).y);
    let mut cells: Vec<_> = board.open_cells().filter(is_clear).collect();
    cells.sort_unstable_by_key(|cell| (-cell.y, cell.x));
    cells
}

/// The piece with one of its cells brought to another, and its spring turned to flow south.
fn moved(piece: &[Placement], from: Cell, to: Cell) -> Vec<Placement> {
    let southward =
        |tile: Tile| tile.rotations().iter().copied().find(|it| it.edge(Side::South) == Terrain::Water).unwrap_or(tile);
    let place =
        |it: &Placement| Placement { tile: southward(it.tile), cell: it.cell.offset(to.x - from.x, to.y - from.y) };
    piece.iter().map(place).collect()
}
