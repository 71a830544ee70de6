//! The wagon, which may move on to a feature nearby once its own has been scored.

use super::r;
use crate::board::Part;
use crate::rules::prelude::*;

pub static WAGON: FigureKind = FigureKind {
    name: "wagon",
    living: false,
    stands_on: |kind| kind.claim == Claim::Open && kind != &FIELD && !kind.is_lookout(),
    ruling: r::WAGON,
    glyph: 'w',
    ..base::FOLLOWER
};

pub static MOVE: Phrase = Phrase::step(
    "move wagon to {spot}",
    "move wagon to road at 0,0",
    "moves a wagon on after its feature is scored",
    |game, args| Ok(MoveWagon(args.read::<SpotRef>().find(game)?).into()),
);

pub fn scored(game: &mut Game, wagon: FigureId) {
    let figure = game.figures[wagon];
    let Some(from) = figure.part().filter(|_| figure.kind == &WAGON) else { return };
    if game.now().is_in(Slot::Scoring) && !game.board.kind(from).is_shelter {
        let seats_away = game.players_from(game.turn.player).position(|player| player == figure.owner).unwrap_or(0);
        game.schedule(Moment::WAGONS.for_seat(seats_away), WagonMovesOn { wagon, from });
    }
}

/// The parts that touch one part of a tile, by their index. Two fields in front of a city cap are parted by a path, which
/// joins the city to the roads that end in the open: at a crossing, or over a river.
pub fn joined_on_tile(tile: Tile, own: usize) -> Vec<usize> {
    let parts = tile.parts();
    let touched = |index: usize, kind: &Kind| parts[index].borders().filter(|&it| parts[it].kind == kind).count();
    let is_on_path = |&index: &usize| {
        let other = if parts[index].kind == &CITY { &ROAD } else { &CITY };
        [&CITY, &ROAD].contains(&parts[index].kind)
            && parts[index].halves.count() == 2
            && touched(index, &FIELD) == 2
            && touched(index, other) == 0
            && parts[index].borders().all(|it| parts[it].kind.building.is_none())
    };
    let on_path: Vec<_> = (0..parts.len()).filter(is_on_path).collect();
    let is_path =
        on_path.contains(&own) && [&CITY, &ROAD].iter().all(|&it| on_path.iter().any(|&at| parts[at].kind == it));
    let is_joined = |&other: &usize| {
        is_path && on_path.contains(&other)
            || lies_on(&parts[own], &parts[other])
            || lies_on(&parts[other], &parts[own])
    };
    parts[own].borders().chain((0..parts.len()).filter(|&it| it != own).filter(is_joined)).collect()
}

/// What the pictures join although no road ends there: a cloister and the city that crosses its tile, a church and the
/// road past its door, and a road that ends at a fork of three.
fn lies_on(one: &Part, other: &Part) -> bool {
    let crosses = other.halves.count() == 4 && other.halves == other.halves.turned(2);
    if other.kind == &CITY {
        one.kind.is_cloister() && crosses
    } else {
        other.kind == &ROAD && (one.kind.name == "church" || one.kind == &ROAD && other.halves.count() == 6)
    }
}

/// The wagon has gone home with the others, and comes back from there if it moves on.
#[derive(Clone, Copy)]
pub struct WagonMovesOn {
    wagon: FigureId,
    from: PartId,
}

impl WagonMovesOn {
    fn in_reach(self, game: &Game) -> Vec<PartId> {
        let board = &game.board;
        if game.reading(r::WAGON_MOVE) == r::WagonMove::AdjacentTile {
            let tiles = board.all_tiles_near(board.tile_of(self.from)).into_iter();
            return tiles.flat_map(|tile| board.parts_of(tile)).collect();
        }
        let mut features: Vec<_> = self.touching(board).map(|part| board.feature(part)).collect();
        features.sort_unstable();
        features.dedup();
        features.into_iter().flat_map(|feature| board.feature_parts(feature)).collect()
    }

