//! What can be said of the selected spot: each sentence of the phrase table is tried on the engine.

use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use super::place::{Place, judge};
use super::{Purpose, Selection, blanks, offers, palette, setup, table};
use crate::check::driver::{self, StepError};
use crate::check::{Picture, expect, line_of};
use crate::draw::svg::{Defs, live_pieces};
use crate::expansions::base;
use crate::expansions::house_rules::WINNER;
use crate::game::Place::Supply;
use crate::game::{Playable, Waiting};
use crate::ide::steps;
use crate::lang::Scenario;
use crate::rules::Game;
use crate::rules::ruling::base::TURN_ORDER;
use crate::rules::words::{self, Meaning, say};
use crate::source::Source;

pub fn list(place: &Place, purpose: Purpose, selection: Option<Selection>) -> Value {
    let mut defs = Defs::default();
    let mut all = json!({"tiles": [], "pieces": [], "givens": [], "offers": [], "refused": [], "facts": []});
    match (purpose, selection) {
        (Purpose::Given, Some(selection)) => {
            all["tiles"] = palette::to_give(&place.written, selection.cell(), &mut defs);
            all["pieces"] = pieces(place, selection, &mut defs);
            all["givens"] = setup::givens(place, Some(selection.cell()));
        }
        (Purpose::Step, Some(selection)) => {
            if place.next.board.at(selection.cell()).is_none() {
                all["tiles"] = palette::to_place(place, selection.cell(), &mut defs);
            } else if !matches!(place.next.waiting(), Waiting::BetweenTurns | Waiting::Over) {
                (all["offers"], all["refused"]) = steps_about(place, selection, &mut defs);
            }
        }
        (Purpose::Expect, _) => all["facts"] = facts(place, selection),
        _ => {}
    }
    all["defs"] = table::drawings(&defs);
    all
}

/// With no part selected, those about each part of the tile.
fn sentences(game: &Game, purpose: Purpose, selection: Selection) -> impl Iterator<Item = String> {
    let count = game.board.at(selection.cell()).map_or(1, |tile| game.board.parts_of(tile).count());
    let parts = selection.part.map_or(0..count, |part| part..part + 1);
    blanks::phrases(game, purpose).flat_map(move |phrase| {
        parts
            .clone()
            .flat_map(move |part| blanks::sentences(game, phrase, purpose, Selection { part: Some(part), ..selection }))
    })
}

/// The figures and tokens that the set-up can have here besides. Of the ways to say one thing, the shortest stays.
fn pieces(place: &Place, selection: Selection, defs: &mut Defs) -> Value {
    let before = Picture::of(&place.written, Vec::new()).all_facts();
    let mut seen = FxHashSet::from_iter([before.clone()]);
    let mut scenario = Scenario { script: Vec::new(), ..place.scenario.clone() };
    let mut all: Vec<_> = sentences(&place.written, Purpose::Given, selection).collect();
    // Players' figures are wanted most.
    all.sort_by_key(|text| !place.fact(text, true).is_ok_and(|it| it.sentence.phrase == &base::FIGURE));
    let piece = |text: String| {
        scenario.givens.push(place.fact(&text, true).ok()?);
        let game = judge().set_up(&scenario);
        scenario.givens.pop();
        let picture = Picture::of(&game?, Vec::new());
        seen.insert(picture.all_facts()).then(|| {
            let drawn = live_pieces(&picture, defs);
            let new = drawn.iter().find(|it| it.fact == text).or(drawn.iter().find(|it| !before.contains(&it.fact)));
            json!({"fact": text, "icon": new.map(crate::draw::svg::LivePiece::icon)})
        })
    };
    all.into_iter().filter_map(piece).collect()
}

