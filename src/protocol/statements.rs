//! Sentences of the language as data, and back.

use super::data::*;
use super::pieces::{cell_at, position, upright};
use crate::board::{Halves, Tile};
use crate::game::PlayerId;
use crate::rules::Game;
use crate::rules::words::{Blank, Element, FigureRef, Phrase, Sentence, SpotRef, Value, Words, is_fairys_twin};

const SMALL_WORDS: [&str; 8] = ["at", "on", "to", "from", "with", "by", "for", ","];

/// How a pattern starts, and its name, where its words give none or another's.
const NAMES: [(&str, &str); 11] = [
    ("{tile} at", "tile"),
    ("{tile} fits", "fits"),
    ("tile for", "tile-for"),
    ("[{number}] {figure}", "figures"),
    ("{block} at", "block"),
    ("place {tile} at {cell} with", "place-with-bridge"),
    ("place {tile} at {cell} and", "place-double"),
    ("move mage|witch", "move-magic"),
    ("buy|sell", "deal"),
    ("accept|refuse", "answer-swap"),
    ("{player} robber at", "robber-at"),
];

/// The singular, if the choice is only between spellings of one word.
fn only_word(choices: &[&'static str]) -> Option<&'static str> {
    let singular = |word: &&'static str| word.strip_suffix('s').filter(|it| choices.contains(it));
    choices.iter().find_map(singular)
}

/// What data calls a phrase: its fixed words, such as `build-tower`.
pub fn name_of(phrase: &Phrase) -> String {
    if let Some((_, name)) = NAMES.iter().find(|(start, _)| phrase.pattern.starts_with(start)) {
        return (*name).into();
    }
    let words = phrase.elements().iter().filter_map(|element| match element {
        Element::Word(word) => Some(*word).filter(|word| !SMALL_WORDS.contains(word)),
        Element::Choice(choices) => only_word(choices),
        _ => None,
    });
    words.collect::<Vec<_>>().join("-")
}

/// The elements that take a value, in order, each with whether it is optional.
pub fn blanks(phrase: &Phrase) -> Vec<(&Element, bool)> {
    let all = phrase.elements().iter().flat_map(|element| match element {
        Element::Optional(inner) => inner.iter().map(|it| (it, true)).collect(),
        _ => vec![(element, false)],
    });
    all.filter(|(element, _)| !matches!(element, Element::Word(_))).collect()
}

/// Whether the word that is chosen makes a difference.
fn is_real_choice(choices: &[&'static str]) -> bool {
    only_word(choices).is_none() && choices != ["captured", "prisoner"]
}

fn fill<T>(first: &mut Option<T>, second: &mut Option<T>, value: T) {
    *(if first.is_none() { first } else { second }) = Some(value);
}

pub fn tile_names(tiles: &[Tile]) -> Vec<String> {
    tiles.iter().map(|&tile| upright(tile).text().into()).collect()
}

impl Statement {
    pub fn named(name: &str) -> Statement {
        Statement { name: name.into(), ..Statement::default() }
    }

    pub fn by(self, player: &str) -> Statement {
        Statement { player: Some(player.into()), ..self }
    }

    /// The sentence with its spots and figures looked up in the game. A step has an actor.
    pub fn of(game: &Game, actor: Option<PlayerId>, sentence: &Sentence) -> Statement {
        let mut it = Statement::named(&name_of(sentence.phrase));
        it.player = actor.map(|player| game.name(player).into());
        let is_laid = sentence.values.iter().any(|value| matches!(value, Value::Cell(_)));
        for ((element, _), value) in blanks(sentence.phrase).into_iter().zip(&sentence.values) {
            match (value, element) {
                (Value::Absent, _) => {}
                (&Value::Player(player), _) if Some(player) == actor && it.name == "put" => {}
                (&Value::Player(player), _) => fill(&mut it.player, &mut it.second_player, game.name(player).into()),
                (&Value::Number(number), _) => it.numbers.push(number),
                (&Value::Cell(cell), _) => fill(&mut it.cell, &mut it.second_cell, position(cell)),
                (&Value::Tile(tile), _) => {
                    fill(&mut it.tile, &mut it.second_tile, TurnedTile::of(if is_laid { tile } else { upright(tile) }));
                }
                (Value::Tiles(tiles), _) => it.tiles = Some(tile_names(tiles)),
                (&Value::Spot(named), _) => fill(&mut it.spot, &mut it.second_spot, spot(game, named)),
                (&Value::Figure(named), _) => fill(&mut it.figure, &mut it.second_figure, figure(game, actor, named)),
                (Value::Kind(kind), _) => it.kind = Some(kind.name.into()),
                (&Value::Word(word), Element::Blank(Blank::Way)) => it.way = Some(word.into()),
                (&Value::Word(word), Element::Blank(Blank::Decision)) => it.decision = Some(word.into()),
                (Value::Word(_), Element::Choice(choices)) if !is_real_choice(choices) => {}
                (&Value::Word(word), _) => it.choices.push(word.into()),
            }
        }
        it
    }

    /// The words of a step that an engine has named, if the game has such a phrase and the step fills it.
    pub fn words(&self, game: &Game, setup: &Setup) -> Option<String> {
        let phrases = game.rules.uses().components().flat_map(|component| component.phrases);
        phrases.filter(|it| !it.is_fact() && name_of(it) == self.name).find_map(|it| self.filled(it, game, setup))
    }

    fn filled(&self, phrase: &Phrase, game: &Game, setup: &Setup) -> Option<String> {
        let mut tiles = [&self.tile, &self.second_tile].into_iter().flatten();
        let mut cells = [self.cell, self.second_cell].into_iter().flatten();
        let mut spots = [&self.spot, &self.second_spot].into_iter().flatten();
        let mut figures = [&self.figure, &self.second_figure].into_iter().flatten();
        let (mut numbers, mut choices) = (self.numbers.iter(), self.choices.iter().cloned());
        let mut value = |element: &Element| match element {
            Element::Blank(Blank::Player) => self.second_player.clone(),
            Element::Blank(Blank::Number | Blank::Points) => numbers.next()?.words(),
            Element::Blank(Blank::Cell) => cell_at(cells.next()?).words(),
            Element::Blank(Blank::Tile) => setup.tile(tiles.next()?).words(),
            Element::Blank(Blank::Tiles) => Some(self.tiles.as_ref()?.join(", ")),
            Element::Blank(Blank::Spot) => Some(spots.next()?.words(game)),
            Element::Blank(Blank::Figure) => Some(figures.next()?.words(game)),
            Element::Blank(Blank::Kind) => self.kind.clone(),
            Element::Blank(Blank::Way) => self.way.clone(),
            Element::Choice(words) if !is_real_choice(words) => only_word(words).words(),
            _ => choices.next(),
        };
        let values = blanks(phrase).into_iter().map(|(element, is_optional)| match value(element) {
            None if !is_optional => None,
            value => Some(value),
        });
        Some(phrase.fill(&values.collect::<Option<Vec<_>>>()?))
    }
}

fn spot(game: &Game, named: SpotRef) -> Spot {
    match (named.find(game), named.corner()) {
        (Ok(part), Some(corner)) => Spot::corner(game.board.cell_of(part), corner),
        (Ok(part), None) => Spot::of(&game.board, part),
        (Err(_), _) => Spot {
            cell: named.cell.map(position),
            ..Spot::new(named.cell.unwrap_or_default(), named.kind.name, Halves::NONE)
        },
    }
}

/// Some steps name a figure in the supply, which has no spot.
fn figure(game: &Game, actor: Option<PlayerId>, named: FigureRef) -> Figure {
    let Ok(id) = named.find(game, actor) else {
        let player = named.owner.or(actor).map(|player| game.name(player).into());
        return Figure { player, kind: named.kind.map_or("figure", |kind| kind.name).into(), ..Figure::default() };
    };
    Figure { beside_fairy: is_fairys_twin(game, id), ..Figure::of(game, &game.figures[id]) }
}
