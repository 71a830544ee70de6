//! The tiles on the table, and every question about how they lie.

use std::fmt;

use smallvec::SmallVec;

use super::features::Features;
use super::frontier::{Frontier, Slot};
use super::grid::Grid;
use super::{CORNER, Cell, FIELD, Halves, Kind, Mark, Part, PartId, Ring, Side, Terrain, Tile};

/// A tile on the board, numbered in the order of laying.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TileId(u16);

impl TileId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug)]
struct Laid {
    tile: Tile,
    cell: Cell,
    first_part: PartId,
    neighbours: [Option<TileId>; 4],
}

impl Laid {
    fn part(&self, index: usize) -> PartId {
        PartId(self.first_part.0 + index as u32)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Site {
    holds: Holds,
    /// A building next to this empty cell waits for a tile here.
    awaited: bool,
}

#[derive(Clone, Copy, Debug, Default)]
enum Holds {
    #[default]
    Nothing,
    Frontier(Slot),
    Tile(TileId),
}

static RESERVE: Part = Part::new(&CORNER, Halves::NONE);

/// The features that one tile completed.
pub type Completed = SmallVec<[PartId; 4]>;

/// The tiles that have been laid.
#[derive(Clone, Debug, Default)]
pub struct Board {
    tiles: Vec<Laid>,
    sites: Grid<Site>,
    features: Features,
    frontier: Frontier,
    /// Whether each tile keeps a part in reserve, for a road that may be built over it.
    allows_spans: bool,
    has_walls: bool,
}

impl Board {
    /// Makes room for about this many more tiles.
    pub fn reserve(&mut self, tiles: usize) {
        self.tiles.reserve(tiles);
        self.features.reserve(4 * tiles);
        self.frontier.reserve(tiles);
    }

    /// Lays a tile on an empty cell whose neighbours match it, and tells which features that completes.
    pub fn lay(&mut self, tile: Tile, cell: Cell) -> (TileId, Completed) {
        let id = TileId(self.tiles.len() as u16);
        let site = std::mem::replace(self.sites.get_mut(cell), Site { holds: Holds::Tile(id), awaited: false });
        if let Holds::Frontier(slot) = site.holds {
            self.frontier.remove(slot);
        }
        let mut laid = Laid { tile, cell, first_part: self.features.next_id(), neighbours: [None; 4] };
        for part in tile.parts() {
            let open = match part.kind.building {
                Some(building) => self.await_ring(cell, building.completed_by),
                None => part.halves.count(),
            };
            self.features.add(part, id, open);
        }
        if self.allows_spans {
            self.features.add(&RESERVE, id, 1);
        }
        for side in Side::ALL {
            let next = cell.beside(side);
            let holds = &mut self.sites.get_mut(next).holds;
            let slot = match *holds {
                Holds::Tile(neighbour) => {
                    laid.neighbours[side.index()] = Some(neighbour);
                    self.tiles[neighbour.index()].neighbours[side.opposite().index()] = Some(id);
                    self.join(&laid, side, neighbour);
                    continue;
                }
                Holds::Frontier(slot) => slot,
                Holds::Nothing => self.frontier.add(next),
            };
            *holds = Holds::Frontier(slot);
            self.frontier.require(slot, side.opposite(), tile.edge(side));
        }
        self.tiles.push(laid);

        let mut completed = Completed::new();
        for (own, part) in tile.parts().iter().zip((laid.first_part.0..).map(PartId)) {
            if own.kind != &FIELD && self.is_closed(part) && self.is_first_on_tile(part) {
                completed.push(part);
            }
        }
        self.has_walls |= tile.is_walled();
        if self.has_walls {
            self.end_at_walls(id, &mut completed);
        }
        if site.awaited {
            self.fill_rings(cell, &mut completed);
        }
        (id, completed)
    }

    fn join(&mut self, laid: &Laid, side: Side, neighbour: TileId) {
        let (other, first) = (&self.tiles[neighbour.index()], 2 * side.index());
        for (own, theirs) in laid.tile.rim().into_iter().zip(other.tile.rim()) {
            let [one, two] = [first, first + 1].map(|half| own[half].zip(theirs[facing_half(half)]));
            let mut join = |(own, theirs): (u8, u8), ends| {
                self.features.join(laid.part(own.into()), other.part(theirs.into()), ends);
            };
            if one == two {
                if let Some(pair) = one {
                    join(pair, 4);
                }
            } else {
                [one, two].into_iter().flatten().for_each(|pair| join(pair, 2));
            }
        }
    }

    /// Closes what meets a wall along the edges of a new tile.
    fn end_at_walls(&mut self, id: TileId, completed: &mut Completed) {
        for (side, other) in Side::ALL.into_iter().zip(self.tiles[id.index()].neighbours) {
            for (tile, side, wall) in
                other.into_iter().flat_map(|other| [(id, side, other), (other, side.opposite(), id)])
            {
                for part in self.parts_of(tile).filter(|_| self.tile(wall).is_walled()).collect::<Completed>() {
                    let ends = self.part(part).halves.shared_with(Halves::of_side(side)).count();
                    self.features.close(part, ends);
                    completed.extend((ends > 0 && self.is_closed(part) && self.kind(part) != &FIELD).then_some(part));
                }
            }
        }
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
            if let Holds::Frontier(slot) = self.sites.get(self.cell(id).beside(side)).holds {
                self.frontier.require(slot, side.opposite(), Terrain::Road);
            }
        }
    }

    /// Builds something of another kind over a closed feature.
    pub fn convert(&mut self, feature: PartId, kind: &'static Kind) {
        for part in self.feature_parts(feature).collect::<Completed>() {
            self.features.node_mut(part).kind = kind;
        }
    }

    /// Every empty cell that shares an edge with a tile.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.frontier.all()
    }

