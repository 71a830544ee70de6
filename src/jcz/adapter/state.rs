//! What JCloisterZone prints after each message, as far as carc reads it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::protocol::data::Position;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub players: Vec<Player>,
    pub tile_pack: Pack,
    pub placed_tiles: Vec<PlacedTile>,
    pub discarded_tiles: Vec<String>,
    pub deployed_meeples: Vec<Meeple>,
    pub neutral_figures: BTreeMap<String, Value>,
    pub tokens: BTreeMap<String, Value>,
    pub features: Vec<Feature>,
    phase: String,
    pub action: Option<Action>,
    pub history: Vec<Turn>,
    #[serde(default)]
    pub flags: Value,
    #[serde(default)]
    pub bazaar: Vec<Value>,
    #[serde(default)]
    pub sheep: Value,
}

#[derive(Deserialize)]
pub struct Player {
    pub points: i32,
    tokens: BTreeMap<String, Value>,
    /// For each type in the supply, how many there are and the id of one.
    pub meeples: BTreeMap<String, (usize, String)>,
    #[serde(default)]
    pub captured: Vec<Prisoners>,
}

#[derive(Deserialize)]
pub struct Prisoners {
    pub id: String,
    pub count: u8,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pack {
    pub size: i32,
    pub under_hills: i32,
}

#[derive(Deserialize)]
pub struct PlacedTile {
    pub id: String,
    pub position: Position,
    pub rotation: u16,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Pointer {
    pub position: Position,
    pub feature: String,
    pub location: String,
}

#[derive(Deserialize)]
pub struct Meeple {
    pub id: String,
    position: Position,
    feature: String,
    location: String,
}

#[derive(Deserialize)]
pub struct Feature {
    #[serde(rename = "type")]
    pub kind: String,
    pub places: Vec<(i16, i16, String)>,
    pub height: Option<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Action {
    pub player: usize,
    pub can_pass: bool,
    pub items: Vec<Value>,
}

/// A turn, the second half of one, or final scoring, which has no player.
#[derive(Deserialize)]
pub struct Turn {
    pub player: Option<usize>,
    pub events: Vec<Event>,
}

#[derive(Deserialize)]
pub struct Event {
    pub token: Option<String>,
    pub distance: Option<i32>,
    /// For a scoring, a list.
    #[serde(default)]
    pub points: Value,
}

impl Player {
    /// The fork wraps a count in an object.
    pub fn tokens(&self, name: &str) -> u64 {
        self.tokens.get(name).and_then(|it| it.as_u64().or(it["count"].as_u64())).unwrap_or_default()
    }
}

impl Meeple {
    pub fn pointer(&self) -> Pointer {
        Pointer { position: self.position, feature: self.feature.clone(), location: self.location.clone() }
    }
}

impl Feature {
    pub fn pointers(&self) -> impl Iterator<Item = Pointer> {
        let pointer = |(x, y, location): &(i16, i16, String)| Pointer {
            position: [*x, *y],
            feature: self.kind.clone(),
            location: location.clone(),
        };
        self.places.iter().map(pointer)
    }
}

impl Turn {
    /// Each with `player`, `points`, `name` and `ptr`.
    pub fn scorings(&self) -> impl Iterator<Item = &Value> {
        self.events.iter().filter_map(|event| event.points.as_array()).flatten()
    }
}

impl State {
    /// Its name without `Phase`.
    pub fn phase(&self) -> &str {
        self.phase.trim_end_matches("Phase")
    }

    pub fn is_in(&self, phases: &[&str]) -> bool {
        phases.contains(&self.phase())
    }

    pub fn items(&self) -> &[Value] {
        self.action.as_ref().map_or(&[], |action| &action.items)
    }

    pub fn can_pass(&self) -> bool {
        // A bid can be declined although it does not say so.
        self.action.as_ref().is_some_and(|action| action.can_pass)
            || self.items().iter().any(|it| it["type"] == "BazaarBid")
    }

    pub fn is_confirming(&self) -> bool {
        self.items().iter().any(|item| item["type"] == "Confirm") || self.phase() == "ShepherdPlacementConfirm"
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.history.iter().flat_map(|turn| &turn.events)
    }

    pub fn pointers(&self) -> impl Iterator<Item = Pointer> {
        self.features.iter().flat_map(Feature::pointers)
    }

    pub fn latest_cell(&self) -> Position {
        self.placed_tiles.last().map(|tile| tile.position).unwrap_or_default()
    }
}
