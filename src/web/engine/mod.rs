//! What the browser app asks, as JSON. `../app/protocol.ts` has the same shapes.
//!
//! It keeps no state: each request brings the text, so a worker that has crashed is simply replaced.

mod blanks;
mod choices;
mod editor;
mod feature;
mod offers;
mod palette;
mod place;
mod problems;
mod rule_sets;
mod script;
mod setup;
mod table;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use serde_json::{Value, json};
#[cfg(feature = "web")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::board::Cell;
use place::{At, Place};
use problems::Failure;

/// A cell, and the index of a part of its tile.
#[derive(Clone, Copy, Deserialize)]
struct Selection {
    cell: (i16, i16),
    part: Option<usize>,
}

impl Selection {
    fn cell(self) -> Cell {
        Cell { x: self.cell.0, y: self.cell.1 }
    }
}

/// What a sentence is wanted for.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Purpose {
    Given,
    Step,
    Expect,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
enum Request {
    Check { name: String, text: String, cursor: usize },
    Complete { name: String, text: String, cursor: usize },
    Hover { name: String, text: String, cursor: usize },
    Format { text: String },
    Expansions,
    Table { at: At, seed: u64 },
    Choices { at: At, purpose: Purpose, selection: Option<Selection> },
    Forms { at: At, purpose: Purpose, selection: Option<Selection> },
    Tiles { at: At },
    Feature { at: At, selection: Selection },
    Picture { at: At },
    Example { at: At, markup: String },
    SetUp { at: At, change: setup::Change },
    Write { at: At, change: script::Change },
    Rulings { at: At, query: String, switches: bool },
    Compare { at: At, rules: [String; 2] },
    Disagree { at: At, rules: [String; 2], games: u64 },
    Measure { at: At, rules: [String; 2], games: u64 },
}

type Answer = Result<Value, Failure>;

impl Request {
    fn answer(self) -> Answer {
        match self {
            Request::Check { name, text, cursor } => Ok(editor::check(&name, &text, cursor)),
            Request::Complete { name, text, cursor } => Ok(editor::complete(&name, &text, cursor)),
            Request::Hover { name, text, cursor } => Ok(editor::hover(&name, &text, cursor)),
            Request::Format { text } => editor::format(&text),
            Request::Expansions => Ok(setup::expansions()),
            Request::Table { at, seed } => Ok(table::view(&Place::at(&at)?, seed)),
            Request::Choices { at, purpose, selection } => Ok(choices::list(&Place::at(&at)?, purpose, selection)),
            Request::Forms { at, purpose, selection } => Ok(blanks::forms(&Place::at(&at)?, purpose, selection)),
            Request::Tiles { at } => Ok(palette::to_draw(&Place::at(&at)?)),
            Request::Feature { at, selection } => Ok(feature::explain(Place::at(&at)?.shown(), selection)),
            Request::Picture { at } => Ok(table::picture(&Place::at(&at)?)),
            Request::Example { at, markup } => table::example(&Place::at(&at)?, &markup),
            Request::SetUp { at, change } => setup::apply(&Place::at(&at)?, change),
            Request::Write { at, change } => script::apply(&Place::at(&at)?, change),
            Request::Rulings { at, query, switches } => Ok(rule_sets::rulings(&at, &query, switches)),
            Request::Compare { at, rules } => rule_sets::compare(&at, &rules),
            Request::Disagree { at, rules, games } => rule_sets::disagree(&Place::at(&at)?, &rules, games, progress),
            Request::Measure { at, rules, games } => rule_sets::measure(&Place::at(&at)?, &rules, games, progress),
        }
    }
}

fn reply(answer: Answer) -> String {
    answer.map_or_else(|Failure(error)| json!({"error": error}), |value| json!({"value": value})).to_string()
}

/// Answers one request.
#[cfg_attr(feature = "web", wasm_bindgen)]
pub fn ask(request: &str) -> String {
    let request = serde_json::from_str::<Request>(request);
    reply(request.map_err(|it| Failure::new(it.to_string(), "reload the page")).and_then(Request::answer))
}

/// The text of a `.carc` or `.rules` file, however it was saved, or a saved game as a scenario.
#[cfg_attr(feature = "web", wasm_bindgen)]
pub fn open(name: &str, bytes: &[u8]) -> String {
    reply(editor::open(name, bytes))
}

#[cfg(feature = "web")]
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = carcProgress)]
    fn progress(done: u64, total: u64);
}

#[cfg(not(feature = "web"))]
fn progress(_done: u64, _total: u64) {}
