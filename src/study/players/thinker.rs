//! Choosing a move by trying the likely ones on a copy of the game, each to the end of its turn.

use super::shortlist::shortlist;
use super::strategy::Skill;
use super::valuation::{Stakes, Valuation, Value};
use super::{Generator, Table};
use crate::expansions::base::{self, Placement, Put};
use crate::expansions::house_rules;
use crate::game::{Need, PlayerId, Slot, Task, Waiting};
use crate::rules::{Action, Game, Variant, hooks};

/// A move is followed through so many steps at most, since a chain of messages may have no end.
const MAX_STEPS: usize = 64;

/// What a feature is worth can change while it stays as it is, as by a house rule. So it is asked again this often.
const MAX_AGE: usize = 6;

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
    /// The features as they were at the last decision.
    known: Stakes,
    /// How many turns ago they were all valued.
    age: usize,
}

/// What all trials for one decision share.
struct Trials<'a> {
    skill: Skill,
    valuation: &'a Valuation,
    /// Each trial has the same luck, which is not the luck of the real game.
    luck: Generator,
    /// Whether the decision belongs to a move that is being tried, as a capture does to a floor. It has no follow-ups.
    is_follow_up: bool,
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

    pub fn turn_begins(&mut self) {
        self.age += 1;
        if self.age == MAX_AGE {
            self.forget();
        }
    }

    pub fn forget(&mut self) {
        self.known.all.clear();
        self.age = 0;
    }

    /// The answers to the pending decision that are worth trying, best first.
    pub fn ranked(&mut self, game: &Game, player: PlayerId, skill: Skill, random: &mut Generator) -> Vec<Valued> {
        let mut ranked = self.weigh(game, player, candidates_in(game), skill, random);
        random.shuffle(&mut ranked);
        // A move with no gain in sight may have a price, as a bid has. A figure action is used or lost, so it may as well be.
        let is_wary = !game.now().is_in(Slot::Figure);
        ranked.sort_by_key(|it| (-it.value, is_wary && it.option.is_some()));
        ranked
    }

    /// The free action that gains most, if any gains something.
    pub fn free_action(&mut self, game: &Game, skill: Skill, random: &mut Generator) -> Option<Action> {
        let mut candidates = Vec::new();
        hooks::free_actions(game, &mut candidates);
        let tried = self.weigh(game, game.turn.player, candidates, skill.halved(), random);
        tried.into_iter().max_by_key(|it| it.value)?.option
    }

    fn weigh(
        &mut self,
        game: &Game,
        player: PlayerId,
        candidates: Vec<Action>,
        skill: Skill,
        random: &mut Generator,
    ) -> Vec<Valued> {
        if game.can_pass() && !candidates.iter().any(|it| game.allows(player, it)) {
            return vec![Valued { option: None, value: 0 }];
        }
        let mut copy = self.copy_of(game);
        let stakes = Stakes::of(&mut copy, &self.known.apart_from_new_tile(game));
        self.recycle(copy);
        let trials = Trials {
            skill,
            valuation: &Valuation::new(game, player, skill.foresight),
            luck: random.split(),
            is_follow_up: false,
        };
        let tried = self.try_each(game, candidates, &trials, &stakes);
        self.known = stakes;
        tried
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
    fn try_each(&mut self, game: &Game, candidates: Vec<Action>, trials: &Trials<'_>, stakes: &Stakes) -> Vec<Valued> {
        let (valuation, at_hand) = (trials.valuation, trials.valuation.followers_at_hand(game, stakes));
        let shortlist = shortlist(game, valuation, (stakes, at_hand), candidates, trials.skill, trials.luck.clone());
        let mut tried = Vec::with_capacity(shortlist.len() + 1);
        for option in shortlist.into_iter().map(Some).chain(game.can_pass().then_some(None)) {
            let is_plain = option.as_ref().is_none_or(|it| Placement::is(it) || Put::is(it));
            let (mut copy, fewer) = (self.copy_of(game), (!is_plain).then(|| stakes.apart_from_new_tile(game)));
            copy.play_option(valuation.player, option.clone());
            let value = self.play_on(
                &mut copy,
                trials,
                fewer.as_ref().unwrap_or(stakes),
                game.turn.tile.is_none().then_some(at_hand),
            );
            self.recycle(copy);
            tried.push(Valued { option, value });
        }
        tried
    }

    /// Plays on as far as the outcome is the player's to foresee, and gives their lead there.
    ///
    /// `at_hand` is given for a move before the turn's tile lies, which is only as good as the follower that it allows.
    fn play_on(&mut self, game: &mut Game, trials: &Trials<'_>, stakes: &Stakes, mut at_hand: Option<f32>) -> Value {
        let (valuation, mut luck, mut follower) = (trials.valuation, trials.luck.clone(), 0);
        for _ in 0..MAX_STEPS {
            let decision = match game.waiting() {
                Waiting::Decision(decision) => decision,
                _ if game.pass() => continue,
                _ => break,
            };
            let (is_own, now) = (decision.player == valuation.player, game.now());
            let places_tile = decision.need == Need::Mandatory && now.is_in(Slot::Tile) && at_hand.is_some();
            if decision.need == Need::Chance {
                // What the bag will give is not for the player to see.
                if now.is_in(Slot::Tile)
                    || base::room_to_draw(game) > 0
                    || !luck.answer(game, decision, &mut self.candidates)
                {
                    break;
                }
            } else if is_own && !trials.is_follow_up && (places_tile || now.is_in(Slot::Now)) {
                let trials = Trials { skill: trials.skill.halved(), luck: luck.clone(), is_follow_up: true, ..*trials };
                let stakes = Stakes::of(game, stakes);
                let best =
                    self.try_each(game, candidates_in(game), &trials, &stakes).into_iter().map(|it| it.value).max();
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

fn candidates_in(game: &Game) -> Vec<Action> {
    let mut candidates = Vec::with_capacity(16);
    game.pending().inspect(|task| task.candidates(game, &mut candidates));
    candidates
}
