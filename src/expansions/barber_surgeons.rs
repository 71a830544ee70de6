//! The Barber-Surgeons: a bathhouse enriches its city or road, and holds a follower who scored alone.

use crate::rules::prelude::*;
use ruling::barber_surgeons as r;

const LEAST_NUMBER: i32 = 3;

static MARKS: [Mark; 4] = [
    Mark { name: "bathhouse-3", host: Host::Pointer(Some(&BATHHOUSE)), glyph: '³' },
    Mark { name: "bathhouse-4", host: Host::Pointer(Some(&BATHHOUSE)), glyph: '⁴' },
    Mark { name: "bathhouse-5", host: Host::Pointer(Some(&BATHHOUSE)), glyph: '⁵' },
    Mark { name: "bathhouse-6", host: Host::Pointer(Some(&BATHHOUSE)), glyph: '⁶' },
];
pub static BATHHOUSE: Kind = Kind {
    building: Some(Building { completed_by: Ring::Eight, ..Building::of(&MARKS[0]) }),
    ..Kind::holding_area("bathhouse", &MARKS[0])
};

static BATHING: Way = Way {
    spots: |game| game.board.features_of(&BATHHOUSE).collect(),
    holding_areas: &[&BATHHOUSE],
    ..Way::new("barber", r::LONE_MEEPLE, WayKind::Put(check_bathing))
};
static BUYING_BACK: Way = Way::new("barber", r::BUY_BACK, WayKind::Remove(check_buying_back));

static CONTENTS: Contents = Contents {
    name: "barber-surgeons",
    title: "The Barber-Surgeons",
    components: &[Component {
        name: "barber-surgeons",
        tile_error: |tile| {
            let is_astray =
                |aim: Halves| !tile.parts().iter().any(|it| [&CITY, &ROAD].contains(&it.kind) && it.halves.covers(aim));
            MARKS
                .iter()
                .filter_map(|mark| tile.aim(mark))
                .any(is_astray)
                .then_some("the side after a bathhouse must be a city or road edge")
        },
        marks: &[&MARKS[0], &MARKS[1], &MARKS[2], &MARKS[3]],
        ways: &[&BATHING, &BUYING_BACK],
        safe_places: &[SafePlace { kind: &BATHHOUSE, ruling: r::SAFE.ruling, switch: r::SAFE }],
        return_rulings: &[(&BATHHOUSE, r::SURROUNDED)],
        phrases: &[&shared::REMOVE_BY, &shared::LEAVE_OUT, &shared::UNDEALT],
        decisions: &["barber", "deal"],
        ..Component::EMPTY
    }],
    tiles: &[
        Printed::new("bathhouse-a", 1, "RRRR+road:NS+road:EW+bathhouse-3:W"),
        Printed::new("bathhouse-b", 1, "FFRR+bathhouse-4:S"),
        Printed::new("bathhouse-c", 1, "RFRF+bathhouse-5:N"),
        Printed::new("bathhouse-d", 1, "CRRC+bathhouse-3:N"),
        Printed::new("bathhouse-e", 1, "CFFC+bathhouse-4:N"),
        Printed::new("bathhouse-f", 1, "CCFC+bathhouse-5:N"),
    ],
};

#[derive(Clone, Default)]
pub struct BarberSurgeons;

/// What is printed beside a bathhouse.
struct Sign {
    /// Both its bonus and the price of leaving it.
    number: i32,
    /// The way to its city or road.
    aim: Halves,
}

fn sign(board: &Board, bathhouse: PartId) -> Option<Sign> {
    let tile = board.tile(board.tile_of(bathhouse));
    (LEAST_NUMBER..).zip(&MARKS).find_map(|(number, mark)| Some(Sign { number, aim: tile.aim(mark)? }))
}

/// The city or road that a bathhouse belongs to.
pub fn street_of(board: &Board, bathhouse: PartId) -> Option<PartId> {
    let aim = sign(board, bathhouse)?.aim;
    board
        .parts_of(board.tile_of(bathhouse))
        .find(|&part| [&CITY, &ROAD].contains(&board.kind(part)) && board.part(part).halves.meets(aim))
}

fn is_bathing(game: &Game, figure: &Figure) -> bool {
    figure.part().is_some_and(|part| game.board.kind(part) == &BATHHOUSE)
}

fn call_lone_follower(game: &mut Game, scoring: &Scoring) {
    for &figure in &scoring.followers {
        let Figure { owner, kind, place, .. } = game.figures[figure];
        let is_alone = place.part().is_some_and(|part| game.figures.followers_on(&game.board, part).count() == 1);
        let must_bathe = is_alone && !hooks::suspends(game, r::LONE_MEEPLE, Some(figure));
        if must_bathe && game.now().is_in(Slot::Scoring) {
            game.schedule(Moment::BATHE, Offer { kind: Some(kind), ..Offer::must(&BATHING, owner) });
        }
    }
}