/// The steps that are legal once something optional is declined, and those that are refused.
fn steps_about(place: &Place, selection: Selection, defs: &mut Defs) -> (Value, Value) {
    let game = &place.next;
    let mut seen: FxHashSet<_> = offers::legal(place, game).into_iter().map(|(text, ..)| text).collect();
    let (mut legal, mut refused) = (Vec::new(), Vec::new());
    for words in sentences(game, Purpose::Step, selection) {
        let bound = |text: &str| {
            let step = place.step(text).ok()?;
            Some((driver::bind(game, &step).ok()?.1, step))
        };
        let Some((action, _)) = bound(&line_of(game, steps::actor(game), words)) else { continue };
        let text = line_of(game, steps::actor(game), action.say(game));
        let Some((action, step)) = bound(&text).filter(|_| seen.insert(text.clone())) else { continue };
        match driver::play(&mut game.clone(), &step, None) {
            Ok(()) => legal.push(offers::offer(place, &text, &step, action.is_free(), defs)),
            Err(StepError::Refused { objections, .. }) => {
                let is_taken = game.takes(steps::actor(game), &action);
                let is_pointed_at = selection.part.is_some() && objections.iter().all(|it| it.ruling != TURN_ORDER);
                let entry =
                    json!({"step": text, "said": place.translate_step(&step), "isTimely": is_taken || is_pointed_at});
                refused.push(((!is_taken, !is_pointed_at, objections.len()), entry));
            }
            Err(StepError::LookupError(_)) => {}
        }
    }
    refused.sort_by_key(|(order, _)| *order);
    (legal.into(), refused.into_iter().map(|(_, it)| it).collect())
}

/// What is true of the selected spot, or else of the table. Each would pass after `expect`.
fn facts(place: &Place, selection: Option<Selection>) -> Value {
    let all = selection.map_or_else(|| facts_of_table(place), |it| facts_of_spot(place, it));
    let entry = |text: &String| {
        let words = text.strip_prefix("no ").unwrap_or(text);
        let (fact, holds) = (place.fact(words, false).ok()?, words == text);
        expect(place.shown(), &Source::new("", words), &fact, holds).ok()?;
        Some(json!({"fact": text, "said": place.translate_fact(&fact.sentence, holds)}))
    };
    let mut seen = FxHashSet::default();
    all.iter().filter(|&text| seen.insert(text)).filter_map(entry).collect()
}

/// A sentence that is false is denied, or gets the number that makes it true.
fn facts_of_spot(place: &Place, selection: Selection) -> Vec<String> {
    let game = place.shown();
    let truth = |text: String| {
        let sentence = place.fact(&text, false).ok()?.sentence;
        let Meaning::Fact(check, _) = sentence.phrase.meaning else { return None };
        let finding = check(game, sentence.args(None)).ok()?;
        let has_number = sentence.values.iter().any(|it| matches!(it, words::Value::Number(_)));
        Some(match (finding.holds, has_number) {
            (true, _) => text,
            (false, true) => finding.actual,
            (false, false) => format!("no {text}"),
        })
    };
    let mut all: Vec<_> = sentences(game, Purpose::Expect, selection).filter_map(truth).collect();
    all.sort_by_key(|it| it.starts_with("no "));
    all
}

fn facts_of_table(place: &Place) -> Vec<String> {
    let game = place.shown();
    let events = table::latest_events(place).filter(|it| it.step_of.is_none()).map(|it| it.text.clone());
    let of_player = |player| {
        let (name, meeples) = (game.name(player), game.figures.in_place(player, &base::MEEPLE, Supply).count());
        [say!(base::SUPPLY, name, meeples, base::MEEPLE.name), say!(WINNER, name), say!(base::TURN, name)]
    };
    // The first component has the decisions of house rules, which most scenarios never meet.
    let decisions = game.rules.uses().components().skip(1).flat_map(|it| it.decisions).filter(|_| game.in_turn());
    let pending = decisions.flat_map(|name| ["", "no "].map(|no| no.to_owned() + &say!(base::PENDING, *name)));
    let pieces = Picture::of(game, Vec::new()).all_facts();
    events.chain(pieces).chain(game.players().flat_map(of_player)).chain(pending).collect()
}
