//! The two rule sets at work on one job, which may cost only so much.

use std::cell::Cell;

use super::case::Case;
use crate::check::{Judge, Verdict};
use crate::rules::Uses;

/// What one game of a budget may cost, in lines of a base game. Games of up to about 15 tiles cost no more.
pub const GAME: u64 = 100;
/// What it costs to set a game up.
const SET_UP: u64 = 20;
/// With so many pieces of expansions in play, or so many lines before it, a line costs twice as much.
const DOUBLING_COMPONENTS: u64 = 16;
const DOUBLING_LINES: u64 = 1000;

/// Work is counted, not timed, so that a search ends at the same place on any machine.
pub struct Judges<'a> {
    pub both: &'a [Judge; 2],
    limit: u64,
    spent: Cell<u64>,
    /// Is told what has been spent.
    progress: &'a dyn Fn(u64),
}

impl<'a> Judges<'a> {
    pub fn new(both: &'a [Judge; 2], limit: u64, progress: &'a dyn Fn(u64)) -> Judges<'a> {
        Judges { both, limit, spent: Cell::new(0), progress }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn is_spent(&self) -> bool {
        self.spent() >= self.limit
    }

    /// Counts so many lines of a game with these expansions.
    pub fn spend(&self, lines: u64, uses: Uses) {
        let components = uses.components().count() as u64;
        let cost = lines * (DOUBLING_COMPONENTS + components) * (DOUBLING_LINES + lines);
        self.spent.set(self.spent() + cost / (DOUBLING_COMPONENTS * DOUBLING_LINES));
        (self.progress)(self.spent());
    }

    /// None if the case cannot be read, or nothing is left to spend.
    pub fn judge(&self, case: &Case) -> Option<[Verdict; 2]> {
        if self.is_spent() {
            return None;
        }
        self.spend(
            SET_UP + (case.tiles.len() + case.givens.len() + case.script.len()) as u64,
            case.uses.with(case.table),
        );
        let (source, scenario) = case.read()?;
        Some(self.both.each_ref().map(|judge| judge.judge_quickly(&source, &scenario)))
    }
}
