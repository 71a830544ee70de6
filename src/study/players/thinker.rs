//! Choosing a move by trying the likely ones on a copy of the game, each to the end of its turn.

use super::shortlist::{View, shortlist};
use super::strategy::Skill;
use super::valuation::{Stakes, Valuation, Value};
use super::{Generator, Table};
use crate::expansions::base::{self, Placement, Put};
use crate::expansions::house_rules;
use crate::game::{Need, PlayerId, Slot, Task, Waiting};
use crate::rules::{Action, Game, Variant, hooks};

/// A move is followed through so many of the player's decisions that belong to it, such as a capture after a floor.
const MAX_DEPTH: usize = 1;
/// And through so many other steps, since a chain of messages may have no end.
const MAX_STEPS: usize = 64;

/// A move, or declining to make one, with the player's lead after it.
pub struct Valued {
    pub option: Option<Action>,
    pub value: Value,
}

/// Keeps copies of one game, so that their memory is used again.
#[derive(Default)]
#[expect(clippy::vec_box, reason = "a game is large, and is moved in and out for each trial")]
pub struct Thinker {
    spare: Vec<Box<Game>>,
    candidates: Vec<Action>,
}

/// What all trials for one decision share.
struct Trials {
    skill: Skill,
    valuation: Valuation,
    /// Each trial has the same luck, which is not the luck of the real game.
    luck: Generator,
}

impl Thinker {
    /// A formula that fails in a position which is only imagined is no error of the game.
    pub fn copy_of(&mut self, game: &Game) -> Box<Game> {
        let mut copy = self.spare.pop().unwrap_or_else(|| Box::new(game.clone()));
        copy.copy_from(game);
        house_rules::ignore_errors(&mut copy);
        copy
    }

    pub fn recycle(&mut self, copy: Box<Game>) {
        self.spare.push(copy);
    }

    /// The answers to the pending decision that are worth trying, best first.
    pub fn ranked(&mut self, game: &Game, player: PlayerId, skill: Skill, random: &mut Generator) -> Vec<Valued> {
        let mut candidates = Vec::new();
        game.pending().inspect(|task| task.candidates(game, &mut candidates));
        let mut ranked = self.try_each(game, candidates, &Trials::new(game, player, skill, random), MAX_DEPTH);
        random.shuffle(&mut ranked);
        ranked.sort_by_key(|it| -it.value);
        ranked
    }

    /// The free action that gains most, if any gains something.
    pub fn free_action(&mut self, game: &Game, skill: Skill, random: &mut Generator) -> Option<Action> {
        let mut candidates = Vec::new();
        hooks::free_actions(game, &mut candidates);
        if candidates.is_empty() {
            return None;
        }
        let tried = self.try_each(game, candidates, &Trials::new(game, game.turn.player, skill, random), 0);
        tried.into_iter().max_by_key(|it| it.value)?.option
    }

    /// The player's lead in a position. This ends the game.
    pub fn lead(&mut self, game: &mut Game, valuation: &Valuation, stakes: &Stakes, mut luck: Generator) -> Value {
        let mut steps = 0..MAX_STEPS;
        valuation.lead(game, stakes, |game| {
            let Waiting::Decision(decision) = game.waiting() else { return false };
            steps.next().is_some() && (game.pass() || luck.answer(game, decision, &mut self.candidates))
        })
    }

    /// Declining comes last.
    fn try_each(&mut self, game: &Game, mut candidates: Vec<Action>, trials: &Trials, depth: usize) -> Vec<Valued> {
        let valuation = &trials.valuation;
        if depth == MAX_DEPTH && game.can_pass() && !candidates.iter().any(|it| game.allows(valuation.player, it)) {
            return vec![Valued { option: None, value: 0 }];
        }
        let mut copy = self.copy_of(game);
        let stakes = Stakes::of(&mut copy, &Stakes::default());
        self.recycle(copy);
        let at_hand = valuation.followers_at_hand(game, &stakes);
        let view = View::new(game, valuation, &stakes, at_hand);
        candidates = shortlist(&view, candidates, trials.skill, &mut trials.luck.clone());
        let options = candidates.into_iter().map(Some).chain(game.can_pass().then_some(None));
        let valued = |option: Option<Action>| {
            // Any other move may change what a feature is worth in a way that its state does not show.
            let is_plain = option.as_ref().is_none_or(|it| Placement::is(it) || Put::is(it));
            let (mut copy, unknown) = (self.copy_of(game), Stakes::default());
            copy.play_option(valuation.player, option.clone());
            let lays_tile = game.turn.tile.is_none();
            let value = self.play_on(
                &mut copy,
                trials,
                if is_plain { &stakes } else { &unknown },
                lays_tile.then_some(at_hand),
                depth,
            );
            self.recycle(copy);
            Valued { option, value }
        };
        options.map(valued).collect()
    }

    /// Plays on as far as the outcome is the player's to foresee, and gives their lead there.
    ///
    /// `at_hand` is given for a move before the turn's tile lies, which is only as good as the follower that it allows.
    fn play_on(
        &mut self,
        game: &mut Game,
        trials: &Trials,
        stakes: &Stakes,
        mut at_hand: Option<f32>,
        depth: usize,
    ) -> Value {
        let (valuation, mut luck, mut follower) = (&trials.valuation, trials.luck.clone(), 0);
        for _ in 0..MAX_STEPS {
            let decision = match game.waiting() {
                Waiting::Decision(decision) => decision,
                _ if game.pass() => continue,
                _ => break,
            };
            let (is_own, now) = (decision.player == valuation.player, game.now());
            let places_tile = decision.need == Need::Mandatory && now.is_in(Slot::Tile) && at_hand.is_some();
            if decision.need == Need::Chance {
                if now.is_in(Slot::Tile)
                    || base::room_to_draw(game) > 0
                    || !luck.answer(game, decision, &mut self.candidates)
                {
                    break;
                }
            } else if is_own && depth > 0 && (places_tile || now.is_in(Slot::Now)) {
                let mut candidates = Vec::new();
                game.pending().inspect(|task| task.candidates(game, &mut candidates));
                let best = self.try_each(game, candidates, trials, depth - 1).into_iter().map(|it| it.value).max();
                let Some(best) = best else { break };
                return best + follower;
            } else {
                if let Some(at_hand) = at_hand.take_if(|_| is_own && now.is_in(Slot::Figure)) {
                    follower = valuation.best_follower(game, at_hand);
                }
                if !game.pass() {
                    break;
                }
            }
        }
        self.lead(game, valuation, stakes, luck) + follower
    }
}

impl Trials {
    fn new(game: &Game, player: PlayerId, skill: Skill, random: &mut Generator) -> Trials {
        Trials { skill, valuation: Valuation::new(game, player, skill.foresight), luck: random.split() }
    }
}
