//! Everything that is true of a game at one point.

use std::sync::Arc;

use super::agenda::{Agenda, Entry};
use super::*;
use crate::board::{Board, Mark, PartId, TileId};

/// Where a turn halts without asking anything, so that free actions can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    BeforeScoring,
    AfterScoring,
}

/// Why the game stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    Decision(Decision),
    Pause(Pause),
    BetweenTurns,
    /// Final scoring is done.
    Over,
}

/// Who moves a game on, which decides where it has to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// A scenario or a person, who may look at the game wherever it can stop.
    Person,
    /// A computer player. The game may go past a stop at which there is nothing to play.
    Computer,
    /// A computer player who tries a move on a copy. The game does not wait for what a free action might make possible.
    Trial,
}

#[derive(Clone)]
pub struct Game<R: RuleSet> {
    pub rules: R,
    pub rulebook: Rulebook,
    pub board: Board,
    pub figures: Figures,
    pub stock: Stock,
    pub scores: ByPlayer<i32>,
    /// The turn in progress, or between turns the latest.
    pub turn: Turn,
    /// Whose turn follows, if they can play.
    pub next_player: PlayerId,
    pub driver: Driver,
    pub(super) names: Arc<[String]>,
    /// Turns that wait for an extra turn inside them to end.
    pub(super) interrupted: Vec<Turn>,
    pub(super) agenda: Agenda<R::Task>,
    pub(super) answered: Option<R::Task>,
    pub(super) now: Moment,
    pub(super) waiting: Waiting,
    pub(super) ending: bool,
    pub(super) awards: Vec<Arc<Award>>,
    pub(super) awards_before_turn: usize,
    pub(super) log: Option<Vec<Event>>,
}

impl<R: RuleSet> Game<R> {
    /// A game with an empty board, before its first turn.
    pub fn new(rules: R, rulebook: Rulebook, names: Arc<[String]>, figures: Figures) -> Game<R> {
        Game {
            figures,
            rules,
            rulebook,
            board: Board::default(),
            stock: Stock::default(),
            scores: ByPlayer::default(),
            turn: Turn::default(),
            next_player: PlayerId::default(),
            driver: Driver::Person,
            names,
            interrupted: Vec::new(),
            agenda: Agenda::new(),
            answered: None,
            now: Moment::start_of(Slot::TurnStart),
            waiting: Waiting::BetweenTurns,
            ending: false,
            awards: Vec::new(),
            awards_before_turn: 0,
            log: None,
        }
    }

    /// Makes this a copy of another position of the same game, to try moves on. It is much quicker than `clone`.
    pub fn copy_from(&mut self, other: &Game<R>) {
        let Game {
            rules,
            rulebook: _,
            board,
            figures,
            stock,
            scores,
            turn,
            next_player,
            driver,
            names: _,
            interrupted,
            agenda,
            answered,
            now,
            waiting,
            ending,
            awards,
            awards_before_turn,
            log,
        } = self;
        rules.clone_from(&other.rules);
        board.clone_from(&other.board);
        figures.clone_from(&other.figures);
        stock.clone_from(&other.stock);
        interrupted.clone_from(&other.interrupted);
        agenda.clone_from(&other.agenda);
        answered.clone_from(&other.answered);
        // Awards are only ever added, so two lists are the same up to the last one that they share.
        let shared = awards.iter().zip(&other.awards).rposition(|(own, theirs)| Arc::ptr_eq(own, theirs));
        awards.truncate(shared.map_or(0, |last| last + 1));
        awards.extend_from_slice(&other.awards[awards.len()..]);
        (*driver, *log) = (Driver::Trial, None);
        (*scores, *turn, *next_player, *now) = (other.scores, other.turn, other.next_player, other.now);
        (*waiting, *ending, *awards_before_turn) = (other.waiting, other.ending, other.awards_before_turn);
    }

    pub fn waiting(&self) -> Waiting {
        self.waiting
    }

    /// The task whose decision is pending.
    pub fn pending(&self) -> Option<&R::Task> {
        match self.agenda.next() {
            Some((_, Entry::Task(task))) => Some(task),
            _ => None,
        }
    }

    /// The tasks that are left of this turn, in order.
    pub fn scheduled(&self) -> impl Iterator<Item = &R::Task> {
        self.agenda.rest_of_turn().filter_map(|entry| if let Entry::Task(task) = entry { Some(task) } else { None })
    }

    /// Whether a tile has been placed whose scoring has not begun.
    pub fn is_before_scoring(&self) -> bool {
        self.agenda.rest_of_turn().any(|entry| matches!(entry, Entry::Pause(Pause::BeforeScoring)))
    }

