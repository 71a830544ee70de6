//! Abbey & Mayor: a tile that fills any hole, a mayor as strong as his city's pennants, a wagon that moves on, and a barn
//! that takes a field over.

mod abbey;
mod barn;
mod tiles;
mod wagon;

pub use self::barn::{BARN, has_barn};
pub use self::wagon::joined_on_tile;
pub use self::wagon::{MoveWagon, WAGON};

use self::abbey::OfferAbbey;
use self::barn::{ClearFarmers, PayBarns};
use self::wagon::WagonMovesOn;
use crate::rules::prelude::*;
use ruling::abbey_and_mayor as r;

pub static MAYOR: FigureKind = FigureKind {
    name: "mayor",
    strength: |board, city| {
        if board.kind(city) == &CITY {
            board.count_marks(city, &base::PENNANT)
        } else {
            u32::from(board.kind(city).building.is_some())
        }
    },
    stands_on: |kind| kind.harvest.is_some() && kind.claim == Claim::Open,
    ruling: r::MAYOR,
    glyph: 'y',
    ..base::FOLLOWER
};

static CONTENTS: Contents = Contents {
    name: "abbey-and-mayor",
    title: "Abbey & Mayor",
    components: &[
        Component { name: "abbey", phrases: &[&abbey::SUPPLY], decisions: &["abbey"], ..Component::EMPTY },
        Component { name: "mayor", figures: &[&MAYOR], ..Component::EMPTY },
        Component {
            name: "wagon",
            figures: &[&WAGON],
            phrases: &[&wagon::MOVE],
            decisions: &["wagon"],
            ..Component::EMPTY
        },
        Component { name: "barn", figures: &[&barn::BARN], kinds: &[&CORNER], sources: &["barn"], ..Component::EMPTY },
    ],
    tiles: tiles::TILES,
};

actions!(AbbeyAndMayor: MoveWagon);
tasks!(AbbeyAndMayor: OfferAbbey, WagonMovesOn, ClearFarmers, PayBarns);

#[derive(Clone, Default)]
pub struct AbbeyAndMayor {
    abbeys: ByPlayer<u32>,
    /// Who has had their turn after the last tile.
    had_last_turn: ByPlayer<bool>,
    /// Who has had the latest turn that began with a tile to draw.
    last_to_draw: Option<PlayerId>,
    /// How often the round after the last tile has come to that player, if it repeats.
    last_rounds: u32,
}

fn free_wagons(game: &mut Game, scoring: &Scoring) {
    for &figure in &scoring.followers {
        wagon::scored(game, figure);
    }
}

impl Expansion for AbbeyAndMayor {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Actions;
    type Tasks = Tasks;

    fn hand_out_pieces(game: &mut Game) {
        let each = u32::from(game.rules.uses().has(&CONTENTS.components[0]));
        game.players().for_each(|player| game.rules.abbey_and_mayor.abbeys[player] = each);
    }

    fn set_up(game: &mut Game, _: bool) -> Result<(), SetupError> {
        barn::check_setup(game)
    }

    fn gives_turn(game: &Game, player: PlayerId) -> bool {
        abbey::has_last_turn(game, player)
    }

    fn turn_begins(game: &mut Game) {
        abbey::turn_begins(game);
    }

    fn second_half_begins(game: &mut Game) {
        abbey::offer(game);
    }

    fn tiles_in_reserve(game: &Game, player: PlayerId, out: &mut Vec<Tile>) {
        out.extend((game.rules.abbey_and_mayor.abbeys[player] > 0).then(abbey::tile));
    }

    fn tile_source(_: &Game, tile: Tile) -> Option<TileSource> {
        tile.is_walled().then_some(TileSource::Own(r::ABBEY))
    }

    fn check_chosen_tile(game: &Game, placement: &base::Placement, sink: &mut Objections) -> Legality {
        if placement.tile.is_walled() { abbey::check_choice(game, sink) } else { ALLOWED }
    }

    fn check_place(game: &Game, tile: Tile, cell: Cell, sink: &mut Objections) -> Legality {
        sink.forbid_if(
            tile.is_walled() && !abbey::is_hole(&game.board, cell),
            r::ABBEY,
            "an abbey needs a tile on all four sides",
        )
    }

    fn tile_placed(game: &mut Game, tile: TileId) {
        if game.board.tile(tile).is_walled() {
            game.rules.abbey_and_mayor.abbeys[game.turn.player] = 0;
        }
        barn::tile_placed(game);
    }

    fn check_put(game: &Game, put: &Put, sink: &mut Objections) -> Legality {
        barn::check_put(game, put, sink)
    }

    fn check_arrival(game: &Game, arrival: &Arrival, sink: &mut Objections) -> Legality {
        barn::check_arrival(game, arrival, sink)
    }

    fn invariants(game: &Game) -> Result<(), String> {
        barn::invariants(game)
    }

    fn figure_put(game: &mut Game, put: &Put) {
        barn::figure_put(game, put);
    }

    fn after_feature(_: &Game, out: &mut FeatureEffects) {
        out.push((AfterFeature::Wagon, free_wagons));
    }

    fn game_ends(game: &mut Game) {
        use ruling::count_king_and_robber::{COUNT_BARN_AT_END, CountBarnAtEnd};
        if game.reading(COUNT_BARN_AT_END) == CountBarnAtEnd::Joined {
            game.schedule(Moment::FINAL_JOINED_FARMERS, ClearFarmers::Joined);
        }
        game.schedule(Moment::FINAL_BARNS, PayBarns);
    }
}
