//! Whether a save ends with its game, which no message says.

use super::*;
use crate::rules::base::Draw;

impl Replay<'_> {
    /// Runs final scoring if the save ends with the game.
    pub(super) fn end_if_over(&mut self) -> Result<(), Problem> {
        self.begin_final_scoring()?;
        if self.game().is_ending() {
            while self.go_on() {}
            if let Some(end) = self.save.reference_end() {
                self.scribe.expect_scores(&end.scores);
            }
        }
        Ok(())
    }

    /// Ends the game if no tile is left, after any last ones that fitted nowhere.
    pub(super) fn begin_final_scoring(&mut self) -> Result<(), Problem> {
        if self.game().is_ending() {
            return Ok(());
        }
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
        while self.go_on() || self.scribe.try_play(self.game().turn.player, base::PassTile.into()) {}
        self.outcomes.animals = self.save.reference_end().map(|end| end.circus.clone().into()).unwrap_or_default();
        self.scribe.end_game();
        Ok(())
    }

    /// Whether a player could still place an abbey, and the save does not end with one being declined.
    fn may_play_on(&self) -> bool {
        self.game().up_next().is_some() && self.save.replay.last().is_some_and(|last| last.kind != "PASS")
    }
}
