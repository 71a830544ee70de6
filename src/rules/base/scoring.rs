//! What a feature is worth, who gets it, and final scoring.

use smallvec::SmallVec;

use super::{PENNANT, farms, r};
use crate::rules::prelude::*;

/// How strongly each player is present among these figures.
pub(super) fn strengths<'a>(figures: impl Iterator<Item = &'a Figure>) -> ByPlayer<u32> {
    let mut strengths = ByPlayer::<u32>::default();
    figures.filter(|figure| figure.is_follower()).for_each(|figure| strengths[figure.owner] += figure.kind.strength);
    strengths
}

/// The players who hold or share the majority on a feature.
pub fn majority(game: &Game, part: PartId) -> impl Iterator<Item = PlayerId> + Clone + use<> {
    strengths(game.figures.on_feature(&game.board, part)).leaders()
}

/// What the feature is worth to a player as it stands: its full value if it is completed, else its value at the end.
pub fn worth(game: &Game, part: PartId, player: PlayerId) -> Award {
    let (board, kind) = (&game.board, game.board.kind(part));
    if kind == &FIELD {
        return farms::worth(game, part, player);
    }
    let (size, each, ruling) = match kind.building {
        Some(building) if building.completed_by == Ring::Eight => (9 - board.open_ends(part), 1, r::CLOISTER_POINTS),
        Some(_) => (0, 0, r::MAJORITY),
        None if kind == &CITY => city_rate(game, board.feature_size(part)),
        None => (board.feature_size(part), game.number(r::ROAD_POINTS), r::ROAD_POINTS.into()),
    };
    let (each, ruling) = if board.is_closed(part) { (each as i32, ruling) } else { (1, r::FINAL_SCORING) };
    let mut award = Award { part: Some(part), ..Award::new(player, Tally::default(), kind.name, ruling) };
    award.tally.add(size, "tiles", each);
    if kind == &CITY {
        award.tally.add(board.count_marks(part, &PENNANT), "pennants", each);
    }
    hooks::appraise(game, part, size, &mut award);
    if game.on(r::ALL_OR_NOTHING) && !board.is_closed(part) {
        award.ruling = r::ALL_OR_NOTHING.into();
        award.tally.void = Some((award.ruling, "what is unfinished pays nothing"));
    }
    award
}

fn city_rate(game: &Game, size: u32) -> (u32, u32, Ruling) {
    if size == 2 && game.reading(r::TINY_CITY) == r::TinyCity::Is2 {
        (size, 1, r::TINY_CITY.into())
    } else {
        (size, game.number(r::CITY_POINTS), r::CITY_POINTS.into())
    }
}

/// What is left of an award when so many players are tied for it.
pub fn share(game: &Game, mut award: Award, tied: usize) -> Award {
    match game.reading(r::TIES) {
        _ if tied < 2 => return award,
        r::Ties::Full => return award,
        r::Ties::Split => award.tally.shared_by = Some(tied as u8),
        r::Ties::None => award.tally.void = Some((r::TIES.into(), "nobody scores in a tie")),
    }
    Award { ruling: r::TIES.into(), ..award }
}

/// Pays each of the winners what `worth` says.
pub(super) fn pay(
    game: &mut Game,
    winners: impl Iterator<Item = PlayerId> + Clone,
    mut worth: impl FnMut(&Game, PlayerId) -> Award,
) {
    let tied = winners.clone().count();
    for player in winners {
        let award = share(game, worth(game, player), tied);
        if !award.tally.is_blank() {
            game.award(award);
        }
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

/// A feature that the turn's tile completed.
#[derive(Clone)]
pub struct ScoreFeature(pub PartId);

impl Task<Rules> for ScoreFeature {
    fn run(self, game: &mut Game) {
        let ScoreFeature(part) = self;
        hooks::feature_completed(game, part);
        if game.figures.on_feature(&game.board, part).next().is_some() {
            pay(game, majority(game, part), |game, player| worth(game, part, player));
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
        let mut fields = occupied_features(game);
        for part in fields.clone() {
            if game.board.kind(part) != &FIELD {
                pay(game, majority(game, part), |game, player| worth(game, part, player));
            }
        }
        fields.retain(|part| game.board.kind(*part) == &FIELD);
        farms::score(game, &fields);
    }
}
