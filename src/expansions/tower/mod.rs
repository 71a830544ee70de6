//! The Tower: floors that capture followers in line with them, and the prisoners that this makes.

mod floors;
mod prisoners;
mod tiles;
mod with;

pub use self::floors::{BuildFloor, Capture};
pub use self::prisoners::{Exchange, Ransom};

use self::floors::MayCapture;
use self::prisoners::ChooseExchange;
use crate::rules::prelude::*;
use ruling::tower as r;

static FOUNDATION: Mark = Mark { name: "tower", host: Host::Building(&TOWER), glyph: 'T' };

pub static TOWER: Kind = Kind { name: "tower", building: Some(Building::of(&FOUNDATION)), ..Kind::PLAIN };

static CONTENTS: Contents = Contents {
    name: "tower",
    title: "The Tower",
    components: &[Component {
        name: "tower",
        marks: &[&FOUNDATION],
        landmarks: &[&FOUNDATION],
        phrases: &[
            &floors::BUILD,
            &floors::CAPTURE,
            &prisoners::RANSOM,
            &prisoners::EXCHANGE,
            &floors::HEIGHT,
            &floors::SUPPLY,
            &prisoners::PRISONER,
        ],
        sources: &[prisoners::SOURCE],
        decisions: &["capture", "exchange"],
        ..Component::EMPTY
    }],
    tiles: tiles::TILES,
};

actions!(Tower: BuildFloor, Capture, Exchange, Ransom);
tasks!(Tower: MayCapture, ChooseExchange);

#[derive(Clone, Default)]
pub struct Tower {
    /// Every foundation on the board, built on or not.
    towers: Vec<Site>,
    floors: ByPlayer<u32>,
}

#[derive(Clone, Copy)]
struct Site {
    part: PartId,
    height: u32,
}

fn height(game: &Game, tower: PartId) -> u32 {
    game.rules.tower.towers.iter().find(|it| it.part == tower).map_or(0, |it| it.height)
}

fn foundation(game: &Game, tile: TileId) -> Option<PartId> {
    game.board.part_on(tile, &TOWER)
}

/// It may be listed already: by the set-up, or with the first triangle of its cell.
fn list_foundation(game: &mut Game, tile: TileId) {
    let new = foundation(game, tile).filter(|&part| game.rules.tower.towers.iter().all(|it| it.part != part));
    game.rules.tower.towers.extend(new.map(|part| Site { part, height: 0 }));
}

fn is_closed(game: &Game, tower: PartId) -> bool {
    game.figures.on_feature(&game.board, tower).next().is_some()
}

impl Expansion for Tower {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Actions;
    type Tasks = Tasks;

    fn hand_out_pieces(game: &mut Game) {
        game.players().for_each(|player| game.rules.tower.floors[player] = floors::per_player(game));
    }

    fn set_up(game: &mut Game, _: bool) -> Result<(), SetupError> {
        game.board.tiles().for_each(|tile| list_foundation(game, tile));
        let lacking = game.rules.tower.towers.iter().find(|it| it.height == 0 && is_closed(game, it.part));
        lacking.map_or(Ok(()), |site| {
            let cell = game.board.cell_of(site.part);
            Err(SetupError {
                cell,
                message: format!("a figure stands on the bare foundation at {cell}"),
                help: format!("add `given tower 1 at {cell}`"),
            })
        })
    }

    fn tile_placed(game: &mut Game, _: TileId) {
        game.turn.tiles().for_each(|tile| list_foundation(game, tile));
    }

    fn figure_actions(game: &Game, out: &mut Vec<Action>) {
        out.extend(game.rules.tower.towers.iter().map(|it| Action::from(BuildFloor(game.board.tile_of(it.part)))));
    }

    fn puts_elsewhere(game: &Game, kind: &'static FigureKind, out: &mut Vec<Action>) {
        let built = game.rules.tower.towers.iter().filter(|it| it.height > 0).map(|it| it.part);
        let elsewhere = built.filter(|&tower| game.turn.tile != Some(game.board.tile_of(tower)));
        out.extend(elsewhere.map(|tower| Action::from(Put::new(game.turn.player, kind, tower))));
    }

    fn reaches(game: &Game, put: &Put) -> bool {
        game.board.kind(put.part) == &TOWER
    }

    fn check_put(game: &Game, put: &Put, sink: &mut Objections) -> Legality {
        if game.board.kind(put.part) != &TOWER {
            return ALLOWED;
        }
        sink.forbid_if(!(put.kind.stands_on)(&TOWER), r::TOP, format_args!("no {} stands on a tower", put.kind.name))?;
        sink.forbid_if(height(game, put.part) == 0, r::TOP, "this tower has no floor yet")?;
        sink.forbid_if(is_closed(game, put.part), r::TOP, "this tower is closed")?;
        with::phantom::check_put(game, put, sink)
    }

    fn free_actions(game: &Game, out: &mut Vec<Action>) {
        out.extend(prisoners::ransoms(game).map(Action::from));
    }

    fn guess_free_action(game: &Game, pick: Pick) -> Option<Action> {
        pick_one(prisoners::ransoms(game), pick).filter(|_| pick(12) == 0).map(Action::from)
    }

    fn show(game: &Game, out: &mut Vec<ShownFact>) {
        floors::show(game, out);
        prisoners::show(game, out);
    }

    fn invariants(game: &Game) -> Result<(), String> {
        prisoners::invariants(game)?;
        base::check_figures(game, "is on a bare foundation or a closed tower", |_, part| {
            game.board.kind(part) == &TOWER
                && (height(game, part) == 0 || game.figures.on_feature(&game.board, part).count() > 1)
        })?;
        let Tower { towers, floors } = &game.rules.tower;
        let all = towers.iter().map(|it| &it.height).chain(floors.values()).sum::<u32>();
        if all == floors::per_player(game) * game.names().len() as u32 {
            Ok(())
        } else {
            Err("a floor has been lost or doubled".into())
        }
    }
}
