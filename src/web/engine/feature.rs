//! Who gets what for one road, city or field. The figures come from playing a copy of the game to its end.

use std::sync::Arc;

use serde_json::{Value, json};

use super::problems::ruling;
use super::{Selection, blanks, table};
use crate::board::{CITY, FIELD, PartId, ROAD};
use crate::expansions::base::{self, Scoring};
use crate::game::{Award, Contest, PlayerId, Waiting};
use crate::rules::Game;
use crate::rules::ruling::base::{FARMS, Farms};
use crate::rules::words::spot_at;

pub fn explain(game: &Game, selection: Selection) -> Value {
    let Some(part) = blanks::selected_part(game, selection) else { return Value::Null };
    let (board, kind) = (&game.board, game.board.kind(part));
    let Contest { strengths, leaders } = base::contest(game, &[part]);
    let is_completed = kind != &FIELD && base::is_completed(game, part);
    let (now, at_end) = payments(game, part, &leaders);
    let can_grow = !is_completed && [&ROAD, &CITY].contains(&kind) && !game.is_ending();
    let when_closed = leaders.iter().filter(|_| can_grow).map(|&player| {
        let award = base::share(game, base::worth_if_completed(game, part, player), leaders.len());
        Scoring::of(game, part, base::Occasion::Completion).payment(game, award)
    });
    let is_free = strengths.is_empty() && !is_completed && base::pays_majority_at_end(kind);
    let cities = if kind == &FIELD { base::completed_cities(board, part) } else { Vec::new() };
    let contender = |&(player, strength): &(PlayerId, u32)| json!({"seat": player.seat(), "strength": strength, "leads": leaders.contains(&player)});
    let all = |awards: Vec<Award>| awards.iter().map(|it| award(game, it)).collect::<Value>();
    json!({
        "kind": kind.name,
        "parts": parts(game, part),
        "tiles": board.feature_size(part),
        "isCompleted": is_completed,
        "players": strengths.iter().map(contender).collect::<Value>(),
        "cities": cities.iter().map(|&it| json!({"name": spot_at(game, it), "parts": parts(game, it)})).collect::<Value>(),
        "paid": all(about_feature(game, game.awards(), part)),
        "now": all(now),
        "ifCompleted": all(when_closed.collect()),
        "atEnd": all(at_end),
        "unclaimed": is_free.then(|| award(game, &base::worth(game, part, game.turn.player))),
    })
}

fn parts(game: &Game, feature: PartId) -> Value {
    let board = &game.board;
    board
        .feature_parts(feature)
        .map(|it| json!({"cell": table::cell(board.cell_of(it)), "part": board.index_of(it)}))
        .collect()
}

fn award(game: &Game, award: &Award) -> Value {
    json!({
        "seat": award.player.seat(),
        "points": award.tally.total(),
        "source": award.source,
        "sum": award.tally.to_string(),
        "ruling": ruling(award.ruling, &game.rulebook),
    })
}

fn about_feature(game: &Game, awards: &[Arc<Award>], feature: PartId) -> Vec<Award> {
    awards
        .iter()
        .filter(|it| it.part.is_some_and(|part| game.board.same_feature(part, feature)))
        .map(|it| Award::clone(it))
        .collect()
}

/// What the feature pays in the rest of this turn, and then in final scoring, if nobody does anything more.
fn payments(game: &Game, part: PartId, leaders: &[PlayerId]) -> (Vec<Award>, Vec<Award>) {
    let mut later = game.clone();
    let start = later.awards().len();
    while !later.is_ending() && later.pass() {}
    let turn_end = later.awards().len();
    later.end();
    while later.pass() {}
    let mut now = about_feature(game, &later.awards()[start..turn_end], part);
    // The first edition pays by the city, so its scorings belong to no single field.
    let is_by_city = game.board.kind(part) == &FIELD && game.reading(FARMS) == Farms::FirstEdition;
    if later.waiting() == Waiting::Over && (!is_by_city || game.is_ending()) {
        return (now, about_feature(game, &later.awards()[turn_end..], part));
    }
    // A step that must be played first is in the way, so the feature is valued as it stands.
    let scoring = Scoring::early(part, game.figures.followers_on(&game.board, part).map(|it| it.id));
    let players: Vec<_> = if is_by_city { game.players().collect() } else { leaders.to_vec() };
    let values = players.into_iter().map(|player| scoring.payment(game, base::final_worth(game, part, player)));
    let values = values.filter(|it| !is_by_city || it.tally.total() != 0).collect();
    if game.board.kind(part) == &FIELD || !base::is_completed(game, part) {
        return (now, values);
    } else if now.is_empty() {
        now = values;
    }
    (now, Vec::new())
}
