//! Tiles that a player may take instead of drawing: an open row for everyone, and each player's reserve.

use super::state;
use crate::expansions::base::Draw;
use crate::rules::house_rule::Setting;
use crate::rules::prelude::*;
use ruling::base as r;

pub static LAY_OUT: Phrase =
    Phrase::step("lay out {tiles}", "lay out FRFR, FFCF", "fills the open row from the bag", |game, args| {
        match args.read::<Vec<Tile>>() {
            tiles if tiles.is_empty() => Err(LookupError::wrong("a tile is missing", "name it, as in `lay out FRFR`")),
            tiles => Ok(LayOut { tiles, ruling: Pile::Row.ruling(game) }.into()),
        }
    });

pub static TAKE: Phrase = Phrase::step(
    "take {tile} from row|reserve",
    "take FRFR from row",
    "takes a tile into the hand instead of drawing one",
    |game, args| {
        let (tile, pile): (Tile, &str) = args.read();
        let pile = if pile == "row" { Pile::Row } else { Pile::Reserve };
        Ok(Take { tile, pile, ruling: pile.ruling(game) }.into())
    },
);

pub static ROW: Phrase = Phrase::fact(
    "row {tiles}",
    "row FRFR, FFCF",
    "the tiles in the open row, in no order, or `empty`",
    |game, args| Finding::new(base::same_tiles(&state(game).open.row, args.read()), row_fact(game)),
    (Stage::Pieces, |game, args| {
        let tiles: Vec<Tile> = args.read();
        if tiles.len() > row_size(game) {
            let help = format!("add the line `open row of {}`", tiles.len());
            return Err(LookupError::wrong("the game has no open row with room for these tiles", help));
        }
        game.rules.house_rules.open.row = tiles;
        Ok(())
    }),
)
.sets("the open row");

pub static RESERVE: Phrase = Phrase::fact(
    "{player} reserve {tiles}",
    "red reserve FFFF+cloister",
    "the tiles that a player has in reserve, or `empty`",
    |game, args| {
        let (player, tiles): (PlayerId, Vec<Tile>) = args.read();
        Finding::new(base::same_tiles(&Pile::Reserve.tiles(game, player), tiles), reserve_fact(game, player))
    },
    (Stage::Pieces, |game, args| {
        let (player, tiles): (PlayerId, Vec<Tile>) = args.read();
        if let Some(tile) = tiles.first().filter(|_| reserve_rule(game).is_none()) {
            return Err(LookupError::wrong("the game has no reserves", format!("add the line `reserve {tile}`")));
        }
        let reserves = &mut game.rules.house_rules.open.reserves;
        reserves.retain(|&(owner, _)| owner != player);
        reserves.extend(tiles.into_iter().map(|tile| (player, tile)));
        Ok(())
    }),
)
.sets("{0}'s reserve");

#[derive(Clone, Default)]
pub struct OpenTiles {
    row: Vec<Tile>,
    reserves: Vec<(PlayerId, Tile)>,
    /// The tiles that have gone from a reserve into a hand, and are not placed yet.
    taken: Vec<(PlayerId, Tile)>,
}

pub fn tile_placed(game: &mut Game) {
    game.rules.house_rules.open.taken.retain(|&(player, tile)| game.stock.holds(player, tile));
}

impl OpenTiles {
    pub fn row(&self) -> &[Tile] {
        &self.row
    }

