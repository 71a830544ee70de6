//! Castles in Germany: tiles of two cells that players hold, each with a castle that enriches its roads and cities.

use crate::rules::prelude::*;
use crate::rules::shared::{OwnTile, OwnTileKind, OwnTiles, Receive};
use ruling::german_castles as r;

const BONUS: i32 = 3;

static CASTLES: OwnTileKind = OwnTileKind {
    name: "german-castle",
    deal: r::DEAL,
    deal_at: Moment::DEAL_GERMAN_CASTLES,
    offer_at: Moment::OFFER_GERMAN_CASTLE,
    holding: &HOLDING,
    say_receiving: |piece| say!(RECEIVE, piece.0, piece.1),
    tiles: |game| &game.rules.german_castles.tiles,
    tiles_mut: |game| &mut game.rules.german_castles.tiles,
    in_box,
    is_drafted: |_| false,
    read,
    placements,
};

pub static HALF: Mark = Mark { name: "german-castle", host: Host::Pointer(Some(&CASTLE)), glyph: '♖' };
pub static CASTLE: Kind = Kind {
    name: "german-castle",
    building: Some(Building { completed_by: Ring::Eight, ends: RoadEnd::DeadEnds, ..Building::of(&HALF) }),
    ..Kind::PLAIN
};

static PLACE: Phrase = Phrase::step(
    "place {tile} at {cell} and {tile} at {cell}",
    "place FFFR+german-castle:E at 1,0 and FFFF+german-castle:W at 2,0",
    "lays a castle tile, whose halves point at each other",
    |_, args| {
        let (tile, cell, other_tile, other_cell) = args.read();
        Ok(PlaceCastle([Placement { tile, cell }, Placement { tile: other_tile, cell: other_cell }]).into())
    },
);

static RECEIVE: Phrase = Phrase::step(
    "receive german-castle {tile} and {tile}",
    "receive german-castle FFFR+german-castle:E and FFFF+german-castle:W",
    "the halves of a castle tile that the player is dealt, after `given tiles undealt`",
    |_, args| {
        let (one, other) = args.read();
        Ok(Receive(&CASTLES, OwnTile(one, Some(other))).into())
    },
);

static HOLDING: Phrase = Phrase::setting(
    "{player} german-castles {tiles}",
    "red german-castles FFFR+german-castle:E, FFFF+german-castle:W",
    "exactly the castle tiles that a player holds, two halves each, or `empty`; unless given, any may be laid",
    |game, args| CASTLES.check_holding(game, args),
    (Stage::Pieces, |game, args| CASTLES.give_holding(game, args)),
)
.sets("{0}'s castle tiles");

static SUPPLY: Phrase = Phrase::fact(
    "{player} supply {number} german-castle|german-castles",
    "red supply 1 german-castle",
    "how many castle tiles a player holds",
    |game, args| shared::check_count(game, args, &SUPPLY, game.rules.german_castles.tiles.left),
    (Stage::Remainder, |game, args| shared::give_count(&mut game.rules.german_castles.tiles.left, args)),
)
.sets("{0}'s german-castle supply");

/// The list alternates western and eastern halves.
static CONTENTS: Contents = Contents {
    name: "german-castles",
    title: "Castles in Germany",
    components: &[Component {
        name: "german-castles",
        marks: &[&HALF],
        phrases: &[&PLACE, &RECEIVE, &SUPPLY, &HOLDING, &shared::UNDEALT],
        decisions: &["german-castle", "deal"],
        ..Component::EMPTY
    }],
    tiles: &[
        Printed::new(
            "german-castle-a-west",
            1,
            "RFFR+junction+field:NNW.WNW+field:NNE.ENE+field:ESE.S.WSW+german-castle:E",
        ),
        Printed::new("german-castle-a-east", 1, "CFRF+field:WNW.E.SSE/N+field:SSW.WSW+german-castle:W"),
        Printed::new(
            "german-castle-b-west",
            1,
            "RFRF+junction+field:NNW.W.SSW+field:NNE.ENE+field:ESE.SSE+german-castle:E",
        ),
        Printed::new("german-castle-b-east", 1, "RCFF+field:WNW.NNW+field:NNE.S.WSW/E+german-castle:W"),
        Printed::new("german-castle-c-west", 1, "FFFR+field:WNW.N.ENE+field:ESE.S.WSW+german-castle:E"),
        Printed::new(
            "german-castle-c-east",
            1,
            "CRRF+junction+field:WNW.ENE/N+field:ESE.SSE+field:SSW.WSW+german-castle:W",
        ),
        Printed::new("german-castle-d-west", 1, "CFFR+field:WNW.ENE/N+field:ESE.S.WSW+german-castle:E"),
        Printed::new(
            "german-castle-d-east",
            1,
            "FRRF+junction+field:WNW.N.ENE+field:ESE.SSE+field:SSW.WSW+german-castle:W",
        ),
        Printed::new("german-castle-e-west", 1, "FFFR+field:WNW.N.ENE+field:ESE.S.WSW+german-castle:E"),
        Printed::new(
            "german-castle-e-east",
            1,
            "CRRF+junction+field:WNW.ENE/N+field:ESE.SSE+field:SSW.WSW+german-castle:W",
        ),
        Printed::new("german-castle-f-west", 1, "RFFC+field:NNW.S.ESE/W+field:NNE.ENE+german-castle:E"),
        Printed::new(
            "german-castle-f-east",
            1,
            "FRRF+junction+field:WNW.N.ENE+field:ESE.SSE+field:SSW.WSW+german-castle:W",
        ),
    ],
};

