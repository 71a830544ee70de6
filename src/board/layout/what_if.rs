//! What a player asks before a move: what a tile would join, and how a feature could be completed.

use super::*;

impl Board {
    /// Calls `meet` for each part of the tile, by its index, with each part on the board that it would run into, and
    /// with the open ends that this would close.
    #[inline]
    pub fn would_join(&self, tile: Tile, cell: Cell, mut meet: impl FnMut(usize, PartId, u32)) {
        for side in Side::ALL {
            let Some(other) = self.at(cell.beside(side)).map(|id| &self.tiles[id.index()]) else { continue };
            if tile.edge(side).matches(other.tile.edge(side.opposite())) {
                tile.meet(side, other.tile, |own, theirs, ends| meet(own, other.part(theirs), ends));
            }
        }
    }

    /// The parts on the board into which a tile would run if it were laid on the cell. One may come twice.
    pub fn would_extend(&self, tile: Tile, cell: Cell) -> SmallVec<[PartId; 16]> {
        let on_diagonal =
            |there| self.parts_of(there).filter(move |&part| self.part(part).halves.meets(self.tile(there).gap()));
        let mut parts: SmallVec<_> = self.at(cell).into_iter().flat_map(on_diagonal).collect();
        self.would_join(tile, cell, |_, part, _| parts.push(part));
        parts
    }

    pub fn tiles_lacking(&self, part: PartId) -> u32 {
        self.kind(part).tiles_to_close(self.open_ends(part))
    }

    /// The empty cells that the feature waits for, each once.
    pub fn cells_lacking(&self, part: PartId) -> SmallVec<[Cell; 8]> {
        let mut cells = SmallVec::new();
        let mut add = |cell| {
            if self.at(cell).is_none() && !cells.contains(&cell) {
                cells.push(cell);
            }
        };
        for own in self.feature_parts(part) {
            let cell = self.cell_of(own);
            match self.kind(own).building {
                Some(it) => {
                    cell.around().into_iter().filter(|&next| it.completed_by.holds(cell, next)).for_each(&mut add);
                }
                None => self.part(own).halves.sides().for_each(|side| add(cell.beside(side))),
            }
        }
        cells
    }

    /// What a tile on this cell must match on each side. A side with no neighbour is a gap, which matches anything.
    pub fn edges_around(&self, cell: Cell) -> [Terrain; 4] {
        Side::ALL.map(|side| self.at(cell.beside(side)).map_or(Terrain::Gap, |it| self.tile(it).edge(side.opposite())))
    }

    /// Counts the feature as closed, with a tile more at each open edge, until [`Board::stop_supposing`].
    pub fn suppose_closed(&mut self, part: PartId) {
        let feature = self.feature(part);
        self.supposed.push((feature, std::mem::take(&mut self.features.node_mut(feature).open)));
    }

    pub fn stop_supposing(&mut self) {
        while let Some((feature, open)) = self.supposed.pop() {
            self.features.node_mut(feature).open = open;
        }
    }

    /// The tiles that [`Board::suppose_closed`] has added to the feature.
    pub fn supposed_tiles(&self, part: PartId) -> u32 {
        let open = self.supposed.iter().find(|it| it.0 == self.feature(part)).map_or(0, |it| it.1);
        self.kind(part).tiles_to_close(open)
    }
}
