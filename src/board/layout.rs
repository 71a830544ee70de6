//! The tiles on the table: laying one, and looking them up.

mod changes;
mod features;
mod large_tiles;
mod placements;
mod rings;
mod what_if;

use smallvec::SmallVec;

use super::features::Features;
use super::frontier::{Frontier, Slot};
use super::grid::Grid;
use super::{CORNER, Cell, FIELD, Halves, Kind, Mark, Part, PartId, Side, Terrain, Tile};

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
    /// The cells of a large tile form a ring. An ordinary tile names itself.
    next_square: TileId,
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
    has_building: bool,
}

#[derive(Clone, Copy, Debug, Default)]
enum Holds {
    #[default]
    Nothing,
    Frontier(Slot),
    Tile(TileId),
}

/// Holds the number of a part that a span or a second triangle may add, since a tile's parts are numbered in a row.
static RESERVE: Part = Part::new(&CORNER, Halves::NONE);

/// A short list, for going through parts while the board changes.
type Parts = SmallVec<[PartId; 4]>;

/// The features that one tile completed.
pub type Completed = SmallVec<[PartId; 4]>;

/// The tiles that have been laid.
#[derive(Debug, Default)]
#[allow(clippy::struct_excessive_bools)] // Each is a rule of its own.
pub struct Board {
    tiles: Vec<Laid>,
    sites: Grid<Site>,
    features: Features,
    frontier: Frontier,
    /// Whether each tile keeps a part in reserve, for a road that may be built over it.
    allows_spans: bool,
    has_walls: bool,
    /// Whether a tile may lie against an edge of another terrain. What ends at such an edge stays open for good.
    allows_clashes: bool,
    /// Whether a building waits until the cells around it are wholly covered.
    pub rings_need_squares: bool,
    /// Whether a building of four neighbours waits until a tile touches each of its sides.
    pub sides_need_edges: bool,
    /// Parts that are joined without a shared edge, as by a tunnel.
    links: Vec<(PartId, PartId)>,
    /// How many tiles have been laid, a second triangle in a cell included.
    revision: u32,
    /// The features that only count as closed, each with the open ends that it really has.
    supposed: Vec<(PartId, u32)>,
}

crate::clone_by_field!(Board: tiles, sites, features, frontier, allows_spans, has_walls, allows_clashes,
    rings_need_squares, sides_need_edges, links, revision, supposed);

impl Board {
    /// Makes room for about this many more tiles.
    pub fn reserve(&mut self, tiles: usize) {
        self.tiles.reserve(tiles);
        self.features.reserve(4 * tiles);
        self.frontier.reserve(tiles);
    }

    /// Lays a tile on an empty cell whose neighbours match it, and tells which features that completes.
    #[inline]
    pub fn lay(&mut self, tile: Tile, cell: Cell) -> (TileId, Completed) {
        let mut completed = Completed::new();
        (self.lay_noting(tile, cell, &mut completed), completed)
    }

    fn lay_noting(&mut self, tile: Tile, cell: Cell, completed: &mut Completed) -> TileId {
        self.revision += 1;
        let (id, site) = (TileId(self.tiles.len() as u16), self.sites.get_mut(cell));
        match site.holds {
            Holds::Tile(half_filled) => {
                site.has_building |= tile.has_building();
                *completed = self.fill(half_filled, tile);
                return half_filled;
            }
            Holds::Frontier(slot) => self.frontier.remove(slot),
            Holds::Nothing => {}
        }
        (site.holds, site.has_building) = (Holds::Tile(id), tile.has_building());
        let is_awaited = site.awaited;
        let mut laid = Laid { tile, cell, first_part: self.features.next_id(), neighbours: [None; 4], next_square: id };
        // Most tiles close nothing, and then nothing needs to be looked for.
        let mut has_closed = false;
        for (index, part) in tile.parts().iter().enumerate() {
            let open = if tile.has_building() { self.ends_of(part, cell) } else { tile.open_ends()[index] };
            has_closed |= open == 0;
            self.features.add(part, id, open);
        }
        if self.allows_spans {
            self.features.add(&RESERVE, id, 1);
        }
        if self.allows_clashes {
            has_closed |= self.meet_any_edges(id, &mut laid);
        } else {
            // With each side known as it is compiled, its arithmetic and its branches are its own.
            has_closed |= self.meet(id, &mut laid, Side::North, false);
            has_closed |= self.meet(id, &mut laid, Side::East, false);
            has_closed |= self.meet(id, &mut laid, Side::South, false);
            has_closed |= self.meet(id, &mut laid, Side::West, false);
        }
        self.tiles.push(laid);
        if tile.is_triangle() || tile.older_parts() > 0 {
            self.finish_triangles(id);
            has_closed = true;
        }

        if has_closed {
            for (own, part) in tile.parts().iter().zip((laid.first_part.0..).map(PartId)) {
                let is_completed = self.is_closed(part) && own.kind != &FIELD && own.ground_mark().is_none();
                if is_completed && self.is_first_on_tile(part) {
                    completed.push(part);
                }
            }
        }
        self.has_walls |= tile.is_walled();
        if self.has_walls {
            self.end_at_walls(id, Halves::ALL, completed);
        }
        if is_awaited {
            self.fill_rings(id, None, completed);
        }
        id
    }

