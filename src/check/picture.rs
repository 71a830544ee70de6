//! What is on the table, ready to be drawn.

use crate::board::{Board, Cell, Halves, PartId, Side, Tile, TileId};
use crate::game::{FigureKind, Place, PlayerId, Role};
use crate::rules::words::figure_with_spot;
use crate::rules::{BoardToken, Game, hooks};

/// How many columns and rows a close-up has.
const CLOSEUP: (i16, i16) = (7, 5);

#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub tiles: Vec<(Cell, Tile)>,
    pub pieces: Vec<Piece>,
    /// What else is true that no piece on the board shows.
    pub facts: Vec<String>,
    pub marked: Vec<Cell>,
    pub players: Vec<String>,
    /// Whether tiles far from the marked cell were left out.
    pub is_clipped: bool,
}

/// A figure or a token.
#[derive(Clone, Debug)]
pub struct Piece {
    pub cell: Cell,
    /// The index of the tile's part that it is on, if it is on one.
    pub part: Option<usize>,
    /// The corner of the tile that it stands on, if it stands on one.
    pub corner: Option<Halves>,
    /// The player whose token it is.
    pub owner: Option<PlayerId>,
    /// The two sides of its tile that a token links.
    pub route: Option<[Side; 2]>,
    pub kind: PieceKind,
    /// The fact that says it is there.
    pub fact: String,
}

#[derive(Clone, Copy, Debug)]
pub enum PieceKind {
    Figure(PlayerId, &'static FigureKind),
    Token(char),
}

impl Piece {
    pub fn is_players_figure(&self) -> bool {
        matches!(self.kind, PieceKind::Figure(_, kind) if kind.role != Role::Neutral)
    }
}

impl Picture {
    pub fn of(game: &Game, marked: Vec<Cell>) -> Picture {
        let board = &game.board;
        Picture::with_tiles(game, board.tiles(), marked)
    }

    /// The whole of a small board, and of a large one the cells around the marked one, at a cost that does not grow.
    pub fn closeup(game: &Game, marked: Vec<Cell>) -> Picture {
        let (board, (columns, rows)) = (&game.board, CLOSEUP);
        let Some(latest) = board.tiles().next_back().filter(|_| board.tile_count() > (columns * rows) as usize) else {
            return Picture::of(game, marked);
        };
        let centre = marked.first().copied().unwrap_or(board.cell(latest));
        let cells = (-rows..=rows).flat_map(|south| (-columns..=columns).map(move |east| centre.offset(east, south)));
        let mut near: Vec<_> = cells.filter_map(|cell| board.at(cell)).chain([latest]).collect();
        near.sort_unstable();
        near.dedup();
        let picture = Picture::with_tiles(game, near.into_iter(), marked).clipped(columns, rows);
        Picture { is_clipped: true, ..picture }
    }

    fn with_tiles(game: &Game, tiles: impl Iterator<Item = TileId>, marked: Vec<Cell>) -> Picture {
        let board = &game.board;
        let tiles = tiles.map(|id| (board.cell(id), board.tile(id))).collect();
        let mut picture = Picture { tiles, marked, players: game.names().to_vec(), ..Picture::default() };
        for figure in game.figures.all() {
            let tile = if let Place::Tile(tile) = figure.place {
                Some(tile)
            } else {
                figure.part().map(|part| board.tile_of(part))
            };
            let kind = PieceKind::Figure(figure.owner, figure.kind);
            let corner = if let Place::Corner(_, corner) = figure.place { Some(corner) } else { None };
            let standing =
                |tile| Piece { corner, ..piece(board, tile, figure.part(), kind, figure_with_spot(game, figure)) };
            picture.pieces.extend(tile.map(standing));
        }
        let mut shown = Vec::new();
        hooks::show(game, &mut shown);
        for showing in shown {
            match showing.token {
                Some(BoardToken { glyph, tile, part, owner, route }) => {
                    picture.pieces.push(Piece {
                        owner,
                        route,
                        ..piece(board, tile, part, PieceKind::Token(glyph), showing.fact)
                    });
                }
                None => picture.facts.push(showing.fact),
            }
        }
        picture
    }

    /// Every fact about the pieces, sorted.
    pub fn all_facts(&self) -> Vec<String> {
        let mut facts: Vec<_> = self.pieces.iter().map(|piece| &piece.fact).chain(&self.facts).cloned().collect();
        facts.sort();
        facts
    }

    /// Keeps at most so many columns and rows, around the marked cell or else the last tile laid.
    pub fn clipped(mut self, columns: i16, rows: i16) -> Picture {
        let Some(&(latest, _)) = self.tiles.last() else { return self };
        let centre = self.marked.first().copied().unwrap_or(latest);
        let window = |along: fn(Cell) -> i16, size: i16| {
            let all = || self.tiles.iter().map(|&(cell, _)| along(cell));
            let (least, most) = (all().min().unwrap_or(0) - 1, all().max().unwrap_or(0) + 1);
            let start = (along(centre) - size / 2).min(most - size + 1).max(least);
            start..start + size
        };
        let (xs, ys) = (window(|cell| cell.x, columns), window(|cell| cell.y, rows));
        let (inside, before) = (|cell: &Cell| xs.contains(&cell.x) && ys.contains(&cell.y), self.tiles.len());
        self.tiles.retain(|(cell, _)| inside(cell));
        self.tiles.shrink_to_fit();
        self.pieces.retain(|piece| inside(&piece.cell));
        self.marked.retain(inside);
        self.is_clipped |= self.tiles.len() < before;
        self
    }
}

fn piece(board: &Board, tile: TileId, part: Option<PartId>, kind: PieceKind, fact: String) -> Piece {
    Piece {
        cell: board.cell(tile),
        part: board.parts_of(tile).position(|other| Some(other) == part),
        corner: None,
        owner: None,
        route: None,
        kind,
        fact,
    }
}
