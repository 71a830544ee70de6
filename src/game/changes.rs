//! The one way onto the board, the one way off it, and the one way to points. Expansions react to each.

use smallvec::SmallVec;

use super::{Award, Figure, FigureId, Game, Place, PlayerId, RuleSet, Ruling};
use crate::board::PartId;

impl<R: RuleSet> Game<R> {
    /// Brings a figure onto the board, from wherever it is.
    pub fn enter(&mut self, figure: FigureId, place: Place, cause: impl Into<Ruling>) {
        self.figures.set(figure, place);
        R::figure_entered(self, figure, cause.into());
    }

    /// Takes a figure off the board or out of captivity, unless it has gone already.
    pub fn leave(&mut self, figure: FigureId, to: Place, cause: impl Into<Ruling>) {
        let from = self.figures[figure].place;
        if !matches!(from, Place::Supply | Place::Lost | Place::Unused) {
            self.figures.set(figure, to);
            R::figure_left(self, figure, from, cause.into());
        }
    }

    /// Returns to their supplies the figures on the board that `leaves` picks.
    pub fn send_home(&mut self, cause: impl Into<Ruling>, leaves: impl Fn(&Self, &Figure, PartId) -> bool) {
        let picked = self.figures.standing().filter(|&(figure, part)| leaves(self, figure, part));
        let (picked, cause): (SmallVec<[FigureId; 8]>, Ruling) = (picked.map(|(it, _)| it.id).collect(), cause.into());
        for figure in picked {
            self.leave(figure, Place::Supply, cause);
        }
    }

    /// Takes points from a player, and gives them to another if there is one to pay.
    pub fn pay(
        &mut self,
        payer: PlayerId,
        receiver: Option<PlayerId>,
        points: i32,
        source: &'static str,
        cause: impl Into<Ruling>,
    ) {
        if points == 0 {
            return;
        }
        let cause = cause.into();
        let payment = |player, points| Award { is_payment: true, ..Award::flat(player, points, source, cause) };
        self.award(payment(payer, -points));
        if let Some(receiver) = receiver {
            self.award(payment(receiver, points));
        }
    }

    pub fn award(&mut self, award: Award) {
        self.scores[award.player] = self.scores[award.player].saturating_add(award.tally.total());
        R::points_awarded(self, &award);
        self.awards.push(award.into());
    }
}
