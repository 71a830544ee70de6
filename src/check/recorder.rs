//! Writing a game down as a scenario while it is played.

use crate::expansions::base;
use crate::game::{Decision, Need, Pause, Playable, PlayerId, Stock, Waiting};
use crate::lang::Node;
use crate::rules::words::{Flow, say};
use crate::rules::{Action, Game};

/// The heading of final scoring.
pub const END_GAME: &str = "end game";

/// A turn, or final scoring, which needs no braces while it has no lines.
pub fn block_of(head: String, lines: Vec<Node>) -> Node {
    if head == END_GAME && lines.is_empty() { Node::Line(head) } else { Node::Block(head, lines) }
}

/// A step as it is written in the current turn: with its player's name, if the turn is another's.
pub fn line_of(game: &Game, player: PlayerId, step: String) -> String {
    if player == game.turn.player { step } else { format!("{}: {step}", game.name(player)) }
}

/// A game, and the shortest script that replays it.
pub struct Recorder {
    game: Game,
    script: Vec<Node>,
    /// The heading and the lines of the block that is open.
    block: Option<(String, Vec<Node>)>,
    /// The pauses and declined decisions since the last line. Most need not be written.
    passed: Vec<Waiting>,
    /// The action on the last line, which the next action may make needless.
    last_action: Option<(Decision, Action)>,
}

impl Recorder {
    pub fn new(game: Game) -> Recorder {
        Recorder { game, script: Vec::new(), block: None, passed: Vec::new(), last_action: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// For shuffling the bag, whose order no scenario states.
    pub fn stock_mut(&mut self) -> &mut Stock {
        &mut self.game.stock
    }

    /// Opens this player's turn, and returns whether it is theirs to play.
    pub fn begin_turn(&mut self, player: PlayerId) -> bool {
        self.open(self.game.name(player).to_owned());
        self.game.up_next() == Some(player) && self.game.begin_turn()
    }

    pub fn end_game(&mut self) {
        self.open(END_GAME.into());
        self.game.end();
    }

    pub fn pass(&mut self) -> bool {
        let stop = self.game.waiting();
        let passed = self.game.pass();
        self.passed.extend(passed.then_some(stop));
        passed
    }

    /// Writes an action down and plays it, and returns whether the rules allowed it.
    pub fn play(&mut self, player: PlayerId, action: Action) -> bool {
        let pending = match self.game.waiting() {
            Waiting::Decision(decision) if self.game.takes(player, &action) => Some(decision),
            _ => None,
        };
        let is_like = |stop: &Waiting| matches!((stop, pending), (Waiting::Decision(passed), Some(now)) if passed.name == now.name);
        let would_come_early = action.is_free() && pending.is_none_or(|it| it.need != Need::Optional);
        if would_come_early || self.passed.iter().any(is_like) {
            self.write_passes();
        }
        self.passed.clear();
        if self.last_action.take().is_some_and(|(chance, earlier)| {
            is_like(&Waiting::Decision(chance)) && action.includes(&self.game, &earlier)
        }) {
            self.lines().pop();
        }
        let line = line_of(&self.game, player, action.say(&self.game));
        self.lines().push(Node::Line(line));
        self.last_action = pending.map(|decision| (decision, action.clone()));
        self.game.play(player, action)
    }

    /// Plays an action only if it is legal, and otherwise leaves no trace.
    pub fn try_play(&mut self, player: PlayerId, action: Action) -> bool {
        self.game.allows(player, &action) && self.play(player, action)
    }

    /// Adds a check or a comment at this very point of the game.
    pub fn note(&mut self, node: Node) {
        if matches!(self.game.waiting(), Waiting::BetweenTurns | Waiting::Over) {
            self.close();
        }
        self.write_passes();
        self.last_action = None;
        self.lines().push(node);
    }

    /// Adds a check, unless it is among those that were just written.
    pub fn expect(&mut self, fact: String) {
        let line = Node::Line(format!("expect {fact}"));
        let is_check = |node: &&Node| matches!(node, Node::Line(text) if text.starts_with("expect "));
        let is_said =
            self.passed.is_empty() && self.lines().iter().rev().take_while(is_check).any(|said| *said == line);
        if !is_said {
            self.note(line);
        }
    }

    pub fn expect_scores(&mut self, scores: &[i32]) {
        for (player, &score) in self.game.players().zip(scores) {
            self.expect(say!(base::SCORE, self.game.name(player), score));
        }
    }

    /// The lines. A turn that could not end by itself is left with `stop`.
    pub fn finish(mut self) -> Vec<Node> {
        while self.game.pass() {}
        if matches!(self.game.waiting(), Waiting::Decision(_)) {
            self.lines().push(Node::Line(Flow::Stop.word().into()));
        }
        self.close();
        self.script
    }

    fn lines(&mut self) -> &mut Vec<Node> {
        self.block.as_mut().map_or(&mut self.script, |(_, lines)| lines)
    }

    fn open(&mut self, head: String) {
        self.close();
        self.block = Some((head, Vec::new()));
    }

    fn close(&mut self) {
        self.passed.clear();
        self.last_action = None;
        self.script.extend(self.block.take().map(|(head, lines)| block_of(head, lines)));
    }

    /// Writes the pauses and declined decisions that were skipped. One `score` stands for all of them up to the end of scoring.
    fn write_passes(&mut self) {
        let passed = std::mem::take(&mut self.passed);
        let after_scoring = Waiting::Pause(Pause::AfterScoring);
        let scored = match passed.iter().position(|&stop| stop == after_scoring) {
            None if self.game.waiting() == after_scoring || !self.game.can_pass() => passed.len(),
            position => position.unwrap_or(0),
        };
        if scored > 0 {
            self.lines().push(Node::Line(Flow::Score.word().into()));
        }
        for stop in &passed[scored..] {
            let line = match stop {
                Waiting::Decision(decision) => line_of(&self.game, decision.player, Flow::Pass.word().into()),
                _ => Flow::GoOn.word().into(),
            };
            self.lines().push(Node::Line(line));
        }
    }
}
