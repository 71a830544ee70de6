//! Little Buildings: sheds, houses and towers that add to every feature of their tile.

mod with;

use crate::rules::prelude::*;
use ruling::little_buildings as r;

#[derive(Clone, Copy, PartialEq)]
pub enum LittleBuilding {
    Shed,
    House,
    Tower,
}

impl LittleBuilding {
    const ALL: [LittleBuilding; 3] = [LittleBuilding::Shed, LittleBuilding::House, LittleBuilding::Tower];
    const NAMES: [&str; 3] = ["shed", "house", "tower"];

    fn named(name: &str) -> LittleBuilding {
        Self::ALL[index_among(&Self::NAMES, name)]
    }

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    fn glyph(self) -> char {
        ['▫', '⌂', '▯'][self as usize]
    }

    fn graded_points(self) -> u32 {
        [1, 2, 3][self as usize]
    }

    fn supply(self, game: &Game) -> ByPlayer<u32> {
        game.rules.little_buildings.supply[self as usize]
    }

    fn supply_mut(self, game: &mut Game) -> &mut ByPlayer<u32> {
        &mut game.rules.little_buildings.supply[self as usize]
    }
}

const OF_EACH: u32 = 6;

static BUILD: Phrase = Phrase::step(
    "build little shed|house|tower",
    "build little shed",
    "builds on the new tile, instead of placing a figure",
    |_, args| Ok(Build(LittleBuilding::named(args.read())).into()),
);

static STANDS: Phrase = Phrase::fact(
    "little shed|house|tower at {cell}",
    "little house at 0,0",
    "a little building",
    |game, args| {
        let built = Built::named(game, args)?;
        Finding::whether(game.rules.little_buildings.built.contains(&built), built.fact(game))
    },
    (Stage::Pieces, |game, args| {
        let built = Built::named(game, args)?;
        if game.rules.little_buildings.built.iter().any(|it| it.tile == built.tile) {
            return Err(LookupError::wrong("this tile has a little building already", "a tile takes one"));
        }
        game.rules.little_buildings.built.push(built);
        if game.rules.little_buildings.built.iter().filter(|it| it.kind == built.kind).count() > OF_EACH as usize {
            return Err(LookupError::wrong(
                "the set-up uses more little buildings than the game has",
                "there are 6 of each kind",
            ));
        }
        Ok(())
    }),
);

static SUPPLY: Phrase = Phrase::fact(
    "{player} supply {number} little shed|house|tower",
    "red supply 2 little shed",
    "the buildings of one kind that a player has left",
    |game, args| shared::check_count(game, args, &SUPPLY, kind_named(args).supply(game)),
    (Stage::Remainder, |game, args| shared::give_count(kind_named(args).supply_mut(game), args)),
)
.sets("{0}'s little {2} supply");

fn kind_named(args: Args) -> LittleBuilding {
    LittleBuilding::named(args.read::<(PlayerId, u32, &str)>().2)
}

static CONTENTS: Contents = Contents {
    name: "little-buildings",
    title: "Little Buildings",
    components: &[Component { name: "little-buildings", phrases: &[&BUILD, &STANDS, &SUPPLY], ..Component::EMPTY }],
    tiles: &[],
};

actions!(LittleBuildings: Build);

#[derive(Clone, Default)]
pub struct LittleBuildings {
    supply: [ByPlayer<u32>; 3],
    built: Vec<Built>,
}

#[derive(Clone, Copy, PartialEq)]
struct Built {
    tile: TileId,
    kind: LittleBuilding,
}

impl Built {
    fn named(game: &Game, args: Args) -> Result<Built, LookupError> {
        let (name, cell) = args.read();
        Ok(Built { tile: tile_at(game, cell)?, kind: LittleBuilding::named(name) })
    }

    fn fact(self, game: &Game) -> String {
        say!(STANDS, self.kind.name(), game.board.cell(self.tile))
    }
}

