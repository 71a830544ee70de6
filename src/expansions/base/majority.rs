//! Who holds a feature, and what a tie leaves them.

use super::r;
use crate::rules::prelude::*;

/// The players who are strongest among these figures.
pub(super) fn leaders<'a, Figures: Iterator<Item = &'a Figure>>(game: &Game, figures: impl Fn() -> Figures) -> Players {
    let followers =
        || figures().filter(|figure| figure.is_follower()).filter_map(|figure| Some((figure, figure.part()?)));
    let mut strengths = ByPlayer::<u32>::default();
    followers().for_each(|(figure, part)| strengths[figure.owner] += (figure.kind.strength)(&game.board, part));
    let leaders = strengths.leaders();
    if leaders.clone().nth(1).is_none() {
        return leaders;
    }
    let mut edges = ByPlayer::<u32>::default();
    followers().for_each(|(figure, part)| hooks::break_tie(game, figure, part, &mut edges));
    leaders.map(|player| (player, 1 + edges[player])).collect::<ByPlayer<u32>>().leaders()
}

/// The players who hold or share the majority on a feature.
pub fn majority(game: &Game, part: PartId) -> Players {
    leaders(game, || game.figures.on_feature(&game.board, part))
}

/// Who holds these features, taken together.
pub fn contest(game: &Game, features: &[PartId]) -> Contest {
    let followers = || features.iter().flat_map(|&part| game.figures.followers_on(&game.board, part));
    let strength = |player| {
        let own = followers().filter(|it| it.owner == player);
        own.filter_map(|it| Some((it.kind.strength)(&game.board, it.part()?))).reduce(|sum, more| sum + more)
    };
    let strengths = game.players().filter_map(|player| Some((player, strength(player)?))).collect();
    Contest { strengths, leaders: leaders(game, followers).collect() }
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

/// What is left of an award once the majority on the feature is looked at.
pub(super) fn by_majority(game: &Game, part: PartId, award: Award) -> Award {
    let mut leaders = majority(game, part);
    let mut award = share(game, award, leaders.clone().count());
    if !leaders.any(|leader| leader == award.player) {
        award.tally.void = Some((r::MAJORITY, "the player has no majority there"));
    }
    award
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
