//! How far ahead a player is in a position. Every number of points comes from the engine's own scoring.

use super::odds::{Foresight, Odds};
use crate::board::{FIELD, PartId};
use crate::expansions::base::{self, FinalScoring, Outlook, Put};
use crate::expansions::house_rules::{are_partners, ranks};
use crate::game::{ByPlayer, Place, PlayerId, Role};
use crate::rules::{Game, Variant, tile_source};

/// Values are whole numbers, so that points which all moves get alike cannot tip a choice by rounding.
pub type Value = i64;
pub const POINT: Value = 840;

/// In points, what no scoring shows yet: a tile to be played in this turn,
pub const ANOTHER_TILE: f32 = 3.5;
/// a tile that the player holds to lay instead of drawing, such as an abbey,
const OWN_TILE: f32 = 2.0;
/// a builder, pig or the like on the board,
const SPECIAL_FIGURE: f32 = 1.5;
/// and a follower in a castle.
const SHELTERED: f32 = 8.0;

pub fn value_of(points: f32) -> Value {
    (points * POINT as f32) as Value
}

/// A feature with figures on it.
#[derive(Clone, Copy)]
pub struct Stake {
    pub state: State,
    pub followers: ByPlayer<u8>,
    pub outlook: Outlook,
}

/// While this stays the same, placing tiles and figures leaves the feature's worth as it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State {
    pub feature: PartId,
    parts: u32,
    open_ends: u32,
    /// A bit for each figure on it.
    figures: u64,
}

/// The features with figures in one position.
#[derive(Default)]
pub struct Stakes {
    pub all: Vec<Stake>,
    /// How many tiles lay on the board.
    tiles: usize,
}

impl Stakes {
    /// Asks the engine only about the features that have changed since the `earlier` position.
    pub fn of(game: &mut Game, earlier: &Stakes) -> Stakes {
        let (board, mut all) = (&game.board, Vec::<Stake>::with_capacity(earlier.all.len() + 2));
        for (figure, index) in game.figures.all().iter().zip(0..) {
            let Some(feature) = figure.part().map(|part| board.feature(part)) else { continue };
            let place = all.iter().position(|it| it.state.feature == feature).unwrap_or_else(|| {
                let (parts, open_ends) = (board.feature_part_count(feature), board.open_ends(feature));
                let state = State { feature, parts, open_ends, figures: 0 };
                all.push(Stake { state, followers: ByPlayer::default(), outlook: Outlook::default() });
                all.len() - 1
            });
            all[place].state.figures ^= 1_u64.rotate_left(index);
            let followers = &mut all[place].followers[figure.owner];
            *followers = followers.saturating_add(figure.is_follower().into());
        }
        let tiles = board.tile_count();
        let completes_city = |tile| {
            board.tile(tile).is_walled()
                || board.parts_of(tile).any(|it| board.kind(it).harvest.is_some() && board.is_closed(it))
        };
        let have_fields_changed = base::fields_share_cities(game)
            || (!earlier.all.is_empty() && board.tiles().skip(earlier.tiles).any(completes_city));
        for stake in &mut all {
            let has_changed = have_fields_changed && game.board.kind(stake.state.feature) == &FIELD;
            let known = earlier.all.iter().find(|it| it.state == stake.state).filter(|_| !has_changed);
            stake.outlook = known.map_or_else(|| Outlook::of(game, stake.state.feature), |it| it.outlook);
        }
        Stakes { all, tiles }
    }

    /// Leaves out the features of the tile just placed, whose worth a move may change by a token, such as a house.
    pub fn apart_from_new_tile(&self, game: &Game) -> Stakes {
        let mut all = self.all.clone();
        all.retain(|stake| game.new_parts().all(|part| game.board.feature(part) != stake.state.feature));
        Stakes { all, tiles: self.tiles }
    }
}

/// One player's way of valuing positions, at one decision.
pub struct Valuation {
    pub player: PlayerId,
    pub odds: Odds,
    pub is_partner: ByPlayer<bool>,
    pub opponents: usize,
}

impl Valuation {
    pub fn new(game: &Game, player: PlayerId, foresight: Foresight) -> Valuation {
        let is_partner: ByPlayer<bool> = game.players().map(|it| (it, are_partners(game, player, it))).collect();
        let opponents = game.players().filter(|&it| !is_partner[it]).count();
        Valuation { player, odds: Odds::new(game, foresight), is_partner, opponents }
    }

