//! What can fill the blanks of the phrase table in a game, for forms and for trying every sentence about a spot.

use serde_json::{Value, json};

use super::place::Place;
use super::{Purpose, Selection};
use crate::board::{Halves, PartId, TileId};
use crate::expansions::base;
use crate::game::Role;
use crate::rules::words::{Blank, Element, Meaning, Phrase, corner_name, figure_with_spot, is_at, spot_at};
use crate::rules::{Component, Game};

/// One phrase gives no more sentences than this.
const MAX_SENTENCES: usize = 200;

/// Each phrase in use once. The base game's come last.
pub fn phrases(game: &Game, purpose: Purpose) -> impl Iterator<Item = &'static Phrase> + use<> {
    let serves = move |phrase: &&Phrase| match phrase.meaning {
        Meaning::Step(_) => purpose == Purpose::Step,
        Meaning::Flow(_) => false,
        Meaning::Fact(_, give) => purpose == Purpose::Expect || (purpose == Purpose::Given && give.is_some()),
    };
    let mut components: Vec<_> = game.rules.uses().components().collect();
    components.reverse();
    let mut seen = rustc_hash::FxHashSet::default();
    components
        .into_iter()
        .flat_map(|it| it.phrases)
        .copied()
        .filter(serves)
        .filter(move |&it| seen.insert(std::ptr::from_ref(it)))
}

