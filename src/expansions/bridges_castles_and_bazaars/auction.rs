//! The auction: one tile for each player, sold one at a time.

use super::{bazaar, r, state, state_mut};
use crate::expansions::base::Draw;
use crate::rules::prelude::*;

pub const SOURCE: &str = "bazaar";
/// Bids have no upper limit, so only this many, from the least up, are listed for random players.
const BIDS_LISTED: u32 = 3;

pub static REVEAL: Phrase =
    Phrase::step("reveal {tiles}", "reveal FRFR, FFCF", "the tiles of a bazaar, one for each player", |_, args| {
        Ok(RevealTiles(args.read()).into())
    });

pub static BID: Phrase = Phrase::step(
    "bid {number} [for {tile}]",
    "bid 2 for FRFR",
    "the auctioneer opens for a tile, and the others may raise",
    |_, args| {
        let (points, tile) = args.read();
        Ok(Bid { points, tile }.into())
    },
);

pub static DEAL: Phrase = Phrase::step("buy|sell", "buy", "what an auctioneer who was outbid does", |_, args| {
    Ok(Deal { buys: args.read::<&str>() == "buy" }.into())
});

#[derive(Clone, Default)]
pub struct Auction {
    /// Empty unless an auction is under way.
    unsold: Vec<Tile>,
    auctioneer: PlayerId,
    lot: Option<Lot>,
}

#[derive(Clone, Copy)]
struct Lot {
    tile: Tile,
    price: u32,
    leader: PlayerId,
    /// The last player to bid or pass.
    asked: PlayerId,
}

fn buyers_after(game: &Game, player: PlayerId) -> impl Iterator<Item = PlayerId> {
    game.players_from(game.player_after(player)).filter(|&it| state(game).bought[it].is_none())
}

/// Who may raise next, if anyone is left to ask.
fn next_bidder(game: &Game) -> Option<PlayerId> {
    let Auction { auctioneer, lot, .. } = &state(game).auction;
    buyers_after(game, (*lot)?.asked).next().filter(|next| next != auctioneer && game.on(r::BAZAAR_BIDDING))
}

/// What the auction waits for.
enum Phase {
    Reveal,
    Opening,
    Raising {
        bidder: PlayerId,
        price: u32,
    },
    /// The auctioneer has been outbid, and buys or sells.
    Deal,
}

fn phase(game: &Game) -> Phase {
    let Auction { unsold, lot, .. } = &state(game).auction;
    match (lot, next_bidder(game)) {
        _ if unsold.is_empty() => Phase::Reveal,
        (None, _) => Phase::Opening,
        (Some(lot), Some(bidder)) => Phase::Raising { bidder, price: lot.price },
        (Some(_), None) => Phase::Deal,
    }
}

fn sell(game: &mut Game, tile: Tile, buyer: PlayerId) {
    let state = state_mut(game);
    tile.remove_from(&mut state.auction.unsold);
    (state.bought[buyer], state.auction.lot) = (Some(tile), None);
    game.record_fact(r::BAZAAR, |game| base::hand_fact(game, buyer));
    call_auctioneer(game, self::state(game).auction.auctioneer);
}

/// Goes on to the next player without a tile. The last one gets what is left, for nothing.
fn call_auctioneer(game: &mut Game, after: PlayerId) {
    let Some(next) = buyers_after(game, after).next() else { return bazaar::tiles_are_sold(game) };
    state_mut(game).auction.auctioneer = next;
    match state(game).auction.unsold[..] {
        [last] => sell(game, last, next),
        _ => game.schedule(game.now(), Auctioning),
    }
}

/// Closes the lot if nobody has outbid the auctioneer, and otherwise goes on.
fn carry_on(game: &mut Game) {
    let Auction { auctioneer, lot, .. } = state(game).auction;
    match lot {
        Some(lot) if lot.leader == auctioneer && next_bidder(game).is_none() => {
            game.pay(auctioneer, None, lot.price as i32, SOURCE, r::BAZAAR_BIDDING);
            sell(game, lot.tile, auctioneer);
        }
        _ => game.schedule(game.now(), Auctioning),
    }
}

/// Whatever the auction waits for next.
#[derive(Clone)]
pub struct Auctioning;

impl Task<Rules> for Auctioning {
    fn decision(&self, game: &Game) -> Option<Decision> {
        let auctioneer = state(game).auction.auctioneer;
        match phase(game) {
            Phase::Reveal => {
                let is_held = base::can_draw_so_many(game, game.names().len())
                    && state(game).bought.values().all(Option::is_none);
                is_held.then_some(Decision::chance("bazaar", game.turn.player))
            }
            Phase::Opening => Some(Decision::mandatory("bid", auctioneer)),
            Phase::Raising { bidder, .. } => Some(Decision::optional("bid", bidder)),
            Phase::Deal => Some(Decision::mandatory("deal", auctioneer)),
        }
    }

    fn run(self, game: &mut Game) {
        if let (Some(bidder), Some(lot)) = (next_bidder(game), &mut state_mut(game).auction.lot) {
            lot.asked = bidder;
            carry_on(game);
        }
    }

    fn takes(&self, game: &Game, action: &Action) -> bool {
        match phase(game) {
            Phase::Reveal => RevealTiles::is(action),
            Phase::Opening => Bid::is(action),
            Phase::Raising { .. } => Bid::of(action).is_some_and(|bid| bid.tile.is_none()),
            Phase::Deal => Deal::is(action),
        }
    }

