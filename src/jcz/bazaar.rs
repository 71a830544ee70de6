//! Which tiles a bazaar had, in a save that names a tile only when it is placed.

use super::moves::payload;
use super::save::{BazaarBid, Message, PlacedTile};

/// For each tile of the auction that these messages start with, its id, if its buyer is seen to place it.
pub fn tiles_by_their_buyers(messages: &[&Message], players: usize) -> Vec<Option<String>> {
    let mut buyers: Vec<Option<usize>> = vec![None; players];
    let (mut lot, mut leader) = (None, None);
    for message in messages.iter().take_while(|message| message.kind != "PLACE_TILE") {
        match payload::<BazaarBid>(message).ok().filter(|_| message.kind == "BAZAAR_BID") {
            Some(bid) => {
                if lot.replace(bid.supply_index) != Some(bid.supply_index) {
                    buyers.get_mut(bid.supply_index).into_iter().for_each(|buyer| *buyer = message.player);
                }
                leader = message.player;
            }
            None if message.payload["value"] == "SELL" => {
                lot.and_then(|lot| buyers.get_mut(lot)).into_iter().for_each(|it| *it = leader);
            }
            None => {}
        }
    }
    let last = (0..players).find(|&player| !buyers.contains(&Some(player)));
    let first_tile_of = |buyer: Option<usize>| {
        let placed = messages.iter().find(|it| it.kind == "PLACE_TILE" && it.player == buyer.or(last))?;
        payload::<PlacedTile>(placed).ok().map(|it| it.tile_id)
    };
    buyers.iter().copied().map(first_tile_of).collect()
}