actions!(GermanCastles: PlaceCastle);

#[derive(Clone, Default)]
pub struct GermanCastles {
    tiles: OwnTiles,
}

/// The side on which a half has its other half.
fn inner_side(half: Tile) -> Option<Side> {
    half.aim(&HALF).filter(|aim| !aim.is_corner())?.sides().next()
}

fn are_a_pair(one: Placement, other: Placement) -> bool {
    inner_side(one.tile).is_some_and(|side| {
        one.cell.beside(side) == other.cell
            && inner_side(other.tile) == Some(side.opposite())
            && one.tile.edge(side) == other.tile.edge(side.opposite())
    })
}

fn in_box(game: &Game) -> Vec<OwnTile> {
    let tile = |half: &Printed| half.tile(game.rules.uses());
    CONTENTS.tiles.as_chunks().0.iter().map(|[west, east]| OwnTile(tile(west), Some(tile(east)))).collect()
}

fn read(halves: &[Tile]) -> Result<Vec<OwnTile>, LookupError> {
    let piece = |pair: &[Tile]| {
        let &[tile, other] = pair else { return None };
        let beside = Placement { tile: other, cell: Cell::ORIGIN.beside(inner_side(tile)?) };
        are_a_pair(Placement { tile, cell: Cell::ORIGIN }, beside).then_some(OwnTile(tile, Some(other)))
    };
    halves.chunks(2).map(piece).collect::<Option<_>>().ok_or_else(|| {
        let help = "name both halves of each, as in `german-castle-a-west, german-castle-a-east`";
        LookupError::wrong("these are no pairs of halves that match and point at each other", help)
    })
}

fn placements(game: &Game, piece: OwnTile, out: &mut Vec<Action>) {
    let OwnTile(west, Some(east)) = piece else { return };
    for [tile, other] in
        (0..4).flat_map(|turn| [[west, east], [east, west]].map(|pair| pair.map(|half| half.turned(turn))))
    {
        let pair = |cell: Cell| {
            Some(PlaceCastle([
                Placement { tile, cell },
                Placement { tile: other, cell: cell.beside(inner_side(tile)?) },
            ]))
        };
        out.extend(
            game.board.open_cells().filter(|&cell| game.board.accepts(tile, cell)).filter_map(pair).map(Action::from),
        );
    }
}

/// Makes one castle of this half and its other.
fn join_halves(board: &mut Board, half: PartId) {
    let lying = |part| Placement { tile: board.tile(board.tile_of(part)), cell: board.cell_of(part) };
    let other = board
        .features_of(&CASTLE)
        .flat_map(|it| board.feature_parts(it))
        .find(|&other| are_a_pair(lying(half), lying(other)));
    if let Some(other) = other.filter(|&other| !board.same_feature(half, other)) {
        board.link(half, other);
    }
}

impl Expansion for GermanCastles {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Actions;
    type Tasks = Nothing;

    fn hand_out_pieces(game: &mut Game) {
        game.rules.german_castles.tiles = OwnTiles::with_each(game, game.number(r::SUPPLY));
    }

    fn tiles_given(game: &mut Game) {
        for half in game.board.features_of(&CASTLE).collect::<Vec<_>>() {
            join_halves(&mut game.board, half);
            for other in game.board.feature_tiles(half).collect::<Vec<_>>() {
                base::join_squares(game, game.board.tile_of(half), other);
            }
        }
    }

    /// They are dealt, and not drawn.
    fn fill_bag(_: &Game, bag: &mut Vec<Tile>) {
        bag.retain(|tile| !tile.has(&HALF));
    }

    fn set_up(game: &mut Game, _: bool) -> Result<(), SetupError> {
        CASTLES.set_up(game);
        let Some(lone) = game.board.features_of(&CASTLE).find(|&it| game.board.feature_size(it) == 1) else {
            return Ok(());
        };
        let (cell, help) = (
            game.board.cell_of(lone),
            "write `+german-castle:E` on the western half and `+german-castle:W` on the eastern",
        );
        Err(SetupError { cell, message: format!("the castle at {cell} lacks its other half"), help: help.into() })
    }

