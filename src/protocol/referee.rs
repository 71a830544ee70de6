//! Judging a scenario by what another engine makes of it.

use serde_json::Value as Json;

use super::answers::Answer;
use super::data::{Request, Test, TurnedTile};
use super::pieces::cell_at;
use super::questions::amount_of;
use super::script::{Entry, Script};
use super::{Abilities, Engine};
use crate::check::{Detail, Diagnostic, Judge, Play, Status, Verdict, cells_of};
use crate::expansions::base;
use crate::game::{Reading, Rulebook, Ruling};
use crate::lang::{LineKind, RuleOverride, Scenario};
use crate::rules::house_rule::HouseRule;
use crate::rules::words::{Value, say};
use crate::rules::{Game, about, find_ruling};
use crate::source::{Problem, Source, Span};
use crate::text::{any_of, clipped};

/// Only the first failures of a scenario are told, since each takes a play and a board.
const MAX_FAILURES: usize = 10;

pub struct Refereed {
    pub verdict: Verdict,
    /// The reading that the engine follows, where that is why it fails the scenario or cannot play it.
    pub other_reading: Option<(Ruling, Reading)>,
}

pub struct Referee<'a> {
    pub engine: &'a Engine,
    pub judge: &'a Judge,
    pub source: &'a Source,
    pub scenario: &'a Scenario,
}

