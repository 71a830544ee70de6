//! Wording a disagreement between a scenario and the rules.

use super::Picture;
use super::driver::{self, MissingStep, StepError};
use crate::board::Cell;
use crate::expansions::base;
use crate::game::{Moment, Objection, PlayerId, Reading, Ruling, Slot};
use crate::rules::house_rule::HouseRule;
use crate::rules::ruling::base::TURN_ORDER;
use crate::rules::words::LookupError;
use crate::rules::{Game, Readings, about};
use crate::source::{Problem, Span};
use crate::text::list;

/// A problem, with the rulings and the board that explain it.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub problem: Problem,
    /// Whether the file itself is wrong. If not, it only disagrees with the rules.
    pub is_error: bool,
    /// The rulings that decide it, as they were read.
    pub rulings: Vec<(Ruling, Reading)>,
    /// Lines that show how a result came about.
    pub notes: Vec<String>,
    pub picture: Option<Box<Picture>>,
}

impl From<Problem> for Diagnostic {
    fn from(problem: Problem) -> Diagnostic {
        Diagnostic { problem, is_error: true, rulings: Vec::new(), notes: Vec::new(), picture: None }
    }
}

/// The size of the board that is shown with a diagnostic.
const COLUMNS: i16 = 9;
const ROWS: i16 = 7;
const MAX_NOTES: usize = 12;

impl Diagnostic {
    pub fn failure(problem: Problem) -> Diagnostic {
        Diagnostic { is_error: false, ..problem.into() }
    }

    pub fn with_board(self, game: &Game, marked: Vec<Cell>) -> Diagnostic {
        Diagnostic { picture: Some(Box::new(Picture::of(game, marked).clipped(COLUMNS, ROWS))), ..self }
    }

    pub fn citing(mut self, game: &Game, rulings: impl IntoIterator<Item = Ruling>) -> Diagnostic {
        for ruling in rulings {
            if self.rulings.iter().all(|&(cited, _)| cited != ruling) {
                self.rulings.push((ruling, game.rulebook.get(ruling)));
            }
        }
        self
    }

    /// Adds how the player's points were made up.
    pub fn with_scorings(mut self, game: &Game, player: PlayerId) -> Diagnostic {
        let all: Vec<_> = game.awards().iter().filter(|award| award.player == player).collect();
        let shown = &all[all.len().saturating_sub(MAX_NOTES)..];
        let before = game.scores[player].saturating_sub(shown.iter().map(|award| award.tally.total()).sum());
        self.notes.extend((before != 0).then(|| format!("{} had {before} before", game.name(player))));
        for award in shown {
            let event = base::scoring_event(game, award);
            let detail = event.detail.map(|detail| format!(" ({detail})")).unwrap_or_default();
            self.notes.push(format!("{}{detail}  [{}]", event.text, about(award.ruling).id));
        }
        if game.in_turn()
            && game.turn.tile.is_some()
            && (Moment::PLAY_TILE..Moment::start_of(Slot::Scoring)).contains(&game.now())
        {
            self.notes.push("this tile has not been scored yet: write `score` first to see its points".into());
        }
        self.citing(game, shown.iter().rev().take(2).map(|award| award.ruling))
    }

    pub(super) fn of_lookup_error(span: Span, error: LookupError) -> Diagnostic {
        match error {
            LookupError::Missing(message) => Diagnostic::failure(Problem::new(span, message, "")),
            LookupError::NoTileYet => Diagnostic::failure(Problem::new(
                span,
                "no tile has been placed yet",
                "name the cell, as in `city at 0,0`",
            )),
            LookupError::Wrong { message, help } => Problem::new(span, message, help).into(),
        }
    }

