//! Changing a scenario's set-up. A change that would make it impossible is refused.

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::place::{Place, judge};
use super::problems::Failure;
use super::{Answer, Selection, palette, rule_sets, script};
use crate::board::{Cell, Tile};
use crate::check::Preamble;
use crate::expansions::base::{self, Placement, StartBlock};
use crate::lang::{Edit, Fact, Node, is_name, quoted, rule_nodes};
use crate::rules::words::{Sentence, Value};
use crate::rules::{ALL, Component, Uses, real_game};
use crate::source::Span;
use crate::source::typed::key;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Change {
    Title {
        title: String,
    },
    Players {
        names: Vec<String>,
    },
    /// The components in play.
    Uses {
        names: Vec<String>,
    },
    Rulings {
        ids: Vec<String>,
    },
    Source {
        text: String,
    },
    /// Lays a tile, in place of the one that is there.
    Tile {
        selection: Selection,
        tile: String,
    },
    Turn {
        selection: Selection,
    },
    /// Takes a tile away, with all that is on it.
    Clear {
        selection: Selection,
    },
    Give {
        fact: String,
    },
    /// Takes away one of [`givens`].
    Take {
        fact: String,
    },
    /// Gives the bag that the boxes in use would fill.
    FillBag,
    /// Writes down what the game starts from, so that the rules of its opening are past.
    SkipOpening,
    /// Writes the lines of a `.rules` file into the scenario.
    Rules {
        text: String,
    },
}

pub fn expansions() -> Json {
    let names = |components: &[Component]| components.iter().map(|it| it.name).collect::<Json>();
    ALL[1..].iter().map(|it| json!({"title": it.title, "parts": names(it.components)})).collect()
}

fn lays_tiles(sentence: &Sentence) -> bool {
    [&base::TILE, &base::BLOCK].contains(&sentence.phrase)
}

/// The set-up's facts but for its tiles: those about a cell, or else all.
pub fn givens(place: &Place, cell: Option<Cell>) -> Json {
    let all = place.scenario.givens.iter().flat_map(Fact::each).filter(|it| !lays_tiles(it));
    let wanted = all.filter(|it| cell.is_none_or(|cell| it.cells().any(|it| it == cell)));
    wanted.map(|it| it.text(&place.scenario.players)).collect()
}

pub fn apply(place: &Place, change: Change) -> Answer {
    let mut edit = Edit::new(&place.source().text, place.index);
    let players = &place.scenario.players;
    match change {
        Change::Title { title } if title.trim().is_empty() => return Err(Failure::new("a scenario needs a title", "")),
        Change::Title { title } => edit.set_title(&title),
        Change::Players { names } => {
            let is_word =
                |name: &str| is_name(&key(name)) && name.chars().all(|it| it.is_alphanumeric() || "-_'".contains(it));
            if let Some(name) = names.iter().find(|name| !is_word(name)) {
                return Err(Failure::new(
                    format!("`{name}` cannot be a player's name"),
                    "choose one word, such as `ann`",
                ));
            }
            return set_players(place, &names);
        }
        Change::Uses { names } => {
            let uses = Uses::of(Component::all().iter().copied().filter(|it| names.iter().any(|name| name == it.name)));
            edit.set_list("use", &uses.names().into_iter().map(String::from).collect::<Vec<_>>());
            if Place::within(&edit.text, place.index, 0, 0)?.scenario.uses != uses {
                return Err(Failure::new("another line of the file uses this expansion", "take it out in the text"));
            }
        }
        Change::Rulings { ids } => edit.set_list("ruling", &ids),
        Change::Source { text } => {
            edit.set_list("source", Some(quoted(&text)).filter(|_| !text.trim().is_empty()).as_slice());
        }
        Change::Tile { selection, tile } => return lay(place, selection.cell(), Some(read_tile(place, &tile)?)),
        Change::Clear { selection } => return lay(place, selection.cell(), None),
        Change::Turn { selection } => {
            let (game, cell) = (&place.written, selection.cell());
            let others = game.board.at(cell).map_or(&[][..], |it| &game.board.tile(it).rotations()[1..]);
            let fitting = others.iter().find(|&&it| palette::fits_setup(game, it, cell));
            let no_way = || Failure::new("this tile fits here in no other way", "change or remove a neighbour first");
            return lay(place, cell, Some(*fitting.ok_or_else(no_way)?));
        }
        Change::Give { fact } => give(place, &mut edit, &[format!("given {fact}")])?,
        Change::Take { fact } => {
            let mut is_taken = false;
            edit.rewrite(without(place, |it| it.text(players) == fact && !std::mem::replace(&mut is_taken, true)));
        }
        Change::FillBag => give(place, &mut edit, &real_bag(place))?,
        Change::SkipOpening => edit.add_tiles(&start_pieces(place)),
        Change::Rules { text } => {
            let new = rule_sets::read(&text)?.overrides();
            let old = place.scenario.overrides.iter().filter(|old| new.iter().any(|it| it.ruling == old.ruling));
            let own = old.filter(|it| place.scenario.heading.extent.range().contains(&it.span.range().start));
            edit.rewrite(own.map(|it| (it.span, Vec::new())).collect());
            for node in rule_nodes(&new) {
                edit.add_to_setup(node);
            }
        }
    }
    script::changed(&edit.text, place.index, place.played, 0)
}