impl Referee<'_> {
    pub fn judge(&self) -> Refereed {
        let mut own = self.judge.judge(self.source, self.scenario);
        let unplayed = |verdict| Refereed { verdict, other_reading: None };
        if own.status == Status::Error {
            return unplayed(own);
        }
        // That line is about carc, and an engine has a list of its own.
        let known_failure = own.heading.known_failure.take();
        let verdict = |status, diagnostics| Verdict { status, diagnostics, refusals: Vec::new(), ..own.clone() };
        let unsupported = |span, reason: String| {
            verdict(Status::Unsupported, vec![Diagnostic::failure(Problem::new(span, reason, ""))])
        };
        let (abilities, heading) = (&self.engine.abilities, own.heading.span);
        let missing = self.scenario.uses.without(abilities.uses).names();
        if !missing.is_empty() {
            return unplayed(unsupported(heading, format!("the engine does not play {}", any_of(missing))));
        }
        let rulebook = match self.rulebook(&own) {
            Ok(rulebook) => rulebook,
            Err((ruling, reading)) => {
                let reason = format!("the engine follows another reading, `{}`", rule_line(ruling, reading));
                return Refereed { verdict: unsupported(heading, reason), other_reading: Some((ruling, reading)) };
            }
        };
        let Some(script) = Script::of(self.source, self.scenario, rulebook.clone()) else {
            own.heading.known_failure = known_failure;
            return unplayed(own);
        };
        if let Some(reason) = lacks(abilities, &script, &rulebook) {
            return unplayed(unsupported(heading, reason));
        }
        let span_of = |entry: usize| self.scenario.script[script.entries[entry].line].span;
        let answers = match self.engine.ask(&script) {
            Ok(answers) => answers,
            Err((entry, problem)) => {
                let problem = Problem { span: Some(entry.map_or(heading, span_of)), ..problem };
                return unplayed(Verdict { is_engine_fault: true, ..verdict(Status::Error, vec![problem.into()]) });
            }
        };
        let mut failed: Vec<_> =
            script.entries.iter().zip(&answers.given).filter(|(it, said)| !it.holds(said)).collect();
        failed.dedup_by_key(|(entry, _)| entry.line);
        match answers.unsupported {
            Some(reason) if failed.is_empty() => {
                unplayed(unsupported(span_of(answers.given.len()), format!("the engine says: {reason}")))
            }
            _ if failed.is_empty() => unplayed(verdict(Status::Passed, Vec::new())),
            _ => {
                let explain = |&(entry, answer)| self.explain(&script, &rulebook, entry, answer);
                let mut diagnostics: Vec<_> = failed.iter().take(MAX_FAILURES).filter_map(explain).collect();
                let other_reading = self.reading_that_gives(&rulebook, &diagnostics);
                if let (Some((ruling, reading)), Some(first)) = (other_reading, diagnostics.first_mut()) {
                    first.problem.help = format!("carc gives the same under `rule {}`", rule_line(ruling, reading));
                }
                Refereed { verdict: verdict(Status::Failed, diagnostics), other_reading }
            }
        }
    }

    /// The scenario's readings, with the engine's own in place of each default that it does not play. If the verdict
    /// depends on one of those, that one is the error.
    fn rulebook(&self, own: &Verdict) -> Result<Rulebook, (Ruling, Reading)> {
        let mut rulebook = self.judge.rulebook_for(self.scenario);
        let consulted = rulebook.clone().tracked();
        self.under(consulted.clone(), &[]);
        let mut forced = Vec::new();
        for (&ruling, readings) in &self.engine.abilities.readings {
            let reading = rulebook.get(ruling);
            if reading == about(ruling).default_reading() && !readings.contains(&reading) {
                rulebook.set(ruling, readings[0]);
                forced.push(RuleOverride::new(ruling, readings[0]));
                let matters = || self.under(rulebook.clone(), &forced).diagnostics.len() != own.diagnostics.len();
                if consulted.consulted().any(|it| it == ruling) && matters() {
                    return Err((ruling, readings[0]));
                }
            }
        }
        Ok(rulebook)
    }

    /// carc's own verdict, with some readings that win over the scenario's.
    fn under(&self, rulebook: Rulebook, forced: &[RuleOverride]) -> Verdict {
        Judge { forced: forced.to_vec(), ..Judge::new(rulebook) }.judge_quickly(self.source, self.scenario)
    }

    /// A reading under which carc fails at the same lines as the engine, and finds the same amounts there.
    fn reading_that_gives(&self, rulebook: &Rulebook, failures: &[Diagnostic]) -> Option<(Ruling, Reading)> {
        let states_amount = |span: Option<Span>| {
            let line = self.scenario.script.iter().find(|line| Some(line.span) == span).map(|line| &line.kind);
            matches!(line, Some(LineKind::Expect { fact, .. }) if amount_of(fact.sentence.phrase).is_some())
        };
        let is_same = |(ours, theirs): (&Diagnostic, &Diagnostic)| {
            let (ours, theirs) = (&ours.problem, &theirs.problem);
            ours.span == theirs.span && (ours.label == theirs.label || !states_amount(ours.span))
        };
        let gives_them = |forced: &[RuleOverride]| {
            let ours = self.under(rulebook.clone(), forced).diagnostics;
            ours.len().min(MAX_FAILURES) == failures.len() && ours.iter().zip(failures).all(is_same)
        };
        let tracked = rulebook.clone().tracked();
        if !self.under(tracked.clone(), &[]).diagnostics.is_empty() {
            return None;
        }
        // The engine was told the reading of each ruling that it has listed.
        let unlisted = tracked.consulted().filter(|ruling| !self.engine.abilities.readings.contains_key(ruling));
        let mut readings = unlisted.flat_map(|it| about(it).all_readings().into_iter().map(move |to| (it, to)));
        readings.find(|&(ruling, reading)| gives_them(&[RuleOverride::new(ruling, reading)]))
    }

    /// The failure of one entry, with the rulings and the board as carc has them at that line.
    fn explain(&self, script: &Script, rulebook: &Rulebook, entry: &Entry, answer: &Answer) -> Option<Diagnostic> {
        let (lines, line) = (&self.scenario.script, &self.scenario.script[entry.line]);
        let game = crate::check::setup::set_up(self.scenario, rulebook.clone()).ok()?;
        let mut play = Play::new(self.source, game, Detail::Verdict);
        for (index, earlier) in lines[..entry.line].iter().enumerate().filter(|(_, it)| !it.is_check()) {
            play.line(earlier, &lines[index + 1..]).ok()?;
        }
        let game = play.game().clone();
        let failure =
            |message: &str, label: &str| Diagnostic::failure(Problem::new(line.span, message, "").labelled(label));
        let mut diagnostic = match answer {
            Answer::Refused(reason) => failure("the engine refuses this step", reason),
            Answer::Accepted => {
                let objections = play.line(line, &[]).ok().and(play.last_refusal()).unwrap_or_default();
                failure("expected this step to be illegal", "the engine allows it").objecting(&game, objections, 0)
            }
            _ => {
                let written = self.source.slice(line.span).split_whitespace().skip(1).collect::<Vec<_>>().join(" ");
                failure(
                    &format!("expected `{}`", clipped(&written)),
                    &format!("found: {}", found(&game, script, entry, answer)),
                )
            }
        };
        let cited = self.scenario.heading.rulings.iter().filter_map(|id| find_ruling(id));
        diagnostic = diagnostic.citing(&game, cited);
        let scorer = entry.fact.iter().filter(|it| super::statements::name_of(it.phrase).contains("score"));
        if let Some(&Value::Player(player)) = scorer.flat_map(|it| &it.values).next() {
            diagnostic = diagnostic.with_scorings(&game, player);
            diagnostic.notes.iter_mut().for_each(|note| note.insert_str(0, "in carc, "));
        }
        let latest = game.turn.tile.map(|tile| game.board.cell(tile));
        Some(diagnostic.with_board(&game, cells_of(line, latest)))
    }
}

