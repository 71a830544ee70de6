//! A save's moves as turns. The engine plays along, only to tell where each turn ends and what each spot is called.

mod auction;
mod discards;
mod ending;
mod outcomes;
mod upcoming;

use rustc_hash::FxHashMap;
use serde_json::Number;

use self::auction::Sale;
use self::outcomes::Outcomes;
use self::upcoming::Upcoming;
use super::chance::Chance;
use super::save::{Deployed, Message, PlacedTile, ReferenceTurn, Save};
use super::tiles::Tiles;
use super::{assertions, damaged, moves, pack, pointers};
use crate::board::{PartId, Tile};
use crate::check::Scribe;
use crate::game::{MOST_PLAYERS, Pause, Place, PlayerId, Slot, Waiting};
use crate::lang::{Node, Problem};
use crate::rules::base::{self, Placement, Put, Shift};
use crate::rules::bridges_castles_and_bazaars::BridgedPlacement;
use crate::rules::count_king_and_robber::{INTO_CARCASSONNE, OUT_OF_CARCASSONNE};
use crate::rules::tower::{Capture, Ransom};
use crate::rules::words::say;
use crate::rules::{Action, Game, Variant};

struct Replay<'a> {
    save: &'a Save,
    scribe: Scribe,
    tiles: Tiles,
    upcoming: Upcoming<'a>,
    chance: Chance,
    /// How many tiles the moves have placed.
    placed: usize,
    /// How many of `drawOrder` are used.
    drawn: usize,
    outcomes: Outcomes,
    /// Whether the latest tile's moves have been confirmed, after which it is scored.
    is_committed: bool,
    /// The referee's record of the latest tile, while its scores are still to be written.
    unscored: Option<&'a ReferenceTurn>,
    /// The different tiles that the bag started with.
    shapes: Vec<Tile>,
    /// Tiles in the bag that at some draw fitted nowhere, and so may have been discarded without a trace.
    misfits: Vec<Tile>,
    sale: Sale,
    /// The district of each follower in Carcassonne, by its id.
    residents: FxHashMap<String, PartId>,
    /// Who took each prisoner, by its id.
    captors: FxHashMap<String, PlayerId>,
}

