//! Solovei Razboynik's tree, which takes figures off its road, and Vodyanoy's lake, which takes those around it.

use crate::rules::prelude::*;
use ruling::russian_promos as r;

const PENALTY: i32 = -2;

pub static TREE_MARK: Mark = Mark { name: "razboynik", host: Host::Building(&TREE), glyph: '♠' };
static TREE: Kind = Kind { claim: Claim::Reserved, ..Kind::scenery("razboynik", &TREE_MARK) };
pub static LAKE_MARK: Mark = Mark { name: "vodyanoy", host: Host::Building(&LAKE), glyph: 'Ω' };
static LAKE: Kind = Kind { claim: Claim::Reserved, ..Kind::scenery("vodyanoy", &LAKE_MARK) };

pub static RESCUE: Way = Way { is_figure_action: true, ..Way::new("rescue", r::RESCUE, WayKind::Remove(check_rescue)) };

pub fn is_trap(kind: &Kind) -> bool {
    kind == &TREE || kind == &LAKE
}

pub fn can_be_trapped(kind: &FigureKind) -> bool {
    kind.role == Role::Follower || kind.needs_follower
}

pub fn check_arrival(game: &Game, arrival: &Arrival, sink: &mut Objections) -> Legality {
    if [r::TREE, r::VODYANOY].contains(&arrival.cause) {
        return ALLOWED;
    }
    sink.forbid_if(game.board.kind(arrival.part) == &TREE, r::TREE, "nobody is put in the tree")?;
    sink.forbid_if(
        game.board.tile(game.board.tile_of(arrival.part)).shows(&LAKE) && !arrival.figure.kind.on_corner,
        r::VODYANOY,
        "the lake's tile takes no figure",
    )
}

fn check_rescue(game: &Game, figure: &Figure, player: PlayerId, sink: &mut Objections) -> Legality {
    let is_trapped = figure.part().is_some_and(|part| is_trap(game.board.kind(part)));
    sink.forbid_if(figure.owner != player || !is_trapped, r::RESCUE, "this is no figure of the player's in a trap")?;
    let is_new = figure.part().is_some_and(|part| game.is_new(part));
    sink.forbid_if(is_new && !game.on(r::RESCUE_AT_ONCE), r::RESCUE_AT_ONCE, "this trap has just been laid")
}

/// The lakes take whoever is beside them, and then these trees strike.
#[derive(Clone)]
pub struct SpringTraps {
    trees: SmallVec<[PartId; 2]>,
}

fn road_of(game: &Game, tree: PartId) -> Option<PartId> {
    let board = &game.board;
    let mut roads = board.parts_of(board.tile_of(tree)).filter(|&part| board.kind(part) == &ROAD);
    let (printed, bridge) = (roads.next(), roads.next());
    let runs_east = |&bridge: &PartId| board.part(bridge).halves.meets(Halves::of_side(Side::East));
    bridge.filter(|it| runs_east(it) && !game.on(r::TREE_BRIDGE)).or(printed)
}

impl SpringTraps {
    /// Sets off every lake, and the trees on whose road one of these parts lies.
    pub fn schedule(game: &mut Game, parts: &[PartId]) {
        let board = &game.board;
        let is_roused = |&tree: &PartId| {
            road_of(game, tree).is_some_and(|road| parts.iter().any(|&part| board.same_feature(part, road)))
        };
        let trees = board.features_of(&TREE).filter(is_roused).collect();
        game.schedule(Moment::TRAPS, SpringTraps { trees });
    }
}

fn capture(game: &mut Game, mut victims: Vec<Figure>, trap: PartId, ruling: Ruling) {
    victims.retain(|victim| !game.on(r::BARRED_TRAP) || !Arrival::new(victim, trap, ruling).is_banned(game));
    // A builder or pig goes first, or it would go home with its follower.
    victims.sort_by_key(Figure::is_follower);
    for victim in victims {
        shared::relocate_and_record(game, victim.id, trap, ruling);
    }
}

