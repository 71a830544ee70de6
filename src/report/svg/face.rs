//! One tile's picture, and where pieces can stand on it.

use std::fmt::Write;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::art::Art;
use super::geometry::{CENTRE, Curve, Point, at, path};
use super::outline::{self, City};
use super::room::{self, Disc, Site, Survey};
use super::text::Type;
use crate::board::{CITY, FIELD, Mark, Part, RIVER, ROAD, RoadEnd, Tile};
use crate::report::fingerprint;

/// The strokes that make a line, from the bottom up: colour, width and dashes.
type Strokes = &'static [(&'static str, f32, &'static str)];

const ROAD_STROKES: Strokes = &[("#9b8d6b", 9.5, ""), ("#f7f0dc", 7.0, "")];
const RIVER_STROKES: Strokes = &[("#5a97c2", 17.0, ""), ("#7dbbe3", 14.0, ""), ("#c4e3f6", 1.2, "7 9")];
const WALL_STROKES: Strokes = &[("#6f6252", 6.0, ""), ("#e4ddcd", 4.0, ""), ("#a3957f", 4.0, "1.6 3.4")];
const BRIDGE_STROKES: Strokes = &[("#5e4023", 15.0, ""), ("#e2bf85", 11.0, ""), ("#b48c52", 11.0, "1 4")];
/// The room that is kept free of marks where a follower would stand.
const STANDING_ROOM: f32 = 12.0;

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
        let face = Arc::new(Painter::new(tile).paint());
        drawn().insert(tile.text(), face.clone());
        face
    }
}

fn is_bridge(part: &Part) -> bool {
    part.marks.iter().any(|mark| mark.name == "bridge")
}

