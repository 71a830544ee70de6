//! Writing steps and checks at the cursor.

use serde::Deserialize;
use serde_json::{Value, json};

use super::place::Place;
use super::problems::{Failure, Offsets, ruling};
use super::{Answer, offers, setup};
use crate::check::driver::{self, StepError};
use crate::check::{Diagnostic, END_GAME, expect, line_of};
use crate::game::{Event, Moment, Ruling, Waiting};
use crate::lang::{Edit, LineKind, Node, Step};
use crate::rules::Game;
use crate::rules::words::Flow;
use crate::source::{Source, Span};

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Change {
    /// Plays a step, or says why it is refused.
    Play {
        step: String,
    },
    Legal {
        step: String,
    },
    Illegal {
        step: String,
        because: String,
    },
    Expect {
        fact: String,
    },
    EndTurn,
    EndGame,
    Stop,
    /// Removes the last line that is played. A turn's heading takes the turn with it.
    Remove,
}

pub fn apply(place: &Place, change: Change) -> Answer {
    match change {
        Change::Play { step: text } => {
            if let Some(refusal) = refusal(place, &text)? {
                return Ok(json!({"refusal": refusal}));
            }
            let step = place.step(&text)?;
            let lead = lead_in(place, Some(&step), |game| (driver::play(game, &step, None).is_ok(), state(game)));
            write(place, lead, text, true)
        }
        Change::Legal { step } => try_step(place, &step, format!("legal {step}")),
        Change::Illegal { step, because } => try_step(place, &step, format!("illegal {step} because {because}")),
        Change::Expect { fact } => {
            let words = fact.strip_prefix("no ").unwrap_or(&fact);
            let checked = expect(place.shown(), &Source::new("", words), &place.fact(words, false)?, words == fact);
            // A check that fails may be the point of the scenario, so only one that is wrong in itself is refused.
            if let Some(error) = checked.err().filter(|it| it.is_error) {
                return Err((&*error).into());
            }
            write(place, lead_in(place, None, state), format!("expect {fact}"), false)
        }
        Change::Stop => write(place, lead_in(place, None, state), Flow::Stop.word().into(), false),
        Change::EndTurn => end_turn(place),
        Change::EndGame => end_game(place),
        Change::Remove => remove(place),
    }
}

/// The text after a change, and the moment in it.
pub fn changed(text: &str, index: usize, played: usize, skip: usize) -> Answer {
    let place = Place::within(text, index, played, skip)?;
    let cursor = Offsets::of(place.source()).at(place.cursor_after(place.played));
    Ok(json!({"text": text, "cursor": cursor, "skip": place.skip}))
}

fn refusal(place: &Place, text: &str) -> Result<Option<Value>, Failure> {
    match driver::play(&mut place.next.clone(), &place.step(text)?, None) {
        Ok(()) => Ok(None),
        Err(StepError::Refused { objections, .. }) => {
            let reason = |it: &crate::game::Objection| json!({"reason": it.reason, "ruling": ruling(it.ruling, &place.next.rulebook)});
            Ok(Some(json!({
                "step": text,
                "reasons": objections.iter().map(reason).collect::<Value>(),
                "isLegalLater": is_legal_past_opening(place, text),
            })))
        }
        Err(error) => Err((&Diagnostic::of_step_error(&place.next, Span::default(), "this step", error)).into()),
    }
}

/// Someone who lays no tiles seldom means the very start of a game, where the Plague, for one, holds its tiles back.
fn is_legal_past_opening(place: &Place, step: &str) -> bool {
    let mut edit = Edit::new(&place.source().text, place.index);
    edit.add_tiles(&setup::start_pieces(place));
    Place::within(&edit.text, place.index, place.played, place.skip).is_ok_and(|mut later| {
        later.played == place.played
            && later.step(step).is_ok_and(|it| driver::play(&mut later.next, &it, None).is_ok())
    })
}

fn try_step(place: &Place, text: &str, line: String) -> Answer {
    let step = place.step(text)?;
    let broken = |game: &mut Game| match driver::play(game, &step, None) {
        Err(StepError::Refused { objections, .. }) => objections.iter().map(|it| it.ruling).collect(),
        _ => Vec::<Ruling>::new(),
    };
    write(place, lead_in(place, Some(&step), broken), line, false)
}

/// Enough of a game to tell two ways of getting there apart.
fn state(game: &mut Game) -> (Vec<Event>, Waiting, Moment) {
    (game.take_events(), game.waiting(), game.now())
}

