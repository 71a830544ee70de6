//! A board in pieces, for a page that lets people point at them.

use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::face::TileImage;
use super::geometry::{Point, SIZE, at};
use super::{Defs, PEN, pieces};
use crate::board::{Cell, RIVER, ROAD, Tile};
use crate::check::Picture;

/// How many squares a row of a tile's map has.
const ACROSS: usize = 20;
/// How far from its middle a building or a road is still meant. A finger needs more than their width.
const BUILDING_REACH: f32 = 20.0;
const ROAD_REACH: f32 = 10.0;

/// A piece, drawn at its place on the table.
#[derive(Serialize)]
pub struct LivePiece {
    pub fact: String,
    pub markup: String,
    centre: [f32; 2],
}

/// How a tile is drawn.
#[derive(Serialize)]
pub struct LiveTile {
    /// Its id among the [`Defs`].
    image: String,
    /// For each part, where a figure on it stands.
    centres: Vec<[f32; 2]>,
    /// The part under each square of a grid, row by row: `0` for the first, `1` for the second.
    map: String,
}

impl LiveTile {
    pub fn of(tile: Tile, defs: &mut Defs) -> LiveTile {
        static MAPS: LazyLock<Mutex<FxHashMap<&str, String>>> = LazyLock::new(Mutex::default);
        let face = defs.face(tile);
        let mut maps = MAPS.lock().unwrap_or_else(PoisonError::into_inner);
        let map = maps.entry(tile.text()).or_insert_with(|| map_of(tile, &face)).clone();
        LiveTile { image: face.id.clone(), centres: face.hearts.iter().map(|it| [it.x, it.y]).collect(), map }
    }
}

fn map_of(tile: Tile, face: &TileImage) -> String {
    let kind = |part: usize| tile.parts()[part].kind;
    let sites = face.sites.iter().filter_map(|site| Some((site.part?, site.point)));
    let all: Vec<_> = sites.chain(face.hearts.iter().copied().enumerate()).collect();
    let part_at = |point: Point| {
        let nearest = |wanted: &dyn Fn(usize, f32) -> bool| {
            let near =
                all.iter().map(|&(part, it)| (part, it.distance(point))).filter(|&(part, far)| wanted(part, far));
            near.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(part, _)| part)
        };
        let is_line = |part| [&ROAD, &RIVER].contains(&kind(part));
        nearest(&|part, far| kind(part).building.is_some() && far < BUILDING_REACH)
            .or_else(|| nearest(&|part, far| is_line(part) && far < ROAD_REACH))
            .or_else(|| nearest(&|part, _| !is_line(part) && kind(part).building.is_none()))
    };
    let middle = |index: usize| (index as f32 + 0.5) * SIZE / ACROSS as f32;
    let parts = (0..ACROSS * ACROSS).map(|index| part_at(at(middle(index % ACROSS), middle(index / ACROSS))));
    parts.map(|part| char::from(b'0' + part.unwrap_or(0) as u8)).collect()
}

/// Every piece, those that lie beneath the others first.
pub fn live_pieces(picture: &Picture, defs: &mut Defs) -> Vec<LivePiece> {
    let drawn = pieces::draw(picture, defs);
    let piece = |(markup, (fact, centre)): (String, (String, Point))| LivePiece {
        fact,
        markup: format!("<g {PEN}>{markup}</g>"),
        centre: [centre.x, centre.y],
    };
    drawn.buildings.into_iter().chain(drawn.others).zip(drawn.centres).map(piece).collect()
}

impl LivePiece {
    /// The piece as a small picture of its own.
    pub fn icon(&self) -> String {
        let corner = at(self.centre[0] - 20.0, self.centre[1] - 20.0);
        format!(r#"<svg viewBox="{corner} 40 40" aria-hidden="true">{}</svg>"#, self.markup)
    }
}

/// Tiles that lie together, as a small square picture of their own.
pub fn thumbnail(tiles: &[(Cell, Tile)], defs: &mut Defs) -> String {
    let bound = |pick: fn(f32, f32) -> f32| {
        let corners = tiles.iter().map(|&(cell, _)| Point::of_cell(cell));
        corners.reduce(|one, other| at(pick(one.x, other.x), pick(one.y, other.y))).unwrap_or_default()
    };
    let (first, size) = (bound(f32::min), bound(f32::max) - bound(f32::min) + at(SIZE, SIZE));
    let all: String = tiles.iter().map(|&(cell, tile)| defs.tile(tile, Point::of_cell(cell))).collect();
    format!(r#"<svg viewBox="{first} {size}" aria-hidden="true" {PEN}>{all}</svg>"#)
}