fn is_prey(game: &Game, figure: &Figure) -> bool {
    figure.is_follower() || (figure.kind.needs_follower && game.on(r::SPECIALS))
}

fn prey_of_lake(game: &Game, lake: PartId) -> Vec<Figure> {
    let board = &game.board;
    let is_near =
        |figure: &Figure| board.tiles_near(board.tile_of(lake)).any(|tile| shared::is_exposed(game, figure, tile));
    let keeps = |kind: &Kind| kind == &LAKE || kind.is_shelter || (kind == &TREE && !game.on(r::LAKE_FIRST));
    let prey = game.figures.standing().filter(|&(it, at)| is_prey(game, it) && !keeps(board.kind(at)) && is_near(it));
    prey.map(|(figure, _)| *figure).collect()
}

/// The figures nearest to it along its road, or by the other reading all the road's followers.
fn prey_of_tree(game: &Game, tree: PartId) -> Vec<Figure> {
    let road = road_of(game, tree).map(|road| game.board.walk(road, |_| false)).unwrap_or_default();
    let distance = |figure: &Figure| road.iter().find(|&&(part, _)| figure.part() == Some(part)).map(|&(_, far)| far);
    let on_road = || game.figures.all().iter().filter(|it| distance(it).is_some());
    if game.reading(r::TREE_TAKES) == r::TreeTakes::All {
        return on_road().filter(|it| it.is_follower()).copied().collect();
    }
    let prey = || on_road().filter(|it| is_prey(game, it));
    let least = prey().filter_map(distance).min();
    prey().filter(|it| distance(it) == least).copied().collect()
}

/// Nobody stays beside a lake, unless a flea or the dragon may have barred it when it last struck.
pub fn invariants(game: &Game) -> Result<(), String> {
    let bans = [ruling::plague::OUTBREAK, ruling::princess_and_dragon::VOLCANO];
    if game.waiting() != Waiting::BetweenTurns || bans.into_iter().any(|it| game.rules.uses().plays_page_of(it)) {
        return Ok(());
    }
    let spared: Vec<_> = game.board.features_of(&LAKE).flat_map(|lake| prey_of_lake(game, lake)).collect();
    base::check_figures(game, "stands beside the lake", |figure, _| spared.iter().any(|it| it.id == figure.id))
}

impl Task<Rules> for SpringTraps {
    fn run(self, game: &mut Game) {
        let mut traps: Vec<_> = game.board.features_of(&LAKE).chain(self.trees).collect();
        if !game.on(r::LAKE_FIRST) {
            traps.sort_by_key(|&trap| place_in_jcloisterzone(game.board.cell_of(trap)));
        }
        for trap in traps {
            if game.board.kind(trap) == &LAKE {
                capture(game, prey_of_lake(game, trap), trap, r::VODYANOY);
            } else {
                capture(game, prey_of_tree(game, trap), trap, r::TREE);
            }
        }
    }
}

/// JCloisterZone goes through the cells as its hash table keeps them: by five bits of the hash at a time, the lowest first.
fn place_in_jcloisterzone(cell: Cell) -> [u32; 7] {
    let hash = ((i32::from(cell.x) << 16) ^ i32::from(cell.y)) as u32;
    std::array::from_fn(|level| (hash >> (5 * level)) & 31)
}

/// What one follower in the lake costs at the end.
pub fn appraise(game: &Game, part: PartId, award: &mut Award) {
    if game.board.kind(part) == &LAKE {
        award.tally.add(1, "followers", PENALTY);
        award.ruling = r::LAKE_PENALTY;
    }
}

#[derive(Clone)]
pub struct PayForDrowned;

impl Task<Rules> for PayForDrowned {
    fn run(self, game: &mut Game) {
        let drowned =
            game.figures.on_land(&game.board).filter(|&(_, at)| game.board.kind(at) == &LAKE).map(|(figure, _)| figure);
        shared::pay_each(game, base::followers_by_player(drowned), ("followers", PENALTY), LAKE.name, r::LAKE_PENALTY);
    }
}