fn stroked(curves: &[Curve], strokes: Strokes) -> String {
    let data = path(curves);
    strokes.iter().filter(|_| !curves.is_empty()).fold(String::new(), |mut markup, (colour, width, dashes)| {
        let dashes = if dashes.is_empty() { String::new() } else { format!(r#" stroke-dasharray="{dashes}""#) };
        let _ = write!(markup, r#"<path d="{data}" stroke="{colour}" stroke-width="{width}"{dashes}/>"#);
        markup
    })
}

/// A face in the making.
struct Painter {
    tile: Tile,
    cities: Vec<(usize, City)>,
    /// The course of each road and river, by its part.
    lines: Vec<(usize, Vec<Curve>)>,
    survey: Survey,
    hearts: Vec<Point>,
    taken: Vec<Disc>,
    art: Vec<&'static Art>,
    /// What lies on the water, beneath the roads.
    ponds: String,
    /// What stands on the ground.
    standing: String,
}

impl Painter {
    fn new(tile: Tile) -> Painter {
        let parts = tile.parts().iter().enumerate();
        let cities: Vec<_> =
            parts.filter(|(_, part)| part.kind == &CITY).map(|(index, part)| (index, City::of(part.halves))).collect();
        let mut hearts = vec![CENTRE; tile.parts().len()];
        for (index, city) in &cities {
            hearts[*index] = city.heart;
        }
        let (survey, ponds, standing) = (Survey::of(&cities), String::new(), String::new());
        Painter { tile, cities, lines: Vec::new(), survey, hearts, taken: Vec::new(), art: Vec::new(), ponds, standing }
    }

    fn parts(&self, wanted: impl Fn(&Part) -> bool) -> Vec<(usize, &'static Part)> {
        self.tile.parts().iter().enumerate().filter(|(_, part)| wanted(part)).collect()
    }

    /// Whatever has the least choice of place comes first.
    fn paint(mut self) -> Face {
        let is_line = |part: &Part| part.kind == &ROAD || part.kind == &RIVER;
        let ends_roads = |part: &Part| part.kind.building.is_some_and(|building| building.ends > RoadEnd::None);
        for (index, part) in self.parts(|part| is_line(part) && part.halves.count() > 2) {
            self.lay(index, outline::through(part.halves, part.kind == &RIVER));
        }
        let ending = self.parts(|part| is_line(part) && part.halves.count() == 2);
        // A little away from the roads, so that a road bridges a river to reach it.
        let sides = ending.iter().flat_map(|(_, part)| part.halves.sides());
        let site = sides.fold(CENTRE, |site, side| site.towards(outline::middle(side), -0.04));
        for (index, part) in self.parts(ends_roads) {
            self.build(index, part, site, |_| true);
        }
        for (index, part) in ending {
            self.lead_in(index, part);
        }
        let inner = self.parts(|part| part.kind == &FIELD && part.halves.is_empty()).first().map(|&(index, _)| index);
        self.survey.find_fields(self.tile, inner);
        for (index, part) in self.parts(|part| part.kind == &FIELD && !part.halves.is_empty()) {
            let own: Vec<_> = self.survey.0.iter().filter(|site| site.part == Some(index)).collect();
            let sum = own.iter().fold(Point::default(), |sum, site| sum + site.point);
            self.hearts[index] = if own.is_empty() {
                part.halves.sides().next().map_or(CENTRE, outline::middle)
            } else {
                Point::default().towards(sum, 1.0 / own.len() as f32)
            };
        }
        for (index, part) in self.parts(|part| part.kind.building.is_some() && !ends_roads(part)) {
            let on_land = self.open_land();
            self.build(index, part, CENTRE, on_land);
        }
        self.print_marks();
        let scenery = self.scenery();
        self.finish(&scenery)
    }

    /// Takes the fields' sites, or all of them on a tile with hardly any field.
    fn open_land(&self) -> impl Fn(&Site) -> bool + use<> {
        let parts = self.tile.parts();
        let in_field = |site: &Site| site.part.is_some_and(|part| parts[part].kind == &FIELD);
        let has_field = self.survey.0.iter().any(|site| in_field(site) && site.room(&self.taken) > 7.0);
        move |site| !has_field || site.part.is_some_and(|part| parts[part].kind == &FIELD)
    }

    fn lay(&mut self, index: usize, curves: Vec<Curve>) {
        let part = &self.tile.parts()[index];
        let cities: Vec<usize> = self.cities.iter().map(|&(city, _)| city).collect();
        if !is_bridge(part) {
            let half_width = if part.kind == &RIVER { 8.5 } else { 4.5 };
            self.survey.keep_clear(&curves, half_width, |site| site.part.is_none_or(|part| !cities.contains(&part)));
        }
        self.hearts[index] = curves[0].point(if curves.len() == 1 { 0.5 } else { 1.0 });
        self.lines.push((index, curves));
    }

    /// Leads a road or river with one edge to whatever it ends at.
    fn lead_in(&mut self, index: usize, part: &Part) {
        let Some(side) = part.halves.sides().next() else { return };
        let parts = self.tile.parts();
        let touches = |other: usize| part.borders().any(|border| border == other);
        let building = part.borders().find(|&other| parts[other].kind.building.is_some());
        let curve = if let Some((city, shape)) = self.cities.iter().find(|(city, _)| touches(*city)) {
            let curve = outline::into_city(side, parts[*city].halves, shape);
            let gate = curve.points().find(|&point| point.inset() > 1.0 && shape.holds(point));
            if let Some(gate) = gate.filter(|_| part.kind == &ROAD) {
                self.stand(Art::named("gate"), gate, 1.0);
            }
            curve
        } else if let Some(building) = building.filter(|_| part.kind == &ROAD) {
            outline::leading_to(side, self.hearts[building])
        } else {
            let at_junction = part.borders().any(|other| parts[other].kind == &ROAD);
            let is_crowded =
                !at_junction && (self.lines.iter().any(|(_, it)| it[0].0[3] != CENTRE) || building.is_some());
            let end = if is_crowded { at(50.0, 24.0).facing(side) } else { CENTRE };
            if part.kind == &RIVER {
                let (pond, ripples) = (Art::named("pond"), Art::named("ripples"));
                self.ponds += &(pond.stamp(end, 1.0) + &ripples.stamp(end, 1.0));
                self.art.extend([pond, ripples]);
                self.taken.push(Disc { centre: end, radius: pond.radius });
            } else if self.taken.iter().all(|disc| disc.centre != end) {
                self.stand(Art::named("crossing"), end, 1.0);
            }
            outline::leading_to(side, end)
        };
        self.lay(index, vec![curve]);
    }

    fn stand(&mut self, art: &'static Art, centre: Point, scale: f32) {
        self.standing += &art.stamp(centre, scale);
        self.art.push(art);
        self.taken.push(Disc { centre, radius: art.radius * scale });
    }

    fn build(&mut self, index: usize, part: &Part, near: Point, allowed: impl Fn(&Site) -> bool) {
        if let Some(building) = part.kind.building {
            self.hearts[index] = self.print(building.mark, near, &[], allowed);
        }
    }

    /// Draws a mark where there is room, smaller if need be, and tells where.
    fn print(&mut self, mark: &Mark, near: Point, spared: &[Disc], allowed: impl Fn(&Site) -> bool) -> Point {
        let own = Art::find(&format!("mark-{}", mark.name));
        let art = own.unwrap_or_else(|| Art::named("badge"));
        // A landmark matters more than the spot of a follower, who can stand beside it.
        let taken = [&self.taken[..], if art.radius > 20.0 { &[] } else { spared }].concat();
        let wanted = Disc { centre: near, radius: art.radius };
        let found = room::find(self.survey.0.iter().filter(|site| allowed(site)), &taken, wanted).unwrap_or(wanted);
        self.stand(art, found.centre, (found.radius / art.radius).max(if art.radius > 10.0 { 0.65 } else { 0.9 }));
        if own.is_none() {
            self.standing += &Type::LABEL.set(&mark.glyph.to_string(), found.centre);
        }
        found.centre
    }

    fn print_marks(&mut self) {
        let spots = self.parts(|part| part.kind == &CITY || part.kind == &ROAD).into_iter();
        let spared: Vec<_> =
            spots.map(|(index, _)| Disc { centre: self.hearts[index], radius: STANDING_ROOM }).collect();
        for (index, part) in self.parts(|part| !is_bridge(part)) {
            let is_ground = part.kind == &CITY || part.kind == &FIELD;
            let beside = |other: usize| part.borders().any(|border| border == other);
            let allowed = |site: &Site| site.part.is_some_and(|it| if is_ground { it == index } else { beside(it) });
            for mark in &part.marks {
                self.print(mark, self.hearts[index], if is_ground { &spared } else { &[] }, allowed);
            }
        }
        for mark in self.tile.marks() {
            let on_land = self.open_land();
            self.print(mark, CENTRE, &spared, on_land);
        }
    }

    /// Houses and grass in what room is left. Pieces may stand on them.
    fn scenery(&mut self) -> String {
        let (mut markup, mut taken) = (String::new(), self.taken.clone());
        let sites = &self.survey.0;
        // A stride through the grid scatters them, differently for each tile and the same every time.
        let start = fingerprint(self.tile.text()) as usize % sites.len();
        for step in 0..sites.len() {
            let site = &sites[(start + step * 137) % sites.len()];
            let (art, spacing) = match site.part.map(|part| self.tile.parts()[part].kind) {
                Some(kind) if kind == &CITY => (Art::named(if step % 3 == 0 { "gable" } else { "house" }), 11.0),
                Some(_) if step < 14 => (Art::named("tuft"), 16.0),
                _ => continue,
            };
            if site.room(&taken) >= art.radius + 0.5 {
                markup += &art.stamp(site.point, 1.0);
                taken.push(Disc { centre: site.point, radius: spacing });
                self.art.push(art);
            }
        }
        markup
    }

    fn finish(mut self, scenery: &str) -> Face {
        let parts = self.tile.parts();
        let lines = |wanted: &dyn Fn(&Part) -> bool, strokes: Strokes| -> String {
            let chosen = self.lines.iter().filter(|(index, _)| wanted(&parts[*index]));
            chosen.map(|(_, curves)| stroked(curves, strokes)).collect()
        };
        let flat = |markup: String| format!(r#"<g fill="none" stroke-linecap="butt">{markup}</g>"#);
        let id = format!("t{:x}", fingerprint(self.tile.text()) >> 16);
        let mut markup = format!(
            r##"{}<g id="{id}" clip-path="url(#tile)"><path d="M0 0h100v100H0z" fill="#a9cd7c" stroke="none"/>"##,
            '\n'
        );
        markup += &flat(lines(&|part| part.kind == &RIVER, RIVER_STROKES));
        markup += &self.ponds;
        markup += &flat(lines(&|part| part.kind == &ROAD && !is_bridge(part), ROAD_STROKES));
        let turret = Art::named("turret");
        for (_, city) in &self.cities {
            let _ = write!(markup, r##"<path d="{}z" fill="#ebcd9c" stroke="none"/>"##, path(&city.rim));
            markup += &flat(stroked(&city.walls, WALL_STROKES));
            for wall in &city.walls {
                let is_long = wall.0[0].distance(wall.0[3]) > 100.0;
                let shares: &[f32] = if is_long { &[0.27, 0.73] } else { &[0.5] };
                markup.extend(shares.iter().map(|&share| turret.stamp(wall.point(share), 1.0)));
            }
        }
        markup += scenery;
        markup += &self.standing;
        markup += &flat(lines(&is_bridge, BRIDGE_STROKES));
        markup += r#"<path d="M0 0h100v100H0z" fill="none" stroke-opacity=".3" stroke-width="1.4"/></g>"#;

        self.art.extend((!self.cities.is_empty()).then_some(turret));
        let mut sites = self.survey.0;
        for (index, curves) in &self.lines {
            let is_seen =
                |point: &Point| is_bridge(&parts[*index]) || !self.cities.iter().any(|(_, it)| it.holds(*point));
            let points = curves.iter().flat_map(|curve| curve.points()).filter(is_seen);
            sites.extend(points.map(|point| Site { point, part: Some(*index), clearance: point.inset() }));
        }
        Face { id, markup, art: self.art, sites, hearts: self.hearts, taken: self.taken }
    }
}