/// The tiles whose buildings count for a feature.
fn tiles_for(game: &Game, part: PartId) -> Vec<TileId> {
    let board = &game.board;
    let is_in_monastery = base::is_in_cloister(board, part) && board.twin(part).is_some();
    let is_prior = is_in_monastery && !board.kind(part).is_cloister();
    match game.reading(r::PRIOR) {
        r::Prior::Around if is_prior => board.tiles_near(board.tile_of(part)).collect(),
        r::Prior::Lines if is_prior => base::tiles_in_line(board, board.tile_of(part)).collect(),
        r::Prior::AllLines if is_in_monastery => base::tiles_in_line(board, board.tile_of(part)).collect(),
        _ => base::tiles_counted_by(board, part),
    }
}

impl Expansion for LittleBuildings {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Actions;
    type Tasks = Nothing;

    fn hand_out_pieces(game: &mut Game) {
        game.rules.little_buildings.supply =
            [game.players().map(|player| (player, OF_EACH / game.names().len() as u32)).collect(); 3];
    }

    fn figure_actions(_: &Game, out: &mut Vec<Action>) {
        out.extend(LittleBuilding::ALL.map(|kind| Action::from(Build(kind))));
    }

    fn appraise(game: &Game, &Appraisal { part, purpose, .. }: &Appraisal, award: &mut Award) {
        let kind = game.board.kind(part);
        let pays = base::pays_majority_at_end(kind) && !with::ghosts::takes_no_bonus(kind);
        if !pays || !matches!(purpose, Purpose::Feature | Purpose::Barn) {
            return;
        }
        // A field may have hundreds of tiles, so it is quicker to ask the few that have a building.
        let tiles = kind.building.map(|_| tiles_for(game, part));
        let is_counted = |it: &&Built| match &tiles {
            Some(tiles) => game.board.squares(it.tile).any(|square| tiles.contains(&square)),
            None => game.board.all_parts_of(it.tile).any(|own| game.board.same_feature(own, part)),
        };
        let built = game.rules.little_buildings.built.iter().filter(is_counted);
        let is_graded = game.reading(r::POINTS) == r::Points::Is321;
        let points = built.map(|it| if is_graded { it.kind.graded_points() } else { 1 });
        award.tally.add_extra(points.sum(), "points of little buildings", 1);
    }

    fn show(game: &Game, out: &mut Vec<ShownFact>) {
        for built in &game.rules.little_buildings.built {
            out.push(ShownFact {
                fact: built.fact(game),
                token: Some(BoardToken::new(built.kind.glyph(), built.tile, None)),
            });
        }
    }

    fn invariants(game: &Game) -> Result<(), String> {
        let board = &game.board;
        base::forbid_scoring(game, r::BONUS, |award| {
            // Later in a turn, a feature or the buildings may have grown.
            let is_land = |&part: &PartId| game.waiting() == Waiting::Over && board.kind(part).building.is_none();
            let stands_alone = |&part: &PartId| {
                board.kind(part) != &FIELD || game.reading(ruling::base::FARMS) != ruling::base::Farms::FirstEdition
            };
            award.part.filter(is_land).filter(stands_alone).is_some_and(|part| {
                let on_it = |it: &&Built| board.parts_of(it.tile).any(|it| board.same_feature(it, part));
                let buildings = game.rules.little_buildings.built.iter().filter(on_it).count() as i32;
                award.tally.shared_by.is_none()
                    && award.tally.void.is_none()
                    && !award.tally.is_blank()
                    && award.tally.total() - award.tally.adjustment() < buildings
            })
        })
    }
}

#[derive(Clone)]
pub struct Build(pub LittleBuilding);

impl Playable<Rules> for Build {
    fn ruling(&self) -> Ruling {
        r::BUILD
    }

    fn say(&self, _: &Game) -> String {
        say!(BUILD, self.0.name())
    }

    fn slot(&self) -> Option<Slot> {
        Some(Slot::Figure)
    }

    fn check(&self, game: &Game, player: PlayerId, sink: &mut Objections) -> Legality {
        sink.forbid_if(self.0.supply(game)[player] == 0, r::SUPPLY, "the player has no such building left")
    }

    fn apply(self, game: &mut Game, player: PlayerId) {
        self.0.supply_mut(game)[player] -= 1;
        game.rules.little_buildings.built.extend(game.turn.tile.map(|tile| Built { tile, kind: self.0 }));
    }
}