/// A player who gets another name keeps their pieces and turns.
fn set_players(place: &Place, names: &[String]) -> Answer {
    let (mut edit, old) = (Edit::new(&place.source().text, place.index), &place.scenario.players);
    if names.len() == old.len() {
        old.iter().zip(names).filter(|(old, new)| old != new).for_each(|(old, new)| edit.rename(old, new));
    }
    edit.set_list("players", names);
    script::changed(&edit.text, place.index, place.played, 0)
}

fn read_tile(place: &Place, text: &str) -> Result<Tile, Failure> {
    match place.fact(&format!("{text} at 0,0"), true)?.sentence.values[..] {
        [Value::Tile(tile), _] => Ok(tile),
        _ => Err(Failure::new(format!("`{text}` is not a tile"), "")),
    }
}

/// The changes that take sentences out of the set-up. A line about several cells keeps the others.
fn without(place: &Place, mut is_unwanted: impl FnMut(&Sentence) -> bool) -> Vec<(Span, Vec<String>)> {
    let change = |fact: &Fact| {
        let (gone, kept): (Vec<_>, Vec<_>) = fact.each().partition(|it| is_unwanted(it));
        let kept = kept.iter().map(|it| format!("given {}", it.text(&place.scenario.players)));
        (!gone.is_empty()).then(|| (fact.span, kept.collect()))
    };
    place.scenario.givens.iter().filter_map(change).collect()
}

/// Adds `given` lines. One that sets a value replaces the line that set it before.
fn give(place: &Place, edit: &mut Edit, lines: &[String]) -> Result<(), Failure> {
    let players = &place.scenario.players;
    let facts = lines.iter().map(|line| place.fact(line.trim_start_matches("given "), true));
    let sentences: Vec<_> = facts.map(|it| it.map(|it| it.sentence)).collect::<Result<_, _>>()?;
    let replaces = |new: &Sentence, old: &Sentence| match new.sets(players) {
        None => new.values.is_empty() && new == old,
        value => value == old.sets(players),
    };
    edit.rewrite(without(place, |old| sentences.iter().any(|new| replaces(new, old))));
    for line in lines {
        edit.add_to_setup(Node::Line(line.clone()));
    }
    Ok(())
}

fn real_bag(place: &Place) -> Vec<String> {
    let (scenario, table) = (&place.scenario, &place.written);
    let mut game = real_game(scenario.uses, judge().rulebook_for(scenario), scenario.players.clone());
    let mut laid: Vec<_> = table.board.tiles().map(|it| table.board.tile(it)).collect();
    game.board.tiles().for_each(|it| game.board.tile(it).remove_from(&mut laid));
    game.stock.is_undealt &= !table.stock.opening_is_past;
    for tile in laid {
        tile.remove_from(game.stock.bag.get_or_insert_default());
    }
    let lines = Preamble::of(&game, String::new()).setup.into_iter();
    lines.filter_map(|node| if let Node::Line(line) = node { Some(line) } else { None }).collect()
}

/// What the game starts from, as a board writes it. Nothing, if the scenario gives its own tiles.
pub fn start_pieces(place: &Place) -> Vec<(Cell, String)> {
    let gives_tiles = place.scenario.givens.iter().any(|it| lays_tiles(&it.sentence));
    let Some(game) = &judge().set_up(&place.scenario).filter(|_| !gives_tiles) else { return Vec::new() };
    let board = &game.board;
    let mut pieces = Vec::new();
    let mut covered = Vec::new();
    for block in game.rules.uses().components().filter_map(|it| it.block) {
        let lies = |it: &Placement| board.at(it.cell).is_some_and(|there| board.tile(there) == it.tile);
        let mut cells = board.tiles().map(|tile| board.cell(tile));
        if let Some(cell) = cells.find(|&cell| block.at(game, cell).iter().all(lies)) {
            pieces.push((cell, block.name.to_owned()));
            covered.extend(block.at(game, cell).iter().map(|it| it.cell));
        }
    }
    let singles = board.tiles().filter(|&it| !covered.contains(&board.cell(it)));
    pieces.extend(singles.map(|it| (board.cell(it), board.tile(it).text().to_owned())));
    pieces
}

/// Puts a tile on a cell, or none.
fn lay(place: &Place, cell: Cell, tile: Option<Tile>) -> Answer {
    let game = &place.written;
    if game.board.at(cell).is_some_and(|it| StartBlock::of(game, it).is_some()) {
        return Err(Failure::new("this tile is part of a start piece", "take its expansion out, or change the text"));
    }
    let replaces = tile.is_none_or(|tile| !game.board.accepts(tile, cell));
    let mut tiles = start_pieces(place);
    tiles.retain(|(other, _)| *other != cell || !replaces);
    tiles.extend(tile.map(|tile| (cell, tile.text().to_owned())));
    let attempt = |keeps_pieces: bool| {
        let mut edit = Edit::new(&place.source().text, place.index);
        let goes = |it: &Sentence| replaces && it.cells().any(|it| it == cell) && (lays_tiles(it) || !keeps_pieces);
        edit.rewrite(without(place, goes));
        edit.add_tiles(&tiles);
        script::changed(&edit.text, place.index, 0, 0)
    };
    attempt(tile.is_some()).or_else(|_| attempt(false))
}
