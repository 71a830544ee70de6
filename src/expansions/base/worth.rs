//! What a feature is worth.

use super::majority::by_majority;
use super::{PENNANT, farms, joined_twice, pays_majority_at_end, r};
use crate::rules::prelude::*;

/// The points for each tile and pennant, and the ruling that sets them.
struct Rate {
    each: i32,
    ruling: Ruling,
}

impl Rate {
    fn set_by(game: &Game, points: Number) -> Rate {
        Rate { each: game.number(points) as i32, ruling: points.ruling }
    }

    fn of_city(game: &Game, size: u32) -> Rate {
        if size == 2 && game.reading(r::TINY_CITY) == r::TinyCity::Is2 {
            Rate { each: 1, ruling: r::TINY_CITY.into() }
        } else {
            Rate::set_by(game, r::CITY_POINTS)
        }
    }
}

/// What the feature is worth to a player as it stands: its full value if it is completed, else its value at the end.
pub fn worth(game: &Game, part: PartId, player: PlayerId) -> Award {
    if game.board.kind(part) == &FIELD {
        return farms::worth(game, part, player);
    }
    worth_for(game, part, player, Purpose::Feature)
}

/// What final scoring would pay a player for the feature: its worth, as far as the majority and ties let them have it.
pub fn final_worth(game: &Game, part: PartId, player: PlayerId) -> Award {
    let kind = game.board.kind(part);
    if kind == &FIELD {
        return farms::final_worth(game, part, player);
    }
    let award = worth(game, part, player);
    if pays_majority_at_end(kind) { by_majority(game, part, award) } else { award }
}

/// What a feature other than a field is worth for this purpose.
pub fn worth_for(game: &Game, part: PartId, player: PlayerId, purpose: Purpose) -> Award {
    valued(game, part, player, purpose, counts_as_completed(game, part))
}

/// What a road or a city of this size would be worth, were it completed.
#[cfg(any(test, feature = "web"))]
pub fn worth_if_completed(game: &Game, part: PartId, player: PlayerId) -> Award {
    valued(game, part, player, Purpose::Feature, true)
}

fn valued(game: &Game, part: PartId, player: PlayerId, purpose: Purpose, is_completed: bool) -> Award {
    let (board, kind) = (&game.board, game.board.kind(part));
    let (size, rate) = match kind.building {
        Some(building) if building.completed_by == Ring::Eight && !kind.is_holding_area => {
            (9_u32.saturating_sub(board.open_ends(part)), Rate { each: 1, ruling: r::CLOISTER_POINTS })
        }
        _ if kind == &CITY => {
            let size = board.feature_size(part);
            (size, Rate::of_city(game, size))
        }
        _ if kind == &ROAD => (board.feature_size(part), Rate::set_by(game, r::ROAD_POINTS)),
        _ => (0, Rate { each: 0, ruling: r::MAJORITY }),
    };
    let Rate { each, ruling } = if is_completed { rate } else { Rate { each: 1, ruling: r::FINAL_SCORING } };
    let mut award = Award { part: Some(part), ..Award::new(player, Tally::default(), kind.name, ruling) };
    award.tally.add(size, "tiles", each);
    if kind == &CITY {
        award.tally.add(board.count_marks(part, &PENNANT) + joined_twice::extra_pennants(game, part), "pennants", each);
    }
    hooks::appraise(game, &Appraisal { part, purpose, size, rate: each, is_completed, cities: &[] }, &mut award);
    award
}

/// Whether it is completed, or a follower on it is spared the lower value of an unfinished feature.
#[inline]
pub fn counts_as_completed(game: &Game, part: PartId) -> bool {
    let is_spared = |follower: &Figure| hooks::suspends(game, r::FINAL_SCORING, Some(follower.id));
    game.board.is_closed(part) || game.figures.followers_on(&game.board, part).any(is_spared)
}

/// The tiles that a feature is scored for: its own, and for a building those around it.
pub fn tiles_counted_by(board: &Board, part: PartId) -> Vec<TileId> {
    let is_building = board.kind(part).building.is_some_and(|it| matches!(it.completed_by, Ring::Four | Ring::Eight));
    board.feature_tiles(part).flat_map(|tile| board.tiles_near(tile).take(if is_building { 9 } else { 1 })).collect()
}

/// A tile, and those in its row and column as far as the first empty cell each way.
pub fn tiles_in_line(board: &Board, tile: TileId) -> impl Iterator<Item = TileId> {
    let line = move |side| std::iter::successors(Some(tile), move |&it| board.at(board.cell(it).beside(side))).skip(1);
    std::iter::once(tile).chain(Side::ALL.into_iter().flat_map(line))
}
