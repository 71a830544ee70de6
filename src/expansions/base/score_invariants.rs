//! How invariants are stated, and those that hold for the scorings of every game.

use super::{final_worth, is_completed, occupied_features, pays_majority_at_end, r};
use crate::rules::prelude::*;

/// For an invariant: names the ruling, unless it holds.
pub fn ensure(holds: bool, ruling: impl Into<Ruling>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("the position breaks {}", crate::rules::about(ruling.into()).id)) }
}

/// The same for a ruling on where tiles lie. They never move, so it is enough to look once, at the end.
pub fn ensure_for_tiles(game: &Game, ruling: impl Into<Ruling>, holds: impl Fn(TileId) -> bool) -> Result<(), String> {
    ensure(game.waiting() != Waiting::Over || game.board.tiles().all(holds), ruling)
}

/// Says which ruling is broken, and by which of the latest scorings, if `breaks` picks one.
pub fn forbid_scoring(game: &Game, ruling: impl Into<Ruling>, breaks: impl Fn(&Award) -> bool) -> Result<(), String> {
    let Some(award) = game.latest_awards().iter().find(|award| breaks(award)) else { return Ok(()) };
    Err(format!("`{}` breaks {}", super::scoring_event(game, award).text, crate::rules::about(ruling.into()).id))
}

/// The same for a ruling by which final scoring pays nothing for this source.
pub fn forbid_at_end(game: &Game, source: &str, ruling: impl Into<Ruling>) -> Result<(), String> {
    forbid_scoring(game, ruling, |award| game.is_ending() && award.source == source)
}

pub(super) fn check(game: &Game) -> Result<(), String> {
    match game.waiting() {
        // A link that moves can open a scored road again.
        Waiting::BetweenTurns if !game.board.has_links() => check_turn(game),
        Waiting::Over => check_final_scoring(game),
        _ => Ok(()),
    }
}

/// During play only what is completed pays, and only once.
fn check_turn(game: &Game) -> Result<(), String> {
    let board = &game.board;
    let completion = |award: &Award| {
        let part = award.scored_feature(board).filter(|&part| board.kind(part) != &FIELD)?;
        (!award.is_early && award.tally.total() > 0).then(|| (award.player, board.feature(part)))
    };
    forbid_scoring(game, r::MAJORITY, |award| {
        completion(award).is_some_and(|(player, part)| {
            let times = game.latest_awards().iter().filter(|it| completion(it) == Some((player, part))).count();
            !is_completed(game, part) || (times > 1 && !board.kind(part).is_shelter)
        })
    })
}

/// Every feature pays every player its final worth, and nothing else pays as a feature.
fn check_final_scoring(game: &Game) -> Result<(), String> {
    let (board, features) = (&game.board, occupied_features(game));
    forbid_scoring(game, r::FINAL_SCORING, |award| {
        award.scored_feature(board).filter(|_| !award.tally.is_blank()).is_some_and(|part| {
            !pays_majority_at_end(board.kind(part)) || features.iter().all(|&it| !board.same_feature(it, part))
        })
    })?;
    // Under the older editions, what one field pays depends on the others.
    let stands_alone = |kind| kind != &FIELD || game.reading(r::FARMS) == r::Farms::ThirdEdition;
    for &part in features.iter().filter(|&&it| pays_majority_at_end(board.kind(it)) && stands_alone(board.kind(it))) {
        for player in game.players() {
            let is_for_it = |it: &Award| it.scored_feature(board).is_some_and(|it| board.same_feature(it, part));
            let own = game.latest_awards().iter().filter(|it| it.player == player).filter(|it| is_for_it(it));
            let (paid, due) = (
                own.map(|it| it.tally.total() - it.tally.adjustment()).sum::<i32>(),
                final_worth(game, part, player).tally.total(),
            );
            if paid != due && !hooks::suspends(game, r::MAJORITY, None) {
                return Err(format!(
                    "the {} paid {} {paid} at the end, not {due}",
                    spot_at(game, part),
                    game.name(player)
                ));
            }
        }
    }
    Ok(())
}
