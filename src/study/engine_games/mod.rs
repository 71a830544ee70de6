//! Random games that carc and another engine both play, and the smallest scenario in which they differ.

mod difference;
mod plan;
mod play;
mod shrink;

pub use self::difference::Found;
use self::plan::Plan;
use crate::check::Preamble;
use crate::expansions::river::is_river_tile;
use crate::game::Rulebook;
use crate::lang::RuleOverride;
use crate::protocol::Engine;
use crate::rules::{ALL, Uses, about, colours, default_rulebook, real_game};
use crate::study::players::Generator;

/// How many tiles a short game has, besides a river. Nine games in ten are short, and so come to the rules of the end sooner.
const SHORT_GAME: std::ops::Range<usize> = 10..41;
const MAX_EXPANSIONS: usize = 5;

pub struct EngineGames<'a> {
    pub engine: &'a Engine,
    /// The expansions of every game. With none, each game has a few of the engine's.
    pub uses: Option<Uses>,
    /// The readings of every game. Each other ruling takes one of the engine's.
    pub fixed: &'a [RuleOverride],
    pub seed: u64,
}

impl EngineGames<'_> {
    /// Plays the game of this number on both.
    pub fn play(&self, number: u64) -> Found {
        let mut random = Generator::new(self.seed).branch(number);
        let uses = self.uses.unwrap_or_else(|| self.some_expansions(&mut random));
        let game = real_game(uses, self.some_readings(uses, &mut random), colours(2 + random.pick(4)));
        let mut bag = game.stock.bag.clone().unwrap_or_default();
        if random.pick(10) > 0 {
            random.shuffle(&mut bag);
            bag.sort_by_key(|&tile| !is_river_tile(tile));
            bag.truncate(
                bag.iter().filter(|&&tile| is_river_tile(tile)).count()
                    + SHORT_GAME.start
                    + random.pick(SHORT_GAME.len()),
            );
        }
        let givens = game.stock.is_undealt.then(|| crate::rules::shared::UNDEALT.pattern.into());
        let title = format!("carc and {} differ", self.engine.abilities.name);
        let preamble = Preamble { setup: Vec::new(), ..Preamble::of(&game, title) };
        let plan = Plan { preamble, bag: Some(bag), givens: Vec::from_iter(givens), ..Plan::default() };
        Found::by_playing(self.engine, plan, Some(&mut random))
    }

    fn some_expansions(&self, random: &mut Generator) -> Uses {
        let own = self.engine.abilities.uses;
        let boxes = ALL.iter().map(|contents| Uses::of(contents.components.iter().filter(|it| own.has(it))));
        let mut boxes: Vec<_> = boxes.filter(|&uses| uses != Uses::default()).collect();
        random.shuffle(&mut boxes);
        boxes.into_iter().take(1 + random.pick(MAX_EXPANSIONS)).fold(Uses::default(), Uses::with)
    }

    /// Mostly the usual readings, since a game with many odd ones shows little.
    fn some_readings(&self, uses: Uses, random: &mut Generator) -> Rulebook {
        let mut rulebook = default_rulebook();
        for (&ruling, readings) in &self.engine.abilities.readings {
            let usual = Some(about(ruling).default_reading()).filter(|it| readings.contains(it)).unwrap_or(readings[0]);
            let other = (readings.len() > 1 && random.pick(3) == 0).then(|| readings[random.pick(readings.len())]);
            if uses.plays_page_of(ruling) {
                rulebook.set(ruling, other.unwrap_or(usual));
            }
        }
        self.fixed.iter().for_each(|it| rulebook.set(it.ruling, it.reading));
        rulebook
    }
}