    fn gives_turn(game: &Game, player: PlayerId) -> bool {
        game.on(r::AFTER_LAST_TILE) && game.rules.german_castles.tiles.goes_on_with(game, player)
    }

    fn turn_begins(game: &mut Game) {
        CASTLES.turn_begins(game);
    }

    fn second_half_begins(game: &mut Game) {
        CASTLES.offer(game);
    }

    fn tile_source(_: &Game, tile: Tile) -> Option<TileSource> {
        tile.has(&HALF).then_some(TileSource::Own(r::SUPPLY.into()))
    }

    fn check_action(_: &Game, action: &Action, sink: &mut Objections) -> Legality {
        sink.forbid_if(
            action.lays().is_some_and(|tile| tile.has(&HALF)) && !PlaceCastle::is(action),
            r::PLACING,
            "both halves are laid together, joined by `and`",
        )
    }

    fn show(game: &Game, out: &mut Vec<ShownFact>) {
        CASTLES.show(game, out);
    }

    fn invariants(game: &Game) -> Result<(), String> {
        let (board, is_half) = (&game.board, |tile| game.board.tile(tile).has(&HALF));
        base::ensure_for_tiles(game, r::APART, |tile| {
            !is_half(tile) || board.tiles_near(tile).filter(|&it| is_half(it)).count() == 2
        })?;
        CASTLES.invariants(game)
    }

    fn appraise(game: &Game, &Appraisal { part, is_completed, .. }: &Appraisal, award: &mut Award) {
        let board = &game.board;
        if board.kind(part) == &CASTLE {
            let mut tiles = base::tiles_counted_by(board, part);
            tiles.sort_unstable();
            tiles.dedup();
            award.tally.clear();
            award.tally.add(tiles.len() as u32, "tiles", 1);
            award.ruling = if board.is_closed(part) { r::CASTLE_POINTS } else { r::FINAL_SCORING };
        } else if [&ROAD, &CITY].contains(&board.kind(part)) && is_completed {
            award.tally.add(board.features_along(part, &CASTLE).len() as u32, "German castles", BONUS);
        }
    }
}

#[derive(Clone)]
pub struct PlaceCastle([Placement; 2]);

impl PlaceCastle {
    fn piece(&self) -> OwnTile {
        OwnTile(self.0[0].tile, Some(self.0[1].tile))
    }
}

impl Playable<Rules> for PlaceCastle {
    fn ruling(&self) -> Ruling {
        r::PLACING
    }

    fn say(&self, _: &Game) -> String {
        let [one, other] = self.0;
        say!(PLACE, one.tile, one.cell, other.tile, other.cell)
    }

    fn slot(&self) -> Option<Slot> {
        Some(Slot::Tile)
    }

    fn lays(&self) -> Option<Tile> {
        Some(self.0[0].tile)
    }

    fn check(&self, game: &Game, _: PlayerId, sink: &mut Objections) -> Legality {
        let board = &game.board;
        sink.forbid_if(
            !are_a_pair(self.0[0], self.0[1]),
            r::PLACING,
            "these are no two halves that match and point at each other",
        )?;
        sink.forbid_if(self.0.iter().any(|it| board.at(it.cell).is_some()), r::PLACING, "both cells must be empty")?;
        for Placement { tile, cell } in self.0 {
            board.clashes(tile, cell).next().map_or(ALLOWED, |clash| {
                sink.forbid(r::PLACING, &clash)?;
                sink.forbid(ruling::base::EDGES_MATCH, clash)
            })?;
            sink.forbid_if(
                cell.around().iter().filter_map(|&it| board.at(it)).any(|it| board.tile(it).has(&HALF)),
                r::APART,
                "another castle tile lies next to it",
            )?;
            hooks::check_place(game, tile, cell, sink)?;
        }
        sink.forbid_if(
            !self.0.iter().any(|it| board.accepts(it.tile, it.cell)),
            r::PLACING,
            "neither half fits against a tile",
        )?;
        game.rules.german_castles.tiles.check(game, self.piece(), r::SUPPLY.into(), sink)?;
        hooks::check_chosen_tile(game, &self.0[0], sink)
    }

    fn apply(self, game: &mut Game, player: PlayerId) {
        game.rules.german_castles.tiles.lay(player, self.piece());
        base::lay_all(game, &self.0);
        if let Some(half) = game.turn.tile.and_then(|tile| game.board.part_on(tile, &CASTLE)) {
            join_halves(&mut game.board, half);
        }
    }
}
