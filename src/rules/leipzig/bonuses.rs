//! What each quarter pays.

use super::town::{BOOKBINDERS, COINERS, TANNERS, WAINWRIGHTS};
use crate::rules::prelude::*;
use ruling::leipzig as r;

const PER_PENNANT: i32 = 3;

pub fn pay(game: &mut Game, part: PartId) {
    let (board, kind) = (&game.board, game.board.kind(part));
    let (quarter, tally, ruling) = match kind {
        _ if kind == &ROAD => (WAINWRIGHTS, Tally::of(board.feature_size(part), "tiles", 1), r::WAINWRIGHTS),
        _ if kind == &CITY => {
            (COINERS, Tally::of(board.count_marks(part, &base::PENNANT), "pennants", PER_PENNANT), r::COINERS)
        }
        _ if kind.is_cloister() => {
            (BOOKBINDERS, Tally::of(1, "", game.number(r::BOOKBINDERS) as i32), r::BOOKBINDERS.into())
        }
        _ if kind == &FIELD => {
            let houses = board.count_marks(part, &base::SHED) + board.count_marks(part, &base::FARMHOUSE);
            (TANNERS, Tally::of(houses, "sheds and farmhouses", game.number(r::TANNERS) as i32), r::TANNERS.into())
        }
        _ => return,
    };
    let needs_majority = game.on(r::BONUS_MAJORITY) && kind != &CITY;
    let earns = |&player: &PlayerId| {
        game.figures.standing_of(player).any(|(_, at)| board.kind(at) == quarter)
            && game.figures.followers_on(board, part).any(|it| it.owner == player)
            && (!needs_majority || base::majority(game, part).any(|it| it == player))
    };
    for player in game.players().filter(|_| tally.total() > 0).filter(earns).collect::<Vec<_>>() {
        game.award(Award::new(player, tally.clone(), "leipzig", ruling));
    }
}

#[derive(Clone)]
pub struct LastBonuses;

impl Task<Rules> for LastBonuses {
    fn run(self, game: &mut Game) {
        for part in base::occupied_features(game) {
            if game.board.kind(part) == &FIELD || game.reading(r::UNFINISHED) == r::Unfinished::Bonus {
                pay(game, part);
            }
        }
    }
}