    pub fn taken_from_reserves(&self) -> impl Iterator<Item = Tile> {
        self.taken.iter().map(|&(_, tile)| tile)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pile {
    Row,
    Reserve,
}

impl Pile {
    fn name(self) -> &'static str {
        ["row", "reserve"][self as usize]
    }

    /// The house rule that provides for it, or else the rule that tiles come from the bag.
    fn ruling(self, game: &Game) -> Ruling {
        if self == Pile::Row { row_rule(game).map(|it| it.0) } else { reserve_rule(game) }.unwrap_or(r::TILE_IN_BAG)
    }

    fn tiles(self, game: &Game, player: PlayerId) -> Vec<Tile> {
        let OpenTiles { row, reserves, .. } = &state(game).open;
        if self == Pile::Row {
            row.clone()
        } else {
            reserves.iter().filter(|it| it.0 == player).map(|it| it.1).collect()
        }
    }
}

fn row_rule(game: &Game) -> Option<(Ruling, u32)> {
    state(game).setting(|it| if let Setting::OpenRow(size) = it { Some(size) } else { None })
}

fn row_size(game: &Game) -> usize {
    row_rule(game).map_or(0, |(_, size)| size as usize)
}

fn reserve_rule(game: &Game) -> Option<Ruling> {
    state(game).setting(|it| matches!(it, Setting::Reserve(_)).then_some(())).map(|(ruling, ())| ruling)
}

fn row_fact(game: &Game) -> String {
    say!(ROW, &state(game).open.row[..])
}

fn reserve_fact(game: &Game, player: PlayerId) -> String {
    say!(RESERVE, game.name(player), &Pile::Reserve.tiles(game, player)[..])
}

/// The tiles that all players together start with.
pub(super) fn reserved(game: &Game) -> impl Iterator<Item = Tile> {
    let each = state(game)
        .settings()
        .iter()
        .filter_map(|it| if let Setting::Reserve(tile) = it.1 { Some(tile) } else { None });
    each.flat_map(|tile| game.players().map(move |_| tile))
}

pub(super) fn hand_out_pieces(game: &mut Game) {
    game.rules.house_rules.open.reserves = game.players().cycle().zip(reserved(game)).collect();
}

pub(super) fn offer(game: &mut Game) {
    if row_size(game) > 0 {
        game.schedule(Moment::FILL_ROW, FillRow);
    }
    if row_size(game) > 0 || !state(game).open.reserves.is_empty() {
        game.schedule(Moment::OFFER_OPEN_TILE, OfferOpenTile);
    }
}

/// What the active player could take and place.
fn takings(game: &Game) -> Vec<Take> {
    let mut all = Vec::<Take>::new();
    for pile in [Pile::Row, Pile::Reserve] {
        for tile in pile.tiles(game, game.turn.player) {
            let (take, is_new) = (
                Take { tile, pile, ruling: pile.ruling(game) },
                all.iter().all(|it| it.pile != pile || !it.tile.is_like(tile)),
            );
            if is_new && Objections::none(|sink| take.check(game, game.turn.player, sink)) {
                all.push(take);
            }
        }
    }
    all
}

/// The game goes on until none of these tiles can be placed.
pub(super) fn gives_turn(game: &Game, player: PlayerId) -> bool {
    if state(game).open.row.is_empty() && state(game).open.reserves.is_empty() {
        return false;
    }
    // Where a tile may go can depend on whose turn it is.
    let mut next = game.clone();
    next.turn = Turn::of(player);
    !takings(&next).is_empty()
}

pub(super) fn show(game: &Game, out: &mut Vec<ShownFact>) {
    out.extend((!state(game).open.row.is_empty()).then(|| ShownFact::fact(row_fact(game))));
    let holders = game.players().filter(|&it| !Pile::Reserve.tiles(game, it).is_empty());
    out.extend(holders.map(|player| ShownFact::fact(reserve_fact(game, player))));
}

pub(super) fn invariants(game: &Game) -> Result<(), String> {
    if state(game).open.row.len() > row_size(game) { Err("the open row has too many tiles".into()) } else { Ok(()) }
}

/// The gaps in the row are filled before the player chooses.
#[derive(Clone)]
pub struct FillRow;

impl FillRow {
    fn candidates_in(game: &Game, bag: &[Tile]) -> impl DoubleEndedIterator<Item = LayOut> {
        let all = bag.iter().map(|&tile| LayOut { tiles: vec![tile], ruling: Pile::Row.ruling(game) });
        all.filter(|it| Objections::none(|sink| it.check(game, game.turn.player, sink)))
    }
}

impl Task<Rules> for FillRow {
    fn decision(&self, game: &Game) -> Option<Decision> {
        let has_gap = state(game).open.row.len() < row_size(game) && !game.stock.bag_is_empty();
        let can_fill = || game.stock.bag.as_ref().is_none_or(|bag| FillRow::candidates_in(game, bag).next().is_some());
        (has_gap && can_fill()).then(|| base::draw_decision(game, "row"))
    }

    fn takes(&self, _: &Game, action: &Action) -> bool {
        LayOut::is(action)
    }

    fn repeats(&self) -> bool {
        true
    }

    fn guess(&self, game: &Game, _: Pick) -> Option<Action> {
        FillRow::candidates_in(game, game.stock.bag.as_deref()?).next_back().map(Action::from)
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        out.extend(FillRow::candidates_in(game, game.stock.bag.as_deref().unwrap_or_default()).map(Action::from));
    }

