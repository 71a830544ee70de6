//! Going through a scenario's lines.

use super::driver::{self, StepError};
use super::expect::expect;
use super::{Detail, Diagnostic, LeadUp, LineRecord, Picture, RecordKind, Transcript, setup};
use crate::board::{CITY, Cell, PartId, ROAD};
use crate::expansions::house_rules::{self, ClauseError};
use crate::expansions::{base, messages};
use crate::game::{Objection, PlayerId, Ruling, Waiting};
use crate::lang::{Line, LineKind, MAX_TILES, Scenario, Step};
use crate::rules::house_rule::find_in;
use crate::rules::words::Sentence;
use crate::rules::{Game, about};
use crate::source::{Problem, Source, Span};
use crate::text::{any_of, list};

/// After so many failed checks of one scenario, the rest say nothing new.
const MAX_FAILURES: usize = 100;
/// Only the first failures of a scenario get a board, which is slow to make of a large one.
const MAX_BOARDS: usize = 10;
/// How many columns and rows the board after a step may have.
const MAX_CELLS: i16 = 40;

/// An `illegal` line that held.
#[derive(Clone, Debug)]
pub struct RefusedStep {
    pub span: Span,
    pub objections: Vec<Objection>,
}

/// All that came of playing a scenario's lines.
#[derive(Default)]
pub(super) struct Played {
    pub diagnostics: Vec<Diagnostic>,
    pub refusals: Vec<RefusedStep>,
    /// The ruling of each scoring.
    pub paid_by: Vec<Ruling>,
    /// How far into the text the play got. None if it could not begin.
    pub last_line: Option<Span>,
    pub transcript: Option<Transcript>,
    /// The game as the play leaves it, if there is a transcript.
    pub game: Option<Box<Game>>,
}

pub struct Play<'a> {
    source: &'a Source,
    game: Game,
    detail: Detail,
    /// Whether the lines are inside a turn's or final scoring's block.
    in_block: bool,
    /// Whether the next line was played together with the last.
    next_is_played: bool,
    records: Vec<LineRecord>,
    /// How many of the game's awards are in the records.
    recorded_awards: usize,
    diagnostics: Vec<Diagnostic>,
    refusals: Vec<RefusedStep>,
    /// Why the step of the present line was refused.
    objections: Vec<Objection>,
}

