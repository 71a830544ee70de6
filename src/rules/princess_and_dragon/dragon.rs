//! Volcanoes, and the dragon's six steps.

use super::fairy::FAIRY;
use super::r;
use crate::rules::prelude::*;

const STEPS: usize = 6;

pub static VOLCANO: Mark = Mark { name: "volcano", host: Host::Tile, glyph: 'V' };
pub static DRAGON_MARK: Mark = Mark { name: "dragon", host: Host::Tile, glyph: 'd' };
pub static DRAGON: FigureKind = FigureKind { name: "dragon", ruling: r::VOLCANO, glyph: '§', ..base::NEUTRAL };

pub static MOVE: Phrase =
    Phrase::step("move dragon north|east|south|west", "move dragon north", "one of the dragon's steps", |_, args| {
        let word: &str = args.read();
        Ok(DragonStep(Side::from_name(word).unwrap_or(Side::North)).into())
    });

/// The tiles that the dragon has left in the move under way, one for each step.
pub type Rampage = SmallVec<[TileId; 8]>;

pub fn sets_aside(game: &Game, tile: Tile) -> Option<Ruling> {
    (tile.has(&DRAGON_MARK) && game.figures.tile_of_neutral(&DRAGON).is_none()).then_some(r::SET_ASIDE)
}

pub fn tile_placed(game: &mut Game, tile: TileId) {
    if game.board.tile(tile).has(&VOLCANO) {
        base::move_neutral(game, &DRAGON, tile, r::VOLCANO);
    }
    if game.board.tile(tile).has(&DRAGON_MARK) {
        let slot = if game.reading(r::DRAGON_TIMING) == r::DragonTiming::BeforeScoring {
            Slot::FiguresMoved
        } else {
            Slot::AfterScoring
        };
        game.schedule(Moment::new(slot, Moment::MAIN - 10), DragonMoves);
    }
}

pub fn on_volcano(game: &Game) -> bool {
    game.turn.tile.is_some_and(|tile| game.board.tile(tile).has(&VOLCANO))
}

pub fn vet_put(game: &Game, put: &Put, sink: &mut Objections) -> Vetted {
    let is_on_it = on_volcano(game) && game.turn.tile == Some(game.board.tile_of(put.part)) && !put.kind.on_corner;
    sink.forbid_if(is_on_it, r::VOLCANO, "the volcano has just brought the dragon here")
}

pub fn vet_arrival(game: &Game, put: &Put, sink: &mut Objections) -> Vetted {
    let is_lair = game.figures.tile_of_neutral(&DRAGON) == Some(game.board.tile_of(put.part))
        && !put.kind.on_corner
        && !game.board.kind(put.part).is_haven;
    let is_lookout =
        game.board.kind(put.part).is_lookout() && game.reading(r::DRAGON_TILE) == r::DragonTile::TowersAllowed;
    sink.forbid_if(is_lair && !is_lookout, r::DRAGON_TILE, "the dragon is on this tile")
}

fn mover(game: &Game) -> PlayerId {
    let steps = game.rules.princess_and_dragon.rampage.len();
    game.players_from(game.turn.player).nth(steps % game.names().len()).unwrap_or_default()
}

#[derive(Clone)]
pub struct DragonMoves;

impl Task<Rules> for DragonMoves {
    fn decision(&self, game: &Game) -> Option<Decision> {
        let can_step = Side::ALL.iter().any(|&side| Objections::none(|sink| DragonStep(side).vet_way(game, sink)));
        let goes_on = can_step && game.rules.princess_and_dragon.rampage.len() < STEPS;
        goes_on.then(|| Decision::mandatory("dragon", mover(game)))
    }

    fn run(self, game: &mut Game) {
        game.rules.princess_and_dragon.rampage.clear();
    }

    fn takes(&self, _: &Game, action: &Action) -> bool {
        DragonStep::is(action)
    }

    fn repeats(&self) -> bool {
        true
    }

    fn candidates(&self, _: &Game, out: &mut Vec<Action>) {
        out.extend(Side::ALL.map(|side| Action::from(DragonStep(side))));
    }

    fn duty(&self, game: &Game, sink: &mut Objections) -> Vetted {
        sink.forbid(r::DRAGON_MOVES, format_args!("{} must move the dragon", game.name(mover(game))))?;
        sink.forbid(r::DRAGON_TIMING, "this is when the dragon moves")
    }
}

#[derive(Clone)]
pub struct DragonStep(pub Side);

impl DragonStep {
    pub fn target(&self, game: &Game) -> Option<TileId> {
        game.board.at(game.board.cell(game.figures.tile_of_neutral(&DRAGON)?).beside(self.0))
    }

    fn vet_way(&self, game: &Game, sink: &mut Objections) -> Vetted {
        let Some(tile) = self.target(game) else {
            return sink.forbid(r::DRAGON_MOVES, "there is no tile for the dragon to step onto");
        };
        if let Some(block) = Block::around(game, tile) {
            sink.forbid(block.ruling, "the dragon keeps to the rim")?;
            sink.forbid(r::DRAGON_MOVES, "that tile is no land")?;
        }
        sink.forbid_if(
            game.rules.princess_and_dragon.rampage.contains(&tile),
            r::DRAGON_MOVES,
            "the dragon has been on that tile",
        )?;
        sink.forbid_if(
            game.figures.tile_of_neutral(&FAIRY) == Some(tile),
            r::FAIRY_PROTECTS,
            "the fairy is on that tile",
        )
    }
}

impl Verb<Rules> for DragonStep {
    fn ruling(&self) -> Ruling {
        r::DRAGON_MOVES
    }

    fn say(&self, _: &Game) -> String {
        say!(MOVE, self.0.name())
    }

    fn vet(&self, game: &Game, _: PlayerId, sink: &mut Objections) -> Vetted {
        self.vet_way(game, sink)
    }

    fn apply(self, game: &mut Game, _: PlayerId) {
        let (Some(from), Some(to)) = (game.figures.tile_of_neutral(&DRAGON), self.target(game)) else { return };
        game.rules.princess_and_dragon.rampage.push(from);
        base::move_neutral(game, &DRAGON, to, r::DRAGON_MOVES);
        game.send_home(r::DRAGON_EATS, |game, figure, _| base::is_exposed(game, figure, to));
    }
}