    /// The open ends that a part has by itself.
    fn ends_of(&mut self, part: &Part, cell: Cell) -> u32 {
        match part.kind.building {
            Some(building) => self.await_ring(cell, building.completed_by),
            None => part.open_ends(),
        }
    }

    /// It stands apart so that other games do not ask about clashes at every edge.
    #[cold]
    fn meet_any_edges(&mut self, id: TileId, laid: &mut Laid) -> bool {
        Side::ALL.into_iter().fold(false, |has_closed, side| has_closed | self.meet(id, laid, side, true))
    }

    /// Joins one edge of a new tile to its neighbour, or else tells the frontier about it. It tells whether that closed a feature.
    #[expect(clippy::inline_always, reason = "it is the inner loop of laying a tile")]
    #[inline(always)]
    fn meet(&mut self, id: TileId, laid: &mut Laid, side: Side, may_clash: bool) -> bool {
        let (next, edge) = (laid.cell.beside(side), laid.tile.edge(side));
        let holds = &mut self.sites.get_mut(next).holds;
        let slot = match *holds {
            Holds::Tile(neighbour) => {
                laid.neighbours[side.index()] = Some(neighbour);
                let other = &mut self.tiles[neighbour.index()];
                other.neighbours[side.opposite().index()] = Some(id);
                let mut has_closed = false;
                if !may_clash || edge.matches(other.tile.edge(side.opposite())) {
                    laid.tile.meet(side, other.tile, |own, theirs, ends| {
                        has_closed |= self.features.join(laid.part(own), other.part(theirs), ends) == 0;
                    });
                }
                return has_closed;
            }
            Holds::Frontier(slot) => slot,
            Holds::Nothing if edge == Terrain::Gap => return false,
            Holds::Nothing => self.frontier.add(next),
        };
        *holds = Holds::Frontier(slot);
        if !may_clash {
            self.frontier.require(slot, side.opposite(), edge);
        }
        false
    }

    /// Closes what meets a wall along these edges of a new tile.
    fn end_at_walls(&mut self, id: TileId, edges: Halves, completed: &mut Completed) {
        for side in edges.sides() {
            let Some(other) = self.sides(id)[side.index()] else { continue };
            if self.tile(other).is_walled() {
                self.close_edge(id, side, completed);
            }
            if self.tile(id).is_walled() {
                self.close_edge(other, side.opposite(), completed);
            }
        }
    }

    fn close_edge(&mut self, tile: TileId, side: Side, completed: &mut Completed) {
        let edge = Halves::of_side(side).without(self.tile(tile).gap());
        for part in self.parts_of(tile) {
            let ends = self.part(part).halves.shared_with(edge).count();
            self.features.close(part, ends);
            completed.extend((ends > 0 && self.is_closed(part) && self.kind(part) != &FIELD).then_some(part));
        }
    }

    /// A number that changes with each tile that is laid.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    pub fn part_count(&self) -> usize {
        self.features.next_id().index()
    }

    /// The part with this index, below [`Board::part_count`].
    pub fn nth_part(&self, index: usize) -> PartId {
        debug_assert!(index < self.part_count());
        PartId(index as u32)
    }

    /// The tile with this index, below [`Board::tile_count`].
    pub fn nth_tile(&self, index: usize) -> TileId {
        debug_assert!(index < self.tile_count());
        TileId(index as u16)
    }

    pub fn tiles(&self) -> impl DoubleEndedIterator<Item = TileId> + use<> {
        (0..self.tiles.len() as u16).map(TileId)
    }

    pub fn at(&self, cell: Cell) -> Option<TileId> {
        if let Holds::Tile(tile) = self.sites.get(cell).holds { Some(tile) } else { None }
    }

    /// The tiles on this one's cell and the eight around it.
    pub fn tiles_near(&self, id: TileId) -> impl Iterator<Item = TileId> {
        self.cell(id).and_around().filter_map(|cell| self.at(cell))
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
}
