//! The search for the smallest game in which two rule sets differ.

use super::{Filter, JobError, Suite};
use crate::draw::safe;
use crate::game::Rulebook;
use crate::rules::{Uses, about};
use crate::source::Source;
use crate::study::{Search, Searched, signature};
use crate::text::{counted, list};

pub struct Question<'a> {
    pub names: [&'a str; 2],
    pub rulebooks: [Rulebook; 2],
    pub uses: Uses,
    pub seed: u64,
    /// How many games to try at most. A long one counts as several.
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

/// The search starts from the scenarios of `examples`. `progress` is told how much of the budget is spent, and the budget.
pub fn search(examples: &Suite, question: Question<'_>, progress: &dyn Fn(u64, u64)) -> Result<Answer, JobError> {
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
    let searched = match search.game_with_a_choice(names) {
        Some(scenario) => Ok(Searched { scenario: Some(scenario), games: 0 }),
        None => search.run(names, budget, examples.executor, &|done| progress(done, budget)),
    };
    let Searched { scenario, games } =
        searched.map_err(|error| JobError::in_file(Source::default(), [error.problem_elsewhere()]))?;
    if let Some(scenario) = scenario {
        return Ok(Answer::Scenario(signature::signed(&scenario)));
    }
    let with = search.uses().names().iter().fold(String::new(), |all, name| all + ", " + name);
    let disputed = list(search.disputed().iter().map(|&ruling| &about(ruling).id), "or");
    Ok(Answer::NotFound(format!(
        "No difference from {disputed} was found in {} (seed {seed}; the base game{with}).\n\
         A larger `--budget`, another `--seed` or more `--use` looks further.\n",
        counted(games as usize, "game"),
    )))
}