impl<'a> Play<'a> {
    pub fn new(source: &'a Source, mut game: Game, detail: Detail) -> Play<'a> {
        if detail > Detail::Verdict {
            game.keep_events();
        }
        Play {
            source,
            game,
            detail,
            in_block: false,
            next_is_played: false,
            records: Vec::new(),
            recorded_awards: 0,
            diagnostics: Vec::new(),
            refusals: Vec::new(),
            objections: Vec::new(),
        }
    }

    /// Plays to the end, or to the first step that is refused.
    pub(super) fn run(mut self, scenario: &Scenario) -> Played {
        let mut last_line = scenario.heading.span;
        self.record(scenario.heading.span, None, true, None);
        for (index, line) in scenario.script.iter().enumerate() {
            let before = self.may_have_lead_up(line).then(|| self.game.clone());
            let outcome = self.line(line, &scenario.script[index + 1..]);
            let error = house_rules::error(&self.game).map(|error| clause_error(scenario, &error, line.span));
            let (is_last, outcome) =
                (error.is_some() || !line.is_check(), error.map_or(outcome, |it| Err(Box::new(it.into()))));
            let latest = self.latest_cell();
            last_line = line.span;
            self.record(line.span, Some(line), outcome.is_ok(), before);
            if let Err(diagnostic) = outcome {
                let wants_board = self.diagnostics.len() < MAX_BOARDS && diagnostic.picture.is_none();
                if is_last || self.diagnostics.len() < MAX_FAILURES {
                    self.diagnostics.push(if wants_board {
                        diagnostic.with_board(&self.game, cells_of(line, latest))
                    } else {
                        *diagnostic
                    });
                }
                if is_last {
                    break;
                }
            }
            if line.is_stop() {
                let unread = scenario.script[index + 1..].iter().find(|it| !matches!(it.kind, LineKind::Close));
                let error =
                    |it: &Line| Problem::new(it.span, "nothing is played after `stop`", "move this above the `stop`");
                self.diagnostics.extend(unread.map(|line| error(line).into()));
                break;
            }
        }
        let latest = self.latest_cell();
        let transcript = (self.detail > Detail::Verdict).then(|| {
            let end = Picture::of(&self.game, latest.into_iter().collect());
            Transcript {
                records: self.records,
                end,
                scores: self.game.score_list(),
                winners: house_rules::winners(&self.game),
            }
        });
        let paid_by = self.game.awards().iter().map(|award| award.ruling).collect();
        Played {
            diagnostics: self.diagnostics,
            refusals: self.refusals,
            paid_by,
            last_line: Some(last_line),
            game: transcript.is_some().then(|| Box::new(self.game)),
            transcript,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_in_block(&self) -> bool {
        self.in_block
    }

    /// The objections to the latest `illegal` step that held.
    pub fn last_refusal(&self) -> Option<&[Objection]> {
        self.refusals.last().map(|refusal| &*refusal.objections)
    }

    fn latest_cell(&self) -> Option<Cell> {
        self.game.turn.tile.map(|tile| self.game.board.cell(tile))
    }

    /// Whether the game has to go on by itself before it can take this line's step, and boards are kept.
    fn may_have_lead_up(&self, line: &Line) -> bool {
        let is_due = |step| driver::bind(&self.game, step).is_ok_and(|(player, it)| self.game.allows(player, &it));
        self.detail >= Detail::Closeups && matches!(&line.kind, LineKind::Step(step) if !is_due(step))
    }

    /// `before` is the game as it was before a line that may have a lead-up.
    fn record(&mut self, span: Span, line: Option<&Line>, held: bool, before: Option<Game>) {
        if self.detail == Detail::Verdict {
            return;
        }
        let events = self.game.take_events();
        let cells = line.map(|line| cells_of(line, self.latest_cell())).unwrap_or_default();
        let picture = (self.detail >= Detail::Closeups && (line.is_none() || !events.is_empty()))
            .then(|| self.picture(&self.game, cells.clone()));
        let leading = events.iter().position(|event| event.step_of.is_some()).filter(|&count| count > 0);
        let lead_up = before.zip(leading).map(|(game, count)| Box::new(self.lead_up(game, count)));
        let awards = &self.game.awards()[self.recorded_awards..];
        self.recorded_awards += awards.len();
        let scorings = awards.iter().filter(|award| !award.is_payment);
        self.records.push(LineRecord {
            span,
            kind: line.map_or(RecordKind::Setup, record_kind),
            events,
            held,
            objections: std::mem::take(&mut self.objections),
            scores: self.game.score_list(),
            picture,
            cells,
            line: line.map(|line| line.kind.clone()),
            player: self.game.up_next().filter(|_| self.is_between_turns(line)).unwrap_or(self.game.turn.player),
            completions: scorings.map(|award| self.completed(award.scored_feature(&self.game.board)?)).collect(),
            lead_up,
        });
    }

    fn is_between_turns(&self, line: Option<&Line>) -> bool {
        !self.in_block && line.is_some_and(Line::is_check)
    }

    /// The feature of a part that is scored, if a player has completed it.
    fn completed(&self, part: PartId) -> Option<PartId> {
        let kind = self.game.board.kind(part);
        let can_be_closed = kind == &CITY || kind == &ROAD || kind.is_cloister();
        (can_be_closed && !self.game.is_ending() && base::is_completed(&self.game, part))
            .then(|| self.game.board.feature(part))
    }

    fn picture(&self, game: &Game, marked: Vec<Cell>) -> Picture {
        let draw = if self.detail == Detail::Boards { Picture::of } else { Picture::closeup };
        let mut picture = draw(game, marked).clipped(MAX_CELLS, MAX_CELLS);
        // They would contradict the scores beside them.
        let outdated = messages::outdated_facts(game);
        picture.facts.retain(|fact| !outdated.contains(fact));
        picture
    }

    /// Lets a game go on until it has had so many events.
    fn lead_up(&self, mut game: Game, events: usize) -> LeadUp {
        let mut had = 0;
        while had < events && game.pass() {
            had += game.take_events().len();
        }
        let latest = game.turn.tile.map(|tile| game.board.cell(tile));
        LeadUp { events, picture: self.picture(&game, latest.into_iter().collect()), scores: game.score_list() }
    }

    pub fn line(&mut self, line: &Line, following: &[Line]) -> Result<(), Box<Diagnostic>> {
        let (game, span) = (&mut self.game, line.span);
        let (what, outcome) = match &line.kind {
            LineKind::Expect { fact, holds } => return expect(game, self.source, fact, *holds),
            LineKind::Legal(step) => return self.legal(step, span),
            LineKind::Illegal { step, because } => return self.illegal(step, because, span),
            LineKind::Fail(reason) => return Err(Box::new(Diagnostic::failure(Problem::new(span, reason, "")))),
            LineKind::BeginTurn(player) if game.up_next().is_some_and(|next| next != *player) => {
                return Err(Box::new(Diagnostic::of_wrong_seat(game, span, *player)));
            }
            LineKind::BeginTurn(player) => ("this turn", driver::begin_turn(game, Some(*player))),
            LineKind::EndGame => ("to end the game", driver::end_game(game)),
            LineKind::Close => {
                (if game.is_ending() { "the end of the game" } else { "the end of the turn" }, driver::close(game))
            }
            LineKind::Step(_) if std::mem::take(&mut self.next_is_played) => return Ok(()),
            LineKind::Step(step) => {
                let next = following.iter().find(|line| !matches!(line.kind, LineKind::Expect { .. }));
                let joined = driver::joined(game, step, following.first());
                self.next_is_played = joined.is_some();
                ("this step", driver::play(game, joined.as_ref().unwrap_or(step), next.and_then(|it| it.kind.step())))
            }
        };
        self.in_block = !matches!(line.kind, LineKind::Close);
        if game.board.tile_count() > MAX_TILES {
            return Err(Box::new(setup::too_many_tiles(span).into()));
        }
        outcome.map_err(|error| self.explain(span, what, line.kind.step(), error))
    }

    /// The diagnostic for a line that could not be played. A step may only lack the name of the player whose it is.
    fn explain(&mut self, span: Span, what: &str, step: Option<&Step>, error: StepError) -> Box<Diagnostic> {
        if let StepError::Refused { objections, .. } = &error {
            self.objections.clone_from(objections);
        }
        let rightful = step.filter(|step| step.actor.is_none()).and_then(|step| {
            let mut others = self.game.players().filter(|&player| player != self.game.turn.player);
            let is_theirs = |&player: &PlayerId| self.attempt(&Step { actor: Some(player), ..step.clone() }).is_ok();
            Some((others.find(is_theirs).filter(|_| self.in_block)?, step.sentence.text(self.game.names())))
        });
        Box::new(match rightful {
            Some((player, step)) => Diagnostic::of_wrong_player(&self.game, span, player, &step),
            None => Diagnostic::of_step_error(&self.game, span, what, error),
        })
    }

    /// Tries a step on a copy of the game. Between turns, it is tried as the start of the next.
    fn attempt(&self, step: &Step) -> Result<(), StepError> {
        self.attempt_in(self.game.clone(), step)
    }

    fn attempt_in(&self, mut game: Game, step: &Step) -> Result<(), StepError> {
        if !self.in_block && matches!(game.waiting(), Waiting::BetweenTurns | Waiting::Over) {
            driver::begin_turn(&mut game, step.actor)?;
        }
        driver::play(&mut game, step, None)
    }

    fn legal(&mut self, step: &Step, span: Span) -> Result<(), Box<Diagnostic>> {
        self.attempt(step).map_err(|error| self.explain(span, "this step", Some(step), error))
    }

    fn illegal(&mut self, step: &Step, because: &[String], span: Span) -> Result<(), Box<Diagnostic>> {
        let named = || because.iter().filter_map(|id| find_in(&self.game.rulebook, id));
        let cites_all = |it: &[Objection]| because.iter().all(|id| it.iter().any(|it| about(it.ruling).id == *id));
        let is_as_said = |outcome: &Result<(), StepError>| matches!(outcome, Err(StepError::Refused { objections, .. }) if cites_all(objections));
        let mut outcome = self.attempt(step);
        // A draw may go unnamed, but `because` can say that a step must wait for it.
        if !because.is_empty() && !is_as_said(&outcome) {
            let mut game = self.game.clone();
            game.stock.allows_unnamed = false;
            game.reconsider();
            outcome = Some(self.attempt_in(game, step)).filter(is_as_said).unwrap_or(outcome);
        }
        let objections = match outcome {
            Err(StepError::Refused { objections, .. }) => objections,
            Err(StepError::LookupError(error)) => return Err(Box::new(Diagnostic::of_lookup_error(span, error))),
            Ok(()) => {
                let problem = Problem::new(span, "expected this step to be illegal", "").labelled("the rules allow it");
                return Err(Box::new(Diagnostic::failure(problem).citing(&self.game, named())));
            }
        };
        self.objections.clone_from(&objections);
        let broken = || objections.iter().map(|objection| &about(objection.ruling).id);
        let unbroken: Vec<_> = because.iter().filter(|&id| broken().all(|it| it != id)).collect();
        if unbroken.is_empty() {
            self.refusals.push(RefusedStep { span, objections });
            return Ok(());
        }
        let problem = Problem::new(span, format!("this step is illegal, but not because of {}", any_of(unbroken)), "");
        let diagnostic = Diagnostic::failure(problem.labelled(format!("it breaks {}", list(broken(), "and"))));
        Err(Box::new(diagnostic.objecting(&self.game, &objections, 0)))
    }
}

/// It points at the clause if that stands in the scenario's file, and otherwise at the line that was being played.
fn clause_error(scenario: &Scenario, error: &ClauseError, line: Span) -> Problem {
    let own = scenario.clause_places.iter().find(|(ruling, _)| *ruling == error.ruling);
    match own.and_then(|(_, places)| places.get(error.clause)) {
        Some(&clause) => Problem { span: Some(clause), ..error.problem() }.also(line, "when this is played"),
        None => Problem { span: Some(line), ..error.problem_elsewhere() },
    }
}

fn record_kind(line: &Line) -> RecordKind {
    match line.kind {
        LineKind::BeginTurn(player) => RecordKind::Turn(player),
        LineKind::EndGame => RecordKind::FinalScoring,
        LineKind::Close => RecordKind::Close,
        LineKind::Step(_) => RecordKind::Step,
        LineKind::Expect { .. } | LineKind::Legal(_) | LineKind::Illegal { .. } | LineKind::Fail(_) => {
            RecordKind::Check
        }
    }
}

/// The cells that a line is about: those that it names, or else the tile just placed.
pub fn cells_of(line: &Line, latest: Option<Cell>) -> Vec<Cell> {
    let sentence = if let LineKind::Expect { fact, .. } = &line.kind {
        Some(&fact.sentence)
    } else {
        line.kind.step().map(|it| &it.sentence)
    };
    let named: Vec<_> = sentence.into_iter().flat_map(Sentence::cells).collect();
    if named.is_empty() { latest.into_iter().collect() } else { named }
}
