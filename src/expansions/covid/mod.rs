//! COVID-19: features catch an infection and pass it on as they grow, and whoever is on one is tested.

mod deck;
mod infection;
mod spread;
mod testing;
mod with;

use self::deck::Deck;
use self::infection::{Cure, Infection};
use self::spread::{Infect, MustInfect};
use self::testing::{Test, Testing, TestsDue};
use self::with::river::LayAfterRiver;
use crate::rules::prelude::*;
use ruling::covid as r;

static COVID: Mark = Mark { name: "covid", host: Host::CityAndField, glyph: '¤' };

const TILE: Printed = Printed::new("covid-1", 1, "FFCF+covid").stand_in();

static CONTENTS: Contents = Contents {
    name: "covid",
    title: "COVID-19",
    components: &[Component {
        name: "covid",
        marks: &[&COVID, &shared::TREES, &shared::OVERPASS],
        phrases: &[&spread::INFECT, &testing::TEST, &infection::INFECTED, &infection::SUPPLY, &deck::DECK],
        decisions: &["infect", "test"],
        ..Component::EMPTY
    }],
    tiles: &[TILE],
};

actions!(Covid: Infect, Test);
tasks!(Covid: MustInfect, TestsDue, Cure, LayAfterRiver);

#[derive(Clone, Default)]
pub struct Covid {
    infection: Infection,
    testing: Testing,
    deck: Deck,
    /// In the extended variant: the tile is to be laid once the river is.
    tile_is_waiting: bool,
}

/// Whether this is the city or the field that the mark is on.
fn is_marked(game: &Game, part: PartId) -> bool {
    game.board.part(part).count(&COVID) > 0
}

/// The extended variant: the tile is never drawn, but lies infected from the start or from the end of the river.
fn start_on_board(game: &mut Game, from_the_start: bool) {
    game.stock.bag.iter_mut().for_each(|bag| bag.retain(|tile| !tile.has(&COVID)));
    let is_given = game.board.tiles().any(|tile| game.board.tile(tile).has(&COVID));
    game.rules.covid.tile_is_waiting = !is_given && with::river::waits_for_river(game);
    if from_the_start && !game.rules.covid.tile_is_waiting {
        let side = if with::river::is_in_play(game) { Side::West } else { Side::South };
        base::dock(game, &[Placement { tile: TILE.tile(game.rules.uses()), cell: Cell::ORIGIN.beside(side) }]);
    }
    for part in game.board.parts().filter(|&part| is_marked(game, part)).collect::<Vec<_>>() {
        if !infection::is_infected(game, part) {
            infection::lay_token(game, part, None);
        }
    }
}

impl Expansion for Covid {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Actions;
    type Tasks = Tasks;

    fn hand_out_pieces(game: &mut Game) {
        infection::hand_out_pieces(game);
    }

    fn set_up(game: &mut Game, from_the_start: bool) -> Result<(), SetupError> {
        if game.reading(r::START) == r::Start::OnBoard {
            start_on_board(game, from_the_start);
        }
        testing::take_as_tested(game);
        Ok(())
    }

    fn tile_source(game: &Game, tile: Tile) -> Option<TileSource> {
        (game.reading(r::START) == r::Start::OnBoard && tile.has(&COVID)).then_some(TileSource::Other(r::START.into()))
    }

    fn check_chosen_tile(game: &Game, placement: &Placement, sink: &mut Objections) -> Legality {
        if let Some(task) = game.pending().and_then(LayAfterRiver::of) {
            return task.check(game, *placement, sink);
        }
        let is_out = Covid::tile_source(game, placement.tile).is_some();
        sink.forbid_if(is_out, r::START, "the COVID-19 tile is no tile of a turn")?;
        sink.forbid_if(is_out && with::river::is_in_play(game), r::RIVER_START, "this is not when it is laid")
    }

    fn check_put(game: &Game, put: &Put, sink: &mut Objections) -> Legality {
        if game.figures.in_supply(put.owner, put.kind).is_none() {
            let has_died = |it: &Figure| (it.owner, it.kind, it.place) == (put.owner, put.kind, Place::Lost);
            sink.forbid_if(game.figures.all().iter().any(has_died), r::DEATH_REMOVES, "a dead figure never returns")?;
        }
        let tile = game.board.tile_of(put.part);
        let has_just_come = game.turn.tile.is_some_and(|own| own < tile) && game.board.tile(tile).has(&COVID);
        sink.forbid_if(
            has_just_come && put.way.is_none(),
            r::RIVER_START,
            "the tile is laid out of turn, and takes no figure",
        )
    }

    fn check_action(game: &Game, action: &Action, sink: &mut Objections) -> Legality {
        with::robbers_son::check_action(game, action, sink)?;
        with::princess_and_dragon::check_action(game, action, sink)
    }

    fn tile_placed_out_of_turn(game: &mut Game, tile: TileId) {
        game.rules.covid.tile_is_waiting = false;
        Covid::tile_placed(game, tile);
    }

    fn before_tile_placed(game: &mut Game, squares: &[Placement]) {
        spread::schedule_spreading(game, squares);
    }

    fn relinked(game: &mut Game, _: &[PartId]) {
        spread::relinked(game);
        testing::find_exposed(game, r::JOINED_ROADS_TESTED.into(), game.on(r::JOINED_ROADS_TESTED));
    }

    fn tile_placed(game: &mut Game, tile: TileId) {
        with::river::tile_placed(game, tile);
        infection::refresh(game);
        testing::find_exposed(game, r::TEST_ON_MERGE.into(), game.on(r::TEST_ON_MERGE));
        for part in game.board.fresh_parts(tile) {
            if is_marked(game, part) {
                infection::infect(game, part, None, r::TILE_INFECTS);
            }
        }
    }

    fn figure_entered(game: &mut Game, figure: FigureId, cause: Ruling) {
        testing::arrived(game, figure, cause);
        with::easter::figure_entered(game, cause);
    }

    fn figure_moved(game: &mut Game, figure: FigureId, from: PartId, cause: Ruling) {
        // A flight stays on one feature, but a reading may infect only some of its branches.
        let changes = |to| infection::is_infected(game, from) != infection::is_infected(game, to);
        if cause == ruling::plague::FLIGHT_SAME_FEATURE && game.figures[figure].part().is_some_and(changes) {
            testing::arrived(game, figure, cause);
        }
    }

    fn figure_left(game: &mut Game, figure: FigureId, _: Place, _: Ruling) {
        testing::forget(game, figure);
    }

    fn feature_completed(game: &mut Game, part: PartId) {
        if !game.on(r::COMPLETED_STAYS_INFECTED) {
            game.schedule(Moment::CURE, Cure(part));
        }
    }

    fn show(game: &Game, out: &mut Vec<ShownFact>) {
        infection::show(game, out);
        deck::show(game, out);
    }

    fn invariants(game: &Game) -> Result<(), String> {
        let mut tokens = game.rules.covid.infection.tokens().iter();
        // An infected city keeps its token when it becomes a castle.
        let could_catch = |part| spread::can_catch(game, game.board.part(part).kind);
        base::ensure(tokens.all(|&part| could_catch(part)), r::ANY_CLAIMABLE_FEATURE)?;
        if game.rules.covid.infection.tokens().len() > game.number(r::TOKENS) as usize {
            return Err("there are more infection tokens than the game has".into());
        }
        testing::invariants(game)
    }
}