    fn guess(&self, game: &Game, _: Pick) -> Option<Action> {
        let bag = game.stock.bag.as_ref().filter(|_| state(game).auction.unsold.is_empty())?;
        Some(RevealTiles::first_of(game, bag.iter().rev().copied()).into())
    }

    /// Of all the sets of tiles that could be revealed, only one is listed.
    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        let bids =
            |least: u32, tile| (least..least + BIDS_LISTED).map(move |points| Action::from(Bid { points, tile }));
        match phase(game) {
            Phase::Reveal => out.push(RevealTiles::first_of(game, game.stock.bag.iter().flatten().copied()).into()),
            Phase::Opening => out.extend(state(game).auction.unsold.iter().flat_map(|&tile| bids(0, Some(tile)))),
            Phase::Raising { price, .. } => out.extend(bids(price + 1, None)),
            Phase::Deal => out.extend([true, false].map(|buys| Action::from(Deal { buys }))),
        }
    }

    fn duty(&self, game: &Game, sink: &mut Objections) -> Legality {
        sink.forbid(r::BAZAAR, "a bazaar is being held")?;
        sink.forbid_if(!state(game).auction.unsold.is_empty(), r::BAZAAR_BIDDING, "the auction is not over")?;
        sink.forbid_if(game.turn.doubled.is_some(), r::BAZAAR_ORDER, "this is its place in a double turn")
    }
}

#[derive(Clone)]
pub struct RevealTiles(pub Vec<Tile>);

impl RevealTiles {
    /// A tile for each player, passing over those that cannot come out of the bag yet.
    pub fn first_of(game: &Game, tiles: impl Iterator<Item = Tile>) -> RevealTiles {
        RevealTiles(Draw::first_allowed(game, tiles, game.names().len()))
    }
}

impl Playable<Rules> for RevealTiles {
    fn ruling(&self) -> Ruling {
        r::BAZAAR
    }

    fn say(&self, _: &Game) -> String {
        say!(REVEAL, &self.0[..])
    }

    fn check_out_of_order(&self, game: &Game, sink: &mut Objections) -> Legality {
        sink.forbid(r::BAZAAR, "no bazaar is due")?;
        sink.forbid_if(game.turn.doubled.is_some(), r::BAZAAR_ORDER, "this is not its place in a double turn")
    }

    fn check(&self, game: &Game, _: PlayerId, sink: &mut Objections) -> Legality {
        sink.forbid_if(self.0.len() != game.names().len(), r::BAZAAR, "a bazaar has one tile for each player")?;
        Draw::check_tiles(game, &self.0, sink)
    }

    fn apply(self, game: &mut Game, _: PlayerId) {
        self.0.iter().for_each(|&tile| game.stock.take_from_bag(tile));
        state_mut(game).auction.unsold = self.0;
        call_auctioneer(game, game.turn.player);
    }
}

#[derive(Clone)]
pub struct Bid {
    pub points: u32,
    /// The tile that an opening bid puts up.
    pub tile: Option<Tile>,
}

impl Playable<Rules> for Bid {
    fn ruling(&self) -> Ruling {
        r::BAZAAR_BIDDING.into()
    }

    fn say(&self, _: &Game) -> String {
        say!(BID, self.points, self.tile)
    }

    fn check(&self, game: &Game, _: PlayerId, sink: &mut Objections) -> Legality {
        let Auction { unsold, lot, .. } = &state(game).auction;
        sink.forbid_if(
            self.points > 0 && !game.on(r::BAZAAR_BIDDING),
            r::BAZAAR_BIDDING,
            "the tiles are picked for nothing",
        )?;
        if let Some(lot) = lot {
            return sink.forbid_if(
                self.points <= lot.price,
                r::BAZAAR_BIDDING,
                format_args!("a bid must be above {}", lot.price),
            );
        }
        let is_on_offer = self.tile.is_some_and(|tile| unsold.iter().any(|it| it.is_like(tile)));
        sink.forbid_if(!is_on_offer, r::BAZAAR_BIDDING, "an opening bid names one of the tiles that are left")?;
        sink.forbid_if(!is_on_offer, r::BAZAAR, "only a revealed tile is for sale")
    }

    fn apply(self, game: &mut Game, player: PlayerId) {
        let lot = &mut state_mut(game).auction.lot;
        *lot = self.tile.or(lot.map(|lot| lot.tile)).map(|tile| Lot {
            tile,
            price: self.points,
            leader: player,
            asked: player,
        });
        carry_on(game);
    }
}

#[derive(Clone)]
pub struct Deal {
    pub buys: bool,
}

impl Playable<Rules> for Deal {
    fn ruling(&self) -> Ruling {
        r::BAZAAR_BIDDING.into()
    }

    fn say(&self, _: &Game) -> String {
        say!(DEAL, if self.buys { "buy" } else { "sell" })
    }

    fn apply(self, game: &mut Game, auctioneer: PlayerId) {
        let Some(lot) = state(game).auction.lot else { return };
        let (buyer, seller) = if self.buys { (auctioneer, lot.leader) } else { (lot.leader, auctioneer) };
        game.pay(buyer, Some(seller), lot.price as i32, SOURCE, r::BAZAAR_BIDDING);
        sell(game, lot.tile, buyer);
    }
}
