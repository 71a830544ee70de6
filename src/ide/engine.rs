//! Jobs on another engine, and scenarios as data for one.

use std::collections::BTreeMap;

use super::{Executor, Filter, JobError, Output, Suite};
use crate::casebook::Page;
use crate::casebook::compliance::{self, Trial};
use crate::check::{FileReport, Judge, Status};
use crate::draw::safe;
use crate::protocol::{Engine, Export, ExportedScenario, Referee, rule_line};
use crate::report::json;
use crate::rules::{Standing, Uses};
use crate::source::{Problem, Source};
use crate::study::{EngineGames, Found, signature::signed};
use crate::text::{any_of, counted};

/// Games are played in batches, so that a large budget takes no memory.
const BATCH: u64 = 1_000;

/// The engine's verdict on each scenario.
pub fn check(suite: &Suite, filter: &Filter, judge: &Judge, engine: &Engine) -> Result<Vec<FileReport>, JobError> {
    let verdicts = suite.play(filter, |file, _, scenario| {
        Referee { engine, judge, source: &file.document.source, scenario: &scenario }.judge().verdict
    })?;
    Ok(suite.reports(verdicts))
}

/// The compliance page, and the verdicts on it.
pub fn compliance(
    suite: &Suite,
    filter: &Filter,
    judge: &Judge,
    engine: &Engine,
) -> Result<(Page, Vec<FileReport>), JobError> {
    let found = suite.gather(filter, |file, scenario| {
        let source = &file.document.source;
        let refereed = Referee { engine, judge, source, scenario: &scenario }.judge();
        (Trial::of(source, &refereed), Some(refereed.verdict))
    })?;
    Ok((compliance::page(&engine.abilities.name, &suite.whole_catalogue(), &found.results), found.reports))
}

/// The error of a run in which nothing has passed, so that CI cannot succeed on what an engine leaves unplayed.
pub fn no_pass() -> FileReport {
    let problem = Problem::whole("the engine has passed no scenario", "`--verbose` says why a scenario is unsupported");
    FileReport::of_problems(Source::default(), [problem])
}

/// Which scenarios are exported, besides those that the filter takes.
pub struct Selection {
    /// All the expansions that they may need.
    pub only: Option<Uses>,
    /// The standings that their rulings may have.
    pub standings: Option<Vec<Standing>>,
}

pub fn export(suite: &Suite, filter: &Filter, selection: &Selection, judge: &Judge) -> Result<Output, JobError> {
    let catalogue = suite.whole_catalogue();
    let has_standing = |ids: &[String], wanted: &[Standing]| {
        !ids.is_empty() && ids.iter().all(|id| catalogue.get(id).is_some_and(|it| wanted.contains(&it.standing)))
    };
    let found = suite.gather(filter, |file, scenario| {
        let is_taken = selection.only.is_none_or(|only| only.covers(scenario.uses))
            && selection.standings.as_ref().is_none_or(|it| has_standing(&scenario.heading.rulings, it));
        if !is_taken && scenario.problems.is_empty() {
            return (None, None);
        }
        let source = &file.document.source;
        let mut verdict = judge.judge_quickly(source, &scenario);
        let is_readable = verdict.status != Status::Error;
        let exported =
            is_readable.then(|| ExportedScenario::of(source, &scenario, judge.rulebook_for(&scenario))).flatten();
        if exported.is_some() {
            return (exported, None);
        }
        let problem =
            Problem::new(scenario.heading.span, "this scenario is left out", "carc must be able to play all of it");
        verdict.diagnostics.extend(is_readable.then(|| problem.into()));
        verdict.status = Status::Error;
        (None, Some(verdict))
    })?;
    let scenarios: Vec<_> = found.results.into_iter().flatten().collect();
    if scenarios.is_empty() && found.reports.is_empty() {
        return Err(JobError::of_call("no scenario was found", "none fits `--only` and `--standing`"));
    }
    let document = Export::new(scenarios, json::all_diagnostics(&found.reports).collect());
    let body = serde_json::to_string(&document).unwrap_or_default() + "\n";
    Ok(Output { body, errors: found.reports, ..Output::default() })
}

/// What comes of random games on carc and an engine.
pub enum Comparison {
    /// A scenario that passes in carc and fails in the engine.
    Difference(String),
    /// The engine's fault, and the game that it failed to answer.
    Fault(JobError, String),
    /// What was compared.
    Same(String),
}

/// Plays so many games, or up to the first difference. `progress` is told of each game.
pub fn disagree(
    games: &EngineGames,
    budget: u64,
    executor: Executor,
    progress: &(dyn Fn() + Sync),
) -> Result<Comparison, JobError> {
    let (engine, abilities) = (games.engine, &games.engine.abilities);
    let missing = games.uses.unwrap_or_default().without(abilities.uses).names().into_iter().map(String::from);
    let unplayed = games.fixed.iter().filter(|it| it.house_rule().is_some() || !abilities.plays(it.ruling, it.reading));
    let missing: Vec<_> = missing.chain(unplayed.map(|it| rule_line(it.ruling, it.reading))).collect();
    if !missing.is_empty() {
        return Err(JobError::of_call(format!("the engine does not play {}", any_of(missing)), "leave that out"));
    }
    let (mut answers, mut unfinished) = (0, BTreeMap::<String, usize>::new());
    for first in (0..budget).step_by(BATCH as usize) {
        let batch = executor.try_map(BATCH.min(budget - first) as usize, |offset| {
            progress();
            match games.play(first + offset as u64) {
                Found::Same { answers, unsupported } => Ok((answers, unsupported)),
                Found::Difference(found) => Err(Box::new(Ok(found))),
                Found::Fault(problem, scenario) => Err(Box::new(Err((problem, scenario)))),
            }
        });
        let same = match batch {
            Ok(same) => same,
            Err(found) => {
                return Ok(match *found {
                    Ok(found) => Comparison::Difference(signed(&found.shrunk(engine).scenario)),
                    Err((problem, scenario)) => {
                        Comparison::Fault(JobError::in_file(Source::default(), [problem]), signed(&scenario))
                    }
                });
            }
        };
        for (count, reason) in same {
            answers += count;
            if let Some(reason) = reason {
                *unfinished.entry(reason).or_default() += 1;
            }
        }
    }
    let whole = budget as usize - unfinished.values().sum::<usize>();
    let reasons = unfinished
        .iter()
        .map(|(reason, &count)| format!("{} not played to the end: {}", counted(count, "game"), safe(reason)));
    if whole == 0 || !(abilities.answers("score") || abilities.answers("moves")) {
        let help = reasons.take(1).next().unwrap_or_else(|| "it needs the check `score` or `moves`".into());
        return Err(JobError::of_call("no game was compared with the engine to its end", help));
    }
    let (name, seed) = (safe(&abilities.name), games.seed);
    let first =
        format!("carc and {name} agree in {} (seed {seed}; {}).", counted(whole, "game"), counted(answers, "answer"));
    Ok(Comparison::Same([first].into_iter().chain(reasons).fold(String::new(), |all, line| all + &line + "\n")))
}
