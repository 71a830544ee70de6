//! The base game: draw a tile, place it, perhaps put a follower on it, and score what is completed.

mod appraisal;
mod arrival;
mod choose;
mod draw;
mod farms;
mod figure_facts;
mod figures;
mod fit;
mod hands;
mod joined_twice;
mod majority;
mod outlook;
mod payment;
mod place;
mod put;
mod score_facts;
mod score_invariants;
mod scoring;
mod spares;
mod start;
mod tile_facts;
mod tiles;
mod turn_facts;
mod worth;

pub use appraisal::{Appraisal, Purpose, pays_majority_at_end};
pub use arrival::Arrival;
pub use choose::{CHOOSE, Choose, implied_before};
pub use draw::{
    Draw, DrawAhead, DrawMore, DrawTiles, PassTile, PlaceTile, can_draw, can_draw_so_many, draw_decision, has_no_tile,
    has_tile_to_come, held_tiles, is_worth_drawing, room_to_draw,
};
pub use farms::{completed_cities, field_worth};
#[cfg(any(test, feature = "web"))]
pub use figure_facts::{FIGURE, SUPPLY};
pub use figure_facts::{departure, take_from_supply};
pub use figures::{
    check_figures, followers_by_player, followers_near, is_finished, is_in_cloister, join_large_tiles, join_squares,
    may_stand, move_neutral, neutral_id, occupant_of,
};
pub use fit::{as_laid, fits_somewhere, fits_with_help, legal_cells};
pub use hands::hand_size;
pub use majority::{contest, majority, occupied_features, share};
pub use outlook::{Outlook, fields_share_cities};
pub use payment::{FeatureEffects, Occasion, Scoring, pay_majority, score_nothing};
pub use place::{PLACE, Placement, extended_by, lay_all};
pub use put::{ChooseFigure, Put, figure_decision, holds_after_return, kinds_in_supply};
pub use score_facts::{ONCE_SCORED, SCORE, SCORED, scoring_event, scoring_event_in_full};
pub use score_invariants::{ensure, ensure_for_tiles, forbid_at_end, forbid_scoring};
pub use scoring::{FinalScoring, ScoreFeature, features_to_score, is_completed, relink, score_later};
pub use spares::{put_spares_back, take_spares};
pub use start::{BLOCK, StartBlock, dock, lay_start, start_tiles};
pub use tile_facts::{ANY_TILE, BAG, DRAWN, FITS, HAND, TILE, hand_fact, same_tiles};
pub use tiles::start_tile;
pub use turn_facts::{GAME_OVER, PENDING, TURN, step_event};
#[cfg(any(test, feature = "web"))]
pub use worth::worth_if_completed;
pub use worth::{counts_as_completed, final_worth, tiles_counted_by, tiles_in_line, worth, worth_for};

use self::draw::PlayOn;
use self::farms::ScoreClosedFarms;
use crate::rules::prelude::*;
use crate::rules::shared::{
    DealOwnTiles, LeaveOut, Move, OfferOwnTile, Receive, Remove, Roll, RollDie, SecondHalf, Surplus,
};
use ruling::base as r;

pub static PENNANT: Mark = Mark { name: "pennant", host: Host::Part(&CITY), glyph: 'P' };
/// Drawings in the fields, which only some expansions count.
pub static SHED: Mark = Mark { name: "shed", host: Host::Part(&FIELD), glyph: '¬' };
pub static FARMHOUSE: Mark = Mark { name: "farmhouse", host: Host::Part(&FIELD), glyph: '⌐' };
static CLOISTER_MARK: Mark = Mark { name: "cloister", host: Host::Building(&CLOISTER), glyph: '+' };

pub static CLOISTER: Kind =
    Kind { name: "cloister", building: Some(Building::cloister(&CLOISTER_MARK)), ..Kind::PLAIN };

pub static MEEPLE: FigureKind =
    FigureKind { name: "meeple", per_player: |rulebook| rulebook.number(r::MEEPLES), glyph: 'm', ..FOLLOWER };

/// An ordinary follower of which each player has one, for others to say how they differ.
pub const FOLLOWER: FigureKind = FigureKind {
    name: "follower",
    role: Role::Follower,
    living: true,
    on_corner: false,
    needs_follower: false,
    strength: |_, _| 1,
    per_player: |_| 1,
    stands_on: |kind| kind.claim == Claim::Open,
    ruling: r::FIGURE_SPOT,
    glyph: '?',
};

/// A living figure that is no follower, for others to say how they differ.
pub const SPECIAL: FigureKind = FigureKind { role: Role::Special, strength: |_, _| 0, ..FOLLOWER };

/// A figure that belongs to nobody.
pub const NEUTRAL: FigureKind = FigureKind { role: Role::Neutral, living: false, stands_on: |_| false, ..SPECIAL };

