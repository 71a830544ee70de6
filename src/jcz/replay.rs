//! A save's moves as turns. The engine plays along, only to tell where each turn ends and what each spot is called.

use rustc_hash::FxHashMap;

use super::chance::Chance;
use super::save::{BazaarBid, Message, PlacedTile, ReferenceTurn, Save};
use super::tiles::Tiles;
use super::{assertions, bazaar, damaged, moves, setup};
use crate::board::Tile;
use crate::check::Scribe;
use crate::game::{Decision, Need, Pause, PlayerId, Slot, Waiting};
use crate::lang::{Node, Problem};
use crate::rules::base::{self, Draw, Placement};
use crate::rules::bridges_castles_and_bazaars::{Bid, BridgedPlacement, RevealTiles};
use crate::rules::hills_and_sheep::{DrawToken, Token, tokens_in_bag};
use crate::rules::tower::{Capture, Ransom};
use crate::rules::words::say;
use crate::rules::{Action, Game, Variant, hooks, ruling};

struct Replay<'a> {
    save: &'a Save,
    scribe: Scribe,
    tiles: Tiles,
    chance: Chance,
    /// How many tiles have been placed, how many of `drawOrder` are used, and how many tokens this tile has drawn.
    placed: usize,
    drawn: usize,
    tokens: usize,
    /// Whether the latest tile's moves have been confirmed, after which it is scored.
    is_committed: bool,
    /// The referee's record of the latest tile, while its scores are still to be written.
    unscored: Option<&'a ReferenceTurn>,
    /// Tiles in the bag that at some draw fitted nowhere, and so may have been discarded without a trace.
    misfits: Vec<Tile>,
    /// The tiles of the latest bazaar, and the one that is being bid for.
    on_sale: (Vec<Tile>, Option<usize>),
    /// Who took each prisoner, by its id.
    captors: FxHashMap<String, PlayerId>,
}

pub fn script(save: &Save, game: Game) -> Result<Vec<Node>, Problem> {
    let mut messages: Vec<&Message> = Vec::new();
    for message in &save.replay {
        if message.kind == "UNDO" {
            messages.pop();
        } else {
            messages.push(message);
        }
    }
    let (tiles, (placed, drawn, tokens, unscored, misfits, on_sale, captors)) =
        (setup::tiles(save, game.rules.uses()), Default::default());
    let (scribe, chance) = (Scribe::new(game), Chance(save.initial_random));
    let mut replay = Replay {
        save,
        scribe,
        tiles,
        chance,
        placed,
        drawn,
        tokens,
        is_committed: true,
        unscored,
        misfits,
        on_sale,
        captors,
    };
    for index in 0..messages.len() {
        if !replay.translate(&messages[index..])? {
            let left = crate::text::counted(messages.len() - index - 1, "later move");
            replay.scribe.note(Node::Comment(format!("The rules refuse this, so the save's {left} cannot follow.")));
            replay.expect_last_tile();
            return Ok(replay.scribe.finish());
        }
    }
    if replay.is_committed {
        replay.finish_tile();
        replay.end_if_over()?;
    }
    assertions::write(save, &mut replay.scribe)?;
    if save.test.assertions.is_empty() {
        replay.expect_last_tile();
    }
    Ok(replay.scribe.finish())
}

