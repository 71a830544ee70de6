//! The Ferries: a ferry links two roads of a lake, and whoever extends them may link two others.

use crate::rules::prelude::*;
use ruling::ferries as r;

pub static LAKE: Mark = Mark { name: "ferry", host: Host::Tile, glyph: '≋' };

const ROUTES: [&str; 6] = ["north-south", "east-west", "north-east", "north-west", "south-east", "south-west"];

static PUT: Phrase = Phrase::step(
    "put ferry north-south|east-west|north-east|north-west|south-east|south-west",
    "put ferry east-west",
    "links two roads of the new lake, after the figure",
    |game, args| {
        Ok(Ferry { lake: game.turn.tile.ok_or(LookupError::NoTileYet)?, route: args.read(), is_new: true }.into())
    },
);

static MOVE: Phrase = Phrase::step(
    "move ferry at {cell} north-south|east-west|north-east|north-west|south-east|south-west",
    "move ferry at 0,0 east-west",
    "links two other roads of a lake",
    |game, args| Ok(Ferry::named(game, args)?.into()),
);

static LIES: Phrase = Phrase::fact(
    "ferry at {cell} north-south|east-west|north-east|north-west|south-east|south-west",
    "ferry at 0,0 east-west",
    "the two roads that a lake's ferry links",
    |game, args| {
        let named = Ferry::named(game, args)?;
        let actual = on_lake(game, named.lake);
        if actual.is_none() && named.stubs(game).is_none() {
            return Finding::vacuous("no such ferry can lie there", "name a `+ferry` tile, and two of its roads");
        }
        Finding::equal(actual, Some(named), actual.map_or_else(|| "no ferry there".into(), |it| it.fact(game)))
    },
    (Stage::OnTiles, |game, args| {
        let ferry = Ferry::named(game, args)?;
        if ferry.stubs(game).is_none() || on_lake(game, ferry.lake).is_some() {
            return Err(LookupError::wrong(
                "no such ferry can lie there",
                "it needs a `+ferry` tile with no other, and a road on both of those sides",
            ));
        }
        ferry.launch(game);
        Ok(())
    }),
);

static CONTENTS: Contents = Contents {
    name: "ferries",
    title: "The Ferries",
    components: &[Component {
        name: "ferries",
        tile_error: |tile| {
            (tile.has(&LAKE) && tile.parts().iter().filter(|it| it.kind == &ROAD && it.halves.count() == 2).count() < 3)
                .then_some("a lake needs three or four roads that end at it")
        },
        marks: &[&LAKE],
        landmarks: &[&LAKE],
        phrases: &[&PUT, &MOVE, &LIES],
        decisions: &["ferry"],
        ..Component::EMPTY
    }],
    tiles: &[
        Printed::new("ferry-1", 3, "CRRR+ferry"),
        Printed::new("ferry-2", 4, "FRRR+ferry"),
        Printed::new("ferry-3", 1, "RRRR+ferry"),
    ],
};

actions!(Ferries: Ferry);
tasks!(Ferries: MoveFerries);

#[derive(Clone, Default)]
pub struct Ferries {
    all: Vec<Ferry>,
    /// The lakes whose ferry has been laid or moved with the latest tile.
    settled: Vec<TileId>,
}

impl Expansion for Ferries {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Actions;
    type Tasks = Tasks;

    fn set_up(game: &mut Game, _: bool) -> Result<(), SetupError> {
        let lacking = game.board.tiles().find(|&it| game.board.tile(it).has(&LAKE) && on_lake(game, it).is_none());
        SetupError::on(game, lacking, "there is no ferry on the lake", "add one, as in `given ferry at 0,0 east-west`")
    }

    fn tile_placed(game: &mut Game, _: TileId) {
        game.rules.ferries.settled.clear();
        for is_new in [true, false] {
            game.schedule(Moment::FERRIES, MoveFerries { is_new });
        }
    }

    fn show(game: &Game, out: &mut Vec<ShownFact>) {
        out.extend(game.rules.ferries.all.iter().map(|it| ShownFact {
            fact: it.fact(game),
            token: Some(BoardToken {
                route: it.sides().collect::<Vec<_>>().try_into().ok(),
                ..BoardToken::new('═', it.lake, it.stubs(game).map(|[one, _]| one))
            }),
        }));
    }

    fn invariants(game: &Game) -> Result<(), String> {
        base::ensure_for_tiles(game, r::PLACE, |it| game.board.tile(it).has(&LAKE) == on_lake(game, it).is_some())?;
        let mut links = game.rules.ferries.all.iter().map(|it| it.stubs(game));
        base::ensure(links.all(|it| it.is_some_and(|[one, other]| game.board.same_feature(one, other))), r::LINK)
    }
}

fn on_lake(game: &Game, lake: TileId) -> Option<Ferry> {
    game.rules.ferries.all.iter().copied().find(|it| it.lake == lake)
}

/// Whether this part of a lake's tile is one that its ferry does not link.
pub fn is_without_ferry(game: &Game, part: PartId) -> bool {
    let stubs = on_lake(game, game.board.tile_of(part)).and_then(|it| it.stubs(game));
    stubs.is_some_and(|stubs| !stubs.contains(&part))
}

