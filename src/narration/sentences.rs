//! One step or fact as a plain sentence.

use super::table::{CHANGES, COLOURS, DIRECTIONS, FACTS, STEPS, Table};
use crate::board::Tile;
use crate::expansions::base::SCORED;
use crate::game::{Event, PlayerId, Role};
use crate::lang::EventReader;
use crate::languages::{Message, message};
use crate::rules::words::{Element, FigureRef, Sentence, SpotRef, Value};

/// A player's name. One who is named after a colour has that colour's name in each language.
pub fn player(name: &str) -> Message {
    let colour = COLOURS.into_iter().find(|colour| colour.eq_ignore_ascii_case(name));
    colour.map_or_else(|| name.into(), |colour| Message::Words(colour, Vec::new()).capital())
}

/// The events of one game, in sentences.
pub struct Narrator<'a> {
    players: &'a [String],
    reader: EventReader<'a>,
}

impl<'a> Narrator<'a> {
    pub fn new(players: &'a [String]) -> Narrator<'a> {
        Narrator { players, reader: EventReader::new(players) }
    }

    pub fn player(&self, who: PlayerId) -> Message {
        player(&self.players[who.seat()])
    }

    /// A step as a scenario writes it. Nothing if it is none.
    pub fn written_step(&self, text: &str, player: PlayerId) -> Option<Message> {
        let step = self.reader.step(text)?;
        Some(self.step(&step.sentence, step.actor.unwrap_or(player)))
    }

    pub fn step(&self, sentence: &Sentence, player: PlayerId) -> Message {
        self.look_up(STEPS, "", sentence, self.player(player))
            .unwrap_or_else(|| message!("{0} plays “{1}”.", self.player(player), sentence.text(self.players)).capital())
    }

    /// Says that a fact holds, or that it does not. Nothing if there is no plainer way than its own words.
    pub fn fact(&self, sentence: &Sentence, holds: bool) -> Option<Message> {
        match sentence.values[..] {
            [Value::Absent, Value::Figure(figure)] if holds => Some(self.standing(figure)),
            [Value::Player(who), Value::Number(points), ref source] if holds && sentence.phrase == &SCORED => {
                Some(self.scoring(who, points, source, None))
            }
            _ => self.look_up(FACTS, if holds { "" } else { "no " }, sentence, "".into()),
        }
    }

    pub fn written_fact(&self, text: &str) -> Option<Message> {
        self.reader.fact(text).and_then(|(sentence, holds)| self.fact(&sentence, holds))
    }

    /// `closer` is asked once for each scoring: it gives the player who has just completed what is scored, if one has.
    pub fn event(&self, event: &Event, closer: impl FnOnce() -> Option<PlayerId>) -> Message {
        let told = match event.step_of {
            Some(player) => self.written_step(&event.text, player),
            None => self.reader.fact(&event.text).and_then(|(sentence, holds)| match sentence.values[..] {
                [Value::Player(who), Value::Number(points), ref source] if sentence.phrase == &SCORED => {
                    Some(self.scoring(who, points, source, closer()))
                }
                _ => self
                    .look_up(CHANGES, if holds { "" } else { "no " }, &sentence, "".into())
                    .or_else(|| self.fact(&sentence, holds)),
            }),
        };
        told.unwrap_or_else(|| message!("Now: {0}.", event.text.as_str()))
    }

    fn scoring(&self, who: PlayerId, points: i32, source: &Value, closer: Option<PlayerId>) -> Message {
        let amount =
            if points.abs() == 1 { message!("1 point") } else { message!("{0} points", points.unsigned_abs()) };
        let (name, what) = (self.player(who), self.value(source));
        match closer {
            _ if *source == Value::Absent => message!("{0} scores {1}.", name, message!("{0} points", points)),
            _ if points < 0 => message!("{0} loses {1} for {2}.", name, amount, what),
            Some(closer) if closer == who => message!("{0} closes {2} and scores {1}.", name, amount, what),
            Some(closer) => message!("{3} closes {2}, and {0} scores {1}.", name, amount, what, self.player(closer)),
            None => message!("{0} scores {1} for {2}.", name, amount, what),
        }
        .capital()
    }

    fn standing(&self, figure: FigureRef) -> Message {
        let who = self.figure(FigureRef { spot: None, cell: None, is_captive: false, ..figure });
        match (figure.spot, figure.cell) {
            _ if figure.is_captive => message!("{0} is a prisoner.", who),
            (Some(spot), cell) => message!("{0} stands on {1}.", who, place(SpotRef { cell, ..spot })),
            (None, Some(cell)) => message!("{0} stands at {1}.", who, cell.to_string()),
            (None, None) => message!("{0} is on the board.", who),
        }
        .capital()
    }

    fn look_up(&self, table: Table, prefix: &str, sentence: &Sentence, actor: Message) -> Option<Message> {
        let find = |spells_choices| {
            let key = format!("{prefix}{}", shape(sentence, spells_choices));
            table.iter().find(|(known, _)| *known == key)
        };
        let &(_, words) = find(true).or_else(|| find(false))?;
        let values = sentence.values.iter().filter(|value| **value != Value::Absent).map(|value| self.value(value));
        Some(Message::Words(words, std::iter::once(actor).chain(values).collect()).capital())
    }

    fn value(&self, value: &Value) -> Message {
        match value {
            Value::Absent => "".into(),
            Value::Player(who) => self.player(*who),
            Value::Number(number) => (*number).into(),
            Value::Cell(cell) => cell.to_string().into(),
            Value::Tile(one) => tile(*one),
            Value::Tiles(all) => Message::list(all.iter().copied().map(tile).collect()),
            Value::Spot(spot) => place(*spot),
            Value::Figure(figure) => self.figure(*figure),
            Value::Kind(kind) => Message::ANoun(kind.name.into()),
            Value::Word(word) if DIRECTIONS.contains(word) => Message::Words(word, Vec::new()),
            Value::Word(word) => Message::TheNoun((*word).into()),
        }
    }

    fn figure(&self, figure: FigureRef) -> Message {
        let noun = Message::TheNoun(figure.noun().into());
        let owner = figure.owner.filter(|_| figure.kind.is_none_or(|kind| kind.role != Role::Neutral));
        let named = owner.map_or(noun.clone(), |who| message!("{0}’s {1*}", self.player(who), noun));
        match (figure.spot, figure.cell) {
            _ if figure.is_captive => message!("{0}, a prisoner", named),
            (Some(spot), cell) => message!("{0} on {1}", named, place(SpotRef { cell, ..spot })),
            (None, Some(cell)) => message!("{0} at {1}", named, cell.to_string()),
            (None, None) => named,
        }
    }
}

fn tile(tile: Tile) -> Message {
    message!("the tile {0}", tile.text())
}

/// The picture shows which of a tile's fields or roads it is.
fn place(spot: SpotRef) -> Message {
    let noun = Message::TheNoun(spot.kind.name.into());
    spot.cell.map_or(noun.clone(), |cell| message!("{0} at {1}", noun, cell.to_string()))
}

/// The phrase with `_` for each value. With `spells_choices`, a choice is written out.
fn shape(sentence: &Sentence, spells_choices: bool) -> String {
    let elements = sentence.phrase.elements().iter().flat_map(|element| match element {
        Element::Optional(inner) => inner,
        _ => std::slice::from_ref(element),
    });
    let slots = elements.filter(|element| matches!(element, Element::Choice(_) | Element::Blank(_)));
    let filling = slots.zip(&sentence.values).map(|slot| match slot {
        (_, Value::Absent) => None,
        (Element::Choice(_), Value::Word(word)) if spells_choices => Some((*word).into()),
        _ => Some("_".into()),
    });
    sentence.phrase.fill(&filling.collect::<Vec<_>>()).replace(',', "")
}