/// The fewest `score`, `pass` and `go on` after which a line has the same outcome as after the stops that were skipped.
fn lead_in<T: PartialEq>(place: &Place, step: Option<&Step>, outcome: impl Fn(&mut Game) -> T) -> Vec<String> {
    let mut game = place.begun();
    let mut pass = |_| {
        let word = match game.waiting() {
            _ if driver::is_unnamed_draw(&game) => None,
            Waiting::Decision(decision) => Some(line_of(&game, decision.player, Flow::Pass.word().into())),
            _ => Some(Flow::GoOn.word().into()),
        };
        game.pass();
        word
    };
    let in_full: Vec<String> = (0..place.skip).filter_map(&mut pass).collect();
    let wanted = outcome(&mut game);
    let will_do = |lines: &Vec<String>| {
        let mut game = place.begun();
        let steps: Vec<_> = lines.iter().filter_map(|line| place.step(line).ok()).collect();
        let mut each = steps.iter().enumerate();
        each.all(|(index, it)| driver::play(&mut game, it, steps.get(index + 1).or(step)).is_ok())
            && outcome(&mut game) == wanted
    };
    let scored = (1..=in_full.len()).rev().map(|rest| [&[Flow::Score.word().into()], &in_full[rest..]].concat());
    let shorter = std::iter::once(Vec::new()).chain(scored).find(will_do);
    shorter.unwrap_or(in_full)
}

/// How many lines are played once the checks at the cursor are too.
fn past_checks(place: &Place) -> usize {
    place.played + place.ahead().iter().take_while(|it| it.is_check()).count()
}

fn write(place: &Place, lead: Vec<String>, line: String, is_step: bool) -> Answer {
    let (script, mut edit) = (&place.scenario.script, Edit::new(&place.source().text, place.index));
    let skip = if is_step || !lead.is_empty() { 0 } else { place.skip };
    let count = lead.len() + 1;
    let mut nodes: Vec<_> = lead.into_iter().chain([line]).map(Node::Line).collect();
    let (mut before, mut opened) = (place.played, 0);
    if !place.is_in_block() && (is_step || place.skip > 0) {
        before = past_checks(place);
        if matches!(script.get(before).map(|it| &it.kind), Some(LineKind::BeginTurn(_))) {
            before += 1;
        } else {
            let player = place.written.up_next().unwrap_or_default();
            (nodes, opened) = (vec![Node::Block(place.written.name(player).into(), nodes)], 1);
        }
    }
    let after = before.checked_sub(1).map(|last| script[last].span);
    if place.is_in_block() && after == script.get(before).map(|it| it.span) {
        // `end game` has had no block so far.
        edit.rewrite(after.map(|it| (it, vec![format!("{END_GAME} {{}}")])).into_iter().collect());
    }
    edit.add_to_script(after, &nodes);
    changed(&edit.text, place.index, before + opened + count, skip)
}

fn end_turn(place: &Place) -> Answer {
    let mut edit = Edit::new(&place.source().text, place.index);
    if !place.is_in_block() {
        return add_block(place, Node::Block(place.next.name(place.next.turn.player).into(), Vec::new()), 2);
    }
    let rest = place.ahead().iter().take_while(|it| !matches!(it.kind, LineKind::Close));
    edit.rewrite(rest.clone().filter(|it| it.is_stop()).map(|it| (it.span, Vec::new())).collect());
    changed(&edit.text, place.index, place.played + rest.filter(|it| !it.is_stop()).count() + 1, 0)
}

/// The cursor goes into its block if there is anything to decide.
fn end_game(place: &Place) -> Answer {
    let mut game = place.written.clone();
    game.end();
    while !offers::has_choice(&game) && game.pass() {}
    if game.waiting() == Waiting::Over {
        add_block(place, Node::Line(END_GAME.into()), 2)
    } else {
        add_block(place, Node::Block(END_GAME.into(), Vec::new()), 1)
    }
}

fn add_block(place: &Place, block: Node, played: usize) -> Answer {
    let (mut edit, before) = (Edit::new(&place.source().text, place.index), past_checks(place));
    edit.add_to_script(before.checked_sub(1).map(|last| place.scenario.script[last].span), &[block]);
    changed(&edit.text, place.index, before + played, 0)
}

fn remove(place: &Place) -> Answer {
    let (script, mut edit) = (&place.scenario.script[..place.played], Edit::new(&place.source().text, place.index));
    let opening = script.iter().rposition(|it| matches!(it.kind, LineKind::BeginTurn(_) | LineKind::EndGame));
    let closes = |line: Option<&crate::lang::Line>| line.is_some_and(|it| matches!(it.kind, LineKind::Close));
    let is_alone = opening.is_some_and(|it| it + 2 == script.len()) && closes(place.ahead().first());
    let target = if closes(script.last()) || is_alone { opening } else { script.len().checked_sub(1) };
    edit.rewrite(target.map(|it| (script[it].span, Vec::new())).into_iter().collect());
    changed(&edit.text, place.index, target.unwrap_or(0), 0)
}