/// The lakes of the first ferry in each direction from the new tile.
fn within_reach(game: &Game) -> Vec<TileId> {
    let carries = |part| {
        !game.is_new(part)
            && on_lake(game, game.board.tile_of(part))
                .and_then(|it| it.stubs(game))
                .is_some_and(|stubs| stubs.contains(&part))
    };
    let roads =
        game.new_parts().filter(|&part| game.board.kind(part) == &ROAD).flat_map(|road| game.board.walk(road, carries));
    roads.filter(|&(part, _)| carries(part)).map(|(part, _)| game.board.tile_of(part)).collect()
}

/// The new ferry is laid, or the old ones may move.
#[derive(Clone)]
pub struct MoveFerries {
    is_new: bool,
}

impl Task<Rules> for MoveFerries {
    fn decision(&self, game: &Game) -> Option<Decision> {
        let mut all = Vec::new();
        self.candidates(game, &mut all);
        let decision = if self.is_new { Decision::mandatory } else { Decision::optional };
        all.iter().any(|it| game.would_allow(game.turn.player, it)).then_some(decision("ferry", game.turn.player))
    }

    fn takes(&self, _: &Game, action: &Action) -> bool {
        Ferry::of(action).is_some_and(|ferry| ferry.is_new == self.is_new)
    }

    fn repeats(&self) -> bool {
        true
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        let lakes = if self.is_new { game.new_tile_with(&LAKE).into_iter().collect() } else { within_reach(game) };
        out.extend(
            lakes
                .into_iter()
                .flat_map(|lake| ROUTES.map(|route| Action::from(Ferry { lake, route, is_new: self.is_new }))),
        );
    }

    fn duty(&self, _: &Game, sink: &mut Objections) -> Legality {
        sink.forbid(r::PLACE, "the new lake needs its ferry")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Ferry {
    lake: TileId,
    route: &'static str,
    is_new: bool,
}

impl Ferry {
    /// The ferry between these edges of a lake.
    pub fn between(game: &Game, lake: TileId, edges: Halves) -> Option<Ferry> {
        let all = ROUTES.map(|route| Ferry { lake, route, is_new: on_lake(game, lake).is_none() });
        all.into_iter().find(|it| it.sides().map(Halves::of_side).collect::<Halves>() == edges)
    }

    fn named(game: &Game, args: Args) -> Result<Ferry, LookupError> {
        let (cell, route) = args.read();
        Ok(Ferry { lake: tile_at(game, cell)?, route, is_new: false })
    }

    fn sides(self) -> impl Iterator<Item = Side> {
        self.route.split('-').filter_map(Side::from_name)
    }

    /// The two roads that it links, if the lake has them.
    fn stubs(self, game: &Game) -> Option<[PartId; 2]> {
        let board = &game.board;
        let stub = |side| {
            board.parts_of(self.lake).find(|&it| {
                board.kind(it) == &ROAD
                    && board.part(it).halves == Halves::of_side(side)
                    && board.part(it).count_loose_ends() == 0
            })
        };
        let mut stubs = self.sides().map(stub).filter(|_| board.tile(self.lake).has(&LAKE));
        Some([stubs.next()??, stubs.next()??])
    }

    fn fact(self, game: &Game) -> String {
        say!(LIES, game.board.cell(self.lake), self.route)
    }

    /// Puts it in the place of the lake's ferry, and tells which roads that concerns.
    fn launch(self, game: &mut Game) -> Vec<PartId> {
        let (old, new) = (on_lake(game, self.lake).and_then(|old| old.stubs(game)), self.stubs(game));
        old.inspect(|&[one, other]| game.board.unlink(one, other));
        new.inspect(|&[one, other]| game.board.link(one, other));
        game.rules.ferries.all.retain(|other| other.lake != self.lake);
        game.rules.ferries.all.push(Ferry { is_new: false, ..self });
        old.into_iter().chain(new).flatten().collect()
    }
}

impl Playable<Rules> for Ferry {
    fn ruling(&self) -> Ruling {
        if self.is_new { r::PLACE } else { r::MOVE }
    }

    fn say(&self, game: &Game) -> String {
        if self.is_new { say!(PUT, self.route) } else { say!(MOVE, game.board.cell(self.lake), self.route) }
    }

    fn check(&self, game: &Game, _: PlayerId, sink: &mut Objections) -> Legality {
        sink.forbid_if(self.stubs(game).is_none(), self.ruling(), "a ferry links two roads that end at a lake")?;
        if self.is_new {
            return sink.forbid_if(on_lake(game, self.lake).is_some(), r::PLACE, "this lake has its ferry");
        }
        sink.forbid_if(
            game.rules.ferries.settled.contains(&self.lake),
            r::MOVE_ONCE,
            "this ferry has been laid or moved with this tile",
        )?;
        sink.forbid_if(on_lake(game, self.lake) == Some(*self), r::MOVE, "it lies so already")?;
        sink.forbid_if(
            !within_reach(game).contains(&self.lake),
            r::MOVE,
            "this is not the first ferry on a road of the new tile",
        )
    }

    fn apply(self, game: &mut Game, _: PlayerId) {
        game.rules.ferries.settled.push(self.lake);
        let roads = self.launch(game);
        base::relink(game, &roads);
    }
}
