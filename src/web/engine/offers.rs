//! What can be played next. It all comes from the engine and the phrase table, and names no expansion.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rustc_hash::FxHashSet;
use serde_json::{Value as Json, json};

use super::place::Place;
use super::{blanks, palette, table};
use crate::board::{Cell, PartId, Tile};
use crate::check::{driver, line_of};
use crate::draw::svg::{Defs, thumbnail};
use crate::expansions::base::{self, Draw};
use crate::game::{Need, Objections, Pause, Place as Whereabouts, Playable, Waiting};
use crate::ide::steps;
use crate::lang::{LineKind, Step};
use crate::rules::Game;
use crate::rules::words::{Blank, Element, Phrase, Sentence, Value};

/// No rule takes more tiles from the bag at once.
const MAX_DRAW: usize = 12;

pub fn next(place: &Place, seed: u64, defs: &mut Defs) -> Json {
    let game = &place.next;
    let (moment, need) = match game.waiting() {
        Waiting::Decision(decision) => (decision.name, ["optional", "mandatory", "chance"][decision.need as usize]),
        Waiting::Pause(Pause::BeforeScoring) => ("before scoring", "pause"),
        Waiting::Pause(Pause::AfterScoring) => ("after scoring", "pause"),
        Waiting::BetweenTurns | Waiting::Over => ("", "none"),
    };
    let drawing = first_draw(game);
    let hand = game.stock.hands[game.turn.player].iter().filter(|_| game.in_turn());
    let has_end = place.scenario.script.iter().any(|it| matches!(it.kind, LineKind::EndGame));
    let is_last = place.ahead().iter().all(crate::lang::Line::is_check);
    json!({
        "player": steps::actor(game).seat(),
        "moment": moment,
        "need": need,
        "hand": hand.map(|&tile| palette::entry(tile, defs)).collect::<Json>(),
        "offers": legal(place, game).iter().map(|(text, step, is_free)| offer(place, text, step, *is_free, defs)).collect::<Json>(),
        "placesTile": drawing.as_ref().is_some_and(|it| it.turn.tile.is_none() && base::room_to_draw(it) > 0),
        "draws": drawing.iter().flat_map(|it| draws(it, seed)).collect::<Json>(),
        "stops": stops(place),
        "canEndTurn": can_end_turn(place),
        "canEndGame": !place.is_in_block() && place.skip == 0 && !has_end && is_last,
    })
}

/// Each legal step once, with whether it is a free action. Draws are offered apart, as tiles to pick.
pub fn legal(place: &Place, game: &Game) -> Vec<(String, Step, bool)> {
    let mut seen = FxHashSet::default();
    let actions = steps::legal(game).into_iter().filter_map(|(action, words)| Some((action?.is_free(), words)));
    let read = |(is_free, words): (bool, String)| {
        let text = line_of(game, steps::actor(game), words);
        let step = place.step(&text).ok().filter(|it| !takes_tiles(it.sentence.phrase))?;
        Some((text, step, is_free))
    };
    actions.filter(|(_, words)| seen.insert(words.clone())).filter_map(read).collect()
}

pub fn offer(place: &Place, text: &str, step: &Step, is_free: bool, defs: &mut Defs) -> Json {
    let (game, values) = (&place.next, &step.sentence.values);
    let laid = |(index, value): (usize, &Value)| match (value, values.get(index + 1)) {
        (Value::Tile(tile), Some(Value::Cell(cell))) => Some((*cell, *tile)),
        (Value::Tile(tile), _) => Some((Cell::ORIGIN.offset(index as i16, 0), *tile)),
        _ => None,
    };
    let tiles: Vec<_> = values.iter().enumerate().filter_map(laid).collect();
    let of_part =
        |part: PartId| json!({"cell": table::cell(game.board.cell_of(part)), "part": game.board.index_of(part)});
    let of_cell = |cell| json!({"cell": table::cell(cell), "part": null});
    let spot = |value: &Value| match value {
        Value::Cell(cell) => Some(of_cell(*cell)),
        Value::Spot(spot) => spot.find(game).ok().map(of_part),
        Value::Figure(figure) => match game.figures[figure.find(game, Some(steps::actor(game))).ok()?].place {
            Whereabouts::Tile(tile) => Some(of_cell(game.board.cell(tile))),
            elsewhere => elsewhere.part().map(of_part),
        },
        _ => None,
    };
    json!({
        "step": text,
        "said": place.translate_step(step),
        "places": values.iter().filter_map(spot).collect::<Json>(),
        "picture": (!tiles.is_empty()).then(|| thumbnail(&tiles, defs)),
        "isFree": is_free,
        "about": step.sentence.phrase.about,
    })
}