    /// The diagnostic for a step that could not be played. `what` names it in a sentence.
    pub fn of_step_error(game: &Game, span: Span, what: &str, error: StepError) -> Diagnostic {
        let (mut objections, missing) = match error {
            StepError::LookupError(error) => return Diagnostic::of_lookup_error(span, error),
            StepError::Refused { objections, missing } => (objections, missing),
        };
        let reason = objections.first().map(|first| first.reason.clone()).unwrap_or_default();
        let problem = match missing {
            Some(MissingStep { example, player }) => {
                // The other objections only follow from the first, which is why the step is due.
                objections.truncate(1);
                let whose = player.map(|player| format!("it is {}'s to play: ", game.name(player))).unwrap_or_default();
                let help = format!("{whose}write it first, such as {example}");
                Problem::new(span, format!("a step is missing before {what}"), help)
            }
            None => Problem::new(span, format!("the rules refuse {what}"), ""),
        };
        Diagnostic::failure(problem.labelled(reason)).objecting(game, &objections, 1)
    }

    /// The diagnostic for a turn that is another player's.
    pub(super) fn of_wrong_seat(game: &Game, span: Span, player: PlayerId) -> Diagnostic {
        let mut diagnostic = Diagnostic::of_step_error(game, span, "this turn", driver::out_of_turn(game));
        diagnostic.problem.help =
            format!("turns go in seat order; to choose who starts, write `given turn {}`", game.name(player));
        diagnostic
    }

    /// The diagnostic for a step that would be legal with another player's name before it.
    pub(super) fn of_wrong_player(game: &Game, span: Span, player: PlayerId, step: &str) -> Diagnostic {
        let (name, active) = (game.name(player), game.name(game.turn.player));
        let problem =
            Problem::new(span, format!("the rules refuse this step from {active}"), format!("write `{name}: {step}`"));
        Diagnostic::failure(problem.labelled(format!("it is {name}'s to play"))).citing(game, [TURN_ORDER])
    }

    /// Cites the objections' rulings, and notes the reasons of all but the first `told`, which the problem has.
    pub fn objecting(mut self, game: &Game, objections: &[Objection], told: usize) -> Diagnostic {
        self.notes.extend(objections.iter().skip(told).map(|it| format!("{}  [{}]", it.reason, about(it.ruling).id)));
        self.citing(game, objections.iter().map(|objection| objection.ruling))
    }

    /// The message with its label.
    pub fn headline(&self) -> String {
        let Problem { message, label, .. } = &self.problem;
        if label.is_empty() { message.clone() } else { format!("{message}; {label}") }
    }

    /// The message with its label and rulings, for formats that have one line to say it in.
    pub fn summary(&self) -> String {
        self.headline() + &self.ruling_ids()
    }

    /// "  [base.ties]", or nothing.
    pub fn ruling_ids(&self) -> String {
        let ids: Vec<_> = self.rulings.iter().map(|&(ruling, _)| &*about(ruling).id).collect();
        if ids.is_empty() { String::new() } else { format!("  [{}]", ids.join(", ")) }
    }

    /// The fix, how the result came about, and each ruling with its source and its other readings.
    pub fn advice(&self) -> Vec<String> {
        let mut lines: Vec<_> = Some(self.problem.help.clone()).filter(|help| !help.is_empty()).into_iter().collect();
        lines.extend(self.notes.iter().cloned());
        for &(ruling, reading) in &self.rulings {
            let about = about(ruling);
            lines.push(format!("{}: {} ({}.)", about.id, about.text_under(reading), about.source));
            let others = about.all_readings().into_iter().filter(|&other| other != reading);
            let ways = match about.readings {
                Readings::Number { .. } => format!("rule {} = N, where N is {}", about.id, about.allowed()),
                _ => list(others.map(|other| format!("rule {} = {}", about.id, about.name_of(other))), "or"),
            };
            // A line such as `play 36 tiles` is simply taken away.
            let is_switch = HouseRule::of(ruling).is_none_or(|rule| rule.is_named);
            lines.extend((is_switch && !ways.is_empty()).then(|| format!("To play it otherwise: {ways}")));
        }
        lines
    }
}
