//! Which features are scored: those that a turn completes, and the rest at the end of the game.

use super::{farms, majority, occupied_features, pay_majority, pays_majority_at_end, r, score_nothing, worth};
use crate::rules::prelude::*;

/// Whether a feature is completed. A building with two places is not while only the other place is held: a monastery
/// with only a prior.
pub fn is_completed(game: &Game, part: PartId) -> bool {
    let board = &game.board;
    let is_held = |part| game.figures.followers_on(board, part).next().is_some();
    let was_scored = || game.awards().iter().any(|award| award.scored_feature(board) == Some(part));
    board.is_closed(part) && (!board.twin(part).is_some_and(is_held) || is_held(part) || was_scored())
}

pub fn score_later(game: &mut Game, part: PartId) {
    game.schedule(Moment::FEATURES, ScoreFeature(part));
}

/// The completed features that this turn has yet to score, each once.
pub fn features_to_score(game: &Game) -> SmallVec<[PartId; 4]> {
    let mut features = SmallVec::<[PartId; 4]>::new();
    for &ScoreFeature(part) in game.scheduled().filter_map(ScoreFeature::of) {
        let is_due = is_completed(game, part) && game.board.kind(part).is_ordinary();
        if is_due && !features.iter().any(|&other| game.board.same_feature(other, part)) {
            features.push(part);
        }
    }
    features
}

/// Links have joined or split the features of these parts, which may have completed some.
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
        if kind.is_shelter || !is_completed(game, part) || comes_again {
            return;
        }
        let is_occupied = game.figures.on_feature(board, part).next().is_some();
        if !kind.is_holding_area && (is_occupied || !game.rules.is_plain()) {
            hooks::feature_completed(game, part);
            pay_majority(game, part, Occasion::Completion, |game, player| worth(game, part, player));
        }
        if is_occupied {
            let rule = Component::return_ruling(kind).unwrap_or(r::MAJORITY);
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
            if kind != &FIELD && pays_majority_at_end(kind) {
                pay_majority(game, part, Occasion::End, |game, player| worth(game, part, player));
            } else if kind.is_shelter {
                let has_strength = majority(game, part).next().is_some();
                score_nothing(game, part, if has_strength { r::FINAL_SCORING } else { r::MAJORITY });
            }
        }
        features.retain(|part| game.board.kind(*part) == &FIELD);
        farms::score(game, &features, Occasion::End);
    }
}
