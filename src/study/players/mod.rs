//! Players that need no person: seeded, and driving the same interface as scenarios do.

mod chance;
mod generator;
mod guess;
mod look_ahead;
mod odds;
mod shortlist;
mod strategy;
mod table;
mod thinker;
mod valuation;

use std::collections::BTreeSet;

pub use chance::Deck;
pub use strategy::Strategy;
pub use table::Table;

use self::chance::Chance;
pub use self::generator::Generator;
use self::strategy::Skill;
use self::thinker::Thinker;
use crate::expansions::base::{self, Placement};
use crate::game::{ByPlayer, Decision, Need, Pause, PlayerId, Slot, Waiting};
use crate::rules::{Action, Game, hooks};
use crate::text::any_of;

/// No real game comes near this many moves. An endless chain of messages does.
const MAX_MOVES: usize = 200_000;

/// Makes every choice of a game, for all seats and for chance.
pub struct Player {
    pub seats: ByPlayer<Strategy>,
    chance: Chance,
    /// Gives each turn its own `choices`, so that one choice that differs between two games does not shift all others.
    turns: Generator,
    choices: Generator,
    thinker: Thinker,
    /// Plays the turns that the strong player looks ahead.
    stand_in: Option<Box<Player>>,
    candidates: Vec<Action>,
}

impl Player {
    pub fn new(seed: u64, game: u64, strategy: Strategy) -> Player {
        let mut root = Generator::new(seed).branch(game);
        Player {
            seats: ByPlayer::all(strategy),
            chance: Chance::new(root.split()),
            turns: root.split(),
            choices: root,
            thinker: Thinker::default(),
            stand_in: None,
            candidates: Vec::new(),
        }
    }

    /// A number below `count`.
    pub fn pick(&mut self, count: usize) -> usize {
        self.choices.pick(count)
    }

    /// Fills the bag with these tiles, in the order in which this player will draw them.
    pub fn shuffle(&mut self, deck: &Deck, game: &mut Game) {
        self.chance.shuffle(deck, &mut game.stock);
    }

    /// Plays to the end of final scoring, or says why the game cannot get there. `check` sees the game before each move.
    pub fn play_out(
        &mut self,
        table: &mut impl Table,
        mut check: impl FnMut(&Game) -> Result<(), String>,
    ) -> Result<(), String> {
        for _ in 0..MAX_MOVES {
            check(table.game())?;
            if !self.play_one(table)? {
                return Ok(());
            }
        }
        let repeated = any_of(self.next_decisions(table)?);
        Err(format!("it has not ended after {MAX_MOVES} moves: one {repeated} decision leads to another for ever"))
    }

    /// Plays on a little, and names the decisions on the way.
    fn next_decisions(&mut self, table: &mut impl Table) -> Result<BTreeSet<&'static str>, String> {
        let mut names = BTreeSet::new();
        for _ in 0..100 {
            if let Waiting::Decision(decision) = table.game().waiting() {
                names.insert(decision.name);
            }
            self.play_one(table)?;
        }
        Ok(names)
    }

    /// Makes one move, and returns whether there was one to make.
    #[expect(clippy::inline_always, reason = "it is the body of the loop that plays a game")]
    #[inline(always)]
    fn play_one(&mut self, table: &mut impl Table) -> Result<bool, String> {
        let game = table.game();
        match game.waiting() {
            Waiting::Over => return Ok(false),
            Waiting::BetweenTurns => {
                self.choices = self.turns.split();
                self.thinker.turn_begins();
                table.move_on();
            }
            Waiting::Pause(pause) => {
                if !self.free_action(table, pause) {
                    table.pass();
                }
            }
            Waiting::Decision(decision) => {
                if !self.decide(table, decision) {
                    return Err(format!("the decision `{}` has no answer", decision.name));
                }
            }
        }
        Ok(true)
    }

    /// A player who thinks looks at the free actions once a turn, when all of them are open.
    fn free_action(&mut self, table: &mut impl Table, pause: Pause) -> bool {
        let player = table.game().turn.player;
        let Some(skill) = self.seats[player].skill() else { return self.random_free_action(table) };
        pause == Pause::BeforeScoring
            && (self.thinker.free_action(table.game(), skill, &mut self.choices))
                .is_some_and(|action| table.try_play(player, action))
    }

    fn random_free_action(&mut self, table: &mut impl Table) -> bool {
        let player = table.game().turn.player;
        hooks::guess_free_action(table.game(), &mut |count| self.pick(count))
            .is_some_and(|action| table.try_play(player, action))
    }

    #[inline]
    fn decide(&mut self, table: &mut impl Table, decision: Decision) -> bool {
        if decision.need == Need::Chance {
            return self.draw_and_place(table, decision.player)
                || self.chance.decide(table, decision, &mut self.candidates);
        }
        let Some(skill) = self.seats[decision.player].skill() else {
            return (table.game().now().is_in(Slot::Figure) && self.random_free_action(table))
                || self.choices.answer(table, decision, &mut self.candidates);
        };
        self.think(table, decision, skill)
    }

    /// Makes a random player's draw and placement in one move, where any place that the board lists is legal.
    /// It gives the same game as the two moves do.
    #[inline]
    fn draw_and_place(&mut self, table: &mut impl Table, player: PlayerId) -> bool {
        let game = table.game();
        let is_simple = self.seats[player] == Strategy::Random
            && game.rules.is_plain()
            && game.now().is_in(Slot::Tile)
            && game.stock.put_back == 0
            && base::hand_size(game) == 1;
        let Some(drawn) = game.stock.bag.as_deref().and_then(<[_]>::last).filter(|_| is_simple) else { return false };
        let picked = game.board.pick_placement(drawn.rotations(), |count| self.choices.pick(count));
        picked.map(|(tile, cell)| table.place(player, Placement { tile, cell })).is_some()
    }

    #[inline(never)]
    fn think(&mut self, table: &mut impl Table, decision: Decision, skill: Skill) -> bool {
        let mut ranked = self.thinker.ranked(table.game(), decision.player, skill, &mut self.choices);
        if skill.looks_ahead {
            self.look_ahead(table.game(), decision.player, skill, &mut ranked);
        }
        ranked.into_iter().next().map(|best| table.play_option(decision.player, best.option)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Playable, Stock};
    use crate::rules::{Uses, colours, default_rulebook, real_game};

    /// A game in which each message is followed by another, since none is ever used up.
    struct EndlessGame(Game);

    impl Table for EndlessGame {
        fn game(&self) -> &Game {
            &self.0
        }

        fn stock_mut(&mut self) -> &mut Stock {
            &mut self.0.stock
        }

        fn move_on(&mut self) {
            self.0.move_on();
        }

        fn pass(&mut self) {
            self.0.pass();
        }

        fn try_play(&mut self, player: PlayerId, action: Action) -> bool {
            action.say(&self.0).contains("message ") || self.0.play(player, action)
        }
    }

    #[test]
    fn an_endless_chain_of_messages_is_stopped_and_named() {
        let start = real_game(Uses::named("messages").unwrap(), default_rulebook(), colours(2));
        let stopped = |number| {
            Player::new(0, number, Strategy::Random).play_out(&mut EndlessGame(start.clone()), |_| Ok(())).err()
        };
        let reason = (0..100).find_map(stopped).unwrap();
        assert!(reason.ends_with("one `message` decision leads to another for ever"), "{reason}");
    }
}
