//! What each sector does, and what its crowns pay.

use super::wheel::{Sector, crowns};
use crate::rules::prelude::*;
use ruling::wheel_of_fortune as r;

const FORTUNE: i32 = 3;
const CROWN: i32 = 3;

pub static PLAGUE: Way = Way::new(
    "wheel",
    r::PLAGUE,
    Gesture::Remove(|game, figure, player, sink| base::vet_own_follower(game, figure, player, r::PLAGUE, sink)),
);

/// For each player, the sum of what their followers on such features count.
fn sum_over(game: &Game, is_wanted: fn(&Kind) -> bool, count: impl Fn(PlayerId, PartId) -> usize) -> ByPlayer<u32> {
    let mut sums = ByPlayer::default();
    for (figure, part) in game.figures.on_land(&game.board).filter(|&(_, part)| is_wanted(game.board.kind(part))) {
        sums[figure.owner] += count(figure.owner, part) as u32;
    }
    sums
}

/// The pig has stopped on this sector.
#[derive(Clone)]
pub struct Fate(pub PartId);

impl Task<Rules> for Fate {
    fn run(self, game: &mut Game) {
        let (board, Some(sector)) = (&game.board, Sector::of(game.board.kind(self.0))) else { return };
        let tax = |player, city| {
            board.count_marks(city, &base::PENNANT) as usize
                + game.figures.followers_on(board, city).filter(|it| it.owner == player).count()
        };
        let at_home = game.figures.all().iter().filter(|it| it.is_follower() && it.place == Place::Supply);
        let (counts, rate, ruling) = match sector {
            Sector::Fortune => return game.award(Award::flat(game.turn.player, FORTUNE, "wheel", r::FORTUNE)),
            Sector::Tax => (sum_over(game, |kind| kind == &CITY, tax), ("pennants and knights", 1), r::TAX),
            Sector::Famine => (
                sum_over(game, |kind| kind == &FIELD, |_, field| base::completed_cities(board, field).len()),
                ("cities", 1),
                r::FAMINE,
            ),
            Sector::Storm => (base::followers_by_player(at_home), ("followers in the supply", 1), r::STORM),
            Sector::Inquisition => (sum_over(game, Kind::is_cloister, |_, _| 1), ("monks", 2), r::INQUISITION),
            Sector::Plague => {
                for (rank, player) in (Moment::MAIN + 1..).zip(game.players_from(game.turn.player)) {
                    game.schedule(Moment::new(Slot::Now, rank), Offer::must(&PLAGUE, player));
                }
                return;
            }
        };
        base::pay_each(game, counts, rate, "wheel", ruling);
    }
}

#[derive(Clone)]
pub struct PayCrowns(pub PartId);

impl Task<Rules> for PayCrowns {
    fn run(self, game: &mut Game) {
        let owners: SmallVec<[PlayerId; 2]> =
            game.figures.followers_on(&game.board, self.0).map(|it| it.owner).collect();
        let (points, ruling) = match owners.len() {
            _ if game.is_ending() => (game.number(r::CROWN_AT_END) as i32, r::CROWN_AT_END.into()),
            1 if crowns(game.board.kind(self.0)) > 1 => (game.number(r::LONE_CROWN) as i32, r::LONE_CROWN.into()),
            _ => (CROWN, r::CROWN_POINTS),
        };
        for owner in owners.into_iter().filter(|_| points > 0) {
            game.award(Award::flat(owner, points, "crown", ruling));
        }
        game.send_home(ruling, |game, figure, at| figure.is_follower() && at == self.0 && !game.is_ending());
    }
}
