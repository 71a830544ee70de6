//! The base game: draw a tile, place it, perhaps put a follower on it, and score what is completed.

mod double_turn;
mod draw;
mod facts;
mod farms;
mod figure_facts;
mod house_rules;
mod place;
mod put;
mod scoring;
mod tiles;

pub use double_turn::earn_second_half;
pub use draw::{Draw, DrawAhead, DrawTiles, PassTile, can_draw, fits_somewhere, is_worth_drawing, room_to_draw};
pub use facts::{BAG, DRAWN, FITS, GAME_OVER, HAND, ONCE_SCORED, PENDING, SCORE, TILE, TURN, scoring_event};
pub use figure_facts::departure;
pub use house_rules::{hand_size, winners};
pub use place::{PlaceTile, Placement, legal_cells};
pub use put::{ChooseFigure, Put};
pub use scoring::{majority, occupied_features, share, worth};
pub use tiles::start_tile;

use self::double_turn::SecondHalf;
use self::farms::ScoreClosedFarms;
use self::scoring::{FinalScoring, ScoreFeature};
use super::prelude::*;
use ruling::base as r;

pub static PENNANT: Mark = Mark { name: "pennant", host: Host::Part(&CITY), glyph: 'P' };
static CLOISTER_MARK: Mark = Mark { name: "cloister", host: Host::Building(&CLOISTER), glyph: '+' };

pub static CLOISTER: Kind = Kind {
    name: "cloister",
    claim: Claim::Open,
    building: Some(Building {
        completed_by: Ring::Eight,
        ends: RoadEnd::EveryRoad,
        mark: &CLOISTER_MARK,
        is_cloister: true,
    }),
};

pub static MEEPLE: FigureKind = FigureKind {
    name: "meeple",
    per_player: |rulebook| rulebook.number(r::MEEPLES),
    ruling: r::FIGURE_SPOT,
    glyph: 'm',
    ..FOLLOWER
};

/// An ordinary follower of which each player has one, for others to say how they differ.
pub const FOLLOWER: FigureKind = FigureKind {
    name: "follower",
    role: Role::Follower,
    living: true,
    strength: 1,
    per_player: |_| 1,
    stands_on: |kind| kind.claim == Claim::Open,
    ruling: r::FIGURE_SPOT,
    glyph: '?',
};

/// A living figure that is no follower, for others to say how they differ.
pub const SPECIAL: FigureKind = FigureKind { role: Role::Special, strength: 0, ..FOLLOWER };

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
        decisions: &["tile", "figure", "draw"],
        sources: &["tile"],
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
            &facts::SCORE,
            &facts::SCORED,
            &facts::ONCE_SCORED,
            &figure_facts::FIGURE,
            &figure_facts::SUPPLY,
            &figure_facts::LOST,
            &facts::TURN,
            &facts::TILE,
            &facts::ANY_TILE,
            &facts::FITS,
            &facts::DRAWN,
            &facts::BAG,
            &facts::HAND,
            &facts::COMPLETED,
            &facts::PENDING,
            &facts::GAME_OVER,
            &house_rules::WINNER,
        ],
    }],
};

actions!(Base: Draw, Placement, PassTile, Put);
tasks!(Base: DrawTiles, DrawAhead, SecondHalf, PlaceTile, ChooseFigure, ScoreFeature, ScoreClosedFarms, FinalScoring);

#[derive(Clone, Default)]
pub struct Base;

impl Expansion for Base {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Actions;
    type Tasks = Tasks;

    fn turn_begins(game: &mut Game) {
        game.schedule(Moment::of(Slot::Tile), DrawTiles);
    }

    fn second_half_begins(game: &mut Game) {
        game.schedule(Moment::of(Slot::Tile), DrawTiles);
    }

    fn vet_place(game: &Game, _: Tile, cell: Cell, sink: &mut Objections) -> Vetted {
        house_rules::vet_place(game, cell, sink)
    }

    fn tile_placed(game: &mut Game, tile: TileId) {
        house_rules::tile_placed(game, tile);
    }

    fn turn_ends(game: &mut Game) {
        house_rules::pass_row_on(game);
    }

    fn game_ends(game: &mut Game) {
        game.schedule(Moment::of(Slot::Scoring), FinalScoring);
    }

    fn show(game: &Game, out: &mut Vec<Showing>) {
        figure_facts::show(game, out);
        facts::show(game, out);
    }

    fn invariants(game: &Game) -> Result<(), String> {
        for (figure, part) in game.figures.standing() {
            let kind = game.board.kind(part);
            let unscored = game.waiting() == Waiting::BetweenTurns && kind != &FIELD && game.board.is_closed(part);
            if unscored || !(figure.kind.stands_on)(kind) {
                return Err(format!("{} cannot be there", figure_with_spot(game, figure, part)));
            }
        }
        Ok(())
    }
}
