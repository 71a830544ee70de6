//! Hills & Sheep: shepherds who grow a flock at the risk of the wolf, hills that break ties, and vineyards for cloisters.

mod facts;
mod flock;
mod tending;
mod tiles;
mod with;

pub use self::flock::{SHEPHERD, abandon_flock, gather_flock, tokens_in_bag};
pub use self::tending::{DrawToken, Gather, Grow};

use self::flock::Sheep;
use self::tending::{DrawForFlock, GatherClosed, TendFlock};
use crate::expansions::common_marks::GARDEN;
use crate::rules::prelude::*;
use ruling::hills_and_sheep as r;

const VINEYARD_POINTS: i32 = 3;

pub static HILL: Mark = Mark { name: "hill", host: Host::Tile, glyph: '▲' };
pub static VINEYARD: Mark = Mark { name: "vineyard", host: Host::Tile, glyph: 'v' };

static BURIED: Phrase =
    Phrase::seen("buried {number}", "buried 1", "tiles from the bag that lie unseen under hills", |game, args| {
        Finding::new(game.stock.unseen_ever == args.read::<usize>(), say!(BURIED, game.stock.unseen_ever))
    });

static CONTENTS: Contents = Contents {
    name: "hills-and-sheep",
    title: "Hills & Sheep",
    components: &[
        Component {
            name: "shepherd",
            figures: &[&SHEPHERD],
            phrases: &[
                &tending::DRAW_SHEEP,
                &tending::DRAW_WOLF,
                &tending::GROW,
                &tending::GATHER,
                &facts::WITH,
                &facts::ON,
            ],
            sources: &[flock::SOURCE],
            decisions: &["flock"],
            ..Component::EMPTY
        },
        Component { name: "hill", marks: &[&HILL], phrases: &[&BURIED], ..Component::EMPTY },
        Component { name: "vineyard", marks: &[&VINEYARD], ..Component::EMPTY },
    ],
    tiles: tiles::TILES,
};

actions!(HillsAndSheep: DrawToken, Grow, Gather);
tasks!(HillsAndSheep: TendFlock, DrawForFlock, GatherClosed, Bury);

#[derive(Clone, Default)]
pub struct HillsAndSheep {
    sheep: Vec<Sheep>,
}

impl Expansion for HillsAndSheep {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Actions;
    type Tasks = Tasks;

    fn tile_placed(game: &mut Game, tile: TileId) {
        if game.board.tile(tile).latest().has(&HILL) {
            let is_early = with::fortune_teller::buries_first(game);
            game.schedule(if is_early { Moment::BURY_BEFORE_SPARES } else { Moment::BURY }, Bury);
        }
        join_split_edges(game, tile);
        tending::tile_placed(game);
    }

    fn check_put(game: &Game, put: &Put, sink: &mut Objections) -> Legality {
        let is_taken = put.kind == &SHEPHERD && flock::shepherds(game, put.part).next().is_some();
        sink.forbid_if(is_taken, r::SHEPHERD, "this field has a shepherd")
    }

    fn figure_entered(game: &mut Game, figure: FigureId, _: Ruling) {
        if game.figures[figure].kind == &SHEPHERD {
            game.schedule(Moment::FIRST_SHEEP, DrawForFlock(figure));
        }
    }

    fn figure_left(game: &mut Game, figure: FigureId, _: Place, _: Ruling) {
        game.rules.hills_and_sheep.sheep.retain(|sheep| sheep.shepherd != Some(figure));
    }

    fn break_tie(game: &Game, figure: &Figure, part: PartId, edge: &mut ByPlayer<u32>) {
        if game.board.tile(game.board.tile_of(part)).has(&HILL) {
            edge[figure.owner] =
                if game.reading(r::HILL_TIE) == r::HillTie::Count { edge[figure.owner] + 1 } else { 1 };
        }
    }

    fn appraise(game: &Game, &Appraisal { part, .. }: &Appraisal, award: &mut Award) {
        let board = &game.board;
        let is_garden = board.kind(part) == &GARDEN && game.on(r::VINEYARD_GARDEN);
        if (board.kind(part).is_cloister() || is_garden) && board.is_closed(part) {
            let around = board.cell_of(part).around().into_iter().filter_map(|cell| board.at(cell));
            award.tally.add(
                around.filter(|&tile| board.tile(tile).has(&VINEYARD)).count() as u32,
                "vineyards",
                VINEYARD_POINTS,
            );
        }
    }

    fn show(game: &Game, out: &mut Vec<ShownFact>) {
        facts::show(game, out);
    }

    fn invariants(game: &Game) -> Result<(), String> {
        let is_shut_in = |(it, at): (&Figure, PartId)| it.kind == &SHEPHERD && game.board.is_closed(at);
        base::ensure(
            game.waiting() != Waiting::BetweenTurns || !game.figures.standing().any(is_shut_in),
            r::CLOSED_FIELD,
        )?;
        let mut owners = game.rules.hills_and_sheep.sheep.iter().filter_map(|it| it.shepherd);
        base::ensure(owners.all(|it| game.figures[it].is_on_board()), r::FLOCK_AT_END)?;
        base::forbid_at_end(game, flock::SOURCE, r::FLOCK_AT_END)?;
        let all = tokens_in_bag(game).count() + game.rules.hills_and_sheep.sheep.len();
        if all == flock::ALL_TOKENS { Ok(()) } else { Err("a sheep token has been lost or doubled".into()) }
    }
}

/// The two cities that share this edge of a tile, if it has two.
fn cities_sharing(board: &Board, tile: TileId, side: Side) -> Option<(PartId, PartId)> {
    let is_there = |&part: &PartId| board.kind(part) == &CITY && board.part(part).halves.meets(Halves::of_side(side));
    let mut cities = board.parts_of(tile).filter(is_there);
    cities.next().zip(cities.next())
}

fn join_split_edges(game: &mut Game, tile: TileId) {
    for side in Side::ALL {
        if let Some((one, other)) = cities_sharing(&game.board, tile, side)
            && let Some(twin) = game.board.at(game.board.cell(tile).beside(side))
            && cities_sharing(&game.board, twin, side.opposite()).is_some()
            && !game.on(r::SPLIT_EDGES)
        {
            game.board.link(one, other);
        }
    }
}

/// A tile from the bag goes under the new hill.
#[derive(Clone)]
pub struct Bury;

impl Task<Rules> for Bury {
    fn run(self, game: &mut Game) {
        if game.on(r::BURIES_ANY) || base::can_draw(game) {
            game.stock.remove_unseen();
        }
    }
}
