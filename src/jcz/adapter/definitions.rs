//! Our tiles as JCloisterZone's tile definitions.

use std::fmt::Write;

use crate::board::{CITY, FIELD, Halves, Part, RIVER, ROAD, Side, Tile};
use crate::expansions::abbey_and_mayor::joined_on_tile;
use crate::jcz::pointers::HALF_EDGES;

/// A mark on a city, road or field, and its attribute.
const ATTRIBUTES: [(&str, &str); 13] = [
    ("cathedral", r#"cathedral="true""#),
    ("princess", r#"princess="true""#),
    ("siege", r#"besieged="true""#),
    ("darmstadtium", r#"darmstadtium="true""#),
    ("wine", r#"resource="wine""#),
    ("grain", r#"resource="grain""#),
    ("cloth", r#"resource="cloth""#),
    ("no-castle", r#"castle-base="false""#),
    ("inn", r#"inn="true""#),
    ("labyrinth", r#"labyrinth="true""#),
    ("tunnel", r#"tunnel="true""#),
    ("robbers-son", r#"robbers-son="true""#),
    ("pig-herd", r#"pig-herd="true""#),
];

/// A building or a mark of the tile, and its element where that has another name.
const TAGS: [(&str, &str); 12] = [
    ("cloister", "monastery"),
    ("shrine", r#"monastery shrine="true""#),
    ("church", r#"monastery church="true""#),
    ("special-monastery", r#"monastery special="true""#),
    ("rake", r#"corn-circle type="Field""#),
    ("club", r#"corn-circle type="Road""#),
    ("shield", r#"corn-circle type="City""#),
    ("watchtower-meeple", r#"watchtower bonus="2/meeple""#),
    ("watchtower-pennant", r#"watchtower bonus="2/coat-of-arms""#),
    ("watchtower-road", r#"watchtower bonus="1/road""#),
    ("watchtower-city", r#"watchtower bonus="1/city""#),
    ("watchtower-cloister", r#"watchtower bonus="3/monastery""#),
];

/// One `<tile>`.
#[derive(Clone, PartialEq)]
pub struct Definition {
    /// None for a tile that only serves the set-up.
    pub tile: Option<Tile>,
    pub attributes: String,
    pub body: String,
}

fn tag(name: &str) -> &str {
    TAGS.iter().find(|it| it.0 == name).map_or(name, |it| it.1)
}

fn direction(aim: Halves) -> String {
    aim.point_name().filter(|name| name.len() == 2).map_or_else(|| aim.side_letters(), String::from)
}

impl Definition {
    /// `is_idle` leaves out the marks that act as the tile is drawn or laid, for a tile that lies already.
    pub fn of(tile: Tile, is_idle: bool) -> Definition {
        // JCloisterZone's large wind rose points north until the tile is rotated.
        let rose = |tile: &Tile| tile.aims().iter().find(|(mark, _)| mark.name == "rose").map(|it| it.1);
        let tile =
            tile.rotations().iter().find(|it| rose(it) == Some(Halves::of_side(Side::North))).map_or(tile, |it| *it);
        let mut attributes = rose(&tile).map(|_| r#" wind-rose="NWSE""#.to_owned()).unwrap_or_default();
        let mut order: Vec<_> = (0..tile.parts().len()).collect();
        // A field names its cities, which must be known by then.
        order.sort_by_key(|&index| tile.parts()[index].kind == &FIELD);
        let mut body: String = order.into_iter().map(|index| part(tile, index)).collect();
        for mark in tile.marks() {
            match mark.name.strip_prefix("rose-") {
                Some(quarter) if !is_idle => attributes = format!(r#" wind-rose="{}""#, quarter.to_uppercase()),
                None if !(is_idle && ["volcano", "dragon"].contains(&mark.name)) => {
                    let _ = write!(body, "<{}/>", tag(mark.name));
                }
                _ => {}
            }
        }
        for (_, aim) in tile.aims().iter().filter(|(mark, _)| mark.name == "flier") {
            let _ = write!(body, r#"<flying-machine direction="{}"/>"#, direction(*aim));
        }
        Definition { tile: Some(tile), attributes, body }
    }

    /// JCloisterZone knows the City of Carcassonne by its ids.
    pub fn id(&self, number: usize) -> String {
        let parts = self.tile.map(Tile::parts).unwrap_or_default();
        match self.tile.filter(|_| parts.iter().any(|part| part.ground_mark().is_some())) {
            Some(_) if parts.iter().any(|part| part.kind.is_holding_area) => "CO/7".into(),
            Some(tile) if tile.is_enclosed() => "CO/6".into(),
            Some(_) => format!("CO/rim{number}"),
            None => format!("tile{number}"),
        }
    }
}

/// The edges of a city, road or river. Of two cities that share an edge, the first has it, and the second names it.
fn sides(tile: Tile, index: usize) -> (Vec<Side>, Option<Side>) {
    let (earlier, own) = (&tile.parts()[..index], &tile.parts()[index]);
    let is_taken =
        |&side: &Side| earlier.iter().any(|it| it.kind == own.kind && it.halves.meets(Halves::of_side(side)));
    let (shared, whole): (Vec<_>, Vec<_>) = own.halves.sides().partition(is_taken);
    (whole, shared.first().copied())
}

fn location(tile: Tile, index: usize) -> String {
    let (earlier, own) = (&tile.parts()[..index], &tile.parts()[index]);
    let words: Vec<_> = if own.halves.is_empty() {
        vec!["I".repeat(1 + earlier.iter().filter(|it| it.kind == own.kind && it.halves.is_empty()).count())]
    } else if own.kind == &FIELD {
        own.halves.indices().map(|half| HALF_EDGES[half].into()).collect()
    } else {
        sides(tile, index).0.iter().map(|side| side.letter().into()).collect()
    };
    words.join(" ")
}

fn part(tile: Tile, index: usize) -> String {
    let own = &tile.parts()[index];
    if own.ground_mark().is_some() || own.kind.is_holding_area || own.kind.name == "priory" {
        return String::new();
    }
    let is_way = |part: &Part| part.kind == &CITY || part.kind == &ROAD || part.kind.is_cloister();
    let joined = joined_on_tile(tile, index).into_iter().filter(|&other| is_way(own) && is_way(&tile.parts()[other]));
    let pairs: Vec<_> = joined.map(|other| format!("{}-{}", index.min(other), index.max(other))).collect();
    let mut head = format!(r#"{} wagon-move="{}""#, tag(own.kind.name), pairs.join(" "));
    if ![&CITY, &ROAD, &FIELD, &RIVER].contains(&own.kind) {
        return format!("<{head}/>");
    }
    let count = |name: &str| own.marks.iter().filter(|mark| mark.name == name).count();
    let mut attributes: Vec<_> = ATTRIBUTES.iter().filter(|it| count(it.0) > 0).map(|it| it.1.to_owned()).collect();
    // A tile may have two goods where JCloisterZone's have one, and XML takes a name once.
    attributes.dedup_by(|one, other| one.split('=').next() == other.split('=').next());
    for name in ["pennant", "well"].into_iter().filter(|name| count(name) > 0) {
        attributes.push(format!(r#"{name}s="{}""#, count(name)));
    }
    if own.kind == &CITY {
        attributes.extend(sides(tile, index).1.map(|side| format!(r#"multi-edge="{}""#, side.letter())));
    } else if own.kind == &FIELD {
        let cities = own.borders().filter(|&it| tile.parts()[it].kind == &CITY).map(|city| location(tile, city));
        let names: Vec<_> = cities.filter_map(|city| city.split(' ').next().map(String::from)).collect();
        attributes.extend((!names.is_empty()).then(|| format!(r#"city="{}""#, names.join(" "))));
    }
    head.extend(attributes.iter().flat_map(|it| [" ", it]));
    format!("<{head}>{}</{}>", location(tile, index), own.kind.name)
}

/// A file with one set, `carc`, of these tiles, each by its id and with its count.
pub fn document<'a>(tiles: impl Iterator<Item = (&'a str, &'a Definition, usize)>) -> String {
    let (mut defined, mut listed) = (String::new(), String::new());
    for (id, Definition { attributes, body, .. }, count) in tiles {
        let _ = writeln!(defined, r#"<tile id="{id}"{attributes}>{body}</tile>"#);
        let _ = writeln!(listed, r#"<ref tile="{id}" count="{count}"/>"#);
    }
    format!("<defs><tiles>\n{defined}</tiles><sets><tile-set id=\"carc\">\n{listed}</tile-set></sets></defs>\n")
}
