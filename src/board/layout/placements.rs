//! Where a tile fits, going by its edges alone.

use std::fmt;

use super::*;

impl Board {
    /// Must be called before any tile is laid, if edges need not match.
    pub fn allow_clashes(&mut self) {
        self.allows_clashes = true;
    }

    /// Lets an empty board take its first tile at 0,0.
    pub fn open_origin(&mut self) {
        self.sites.get_mut(Cell::ORIGIN).holds = Holds::Frontier(self.frontier.add(Cell::ORIGIN));
    }

    /// Every empty cell that shares an edge with a tile.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.frontier.all()
    }

    /// Whether the cell has room for the tile, touches the board, and every neighbour's edge matches the tile.
    #[inline]
    pub fn accepts(&self, tile: Tile, cell: Cell) -> bool {
        match self.sites.get(cell).holds {
            Holds::Frontier(slot) => self.frontier.accepts(slot, tile),
            Holds::Tile(there) => self.can_fill(there, tile),
            Holds::Nothing => false,
        }
    }

    /// The [`Board::mismatches`] that keep the tile off the cell.
    pub fn clashes(&self, tile: Tile, cell: Cell) -> impl Iterator<Item = impl fmt::Display> {
        self.mismatches(tile, cell).filter(|_| !self.allows_clashes)
    }

    /// Each way in which the tile would meet an edge of another terrain, in words.
    pub fn mismatches(&self, tile: Tile, cell: Cell) -> impl Iterator<Item = impl fmt::Display> {
        Side::ALL.into_iter().filter_map(move |side| {
            let (there, own) = (cell.beside(side), tile.edge(side));
            let other = self.tile(self.at(there)?);
            let facing = other.edge(side.opposite());
            (!own.matches(facing)).then_some(fmt::from_fn(move |f| {
                let (side, own, facing) = (side.name(), own.kind().name, facing.kind().name);
                write!(f, "its {side} edge is a {own}, but {other} at {there} shows a {facing} there")
            }))
        })
    }

    /// Every distinct way in which the board accepts the tile.
    pub fn placements(&self, tile: Tile) -> impl Iterator<Item = (Tile, Cell)> {
        tile.rotations().iter().flat_map(|&turned| self.frontier.cells(turned).map(move |cell| (turned, cell)))
    }

    /// Whether any of the [`Board::placements`] is wanted. Plain loops take half the time of that iterator.
    #[inline]
    pub fn has_placement(&self, tile: Tile, is_wanted: impl Fn(Tile, Cell) -> bool) -> bool {
        for &turned in tile.rotations() {
            for cell in self.frontier.cells(turned) {
                if is_wanted(turned, cell) {
                    return true;
                }
            }
        }
        false
    }

    /// One of the placements of these tiles as they lie, without listing them: `pick` is told how many there are.
    #[inline]
    pub fn pick_placement(&self, turned: &[Tile], pick: impl FnOnce(usize) -> usize) -> Option<(Tile, Cell)> {
        self.frontier.pick(turned, pick)
    }
}
