//! Changing tiles that are on the board already: spans, second triangles, and links.

use super::*;
use crate::board::triangle::MAX_PARTS;

impl Board {
    /// Must be called before any tile is laid, if roads are to be built over tiles.
    pub fn allow_spans(&mut self) {
        self.allows_spans = true;
    }

    /// Replaces a tile by itself with a road over it, both of whose ends face empty cells.
    pub fn span(&mut self, id: TileId, spanned: Tile) {
        self.tiles[id.index()].tile = spanned;
        for (part, own) in self.parts_of(id).zip(spanned.parts()) {
            let node = self.features.node_mut(part);
            node.part = own;
            if node.kind == RESERVE.kind {
                (node.kind, node.open) = (own.kind, own.halves.count());
            }
        }
        for side in Side::ALL.into_iter().filter(|&side| spanned.edge(side) == Terrain::Road) {
            if let Holds::Frontier(slot) = self.sites.get(self.cell(id).beside(side)).holds
                && !self.allows_clashes
            {
                self.frontier.require_instead(slot, side.opposite(), Terrain::Road);
            }
        }
    }

    /// Builds something of another kind over a closed feature.
    pub fn convert(&mut self, feature: PartId, kind: &'static Kind) {
        for part in self.feature_parts(feature).collect::<Parts>() {
            self.features.node_mut(part).kind = kind;
        }
    }

    /// Completes a building that no ring of tiles does.
    pub fn complete(&mut self, building: PartId) {
        self.features.close(building, self.open_ends(building));
    }

    /// Gives a feature an open end that no tile closes.
    pub fn hold_open(&mut self, feature: PartId) {
        self.features.open(feature, 1);
    }

    /// Keeps parts in reserve for a cell's second triangle, or joins the two that it has.
    #[cold]
    pub(super) fn finish_triangles(&mut self, id: TileId) {
        let laid = self.tiles[id.index()];
        if laid.tile.is_triangle() {
            (0..MAX_PARTS).for_each(|_| self.features.add(&RESERVE, id, 1));
        }
        for (one, other) in laid.tile.seams() {
            self.features.join(laid.part(one), laid.part(other), 0);
            self.links.push((laid.part(one), laid.part(other)));
        }
    }

    #[cold]
    pub(super) fn can_fill(&self, id: TileId, tile: Tile) -> bool {
        self.tile(id).filled_with(tile).is_some() && self.clashes(tile, self.cell(id)).next().is_none()
    }

    /// Lays a cell's second triangle, and tells which features that completes.
    #[cold]
    pub(super) fn fill(&mut self, id: TileId, second: Tile) -> Completed {
        let (first, mut completed) = (self.tile(id), Completed::new());
        let Some(square) = first.filled_with(second) else { return completed };
        let done: Completed = self.parts_of(id).filter(|&part| self.is_closed(part)).collect();
        let mut laid = Laid { tile: square, ..self.tiles[id.index()] };
        for (index, own) in square.parts().iter().enumerate() {
            let part = laid.part(index);
            if let Some(before) = first.parts().get(index) {
                self.features.close(part, before.halves.shared_with(first.gap()).count());
            } else {
                let open = self.ends_of(own, laid.cell);
                self.features.detach(part, open);
                self.features.node_mut(part).kind = own.kind;
            }
            self.features.node_mut(part).part = own;
        }
        first.gap().sides().for_each(|side| _ = self.meet(id, &mut laid, side, self.allows_clashes));
        self.tiles[id.index()] = laid;
        self.finish_triangles(id);
        let is_new = |&part: &PartId| self.is_closed(part) && self.is_first_on_tile(part) && !done.contains(&part);
        completed.extend(self.parts_of(id).filter(|&part| self.kind(part) != &FIELD).filter(is_new));
        self.end_at_walls(id, first.gap(), &mut completed);
        self.fill_rings(id, Some(first), &mut completed);
        completed
    }

    pub fn has_links(&self) -> bool {
        !self.links.is_empty()
    }

    pub(super) fn linked_to(&self, part: PartId) -> impl Iterator<Item = PartId> {
        let both_ways = self.links.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        both_ways.filter(move |&(from, _)| from == part).map(|(_, to)| to)
    }

    /// The ends of a part that wait for a link.
    fn loose_ends(&self, part: PartId) -> u32 {
        let is_through_mouth = |&other: &PartId| self.part(other).loose_ends > 0;
        u32::from(self.part(part).loose_ends)
            .saturating_sub(self.linked_to(part).filter(is_through_mouth).count() as u32)
    }

    /// Makes two parts one feature, wherever they are. If both have a loose end, that closes them.
    pub fn link(&mut self, one: PartId, other: PartId) {
        self.features.join(one, other, 2 * self.loose_ends(one).min(self.loose_ends(other)));
        self.links.push((one, other));
    }

    /// Takes the link between two roads away, which may cut their feature in two.
    pub fn unlink(&mut self, one: PartId, other: PartId) {
        self.links.retain(|&link| link != (one, other) && link != (other, one));
        let parts: Vec<_> = self.feature_parts(one).collect();
        for &part in &parts {
            let tile = self.tile_of(part);
            let is_open = |&side: &Side| {
                let facing = self.sides(tile)[side.index()].map(|other| self.tile(other).edge(side.opposite()));
                let own = self.tile(tile).edge(side);
                own == Terrain::Gap || facing.is_none_or(|edge| edge == Terrain::Gap || !edge.matches(own))
            };
            let open = 2 * self.part(part).halves.sides().filter(is_open).count() as u32 + self.loose_ends(part);
            self.features.detach(part, open);
        }
        for part in parts {
            for link in self.links(part).collect::<Parts>() {
                self.features.join(part, link, 0);
            }
        }
    }
}
