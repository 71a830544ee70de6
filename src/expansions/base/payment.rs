//! Paying for one feature: who is paid, and what follows.

use super::majority::by_majority;
use super::{contest, majority, pays_majority_at_end, r, share};
use crate::rules::prelude::*;

/// Why a feature is scored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    /// It has been completed.
    Completion,
    /// Another rule scores it during play, as when farmers are joined to a barn.
    Play,
    /// A rule scores it during play, but as at the end of the game.
    AsAtEnd,
    /// Final scoring.
    End,
}

/// One scoring of one feature.
#[derive(Clone)]
pub struct Scoring {
    pub part: PartId,
    pub occasion: Occasion,
    /// The followers who are scored with it, and bring their own bonuses and penalties.
    pub followers: SmallVec<[FigureId; 8]>,
}

/// What expansions do once a feature is scored, each with its place in the order of play.
pub type FeatureEffects = Vec<(AfterFeature, fn(&mut Game, &Scoring))>;

impl Scoring {
    /// The scoring of a feature with all its followers.
    pub fn of(game: &Game, part: PartId, occasion: Occasion) -> Scoring {
        // Most completed features are empty, and for those a loop is much quicker than `collect`.
        let mut followers = SmallVec::new();
        for follower in game.figures.followers_on(&game.board, part) {
            followers.push(follower.id);
        }
        Scoring { part, occasion, followers }
    }

    /// The scoring of only these followers, as at the end of the game.
    pub fn early(part: PartId, followers: impl IntoIterator<Item = FigureId>) -> Scoring {
        Scoring { part, occasion: Occasion::AsAtEnd, followers: followers.into_iter().collect() }
    }

    /// The feature, if it is scored because it has been completed.
    pub fn completed(&self) -> Option<PartId> {
        (self.occasion == Occasion::Completion).then_some(self.part)
    }

    pub fn followers_of(&self, game: &Game, player: PlayerId) -> impl Iterator<Item = FigureId> {
        self.followers.iter().copied().filter(move |&it| game.figures[it].owner == player)
    }

    /// What a player gets of a feature's worth. Every payment for a feature is made through this.
    pub fn payment(&self, game: &Game, mut award: Award) -> Award {
        award.is_early = self.occasion == Occasion::AsAtEnd;
        hooks::paying(game, self, &mut award);
        award
    }

    /// Pays a player, unless there is nothing to count.
    pub fn pay(&self, game: &mut Game, award: Award) {
        let award = self.payment(game, award);
        if !award.tally.is_blank() {
            game.award(award);
        }
    }

    /// Pays the players who have a follower there but no majority, where a house rule does. It tells who was paid.
    pub(super) fn pay_outvoted(
        &self,
        game: &mut Game,
        mut worth: impl FnMut(&Game, PlayerId) -> Award,
    ) -> SmallVec<[PlayerId; MAX_PLAYERS]> {
        let mut paid = SmallVec::new();
        if hooks::suspends(game, r::MAJORITY, None) {
            let winners = majority(game, self.part);
            for player in game.players().filter(|&it| winners.clone().all(|winner| winner != it)) {
                let award = self.payment(game, by_majority(game, self.part, worth(game, player)));
                if award.tally.void.is_none() {
                    paid.push(player);
                    game.award(award);
                }
            }
        }
        paid
    }

    /// Pays each of the winners their share of what `worth` says.
    pub(super) fn pay_winners(
        &self,
        game: &mut Game,
        winners: impl Iterator<Item = PlayerId> + Clone,
        mut worth: impl FnMut(&Game, PlayerId) -> Award,
    ) {
        let tied = winners.clone().count();
        for player in winners {
            let mut award = share(game, worth(game, player), tied);
            if game.keeps_events() {
                award.grounds.get_or_insert_default().contest.get_or_insert_with(|| contest(game, &[self.part]));
            }
            self.pay(game, award);
        }
    }

    /// Does all that follows the feature's own points, such as bonuses, in the order of play.
    #[inline]
    pub(super) fn finish(&self, game: &mut Game) {
        let mut effects = FeatureEffects::new();
        hooks::after_feature(game, &mut effects);
        effects.sort_by_key(|&(order, _)| order);
        for (_, effect) in effects {
            effect(game, self);
        }
    }

    /// Pays the bonuses that final scoring would add, which it does only where a majority scores.
    pub fn pay_final_bonuses(&self, game: &mut Game) {
        if pays_majority_at_end(game.board.kind(self.part)) {
            self.finish(game);
        }
    }
}

/// Scores a feature for its majority, and then pays the bonuses that go with that.
pub fn pay_majority(
    game: &mut Game,
    part: PartId,
    occasion: Occasion,
    mut worth: impl FnMut(&Game, PlayerId) -> Award,
) {
    let scoring = Scoring::of(game, part, occasion);
    if !scoring.followers.is_empty() {
        let winners = majority(game, part);
        scoring.pay_winners(game, winners.clone(), &mut worth);
        let paid = scoring.pay_outvoted(game, &mut worth);
        if winners.clone().next().is_none() && paid.is_empty() {
            score_nothing(game, part, r::MAJORITY);
        }
        if occasion == Occasion::AsAtEnd {
            // At the end, a follower's penalties need no majority.
            for loser in game.players().filter(|it| winners.clone().all(|winner| winner != *it) && !paid.contains(it)) {
                scoring.pay(game, Award { tally: Tally::default(), ..worth(game, loser) });
            }
        }
    }
    scoring.finish(game);
}

/// Records that the followers on a feature go unpaid, under the reading by which that is a scoring.
pub fn score_nothing(game: &mut Game, part: PartId, ruling: Ruling) {
    for player in game.players() {
        if game.on(r::ZERO_SCORINGS) && game.figures.followers_on(&game.board, part).any(|it| it.owner == player) {
            let source = game.board.kind(part).name;
            game.award(Award { part: Some(part), ..Award::new(player, Tally::default(), source, ruling) });
        }
    }
}
