//! Traders & Builders: goods for whoever completes a city, a builder who earns a second tile, and a pig who enriches a field.

mod builder;
mod goods;
mod with;

use self::goods::{GOODS, PayForGoods};
use crate::rules::prelude::*;
use ruling::traders_and_builders as r;

pub static BUILDER: FigureKind = FigureKind {
    name: "builder",
    needs_follower: true,
    stands_on: |kind| kind == &ROAD || kind == &CITY,
    ruling: r::BUILDER_PLACEMENT,
    glyph: 'b',
    ..base::SPECIAL
};

static PIG: FigureKind = FigureKind {
    name: "pig",
    needs_follower: true,
    stands_on: |kind| kind == &FIELD,
    ruling: r::PIG_PLACEMENT,
    glyph: 'p',
    ..base::SPECIAL
};

static CONTENTS: Contents = Contents {
    name: "traders-and-builders",
    title: "Traders & Builders",
    components: &[
        Component {
            name: "builder",
            figures: &[&BUILDER],
            tile_reasons: &[("builder", r::DOUBLE_TURN)],
            ..Component::EMPTY
        },
        Component { name: "pig", figures: &[&PIG], ..Component::EMPTY },
        Component {
            name: "goods",
            marks: &[&GOODS[0], &GOODS[1], &GOODS[2]],
            phrases: &[&goods::HELD],
            sources: &[goods::SOURCE],
            ..Component::EMPTY
        },
    ],
    tiles: &[
        Printed::new("traders-1", 1, "CFFC+grain+shed"),
        Printed::new("traders-2", 1, "CFFC+wine+farmhouse"),
        Printed::new("traders-3", 1, "FCCC+city:S+cloth:E"),
        Printed::new("traders-4", 1, "FCCC+city:S+wine:E"),
        Printed::new("traders-5", 1, "CCFC+grain"),
        Printed::new("traders-6", 1, "CCCC+city:NW+split+cloth:N"),
        Printed::new("traders-7", 1, "CRRC+road:E+field:ENE/N+field:ESE/N+field:SSE/N+field:SSW/N+cloth"),
        Printed::new("traders-8", 1, "CRRC+road:E+wine").with_garden(),
        Printed::new("traders-9", 1, "CRCC+city:S+field:ENE/N+field:ESE/NS+cloth:N"),
        Printed::new("traders-10", 1, "CRCC+city:S+field:ENE/N+field:ESE/NS+grain:N"),
        Printed::new("traders-11", 1, "CRFC+cloth").with_garden(),
        Printed::new("traders-12", 1, "CRFC+field:ENE/N+field:ESE/N+field:S/N+wine"),
        Printed::new("traders-13", 1, "CCRC+wine"),
        Printed::new("traders-14", 1, "CCCC+city:NW+wine:N"),
        Printed::new("traders-15", 1, "FCFC+wine"),
        Printed::new("traders-16", 1, "CRFF+shed:S"),
        Printed::new("traders-17", 1, "FCRC+grain"),
        Printed::new("traders-18", 1, "FCRC+wine"),
        Printed::new("traders-19", 1, "RCRC+wine"),
        Printed::new("traders-20", 1, "FRRR+cloister"),
        Printed::new("traders-21", 1, "CFRC+grain+highwaymen"),
        Printed::new("traders-22", 1, "CFRC+field:E/N+field:SSE/N+field:SSW/N+grain"),
        Printed::new("traders-23", 1, "CFRR+road:S+field:E.SSE/N+field:SSW.WSW+field:WNW/N+overpass"),
        Printed::new("traders-24", 1, "RRRR+road:NS+highwaymen:E"),
    ],
};

tasks!(TradersAndBuilders: PayForGoods);

#[derive(Clone, Default)]
pub struct TradersAndBuilders {
    /// The tokens won, in the order of [`GOODS`].
    goods: [ByPlayer<u32>; GOODS.len()],
}

fn has_follower(game: &Game, player: PlayerId, part: PartId) -> bool {
    game.figures.standing_of(player).any(|(figure, at)| figure.is_follower() && game.board.same_feature(at, part))
}