static SCORE_STEP: Phrase = Phrase::flow(Flow::Score, "goes on through scoring, up to the next mandatory decision");
static PASS: Phrase = Phrase::flow(Flow::Pass, "declines the pending optional decision");
static GO_ON: Phrase = Phrase::flow(Flow::GoOn, "leaves the pause before or after scoring");
static END_TURN: Phrase = Phrase::flow(Flow::EndTurn, "does what the closing brace does");
static STOP: Phrase = Phrase::flow(Flow::Stop, "ends the scenario here, with the rest of the turn unplayed");

static CONTENTS: Contents = Contents {
    name: "base",
    title: "The base game",
    tiles: tiles::TILES,
    components: &[Component {
        name: "base",
        figures: &[&MEEPLE],
        marks: &[&PENNANT, &CLOISTER_MARK],
        tile_error: shared::check_roads_end,
        decisions: &["tile", "figure", "draw"],
        sources: &["tile"],
        tile_reasons: &[("turn", r::TURN_ORDER), ("house-rule", r::HOLE_BONUS.ruling)],
        kinds: &[&CITY, &ROAD, &FIELD, &RIVER],
        phrases: &[
            &place::PLACE,
            &draw::DRAW,
            &put::PUT,
            &SCORE_STEP,
            &PASS,
            &draw::PASS_TILE,
            &GO_ON,
            &END_TURN,
            &STOP,
            &score_facts::SCORE,
            &score_facts::SCORED,
            &score_facts::ONCE_SCORED,
            &figure_facts::FIGURE,
            &figure_facts::SUPPLY,
            &figure_facts::LOST,
            &turn_facts::TURN,
            &tile_facts::TILE,
            &tile_facts::ANY_TILE,
            &tile_facts::FITS,
            &tile_facts::DRAWN,
            &tile_facts::BAG,
            &tile_facts::HAND,
            &tile_facts::COMPLETED,
            &turn_facts::TILE_FOR,
            &turn_facts::PENDING,
            &turn_facts::GAME_OVER,
        ],
        ..Component::EMPTY
    }],
};

actions!(Base: Draw, Placement, PassTile, Put, Choose, Move, Remove, Roll, Receive, LeaveOut);
tasks!(
    Base: DrawTiles, DrawAhead, SecondHalf, PlaceTile, ChooseFigure, ScoreFeature, ScoreClosedFarms, FinalScoring,
    DrawMore, PlayOn, Offer, RollDie, OfferOwnTile, DealOwnTiles, Surplus
);

#[derive(Clone, Default)]
pub struct Base {
    set_aside: spares::SetAside,
    joined_twice: Vec<joined_twice::JoinedTwice>,
}

impl Expansion for Base {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Actions;
    type Tasks = Tasks;

    #[inline]
    fn turn_begins(game: &mut Game) {
        if game.turn.granted_by.is_some() {
            hands::borrow_row(game);
            spares::extra_turn_begins(game);
        } else if !game.stock.unnamed.is_empty() {
            game.stock.release_unnamed(game.turn.player);
        }
        game.schedule(Moment::PLAY_TILE, DrawTiles);
    }

    fn second_half_begins(game: &mut Game) {
        game.schedule(Moment::PLAY_TILE, DrawTiles);
    }

    #[inline]
    fn tile_placed(game: &mut Game, _: TileId) {
        draw::schedule_draw_ahead(game);
    }

    #[inline]
    fn turn_ends(game: &mut Game) {
        if game.turn.granted_by.is_some() {
            spares::extra_turn_ends(game);
        }
        hands::pass_row_on(game);
    }

    fn game_ends(game: &mut Game) {
        game.schedule(Moment::FINAL_FEATURES, FinalScoring);
    }

    fn show(game: &Game, out: &mut Vec<ShownFact>) {
        figure_facts::show(game, out);
        tile_facts::show(game, out);
    }

    fn invariants(game: &Game) -> Result<(), String> {
        let board = &game.board;
        ensure_for_tiles(game, r::EDGES_MATCH, |it| board.clashes(board.tile(it), board.cell(it)).next().is_none())?;
        ensure(game.on(r::FARMERS) || game.figures.on_land(board).all(|(_, at)| board.kind(at) != &FIELD), r::FARMERS)?;
        let hoards = |player| game.stock.hands[player].len() > hands::hand_size_of(game, player);
        if game.waiting() == Waiting::BetweenTurns && game.players().any(hoards) {
            return Err("a tile that was not chosen has stayed in a hand".into());
        }
        for (figure, part) in game.figures.standing() {
            let kind = game.board.kind(part);
            let unscored = game.waiting() == Waiting::BetweenTurns
                && kind != &FIELD
                && kind.is_ordinary()
                && game.board.is_closed(part);
            if unscored || !may_stand(game, figure.kind, kind) {
                return Err(format!("{} cannot be there", figure_with_spot(game, figure)));
            }
        }
        score_invariants::check(game)
    }
}