impl Expansion for BarberSurgeons {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Nothing;
    type Tasks = Nothing;

    fn set_up(game: &mut Game, _: bool) -> Result<(), SetupError> {
        SetupError::if_crowded(game, |kind| (kind == &BATHHOUSE).then_some(1))
    }

    /// Two players use four of the tiles, and three use five.
    fn turn_begins(game: &mut Game) {
        let kept = game.names().len().max(2) + 2;
        shared::Surplus { is_among: |tile| tile.shows(&BATHHOUSE), kept, ruling: r::TILES }
            .schedule(game, Moment::LEAVE_OUT_BATHHOUSES);
    }

    fn tile_placed(game: &mut Game, _: TileId) {
        game.schedule(Moment::BUY_BACK_BATHER, Offer { repeats: true, ..Offer::may(&BUYING_BACK, game.turn.player) });
    }

    fn may_stand_too(_: &Game, figure: &'static FigureKind, part: &'static Kind) -> bool {
        figure.role == Role::Follower && part == &BATHHOUSE
    }

    fn appraise(game: &Game, &Appraisal { part, is_completed, .. }: &Appraisal, award: &mut Award) {
        let board = &game.board;
        if [&CITY, &ROAD].contains(&board.kind(part)) && (is_completed || game.on(r::FINAL_BONUS)) {
            let own = board
                .features_along(part, &BATHHOUSE)
                .into_iter()
                .filter(|&it| street_of(board, it).is_some_and(|street| board.same_feature(street, part)));
            own.filter_map(|it| sign(board, it)).for_each(|sign| award.tally.add(1, "bathhouse", sign.number));
        }
    }

    fn after_feature(_: &Game, out: &mut FeatureEffects) {
        out.push((AfterFeature::LoneFollower, call_lone_follower));
    }

    fn check_arrival(game: &Game, arrival: &Arrival, sink: &mut Objections) -> Legality {
        let mut others = game.figures.of(arrival.figure.owner).iter().filter(|it| !arrival.frees(it));
        let is_second = is_bathing(game, &arrival.arrived()) && others.any(|it| is_bathing(game, it));
        sink.forbid_if(is_second && game.on(r::ONE_EACH), r::ONE_EACH, "the player has a follower in a bathhouse")
    }

    fn invariants(game: &Game) -> Result<(), String> {
        let is_due_home = |(it, at): (&Figure, PartId)| is_bathing(game, it) && game.board.is_closed(at);
        let is_settled = game.waiting() == Waiting::BetweenTurns && game.on(r::SURROUNDED_CLOSES);
        base::ensure(!is_settled || !game.figures.standing().any(is_due_home), r::SURROUNDED)?;
        base::check_figures(game, "is one bather too many", |figure, part| {
            let bathers = || game.figures.of(figure.owner).iter().filter(|it| is_bathing(game, it)).count();
            is_bathing(game, figure)
                && (game.figures.on_feature(&game.board, part).count() > 1 || (game.on(r::ONE_EACH) && bathers() > 1))
        })
    }

    fn figure_left(game: &mut Game, figure: FigureId, from: Place, cause: Ruling) {
        if let Some(Sign { number: price, .. }) =
            from.part().filter(|_| cause == r::BUY_BACK).and_then(|bathhouse| sign(&game.board, bathhouse))
        {
            game.pay(game.figures[figure].owner, None, price, BATHHOUSE.name, r::BUY_BACK);
        }
    }
}

fn check_bathing(game: &Game, put: &Put, sink: &mut Objections) -> Legality {
    sink.forbid_if(game.is_before_scoring(), r::NO_PLACEMENT, "a bathhouse is no spot for a turn's figure")?;
    sink.forbid_if(
        game.board.kind(put.part) != &BATHHOUSE || base::occupant_of(game, put.part).is_some(),
        r::LONE_MEEPLE,
        "this is no free bathhouse",
    )?;
    sink.forbid_if(
        game.on(r::SURROUNDED_CLOSES) && game.board.is_closed(put.part),
        r::SURROUNDED_CLOSES,
        "this bathhouse is surrounded",
    )
}

fn check_buying_back(game: &Game, figure: &Figure, player: PlayerId, sink: &mut Objections) -> Legality {
    sink.forbid_if(
        figure.owner != player || !is_bathing(game, figure),
        r::BUY_BACK,
        "this is no follower of the player's in a bathhouse",
    )
}
