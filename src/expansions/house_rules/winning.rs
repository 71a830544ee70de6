//! Teams, and who wins.

use super::evaluate::{Context, Subject};
use super::{HouseRules, state};
use crate::rules::house_rule::Effect;
use crate::rules::prelude::*;
use ruling::base as r;

pub static WINNER: Phrase =
    Phrase::seen("winner {player}", "winner red", "has won, alone or in a tie, after `end game`", |game, args| {
        if game.waiting() != Waiting::Over {
            let reason = format!("final scoring has not {}", if game.is_ending() { "finished" } else { "run" });
            return Finding::vacuous(reason, "nobody has won yet: check this after `end game`");
        }
        let all = winners(game);
        let facts: Vec<_> = all.iter().map(|&player| say!(WINNER, game.name(player))).collect();
        Finding::about_score(all.contains(&args.read()), facts.join("; "), args.read())
    });

/// Partners sit apart, so that the teams take turns. Without teams, each player is their own only partner.
pub fn are_partners(game: &Game, one: PlayerId, other: PlayerId) -> bool {
    let teams = state(game).team_size().map(|size| game.names().len().div_ceil(size));
    teams.map_or(one == other, |teams| one.seat() % teams == other.seat() % teams)
}

/// Two players, or two of the largest teams that these rules have. With fewer, nobody would have an opponent.
pub fn fewest_players<'a>(rulebooks: impl IntoIterator<Item = &'a Rulebook>) -> usize {
    let team = rulebooks.into_iter().filter_map(|it| HouseRules::under(&mut it.clone()).team_size()).max();
    (2 * team.unwrap_or(1)).min(MAX_PLAYERS)
}

pub(super) fn team_of(game: &Game, player: PlayerId) -> impl Iterator<Item = PlayerId> {
    game.players().filter(move |&other| are_partners(game, player, other))
}

/// What each player has of that which wins: the last `win by` that applies, or else their team's points.
pub fn ranks(game: &Game) -> ByPlayer<i32> {
    if !game.rules.has_house_rules() {
        return game.scores;
    }
    let rank = |player| {
        let by_rule = state(game).clauses().iter().rev().find_map(|&rule| {
            let Effect::WinBy(amount) = &rule.clause.effect else { return None };
            Context { game, rule, player, subject: Subject::Game }.result(amount)
        });
        by_rule.unwrap_or_else(|| team_of(game, player).map(|it| game.scores[it]).fold(0, i32::saturating_add))
    };
    game.players().map(|player| (player, rank(player))).collect()
}

/// Who wins with the scores as they are, in seat order. A player's partners win too.
pub fn winners(game: &Game) -> Vec<PlayerId> {
    let ranks = ranks(game);
    let best = game.players().map(|it| ranks[it]).max();
    let mut leaders: Vec<_> = game.players().filter(|&it| Some(ranks[it]) == best).collect();
    let is_starter = |&player: &PlayerId| are_partners(game, player, PlayerId::at_seat(0));
    match game.reading(r::TIE_BREAK) {
        r::TieBreak::StarterLoses if !leaders.iter().all(is_starter) => leaders.retain(|it| !is_starter(it)),
        r::TieBreak::HigherSeed => leaders.truncate(1),
        _ => {}
    }
    game.players().filter(|&it| leaders.iter().any(|&leader| are_partners(game, it, leader))).collect()
}