    /// The parts of the tile just placed.
    #[inline]
    pub fn new_parts(&self) -> impl Iterator<Item = PartId> {
        self.turn.tiles().flat_map(|tile| self.board.fresh_parts(tile))
    }

    #[inline]
    pub fn is_new(&self, part: PartId) -> bool {
        self.turn.tiles().any(|tile| self.board.is_fresh_on(tile, part))
    }

    /// Whether the part is in a cell of the tile just placed, where an earlier triangle may lie too.
    pub fn is_in_new_cell(&self, part: PartId) -> bool {
        self.turn.tiles().any(|tile| tile == self.board.tile_of(part))
    }

    /// The cells of the tile just placed that were empty, which a second triangle's was not.
    pub fn newly_filled(&self) -> impl Iterator<Item = TileId> {
        self.turn.tiles().filter(|&tile| self.board.tile(tile).triangles().next().is_none())
    }

    /// The tile just placed, if it shows this mark.
    pub fn new_tile_with(&self, mark: &Mark) -> Option<TileId> {
        self.turn.tiles().find(|&tile| self.board.tile(tile).latest().has(mark))
    }

    /// While an action is being applied: the task that it has answered.
    pub fn answered(&self) -> Option<&R::Task> {
        self.answered.as_ref()
    }

    #[inline]
    pub fn schedule(&mut self, moment: Moment, task: impl Into<R::Task>) {
        self.agenda.add(moment, Entry::Task(task.into()));
    }

    pub fn schedule_pause(&mut self, moment: Moment, pause: Pause) {
        self.agenda.add(moment, Entry::Pause(pause));
    }

    /// The moment of the entry that is being carried out or waited at.
    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn in_turn(&self) -> bool {
        !self.ending && self.waiting != Waiting::BetweenTurns
    }

    /// The turn that the current one has interrupted.
    pub fn outer_turn(&self) -> Option<&Turn> {
        self.interrupted.last()
    }

    /// Whether final scoring has begun.
    pub fn is_ending(&self) -> bool {
        self.ending
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn name(&self, player: PlayerId) -> &str {
        &self.names[player.seat()]
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> + Clone + use<R> {
        (0..self.names.len()).map(PlayerId::at_seat)
    }

    /// All players in seat order, starting with this one.
    pub fn players_from(&self, first: PlayerId) -> impl Iterator<Item = PlayerId> + use<R> {
        let (first, count) = (first.seat(), self.names.len());
        (first..first + count).map(move |seat| PlayerId::at_seat(if seat < count { seat } else { seat - count }))
    }

    /// All players in seat order, ending with the active one.
    pub fn players_to_active(&self) -> impl Iterator<Item = PlayerId> + use<R> {
        self.players_from(self.player_after(self.turn.player))
    }

    pub fn player_after(&self, player: PlayerId) -> PlayerId {
        PlayerId::at_seat(if player.seat() + 1 < self.names.len() { player.seat() + 1 } else { 0 })
    }

    /// The scores in seat order.
    pub fn score_list(&self) -> Vec<i32> {
        self.players().map(|player| self.scores[player]).collect()
    }

    /// Every scoring of the game.
    pub fn awards(&self) -> &[Arc<Award>] {
        &self.awards
    }

    /// The scorings since the latest turn, or final scoring, began.
    pub fn latest_awards(&self) -> &[Arc<Award>] {
        &self.awards[self.awards_before_turn..]
    }

    #[inline]
    pub fn on(&self, switch: Switch) -> bool {
        self.rulebook.on(switch)
    }

    #[inline]
    pub fn number(&self, number: Number) -> u32 {
        self.rulebook.number(number)
    }

    #[inline]
    pub fn reading<T: Copy>(&self, choice: Choice<T>) -> T {
        self.rulebook.reading(choice)
    }

    /// Starts to keep events. A game that keeps none never puts one into words.
    pub fn keep_events(&mut self) {
        self.log.get_or_insert_default();
    }

    pub fn keeps_events(&self) -> bool {
        self.log.is_some()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.log.as_mut().map(std::mem::take).unwrap_or_default()
    }

    #[inline]
    pub fn record(&mut self, event: impl FnOnce(&Self) -> Event) {
        if self.keeps_events() {
            let event = event(self);
            self.log.get_or_insert_default().push(event);
        }
    }

    /// Records that a fact has come about.
    pub fn record_fact(&mut self, ruling: impl Into<Ruling>, fact: impl FnOnce(&Self) -> String) {
        self.record(|game| Event { text: fact(game), step_of: None, ruling: ruling.into(), detail: None });
    }
}