pub fn script(save: &Save, game: Game) -> Result<Vec<Node>, Problem> {
    let (messages, tiles) = (save.moves(), pack::tiles(&save.setup, game.rules.uses()));
    let mut replay = Replay {
        save,
        upcoming: Upcoming::of(&messages, &tiles),
        tiles,
        shapes: discards::shapes_in_bag(&game),
        scribe: Scribe::new(game),
        chance: Chance(save.initial_random),
        placed: 0,
        drawn: 0,
        outcomes: Outcomes::default(),
        is_committed: true,
        unscored: None,
        misfits: Vec::new(),
        sale: Sale::default(),
        residents: FxHashMap::default(),
        captors: FxHashMap::default(),
    };
    for (index, message) in messages.iter().enumerate() {
        if !replay.translate(&messages[index..]).map_err(|problem| save.at_move(message, problem))? {
            let left = crate::text::counted(messages.len() - index - 1, "later move");
            replay.scribe.note(Node::Comment(format!("The rules refuse this, so the save's {left} cannot follow.")));
            replay.expect_last_tile();
            return Ok(replay.scribe.finish());
        }
        replay.upcoming.go_past(message);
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
        let seat = message.player.map(|seat| pointers::player(self.game(), seat)).transpose()?;
        let player = seat.unwrap_or(self.game().turn.player);
        self.chance = message.payload.get("random").number().and_then(Number::as_f64).map_or(self.chance, Chance);
        let id = message.text("meepleId").or(message.payload.get("pointer").get("meepleId").text()).unwrap_or_default();
        Ok(match message.kind.as_str() {
            "PLACE_TILE" => self.place(messages, seat)?,
            "COMMIT" => {
                self.is_committed = true;
                true
            }
            "PASS" => {
                self.decline();
                true
            }
            "PAY_RANSOM" => self.ransom(message, seat)?,
            "BAZAAR_BID" => self.bid(messages, player)?,
            "DEPLOY_MEEPLE" if self.residents.contains_key(id) => self.leave_carcassonne(&message.read()?)?,
            _ => {
                let action = moves::action(self.game(), message, self.is_committed)?;
                self.residents.remove(id);
                self.residents.extend(
                    Put::of(&action).filter(|put| put.is_by(&INTO_CARCASSONNE)).map(|put| (id.to_owned(), put.part)),
                );
                if Capture::is(&action) {
                    self.captors.insert(id.to_owned(), player);
                }
                self.answer(player, action) && self.settle_chance().unwrap_or(true)
            }
        })
    }

    /// Declines a capture, or else the figure action. Other things that are declined need no word: the next move shows it.
    fn decline(&mut self) {
        let declined: &[_] = if self.waits_for("capture") { &["capture"] } else { &["capture", "princess", "figure"] };
        while declined.iter().any(|name| self.waits_for(name)) && self.go_on() {}
    }

    /// Declines what is optional up to the decision that takes the action, and plays it there.
    fn answer(&mut self, player: PlayerId, action: Action) -> bool {
        let may_pass =
            |replay: &Self| replay.is_committed || replay.game().waiting() != Waiting::Pause(Pause::BeforeScoring);
        while !self.game().allows(player, &action)
            && !self.game().takes(player, &action)
            && may_pass(self)
            && self.go_on()
        {}
        self.scribe.play(player, action)
    }

    /// Goes past what needs no message, and tells whether there was anything.
    fn go_on(&mut self) -> bool {
        self.scribe.pass() || self.settle_chance().unwrap_or(false)
    }

    fn leave_carcassonne(&mut self, deployed: &Deployed) -> Result<bool, Problem> {
        let (game, district) = (self.scribe.game(), self.residents.remove(&deployed.meeple_id));
        let (owner, kind) = pointers::figure_kind(game, &deployed.meeple_id)?;
        let figure = district.and_then(|it| game.figures.in_place(owner, kind, Place::On(it)).next());
        let figure = figure.ok_or_else(|| damaged("a move names a follower in Carcassonne that is not there"))?;
        let action =
            Action::from(Shift { figure, part: pointers::part(game, &deployed.pointer)?, way: &OUT_OF_CARCASSONNE });
        let mut ahead = game.clone();
        while !ahead.allows(owner, &action) && ahead.pass() {}
        if !ahead.allows(owner, &action) {
            self.finish_tile();
            self.begin_final_scoring()?;
        }
        Ok(self.answer(owner, action))
    }

    fn ransom(&mut self, message: &Message, seat: Option<PlayerId>) -> Result<bool, Problem> {
        let id = message.text("meepleId").unwrap_or_default();
        let (owner, kind) = pointers::figure_kind(self.game(), id)?;
        if self.is_committed {
            self.finish_tile();
            if !self.reach_tile(seat.or(Some(owner))) {
                return Ok(false);
            }
        }
        Ok(self.scribe.play(owner, Ransom { kind, captor: self.captors.get(id).copied() }.into()))
    }

    fn place(&mut self, messages: &[&Message], player: Option<PlayerId>) -> Result<bool, Problem> {
        let placed: PlacedTile = messages[0].read()?;
        let quarters = ["R0", "R90", "R180", "R270"].iter().position(|&known| known == placed.rotation);
        let quarters = quarters.ok_or_else(|| damaged("a tile's rotation is not R0, R90, R180 or R270"))?;
        let (unturned, cell) = (self.tiles.get(&placed.tile_id)?, pointers::cell(placed.position)?);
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
            && !self.draw_up_to(player, &placed.tile_id)?
        {
            return Ok(false);
        }
        (self.placed, self.unscored, self.is_committed) = (self.placed + 1, record, false);
        self.outcomes = record.map(Outcomes::of).unwrap_or_default();
        let (game, placement) = (self.game(), Placement { tile: unturned.turned(quarters), cell });
        let mut bridged = BridgedPlacement::all_for(placement).filter(|_| !game.board.accepts(placement.tile, cell));
        let action = bridged.find(|it| it.fits(game)).map_or(placement.into(), Action::from);
        Ok(self.answer(player, action) && self.lay_forced_gold(messages.get(1).copied()))
    }

    /// JCloisterZone writes no message for an ingot that has only one place to go.
    fn lay_forced_gold(&mut self, next: Option<&Message>) -> bool {
        if !self.waits_for("gold") || next.is_some_and(|next| next.text("token") == Some("GOLD")) {
            return true;
        }
        match &self.game().answers()[..] {
            [only] => self.scribe.play(self.game().turn.player, only.clone()),
            _ => true,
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
            while !is_theirs(self) && self.go_on() {}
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
        while !halts(self.game()) && !self.is_at_tile() && !self.game().is_ending() && self.go_on() {}
        if let Some(record) = self.unscored.take() {
            self.scribe.expect_scores(&record.scores);
        }
    }

    /// A save need assert nothing, but a scenario must: that its moves were played to the last is what there is to check.
    fn expect_last_tile(&mut self) {
        let board = &self.game().board;
        if let Some(last) = board.tiles().next_back() {
            self.scribe.expect(say!(base::TILE, board.tile(last), board.cell(last)));
        }
    }
}
