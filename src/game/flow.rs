//! Moving a game on: turns, actions and passes.

use super::agenda::Entry;
use super::*;

impl<R: RuleSet> Game<R> {
    /// Who plays the next turn, if anyone can.
    #[inline]
    pub fn up_next(&self) -> Option<PlayerId> {
        match self.next_player {
            _ if self.ending => None,
            next if R::can_play(self, next) => Some(next),
            next => self.players_from(next).skip(1).find(|&player| R::can_play(self, player)),
        }
    }

    /// Starts the next turn, and tells whether there was one to start.
    #[inline]
    pub fn begin_turn(&mut self) -> bool {
        let Some(player) = self.up_next().filter(|_| self.waiting == Waiting::BetweenTurns) else { return false };
        self.next_player = self.player_after(player);
        self.awards_before_turn = self.awards.len();
        self.open_turn(Turn::of(player));
        self.settle();
        true
    }

    /// Plays a whole turn inside the current one, which goes on afterwards.
    pub fn interrupt_with(&mut self, turn: Turn) {
        self.interrupted.push(Turn { interrupted_by: turn.granted_by, ..self.turn });
        self.open_turn(turn);
    }

    #[inline]
    fn open_turn(&mut self, turn: Turn) {
        self.turn = turn;
        self.agenda.open_turn();
        R::turn_begins(self);
    }

    /// Starts final scoring, and tells whether it could: only between turns.
    pub fn end(&mut self) -> bool {
        if self.waiting != Waiting::BetweenTurns {
            return false;
        }
        self.end_early(|_| true);
        true
    }

    /// Drops what is left of the turn, and starts the wanted tasks of final scoring. A player does so on a copy.
    pub fn end_early(&mut self, is_wanted: fn(&R::Task) -> bool) {
        self.ending = true;
        self.awards_before_turn = self.awards.len();
        self.turn = Turn::of(self.turn.player);
        self.interrupted.clear();
        self.agenda.retain(|_| false);
        R::game_ends(self);
        self.agenda.retain(is_wanted);
        self.settle();
    }

    /// Whether the game stands at a pause or an optional decision.
    pub fn can_pass(&self) -> bool {
        matches!(self.waiting, Waiting::Pause(_) | Waiting::Decision(Decision { need: Need::Optional, .. }))
    }

    /// Leaves a pause or declines an optional decision, and tells whether there was one.
    #[inline]
    pub fn pass(&mut self) -> bool {
        if !self.can_pass() {
            return false;
        }
        if let Some(Entry::Task(task)) = self.agenda.pop() {
            task.run(self);
        }
        self.settle();
        true
    }

    /// The rulings that are broken by going past the pending decision.
    pub fn duties(&self) -> Refusal {
        Objections::all(|sink| self.pending().map_or(ALLOWED, |task| task.duty(self, sink)))
    }

    /// Whether the pending decision is this player's, and takes an action of this sort.
    #[inline]
    pub fn takes(&self, player: PlayerId, action: &R::Action) -> bool {
        let (Waiting::Decision(decision), Some(task)) = (self.waiting, self.pending()) else { return false };
        (decision.player == player || task.is_open_to_all()) && task.takes(self, action)
    }

    /// A mandatory task that the last action has set off, such as a roll of the die. Free actions wait for it.
    pub fn due_at_once(&self) -> Option<&R::Task> {
        self.agenda.immediate().find(|task| task.decision(self).is_some_and(|it| it.need != Need::Optional))
    }

    fn check(&self, player: PlayerId, action: &R::Action, taken: bool, sink: &mut Objections) -> Legality {
        if !taken && !action.is_free() {
            if let Some(ruling) = self.turn.acted.filter(|_| action.slot() == Some(Slot::Figure)) {
                sink.forbid(ruling, "this tile's figure action has been used")?;
            }
            action.check_out_of_order(self, sink)?;
            sink.forbid(R::ORDER_OF_PLAY, "it is out of order here")?;
        } else if !taken && let Some(task) = self.due_at_once() {
            task.duty(self, sink)?;
            sink.forbid(R::ORDER_OF_PLAY, "what is due at once comes first")?;
        }
        action.check(self, player, sink)?;
        R::check_action(self, action, sink)
    }

    pub fn allows(&self, player: PlayerId, action: &R::Action) -> bool {
        Objections::none(|sink| self.check(player, action, self.takes(player, action), sink))
    }

    /// Whether the action would be legal if the pending decision took it.
    pub fn would_allow(&self, player: PlayerId, action: &R::Action) -> bool {
        Objections::none(|sink| self.check(player, action, true, sink))
    }

    /// Every ruling that the action breaks here.
    pub fn objections(&self, player: PlayerId, action: &R::Action) -> Refusal {
        Objections::all(|sink| self.check(player, action, self.takes(player, action), sink))
    }

    /// Plays an action if the rules allow it, and tells whether they did. A refused action changes nothing.
    pub fn play(&mut self, player: PlayerId, action: R::Action) -> bool {
        let taken = self.takes(player, &action);
        if !Objections::none(|sink| self.check(player, &action, taken, sink)) {
            return false;
        }
        self.apply(player, action, taken);
        true
    }

    /// Plays an action that is known to be legal, such as one of the [`Game::answers`], without checking it again.
    ///
    /// It takes one sort of action too, which then needs no dispatch.
    pub fn play_unchecked(&mut self, player: PlayerId, action: impl Playable<R> + Into<R::Action>) {
        debug_assert!(self.allows(player, &action.clone().into()));
        let taken = !action.is_free() || self.takes(player, &action.clone().into());
        self.apply(player, action, taken);
    }

    fn apply(&mut self, player: PlayerId, action: impl Playable<R> + Into<R::Action>, taken: bool) {
        self.record(|game| R::step_event(game, player, &action.clone().into()));
        let is_done = taken && self.pending().is_some_and(|task| !task.repeats());
        self.answered =
            if let Some(Entry::Task(task)) = is_done.then(|| self.agenda.pop()).flatten() { Some(task) } else { None };
        if self.now.is_in(Slot::Figure) && action.slot() == Some(Slot::Figure) {
            self.turn.acted = Some(action.ruling());
        }
        action.apply(self, player);
        self.settle();
    }

    /// The legal answers to the pending decision.
    pub fn answers(&self) -> Vec<R::Action> {
        let mut answers = Vec::new();
        if let (Waiting::Decision(decision), Some(task)) = (self.waiting, self.pending()) {
            task.candidates(self, &mut answers);
            answers.retain(|action| self.allows(decision.player, action));
        }
        answers
    }

    /// Asks the pending task for its decision again, after the game was changed from outside.
    pub fn reconsider(&mut self) {
        self.settle();
    }

    /// Carries out the agenda up to the next decision or pause.
    fn settle(&mut self) {
        self.waiting = loop {
            let Some((moment, entry)) = self.agenda.next() else {
                break if self.ending { Waiting::Over } else { Waiting::BetweenTurns };
            };
            self.now = *moment;
            match entry {
                Entry::Pause(pause) => break Waiting::Pause(*pause),
                Entry::Task(task) => {
                    if let Some(decision) = task.decision(self) {
                        break Waiting::Decision(decision);
                    }
                }
                Entry::TurnOver => {}
            }
            if let Some(Entry::Task(task)) = self.agenda.pop() {
                task.run(self);
            } else if !self.ending {
                R::turn_ends(self);
                if let Some(outer) = self.interrupted.pop() {
                    self.turn = outer;
                }
            }
        };
    }
}
