//! The clauses that give points: `pays` and `when`.

use super::evaluate::{Context, Points, Subject};
use super::{Active, SOURCE, state};
use crate::rules::house_rule::{Effect, Trigger, Who};
use crate::rules::prelude::*;
use ruling::base as r;

pub(super) fn paying(game: &Game, scoring: &Scoring, award: &mut Award) {
    // A barn is paid for a field that has no farmers, and that is no payment by the field.
    if !award.tally.is_blank() && game.figures.followers_on(&game.board, scoring.part).next().is_some() {
        let is_final = matches!(scoring.occasion, Occasion::End | Occasion::AsAtEnd);
        apply_pays(game, state(game).clauses(), scoring.part, is_final, award);
    }
}

/// What a feature is worth to a player under the first so many clauses.
pub(super) fn worth_after(game: &Game, part: PartId, player: PlayerId, clauses: usize) -> i32 {
    let mut award = base::worth(game, part, player);
    apply_pays(game, &state(game).clauses()[..clauses], part, false, &mut award);
    award.tally.total()
}

fn apply_pays(game: &Game, rules: &[Active], part: PartId, is_final: bool, award: &mut Award) {
    let player = award.player;
    // The sum of a player who lacks the majority is worked out too, since a later clause may pay it.
    let mut outvoted = award.tally.void.take_if(|(ruling, _)| [r::MAJORITY, r::TIES.into()].contains(ruling));
    if award.tally.void.is_some() {
        return;
    }
    for &rule in rules {
        let Effect::Pays { kind, everyone, amount } = &rule.clause.effect else { continue };
        let has_follower = || game.figures.followers_on(&game.board, part).any(|it| it.owner == player);
        if !kind.matches(game.board.kind(part)) || (*everyone && !has_follower()) {
            continue;
        }
        let shared_by = award.tally.shared_by.take_if(|_| *everyone);
        let subject = Subject::Feature { part, points: Points::Known(award.tally.before_penalties()), is_final };
        let Some(points) = (Context { game, rule, player, subject }).result(amount) else {
            award.tally.shared_by = award.tally.shared_by.or(shared_by);
            continue;
        };
        let is_paid_after_all = outvoted.take_if(|_| *everyone).is_some() || shared_by.is_some();
        if (award.tally.adjust_to(points, rule.id) && outvoted.is_none()) || is_paid_after_all {
            award.ruling = rule.ruling;
        }
    }
    award.tally.void = outvoted;
}

/// What one `when` clause gives each player that it names.
fn awards_of(game: &Game, rule: Active, subject: Subject) -> SmallVec<[Award; 1]> {
    let Effect::Gets { who, amount, .. } = &rule.clause.effect else { return SmallVec::new() };
    let award = |player| {
        let points = Context { game, rule, player, subject }.result(amount).filter(|&points| points != 0)?;
        Some(Award::flat(player, points, SOURCE, rule.ruling))
    };
    match who {
        Who::Player => award(game.turn.player).into_iter().collect(),
        Who::EachPlayer => game.players().filter_map(award).collect(),
    }
}

/// Plays the `when` clauses of one event. Each sees the scores that the one before has left.
fn pay_for<'a>(game: &mut Game, subject_of: impl Fn(Trigger, usize) -> Option<Subject<'a>>) {
    for index in 0..state(game).clauses().len() {
        let rule = state(game).clauses()[index];
        if let Effect::Gets { when, .. } = rule.clause.effect
            && let Some(subject) = subject_of(when, index)
        {
            awards_of(game, rule, subject).into_iter().for_each(|award| game.award(award));
        }
    }
}

pub(super) fn tile_placed(game: &mut Game, tile: TileId) {
    let subject = Subject::Tile { tile: game.board.tile(tile).latest(), cell: game.board.cell(tile), is_drawn: true };
    pay_for(game, |when, _| matches!(when, Trigger::TilePlaced).then_some(subject));
    let gives_a_tile = |&&rule: &&Active| {
        matches!(rule.clause.effect, Effect::PlaysAgain)
            && Context { game, rule, player: game.turn.player, subject }.applies()
    };
    if let Some(&rule) = state(game).clauses().iter().find(gives_a_tile) {
        shared::earn_second_half(game, rule.ruling);
    }
}

pub(super) fn feature_scored(game: &mut Game, scoring: &Scoring) {
    let Some(part) = scoring.completed() else { return };
    let kind = game.board.kind(part);
    pay_for(game, |when, index| {
        let subject = Subject::Feature { part, points: Points::After(index), is_final: false };
        matches!(when, Trigger::Completed(wanted) if wanted.matches(kind)).then_some(subject)
    });
}

#[derive(Clone)]
pub struct PayAtEnd;

impl Task<Rules> for PayAtEnd {
    fn run(self, game: &mut Game) {
        pay_for(game, |when, _| matches!(when, Trigger::GameEnds).then_some(Subject::Game));
    }
}

/// What the `when tile placed` clauses would give the active player: points, and whether another tile.
pub fn for_placing(game: &Game, Placement { tile, cell }: Placement) -> (i32, bool) {
    let (subject, player) = (Subject::Tile { tile, cell, is_drawn: true }, game.turn.player);
    let (mut points, mut plays_again) = (0_i32, false);
    for &rule in state(game).clauses() {
        let context = Context { game, rule, player, subject };
        match &rule.clause.effect {
            Effect::Gets { when: Trigger::TilePlaced, amount, .. } => {
                points = points.saturating_add(context.result(amount).unwrap_or(0));
            }
            Effect::PlaysAgain => plays_again |= context.applies(),
            _ => {}
        }
    }
    (points, plays_again)
}
