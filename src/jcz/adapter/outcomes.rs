//! Steering JCloisterZone's generator, so that it rolls and draws what a script says.

use super::session::Session;
use super::state::State;
use crate::jcz::chance::Chance;
use crate::jcz::version::Version;
use crate::protocol::data::Statement;

/// Each value with how many tokens have it, in the order in which JCloisterZone picks. A wolf is 0.
const SHEEP: [(i32, usize); 5] = [(1, 4), (2, 5), (3, 5), (4, 2), (0, 2)];
const ANIMALS: [(i32, usize); 6] = [(1, 1), (3, 4), (4, 5), (5, 3), (6, 2), (7, 1)];
const ANIMALS_IN_A_SET: usize = 16;
/// A prime, so that the low bits of the seeds differ. The second pick comes from those.
const SEEDS: u32 = 100_003;

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Roll,
    Sheep,
    Animal,
}

impl Sort {
    pub const ALL: [Sort; 3] = [Sort::Roll, Sort::Sheep, Sort::Animal];

    pub fn of(step: &Statement) -> Option<Sort> {
        match &*step.name {
            "roll" => Some(Sort::Roll),
            "draw-sheep" | "draw-wolf" => Some(Sort::Sheep),
            "draw-animal" => Some(Sort::Animal),
            _ => None,
        }
    }

    pub fn wanted(self, steps: &[Statement]) -> Vec<i32> {
        let own = steps.iter().filter(|step| Sort::of(step) == Some(self));
        own.map(|step| step.numbers.first().copied().unwrap_or_default()).collect()
    }

    pub fn happened(self, state: &State) -> Vec<i32> {
        let outcomes = state.events().filter_map(|event| match self {
            Sort::Roll => event.distance,
            Sort::Sheep => sheep(event.token.as_deref()?),
            Sort::Animal => event.token.as_deref()?.strip_prefix("BIGTOP_")?.parse().ok(),
        });
        outcomes.collect()
    }
}

pub fn sheep(token: &str) -> Option<i32> {
    if token == "WOLF" { Some(0) } else { token.strip_prefix("SHEEP_")?.trim_end_matches('X').parse().ok() }
}

fn without(all: &[(i32, usize)], sets: usize, gone: &[i32]) -> Vec<i32> {
    let left = |&(value, count): &(i32, usize)| {
        std::iter::repeat_n(value, (count * sets).saturating_sub(gone.iter().filter(|&&it| it == value).count()))
    };
    all.iter().flat_map(left).collect()
}

impl Session<'_> {
    fn flocks(&self) -> &[serde_json::Value] {
        self.state.sheep["flocks"].as_array().map_or(&[], Vec::as_slice)
    }

    /// Whether a shepherd has been placed whose first token is still to come.
    pub fn owes_sheep(&self) -> bool {
        self.state.deployed_meeples.iter().filter(|it| it.id.contains("shepherd")).count() > self.flocks().len()
    }

    /// A value for `random`, after which these come out as the script has them.
    pub fn seed(&self, sorts: &[Sort]) -> f64 {
        let mut happened = Sort::ALL.map(|sort| sort.happened(&self.state));
        let tokens = self.flocks().iter().filter_map(|flock| flock["tokens"].as_array()).flatten();
        let on_board: Vec<_> = tokens.filter_map(|token| sheep(token.as_str()?)).collect();
        let mut picks = Vec::new();
        for &sort in sorts {
            let happened = &mut happened[sort as usize];
            let Some(&wanted) = sort.wanted(self.plan.steps).get(happened.len()) else { break };
            let possible = match sort {
                Sort::Roll => vec![1, 2, 3],
                Sort::Sheep => without(&SHEEP, 1, &on_board),
                Sort::Animal => without(&ANIMALS, self.plan.circuses().div_ceil(ANIMALS_IN_A_SET), happened),
            };
            happened.push(wanted);
            picks.extend(possible.contains(&wanted).then_some((possible, wanted)));
        }
        let gives_all = |&seed: &f64| {
            let mut chance = Chance::new(seed, Version::default());
            picks.iter().all(|(possible, wanted)| possible[chance.pick(possible.len())] == *wanted)
        };
        (1..SEEDS).map(|it| f64::from(it) / f64::from(SEEDS)).find(gives_all).unwrap_or_default()
    }
}
