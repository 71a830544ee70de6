//! Buildings, whose open ends are the empty cells around them.

use super::*;
use crate::board::Ring;

impl Board {
    /// Flags the empty cells that a building waits for, and counts them.
    pub(super) fn await_ring(&mut self, cell: Cell, ring: Ring) -> u32 {
        // A building that no ring completes keeps one end open, which no tile closes.
        let mut empty = u32::from(matches!(ring, Ring::Never | Ring::Roads | Ring::Own));
        for next in cell.around() {
            if ring.holds(cell, next)
                && !self.at(next).is_some_and(|there| self.fills_ring(self.tile(there), next, cell, ring))
            {
                self.sites.get_mut(next).awaited = true;
                empty += 1;
            }
        }
        empty
    }

    /// Whether a tile on this cell counts as a neighbour of the building on `centre`.
    fn fills_ring(&self, tile: Tile, cell: Cell, centre: Cell, ring: Ring) -> bool {
        let is_open = |side: Side| cell.beside(side) == centre && tile.edge(side) == Terrain::Gap;
        let leaves_side_open = || self.sides_need_edges && ring == Ring::Four && Side::ALL.into_iter().any(is_open);
        ring.holds(centre, cell) && !(tile.is_triangle() && (self.rings_need_squares || leaves_side_open()))
    }

    /// Tells the buildings around a new tile about it. `before` is the triangle that its cell held.
    pub(super) fn fill_rings(&mut self, id: TileId, before: Option<Tile>, completed: &mut Completed) {
        let (tile, cell) = (self.tile(id), self.cell(id));
        for next in cell.around() {
            let Site { has_building: true, holds: Holds::Tile(neighbour), .. } = self.sites.get(next) else { continue };
            for part in self.parts_of(neighbour) {
                let Some(building) = self.kind(part).building else { continue };
                let fills = |tile| self.fills_ring(tile, cell, next, building.completed_by);
                if fills(tile) && !before.is_some_and(fills) {
                    self.features.close(part, 1);
                    completed.extend(self.is_closed(part).then_some(part));
                }
            }
        }
    }
}