/// The words for a blank that do not depend on a place.
fn listed(game: &Game, phrase: &Phrase, blank: Blank) -> Vec<String> {
    let each = |list: &dyn Fn(&'static Component) -> Vec<&'static str>| {
        let mut words: Vec<_> = game.rules.uses().components().flat_map(list).map(String::from).collect();
        let mut seen = rustc_hash::FxHashSet::default();
        words.retain(|word| seen.insert(word.clone()));
        words
    };
    match blank {
        Blank::Player => game.names().to_vec(),
        Blank::Kind => each(&|it| it.figures.iter().filter(|it| it.role != Role::Neutral).map(|it| it.name).collect()),
        Blank::Way => {
            each(&|it| it.ways.iter().filter(|it| phrase.pattern.starts_with(it.verb())).map(|it| it.name).collect())
        }
        Blank::Source => each(&|it| it.kinds().map(|it| it.name).chain(it.sources.iter().copied()).collect()),
        Blank::Decision => each(&|it| it.decisions.to_vec()),
        Blank::Reason => each(&|it| it.tile_reasons.iter().map(|it| it.0).collect()),
        Blank::StartBlock => each(&|it| it.block.iter().map(|it| it.name).collect()),
        Blank::Number | Blank::Points | Blank::Cell | Blank::Tile | Blank::Tiles | Blank::Spot | Blank::Figure => {
            Vec::new()
        }
    }
}

fn figures_where(game: &Game, is_wanted: impl Fn(&crate::game::Figure) -> bool) -> Vec<String> {
    let figures = game.figures.all().iter().filter(|it| is_wanted(it) && game.figures.is_first_alike(it));
    figures.map(|it| figure_with_spot(game, it)).collect()
}

pub fn selected_part(game: &Game, selection: Selection) -> Option<PartId> {
    game.board.parts_of(game.board.at(selection.cell())?).nth(selection.part?)
}

/// The sentences of a phrase that are about the selected spot or its cell, true or not.
pub fn sentences(game: &Game, phrase: &Phrase, purpose: Purpose, selection: Selection) -> Vec<String> {
    let (cell, part) = (selection.cell(), selected_part(game, selection));
    let required =
        |wanted| phrase.elements().iter().filter(move |it| matches!(it, Element::Blank(it) if *it == wanted));
    let places = required(Blank::Cell).count() + required(Blank::Spot).count();
    if places > 1 || places + required(Blank::Figure).count() == 0 {
        return Vec::new();
    }
    let words = |element: &Element| match element {
        Element::Choice(words) => words.iter().map(ToString::to_string).collect(),
        Element::Blank(Blank::Cell) => vec![cell.to_string()],
        Element::Blank(Blank::Spot) => part.map(|part| spots(game, part)).unwrap_or_default(),
        Element::Blank(Blank::Number) => vec!["1".into()],
        Element::Blank(Blank::Figure) if phrase == &base::FIGURE && purpose == Purpose::Given => {
            part.map(|part| new_figures(game, part)).unwrap_or_default()
        }
        Element::Blank(Blank::Figure) if places > 0 => figures_where(game, crate::game::Figure::is_on_board),
        Element::Blank(Blank::Figure) => {
            let any = (phrase == &base::FIGURE).then(|| format!("figure at {cell}"));
            figures_where(game, |it| is_at(&game.board, it, cell)).into_iter().chain(any).collect()
        }
        Element::Blank(Blank::Player | Blank::Kind | Blank::Way) => {
            if let Element::Blank(blank) = element {
                listed(game, phrase, *blank)
            } else {
                Vec::new()
            }
        }
        _ => Vec::new(),
    };
    let mut fillings: Vec<Vec<Option<String>>> = vec![Vec::new()];
    let mut extend = |options: Vec<Option<String>>| {
        let longer =
            fillings.iter().flat_map(|it| options.iter().map(|word| [&it[..], std::slice::from_ref(word)].concat()));
        fillings = longer.take(MAX_SENTENCES).collect();
    };
    for element in phrase.elements() {
        match element {
            Element::Word(_) => {}
            Element::Optional(inner) => {
                for element in inner.iter().filter(|it| !matches!(it, Element::Word(_))) {
                    let is_varied = matches!(element, Element::Choice(_) | Element::Blank(Blank::Way));
                    extend(
                        std::iter::once(None)
                            .chain(words(element).into_iter().filter(|_| is_varied).map(Some))
                            .collect(),
                    );
                }
            }
            _ => extend(words(element).into_iter().map(Some).collect()),
        }
    }
    fillings.iter().map(|values| phrase.fill(values)).collect()
}

/// A part, and its corners if a figure in use stands on corners.
fn spots(game: &Game, part: PartId) -> Vec<String> {
    let has_corners = game.figures.all().iter().any(|it| it.kind.on_corner);
    let corners =
        Halves::points().filter(|(_, it)| has_corners && it.is_corner() && game.board.part(part).halves.covers(*it));
    let corners = corners.map(|(_, it)| format!("{} at {}", corner_name(it), game.board.cell_of(part)));
    std::iter::once(spot_at(game, part)).chain(corners).collect()
}

/// Every kind of figure of every player on a part, and the neutral ones.
fn new_figures(game: &Game, part: PartId) -> Vec<String> {
    let mut all = Vec::new();
    for kind in game.rules.uses().components().flat_map(|it| it.figures) {
        let spots = spots(game, part);
        let spots = if kind.on_corner { &spots[1..] } else { &spots[..1] };
        if kind.role == Role::Neutral {
            all.push(format!("{} at {}", kind.name, game.board.cell_of(part)));
            all.push(format!("{} on {}", kind.name, spot_at(game, part)));
        } else {
            all.extend(
                game.names()
                    .iter()
                    .flat_map(|name| spots.iter().map(move |it| format!("{name} {} on {it}", kind.name))),
            );
        }
    }
    all
}

/// Every phrase as a form. What is selected comes first among a blank's options.
pub fn forms(place: &Place, purpose: Purpose, selection: Option<Selection>) -> Value {
    let (game, chosen) = (place.shown(), selection.map(Selection::cell));
    let mut tiles: Vec<TileId> = game.board.tiles().rev().collect();
    tiles.sort_by_key(|&tile| Some(game.board.cell(tile)) != chosen);
    let mut cells: Vec<_> = tiles.iter().map(|&tile| game.board.cell(tile)).chain(game.board.open_cells()).collect();
    cells.sort_by_key(|&cell| Some(cell) != chosen);
    let mut parts: Vec<_> = tiles.iter().flat_map(|&tile| game.board.parts_of(tile)).collect();
    parts.sort_by_key(|&part| Some(part) != selection.and_then(|it| selected_part(game, it)));
    let is_chosen = |figure: &_| chosen.is_some_and(|cell| is_at(&game.board, figure, cell));
    let others = figures_where(game, |it| (it.is_on_board() || it.is_captive()) && !is_chosen(it));
    let places = json!({
        "cell": cells.iter().map(ToString::to_string).collect::<Value>(),
        "spot": parts.iter().flat_map(|&part| spots(game, part)).collect::<Value>(),
        "figure": figures_where(game, is_chosen).into_iter().chain(others).collect::<Value>(),
    });
    let form = |phrase: &'static Phrase| {
        let item = |element: &Element| match element {
            Element::Word(word) => json!({"word": word}),
            Element::Choice(words) => json!({"blank": "choice", "options": words}),
            Element::Blank(blank) => json!({"blank": blank.name(), "options": listed(game, phrase, *blank)}),
            Element::Optional(_) => Value::Null,
        };
        let group = |element: &Element| match element {
            Element::Optional(inner) => json!({"isOptional": true, "items": inner.iter().map(item).collect::<Value>()}),
            _ => json!({"isOptional": false, "items": [item(element)]}),
        };
        json!({"usage": phrase.usage(), "about": phrase.about, "groups": phrase.elements().iter().map(group).collect::<Value>()})
    };
    // Tiles and figures are given by pointing at the board.
    let is_pointed = |it: &&Phrase| purpose == Purpose::Given && [&base::TILE, &base::FIGURE].contains(it);
    json!({"forms": phrases(game, purpose).filter(|it| !is_pointed(it)).map(form).collect::<Value>(), "places": places})
}