fn takes_tiles(phrase: &Phrase) -> bool {
    matches!(phrase.elements(), [.., Element::Blank(Blank::Tiles)])
}

/// The game at the first decision that takes tiles from the bag, if only optional ones come before it.
pub fn first_draw(game: &Game) -> Option<Game> {
    let mut game = game.clone();
    loop {
        let takes = |phrase| {
            tiles_action(&game, phrase, &[base::start_tile()]).is_some_and(|it| game.takes(steps::actor(&game), &it))
        };
        if blanks::phrases(&game, super::Purpose::Step).filter(|it| takes_tiles(it)).any(takes) {
            return Some(game);
        }
        // A draw after this tile's figure and scoring is no answer to this decision.
        if game.turn.tile.is_some() || !game.pass() {
            return None;
        }
    }
}

fn tiles_action(game: &Game, phrase: &'static Phrase, tiles: &[Tile]) -> Option<crate::rules::Action> {
    let sentence = Sentence { phrase, values: vec![Value::Tiles(tiles.to_vec())] };
    driver::bind(game, &Step { actor: Some(steps::actor(game)), sentence }).ok().map(|(_, action)| action)
}

/// Each step that takes tiles from the bag here: its words, how many it takes, and tiles that chance could give.
fn draws(game: &Game, seed: u64) -> Vec<Json> {
    let mut tiles =
        game.stock.bag.clone().unwrap_or_else(|| palette::printed(game).into_iter().map(|it| it.1).collect());
    tiles.retain(|&tile| Objections::none(|sink| Draw::check_tiles(game, &[tile], sink)));
    let mut chance = SplitMix64::seed_from_u64(seed);
    tiles.sort_by_cached_key(|_| chance.next_u64());
    let player = steps::actor(game);
    let draw = |phrase: &'static Phrase| {
        let is_legal = |tiles: &&[Tile]| tiles_action(game, phrase, tiles).is_some_and(|it| game.allows(player, &it));
        let example = (1..=MAX_DRAW).rev().find_map(|count| tiles.windows(count).find(is_legal))?;
        let words = line_of(game, player, phrase.fill(&[None]));
        Some(json!({"words": words, "random": example.iter().map(|it| it.text()).collect::<Json>()}))
    };
    blanks::phrases(game, super::Purpose::Step).filter(|it| takes_tiles(it)).filter_map(draw).collect()
}

/// Whether there is anything to choose where the game waits.
pub fn has_choice(game: &Game) -> bool {
    let is_due = matches!(game.waiting(), Waiting::Decision(it) if it.need != Need::Optional);
    is_due || steps::legal(game).iter().any(|(action, _)| action.is_some())
}

/// The pauses on the way to the next decision of this turn, and that decision. Each is reached by a `skip`.
fn stops(place: &Place) -> Vec<Json> {
    let (mut game, mut stops, mut skip) = (place.next.clone(), Vec::new(), place.skip);
    while game.pass() {
        skip += 1;
        match game.waiting() {
            Waiting::Pause(pause) => {
                let moment = if pause == Pause::BeforeScoring { "before scoring" } else { "after scoring" };
                stops
                    .push(json!({"skip": skip, "moment": moment, "isDecision": false, "hasChoice": has_choice(&game)}));
            }
            Waiting::Decision(decision) if has_choice(&game) => {
                stops.push(json!({"skip": skip, "moment": decision.name, "isDecision": true, "hasChoice": true}));
                break;
            }
            _ => {}
        }
    }
    stops
}

/// Whether nothing more must be played, and nothing more is written to be played.
fn can_end_turn(place: &Place) -> bool {
    let mut rest = place.ahead().iter().take_while(|it| !matches!(it.kind, LineKind::Close));
    (place.is_in_block() || place.next.in_turn() || place.skip > 0)
        && rest.all(|it| it.is_check() || it.is_stop())
        && driver::close(&mut place.next.clone()).is_ok()
}
