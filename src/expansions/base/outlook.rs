//! What a feature may come to pay, for a player who weighs a move.

use super::farms::beside;
use super::{completed_cities, final_worth, pays_majority_at_end, r};
use crate::rules::prelude::*;

/// What each player with a follower on a feature would be paid for it, under all expansions and house rules.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// If the game ended now.
    pub as_it_stands: ByPlayer<i32>,
    /// If it were completed by the fewest tiles. For a field: if all its cities were.
    pub if_completed: ByPlayer<i32>,
}

impl Outlook {
    /// The game is left as it was.
    pub fn of(game: &mut Game, part: PartId) -> Outlook {
        let kind = game.board.kind(part);
        if !pays_majority_at_end(kind) {
            return Outlook::default();
        }
        let is_field = kind == &FIELD;
        let mut scoring = Scoring::of(game, part, Occasion::End);
        if !is_field && game.board.is_closed(part) {
            let points = payments(game, &Scoring { occasion: Occasion::Completion, ..scoring });
            return Outlook { as_it_stands: points, if_completed: points };
        }
        let as_it_stands = payments(game, &scoring);
        if is_field {
            let board = &game.board;
            let unfinished = beside(board, part, |it| board.kind(it) == &CITY && !board.is_closed(it));
            if unfinished.is_empty() {
                return Outlook { as_it_stands, if_completed: as_it_stands };
            }
            for city in unfinished {
                game.board.suppose_closed(city);
            }
        } else {
            game.board.suppose_closed(part);
            scoring.occasion = Occasion::Completion;
        }
        let if_completed = payments(game, &scoring);
        game.board.stop_supposing();
        Outlook { as_it_stands, if_completed }
    }
}

/// Whether what a field pays depends on the farmers in other fields, as in the first two editions.
pub fn fields_share_cities(game: &Game) -> bool {
    game.reading(r::FARMS) != r::Farms::ThirdEdition
}

fn payments(game: &Game, scoring: &Scoring) -> ByPlayer<i32> {
    let (part, mut points) = (scoring.part, ByPlayer::default());
    for player in game.players().filter(|&it| scoring.followers_of(game, it).next().is_some()) {
        points[player] = scoring.payment(game, final_worth(game, part, player)).tally.total();
        if game.board.kind(part) == &FIELD && fields_share_cities(game) {
            points[player] = without_shared_cities(game, part, player, points[player]);
        }
    }
    points
}

/// A city that pays a player only once is counted with the first of their fields beside it.
fn without_shared_cities(game: &Game, field: PartId, player: PlayerId, points: i32) -> i32 {
    let (board, mut cities) = (&game.board, completed_cities(&game.board, field));
    let all = cities.len() as i32;
    for (figure, other) in game.figures.standing_of(player) {
        if figure.is_follower() && board.kind(other) == &FIELD && board.feature(other) < board.feature(field) {
            let counted = completed_cities(board, other);
            cities.retain(|city| !counted.contains(city));
        }
    }
    points.saturating_mul(cities.len() as i32).checked_div(all).unwrap_or(points)
}
