//! Paying for features, as they are completed and at the end of the game.

use super::{farms, majority, r, share, worth};
use crate::rules::prelude::*;

/// Scores a feature for its majority, and then whatever belongs to each follower on it.
pub fn pay_majority(game: &mut Game, part: PartId, worth: impl FnMut(&Game, PlayerId) -> Award) {
    pay(game, majority(game, part), worth);
    pay_followers(game, part);
}

/// Lets the expansions pay what belongs to each follower on a feature that has been scored.
pub(super) fn pay_followers(game: &mut Game, part: PartId) {
    for figure in game.figures.followers_on(&game.board, part).map(|figure| figure.id).collect::<SmallVec<[_; 8]>>() {
        hooks::follower_scored(game, figure);
    }
}

/// Pays each of the winners what `worth` says.
pub(super) fn pay(
    game: &mut Game,
    winners: impl Iterator<Item = PlayerId> + Clone,
    mut worth: impl FnMut(&Game, PlayerId) -> Award,
) {
    let tied = winners.clone().count();
    for player in winners {
        pay_for_feature(game, share(game, worth(game, player), tied));
    }
}

/// Pays a player a feature's value, less whatever is taken off it for them.
#[inline]
pub fn pay_for_feature(game: &mut Game, mut award: Award) {
    hooks::paying(game, &mut award);
    if !award.tally.is_blank() {
        game.award(award);
    }
}

/// One part of each feature that holds a follower.
pub fn occupied_features(game: &Game) -> SmallVec<[PartId; 16]> {
    let mut features = SmallVec::<[PartId; 16]>::new();
    for (_, part) in game.figures.standing().filter(|(figure, _)| figure.is_follower()) {
        if !features.iter().any(|&other| game.board.same_feature(other, part)) {
            features.push(part);
        }
    }
    features
}

pub fn score_later(game: &mut Game, part: PartId) {
    game.schedule(Moment::of(Slot::Scoring), ScoreFeature(part));
}

/// The completed features that this turn has yet to score, each once.
pub fn features_to_score(game: &Game) -> SmallVec<[PartId; 4]> {
    let mut features = SmallVec::<[PartId; 4]>::new();
    for &ScoreFeature(part) in game.scheduled().filter_map(ScoreFeature::of) {
        let is_due = game.board.is_closed(part) && game.board.kind(part).is_ordinary();
        if is_due && !features.iter().any(|&other| game.board.same_feature(other, part)) {
            features.push(part);
        }
    }
    features
}

/// Links have joined or parted the features of these parts, which may have completed some.
pub fn relink(game: &mut Game, parts: &[PartId]) {
    for &part in parts {
        score_later(game, part);
    }
    hooks::relinked(game, parts);
}

/// A feature that the turn has completed, unless a link has opened it again.
#[derive(Clone)]
pub struct ScoreFeature(pub PartId);

impl Task<Rules> for ScoreFeature {
    fn run(self, game: &mut Game) {
        let ScoreFeature(part) = self;
        let (board, kind) = (&game.board, game.board.kind(part));
        let comes_again =
            board.has_links() && game.scheduled().filter_map(ScoreFeature::of).any(|it| board.same_feature(it.0, part));
        if kind.is_shelter || !board.is_closed(part) || comes_again {
            return;
        }
        let is_occupied = game.figures.on_feature(board, part).next().is_some();
        if !kind.is_haven {
            hooks::feature_completed(game, part);
            if is_occupied {
                pay_majority(game, part, |game, player| worth(game, part, player));
            }
            hooks::feature_scored(game, part);
        }
        if is_occupied {
            let rule = hooks::homecoming_rule(game, part).unwrap_or(r::MAJORITY);
            game.send_home(rule, |game, _, at| game.board.same_feature(at, part));
        }
    }
}

/// The figures stay where they are, so that the last board shows who scored what.
#[derive(Clone)]
pub struct FinalScoring;

impl Task<Rules> for FinalScoring {
    fn run(self, game: &mut Game) {
        let mut features = occupied_features(game);
        for &part in &features {
            let kind = game.board.kind(part);
            let pays_unfinished = kind.building.is_none_or(|it| matches!(it.completed_by, Ring::Eight | Ring::Own));
            if kind != &FIELD && kind.is_ordinary() && pays_unfinished {
                pay_majority(game, part, |game, player| worth(game, part, player));
            }
        }
        features.retain(|part| game.board.kind(*part) == &FIELD);
        farms::score(game, &features);
    }
}
