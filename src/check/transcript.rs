//! The record of a played scenario, line by line.

use super::Picture;
use crate::board::{Cell, PartId};
use crate::expansions::base;
use crate::expansions::house_rules::WINNER;
use crate::game::{Event, Objection, PlayerId};
use crate::lang::LineKind;
use crate::rules::words::say;
use crate::source::Span;

/// How much of a play is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    #[default]
    Verdict,
    /// The events, and the last board.
    Events,
    /// Also the board at the start and after each step: of a large one, only the part around that step.
    Closeups,
    /// The same with whole boards.
    Boards,
}

#[derive(Clone, Debug, Default)]
pub struct Transcript {
    pub records: Vec<LineRecord>,
    /// The table as the scenario leaves it.
    pub end: Picture,
    pub scores: Vec<i32>,
    /// Who leads as it ends.
    pub winners: Vec<PlayerId>,
}

/// What one line did.
#[derive(Clone, Debug)]
pub struct LineRecord {
    pub span: Span,
    pub kind: RecordKind,
    pub events: Vec<Event>,
    /// Whether the step was played, or the check held.
    pub held: bool,
    /// Why its step was refused.
    pub objections: Vec<Objection>,
    /// Everyone's score after it.
    pub scores: Vec<i32>,
    pub picture: Option<Picture>,
    /// The cells that the line is about.
    pub cells: Vec<Cell>,
    /// The set-up has none.
    pub line: Option<LineKind>,
    /// Whose turn it is in, or comes next.
    pub player: PlayerId,
    /// For each scoring among the events, the feature whose completion it pays.
    pub completions: Vec<Option<PartId>>,
    pub lead_up: Option<Box<LeadUp>>,
}

/// What the game did by itself on its way to a step, such as the scoring before a message.
#[derive(Clone, Debug)]
pub struct LeadUp {
    /// How many of the step's events that was.
    pub events: usize,
    pub picture: Picture,
    pub scores: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    Setup,
    Turn(PlayerId),
    FinalScoring,
    Step,
    Check,
    Close,
}

impl Transcript {
    /// Whether play ended at a step that was not accepted.
    pub fn was_refused(&self) -> bool {
        self.records.last().is_some_and(|last| !last.held && last.kind != RecordKind::Check)
    }

    pub fn has_final_scoring(&self) -> bool {
        self.records.iter().any(|record| record.kind == RecordKind::FinalScoring)
    }

    /// Each player's last score as a fact, in seat order.
    pub fn score_facts(&self) -> impl Iterator<Item = String> {
        self.end.players.iter().zip(&self.scores).map(|(name, score)| say!(base::SCORE, *name, *score))
    }

    /// What is on the table as it ends, and who has won if the game is over.
    pub fn last_facts(&self) -> Vec<String> {
        let winners = self.winners.iter().filter(|_| self.has_final_scoring() && !self.was_refused());
        let winners = winners.map(|player| say!(WINNER, self.end.players[player.seat()]));
        self.end.all_facts().into_iter().chain(winners).collect()
    }

    /// The records in runs: each turn, final scoring, and each line between them by itself.
    pub fn blocks(&self) -> impl Iterator<Item = &[LineRecord]> {
        let mut rest = &self.records[..];
        std::iter::from_fn(move || {
            let opens = matches!(rest.first()?.kind, RecordKind::Turn(_) | RecordKind::FinalScoring);
            let end = if opens { rest.iter().position(|record| record.kind == RecordKind::Close) } else { Some(0) };
            rest.split_off(..end.map_or(rest.len(), |last| last + 1))
        })
    }
}