    /// The parts that directly join the scored feature.
    fn touching(self, board: &Board) -> impl Iterator<Item = PartId> {
        let on_tile = move |part: PartId| {
            let tile = board.tile_of(part);
            joined_on_tile(board.tile(tile), board.index_of(part))
                .into_iter()
                .filter_map(move |index| board.parts_of(tile).nth(index))
        };
        let joined = board.feature_parts(self.from).flat_map(move |part| on_tile(part).chain(board.across_walls(part)));
        joined.filter(|&part| board.kind(part) != &FIELD)
    }
}

impl Task<Rules> for WagonMovesOn {
    fn decision(&self, game: &Game) -> Option<Decision> {
        let wagon = &game.figures[self.wagon];
        (wagon.place == Place::Supply).then_some(Decision::optional("wagon", wagon.owner))
    }

    fn takes(&self, _: &Game, action: &Action) -> bool {
        MoveWagon::is(action)
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        out.extend(self.in_reach(game).into_iter().map(|part| Action::from(MoveWagon(part))));
    }
}

#[derive(Clone)]
pub struct MoveWagon(pub PartId);

impl Playable<Rules> for MoveWagon {
    fn ruling(&self) -> Ruling {
        r::WAGON_MOVE.into()
    }

    fn say(&self, game: &Game) -> String {
        say!(MOVE, spot_at(game, self.0))
    }

    fn check(&self, game: &Game, player: PlayerId, sink: &mut Objections) -> Legality {
        let (board, part) = (&game.board, self.0);
        if !base::may_stand(game, &WAGON, board.kind(part)) || board.kind(part).is_holding_area {
            sink.forbid(r::WAGON, format_args!("no wagon goes on {}", with_article(board.kind(part).name)))?;
            sink.forbid(r::WAGON_MOVE, "it moves on to a road, a city or a cloister")?;
        }
        let is_far = game.pending().and_then(WagonMovesOn::of).is_some_and(|task| !task.in_reach(game).contains(&part));
        sink.forbid_if(is_far, r::WAGON_MOVE, "this is out of the wagon's reach")?;
        let is_beyond = |task: &WagonMovesOn| !game.on(r::WAGON_ANY_TILE) && task.touching(board).all(|it| it != part);
        let is_connected = game.reading(r::WAGON_MOVE) == r::WagonMove::Connected;
        let first_edition = game.pending().and_then(WagonMovesOn::of).filter(|_| is_connected);
        let is_beyond = first_edition.is_some_and(is_beyond);
        sink.forbid_if(is_beyond, r::WAGON_ANY_TILE, "this part does not touch the scored feature")?;
        let leaves_abbey = first_edition.is_some_and(|task| board.tile(board.tile_of(task.from)).is_walled());
        sink.forbid_if(
            leaves_abbey && !game.on(r::WAGON_FROM_ABBEY),
            r::WAGON_FROM_ABBEY,
            "no way leads out of an abbey",
        )?;
        sink.forbid_if(base::is_finished(game, part), r::WAGON_MOVE, "this feature is completed")?;
        sink.forbid_if(
            base::occupant_of(game, part).is_some() && !hooks::admits(game, &Put::new(player, &WAGON, part)),
            r::WAGON_MOVE,
            "this feature is occupied",
        )?;
        let wagon = game.figures.in_supply(player, &WAGON).map(|it| &game.figures[it]);
        wagon.map_or(ALLOWED, |wagon| Arrival::new(wagon, part, r::WAGON_MOVE).check_bans(game, sink))
    }

    fn apply(self, game: &mut Game, _: PlayerId) {
        let wagon = game.answered().and_then(WagonMovesOn::of).map(|task| task.wagon);
        wagon.inspect(|&wagon| game.enter(wagon, Place::On(self.0), r::WAGON_MOVE));
    }
}
