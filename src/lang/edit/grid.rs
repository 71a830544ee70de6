//! Changing the rows of a scenario's `board`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::Edit;
use crate::board::Cell;
use crate::lang::Node;
use crate::lang::page::{Columns, INDENT};
use crate::lang::syntax::{Statement, is_ruled};

/// A board that is written with bars, a row to a line.
#[derive(Default)]
struct Grid {
    tiles: BTreeMap<(i16, i16), String>,
    /// The lines between its braces.
    lines: Vec<(Row, String)>,
}

/// What a line starts with. The rest of it is a comment, or nothing.
#[derive(Clone, Copy, PartialEq)]
enum Row {
    Header,
    Ruled,
    Tiles(i16),
    None,
}

impl Edit {
    /// Writes tiles or blocks into empty cells, and takes away the rows and columns that have none.
    pub fn add_tiles(&mut self, tiles: &[(Cell, String)]) {
        let board = self.setup().iter().rfind(|it| it.keyword() == "board").cloned();
        let (inside, mut grid) = match board.as_ref().map(|board| self.read_grid(board)) {
            None => (None, Grid { lines: vec![(Row::Header, String::new())], ..Grid::default() }),
            Some(Some((inside, grid))) => (Some(inside), grid),
            // A table that was pasted from a wiki or a spreadsheet stays as it is.
            Some(None) => return tiles.iter().for_each(|it| self.give(it)),
        };
        let (taken, free): (Vec<_>, Vec<_>) =
            tiles.iter().partition(|(cell, _)| grid.tiles.contains_key(&(cell.y, cell.x)));
        for (cell, tile) in free {
            grid.set(*cell, tile);
        }
        match (board, inside) {
            (Some(board), _) if grid.tiles.is_empty() => self.rewrite(vec![(board.span, Vec::new())]),
            (Some(board), Some(inside)) => {
                let indent = self.indent_at(board.span.range().start);
                self.replace(inside, &grid.text(&format!("{indent}{:INDENT$}", "")));
            }
            _ if grid.tiles.is_empty() => {}
            _ => self.add_to_setup(Node::Block("board".into(), vec![Node::Grid(grid.rows().flatten().collect())])),
        }
        // A cell's second triangle.
        for tile in taken {
            self.give(tile);
        }
    }

    fn give(&mut self, (cell, tile): &(Cell, String)) {
        self.add_to_setup(Node::Line(format!("given {tile} at {cell}")));
    }

    fn read_grid(&self, board: &Statement) -> Option<(Range<usize>, Grid)> {
        let block = board.block.as_ref().filter(|_| !self.tree.is_pasted)?;
        let after_open = block.open.range().end;
        let inside = after_open + self.rest_of_line(after_open).len() + 1..self.line_start(block.close.range().start);
        let (mut grid, mut columns, mut rows) = (Grid::default(), None::<Vec<i16>>, board.body().iter());
        for line in self.text.get(inside.clone())?.lines() {
            let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
            if code.trim().is_empty() {
                grid.lines.push((Row::None, line.into()));
                continue;
            }
            let row = rows.next().filter(|it| it.is_row() && code.trim_start().starts_with('|'))?;
            let slots: Vec<_> = row.slots().map(|(_, span)| &self.text[span.range()]).collect();
            let row = match &columns {
                _ if slots.iter().all(|it| is_ruled(it)) => Row::Ruled,
                None => {
                    columns = Some(slots[1..].iter().map(|it| it.parse().ok()).collect::<Option<_>>()?);
                    Row::Header
                }
                Some(columns) => {
                    let y =
                        slots[0].parse().ok().filter(|&y| grid.lines.iter().all(|(row, _)| *row != Row::Tiles(y)))?;
                    let tiles = columns.iter().zip(&slots[1..]).filter(|(_, tile)| !matches!(**tile, "" | "."));
                    grid.tiles.extend(tiles.map(|(&x, &tile)| ((y, x), tile.to_owned())));
                    Row::Tiles(y)
                }
            };
            grid.lines.push((row, comment.into()));
        }
        (rows.next().is_none() && columns.is_some()).then_some((inside, grid))
    }
}

impl Grid {
    fn set(&mut self, Cell { x, y }: Cell, tile: &str) {
        self.tiles.insert((y, x), tile.into());
        if self.lines.iter().all(|(row, _)| *row != Row::Tiles(y)) {
            let is_above = |(row, _): &(Row, String)| match *row {
                Row::Tiles(other) => other < y,
                row => row != Row::None,
            };
            let place = self.lines.iter().rposition(is_above).map_or(0, |last| last + 1);
            self.lines.insert(place, (Row::Tiles(y), String::new()));
        }
    }

    /// The slots of each line that has any.
    fn rows(&self) -> impl Iterator<Item = Option<Vec<String>>> {
        let columns: BTreeSet<i16> = self.tiles.keys().map(|&(_, x)| x).collect();
        self.lines.iter().map(move |&(row, _)| {
            let slots = |first: String, slot: &dyn Fn(i16) -> String| {
                Some(std::iter::once(first).chain(columns.iter().map(|&x| slot(x))).collect())
            };
            match row {
                Row::Header => slots(String::new(), &|x| x.to_string()),
                Row::Ruled => slots("-".into(), &|_| "-".into()),
                Row::Tiles(y) if self.tiles.range((y, i16::MIN)..=(y, i16::MAX)).next().is_some() => {
                    slots(y.to_string(), &|x| self.tiles.get(&(y, x)).map_or(".", String::as_str).into())
                }
                Row::Tiles(_) | Row::None => None,
            }
        })
    }

    fn text(&self, indent: &str) -> String {
        let columns = Columns::fitting(&self.rows().flatten().collect::<Vec<_>>());
        let line = |((row, rest), slots): (&(Row, String), Option<Vec<String>>)| match slots {
            Some(slots) if rest.is_empty() => format!("{indent}{}\n", columns.row(&slots)),
            Some(slots) => format!("{indent}{}  {rest}\n", columns.row(&slots)),
            None if *row == Row::None => format!("{rest}\n"),
            None if rest.is_empty() => String::new(),
            None => format!("{indent}{rest}\n"),
        };
        self.lines.iter().zip(self.rows()).map(line).collect()
    }
}
