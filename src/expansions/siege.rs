//! The Cathars, Siege and The Besiegers: a besieged city pays its knights less and its farmers more.

use crate::rules::prelude::*;
use ruling::siege as r;

static SIEGE: Mark = Mark { name: "siege", host: Host::Part(&CITY), glyph: '⚔' };

pub static ESCAPE: Way = Way::new("escape", r::ESCAPE.ruling, WayKind::Remove(check_escape));

static CONTENTS: Contents = Contents {
    name: "siege",
    title: "The Cathars, Siege and The Besiegers",
    components: &[Component {
        name: "siege",
        marks: &[&SIEGE],
        ways: &[&ESCAPE],
        phrases: &[&shared::REMOVE_BY],
        decisions: &["escape"],
        ..Component::EMPTY
    }],
    tiles: &[
        Printed::new("cathars-1", 1, "CFFF+siege"),
        Printed::new("cathars-2", 1, "CRFR+siege"),
        Printed::new("cathars-3", 1, "CFFC+siege"),
        Printed::new("cathars-4", 1, "CRRC+siege"),
        Printed::new("besiegers-1", 1, "CCFC+siege"),
        Printed::new("besiegers-2", 1, "CRFC+siege"),
        Printed::new("besiegers-3", 1, "CFRF+siege"),
        Printed::new("besiegers-4", 1, "CRRF+siege"),
        Printed::new("besiegers-5", 1, "CFRC+siege"),
        Printed::new("besiegers-6", 1, "CFRR+siege"),
    ],
};

#[derive(Clone, Default)]
pub struct Siege;

fn is_besieged(game: &Game, part: PartId) -> bool {
    game.board.kind(part) == &CITY && game.board.count_marks(part, &SIEGE) > 0
}

impl Expansion for Siege {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Nothing;
    type Tasks = Nothing;

    fn tile_placed(game: &mut Game, _: TileId) {
        game.schedule(Moment::ESCAPE, Offer::may(&ESCAPE, game.turn.player));
    }

    fn figure_left(game: &mut Game, _: FigureId, _: Place, cause: Ruling) {
        if cause == ESCAPE.ruling {
            game.turn.done_in_half.add(r::ONE_ESCAPE);
        }
    }

    fn appraise(game: &Game, appraisal: &Appraisal, award: &mut Award) {
        let Appraisal { part, size, is_completed, .. } = *appraisal;
        if !is_besieged(game, part) {
            return appraise_field(game, appraisal, award);
        }
        award.ruling = r::CITY_POINTS;
        if !is_completed {
            award.tally.lapsed = Some((r::CITY_POINTS, "an unfinished besieged city pays nothing"));
        } else if size > 2
            || game.reading(r::TINY_CITY) == r::TinyCity::Less
            || game.reading(ruling::base::TINY_CITY) != ruling::base::TinyCity::Is2
        {
            award.tally.add(size + game.board.count_marks(part, &base::PENNANT), "besieged tiles and pennants", -1);
        }
    }
}

fn appraise_field(game: &Game, &Appraisal { purpose, rate, cities, .. }: &Appraisal, award: &mut Award) {
    if purpose != Purpose::Famine || game.on(ruling::wheel_of_fortune::FAMINE_SIEGE) {
        let add = if game.reading(r::PIG) == r::Pig::Doubled { Tally::add_repeat } else { Tally::add };
        let besieged = cities.iter().filter(|&&city| is_besieged(game, city)).count();
        add(&mut award.tally, besieged as u32, "besieged cities again", rate);
    }
}

fn check_escape(game: &Game, figure: &Figure, player: PlayerId, sink: &mut Objections) -> Legality {
    shared::check_own_follower(game, figure, player, ESCAPE.ruling, sink)?;
    sink.forbid_if(game.turn.done_in_half.has(r::ONE_ESCAPE), r::ONE_ESCAPE, "a follower has escaped already")?;
    sink.forbid_if(game.reading(r::ESCAPE) == r::Escape::Never, r::ESCAPE, "the game is played without escapes")?;
    let is_early = game.turn.second_half_is_ahead() && !game.on(r::ESCAPE_IN_FIRST_HALF);
    sink.forbid_if(is_early, r::ESCAPE_IN_FIRST_HALF, "the second tile comes first")?;
    let board = &game.board;
    let parts =
        figure.part().filter(|&part| is_besieged(game, part)).into_iter().flat_map(|city| board.feature_parts(city));
    let gates =
        parts.filter(|&part| game.reading(r::ESCAPE) == r::Escape::AnyTile || board.part(part).count(&SIEGE) > 0);
    let has_refuge = gates
        .flat_map(|part| board.tiles_near(board.tile_of(part)))
        .flat_map(|tile| board.parts_of(tile))
        .any(|it| board.kind(it).is_cloister());
    sink.forbid_if(!has_refuge, r::ESCAPE, "it is in no besieged city with a cloister in reach")
}