    /// The player's lead over the average opponent, as it can be expected at the end. This ends the game.
    ///
    /// `answer` plays on through a decision of final scoring, and returns whether there was one.
    pub fn lead(&self, game: &mut Game, earlier: &Stakes, mut answer: impl FnMut(&mut Game) -> bool) -> Value {
        let (mut expected, mut hoped) = (ByPlayer::default(), ByPlayer::default());
        if !game.is_ending() {
            let mut at_hand = ByPlayer::default();
            for stake in &Stakes::of(game, earlier).all {
                self.add_stake(game, stake, &mut expected, &mut at_hand);
            }
            for player in game.players() {
                hoped[player] = value_of(self.hopes(game, player, at_hand[player]));
                let whole = expected[player].div_euclid(POINT).clamp(i32::MIN.into(), i32::MAX.into());
                game.scores[player] = game.scores[player].saturating_add(whole as i32);
            }
            // The features are counted. The rest of final scoring pays for goods, barns, house rules and so on.
            game.end_early(|task| !FinalScoring::is(task));
        }
        while answer(game) {}

        // Points count as they do for winning, which a house rule may have changed.
        let whole = ranks(game);
        let mut values: ByPlayer<Value> = game.players().map(|it| (it, POINT * Value::from(whole[it]))).collect();
        for player in game.players() {
            let score = game.scores[player];
            game.scores[player] = score.saturating_add(1);
            let more = ranks(game);
            game.scores[player] = score;
            for other in game.players() {
                values[other] +=
                    expected[player].rem_euclid(POINT) * (Value::from(more[other]) - Value::from(whole[other]));
                values[other] += if are_partners(game, player, other) { hoped[player] } else { 0 };
            }
        }
        let of_opponents: Value = game.players().filter(|&it| !self.is_partner[it]).map(|it| values[it]).sum();
        values[self.player] - of_opponents.div_euclid(self.opponents.max(1) as Value)
    }

    /// Adds what a feature can be expected to pay, and how many followers to give back.
    fn add_stake(&self, game: &Game, stake: &Stake, expected: &mut ByPlayer<Value>, at_hand: &mut ByPlayer<f32>) {
        let part = stake.state.feature;
        let (kind, chance) = (game.board.kind(part), self.odds.of_feature(&game.board, part));
        for player in game.players().filter(|&it| stake.followers[it] > 0) {
            expected[player] += expectation(&stake.outlook, player, chance);
            at_hand[player] += f32::from(stake.followers[player]) * Odds::returning(kind, chance);
            if kind.is_shelter {
                expected[player] += value_of(SHELTERED * self.odds.time());
            }
        }
    }

    /// The points that the player may yet make with what is in their hands.
    fn hopes(&self, game: &Game, player: PlayerId, returning: f32) -> f32 {
        let is_special = |it: &&crate::game::Figure| it.kind.role == Role::Special && it.is_on_board();
        let specials = game.figures.of(player).iter().filter(is_special).count() as f32;
        let own_tiles = tile_source::own_tiles(game, player).len() as f32;
        let turn = &game.turn;
        let has_tile = player == turn.player && game.in_turn() && (turn.tile.is_none() || turn.second_half_is_ahead());
        self.odds.earnings(followers_in_supply(game, player) + returning)
            + self.odds.time() * (SPECIAL_FIGURE * specials + OWN_TILE * own_tiles)
            + if has_tile { ANOTHER_TILE } else { 0.0 }
    }

    /// How many followers the player has in the supply, or can hope to get back.
    pub fn followers_at_hand(&self, game: &Game, stakes: &Stakes) -> f32 {
        let mut at_hand = ByPlayer::default();
        for stake in &stakes.all {
            self.add_stake(game, stake, &mut ByPlayer::default(), &mut at_hand);
        }
        followers_in_supply(game, self.player) + at_hand[self.player]
    }

    /// What it costs to tie up one of so many followers, of which this share comes back.
    pub fn cost_of_follower(&self, at_hand: f32, returning: f32) -> f32 {
        self.odds.earnings(at_hand) - self.odds.earnings((at_hand - 1.0 + returning).max(0.0))
    }

    /// The most that the player gains by putting a follower on the tile just placed. It values only that one feature.
    pub fn best_follower(&self, game: &mut Game, at_hand: f32) -> Value {
        let mut best = 0;
        for part in game.turn.tiles().flat_map(|it| game.board.fresh_parts(it)).collect::<smallvec::SmallVec<[_; 8]>>()
        {
            let mut puts = base::kinds_in_supply(game, self.player).map(|kind| Put::new(self.player, kind, part));
            let put = puts.find(|put| put.is_follower() && game.allows(self.player, &put.clone().into()));
            drop(puts);
            let Some(figure) = put.and_then(|put| game.figures.in_supply(self.player, put.kind)) else { continue };
            game.figures.set(figure, Place::On(part));
            let (outlook, chance) = (Outlook::of(game, part), self.odds.of_feature(&game.board, part));
            game.figures.set(figure, Place::Supply);
            let cost = self.cost_of_follower(at_hand, Odds::returning(game.board.kind(part), chance));
            best = best.max(expectation(&outlook, self.player, chance) - value_of(cost));
        }
        best
    }
}

fn followers_in_supply(game: &Game, player: PlayerId) -> f32 {
    game.figures.of(player).iter().filter(|it| it.place == Place::Supply && it.is_follower()).count() as f32
}

fn expectation(outlook: &Outlook, player: PlayerId, chance: f32) -> Value {
    let [now, completed] = [outlook.as_it_stands[player], outlook.if_completed[player]].map(Value::from);
    POINT * now + (completed - now) * value_of(chance)
}
