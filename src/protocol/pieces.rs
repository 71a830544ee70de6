//! Tiles, spots and figures as data, and back.

use super::data::*;
use crate::board::{Board, CORNER, Cell, Halves, PartId, Side, Terrain, Tile};
use crate::game::{self, Place, Role};
use crate::rules::Game;
use crate::rules::words::{BESIDE_FAIRY, spot_at};

const HALF_EDGES: [HalfEdge; 8] = {
    use HalfEdge::{Ene, Ese, Nne, Nnw, Sse, Ssw, Wnw, Wsw};
    [Nnw, Nne, Ene, Ese, Sse, Ssw, Wsw, Wnw]
};

pub fn position(cell: Cell) -> Position {
    [cell.x, cell.y]
}

pub fn cell_at([x, y]: Position) -> Cell {
    Cell { x, y }
}

fn half_edges(halves: Halves) -> Vec<HalfEdge> {
    halves.indices().map(|index| HALF_EDGES[index]).collect()
}

/// The one rotation by which data names a tile, however it lies.
pub fn upright(tile: Tile) -> Tile {
    tile.rotations().iter().copied().min_by_key(|it| it.text()).unwrap_or(tile)
}

impl TurnedTile {
    pub fn of(tile: Tile) -> TurnedTile {
        let upright = upright(tile);
        let quarters = upright.rotations().iter().position(|&it| it == tile).unwrap_or_default();
        TurnedTile { name: upright.text().into(), rotation: 90 * quarters as u16 }
    }
}

impl Setup {
    /// The tile as it lies, if the game has it.
    pub fn tile(&self, turned: &TurnedTile) -> Option<Tile> {
        let layout = self.tiles.get(turned.name.as_str()).filter(|_| turned.rotation.is_multiple_of(90))?;
        Some(layout.tile.turned(usize::from(turned.rotation / 90)))
    }
}

impl TileLayout {
    pub fn of(tile: Tile) -> TileLayout {
        let name = |terrain: Terrain| match terrain {
            Terrain::Wall => "any",
            Terrain::Gap => "none",
            _ => terrain.kind().name,
        };
        let parts = tile.parts().iter().map(|part| PartLayout {
            kind: part.kind.name,
            edges: half_edges(part.halves),
            marks: part.marks.iter().map(|mark| mark.name).collect(),
            touches: part.borders().collect(),
        });
        TileLayout {
            edges: Side::ALL.map(|side| name(tile.edge(side))),
            parts: parts.collect(),
            marks: tile.marks().iter().map(|mark| mark.name).collect(),
            pointers: tile.aims().iter().map(|(mark, aim)| (mark.name, aim.point_name().unwrap_or_default())).collect(),
            long_side: tile.long_side().map(name),
            tile,
        }
    }
}

impl Spot {
    pub fn new(cell: Cell, kind: &str, halves: Halves) -> Spot {
        Spot { cell: Some(position(cell)), kind: kind.into(), edges: half_edges(halves), inner: 0 }
    }

    pub fn whole_tile(cell: Cell) -> Spot {
        Spot::new(cell, "tile", Halves::NONE)
    }

    /// Of a corner's four names, the one from the tile to its south-east.
    pub fn corner(cell: Cell, corner: Halves) -> Spot {
        let (east, south) = corner.step();
        Spot::new(cell.offset(east.max(0), south.max(0)), CORNER.name, Halves::NONE)
    }

    /// The part with this index of a tile as it lies.
    pub fn on_tile(tile: Tile, cell: Cell, index: usize) -> Spot {
        let (earlier, part) = (&tile.parts()[..index], &tile.parts()[index]);
        let inner = earlier.iter().filter(|it| (it.kind, it.halves) == (part.kind, part.halves)).count();
        Spot { inner: inner as u8, ..Spot::new(cell, part.kind.name, part.halves) }
    }

    pub fn of(board: &Board, part: PartId) -> Spot {
        let (tile, index) = (board.tile_of(part), board.index_of(part));
        Spot { kind: board.kind(part).name.into(), ..Spot::on_tile(board.tile(tile), board.cell(tile), index) }
    }

    pub fn is_at(&self, [x, y]: Position) -> bool {
        let reach = i32::from(self.kind == CORNER.name);
        let is_near = |own: i16, other: i16| (0..=reach).contains(&(i32::from(own) - i32::from(other)));
        self.cell.is_some_and(|own| is_near(own[0], x) && is_near(own[1], y))
    }

    /// Puts the half-edges of an engine's spot in our order.
    pub fn tidy(&mut self) {
        self.edges.sort_unstable();
        self.edges.dedup();
    }

    /// `east road at 1,0`, or as near to that as a spot that is not on this board allows.
    pub fn words(&self, game: &Game) -> String {
        let Some(cell) = self.cell.map(cell_at) else { return self.kind.clone() };
        if let Some(part) = self.part(&game.board) {
            return spot_at(game, part);
        }
        let edge = self.edges.first().map_or("", |&edge| Halves::half_name(edge as usize));
        let direction = if self.kind == CORNER.name { "NW" } else { edge };
        format!("{direction} {} at {cell}", self.kind).trim_start().into()
    }

    fn part(&self, board: &Board) -> Option<PartId> {
        board.parts_of(board.at(cell_at(self.cell?))?).find(|&part| Spot::of(board, part) == *self)
    }
}

impl Figure {
    pub fn of(game: &Game, figure: &game::Figure) -> Figure {
        let (board, name) = (&game.board, |player| game.name(player).to_owned());
        let spot = match figure.place {
            Place::On(part) => Some(Spot::of(board, part)),
            Place::Corner(part, corner) => Some(Spot::corner(board.cell_of(part), corner)),
            Place::Tile(tile) => Some(Spot::whole_tile(board.cell(tile))),
            _ => None,
        };
        Figure {
            player: (figure.kind.role != Role::Neutral).then(|| name(figure.owner)),
            kind: figure.kind.name.into(),
            spot,
            captor: if let Place::Captive(captor) = figure.place { Some(name(captor)) } else { None },
            beside_fairy: false,
        }
    }

    /// Those on the board, and the prisoners.
    pub fn all(game: &Game) -> Vec<Figure> {
        let seen = game.figures.all().iter().filter(|it| it.is_on_board() || it.is_captive());
        seen.map(|figure| Figure::of(game, figure)).collect()
    }

    /// `red meeple on east road at 1,0`.
    pub fn words(&self, game: &Game) -> String {
        let place = match &self.spot {
            // The whole tile, or a spot that only the engine has.
            Some(it @ Spot { cell: Some(cell), .. }) if it.kind != CORNER.name && it.part(&game.board).is_none() => {
                format!(" at {}", cell_at(*cell))
            }
            spot => spot.as_ref().map(|spot| format!(" on {}", spot.words(game))).unwrap_or_default(),
        };
        let captured = self.captor.as_ref().map(|_| "captured");
        let name: Vec<_> = captured.into_iter().chain(self.player.as_deref()).chain([&*self.kind]).collect();
        name.join(" ") + &place + if self.beside_fairy { BESIDE_FAIRY } else { "" }
    }
}
