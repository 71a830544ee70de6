//! Judging an `expect` line: it must hold, and not merely because it names something that is not there.

use super::Diagnostic;
use crate::board::Cell;
use crate::expansions::base;
use crate::lang::Fact;
use crate::rules::Game;
use crate::rules::words::{Finding, Meaning, Sentence, Vacuous};
use crate::source::{Problem, Source};
use crate::text::clipped;

pub fn expect(game: &Game, source: &Source, fact: &Fact, wanted: bool) -> Result<(), Box<Diagnostic>> {
    let Meaning::Fact(check, _) = fact.sentence.phrase.meaning else { return Ok(()) };
    let (mut says_something, mut first_reason) = (false, None);
    for sentence in fact.each() {
        // Nobody acts in a check, so a figure with no owner is anyone's.
        let mut finding = check(game, sentence.args(None)).map_err(|error| {
            let mut diagnostic = Diagnostic::of_lookup_error(fact.span, error);
            if let Some(cell) = empty_cell(game, &sentence).filter(|_| diagnostic.problem.help.is_empty()) {
                diagnostic.problem.help = mind_the_axes(game, cell);
            }
            diagnostic
        })?;
        let vacuous = off_the_board(game, &sentence).or(finding.vacuous.take());
        if finding.holds != wanted {
            let help = vacuous.map(|it| it.help).unwrap_or_default();
            return Err(Box::new(mismatch(game, source, fact, &sentence, &finding, help)));
        }
        says_something |= vacuous.is_none();
        first_reason = first_reason.or(vacuous);
    }
    let Some(Vacuous { reason, help }) = first_reason.filter(|_| !says_something) else { return Ok(()) };
    let problem = Problem::new(fact.span, format!("`{}` checks nothing here", written(source, fact)), help);
    Err(Box::new(Diagnostic::failure(problem.labelled(reason))))
}

fn written(source: &Source, fact: &Fact) -> String {
    clipped(&source.slice(fact.span).split_whitespace().skip(1).collect::<Vec<_>>().join(" ")).to_string()
}

fn mismatch(
    game: &Game,
    source: &Source,
    fact: &Fact,
    sentence: &Sentence,
    found: &Finding,
    help: String,
) -> Diagnostic {
    let problem = Problem::new(fact.span, format!("expected `{}`", written(source, fact)), help);
    let mut diagnostic = Diagnostic::failure(problem.labelled(format!("found: {}", found.actual)));
    if let Some(player) = found.scorings_of {
        diagnostic = diagnostic.with_scorings(game, player);
    }
    if fact.areas.is_empty() { diagnostic } else { diagnostic.with_board(game, sentence.cells().collect()) }
}

fn empty_cell(game: &Game, sentence: &Sentence) -> Option<Cell> {
    sentence.cells().find(|&cell| game.board.at(cell).is_none())
}

/// Only `tile at` says something about a cell with no tile.
fn off_the_board(game: &Game, sentence: &Sentence) -> Option<Vacuous> {
    let cell = empty_cell(game, sentence).filter(|_| sentence.phrase != &base::ANY_TILE)?;
    let help = format!("{}. For an empty cell, write `expect no tile at {cell}`", mind_the_axes(game, cell));
    Some(Vacuous::new(format!("there is no tile at {cell}"), help))
}

fn mind_the_axes(game: &Game, cell: Cell) -> String {
    let mirrored = Cell { y: -cell.y, ..cell };
    let guess = game.board.at(mirrored).map(|_| format!(", so you may mean `{mirrored}`"));
    format!("x grows to the east and y grows to the south{}", guess.unwrap_or_default())
}
