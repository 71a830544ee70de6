//! The one printer of scenario text.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use crate::board::{Cell, Tile};

const WIDTH: usize = 100;
const INDENT: &str = "  ";

/// A piece of a file.
#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Line(String),
    Comment(String),
    Blank,
    Block(String, Vec<Node>),
    /// The rows of a board.
    Grid(Vec<Vec<String>>),
}

/// Text as it is written in quotes. What cannot stay on one line becomes a space.
pub fn quoted(text: &str) -> String {
    let one_line = text.replace(|letter: char| letter.is_control() || "\u{2028}\u{2029}".contains(letter), " ");
    format!("\"{}\"", one_line.replace('\\', "\\\\").replace('"', "\\\""))
}

/// A `board` block for these tiles.
pub fn grid_of(tiles: impl Iterator<Item = (Cell, Tile)>) -> Node {
    let (mut rows, mut columns) = (BTreeMap::<i16, BTreeMap<i16, Tile>>::new(), BTreeSet::new());
    for (cell, tile) in tiles {
        rows.entry(cell.y).or_default().insert(cell.x, tile);
        columns.insert(cell.x);
    }
    let mut grid = vec![std::iter::once(String::new()).chain(columns.iter().map(i16::to_string)).collect()];
    for (y, row) in rows {
        let tiles = columns.iter().map(|x| row.get(x).map_or(".", |tile| tile.text()).to_owned());
        grid.push(std::iter::once(y.to_string()).chain(tiles).collect());
    }
    Node::Block("board".into(), vec![Node::Grid(grid)])
}

pub fn print(nodes: &[Node]) -> String {
    let mut text = String::new();
    write_nodes(nodes, "", &mut text);
    text
}

fn write_nodes(nodes: &[Node], indent: &str, out: &mut String) {
    for node in nodes {
        match node {
            Node::Blank => out.push('\n'),
            Node::Comment(comment) => write_line(&format!("# {comment}"), indent, out),
            Node::Line(line) => write_wrapped(line, indent, out),
            Node::Grid(rows) => write_grid(rows, indent, out),
            Node::Block(head, body) => {
                if let Some(line) = on_one_line(head, body).filter(|line| indent.len() + line.len() <= WIDTH) {
                    write_line(&line, indent, out);
                } else {
                    write_line(&format!("{head} {{"), indent, out);
                    write_nodes(body, &format!("{indent}{INDENT}"), out);
                    write_line("}", indent, out);
                }
            }
        }
    }
}

fn write_line(line: &str, indent: &str, out: &mut String) {
    let _ = writeln!(out, "{indent}{line}");
}

/// A short turn reads best on one line.
fn on_one_line(head: &str, body: &[Node]) -> Option<String> {
    let lines: Option<Vec<&str>> =
        body.iter().map(|it| if let Node::Line(line) = it { Some(&**line) } else { None }).collect();
    let lines = lines.filter(|lines| lines.len() <= 2 && !head.starts_with("scenario "))?;
    Some(if lines.is_empty() { format!("{head} {{}}") } else { format!("{head} {{ {} }}", lines.join("; ")) })
}

/// A long list goes on after a comma.
fn write_wrapped(line: &str, indent: &str, out: &mut String) {
    if line.contains('"') {
        return write_line(line, indent, out);
    }
    let mut current = String::new();
    for item in line.split_inclusive(", ") {
        if !current.is_empty() && indent.len() + current.len() + item.len() > WIDTH {
            write_line(current.trim_end(), indent, out);
            current = INDENT.into();
        }
        current += item;
    }
    write_line(&current, indent, out);
}

fn write_grid(rows: &[Vec<String>], indent: &str, out: &mut String) {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|it| it.chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns).map(width).collect();
    for row in rows {
        let mut line = String::from("|");
        for (slot, &width) in row.iter().zip(&widths) {
            let _ = write!(line, " {slot:width$} |");
        }
        write_line(&line, indent, out);
    }
}
