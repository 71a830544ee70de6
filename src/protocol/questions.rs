//! A fact as a question that leaves the answer open, and the test of that answer.

use serde_json::{Value as Json, json};

use super::data::*;
use super::pieces::position;
use super::statements::{blanks, name_of};
use crate::rules::words::{Blank, Element, FigureRef, Phrase, Sentence, answers_to};
use crate::rules::{Component, Game};

/// The facts whose number names a thing, and counts nothing.
const NUMBERED: [&str; 3] = ["tunnel", "robber-at", "tollhouse"];

/// The name of everything that an engine can be asked.
pub fn all_names() -> Vec<String> {
    let facts = Component::all().iter().flat_map(|it| it.phrases).filter(|phrase| phrase.is_fact());
    facts.map(|phrase| name_of(phrase)).chain(["moves".into()]).collect()
}

/// Which of a fact's blanks is the amount that it states, if one is.
pub fn amount_of(phrase: &Phrase) -> Option<usize> {
    let blanks = blanks(phrase).into_iter().enumerate();
    let mut numbers = blanks.filter(|(_, (it, _))| matches!(it, Element::Blank(Blank::Number | Blank::Points)));
    let (index, (_, is_optional)) = numbers.next()?;
    (!is_optional && numbers.next().is_none() && !NUMBERED.contains(&&*name_of(phrase))).then_some(index)
}

/// The question, the test, and whether the fact holds when the test fails.
pub fn question(game: &Game, fact: &Sentence) -> (Statement, Test, bool) {
    let mut it = Statement::of(game, None, fact);
    let mut is_negated = false;
    let test = match &*it.name {
        "figures" => {
            it = Statement::named("figures");
            let (count, figure) = fact.args(None).read();
            Test::HasFigures(pattern(game, count, figure))
        }
        "scored" | "once-scored" => {
            let stated = std::mem::replace(&mut it, Statement::named(&name_of(fact.phrase)));
            let player = stated.player.unwrap_or_default();
            Test::HasScoring(Scoring { player, points: stated.numbers[0], sources: stated.choices })
        }
        "tile" => {
            is_negated = it.tile.is_none();
            Test::Equals(json!(it.tile.take()))
        }
        "turn" => Test::Equals(json!(it.player.take())),
        "tile-for" => Test::Equals(json!(it.choices.pop())),
        _ if amount_of(fact.phrase).is_some() => Test::Equals(json!(it.numbers.pop())),
        _ => it.tiles.take().map_or(Test::Equals(Json::Bool(true)), Test::SameTiles),
    };
    (it, test, is_negated)
}

fn pattern(game: &Game, count: Option<usize>, figure: FigureRef) -> FigurePattern {
    let board = &game.board;
    let kinds = game.rules.uses().components().flat_map(|component| component.figures);
    let spots = || match figure.spot.and_then(crate::rules::words::SpotRef::corner) {
        Some(corner) => {
            let cells = figure.cell.map_or_else(|| board.tiles().map(|it| board.cell(it)).collect(), |it| vec![it]);
            cells.into_iter().map(|cell| Spot::corner(cell, corner)).collect()
        }
        None => {
            figure.parts_named(game).flat_map(|part| same_place(game, part)).map(|it| Spot::of(board, it)).collect()
        }
    };
    let spots = (figure.spot.is_some() || figure.occupation.is_some()).then(spots);
    FigurePattern {
        count,
        player: figure.owner.map(|player| game.name(player).into()),
        kinds: kinds.filter(|it| figure.kind.is_none_or(|named| answers_to(it, named))).map(|it| it.name).collect(),
        cell: figure.cell.filter(|_| figure.spot.is_none()).map(position),
        spots,
        captured: figure.is_captive,
    }
}

/// Whoever is in a shelter stands on all of its tiles.
fn same_place(game: &Game, part: crate::board::PartId) -> Vec<crate::board::PartId> {
    if game.board.kind(part).is_shelter { game.board.feature_parts(part).collect() } else { vec![part] }
}

impl FigurePattern {
    pub fn fits(&self, figure: &Figure) -> bool {
        let spot = figure.spot.as_ref();
        self.captured == figure.captor.is_some()
            && (self.player.is_none() || self.player == figure.player)
            && self.kinds.contains(&&*figure.kind)
            && self.cell.is_none_or(|cell| spot.is_some_and(|spot| spot.is_at(cell)))
            && self.spots.as_ref().is_none_or(|spots| spot.is_some_and(|spot| spots.contains(spot)))
    }
}
