//! Under the Big Top: a circus that pays its audience when it moves on, pyramids of acrobats, and a ringmaster who
//! profits from both.

mod acrobats;
mod circus;
mod with;

pub use self::acrobats::{ACROBATS, ScorePyramid, on_tile as acrobats_on};
pub use self::circus::{CIRCUS, DrawAnimal, animals_left};

use self::acrobats::PayAcrobats;
use self::circus::ScoreCircus;
use crate::rules::prelude::*;
use ruling::big_top as r;

const RINGMASTER_POINTS: i32 = 2;

static RINGMASTER: FigureKind = FigureKind { name: "ringmaster", ruling: r::RINGMASTER, glyph: 'r', ..base::FOLLOWER };

static CONTENTS: Contents = Contents {
    name: "big-top",
    title: "Under the Big Top",
    components: &[
        Component {
            name: "circus",
            figures: &[&circus::BIG_TOP],
            marks: &[&circus::MARK],
            landmarks: &[&circus::MARK],
            phrases: &[&circus::DRAW, &circus::SUPPLY],
            decisions: &["animal"],
            ..Component::EMPTY
        },
        Component {
            name: "acrobats",
            marks: &[&acrobats::MARK],
            landmarks: &[&acrobats::MARK],
            phrases: &[&acrobats::SCORE],
            ..Component::EMPTY
        },
        Component { name: "ringmaster", figures: &[&RINGMASTER], sources: &["ringmaster"], ..Component::EMPTY },
    ],
    tiles: &[
        Printed::new("circus-1", 1, "FFFF+acrobats").with_garden(),
        Printed::new("circus-2", 1, "FFRF+acrobats"),
        Printed::new("circus-3", 3, "FFRR+junction+acrobats").with_sights(&["shed:SW"]),
        Printed::new("circus-4", 2, "RFRF+junction+acrobats").with_sights(&["farmhouse:E"]),
        Printed::new("circus-5", 1, "RRRF+acrobats"),
        Printed::new("circus-6", 1, "FFRF+circus+shed"),
        Printed::new("circus-7", 1, "FRRF+junction+circus").with_garden(),
        Printed::new("circus-8", 1, "FRFR+junction+circus"),
        Printed::new("circus-9", 1, "FRRR+circus+farmhouse:N"),
        Printed::new("circus-10", 1, "CFFF+circus"),
        Printed::new("circus-11", 1, "CFFR+circus"),
        Printed::new("circus-12", 2, "CFRF+circus"),
        Printed::new("circus-13", 1, "CRFR+junction+field:ENE/N+field:ESE.S.WSW+field:WNW/N+circus"),
        Printed::new("circus-14", 1, "CFCF+split+field:E/NS+field:W/NS+circus"),
        Printed::new("circus-15", 1, "CCRF+split+field:SSE/E+field:SSW.W/N+circus"),
        Printed::new("circus-16", 1, "CRRC+junction+field:ENE/N+field:ESE.SSE+field:SSW/N+circus"),
    ],
};

actions!(BigTop: DrawAnimal, ScorePyramid);
tasks!(BigTop: ScoreCircus, PayAcrobats);

#[derive(Clone, Default)]
pub struct BigTop {
    /// The values of the animals that have been turned up.
    shown: Vec<u32>,
}

fn pay_ringmasters(game: &mut Game, scoring: &Scoring) {
    for &figure in &scoring.followers {
        let (board, figure) = (&game.board, game.figures[figure]);
        let Some(part) = figure.part().filter(|&part| figure.kind == &RINGMASTER && !board.kind(part).is_shelter)
        else {
            continue;
        };
        let shows = board
            .tiles_near(board.tile_of(part))
            .map(|tile| board.tile(tile))
            .filter(|it| it.has(&circus::MARK) || it.has(&acrobats::MARK))
            .count();
        if shows > 0 && (board.kind(part).name != "priory" || game.on(r::RINGMASTER_PRIOR)) {
            game.award(Award::new(
                figure.owner,
                Tally::of(shows as u32, "circus and acrobat tiles", RINGMASTER_POINTS),
                RINGMASTER.name,
                r::RINGMASTER_BONUS,
            ));
        }
    }
}

impl Expansion for BigTop {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Actions;
    type Tasks = Tasks;

    fn set_up(game: &mut Game, _: bool) -> Result<(), SetupError> {
        circus::set_up(game)?;
        SetupError::if_crowded(game, |kind| (kind == &ACROBATS).then_some(acrobats::PYRAMID))
    }

    fn tile_placed(game: &mut Game, _: TileId) {
        if let Some(tile) = game.new_tile_with(&circus::MARK) {
            game.schedule(Moment::CIRCUS, ScoreCircus { next: Some(tile) });
        }
    }

    fn game_ends(game: &mut Game) {
        let moment = if game.on(r::CIRCUS_BEFORE_COUNT) { Moment::FINAL_CIRCUS } else { Moment::FINAL_LATE_CIRCUS };
        game.schedule(moment, ScoreCircus { next: None });
        game.schedule(Moment::FINAL_ACROBATS, PayAcrobats);
    }

    fn may_stand_too(_: &Game, figure: &'static FigureKind, part: &'static Kind) -> bool {
        part == &ACROBATS && acrobats::can_be_acrobat(figure)
    }

    fn reaches(game: &Game, put: &Put) -> bool {
        game.board.kind(put.part) == &ACROBATS
    }

    fn admits(game: &Game, put: &Put) -> bool {
        BigTop::reaches(game, put)
    }

    fn puts_elsewhere(game: &Game, kind: &'static FigureKind, out: &mut Vec<Action>) {
        out.extend(
            acrobats::in_reach(game)
                .filter(|&it| !game.is_new(it))
                .map(|it| Action::from(Put::new(game.turn.player, kind, it))),
        );
    }

    fn check_put(game: &Game, put: &Put, sink: &mut Objections) -> Legality {
        sink.forbid_if(game.board.kind(put.part) == &circus::CIRCUS, r::CIRCUS, "the circus takes no figure")?;
        acrobats::check_put(game, put, sink)
    }

    fn figure_actions(game: &Game, out: &mut Vec<Action>) {
        out.extend(game.board.features_of(&ACROBATS).map(|it| Action::from(ScorePyramid(game.board.tile_of(it)))));
    }

    fn appraise(game: &Game, appraisal: &Appraisal, award: &mut Award) {
        acrobats::appraise(game, appraisal.part, award);
    }

    fn after_feature(_: &Game, out: &mut FeatureEffects) {
        out.push((AfterFeature::Ringmaster, pay_ringmasters));
    }

    fn invariants(game: &Game) -> Result<(), String> {
        let big_top = game.figures.tile_of_neutral(&circus::BIG_TOP);
        base::ensure(big_top.is_none_or(|it| game.board.tile(it).has(&circus::MARK)), r::CIRCUS)?;
        base::check_figures(game, "is an acrobat too many, or under a bridge", |_, part| {
            let (id, tile) = (game.board.tile_of(part), game.board.tile(game.board.tile_of(part)));
            game.board.kind(part) == &ACROBATS
                && (acrobats::on_tile(game, id) > acrobats::PYRAMID || tile.unspanned() != tile)
        })?;
        acrobats::invariants(game)
    }
}
