//! Judging a scenario.

use super::play::Play;
use super::{Detail, Diagnostic, Transcript, setup};
use crate::game::Rulebook;
use crate::lang::{Heading, Line, Pin, Problem, Scenario, Source};

/// How a scenario came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Every step was accepted and every check held.
    Passed,
    /// It failed, as its `known-failure` line says it should.
    KnownFailure,
    /// The rules and the scenario disagree.
    Failed,
    /// The file is at fault.
    Error,
}

impl std::fmt::Display for Status {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(["passed", "known-failure", "failed", "error"][*self as usize])
    }
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub heading: Heading,
    pub status: Status,
    pub diagnostics: Vec<Diagnostic>,
    pub transcript: Option<Box<Transcript>>,
}

impl Verdict {
    pub fn is_fine(&self) -> bool {
        matches!(self.status, Status::Passed | Status::KnownFailure)
    }
}

/// The terms on which scenarios are played.
#[derive(Clone, Debug)]
pub struct Judge {
    /// The readings beneath a scenario's own pins.
    pub rulebook: Rulebook,
    /// Readings that hold over a scenario's own pins.
    pub forced: Vec<Pin>,
    pub detail: Detail,
    /// Whether a scenario that checks nothing is an error.
    pub wants_checks: bool,
}

impl Judge {
    pub fn new(rulebook: Rulebook) -> Judge {
        Judge { rulebook, forced: Vec::new(), detail: Detail::Verdict, wants_checks: true }
    }

    pub fn rulebook_for(&self, scenario: &Scenario) -> Rulebook {
        let mut rulebook = self.rulebook.clone();
        scenario.pins.iter().chain(&self.forced).for_each(|pin| rulebook.set(pin.ruling, pin.reading));
        rulebook
    }

    /// The game that the scenario starts from, if it can be set up.
    pub fn set_up(&self, scenario: &Scenario) -> Option<crate::rules::Game> {
        setup::set_up(scenario, self.rulebook_for(scenario)).ok()
    }

    pub fn judge(&self, source: &Source, scenario: &Scenario) -> Verdict {
        let heading = scenario.heading.clone();
        let mut diagnostics: Vec<Diagnostic> = scenario.problems.iter().cloned().map(Diagnostic::from).collect();
        let mut transcript = None;
        match scenario.setup_is_whole.then(|| setup::set_up(scenario, self.rulebook_for(scenario))) {
            Some(Ok(game)) if diagnostics.is_empty() => {
                (diagnostics, transcript) = Play::new(source, game, self.detail).run(scenario);
                if self.wants_checks && !scenario.script.iter().any(Line::is_check) {
                    let help = "add an `expect`, `legal` or `illegal` line; `carc run` plays a scenario without any";
                    diagnostics.push(Problem::new(heading.span, "this scenario checks nothing", help).into());
                }
            }
            Some(Err(errors)) => {
                diagnostics.extend(errors);
                diagnostics.sort_by_key(|diagnostic| diagnostic.problem.span);
            }
            _ => {}
        }
        let status = match &heading.known_failure {
            _ if diagnostics.iter().any(|diagnostic| diagnostic.is_error) => Status::Error,
            None if diagnostics.is_empty() => Status::Passed,
            None => Status::Failed,
            Some((_, span)) if diagnostics.is_empty() => {
                let problem = Problem::new(*span, "this known failure passes", "take the `known-failure` line away");
                diagnostics.push(Diagnostic::failure(problem));
                Status::Failed
            }
            Some(_) => Status::KnownFailure,
        };
        Verdict { heading, status, diagnostics, transcript: transcript.map(Box::new) }
    }
}
