//! Judging a scenario.

use super::play::{Play, Played};
use super::{Caveats, Detail, Diagnostic, RefusedStep, Transcript, known_failure, setup};
use crate::game::{Rulebook, Ruling};
use crate::lang::{Heading, Line, RuleOverride, Scenario};
use crate::rules::about;
use crate::source::{Problem, Source};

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
    /// The file has a mistake, such as bad syntax.
    Error,
    /// Another engine was to play it, and says that it cannot.
    Unsupported,
}

impl std::fmt::Display for Status {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(["passed", "known-failure", "failed", "error", "unsupported"][*self as usize])
    }
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub heading: Heading,
    pub status: Status,
    pub diagnostics: Vec<Diagnostic>,
    /// Whether its error is that of another engine, such as a crash.
    pub is_engine_fault: bool,
    /// Each `illegal` that held.
    pub refusals: Vec<RefusedStep>,
    pub caveats: Caveats,
    pub transcript: Option<Box<Transcript>>,
}

impl Verdict {
    /// Why it does not pass, and is fine all the same.
    pub fn excuse(&self) -> Option<&str> {
        match self.status {
            Status::KnownFailure => self.heading.known_failure.as_ref().map(|known| &*known.reason),
            Status::Unsupported => self.diagnostics.first().map(|it| &*it.problem.message),
            _ => None,
        }
    }

    pub fn is_fine(&self) -> bool {
        matches!(self.status, Status::Passed | Status::KnownFailure | Status::Unsupported)
    }
}

/// The settings for playing scenarios.
#[derive(Clone, Debug)]
pub struct Judge {
    /// The readings that a scenario's own `rule` lines override.
    pub rulebook: Rulebook,
    /// Readings that override a scenario's own `rule` lines.
    pub forced: Vec<RuleOverride>,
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
        scenario
            .overrides
            .iter()
            .chain(&self.forced)
            .for_each(|rule_override| rulebook.set(rule_override.ruling, rule_override.reading));
        rulebook
    }

    /// The game that the scenario starts from, if it can be set up.
    pub fn set_up(&self, scenario: &Scenario) -> Option<crate::rules::Game> {
        setup::set_up(scenario, self.rulebook_for(scenario)).ok()
    }

    /// The verdict, with the open rulings and stand-ins that it depends on.
    pub fn judge(&self, source: &Source, scenario: &Scenario) -> Verdict {
        let rulebook = self.rulebook_for(scenario).tracked();
        let (played, stand_ins) = play(source, scenario, rulebook.clone(), self.detail);
        let caveats = Caveats::of(source, scenario, &rulebook, &played, stand_ins);
        Verdict { caveats, ..self.verdict(source, scenario, played) }
    }

    /// The verdict without its caveats, which take more plays to find.
    pub fn judge_quickly(&self, source: &Source, scenario: &Scenario) -> Verdict {
        self.verdict(source, scenario, play(source, scenario, self.rulebook_for(scenario), self.detail).0)
    }

    /// What happens in a scenario, and the game that it leaves. Nothing, if it cannot be played or no events are kept.
    pub fn play_through(&self, source: &Source, scenario: &Scenario) -> Option<(Transcript, crate::rules::Game)> {
        let (played, _) = play(source, scenario, self.rulebook_for(scenario), self.detail);
        Some((played.transcript?, *played.game?))
    }

    fn verdict(&self, source: &Source, scenario: &Scenario, played: Played) -> Verdict {
        let (heading, mut diagnostics) = (scenario.heading.clone(), played.diagnostics);
        if self.wants_checks && played.last_line.is_some() && !scenario.script.iter().any(Line::is_check) {
            let help = "add an `expect`, `legal` or `illegal` line; `carc run` plays a scenario without any";
            diagnostics.push(Problem::new(heading.span, "this scenario checks nothing", help).into());
        }
        let status = match &heading.known_failure {
            _ if diagnostics.iter().any(|diagnostic| diagnostic.is_error) => Status::Error,
            None if diagnostics.is_empty() => Status::Passed,
            None => Status::Failed,
            Some(known) => {
                let unexpected_result = known_failure::unexpected_result(
                    source,
                    scenario,
                    &self.rulebook_for(scenario),
                    known,
                    &diagnostics,
                );
                let status = if unexpected_result.is_some() { Status::Failed } else { Status::KnownFailure };
                diagnostics.extend(unexpected_result);
                status
            }
        };
        let (refusals, transcript) = (played.refusals, played.transcript.map(Box::new));
        Verdict {
            heading,
            status,
            diagnostics,
            is_engine_fault: false,
            refusals,
            caveats: Caveats::default(),
            transcript,
        }
    }
}

/// Sets a scenario up and plays it. It also names the made-up pieces that the set-up has laid.
fn play(source: &Source, scenario: &Scenario, rulebook: Rulebook, detail: Detail) -> (Played, Vec<&'static str>) {
    let mut diagnostics: Vec<Diagnostic> = scenario.problems.iter().cloned().map(Diagnostic::from).collect();
    match scenario.setup_is_whole.then(|| setup::set_up(scenario, rulebook)) {
        Some(Ok(game)) if diagnostics.is_empty() => {
            let stand_ins = super::caveats::stand_ins_laid(&game);
            return (Play::new(source, game, detail).run(scenario), stand_ins);
        }
        Some(Err(errors)) => {
            diagnostics.extend(errors);
            diagnostics.sort_by_key(|diagnostic| diagnostic.problem.span);
        }
        _ => {}
    }
    (Played { diagnostics, ..Played::default() }, Vec::new())
}

/// Plays a scenario once under each other reading of a ruling, leaving out those under which it cannot be set up.
pub(super) fn under_other_readings(
    source: &Source,
    scenario: &Scenario,
    rulebook: &Rulebook,
    ruling: Ruling,
) -> impl Iterator<Item = Played> {
    let others = about(ruling).all_readings().into_iter().filter(move |&reading| reading != rulebook.get(ruling));
    others.filter_map(move |reading| {
        let mut rulebook = rulebook.clone();
        rulebook.set(ruling, reading);
        Some(Play::new(source, setup::set_up(scenario, rulebook).ok()?, Detail::Verdict).run(scenario))
    })
}
