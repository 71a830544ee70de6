//! JCloisterZone's own engine, made to answer carc's protocol.

mod definitions;
mod offers;
mod opening;
mod outcomes;
mod plan;
mod questions;
mod session;
mod settings;
mod state;

use serde_json::{Value, json};

use self::outcomes::Sort;
use self::session::Session;
use crate::expansions::river::is_river_tile;
use crate::protocol::data::{Request, Setup, Statement};
use crate::protocol::{Abilities, Adapter, Connection};
use crate::rules::{Uses, colours, default_rulebook, real_game};
use crate::source::Problem;

#[derive(Clone, Copy)]
pub struct JCloisterZone {
    /// Whether it is FanCloisterZone.
    pub is_fork: bool,
    /// Whether the program waits for another game after each one. If not, it is started for each.
    pub reloads: bool,
}

/// Why a game goes no further.
enum Stop {
    Refused(String),
    Unsupported(String),
    Fault(Problem),
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Stop {
        Stop::Fault(problem)
    }
}

type Outcome<T = ()> = Result<T, Stop>;

fn unsupported<T>(what: impl std::fmt::Display) -> Outcome<T> {
    Err(Stop::Unsupported(format!("JCloisterZone cannot {what}")))
}

fn answer(outcome: Outcome<Value>) -> Result<Value, Problem> {
    match outcome {
        Ok(value) => Ok(value),
        Err(Stop::Refused(reason)) => Ok(json!({"refused": reason})),
        Err(Stop::Unsupported(reason)) => Ok(json!({"unsupported": reason})),
        Err(Stop::Fault(problem)) => Err(problem),
    }
}

impl Adapter for JCloisterZone {
    /// The program cannot be asked, so an empty game only shows that it is the right one.
    fn abilities(&self, connection: &mut dyn Connection) -> Result<Abilities, Problem> {
        let mut game = real_game(Uses::default(), default_rulebook(), colours(2));
        game.stock.bag = None;
        answer(self.in_game(connection, &Setup::of(&game, &[]), &[], |_| Ok(Value::Null)))?;
        settings::abilities(self.is_fork)
    }

    /// JCloisterZone cannot copy a game, so whatever would change it is tried in a game of its own.
    fn play(&self, connection: &mut dyn Connection, setup: &Setup, script: &[&Request]) -> Result<Vec<Value>, Problem> {
        let mut answers = Vec::new();
        let played = self.in_game(connection, setup, &steps_of(script), |session| {
            for request in script {
                answers.push(match request {
                    Request::Play(_) => Some(session.play_next().map(|()| json!(true))?),
                    Request::Ask(question) if !questions::needs_own_game(question) => Some(session.ask(question)?),
                    _ => None,
                });
            }
            Ok(Value::Null)
        });
        let last = played.is_err().then(|| answer(played)).transpose()?;
        let mut all = Vec::new();
        for (index, known) in answers.into_iter().enumerate() {
            all.push(known.map_or_else(|| answer(self.try_out(connection, setup, script, index)), Ok)?);
            if all[index].get("unsupported").is_some() {
                return Ok(all);
            }
        }
        Ok(all.into_iter().chain(last).collect())
    }
}

fn steps_of(script: &[&Request]) -> Vec<Statement> {
    script.iter().filter_map(|it| if let Request::Play(step) = it { Some(step.clone()) } else { None }).collect()
}

/// Refuses a request whose answer would be the adapter's, and not JCloisterZone's. `next` is the step that follows it.
fn check_has_a_say(setup: &Setup, request: &Request, next: Option<&Statement>) -> Outcome {
    let tried = if let Request::Try(tried) = request { &tried[..] } else { &[] };
    let name =
        if let Request::Ask(question) = request { Some(question) } else { tried.last() }.map_or("", |it| &it.name);
    let is_chance = |name: &str| name.starts_with("draw") || ["roll", "reveal"].contains(&name);
    let is_automatic = |step: &Statement| Sort::of(step).is_some() || ["put-gold", "choose"].contains(&&*step.name);
    let has_river_left = setup.start.bag.iter().flatten().any(|name| name.contains('W'));
    let is_out_of_order = |tile| settings::has_river(setup) && (has_river_left || !is_river_tile(tile));
    let is_given = |cell| setup.start.facts.iter().any(|fact| fact.name == "bridge" && fact.cell == cell);
    if is_chance(name) || plan::drawn_by(setup, tried).any(is_out_of_order) {
        unsupported("tell what chance may bring")
    } else if ["end-turn", "pending"].contains(&name) && next.is_some_and(is_automatic) {
        unsupported("stop before a step that it may take by itself")
    } else if name.ends_with("bridge") && tried.iter().any(|step| is_given(step.second_cell.or(step.cell))) {
        unsupported("tell a given bridge from a road")
    } else {
        Ok(())
    }
}

impl JCloisterZone {
    /// Sets up a game for these steps, and ends it after the job.
    fn in_game(
        self,
        connection: &mut dyn Connection,
        setup: &Setup,
        steps: &[Statement],
        job: impl FnOnce(&mut Session) -> Outcome<Value>,
    ) -> Outcome<Value> {
        let plan = plan::Plan::new(setup, steps, self.is_fork)?;
        let mut session = Session::start(connection, &plan)?;
        let outcome = opening::set_up(&mut session).and_then(|()| job(&mut session));
        if !matches!(outcome, Err(Stop::Fault(_))) {
            session.end(self.reloads)?;
        }
        outcome
    }

    /// Answers one request of a script.
    fn try_out(
        self,
        connection: &mut dyn Connection,
        setup: &Setup,
        script: &[&Request],
        index: usize,
    ) -> Outcome<Value> {
        let (mut steps, request) = (steps_of(&script[..index]), script[index]);
        check_has_a_say(setup, request, steps_of(&script[index..]).first())?;
        let known = steps.len();
        match request {
            Request::Try(tried) => steps.extend_from_slice(tried),
            Request::Ask(question) => steps.extend(questions::steps_before(setup, &steps, question)?),
            Request::Play(_) => {}
        }
        self.in_game(connection, setup, &steps, |session| {
            match (0..known).try_for_each(|_| session.play_next()) {
                Err(Stop::Refused(_)) => return unsupported("play the same game with another next tile"),
                other => other?,
            }
            (known..steps.len()).try_for_each(|_| session.play_next())?;
            if let Request::Ask(question) = request { session.ask(question) } else { Ok(json!(true)) }
        })
    }
}