impl Replay<'_> {
    fn game(&self) -> &Game {
        self.scribe.game()
    }

    fn waits_for(&self, name: &str) -> bool {
        matches!(self.game().waiting(), Waiting::Decision(decision) if decision.name == name)
    }

    /// Writes the first of these messages down, and tells whether the game could follow it.
    fn translate(&mut self, messages: &[&Message]) -> Result<bool, Problem> {
        let message = messages[0];
        let seat = message.player.map(|seat| moves::player(self.game(), seat)).transpose()?;
        let player = seat.unwrap_or(self.game().turn.player);
        self.chance = message.payload["random"].as_f64().map_or(self.chance, Chance);
        Ok(match message.kind.as_str() {
            "PLACE_TILE" => self.place(messages, seat)?,
            "COMMIT" => {
                self.is_committed = true;
                true
            }
            // Other things that are declined need no word: the next move shows it.
            "PASS" => {
                let is_capture = self.waits_for("capture");
                while (self.waits_for("capture")
                    || !is_capture && (self.waits_for("princess") || self.waits_for("figure")))
                    && self.scribe.pass()
                {}
                true
            }
            "PAY_RANSOM" => self.ransom(message, seat)?,
            "BAZAAR_BID" => self.bid(messages, player)?,
            _ => {
                let action = moves::action(self.game(), message, self.is_committed)?;
                if let (true, Some(id)) = (Capture::is(&action), message.payload["pointer"]["meepleId"].as_str()) {
                    self.captors.insert(id.to_owned(), player);
                }
                self.answer(player, action) && self.draw_token()
            }
        })
    }

    /// Declines what is optional up to the decision that takes the action, and plays it there.
    fn answer(&mut self, player: PlayerId, action: Action) -> bool {
        let may_pass =
            |replay: &Self| replay.is_committed || replay.game().waiting() != Waiting::Pause(Pause::BeforeScoring);
        while !self.game().allows(player, &action)
            && !self.game().takes(player, &action)
            && may_pass(self)
            && self.scribe.pass()
        {}
        self.scribe.play(player, action)
    }

    /// Draws a shepherd's token if one is due, as the referee recorded it or else as the generator has it.
    fn draw_token(&mut self) -> bool {
        let Waiting::Decision(Decision { name: "flock", need: Need::Chance, player }) = self.game().waiting() else {
            return true;
        };
        let bag: Vec<_> = tokens_in_bag(self.game()).collect();
        let recorded = self.unscored.and_then(|record| record.sheep.get(self.tokens));
        let recorded = recorded.map(|token| token.as_u64().map_or(Token::Wolf, |count| Token::Sheep(count as u32)));
        self.tokens += 1;
        let token = recorded.unwrap_or(bag[self.chance.pick(bag.len())]);
        self.scribe.play(player, DrawToken(token).into())
    }

    fn ransom(&mut self, message: &Message, seat: Option<PlayerId>) -> Result<bool, Problem> {
        let id = message.payload["meepleId"].as_str().unwrap_or_default();
        let (owner, kind) = moves::figure_kind(self.game(), id)?;
        if self.is_committed {
            self.finish_tile();
            if !self.reach_tile(seat.or(Some(owner))) {
                return Ok(false);
            }
        }
        Ok(self.scribe.play(owner, Ransom { kind, captor: self.captors.get(id).copied() }.into()))
    }

    fn bid(&mut self, messages: &[&Message], player: PlayerId) -> Result<bool, Problem> {
        let BazaarBid { supply_index, price } = moves::payload(messages[0])?;
        while !self.waits_for("bid") && self.scribe.pass() {}
        if self.waits_for("bazaar") {
            self.on_sale = (self.tiles_on_sale(messages)?, None);
            if !self.scribe.play(self.game().turn.player, RevealTiles(self.on_sale.0.clone()).into()) {
                return Ok(false);
            }
        }
        let opens = self.on_sale.1.replace(supply_index) != Some(supply_index);
        Ok(self.answer(
            player,
            Bid { points: price, tile: self.on_sale.0.get(supply_index).copied().filter(|_| opens) }.into(),
        ))
    }

    fn tiles_on_sale(&mut self, messages: &[&Message]) -> Result<Vec<Tile>, Problem> {
        let count = self.game().names().len();
        if let Some(listed) = self.save.game_annotations.draw_order.get(self.drawn..self.drawn + count) {
            self.drawn += count;
            return listed.iter().map(|id| self.tiles.get(id)).collect();
        }
        (0..count).for_each(|_| _ = self.chance.pick(1));
        let ids = self
            .unscored
            .map(|record| record.bazaar.iter().cloned().map(Some).collect::<Vec<_>>())
            .filter(|ids| !ids.is_empty());
        let ids = ids.unwrap_or_else(|| bazaar::tiles_by_their_buyers(messages, count));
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

    fn place(&mut self, messages: &[&Message], player: Option<PlayerId>) -> Result<bool, Problem> {
        let placed: PlacedTile = moves::payload(messages[0])?;
        let quarters = ["R0", "R90", "R180", "R270"].iter().position(|&known| known == placed.rotation);
        let quarters = quarters.ok_or_else(|| damaged("a tile's rotation is not R0, R90, R180 or R270"))?;
        let (unturned, cell) = (self.tiles.get(&placed.tile_id)?, setup::cell(placed.position)?);
        self.finish_tile();
        let record = self.save.reference.as_ref().and_then(|reference| reference.turns.get(self.placed));
        if let Some(cells) = record.and_then(|record| record.cells) {
            self.scribe.expect(say!(base::FITS, unturned, cells, if cells == 1 { "cell" } else { "cells" }));
        }
        if !self.reach_tile(player) {
            return Ok(false);
        }
        let player = player.unwrap_or(self.game().turn.player);
        if !unturned.is_walled()
            && !self.game().stock.holds(player, unturned)
            && !self.draw_up_to(player, &placed.tile_id, messages)?
        {
            return Ok(false);
        }
        (self.placed, self.tokens, self.unscored, self.is_committed) = (self.placed + 1, 0, record, false);
        let (game, placement) = (self.game(), Placement { tile: unturned.turned(quarters), cell });
        let mut bridged = BridgedPlacement::all_for(placement).filter(|_| !game.board.accepts(placement.tile, cell));
        let action = bridged.find(|it| it.fits(game)).map_or(placement.into(), Action::from);
        Ok(self.answer(player, action))
    }

    /// Draws the tiles that were discarded before this one, as far as the save tells them.
    fn draw_up_to(&mut self, player: PlayerId, placed: &str, messages: &[&Message]) -> Result<bool, Problem> {
        while let Some(id) = self.save.game_annotations.draw_order.get(self.drawn).filter(|&id| id != "#END") {
            self.drawn += 1;
            if id == placed {
                return Ok(true);
            } else if !self.answer(player, Draw::one(self.tiles.get(id)?).into()) {
                return Ok(false);
            }
        }
        self.chance.pick(1);
        self.note_misfits();
        while let Some(tile) = self.tile_in_the_way(messages) {
            if !self.answer(player, Draw::one(tile).into()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A tile that fits nowhere and is never placed, though others that are placed wait for it. It was discarded.
    fn tile_in_the_way(&self, messages: &[&Message]) -> Option<Tile> {
        let (game, bag) = (self.game(), self.game().stock.bag.as_ref()?);
        let waits = |tile: Tile| hooks::sets_aside(game, tile).is_some();
        let to_come = || messages.iter().filter_map(|it| self.tiles.get(it.payload["tileId"].as_str()?).ok());
        let is_spare = |tile: Tile| {
            bag.iter().filter(|it| it.is_like(tile)).count() > to_come().filter(|it| it.is_like(tile)).count()
        };
        let mut misfits =
            self.misfits.iter().copied().filter(|&tile| !waits(tile) && !base::fits_somewhere(game, tile));
        misfits.find(|&tile| game.on(ruling::base::DISCARD_UNPLACEABLE) && is_spare(tile) && to_come().any(waits))
    }

    fn note_misfits(&mut self) {
        let game = self.scribe.game();
        for &tile in game.stock.bag.iter().flatten() {
            if !self.misfits.contains(&tile) && !base::fits_somewhere(game, tile) {
                self.misfits.push(tile);
            }
        }
    }

    fn is_at_tile(&self) -> bool {
        self.game().in_turn() && self.game().now().is_in(Slot::Tile)
    }

    /// Goes on to where this player's tile is due, in this turn or a later one. Those between have declined their abbey.
    fn reach_tile(&mut self, player: Option<PlayerId>) -> bool {
        loop {
            let is_theirs =
                |replay: &Self| replay.is_at_tile() && player.is_none_or(|it| it == replay.game().turn.player);
            while !is_theirs(self) && self.scribe.pass() {}
            if self.game().waiting() != Waiting::BetweenTurns {
                return true;
            }
            let next =
                self.game().up_next().filter(|_| !base::can_draw(self.game())).or(player).or(self.game().up_next());
            if !self.scribe.begin_turn(next.unwrap_or(self.game().next_player)) {
                return false;
            } else if next == player || player.is_none() {
                return true;
            }
        }
    }

    /// Goes on through the latest tile's scoring, and writes the referee's scores for it.
    fn finish_tile(&mut self) {
        let halts =
            |game: &Game| game.waiting() == Waiting::Pause(Pause::AfterScoring) && game.turn.second_half_is_ahead();
        while !halts(self.game()) && !self.is_at_tile() && self.scribe.pass() {}
        if let Some(record) = self.unscored.take() {
            self.scribe.expect_scores(&record.scores);
        }
    }

    /// Runs final scoring if the save ends with the game, after any last tiles that fitted nowhere.
    fn end_if_over(&mut self) -> Result<(), Problem> {
        let annotations = &self.save.game_annotations;
        let mut listed = annotations.draw_order.get(self.drawn..).unwrap_or_default();
        let is_cut_short = |game: &Game, listed: &[String]| {
            listed.first().is_some_and(|id| id == "#END")
                || annotations.end_turn.is_some_and(|last| game.stock.drawn >= last)
        };
        while !is_cut_short(self.game(), listed) {
            let bag = self.game().stock.bag.as_deref().unwrap_or_default();
            let fits_nowhere = |&tile: &Tile| !base::fits_somewhere(self.game(), tile);
            let next = match listed.split_off_first() {
                Some(id) => Some(self.tiles.get(id)?),
                None => bag.first().copied().filter(|_| bag.iter().all(fits_nowhere)),
            };
            let Some(misfit) = next.filter(fits_nowhere) else {
                let is_spent = !base::can_draw(self.game())
                    && self.game().players().all(|it| !base::has_tile_to_come(self.game(), it));
                let unexplained = bag.iter().filter(|tile| !self.misfits.contains(tile)).count();
                if is_spent && self.may_play_on()
                    || !is_spent && (bag.is_empty() || unexplained > bag.len() - self.game().stock.left())
                {
                    return Ok(());
                } else if !bag.is_empty() {
                    let comment =
                        "Every tile left in the bag fitted nowhere at some point, and is taken to have been discarded.";
                    self.scribe.note(Node::Comment(comment.into()));
                }
                break;
            };
            if !self.reach_tile(None) || !self.answer(self.game().turn.player, Draw::one(misfit).into()) {
                return Ok(());
            }
        }
        while self.scribe.pass() || self.scribe.try_play(self.game().turn.player, base::PassTile.into()) {}
        self.scribe.end_game();
        while self.scribe.pass() {}
        if let Some(end) = self.save.reference.as_ref().and_then(|reference| reference.end.as_ref()) {
            self.scribe.expect_scores(&end.scores);
        }
        Ok(())
    }

    /// Whether a player could still place an abbey, and the save does not end with one being declined.
    fn may_play_on(&self) -> bool {
        self.game().up_next().is_some() && self.save.replay.last().is_some_and(|last| last.kind != "PASS")
    }

    /// A save need assert nothing, but a scenario must: that its moves were played to the last is what there is to check.
    fn expect_last_tile(&mut self) {
        let board = &self.game().board;
        if let Some(last) = board.tiles().next_back() {
            self.scribe.expect(say!(base::TILE, board.tile(last), board.cell(last)));
        }
    }
}