    fn duty(&self, game: &Game, sink: &mut Objections) -> Legality {
        sink.forbid(Pile::Row.ruling(game), "the open row is filled first")
    }
}

#[derive(Clone)]
pub struct LayOut {
    tiles: Vec<Tile>,
    ruling: Ruling,
}

impl Playable<Rules> for LayOut {
    fn ruling(&self) -> Ruling {
        self.ruling
    }

    fn say(&self, _: &Game) -> String {
        say!(LAY_OUT, &self.tiles[..])
    }

    fn check_out_of_order(&self, game: &Game, sink: &mut Objections) -> Legality {
        sink.forbid(
            self.ruling,
            if row_size(game) == 0 { "the game has no open row" } else { "the row has no gap now" },
        )
    }

    fn check(&self, game: &Game, _: PlayerId, sink: &mut Objections) -> Legality {
        let room = row_size(game).saturating_sub(state(game).open.row.len());
        sink.forbid_if(self.tiles.len() > room, self.ruling, format_args!("the row has room for {room} more"))?;
        // A river tile that waited in the row would let the land begin before the river ends.
        let has_river = self.tiles.iter().any(|tile| tile.shows(&RIVER));
        sink.forbid_if(has_river, self.ruling, "river tiles are not laid out")?;
        Draw::check_tiles(game, &self.tiles, sink)
    }

    fn apply(self, game: &mut Game, _: PlayerId) {
        self.tiles.iter().for_each(|&tile| game.stock.take_from_bag(tile));
        game.rules.house_rules.open.row.extend(self.tiles);
    }
}

/// The choice between such a tile and the bag. Once the bag is empty, one must be taken.
#[derive(Clone)]
pub struct OfferOpenTile;

impl Task<Rules> for OfferOpenTile {
    fn decision(&self, game: &Game) -> Option<Decision> {
        let (player, held) = (game.turn.player, game.stock.hands[game.turn.player].len());
        let is_open = game.turn.tile.is_none() && held < base::hand_size(game) && !takings(game).is_empty();
        let decision = if held > 0 || base::can_draw(game) { Decision::optional } else { Decision::mandatory };
        is_open.then(|| decision("take", player))
    }

    fn takes(&self, game: &Game, action: &Action) -> bool {
        Take::is(action) || (base::PassTile::is(action) && game.turn.half == Half::Second && base::has_no_tile(game))
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        out.extend(takings(game).into_iter().map(Action::from));
    }

    fn duty(&self, game: &Game, sink: &mut Objections) -> Legality {
        takings(game).iter().try_for_each(|it| sink.forbid(it.ruling, "the bag is empty, so a tile must be taken"))
    }
}

#[derive(Clone, Copy)]
pub struct Take {
    tile: Tile,
    pile: Pile,
    ruling: Ruling,
}

impl Playable<Rules> for Take {
    fn ruling(&self) -> Ruling {
        self.ruling
    }

    fn say(&self, _: &Game) -> String {
        say!(TAKE, self.tile, self.pile.name())
    }

    fn check_out_of_order(&self, game: &Game, sink: &mut Objections) -> Legality {
        let has_drawn = game.turn.has_drawn || game.turn.tile.is_some();
        sink.forbid_if(has_drawn, self.ruling, "a tile is taken instead of drawing one")
    }

    fn check(&self, game: &Game, player: PlayerId, sink: &mut Objections) -> Legality {
        let Take { tile, pile, ruling } = *self;
        let is_there = pile.tiles(game, player).iter().any(|it| it.is_like(tile));
        sink.forbid_if(!is_there, ruling, format_args!("there is no {tile} in the {}", pile.name()))?;
        hooks::sets_aside(game, tile).map_or(ALLOWED, |first| sink.forbid(first, "other tiles come first"))?;
        sink.forbid_if(!base::fits_somewhere(game, tile), ruling, "this tile fits nowhere")
    }

    fn apply(self, game: &mut Game, player: PlayerId) {
        let OpenTiles { row, reserves, taken } = &mut game.rules.house_rules.open;
        if self.pile == Pile::Row {
            self.tile.remove_from(row);
        } else if let Some(place) = reserves.iter().position(|&(owner, it)| owner == player && it.is_like(self.tile)) {
            taken.push(reserves.remove(place));
        }
        game.stock.hands[player].push(self.tile);
        game.turn.has_drawn = true;
    }
}
