//! Playing a written step: finding the decision that it answers, and declining what is optional on the way.

use super::recorder::line_of;
use crate::expansions::{base, house_rules};
use crate::game::{Decision, Need, Objection, Pause, Playable, PlayerId, Refusal, Ruling, Slot, Waiting};
use crate::lang::{Line, LineKind, Step};
use crate::rules::ruling::base as r;
use crate::rules::words::{Flow, LookupError, Meaning};
use crate::rules::{Action, Component, Game};
use crate::text::any_of;

/// Why a step could not be played.
#[derive(Debug)]
pub enum StepError {
    Refused { objections: Refusal, missing: Option<MissingStep> },
    LookupError(LookupError),
}

/// The mandatory step that is in the way.
#[derive(Debug)]
pub struct MissingStep {
    pub example: String,
    /// Who must play it, unless that is the player whose turn it is.
    pub player: Option<PlayerId>,
}

fn refused(ruling: Ruling, reason: impl Into<String>) -> StepError {
    StepError::Refused { objections: vec![Objection { ruling, reason: reason.into() }], missing: None }
}

/// Whether the game waits at a draw that a scenario may leave unnamed.
pub fn is_unnamed_draw(game: &Game) -> bool {
    matches!(game.waiting(), Waiting::Decision(Decision { name: "draw" | "row", need: Need::Optional, .. }))
}

fn is_blocked(game: &Game) -> bool {
    matches!(game.waiting(), Waiting::Decision(Decision { need: Need::Mandatory | Need::Chance, .. }))
}

/// The error for skipping the pending mandatory decision.
fn blocked(game: &Game) -> StepError {
    StepError::Refused { objections: game.duties(), missing: missing_step(game) }
}

fn missing_step(game: &Game) -> Option<MissingStep> {
    let Waiting::Decision(decision @ Decision { need: Need::Mandatory | Need::Chance, .. }) = game.waiting() else {
        return None;
    };
    let drawing = decision.name == "tile" && decision.need == Need::Chance;
    let blank = if decision.name == "draw" { "draw TILE" } else { "place TILE at CELL" };
    let answers = if drawing { Vec::new() } else { game.answers() };
    // An example that costs a figure would spoil what the scenario is about.
    let is_harmless = |action: &&Action| {
        let mut after = game.clone();
        after.play(decision.player, (*action).clone())
            && after.figures.standing().count() >= game.figures.standing().count()
    };
    let step = answers.iter().find(is_harmless).or(answers.first()).map(|action| action.say(game));
    let step = line_of(game, decision.player, step.unwrap_or_else(|| blank.into()));
    let waiver = Action::from(base::PassTile);
    let may_waive = game.takes(decision.player, &waiver) && game.objections(decision.player, &waiver).is_empty();
    let example = any_of([step].into_iter().chain(may_waive.then(|| waiver.say(game))));
    Some(MissingStep { example, player: Some(decision.player).filter(|&player| player != game.turn.player) })
}

pub fn out_of_turn(game: &Game) -> StepError {
    refused(r::TURN_ORDER, format!("it is {}'s turn", game.name(game.up_next().unwrap_or(game.turn.player))))
}

pub fn begin_turn(game: &mut Game, player: Option<PlayerId>) -> Result<(), StepError> {
    match game.up_next() {
        None if game.is_ending() => Err(refused(r::LAST_TILE, "the game has been ended")),
        None => {
            let rulings = house_rules::last_tile_rule(game).into_iter().chain([r::LAST_TILE]);
            let objections =
                rulings.map(|ruling| Objection { ruling, reason: "no tile is left, so no turn follows".into() });
            Err(StepError::Refused { objections: objections.collect(), missing: None })
        }
        Some(next) if player.is_some_and(|it| it != next) => Err(out_of_turn(game)),
        Some(_) => {
            game.begin_turn();
            Ok(())
        }
    }
}

pub fn end_game(game: &mut Game) -> Result<(), StepError> {
    if game.end() { Ok(()) } else { Err(refused(r::FINAL_SCORING, "the game has been ended already")) }
}

/// Declines every remaining decision of a turn or of final scoring.
pub fn close(game: &mut Game) -> Result<(), StepError> {
    while game.pass() {}
    if is_blocked(game) { Err(blocked(game)) } else { Ok(()) }
}

/// Plays a step. `next` is the step that is written after it, which `score` leaves room for.
pub fn play(game: &mut Game, step: &Step, next: Option<&Step>) -> Result<(), StepError> {
    let over = matches!(game.waiting(), Waiting::BetweenTurns | Waiting::Over);
    match step.sentence.phrase.meaning {
        Meaning::Flow(Flow::Stop) => Ok(()),
        Meaning::Flow(_) if over => Err(refused(r::TURN_ORDER, "the turn is over")),
        Meaning::Flow(_) if is_blocked(game) => Err(blocked(game)),
        Meaning::Flow(Flow::EndTurn) => close(game),
        Meaning::Flow(Flow::Score) => {
            score(game, next);
            Ok(())
        }
        Meaning::Flow(Flow::GoOn) if is_unnamed_draw(game) => {
            game.pass();
            play(game, step, next)
        }
        Meaning::Flow(Flow::GoOn) if matches!(game.waiting(), Waiting::Pause(_)) => {
            game.pass();
            Ok(())
        }
        Meaning::Flow(Flow::GoOn) => Err(refused(r::TURN_ORDER, "a decision is pending, which `pass` declines")),
        Meaning::Flow(Flow::Pass) => pass(game, step.actor.unwrap_or(game.turn.player)),
        Meaning::Step(_) | Meaning::Fact(..) => act(game, step),
    }
}