pub fn rule_line(ruling: Ruling, reading: Reading) -> String {
    format!("{} = {}", about(ruling).id, about(ruling).name_of(reading))
}

/// Why the engine cannot be asked, by what it has said of itself.
fn lacks(abilities: &Abilities, script: &Script, rulebook: &Rulebook) -> Option<String> {
    let mut set = script.setup.rules.keys().filter_map(|id| find_ruling(id));
    let mut checks = script.entries.iter().filter_map(|entry| match &entry.request {
        Request::Play(_) => None,
        Request::Try(_) => Some("try"),
        Request::Ask(question) => Some(&*question.name),
    });
    if HouseRule::in_play(rulebook).iter().any(|rule| !rule.is_use_line()) {
        Some("the protocol has no written house rules".into())
    } else if let Some(ruling) = set.find(|&it| !abilities.plays(it, rulebook.get(it))) {
        Some(format!("the engine does not play `{}`", rule_line(ruling, rulebook.get(ruling))))
    } else if !abilities.positions && !script.setup.start.opening {
        Some("the engine cannot start from a position".into())
    } else {
        checks.find(|check| !abilities.answers(check)).map(|check| format!("the engine has no check `{check}`"))
    }
}

/// What the engine sees, in the words that carc would use.
fn found(game: &Game, script: &Script, entry: &Entry, answer: &Answer) -> String {
    let (Request::Ask(question), Some(mut fact)) = (&entry.request, entry.fact.clone()) else { return String::new() };
    let or_else = |all: Vec<String>, none: &str| if all.is_empty() { none.into() } else { all.join("; ") };
    match (answer, &entry.test) {
        (Answer::Scorings(all), Test::HasScoring(wanted)) => {
            let own = all.iter().filter(|it| it.player == wanted.player);
            let each = own.map(|it| say!(base::SCORED, it.player, it.points, it.sources.first().cloned()));
            or_else(each.collect(), &format!("{} scored nothing", wanted.player))
        }
        (Answer::Figures(all), _) => {
            let cell = fact.cells().next().map(super::pieces::position);
            let near =
                all.iter().filter(|it| cell.is_none_or(|cell| it.spot.as_ref().is_some_and(|it| it.is_at(cell))));
            or_else(near.map(|figure| figure.words(game)).collect(), "no figure there")
        }
        (Answer::Tiles(names), _) => format!("{} {}", question.name, or_else(names.clone(), "empty").replace(';', ",")),
        (Answer::Value(Json::Bool(holds)), _) => {
            format!("{}{}", if *holds { "" } else { "no " }, fact.text(game.names()))
        }
        (Answer::Value(Json::Number(number)), _) => {
            if let Some(index) = amount_of(fact.phrase) {
                fact.values[index] = Value::Number(number.as_i64().unwrap_or_default() as i32);
            }
            fact.text(game.names())
        }
        (Answer::Value(Json::String(word)), _) => format!("{} {word}", question.name.replace('-', " ")),
        (Answer::Value(value), _) => {
            let tile = serde_json::from_value::<TurnedTile>(value.clone()).ok().and_then(|it| script.setup.tile(&it));
            let laid = tile.zip(question.cell).map(|(tile, cell)| say!(base::TILE, tile, cell_at(cell)));
            laid.unwrap_or_else(|| format!("no {}", question.name))
        }
        _ => String::new(),
    }
}
