//! The parts of a `.jcz` file that say something about the game.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Number, Value};

use super::damaged;
use super::pruned::{Pruned, Settings};
use crate::lang::Problem;
use crate::rules::hills_and_sheep::Token;
use crate::text::clipped;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Save {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub initial_random: f64,
    pub setup: Setup,
    pub players: Vec<Player>,
    pub replay: Vec<Message>,
    #[serde(default)]
    pub game_annotations: Annotations,
    #[serde(default)]
    pub test: Test,
    pub reference: Option<Reference>,
}

impl Save {
    /// The moves that `UNDO` did not take back.
    pub fn moves(&self) -> Vec<&Message> {
        let mut moves = Vec::new();
        for message in &self.replay {
            if message.kind == "UNDO" {
                moves.pop();
            } else {
                moves.push(message);
            }
        }
        moves
    }

    pub fn reference_end(&self) -> Option<&ReferenceEnd> {
        self.reference.as_ref()?.end.as_ref()
    }

    /// Adds to a problem which of the moves it is about.
    pub fn at_move(&self, message: &Message, problem: Problem) -> Problem {
        let before = self.replay.iter().take_while(|&other| !std::ptr::eq(other, message)).count();
        Problem { message: format!("{} (move {} of `replay`)", problem.message, before + 1), ..problem }
    }
}

#[derive(Deserialize)]
pub struct Setup {
    #[serde(deserialize_with = "amounts")]
    pub sets: Map<String, Value>,
    #[serde(deserialize_with = "amounts")]
    pub elements: Map<String, Value>,
    #[serde(default, deserialize_with = "rules")]
    pub rules: Map<String, Value>,
    pub start: Vec<StartTile>,
}

impl Setup {
    /// Whether the name of a set in play starts so.
    pub fn has_set(&self, start: &str) -> bool {
        self.sets.iter().any(|(set, copies)| set.starts_with(start) && amount(copies) > 0)
    }

    pub fn amount_of(&self, element: &str) -> u64 {
        self.elements.get(element).map_or(0, amount)
    }

    pub fn has_element(&self, element: &str) -> bool {
        self.amount_of(element) > 0
    }

    pub fn has_rule(&self, key: &str, value: impl Into<Value>) -> bool {
        self.rules.get(key) == Some(&value.into())
    }
}

/// How many there are of an element or a set, which a save writes as a number or as true or false.
pub fn amount(value: &Value) -> u64 {
    value.as_u64().unwrap_or(u64::from(!matches!(value, Value::Null | Value::Bool(false))))
}

fn amounts<'de, D: Deserializer<'de>>(json: D) -> Result<Map<String, Value>, D::Error> {
    json.deserialize_map(Settings { matters: |value| amount(value) > 0 })
}

fn rules<'de, D: Deserializer<'de>>(json: D) -> Result<Map<String, Value>, D::Error> {
    json.deserialize_map(Settings { matters: |_| true })
}

#[derive(Deserialize)]
pub struct StartTile {
    pub tile: String,
    pub x: i16,
    pub y: i16,
    #[serde(default)]
    pub rotation: u16,
}

#[derive(Deserialize)]
pub struct Player {
    pub name: Option<String>,
}

#[derive(Deserialize)]
pub struct Message {
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(default)]
    pub payload: Pruned,
    pub player: Option<usize>,
}

impl Message {
    /// The whole payload. Each key of `T` must be one that [`Pruned`] keeps.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        self.typed(&self.payload)
    }

    /// One key of the payload.
    pub fn field<T: DeserializeOwned>(&self, key: &str) -> Result<T, Problem> {
        self.typed(self.payload.get(key))
    }

    /// One key of the payload, if it holds text.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.payload.get(key).text()
    }

    fn typed<T: DeserializeOwned>(&self, json: &Pruned) -> Result<T, Problem> {
        T::deserialize(&json.to_value())
            .map_err(|error| damaged(format!("a {} move cannot be read: {}", self.kind, clipped(&error.to_string()))))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Annotations {
    pub draw_order: Vec<String>,
    pub end_turn: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Test {
    pub description: String,
    pub assertions: Vec<String>,
}

/// A referee's record, which only reference games have.
#[derive(Deserialize)]
pub struct Reference {
    pub turns: Vec<ReferenceTurn>,
    #[serde(rename = "final")]
    pub end: Option<ReferenceEnd>,
}

#[derive(Deserialize)]
pub struct ReferenceTurn {
    pub cells: Option<usize>,
    #[serde(default)]
    pub sheep: Vec<DrawnToken>,
    #[serde(default)]
    pub bazaar: Vec<String>,
    #[serde(default)]
    pub flier: Vec<u32>,
    #[serde(default)]
    pub circus: Vec<u32>,
    pub scores: Vec<i32>,
}

/// A number of sheep, or `wolf`.
#[derive(Deserialize)]
#[serde(from = "Pruned")]
pub struct DrawnToken(pub Token);

impl From<Pruned> for DrawnToken {
    fn from(json: Pruned) -> DrawnToken {
        DrawnToken(json.number().and_then(Number::as_u64).map_or(Token::Wolf, |count| Token::Sheep(count as u32)))
    }
}

#[derive(Deserialize)]
pub struct ReferenceEnd {
    #[serde(default)]
    pub circus: Vec<u32>,
    pub scores: Vec<i32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PlacedTile {
    pub tile_id: String,
    pub rotation: String,
    pub position: [i16; 2],
}

#[derive(Deserialize)]
pub struct Pointer {
    pub position: [i16; 2],
    pub feature: String,
    pub location: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Deployed {
    pub pointer: Pointer,
    pub meeple_id: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MeeplePointer {
    pub feature_pointer: Pointer,
    pub meeple_id: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BazaarBid {
    pub supply_index: usize,
    pub price: u32,
}
