//! A guess at what a placement gains, from the features that it would join and without laying it.
//!
//! A guess only puts placements in order. What one is worth is then found by playing it.

use smallvec::SmallVec;

use super::odds::Odds;
use super::valuation::{ANOTHER_TILE, POINT, Stake, Stakes, Valuation, Value, value_of};
use crate::board::{CITY, Cell, Claim, FIELD, Kind, Part, PartId};
use crate::expansions::base::{Placement, kinds_in_supply};
use crate::expansions::house_rules;
use crate::game::ByPlayer;
use crate::rules::Game;

/// A guess at what a field pays for each of its parts.
const FIELD_RATE: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Guess {
    pub placement: Placement,
    pub gain: Value,
    /// The kind of feature on which a follower would do best.
    pub claims: Option<&'static Kind>,
    pub completes: bool,
}

/// A feature, or several that a tile would join.
#[derive(Clone, Copy, Default)]
struct Sum {
    parts: f32,
    open_ends: u32,
    /// Of the occupied ones only: their parts, the tiles that they lack, and what they pay whoever holds them.
    held_parts: f32,
    held_lacking: f32,
    as_it_stands: f32,
    if_completed: f32,
    /// The followers of the player's side, less those of the strongest opponent.
    grip: i32,
}

/// The board as one player sees it.
pub struct View<'a> {
    game: &'a Game,
    valuation: &'a Valuation,
    /// Each occupied feature, with its worth to the player.
    held: SmallVec<[(PartId, Sum, f32); 16]>,
    /// The buildings among them that wait for tiles: the cell, and the place in `held`.
    buildings: SmallVec<[(Cell, usize); 8]>,
    /// What it costs to lose a follower for good.
    follower: f32,
    has_follower: bool,
}