    /// Flags the empty cells that a building waits for, and counts them.
    fn await_ring(&mut self, cell: Cell, ring: Ring) -> u32 {
        let mut empty = u32::from(ring == Ring::Never);
        for next in cell.around().into_iter().filter(|&next| in_ring(cell, next, ring)) {
            let site = self.sites.get_mut(next);
            if !matches!(site.holds, Holds::Tile(_)) {
                site.awaited = true;
                empty += 1;
            }
        }
        empty
    }

    fn fill_rings(&mut self, cell: Cell, completed: &mut Completed) {
        for next in cell.around() {
            for part in self.at(next).map(|tile| self.parts_of(tile)).into_iter().flatten() {
                if self.kind(part).building.is_some_and(|building| in_ring(next, cell, building.completed_by)) {
                    self.features.close(part, 1);
                    completed.extend(self.is_closed(part).then_some(part));
                }
            }
        }
    }

    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    pub fn part_count(&self) -> usize {
        self.features.next_id().index()
    }

    /// The part with this index, below [`Board::part_count`].
    pub fn nth_part(&self, index: usize) -> PartId {
        PartId(index.min(self.part_count() - 1) as u32)
    }

    /// The tile with this index, below [`Board::tile_count`].
    pub fn nth_tile(&self, index: usize) -> TileId {
        TileId(index.min(self.tile_count() - 1) as u16)
    }

    pub fn tiles(&self) -> impl DoubleEndedIterator<Item = TileId> + use<> {
        (0..self.tiles.len() as u16).map(TileId)
    }

    pub fn at(&self, cell: Cell) -> Option<TileId> {
        if let Holds::Tile(tile) = self.sites.get(cell).holds { Some(tile) } else { None }
    }

    pub fn tile(&self, id: TileId) -> Tile {
        self.tiles[id.index()].tile
    }

    pub fn cell(&self, id: TileId) -> Cell {
        self.tiles[id.index()].cell
    }

    /// The tiles that share an edge with this one.
    pub fn neighbours(&self, id: TileId) -> impl Iterator<Item = TileId> + use<> {
        self.sides(id).into_iter().flatten()
    }

    /// The neighbour on each side.
    pub fn sides(&self, id: TileId) -> [Option<TileId>; 4] {
        self.tiles[id.index()].neighbours
    }

