//! A save's moves as turns. The engine plays along, only to tell where each turn ends and what each spot is called.

use super::save::{Message, PlacedTile, ReferenceTurn, Save};
use super::tiles::Tiles;
use super::{assertions, damaged, moves, setup};
use crate::board::Tile;
use crate::check::Scribe;
use crate::game::{Decision, Pause, PlayerId, Waiting};
use crate::lang::{Node, Problem};
use crate::rules::base::{self, Draw, Placement};
use crate::rules::words::say;
use crate::rules::{Action, Game};

struct Replay<'a> {
    save: &'a Save,
    scribe: Scribe,
    tiles: Tiles,
    /// How many tiles have been placed, and how many of the save's `drawOrder` have been used.
    placed: usize,
    drawn: usize,
    /// The referee's record of the latest tile, while its scores are still to be written.
    unscored: Option<&'a ReferenceTurn>,
    /// Tiles in the bag that at some draw fitted nowhere, and so may have been discarded without a trace.
    misfits: Vec<Tile>,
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
    let tiles = Tiles::new(game.rules.uses());
    let mut replay =
        Replay { save, scribe: Scribe::new(game), tiles, placed: 0, drawn: 0, unscored: None, misfits: Vec::new() };
    for (index, message) in messages.iter().enumerate() {
        if !replay.translate(message)? {
            let left = crate::text::counted(messages.len() - index - 1, "later move");
            replay.scribe.note(Node::Comment(format!("The rules refuse this, so the save's {left} cannot follow.")));
            replay.expect_last_tile();
            return Ok(replay.scribe.finish());
        }
    }
    if messages.last().is_none_or(|last| last.kind == "COMMIT") {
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

    /// Writes one message down, and tells whether the game could follow it.
    fn translate(&mut self, message: &Message) -> Result<bool, Problem> {
        let player = message.player.map(|seat| moves::player(self.game(), seat)).transpose()?;
        match message.kind.as_str() {
            "PLACE_TILE" => self.place(&moves::payload(message)?, player),
            "COMMIT" => Ok(true),
            "PASS" => {
                while matches!(self.game().waiting(), Waiting::Decision(Decision { name: "figure", .. })) {
                    self.scribe.pass();
                }
                Ok(true)
            }
            _ => {
                let action = moves::action(self.game(), message)?;
                Ok(self.answer(player.unwrap_or(self.game().turn.player), action))
            }
        }
    }

    fn answer(&mut self, player: PlayerId, action: Action) -> bool {
        while !self.game().takes(player, &action)
            && !matches!(self.game().waiting(), Waiting::Pause(_))
            && self.scribe.pass()
        {}
        self.scribe.play(player, action)
    }

    fn place(&mut self, placed: &PlacedTile, player: Option<PlayerId>) -> Result<bool, Problem> {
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
        while let Some(id) = self.save.game_annotations.draw_order.get(self.drawn).filter(|&id| id != "#END") {
            self.drawn += 1;
            if *id == placed.tile_id {
                break;
            } else if !self.scribe.play(player, Draw::one(self.tiles.get(id)?).into()) {
                return Ok(false);
            }
        }
        if self.save.game_annotations.draw_order.is_empty() {
            self.note_misfits();
        }
        self.placed += 1;
        self.unscored = record;
        Ok(self.scribe.play(player, Placement { tile: unturned.turned(quarters), cell }.into()))
    }

    fn note_misfits(&mut self) {
        let game = self.scribe.game();
        for &tile in game.stock.bag.iter().flatten() {
            if !self.misfits.contains(&tile) && !base::fits_somewhere(game, tile) {
                self.misfits.push(tile);
            }
        }
    }

    /// Goes on to where a tile is due, in this turn or the next.
    fn reach_tile(&mut self, player: Option<PlayerId>) -> bool {
        while self.scribe.pass() {}
        let next = player.or(self.game().up_next()).unwrap_or(self.game().next_player);
        self.game().waiting() != Waiting::BetweenTurns || self.scribe.begin_turn(next)
    }

    /// Goes on through the latest tile's scoring, and writes the referee's scores for it.
    fn finish_tile(&mut self) {
        let halts =
            |game: &Game| game.waiting() == Waiting::Pause(Pause::AfterScoring) && game.turn.second_half_is_ahead();
        while !halts(self.game()) && self.scribe.pass() {}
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
                if !bag.iter().all(|tile| self.misfits.contains(tile)) {
                    return Ok(());
                } else if !bag.is_empty() {
                    let comment =
                        "Every tile left in the bag fitted nowhere at some point, and is taken to have been discarded.";
                    self.scribe.note(Node::Comment(comment.into()));
                }
                break;
            };
            if !self.reach_tile(None) || !self.scribe.play(self.game().turn.player, Draw::one(misfit).into()) {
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

    /// A save need assert nothing, but a scenario must: that its moves were played to the last is what there is to check.
    fn expect_last_tile(&mut self) {
        let board = &self.game().board;
        if let Some(last) = board.tiles().next_back() {
            self.scribe.expect(say!(base::TILE, board.tile(last), board.cell(last)));
        }
    }
}
