//! The search for the smallest game in which two rule sets differ.

use super::{Filter, JobError, Suite};
use crate::draw::safe;
use crate::game::Rulebook;
use crate::rules::{Uses, about};
use crate::source::Source;
use crate::study::{Search, signature};
use crate::text::{counted, list};

/// Attempts are made in batches, so that the threads do little work past the first counterexample.
const BATCH: u64 = 256;
/// A random game does not always shrink to the smallest. With no scenario to start from, so many more are tried.
const MORE_FINDS: usize = 4;

pub struct Question<'a> {
    pub names: [&'a str; 2],
    pub rulebooks: [Rulebook; 2],
    pub uses: Uses,
    pub seed: u64,
    /// How many games to try at most.
    pub budget: u64,
}

#[cfg(feature = "cli")]
impl Question<'_> {
    /// The rulings whose scenarios the search starts from.
    pub fn rulings(&self) -> Vec<crate::game::Ruling> {
        Search::rulings(&self.rulebooks)
    }
}

pub enum Answer {
    Scenario(String),
    /// Why there is no scenario.
    NotFound(String),
}

/// The search starts from the scenarios of `examples`. `progress` is told how many games have been tried, and of how many at most.
pub fn search(
    examples: &Suite,
    question: Question<'_>,
    progress: &(dyn Fn(u64, u64) + Sync),
) -> Result<Answer, JobError> {
    let Question { names, rulebooks, uses, seed, budget } = question;
    let known = examples.map(&Filter::default(), |_, _, scenario| scenario)?;
    let search = Search::new(rulebooks, uses, &known.concat(), seed);
    if search.disputed().is_empty() {
        let both = names.join(" and ");
        return Ok(Answer::NotFound(format!(
            "{} agree on every ruling, so no game can tell them apart.\n",
            safe(&both)
        )));
    }
    // The first find from this attempt on and before that one, with its number.
    let find_among = |from: u64, to: u64| {
        (from..to).step_by(BATCH as usize).find_map(|start| {
            progress(start, budget);
            let attempt = |offset| {
                let number = start + offset as u64;
                search.attempt(number).map(|find| Some((number, search.scenario(find?, names)?))).transpose()
            };
            examples.executor.find_first(BATCH.min(to - start) as usize, attempt)
        })
    };
    let searched = || {
        Some(find_among(0, budget)?.and_then(|(first, mut best)| {
            let (mut last, end) = (first, budget.min(first + BATCH));
            for _ in 0..if search.has_leads() { 0 } else { MORE_FINDS } {
                let Some((number, scenario)) = find_among(last + 1, end).transpose()? else { break };
                (last, best) = (number, std::cmp::min_by_key(best, scenario, String::len));
            }
            Ok(best)
        }))
    };
    let found = search.game_with_a_choice(names).map(Ok).or_else(searched).transpose();
    if let Some(scenario) = found.map_err(|error| JobError::in_file(Source::default(), [error.problem_elsewhere()]))? {
        return Ok(Answer::Scenario(signature::signed(&scenario)));
    }
    let with = search.uses().names().iter().fold(String::new(), |all, name| all + ", " + name);
    let disputed = list(search.disputed().iter().map(|&ruling| &about(ruling).id), "or");
    Ok(Answer::NotFound(format!(
        "No difference from {disputed} was found in {} (seed {seed}; the base game{with}).\n\
         A larger `--budget`, another `--seed` or more `--use` looks further.\n",
        counted(budget as usize, "game"),
    )))
}
