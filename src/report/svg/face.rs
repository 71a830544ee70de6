//! One tile's picture, and where pieces can stand on it.

use std::fmt::Write;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::art::Art;
use super::geometry::{Curve, Point, path};
use super::outline::City;
use super::plan::{Plan, is_bridge};
use super::room::{Disc, Site};
use crate::board::{Part, RIVER, ROAD, Tile};
use crate::report::fingerprint;

/// The strokes that make a line, from the bottom up: colour, width and dashes.
type Strokes = &'static [(&'static str, f32, &'static str)];

const ROAD_STROKES: Strokes = &[("#9b8d6b", 9.5, ""), ("#f7f0dc", 7.0, "")];
const RIVER_STROKES: Strokes = &[("#5a97c2", 17.0, ""), ("#7dbbe3", 14.0, ""), ("#93c9ec", 7.0, "")];
const WALL_STROKES: Strokes = &[("#7d6e5a", 7.5, "3.4 2.6"), ("#7d6e5a", 4.8, ""), ("#ded5c1", 2.8, "")];
const BRIDGE_STROKES: Strokes = &[("#5e4023", 15.0, ""), ("#e2bf85", 11.0, ""), ("#b48c52", 11.0, "1 4")];

pub struct Face {
    pub id: String,
    pub markup: String,
    /// The drawings that the markup uses.
    pub art: Vec<&'static Art>,
    pub sites: Vec<Site>,
    /// For each part, where the first figure on it likes to stand.
    pub hearts: Vec<Point>,
    /// What pieces should not hide.
    pub taken: Vec<Disc>,
}

impl Face {
    pub fn of(tile: Tile) -> Arc<Face> {
        static DRAWN: LazyLock<Mutex<FxHashMap<&str, Arc<Face>>>> = LazyLock::new(Mutex::default);
        let drawn = || DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(face) = drawn().get(tile.text()) {
            return face.clone();
        }
        let face = Arc::new(Face::draw(tile));
        drawn().insert(tile.text(), face.clone());
        face
    }

    fn draw(tile: Tile) -> Face {
        let (mut plan, parts) = (Plan::of(tile), tile.parts());
        let lines = |wanted: fn(&Part) -> bool, strokes: Strokes| -> String {
            let chosen = plan.lines.iter().filter(|(index, _)| wanted(&parts[*index]));
            chosen.map(|(_, curves)| stroked(curves, strokes)).collect()
        };
        let id = format!("t{:x}", fingerprint(tile.text()) >> 16);
        let layers = [
            r##"<path d="M0 0h100v100H0z" fill="#a9cd7c" stroke="none"/>"##,
            &lines(|part| part.kind == &RIVER, &RIVER_STROKES[..1]),
            // Between the bank and the water, so that a river opens into its pond.
            &plan.ponds,
            &lines(|part| part.kind == &RIVER, &RIVER_STROKES[1..]),
            &stroked(&plan.lanes, ROAD_STROKES),
            &lines(|part| part.kind == &ROAD && !is_bridge(part), ROAD_STROKES),
            &stroked(&plan.dykes, WALL_STROKES),
            &plan.cities.iter().map(|(_, city)| walled(city)).collect::<String>(),
            &plan.standing,
            &lines(is_bridge, BRIDGE_STROKES),
            r#"<path d="M0 0h100v100H0z" fill="none" stroke-opacity=".3" stroke-width="1.4"/>"#,
        ];
        let markup = format!("\n<g id=\"{id}\" clip-path=\"url(#tile)\">{}</g>", layers.concat());

        plan.art.extend((!plan.cities.is_empty()).then(|| Art::named("turret")));
        let mut sites = plan.survey.0;
        for (index, curves) in &plan.lines {
            let is_seen =
                |point: &Point| is_bridge(&parts[*index]) || !plan.cities.iter().any(|(_, it)| it.holds(*point));
            let points = curves.iter().flat_map(|curve| curve.points()).filter(is_seen);
            sites.extend(points.map(|point| Site { point, part: Some(*index), clearance: point.inset() }));
        }
        Face { id, markup, art: plan.art, sites, hearts: plan.hearts, taken: plan.taken }
    }
}

fn walled(city: &City) -> String {
    let mut markup = format!(r##"<path d="{}z" fill="#ebcd9c" stroke="none"/>"##, path(&city.rim));
    markup += &stroked(&city.walls, WALL_STROKES);
    for wall in &city.walls {
        // Turrets keep away from the tile's corners, where the next city's wall comes close.
        let (from, to) = (wall.0[0].inset(), wall.0[3].inset());
        let shares: &[f32] = if from < to {
            &[0.72]
        } else if from > to {
            &[0.28]
        } else {
            &[0.27, 0.73]
        };
        markup.extend(shares.iter().map(|&share| Art::named("turret").stamp(wall.point(share), 1.0)));
    }
    markup
}

fn stroked(curves: &[Curve], strokes: Strokes) -> String {
    if curves.is_empty() {
        return String::new();
    }
    let (data, mut markup) = (path(curves), String::from(r#"<g fill="none" stroke-linecap="butt">"#));
    for (colour, width, dashes) in strokes {
        let dashes = if dashes.is_empty() { String::new() } else { format!(r#" stroke-dasharray="{dashes}""#) };
        let _ = write!(markup, r#"<path d="{data}" stroke="{colour}" stroke-width="{width}"{dashes}/>"#);
    }
    markup + "</g>"
}
