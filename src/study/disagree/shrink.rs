//! Making a counterexample smaller, until nothing more can be dropped or the budget is spent.

use super::case::{Case, Item};
use super::judges::Judges;
use super::witness::{self, Witness};
use crate::check::END_GAME;
use crate::expansions::base;
use crate::rules::Uses;
use crate::rules::words::say;

type Edit = fn(&Case, usize) -> Option<Case>;

/// Each edit drops the nth thing of its kind, and gives None when there are no more.
const EDITS: [Edit; 9] = [
    without_turn,
    without_turn_in_order,
    without_step,
    without_counted_tile,
    without_given,
    without_tile,
    without_use,
    without_override,
    without_player,
];

pub fn shrink(judges: &Judges<'_>, mut best: Witness) -> Witness {
    let fewest = super::fewest_players(judges.both).min(best.case.players.len());
    loop {
        let before = best.case.clone();
        // Turning early turns into a board makes a long game readable, and leaves tiles that are easier to drop.
        let starts = block_starts(&best.case);
        let later = starts.iter().skip(1).rev().take(if starts.len() > 2 { 3 } else { 0 });
        if let Some(folded) =
            later.filter_map(|&start| from_position(judges, &before, start)).find_map(|it| witness::find(judges, &it))
        {
            best = folded;
        }
        for edit in EDITS {
            // After each success it drops twice as many at once, which gets through a large board quickly.
            let (mut nth, mut at_once) = (0, 1);
            while !judges.is_spent() {
                let smaller = (0..at_once).try_fold(best.case.clone(), |case, _| edit(&case, nth));
                match smaller.filter(|it| it.players.len() >= fewest).map(|it| witness::find(judges, &it)) {
                    Some(Some(witness)) => (best, at_once) = (witness, 2 * at_once),
                    _ if at_once > 1 => at_once = 1,
                    Some(None) => nth += 1,
                    None => break,
                }
            }
        }
        if best.case == before {
            return best;
        }
    }
}

fn block_starts(case: &Case) -> Vec<usize> {
    (0..case.script.len()).filter(|&index| matches!(case.script[index], Item::Open(_))).collect()
}

/// The case from one of its blocks on, with all that came before as its set-up.
fn from_position(judges: &Judges<'_>, case: &Case, start: usize) -> Option<Case> {
    let [verdict, _] = judges.judge(&Case { script: case.script[..start].to_vec(), ..case.clone() })?;
    let transcript = verdict.transcript?;
    let mut givens: Vec<_> = transcript.score_facts().chain(transcript.end.all_facts()).collect();
    if let Item::Open(head) = &case.script[start] {
        givens.extend((head != END_GAME).then(|| say!(base::TURN, *head)));
    }
    // A house rule may ask how many tiles were drawn. With the number given, the tiles themselves can go.
    if judges.both.iter().any(|judge| !judge.rulebook.history().is_empty()) {
        givens.push(say!(base::DRAWN, transcript.end.tiles.len().saturating_sub(1)));
    }
    Some(Case { tiles: transcript.end.tiles, givens, script: case.script[start..].to_vec(), ..case.clone() })
}

fn without<T: Clone>(items: &[T], nth: usize) -> Option<Vec<T>> {
    Some([items.get(..nth)?, items.get(nth + 1..)?].concat())
}

fn without_turn(case: &Case, nth: usize) -> Option<Case> {
    let start = *block_starts(case).get(nth)?;
    let length = case.script[start..].iter().position(|item| *item == Item::Close)? + 1;
    Some(Case { script: [&case.script[..start], &case.script[start + length..]].concat(), ..case.clone() })
}

/// Drops a turn and gives each later one to the player before, so that the order of play still holds.
fn without_turn_in_order(case: &Case, nth: usize) -> Option<Case> {
    let mut smaller = without_turn(case, nth)?;
    for (start, was) in block_starts(&smaller).into_iter().zip(block_starts(case)) {
        if smaller.script[start] != Item::Open(END_GAME.into()) {
            smaller.script[start] = case.script[was].clone();
        }
    }
    Some(smaller)
}

fn without_step(case: &Case, nth: usize) -> Option<Case> {
    let mut lines =
        (0..case.script.len()).filter(|&index| matches!(case.script[index], Item::Step(_) | Item::Check(_)));
    Some(Case { script: without(&case.script, lines.nth(nth)?)?, ..case.clone() })
}

fn without_given(case: &Case, nth: usize) -> Option<Case> {
    Some(Case { givens: without(&case.givens, nth)?, ..case.clone() })
}

/// `given drawn` looks needless while all the tiles lie there, so the tiles must go before it is tried.
fn without_counted_tile(case: &Case, nth: usize) -> Option<Case> {
    case.givens.iter().any(|given| given.starts_with("drawn ")).then(|| without_tile(case, nth))?
}

/// The latest tiles come first, since they lie furthest out.
fn without_tile(case: &Case, nth: usize) -> Option<Case> {
    Some(Case { tiles: without(&case.tiles, case.tiles.len().checked_sub(nth + 1)?)?, ..case.clone() })
}

/// The base game stays.
fn without_use(case: &Case, nth: usize) -> Option<Case> {
    Some(Case {
        uses: case.uses.without(Uses::of([case.uses.components().filter(|it| !Uses::default().has(it)).nth(nth)?])),
        ..case.clone()
    })
}

fn without_override(case: &Case, nth: usize) -> Option<Case> {
    Some(Case { overrides: without(&case.overrides, nth)?, ..case.clone() })
}

/// The first two players stay.
fn without_player(case: &Case, nth: usize) -> Option<Case> {
    Some(Case { players: without(&case.players, nth + 2)?.into(), ..case.clone() })
}
