//! All that JCloisterZone must know before a game: its tiles, and the order in which they are drawn.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::definitions::{self, Definition};
use super::opening::Opening;
use super::settings;
use super::{Outcome, unsupported};
use crate::board::{Cell, Side, Terrain, Tile};
use crate::jcz::pack::has_mark;
use crate::protocol::data::{Setup, Statement, TurnedTile};
use crate::protocol::{cell_at, position};
use crate::rules::{Printed, Uses};

/// What follows the last tile that a game without a bag names, so that JCloisterZone does not end it there.
const SPARE_TILES: [&str; 4] = ["FFFF", "CCCC", "RRRR", "FFFF+circus"];

pub struct Plan<'a> {
    pub setup: &'a Setup,
    pub steps: &'a [Statement],
    pub opening: Opening,
    /// The `GAME_SETUP` message.
    pub message: Value,
    /// After how many draws the game ends, if not with the last tile.
    pub limit: Option<usize>,
    /// The ids, in the order of drawing.
    pub draws: Vec<String>,
    tiles: Vec<(String, Definition, usize)>,
}

fn tile_named(setup: &Setup, name: &str) -> Option<Tile> {
    setup.tile(&TurnedTile { name: name.into(), rotation: 0 })
}

pub fn drawn_by<'a>(setup: &'a Setup, steps: &'a [Statement]) -> impl Iterator<Item = Tile> {
    steps.iter().flat_map(|step| step.tiles.iter().flatten()).filter_map(|name| tile_named(setup, name))
}

/// JCloisterZone 5 offers such a place, and then crashes.
fn has_abbey_at_river(setup: &Setup, steps: &[Statement]) -> bool {
    let given = setup.start.board.iter().map(|it| (it.cell, &it.tile));
    let placed = steps.iter().filter_map(|step| step.cell.zip(step.tile.as_ref()));
    let tiles: BTreeMap<_, _> = given.chain(placed).filter_map(|(cell, it)| Some((cell, setup.tile(it)?))).collect();
    let has_river = |cell: Cell, side: Side| {
        tiles.get(&position(cell.beside(side))).is_some_and(|it| it.edge(side.opposite()) == Terrain::Water)
    };
    let mut abbeys = tiles.iter().filter(|(_, tile)| tile.is_walled());
    abbeys.any(|(&cell, _)| Side::ALL.into_iter().any(|side| has_river(cell_at(cell), side)))
}

impl<'a> Plan<'a> {
    pub fn new(setup: &'a Setup, steps: &'a [Statement], is_fork: bool) -> Outcome<Plan<'a>> {
        if setup.tiles.values().any(|it| has_mark(it.tile, "ferry") && has_mark(it.tile, "tunnel")) {
            return unsupported("play a ferry and a tunnel on one tile");
        } else if !is_fork && has_abbey_at_river(setup, steps) {
            return unsupported("lay an abbey at an open end of the river");
        }
        let mut elements = settings::elements(setup);
        let opening = Opening::of(setup, steps, &mut elements)?;
        let (mut order, limit) = draw_order(setup, steps, &opening)?;
        if elements.contains_key("river") {
            // JCloisterZone's river rule needs these two stacks, and holds back the stack `default` until they are gone.
            for (index, definition) in order.iter_mut().enumerate() {
                definition.attributes +=
                    [r#" group="river""#, r#" group="river-lake""#, r#" group="any""#][index.min(2)];
            }
        }
        let mut tiles = Vec::new();
        let draws: Vec<_> = order.into_iter().map(|definition| add(&mut tiles, definition)).collect();
        let start = opening.board.iter().map(|laid| {
            let ([x, y], rotation) = (laid.cell, laid.rotation());
            json!({"tile": add(&mut tiles, laid.definition.clone()), "x": x, "y": y, "rotation": rotation})
        });
        let pack = json!({"drawOrder": draws, "drawLimit": limit});
        let payload = json!({
            "sets": {"carc": 1},
            "elements": elements,
            "rules": settings::rule_keys(setup, is_fork)?,
            "start": start.collect::<Value>(),
            "players": setup.players.len(),
            "initialRandom": 0.5,
            "gameAnnotations": {"tilePack": {"className": "com.jcloisterzone.debug.ForcedDrawTilePack", "params": pack}},
        });
        let message = json!({"type": "GAME_SETUP", "payload": payload});
        Ok(Plan { setup, steps, opening, message, limit, draws, tiles })
    }

    pub fn definitions(&self) -> String {
        definitions::document(self.tiles.iter().map(|(id, definition, count)| (&**id, definition, *count)))
    }

    /// The tile of an id, before rotation.
    pub fn tile(&self, id: &str) -> Option<Tile> {
        let abbey = || self.setup.tiles.values().map(|it| it.tile).find(|tile| tile.is_walled());
        self.tiles.iter().find(|it| it.0 == id).map_or_else(abbey, |it| it.1.tile)
    }

    /// How many tiles with a circus can be drawn.
    pub fn circuses(&self) -> usize {
        self.draws.iter().filter(|id| self.tile(id).is_some_and(|tile| has_mark(tile, "circus"))).count()
    }
}

/// Counts a copy of a tile, and returns its id.
fn add(tiles: &mut Vec<(String, Definition, usize)>, definition: Definition) -> String {
    let index = tiles.iter().position(|it| it.1 == definition).unwrap_or(tiles.len());
    if index == tiles.len() {
        tiles.push((definition.id(index), definition, 0));
    }
    tiles[index].2 += 1;
    tiles[index].0.clone()
}

/// The whole pack in order, and after how many draws the game ends if that is sooner.
fn draw_order(setup: &Setup, steps: &[Statement], opening: &Opening) -> Outcome<(Vec<Definition>, Option<usize>)> {
    let drawn: Vec<_> = drawn_by(setup, steps).collect();
    let mut before_volcano = drawn.iter().take_while(|&&tile| !has_mark(tile, "volcano"));
    let has_dragon = setup.start.figures.iter().any(|figure| figure.kind == "dragon");
    if !has_dragon && before_volcano.any(|&tile| has_mark(tile, "dragon")) {
        return unsupported("draw a dragon tile before a volcano");
    }
    let mut rest: Vec<_> = match &setup.start.bag {
        Some(bag) => bag.iter().filter_map(|name| tile_named(setup, name)).collect(),
        None => SPARE_TILES.repeat(2).iter().map(|text| Printed::new("", 0, text).tile(Uses::everything())).collect(),
    };
    let in_bag = rest.len();
    if setup.start.bag.is_some() {
        for tile in &drawn {
            tile.remove_from(&mut rest);
        }
        if rest.len() + drawn.len() > in_bag {
            return unsupported("tell what the bag holds");
        }
    }
    // What may be held back comes last.
    rest.sort_by_key(|&tile| has_mark(tile, "dragon"));
    let buried = drawn.iter().filter(|&&tile| has_mark(tile, "hill")).count();
    let ends_early = steps.iter().any(|it| it.name == "end-game") && (setup.start.bag.is_none() || rest.len() > buried);
    let limit = ends_early.then_some(opening.turns.len() + drawn.len());
    let own = drawn.into_iter().chain(rest).map(|tile| Definition::of(tile, false));
    let order: Vec<_> = opening.turns.iter().map(|turn| turn.laid.definition.clone()).chain(own).collect();
    if order.len() < 2 && settings::has_river(setup) {
        return unsupported("play a river with fewer than two tiles left");
    }
    Ok((order, limit))
}