/// Joins this line and the next, if together they are one step.
pub fn joined(game: &Game, step: &Step, next: Option<&Line>) -> Option<Step> {
    let LineKind::Step(next) = &next?.kind else { return None };
    let join = |component: &Component| (component.join_steps)(game, &step.sentence, &next.sentence);
    let sentence = game.rules.uses().components().find_map(join).filter(|_| step.actor == next.actor)?;
    Some(Step { actor: step.actor, sentence })
}

fn score(game: &mut Game, next: Option<&Step>) {
    let is_answered = |game: &Game| {
        let scoring = [Slot::Scoring, Slot::FinalScoring, Slot::Now].into_iter().any(|slot| game.now().is_in(slot));
        scoring && next.is_some_and(|step| bind(game, step).is_ok_and(|(player, action)| game.takes(player, &action)))
    };
    while game.waiting() != Waiting::Pause(Pause::AfterScoring) && !is_answered(game) && game.pass() {}
}

fn pass(game: &mut Game, player: PlayerId) -> Result<(), StepError> {
    // Nobody declines a draw, although a scenario need not name it.
    let is_own = |game: &Game| {
        game.can_pass()
            && !is_unnamed_draw(game)
            && matches!(game.waiting(), Waiting::Decision(it) if it.player == player)
    };
    if !is_own(game) {
        let mut ahead = game.clone();
        while !is_own(&ahead) {
            if !ahead.pass() {
                return Err(if is_blocked(&ahead) {
                    blocked(&ahead)
                } else {
                    refused(r::TURN_ORDER, "nothing is left to decline")
                });
            }
        }
        *game = ahead;
    }
    game.pass();
    Ok(())
}

pub fn bind(game: &Game, step: &Step) -> Result<(PlayerId, Action), LookupError> {
    let player = step.actor.unwrap_or(game.turn.player);
    let Meaning::Step(bind) = step.sentence.phrase.meaning else {
        return Err(LookupError::Missing("this is no action".into()));
    };
    Ok((player, bind(game, step.sentence.args(Some(player)))?))
}

/// Resolves a written step in a game, to its player and its action.
type Binder<'a> = &'a dyn Fn(&Game) -> Result<(PlayerId, Action), LookupError>;

fn act(game: &mut Game, step: &Step) -> Result<(), StepError> {
    // A tile is drawn, and then chosen, before it is placed.
    for _ in 0..2 {
        let Ok((player, Some(implied))) =
            bind(game, step).map(|(player, it)| (player, base::implied_before(game, &it)))
        else {
            break;
        };
        if answer(game, &|_| Ok((player, implied.clone()))).is_err() {
            break;
        }
    }
    answer(game, &|game| bind(game, step))
}

fn answer(game: &mut Game, bind: Binder) -> Result<(), StepError> {
    let here = bind(game);
    if let Ok((player, action)) = &here {
        if game.play(*player, action.clone()) {
            return Ok(());
        }
        if game.takes(*player, action) {
            return Err(StepError::Refused { objections: game.objections(*player, action), missing: None });
        }
    }
    let is_free = here.as_ref().is_ok_and(|(_, action)| action.is_free());
    let mut ahead = game.clone();
    while ahead.pass() {
        let Ok((player, action)) = bind(&ahead) else { continue };
        if !ahead.takes(player, &action) {
            continue;
        }
        let objections = ahead.objections(player, &action);
        if ahead.play(player, action) {
            *game = ahead;
            return Ok(());
        }
        if !is_free || game.turn.tile.is_none() || ahead.can_pass() {
            return Err(StepError::Refused { objections, missing: None });
        }
    }
    Err(judged_where_it_stands(game, &ahead, bind, here))
}

/// The error for a step that answers no reachable decision. `ahead` is as far as the game can go without it.
fn judged_where_it_stands(
    game: &Game,
    ahead: &Game,
    bind: Binder,
    here: Result<(PlayerId, Action), LookupError>,
) -> StepError {
    let (player, action) = match here {
        Ok(bound) => bound,
        Err(LookupError::NoTileYet) => {
            let mut objections = game.duties();
            objections.push(Objection { ruling: r::PLACED_TILE_ONLY, reason: "no tile has been placed yet".into() });
            return StepError::Refused { objections, missing: missing_step(game) };
        }
        Err(error) => return StepError::LookupError(error),
    };
    let mut objections = game.objections(player, &action);
    // A figure action that the game has gone past is used up, whatever else is still due.
    let has_to_wait = !action.is_free() || game.due_at_once().is_some();
    let in_the_way = has_to_wait && is_blocked(ahead) && (is_blocked(game) || action.slot() != Some(Slot::Figure));
    if in_the_way {
        let there = bind(ahead).map(|(player, action)| ahead.objections(player, &action)).unwrap_or_default();
        for objection in std::mem::replace(&mut objections, ahead.duties()).into_iter().chain(there) {
            if objections.iter().all(|known| known.ruling != objection.ruling) {
                objections.push(objection);
            }
        }
    }
    StepError::Refused { objections, missing: in_the_way.then(|| missing_step(ahead)).flatten() }
}