/// Sends a player's builder or pig home from a feature on which they have no follower left.
fn strand(game: &mut Game, owner: PlayerId, part: PartId, rule: Switch) {
    if game.on(rule) && !has_follower(game, owner, part) {
        game.send_home(rule, |game, it, at| {
            it.owner == owner
                && it.kind.needs_follower
                && game.board.same_feature(at, part)
                && (it.kind.stands_on)(game.board.kind(at))
        });
    }
}

impl Expansion for TradersAndBuilders {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Nothing;
    type Tasks = Tasks;

    fn tile_placed(game: &mut Game, _: TileId) {
        builder::tile_placed(game);
    }

    fn explain_refusal(game: &Game, broken: Ruling, sink: &mut Objections) -> Legality {
        if broken == ruling::base::TURN_ORDER { builder::explain_no_further_tile(game, sink) } else { ALLOWED }
    }

    fn check_action(game: &Game, action: &Action, sink: &mut Objections) -> Legality {
        let is_second = game.turn.half == Half::Second && game.turn.doubled == Some(r::DOUBLE_TURN);
        let is_due =
            is_second && !game.on(r::SECOND_TILE_OPTIONAL) && base::PassTile::is(action) && base::can_draw(game);
        sink.forbid_if(is_due, r::SECOND_TILE_OPTIONAL, "the second tile must be played")
    }

    fn check_put(game: &Game, put: &Put, sink: &mut Objections) -> Legality {
        let alone = put.kind.needs_follower && !has_follower(game, put.owner, put.part);
        sink.forbid_if(alone, put.kind.ruling, "its owner has no follower on this feature")?;
        let is_late = put.kind.needs_follower && base::is_finished(game, put.part) && !game.on(r::BUILDER_ON_COMPLETED);
        sink.forbid_if(is_late, r::BUILDER_ON_COMPLETED, "this feature is completed")
    }

    fn figure_left(game: &mut Game, figure: FigureId, from: Place, cause: Ruling) {
        if let Place::On(part) = from {
            Self::figure_moved(game, figure, part, cause);
        }
    }

    fn figure_moved(game: &mut Game, figure: FigureId, from: PartId, cause: Ruling) {
        if game.figures[figure].is_follower() {
            strand(
                game,
                game.figures[figure].owner,
                from,
                with::plague::stranding_rule(cause).unwrap_or(r::LEAVE_WITH_LAST_FOLLOWER),
            );
        }
    }

    fn relinked(game: &mut Game, parts: &[PartId]) {
        for &part in parts {
            if !with::ferries::spares_builder(game, part) {
                game.players().for_each(|player| strand(game, player, part, r::LEAVE_WITH_LAST_FOLLOWER));
            }
        }
    }

    fn appraise(game: &Game, &Appraisal { part, purpose, size, .. }: &Appraisal, award: &mut Award) {
        let is_pig = |(it, at): (&Figure, PartId)| it.kind == &PIG && game.board.same_feature(at, part);
        if purpose != Purpose::Barn && game.figures.standing_of(award.player).any(is_pig) {
            award.tally.add_raise(r::PIG_BONUS, size, "cities again for the pig", 1);
            award.ruling = r::PIG_BONUS;
        }
    }

    fn invariants(game: &Game) -> Result<(), String> {
        let can_stay = !game.on(r::LEAVE_WITH_LAST_FOLLOWER)
            || !game.on(ruling::plague::SPECIALS_LEAVE_WITH_LAST_FOLLOWER)
            || !game.on(ruling::ferries::BUILDER_CUT_OFF);
        base::check_figures(game, "has no follower of its owner's with it", |figure, part| {
            let is_at_work = figure.kind.needs_follower && (figure.kind.stands_on)(game.board.kind(part));
            !can_stay && is_at_work && !has_follower(game, figure.owner, part)
        })
    }

    fn feature_completed(game: &mut Game, part: PartId) {
        goods::collect(game, part);
    }

    fn game_ends(game: &mut Game) {
        game.schedule(Moment::FINAL_GOODS, PayForGoods);
    }

    fn show(game: &Game, out: &mut Vec<ShownFact>) {
        goods::show(game, out);
    }
}
