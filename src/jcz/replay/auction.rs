//! A bazaar's bids, and which tiles it had in a save that names a tile only when it is placed.

use super::*;
use crate::jcz::save::BazaarBid;
use crate::rules::bridges_castles_and_bazaars::{Bid, RevealTiles};

/// The latest bazaar.
#[derive(Default)]
pub struct Sale {
    tiles: Vec<Tile>,
    /// Which of them is being bid for.
    lot: Option<usize>,
}

impl Replay<'_> {
    pub(super) fn bid(&mut self, messages: &[&Message], player: PlayerId) -> Result<bool, Problem> {
        let BazaarBid { supply_index, price } = messages[0].read()?;
        while !self.waits_for("bid") && self.go_on() {}
        if self.waits_for("bazaar") {
            self.sale = Sale { tiles: self.tiles_on_sale(messages)?, lot: None };
            if !self.scribe.play(self.game().turn.player, RevealTiles(self.sale.tiles.clone()).into()) {
                return Ok(false);
            }
        }
        let opens = self.sale.lot.replace(supply_index) != Some(supply_index);
        Ok(self.answer(
            player,
            Bid { points: price, tile: self.sale.tiles.get(supply_index).copied().filter(|_| opens) }.into(),
        ))
    }

    fn tiles_on_sale(&mut self, messages: &[&Message]) -> Result<Vec<Tile>, Problem> {
        let count = self.game().names().len();
        if let Some(listed) = self.save.game_annotations.draw_order.get(self.drawn..self.drawn + count) {
            self.drawn += count;
            return listed.iter().map(|id| self.tiles.get(id)).collect();
        }
        // The generator moves on for each tile drawn.
        for _ in 0..count {
            self.chance.pick(1);
        }
        // One tile too many is enough for the rules to refuse the bazaar.
        let ids = self
            .unscored
            .map(|record| record.bazaar.iter().take(count + 1).cloned().map(Some).collect::<Vec<_>>())
            .filter(|ids| !ids.is_empty());
        let ids = ids
            .unwrap_or_else(|| buyers(messages, count).into_iter().map(|seat| self.upcoming.next_of(seat)).collect());
        let known: Vec<_> =
            ids.iter().map(|id| id.as_ref().map(|id| self.tiles.get(id)).transpose()).collect::<Result<_, _>>()?;
        let mut spare = self.game().stock.bag.clone().unwrap_or_default();
        known.iter().flatten().for_each(|tile| tile.remove_from(&mut spare));
        if known.contains(&None) {
            self.scribe.note(Node::Comment(
                "The save does not name the bought tiles that were never placed, so others stand in.".into(),
            ));
        }
        let mut spare = RevealTiles::first_of(self.game(), spare.into_iter()).0;
        Ok(known.into_iter().filter_map(|tile| tile.or_else(|| spare.pop())).collect())
    }
}

/// The seat that buys each tile of the auction that these messages start with.
fn buyers(messages: &[&Message], players: usize) -> Vec<Option<usize>> {
    let mut buyers: Vec<Option<usize>> = vec![None; players];
    let (mut lot, mut leader) = (None, None);
    for message in messages.iter().take_while(|message| message.kind != "PLACE_TILE") {
        if message.kind == "BAZAAR_BID"
            && let Ok(BazaarBid { supply_index, .. }) = message.read()
        {
            leader = message.player;
            if lot.replace(supply_index) != Some(supply_index)
                && let Some(buyer) = buyers.get_mut(supply_index)
            {
                *buyer = leader;
            }
        } else if message.text("value") == Some("SELL")
            && let Some(buyer) = lot.and_then(|lot| buyers.get_mut(lot))
        {
            *buyer = leader;
        }
    }
    // Nobody bids for the last tile.
    let last = (0..players).find(|&player| !buyers.contains(&Some(player)));
    buyers.into_iter().map(|buyer| buyer.or(last)).collect()
}
