//! A game in a form that can be cut down: its set-up, and what is to be played in each turn.

use crate::board::{Cell, Tile};
use crate::check::{Judge, Preamble};
use crate::expansions::base;
use crate::lang::{Document, Node, Scenario, grid_of};
use crate::rules::words::say;
use crate::rules::{Action, Catalogue, default_rulebook};
use crate::source::Source;

/// A step that is played when it can be. Its words still mean the same after earlier turns are dropped.
#[derive(Clone)]
pub struct Wish {
    pub words: String,
    /// Set for a step that takes tiles from the bag, which no decision lists in full.
    pub draw: Option<(Action, Vec<Tile>)>,
}

#[derive(Clone, Default)]
pub struct Plan {
    pub preamble: Preamble,
    pub tiles: Vec<(Cell, Tile)>,
    /// The facts after `given`.
    pub givens: Vec<String>,
    pub bag: Option<Vec<Tile>>,
    pub turns: Vec<Vec<Wish>>,
    /// What is played in final scoring, if the game goes that far.
    pub ending: Option<Vec<Wish>>,
}

impl Plan {
    /// The scenario with this set-up and these lines.
    pub fn print(&self, script: Vec<Node>) -> String {
        let board = (!self.tiles.is_empty()).then(|| grid_of(self.tiles.iter().copied()));
        let givens = self.givens.iter().cloned().chain(self.bag.as_deref().map(|bag| say!(base::BAG, bag)));
        let setup = board.into_iter().chain(givens.map(|fact| Node::Line(format!("given {fact}")))).collect();
        Preamble { setup, ..self.preamble.clone() }.print(script)
    }
}

/// Reads a scenario back, so that what is played is what a user would be given.
pub fn read(text: &str) -> Option<(std::sync::Arc<Source>, Scenario, Judge)> {
    let document = Document::parse(Source::new("", text));
    let scenario = (document.titles().len() == 1).then(|| document.scenario(0, &Catalogue::default()))?;
    scenario.problems.is_empty().then(|| (document.source, scenario, Judge::new(default_rulebook())))
}