    /// Whether the cell is empty, touches the board, and every neighbour's edge matches the tile.
    pub fn accepts(&self, tile: Tile, cell: Cell) -> bool {
        matches!(self.sites.get(cell).holds, Holds::Frontier(slot) if self.frontier.accepts(slot, tile))
    }

    /// Each way in which the tile would meet an edge of another terrain, in words.
    pub fn clashes(&self, tile: Tile, cell: Cell) -> impl Iterator<Item = impl fmt::Display> {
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

    /// One of the [`Board::placements`] of these tiles, without listing them: `pick` is told how many there are.
    pub fn pick_placement(
        &self,
        tiles: impl Iterator<Item = Tile>,
        pick: impl FnOnce(usize) -> usize,
    ) -> Option<(Tile, Cell)> {
        let (mut up_to, mut total) = (SmallVec::<[(Tile, usize); 12]>::new(), 0);
        for tile in tiles {
            for &turned in tile.rotations() {
                up_to.push((turned, total));
                total += self.frontier.count(turned);
            }
        }
        let index = pick(Some(total).filter(|&total| total > 0)?);
        let (turned, before) = up_to[up_to.iter().filter(|&&(_, before)| before <= index).count() - 1];
        Some((turned, self.frontier.nth(turned, index - before)?))
    }

    pub fn parts_of(&self, id: TileId) -> impl Iterator<Item = PartId> + use<> {
        let Laid { tile, first_part, .. } = self.tiles[id.index()];
        (first_part.0..first_part.0 + tile.parts().len() as u32).map(PartId)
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

    /// How many tiles the feature lies on. A tile counts once.
    pub fn feature_size(&self, part: PartId) -> u32 {
        self.feature_parts(part).filter(|&part| self.is_first_on_tile(part)).count() as u32
    }

    pub fn count_marks(&self, part: PartId, mark: &Mark) -> u32 {
        self.feature_parts(part).map(|part| self.part(part).count(mark)).sum()
    }

    /// The parts of the same tile that this one touches.
    pub fn borders(&self, part: PartId) -> impl Iterator<Item = PartId> + use<> {
        let first = self.tiles[self.tile_of(part).index()].first_part;
        self.part(part).borders().map(move |index| PartId(first.0 + index as u32))
    }

    /// The parts of neighbouring tiles into which this one runs. One may come twice.
    pub fn links(&self, part: PartId) -> impl Iterator<Item = PartId> {
        let own = self.part(part);
        let neighbours = self.tiles[self.tile_of(part).index()].neighbours;
        own.halves.indices().filter_map(move |half| self.part_facing(neighbours[half / 2]?, own.kind, half))
    }

    /// The parts on the board into which a tile would run if it were laid on the cell. One may come twice.
    pub fn would_extend(&self, tile: Tile, cell: Cell) -> SmallVec<[PartId; 16]> {
        let mut parts = SmallVec::new();
        for side in Side::ALL {
            let Some(other) = self.at(cell.beside(side)).map(|id| &self.tiles[id.index()]) else { continue };
            for (own, theirs) in tile.rim().into_iter().zip(other.tile.rim()) {
                for half in [2 * side.index(), 2 * side.index() + 1] {
                    if let Some(index) = own[half].and(theirs[facing_half(half)]) {
                        parts.push(other.part(index.into()));
                    }
                }
            }
        }
        parts
    }

    fn part_facing(&self, neighbour: TileId, kind: &Kind, half: usize) -> Option<PartId> {
        let (other, half) = (&self.tiles[neighbour.index()], facing_half(half));
        other.tile.rim()[usize::from(kind == &FIELD)][half].map(|index| other.part(index.into()))
    }
}

/// The half-edge of the neighbouring tile that lies against this one.
fn facing_half(half: usize) -> usize {
    half ^ 0b101
}

fn in_ring(centre: Cell, neighbour: Cell, ring: Ring) -> bool {
    ring == Ring::Eight || (ring == Ring::Four && centre.shares_edge_with(neighbour))
}
