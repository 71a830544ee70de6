//! What is under the pointer: a ruling, a tile, or else the board at that line.

use std::fmt::Write;

use super::position::Position;
use crate::board::Tile;
use crate::check::Transcript;
use crate::draw::{Paint, board, safe};
use crate::lang::Hints;
use crate::languages::Language;
use crate::report::{rulings, story};
use crate::rules::Catalogue;
use crate::source::{Source, Span};

/// A board of this many columns and rows fits in a pop-up.
const COLUMNS: i16 = 9;
const ROWS: i16 = 7;

pub fn on_name(source: &Source, place: usize, catalogue: &Catalogue) -> Option<(String, Span)> {
    let hints = Hints::at(source, place, catalogue);
    let ruling =
        hints.ruling().map(|(about, span)| (rulings::full(about, Language::english(), Paint::default()), span));
    ruling.or_else(|| hints.meaning()).or_else(|| hints.tile().map(|(tile, span)| (drawn(tile), span)))
}

pub fn on_line(Position { source, line, transcript, .. }: &Position) -> (String, Span) {
    let picture = board::draw(&transcript.end.clone().clipped(COLUMNS, ROWS), Paint::default());
    (format!("{}\n{picture}", account(source, transcript, *line)), *line)
}

fn drawn(tile: Tile) -> String {
    format!("{tile}\n\n{}\n\n{}", board::tile_rows(tile, Paint::default()).join("\n"), board::key([tile].into_iter()))
}

/// What the line brought about, and the scores after it.
fn account(source: &Source, transcript: &Transcript, line: Span) -> String {
    let mut text = String::new();
    let records = transcript.records.iter().filter(|record| record.span.start >= line.start);
    for event in records.flat_map(|record| &record.events).filter(|event| event.step_of.is_none()) {
        let detail = event.detail.as_ref().map(|detail| format!(" ({detail})")).unwrap_or_default();
        let _ = writeln!(text, "{}{}", safe(&event.text), safe(&detail));
    }
    if let Some(refused) = transcript.records.last().filter(|_| transcript.was_refused()) {
        let _ = writeln!(text, "The game gets no further than line {}.", source.line_of(refused.span));
    }
    format!("{text}Scores: {}\n", safe(&story::scores(&transcript.end.players, &transcript.scores)))
}
