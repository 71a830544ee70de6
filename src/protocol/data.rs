//! Games as plain data. These types are the contract of `carc export` and of the protocol, and their comments become
//! the descriptions in the JSON Schema.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// `[x, y]`. x grows to the east, and y grows to the south.
pub type Position = [i16; 2];

/// All of a game that comes before its first step.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Setup {
    /// The expansions, or parts of them, besides the base game.
    #[serde(rename = "use")]
    pub uses: Vec<&'static str>,
    /// The reading of each ruling that is not played by its default.
    pub rules: BTreeMap<String, String>,
    /// The names, in seat order.
    pub players: Vec<String>,
    /// Every tile that the game names, by its name.
    pub tiles: BTreeMap<&'static str, TileLayout>,
    pub start: Start,
}

/// What is printed on a tile, before it is rotated.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TileLayout {
    /// North, east, south and west: `city`, `road`, `field`, `river`, `any` on an abbey, or `none` where a triangle has no edge.
    pub edges: [&'static str; 4],
    pub parts: Vec<PartLayout>,
    /// The marks that belong to no part.
    pub marks: Vec<&'static str>,
    /// The marks that point somewhere, each with its direction.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub pointers: BTreeMap<&'static str, &'static str>,
    /// What a triangle shows on its long side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub long_side: Option<&'static str>,
    #[serde(skip)]
    pub tile: crate::board::Tile,
}

/// One piece of city, road, field or river on a tile, or a building such as a cloister.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PartLayout {
    pub kind: &'static str,
    /// The half-edges that it reaches. A road or river counts both halves of its edge.
    pub edges: Vec<HalfEdge>,
    /// Such as `pennant`, once for each.
    pub marks: Vec<&'static str>,
    /// The indexes of the parts of this tile that it touches.
    pub touches: Vec<usize>,
}

/// Half of a tile's edge. They run clockwise from the western half of the north edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "UPPERCASE")]
pub enum HalfEdge {
    Nnw,
    Nne,
    Ene,
    Ese,
    Sse,
    Ssw,
    Wsw,
    Wnw,
}

/// The position before the first step. Nothing is scored while it is set up.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Start {
    /// Whether it is the usual opening, with nothing given but the bag.
    pub opening: bool,
    pub board: Vec<LaidTile>,
    pub figures: Vec<Figure>,
    pub scores: BTreeMap<String, i32>,
    /// For each player, how many figures of each kind are in the supply.
    pub supply: BTreeMap<String, BTreeMap<&'static str, usize>>,
    /// Who plays first.
    pub turn: String,
    /// What is left to draw. With null, any tile can be drawn, without end.
    pub bag: Option<Vec<String>>,
    /// The tiles that each player has drawn already.
    pub hands: BTreeMap<String, Vec<String>>,
    /// How many tiles have been drawn.
    pub drawn: u32,
    /// What else is given, such as the height of a tower.
    pub facts: Vec<Statement>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LaidTile {
    pub cell: Position,
    pub tile: TurnedTile,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TurnedTile {
    /// A key of `tiles`.
    pub name: String,
    /// Degrees clockwise: 0, 90, 180 or 270.
    pub rotation: u16,
}

/// A part of a tile on the board. The kind `tile` is the tile as a whole, and `corner` is its north-west corner.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Spot {
    /// Null only in a step that names a spot before there is a tile for it.
    pub cell: Option<Position>,
    pub kind: String,
    /// All the half-edges that the part reaches, as the tile lies.
    #[serde(default)]
    pub edges: Vec<HalfEdge>,
    /// Of several parts of one kind that reach no edge, how many come before this one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub inner: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Figure {
    /// Left out for a figure that belongs to nobody.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    pub kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spot: Option<Spot>,
    /// Who holds it prisoner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captor: Option<String>,
    /// In a step: of two like followers on one spot, it is the fairy's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub beside_fairy: bool,
}

/// A step, a fact or a question: the name of a phrase, and what fills its blanks.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Statement {
    pub name: String,
    /// In a step, who plays it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_player: Option<String>,
    /// A kind of figure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile: Option<TurnedTile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_tile: Option<TurnedTile>,
    /// Keys of `tiles`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tiles: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_cell: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spot: Option<Spot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_spot: Option<Spot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figure: Option<Figure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_figure: Option<Figure>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub numbers: Vec<i32>,
    /// The words that were chosen, such as `north` for the dragon.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<String>,
    /// The rule that allows the step, such as `portal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub way: Option<String>,
    /// What the game waits for, such as `figure`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decision: Option<String>,
}

/// One line of a script.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Play the step.
    Play(Statement),
    /// Tell whether these steps can be played one after the other, and leave the game as it is.
    Try(Vec<Statement>),
    /// Tell what is so.
    Ask(Statement),
}

/// What an answer must be.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Test {
    /// This value. For a step, true means that it is accepted.
    Equals(serde_json::Value),
    /// These tiles, in any order.
    SameTiles(Vec<String>),
    /// A list of scorings that has this one. With a word in `for`, the scoring has that word among its own.
    HasScoring(Scoring),
    /// A list of figures, of which some or exactly `count` fit.
    HasFigures(FigurePattern),
}

/// Points that one player got for one thing.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Scoring {
    pub player: String,
    pub points: i32,
    /// The words for what was scored, such as `city`.
    #[serde(rename = "for")]
    pub sources: Vec<String>,
}

/// Which figures a check is about. Null leaves a key open.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FigurePattern {
    pub count: Option<usize>,
    pub player: Option<String>,
    pub kinds: Vec<&'static str>,
    /// A figure on a corner is at each of the four cells around it.
    pub cell: Option<Position>,
    pub spots: Option<Vec<Spot>>,
    /// Whether they are prisoners, and not on the board.
    pub captured: bool,
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
