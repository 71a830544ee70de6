//! Questions about parts and the features that they form.

use rustc_hash::FxHashSet;

use super::*;
use crate::board::ROAD;

impl Board {
    pub fn parts_of(&self, id: TileId) -> impl Iterator<Item = PartId> + use<> {
        let Laid { tile, first_part, .. } = self.tiles[id.index()];
        (first_part.0..first_part.0 + tile.parts().len() as u32).map(PartId)
    }

    /// The part's place among those of its tile.
    pub fn index_of(&self, part: PartId) -> usize {
        (part.0 - self.tiles[self.tile_of(part).index()].first_part.0) as usize
    }

    pub fn part(&self, id: PartId) -> &'static Part {
        self.features.node(id).part
    }

    pub fn kind(&self, part: PartId) -> &'static Kind {
        self.features.node(part).kind
    }

    pub fn tile_of(&self, part: PartId) -> TileId {
        self.features.node(part).tile
    }

    pub fn cell_of(&self, part: PartId) -> Cell {
        self.cell(self.tile_of(part))
    }

    /// A name for the part's feature. It changes when features merge, so nothing keeps it from one tile to the next.
    pub fn feature(&self, part: PartId) -> PartId {
        self.features.node(part).root
    }

    pub fn same_feature(&self, one: PartId, other: PartId) -> bool {
        self.feature(one) == self.feature(other)
    }

    /// Whether the part's feature can grow no further: for anything but a field, whether it is completed.
    pub fn is_closed(&self, part: PartId) -> bool {
        self.open_ends(part) == 0
    }

    /// The half-edges of the part's feature that face an empty cell, or the neighbours that a building lacks.
    pub fn open_ends(&self, part: PartId) -> u32 {
        self.features.node(self.feature(part)).open
    }

    /// All parts of the feature that this part belongs to.
    pub fn feature_parts(&self, part: PartId) -> impl Iterator<Item = PartId> {
        self.features.ring(part)
    }

    /// Whether no earlier part of its tile is in the same feature, which picks one part for each tile and feature.
    pub fn is_first_on_tile(&self, part: PartId) -> bool {
        let first = self.tiles[self.tile_of(part).index()].first_part;
        (first.0..part.0).all(|earlier| !self.same_feature(PartId(earlier), part))
    }

    /// Whether the part is a building that its roads complete, and they are all closed.
    pub fn is_completed_by_roads(&self, part: PartId) -> bool {
        self.kind(part).building.is_some_and(|it| it.completed_by == crate::board::Ring::Roads)
            && self.parts_of(self.tile_of(part)).all(|it| self.kind(it) != &crate::board::ROAD || self.is_closed(it))
    }

    /// How many tiles the feature lies on. A tile counts once.
    pub fn feature_size(&self, part: PartId) -> u32 {
        self.feature_tiles(part).count() as u32 + self.supposed_tiles(part)
    }

    /// How many parts the feature has.
    pub fn feature_part_count(&self, part: PartId) -> u32 {
        self.features.node(self.feature(part)).size
    }

    pub fn count_marks(&self, part: PartId, mark: &Mark) -> u32 {
        self.feature_parts(part).map(|part| self.part(part).count(mark)).sum()
    }

    /// The parts of the same tile that this one touches.
    pub fn borders(&self, part: PartId) -> impl Iterator<Item = PartId> + use<> {
        let first = self.tiles[self.tile_of(part).index()].first_part;
        self.part(part).borders().map(move |index| PartId(first.0 + index as u32))
    }

    /// The parts into which this one runs, across an edge or a link. One may come twice.
    pub fn links(&self, part: PartId) -> impl Iterator<Item = PartId> {
        let own = self.part(part);
        let neighbours = self.tiles[self.tile_of(part).index()].neighbours;
        let gap = self.tile(self.tile_of(part)).gap();
        let across = own.halves.without(gap).indices().filter_map(move |half| {
            let (neighbour, side) = (neighbours[half / 2]?, Side::ALL[half / 2]);
            let matches = self.tile(self.tile_of(part)).edge(side).matches(self.tile(neighbour).edge(side.opposite()));
            self.part_facing(neighbour, own.kind, half).filter(|_| matches)
        });
        across.chain(self.linked_to(part))
    }

    fn part_facing(&self, neighbour: TileId, kind: &Kind, half: usize) -> Option<PartId> {
        let (other, facing_half) = (&self.tiles[neighbour.index()], half ^ 0b101);
        other.tile.part_at(facing_half, kind == &FIELD).map(|index| other.part(index))
    }

    /// The parts of other tiles that this one touches at a wall: a walled building, or all that meets one.
    pub fn across_walls(&self, part: PartId) -> impl Iterator<Item = PartId> {
        let (own, halves) = (&self.tiles[self.tile_of(part).index()], self.part(part).halves);
        let sides = Side::ALL.into_iter().zip(own.neighbours).take(if self.has_walls { 4 } else { 0 });
        sides.filter_map(|(side, other)| Some((side, other?))).flat_map(move |(side, other)| {
            self.parts_of(other).filter(move |&theirs| {
                let reaches = |halves: Halves, side| halves.meets(Halves::of_side(side));
                (own.tile.is_walled() && reaches(self.part(theirs).halves, side.opposite()))
                    || (self.tile(other).is_walled() && reaches(halves, side))
            })
        })
    }

    /// The parts that came with the latest tile of a cell: all, unless that was a second triangle.
    pub fn fresh_parts(&self, id: TileId) -> impl Iterator<Item = PartId> + use<> {
        self.parts_of(id).skip(self.tile(id).older_parts())
    }

    /// Whether the part is among the tile's [`Board::fresh_parts`].
    #[inline]
    pub fn is_fresh_on(&self, id: TileId, part: PartId) -> bool {
        let laid = &self.tiles[id.index()];
        self.tile_of(part) == id && part >= laid.part(laid.tile.older_parts())
    }

    /// Every part on the board.
    pub fn parts(&self) -> impl Iterator<Item = PartId> {
        self.tiles().flat_map(|tile| self.parts_of(tile))
    }

    /// One part for each feature of this kind.
    pub fn features_of(&self, kind: &Kind) -> impl Iterator<Item = PartId> {
        self.features.roots_of(kind)
    }

    /// The same, of those that share a tile with this feature.
    pub fn features_along(&self, part: PartId, kind: &Kind) -> Vec<PartId> {
        let tiles = self.feature_parts(part).map(|it| self.tile_of(it));
        let parts = tiles.flat_map(|tile| self.parts_of(tile)).filter(|&it| self.kind(it) == kind);
        let mut features: Vec<_> = parts.map(|it| self.feature(it)).collect();
        features.sort_unstable();
        features.dedup();
        features
    }

    /// The tile's first part of this kind.
    pub fn part_on(&self, tile: TileId, kind: &Kind) -> Option<PartId> {
        self.parts_of(tile).find(|&part| self.kind(part) == kind)
    }

    /// The other roads that end at the same junction as this part.
    pub fn roads_meeting(&self, part: PartId) -> impl Iterator<Item = PartId> {
        let ends_there = |part| self.kind(part) == &ROAD && self.part(part).loose_ends == 0;
        self.borders(part).filter(move |&other| ends_there(part) && ends_there(other))
    }

    /// The other spot in a building that has two, such as the monk's and the prior's.
    #[inline]
    pub fn twin(&self, part: PartId) -> Option<PartId> {
        let kind = self.kind(part);
        let [one, other] = kind.building?.mark.buildings() else { return None };
        self.part_on(self.tile_of(part), if kind == *one { other } else { one })
    }

    /// The tiles that the feature lies on, each once.
    pub fn feature_tiles(&self, part: PartId) -> impl Iterator<Item = TileId> {
        self.feature_parts(part).filter(|&part| self.is_first_on_tile(part)).map(|part| self.tile_of(part))
    }

    /// The parts of its feature that can be reached from this one, nearest first, each with its distance in tiles.
    /// The search does not go on through a part for which `stops` is true.
    pub fn walk(&self, from: PartId, stops: impl Fn(PartId) -> bool) -> Vec<(PartId, u32)> {
        let (mut reached, mut seen, mut index) = (vec![(from, 0)], FxHashSet::from_iter([from]), 0);
        while let Some(&(part, distance)) = reached.get(index) {
            let onward = self.links(part).filter(|&link| !stops(part) && seen.insert(link));
            reached.extend(onward.map(|link| (link, distance + u32::from(self.tile_of(link) != self.tile_of(part)))));
            index += 1;
        }
        reached
    }
}
