//! Buildings, whose open ends are the empty cells around them.

use super::*;
use crate::board::Ring;

impl Board {
    /// Flags the empty cells that a building waits for, and counts them.
    pub(super) fn await_ring(&mut self, cell: Cell, ring: Ring) -> u32 {
        // A building that no ring completes keeps one end open, which no tile closes.
        let mut empty = u32::from(matches!(ring, Ring::Never | Ring::Own));
        for next in cell.around().into_iter().filter(|&next| in_ring(cell, next, ring)) {
            if !self.fills_ring(next) {
                self.sites.get_mut(next).awaited = true;
                empty += 1;
            }
        }
        empty
    }

    /// Whether the cell counts as covered for the buildings around it.
    pub(super) fn fills_ring(&self, cell: Cell) -> bool {
        self.at(cell).is_some_and(|tile| !(self.rings_need_squares && self.tile(tile).is_triangle()))
    }

    /// Tells the buildings around a cell that it has been covered.
    pub(super) fn fill_rings(&mut self, cell: Cell, completed: &mut Completed) {
        for next in cell.around() {
            for part in self.at(next).map(|tile| self.parts_of(tile)).into_iter().flatten() {
                if self.kind(part).building.is_some_and(|building| in_ring(next, cell, building.completed_by)) {
                    self.features.close(part, 1);
                    completed.extend(self.is_closed(part).then_some(part));
                }
            }
        }
    }
}

fn in_ring(centre: Cell, neighbour: Cell, ring: Ring) -> bool {
    ring == Ring::Eight || (ring == Ring::Four && centre.shares_edge_with(neighbour))
}