impl<'a> View<'a> {
    pub fn new(game: &'a Game, valuation: &'a Valuation, stakes: &Stakes, at_hand: f32) -> View<'a> {
        let has_follower = kinds_in_supply(game, valuation.player).next().is_some();
        let follower = valuation.cost_of_follower(at_hand.max(1.0), 0.0);
        let mut view =
            View { game, valuation, held: SmallVec::new(), buildings: SmallVec::new(), follower, has_follower };
        for stake in stakes.all.iter().filter(|it| it.followers != ByPlayer::default()) {
            let (feature, sum) = (stake.state.feature, view.sum_of(stake));
            if game.board.kind(feature).building.is_some() && sum.open_ends > 0 {
                view.buildings.push((game.board.cell_of(feature), view.held.len()));
            }
            view.held.push((feature, sum, view.worth(game.board.kind(feature), sum)));
        }
        view
    }

    fn sum_of(&self, stake: &Stake) -> Sum {
        let (board, feature) = (&self.game.board, stake.state.feature);
        let (mut own, mut theirs, mut pays) = (0, 0, (0, 0));
        for player in self.game.players().filter(|&it| stake.followers[it] > 0) {
            let side = if self.valuation.is_partner[player] { &mut own } else { &mut theirs };
            *side = i32::from(stake.followers[player]).max(*side);
            let points = (stake.outlook.as_it_stands[player], stake.outlook.if_completed[player]);
            pays = std::cmp::max_by_key(pays, points, |it| it.1.unsigned_abs());
        }
        let parts = board.feature_part_count(feature) as f32;
        Sum {
            parts,
            open_ends: board.open_ends(feature),
            held_parts: parts,
            held_lacking: board.tiles_lacking(feature) as f32,
            as_it_stands: pays.0 as f32,
            if_completed: pays.1 as f32,
            grip: own - theirs,
        }
    }

    /// What an occupied feature adds to the player's lead. What is added to it pays at the rate of the rest.
    fn worth(&self, kind: &Kind, sum: Sum) -> f32 {
        let (lacking, added) = (kind.tiles_to_close(sum.open_ends), sum.parts - sum.held_parts);
        let (now, completed) = if kind == &FIELD {
            (sum.as_it_stands, sum.if_completed + FIELD_RATE * added)
        } else {
            let growth = (sum.parts + lacking as f32) / (sum.held_parts + sum.held_lacking);
            (sum.as_it_stands * sum.parts / sum.held_parts, sum.if_completed * growth)
        };
        let against = 1.0 / self.valuation.opponents.max(1) as f32;
        let share = [-against, 1.0 - against, 1.0][(sum.grip.signum() + 1) as usize];
        share * self.with_follower(kind, lacking, now, completed)
    }

    /// What a feature can be expected to pay, less the cost of the follower that waits there.
    fn with_follower(&self, kind: &Kind, lacking: u32, now: f32, completed: f32) -> f32 {
        let chance = self.valuation.odds.roughly(kind, lacking);
        now + chance * (completed - now) - self.follower * (1.0 - Odds::returning(kind, chance))
    }

    /// What a follower would gain on a feature that nobody holds, at the printed rates.
    fn claim(&self, kind: &Kind, sum: Sum) -> f32 {
        let lacking = kind.tiles_to_close(sum.open_ends);
        let (now, completed) = match kind {
            _ if kind == &FIELD => (FIELD_RATE * sum.parts, 2.0 * FIELD_RATE * sum.parts),
            _ if kind == &CITY => (sum.parts, 2.0 * (sum.parts + lacking as f32)),
            _ => (sum.parts, sum.parts + lacking as f32),
        };
        self.with_follower(kind, lacking, now, completed)
    }

    pub fn guess(&self, placement: Placement) -> Guess {
        let (board, Placement { tile, cell }) = (&self.game.board, placement);
        // Each part of the tile, with each feature that it meets and the open ends that close between them.
        let mut joins = SmallVec::<[(usize, PartId, u32); 12]>::new();
        board.would_join(tile, cell, |own, part, ends| {
            let feature = board.feature(part);
            match joins.iter_mut().find(|it| (it.0, it.1) == (own, feature)) {
                Some((.., sum)) => *sum += ends,
                None => joins.push((own, feature, ends)),
            }
        });
        let (mut gain, mut completes) = self.buildings_around(cell);
        let mut best = None::<(f32, &Kind)>;
        for (index, part) in tile.parts().iter().enumerate() {
            let mut sum = self.alone(part, cell);
            for &(_, feature, ends) in joins.iter().filter(|it| it.0 == index) {
                sum.parts += board.feature_part_count(feature) as f32;
                sum.open_ends = (sum.open_ends + board.open_ends(feature)).saturating_sub(ends);
                if let Some((_, held, worth)) = self.held.iter().find(|it| it.0 == feature) {
                    sum.hold(held);
                    gain -= worth;
                }
            }
            completes |= sum.open_ends == 0 && part.kind != &FIELD;
            if sum.held_parts > 0.0 {
                gain += self.worth(part.kind, sum);
            } else if self.has_follower && part.kind.claim == Claim::Open {
                let claim = self.claim(part.kind, sum);
                best = best.filter(|it| it.0 >= claim).or(Some((claim, part.kind)));
            }
        }
        let (points, plays_again) = house_rules::for_placing(self.game, placement);
        gain += best.map_or(0.0, |it| it.0.max(0.0)) + if plays_again { ANOTHER_TILE } else { 0.0 };
        Guess { placement, gain: value_of(gain) + POINT * Value::from(points), claims: best.map(|it| it.1), completes }
    }

    /// A part of the tile by itself. A building counts the tiles around it.
    fn alone(&self, part: &Part, cell: Cell) -> Sum {
        let (more, open_ends) = if part.kind.building.is_some() {
            let around = cell.around().into_iter().filter(|&it| self.game.board.at(it).is_some()).count();
            (around, 8 - around as u32)
        } else {
            (part.marks.len(), part.halves.count())
        };
        Sum { parts: 1.0 + more as f32, open_ends, ..Sum::default() }
    }

    /// What a tile on this cell gains at the occupied buildings around it, and whether it completes one.
    fn buildings_around(&self, cell: Cell) -> (f32, bool) {
        let (board, mut gain, mut completes) = (&self.game.board, 0.0, false);
        for &(centre, index) in
            self.buildings.iter().filter(|it| it.0.x.abs_diff(cell.x).max(it.0.y.abs_diff(cell.y)) == 1)
        {
            let (part, sum, worth) = self.held[index];
            let (kind, lacking) = (board.kind(part), sum.held_lacking);
            if kind.building.is_some_and(|it| it.completed_by.holds(centre, cell)) {
                let as_it_stands = sum.as_it_stands + (sum.if_completed - sum.as_it_stands) / lacking;
                let nearer = Sum { open_ends: sum.open_ends - 1, held_lacking: lacking - 1.0, as_it_stands, ..sum };
                gain += self.worth(kind, nearer) - worth;
                completes |= nearer.open_ends == 0;
            }
        }
        (gain, completes)
    }
}

impl Sum {
    fn hold(&mut self, other: &Sum) {
        self.held_parts += other.held_parts;
        self.held_lacking += other.held_lacking;
        self.as_it_stands += other.as_it_stands;
        self.if_completed += other.if_completed;
        self.grip += other.grip;
    }
}
