//! Which moves are worth trying.

use smallvec::SmallVec;

use super::Generator;
use super::guess::{Guess, View};
use super::strategy::Skill;
use super::valuation::{Stakes, Valuation, Value};
use crate::expansions::base::{Placement, Put, kinds_in_supply};
use crate::game::{Playable, PlayerId};
use crate::rules::{Action, Game, Variant};

/// Besides those that look best, up to so many placements are tried that do something else than these.
const MAX_UNUSUAL: usize = 5;

/// The legal ones among the candidates that are worth trying. `at_hand` is how many followers the player can count on.
pub fn shortlist(
    game: &Game,
    valuation: &Valuation,
    (stakes, at_hand): (&Stakes, f32),
    mut candidates: Vec<Action>,
    skill: Skill,
    mut random: Generator,
) -> Vec<Action> {
    let mut placements: Vec<_> = candidates.iter().filter_map(Placement::of).copied().collect();
    candidates.retain(|it| !Placement::is(it));
    random.shuffle(&mut placements);
    // The plainest answer, such as the lowest bid, is listed first and is always tried.
    random.shuffle(candidates.get_mut(1..).unwrap_or_default());
    keep_a_few_of_each_sort(game, valuation.player, &mut candidates, skill);
    if !placements.is_empty() {
        let view = View::new(game, valuation, stakes, at_hand);
        let guesses: Vec<_> = placements.into_iter().map(|it| view.guess(it)).collect();
        candidates
            .extend(promising(game, valuation.player, &guesses, skill).iter().map(|it| Action::from(it.placement)));
    }
    candidates
}

/// The usual figure is tried on each part of the new tile.
fn keep_a_few_of_each_sort(game: &Game, player: PlayerId, candidates: &mut Vec<Action>, skill: Skill) {
    let (usual, mut kept) = (kinds_in_supply(game, player).next(), SmallVec::<[_; 16]>::new());
    candidates.retain(|action| {
        let most = match Put::of(action) {
            Some(put) if put.way.is_none() && game.is_new(put.part) && Some(put.kind) == usual => usize::MAX,
            Some(put) if put.way.is_none() => skill.others / 2,
            _ => skill.others,
        };
        let sort = (action.ruling(), action.brings().filter(|_| most != skill.others), most);
        let is_kept = kept.iter().filter(|&&it| it == sort).count() < most && game.allows(player, action);
        kept.extend(is_kept.then_some(sort));
        is_kept
    });
}

/// The best guesses, and then the unusual ones: the rules may pay for something that a guess does not know of, or charge
/// for a tile.
fn promising(game: &Game, player: PlayerId, guesses: &[Guess], skill: Skill) -> SmallVec<[Guess; 8]> {
    let mut order: Vec<(Value, usize)> = guesses.iter().enumerate().map(|(index, it)| (-it.gain, index)).collect();
    order.sort_unstable();
    let mut chosen = SmallVec::<[Guess; 8]>::new();
    for guess in order.into_iter().map(|(_, index)| guesses[index]) {
        let is_unusual = || {
            (guess.completes && chosen.iter().all(|it| !it.completes))
                || (guess.claims.is_some() && chosen.iter().all(|it| it.claims != guess.claims))
                || chosen.iter().all(|it| !it.placement.tile.is_like(guess.placement.tile))
        };
        if chosen.len() == skill.placements + MAX_UNUSUAL {
            break;
        } else if (chosen.len() < skill.placements || is_unusual()) && game.allows(player, &guess.placement.into()) {
            chosen.push(guess);
        }
    }
    chosen
}
