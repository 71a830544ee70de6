//! Playing a plan on carc, and writing down what to ask the other engine on the way.

use serde_json::json;

use super::plan::{self, Plan, Wish};
use crate::board::Tile;
use crate::check::{Recorder, line_of};
use crate::expansions::base::{self, Draw, Placement};
use crate::expansions::bridges_castles_and_bazaars::RevealTiles;
use crate::expansions::tower::Ransom;
use crate::game::{Decision, Half, Need, Playable, PlayerId, Slot, Waiting};
use crate::lang::read_step;
use crate::protocol::data::{Figure, Request, Setup, Statement, Test, TurnedTile};
use crate::protocol::{Abilities, Answer, Entry, Script, position};
use crate::rules::{Action, Game, Variant, hooks};
use crate::source::Source;
use crate::study::players::Generator;

/// No game of a few hundred tiles comes near this.
const MAX_MOVES: usize = 20_000;
/// A tile goes to the most crowded of so many cells, so that features get completed.
const CELLS_TRIED: usize = 3;

#[derive(Clone)]
enum Move {
    BeginTurn(PlayerId),
    EndGame,
    Pass,
    Play(PlayerId, Action),
}

pub struct Played {
    start: Game,
    moves: Vec<Move>,
    /// An entry's `line` is the number of moves before it.
    pub script: Script,
    /// carc's own answer to each entry.
    pub answers: Vec<Answer>,
    /// What was played in each turn, and then in final scoring.
    pub turns: Vec<Vec<Wish>>,
}

struct Table<'a> {
    game: Game,
    abilities: &'a Abilities,
    played: Played,
}

/// With a generator, it plays a whole game at random. Nothing, if the plan cannot be set up or played.
pub fn play(plan: &Plan, abilities: &Abilities, mut random: Option<&mut Generator>) -> Option<Played> {
    let (_, scenario, judge) = plan::read(&plan.print(Vec::new()))?;
    let game = judge.set_up(&scenario)?;
    let mut setup = Setup::of(&game, &scenario.givens);
    setup.add_rules(scenario.uses, &game.rulebook);
    let script = Script { setup, entries: Vec::new() };
    let played = Played { start: game.clone(), moves: Vec::new(), script, answers: Vec::new(), turns: Vec::new() };
    let (mut table, mut wishes) = (Table { game, abilities, played }, Vec::new());
    while table.played.moves.len() < MAX_MOVES {
        match table.game.waiting() {
            Waiting::Over => return Some(table.played),
            Waiting::Pause(_) => table.make(Move::Pass),
            Waiting::Decision(decision) => {
                let answers = table.list(decision);
                let chosen = match &mut random {
                    Some(random) => table.pick(decision, &answers, random),
                    None => table.grant(decision, &answers, &mut wishes),
                };
                table.decide(decision, chosen, !answers.is_empty())?;
            }
            Waiting::BetweenTurns => {
                let planned = plan.turns.get(table.played.turns.len());
                match table.game.up_next().filter(|_| random.is_some() || planned.is_some()) {
                    Some(next) => {
                        table.open(Move::BeginTurn(next), Statement::named("turn").by(table.game.name(next)));
                    }
                    None if random.is_none() && plan.ending.is_none() => return Some(table.played),
                    None => table.open(Move::EndGame, Statement::named("end-game")),
                }
                wishes = planned.or(plan.ending.as_ref()).cloned().unwrap_or_default();
            }
        }
    }
    None
}

/// A step as it is compared. Engines differ in what they call the way to a spot, and in who picks a bridge.
pub fn outline(step: Statement) -> Statement {
    match &*step.name {
        "put" => Statement { way: None, ..step },
        "place-with-bridge" => Statement { name: "place".into(), second_cell: None, choices: Vec::new(), ..step },
        "build-castle" => Statement { cell: None, ..step },
        _ => {
            let figure = step.figure.map(|figure| Figure { beside_fairy: false, ..figure });
            Statement { figure, ..step }
        }
    }
}

pub fn statement(game: &Game, player: PlayerId, action: &Action) -> Option<Statement> {
    // Most answers are placements, which need no words.
    if let Some(&Placement { tile, cell }) = Placement::of(action) {
        let (tile, cell) = (Some(TurnedTile::of(tile)), Some(position(cell)));
        return Some(Statement { tile, cell, ..Statement::named("place").by(game.name(player)) });
    }
    let step = read_step(&Source::new("", action.say(game)), game.rules.uses(), game.names()).ok()?;
    Some(Statement::of(game, Some(player), &step.sentence))
}

/// The legal answers to a decision, and maybe the free actions too.
pub fn answers(game: &Game, player: PlayerId, with_free: bool) -> Vec<Action> {
    let mut free = Vec::new();
    if with_free {
        hooks::free_actions(game, &mut free);
    }
    free.retain(|action| game.allows(player, action));
    free.extend(game.answers());
    free
}

fn tiles_drawn_by(action: &Action) -> Option<Vec<Tile>> {
    Draw::of(action).map(|it| it.0.to_vec()).or_else(|| RevealTiles::of(action).map(|it| it.0.clone()))
}

impl Table<'_> {
    fn add(&mut self, request: Request, own: Answer) {
        let test = Test::Equals(if let Answer::Value(value) = &own { value.clone() } else { json!(true) });
        let entry = Entry { line: self.played.moves.len(), request, test, is_negated: false, fact: None };
        self.played.script.entries.push(entry);
        self.played.answers.push(own);
    }

    fn ask(&mut self, question: Statement, own: Answer) {
        if self.abilities.answers(&question.name) {
            self.add(Request::Ask(question), own);
        }
    }

    fn open(&mut self, opening: Move, step: Statement) {
        self.add(Request::Play(step), Answer::Accepted);
        self.played.turns.push(Vec::new());
        self.make(opening);
    }

    /// Makes a move, and compares the scores and the figures if it ends a turn or the game.
    fn make(&mut self, made: Move) {
        let game = &mut self.game;
        match made.clone() {
            Move::BeginTurn(_) => game.begin_turn(),
            Move::EndGame => game.end(),
            Move::Pass => game.pass(),
            Move::Play(player, action) => game.play(player, action),
        };
        let is_over = matches!(self.game.waiting(), Waiting::BetweenTurns | Waiting::Over);
        // A turn with no tile has ended by itself.
        let is_open = self.game.turn.tile.is_some() || self.game.turn.half == Half::Second || self.game.is_ending();
        if is_over && is_open && !matches!(made, Move::EndGame) {
            self.add(
                Request::Play(Statement::named("end-turn").by(self.game.name(self.game.turn.player))),
                Answer::Accepted,
            );
        }
        self.played.moves.push(made);
        if is_over {
            for player in self.game.players() {
                self.ask(
                    Statement::named("score").by(self.game.name(player)),
                    Answer::Value(json!(self.game.scores[player])),
                );
            }
            if !self.game.is_ending() {
                self.ask(Statement::named("figures"), Answer::Figures(Figure::all(&self.game)));
            }
        }
    }

    /// Lists the answers to a decision, and asks the engine for its own list.
    fn list(&mut self, Decision { name, player, need }: Decision) -> Vec<Action> {
        let is_first_figure = name == "figure" && self.game.now().is_in(Slot::Figure);
        if need == Need::Chance && base::room_to_draw(&self.game) > 0 {
            return Vec::new();
        }
        let all = answers(&self.game, player, is_first_figure);
        // An engine may skip a figure stage that offers only a ransom, which can be paid before the tile just as well.
        if !all.is_empty() && all.iter().all(Ransom::is) {
            return Vec::new();
        }
        // Bids have no end, and an engine may make a forced move by itself.
        let is_forced = need == Need::Mandatory && all.len() == 1 && name != "tile";
        if need != Need::Chance && name != "bid" && !is_forced && (!all.is_empty() || name == "figure") {
            let own = all.iter().filter_map(|action| statement(&self.game, player, action)).map(outline).collect();
            let question =
                Statement { decision: Some(name.into()), ..Statement::named("moves").by(self.game.name(player)) };
            self.ask(question, Answer::Moves(own));
        }
        all
    }

    fn pick(&self, decision: Decision, answers: &[Action], random: &mut Generator) -> Option<Action> {
        let game = &self.game;
        if decision.need == Need::Chance
            && let room @ 1.. = base::room_to_draw(game)
        {
            let mut bag = game.stock.bag.clone()?;
            random.shuffle(&mut bag);
            let worth_drawing = bag.into_iter().filter(|&tile| base::is_worth_drawing(game, tile));
            return Some(Draw(Draw::first_allowed(game, worth_drawing, room.min(game.stock.left())).into()).into());
        } else if decision.name == "bazaar" {
            let mut bag = game.stock.bag.clone()?;
            random.shuffle(&mut bag);
            return Some(RevealTiles::first_of(game, bag.into_iter()).into());
        } else if decision.need == Need::Optional && random.pick(4) == 0 {
            return None;
        }
        let crowd = |action: &&Action| {
            Placement::of(action).map(|it| it.cell.around().iter().filter(|&&it| game.board.at(it).is_some()).count())
        };
        (0..CELLS_TRIED).filter_map(|_| answers.get(random.pick(answers.len()))).max_by_key(crowd).cloned()
    }

    /// The first wish that can be played now, or else any answer to a decision that needs one.
    fn grant(&self, decision: Decision, answers: &[Action], wishes: &mut Vec<Wish>) -> Option<Action> {
        let (game, player) = (&self.game, decision.player);
        let listed: Vec<_> = answers.iter().map(|action| line_of(game, player, action.say(game))).collect();
        let granted = wishes.iter().enumerate().find_map(|(index, wish)| match &wish.draw {
            Some((action, _)) => {
                (decision.need == Need::Chance && game.allows(player, action)).then(|| (index, action.clone()))
            }
            None => listed.iter().position(|words| *words == wish.words).map(|at| (index, answers[at].clone())),
        });
        let needed = || answers.first().filter(|_| decision.need != Need::Optional && decision.name != "tile").cloned();
        granted.map(|(index, action)| (wishes.remove(index), action).1).or_else(needed)
    }

    fn decide(
        &mut self,
        Decision { name, player, need }: Decision,
        chosen: Option<Action>,
        had_answers: bool,
    ) -> Option<()> {
        let Some(action) = chosen else {
            if had_answers || name == "figure" {
                let step =
                    Statement { decision: Some(name.into()), ..Statement::named("pass").by(self.game.name(player)) };
                self.add(Request::Play(step), Answer::Accepted);
            }
            return (need == Need::Optional).then(|| self.make(Move::Pass));
        };
        let drawn = tiles_drawn_by(&action);
        drawn.iter().flatten().for_each(|&tile| self.played.script.setup.add_tile(tile));
        self.add(Request::Play(statement(&self.game, player, &action)?), Answer::Accepted);
        let words = line_of(&self.game, player, action.say(&self.game));
        self.played.turns.last_mut()?.push(Wish { words, draw: drawn.map(|tiles| (action.clone(), tiles)) });
        self.game.allows(player, &action).then(|| self.make(Move::Play(player, action)))
    }
}

impl Played {
    /// The game after so many moves, written down.
    pub fn replay(&self, moves: usize) -> Recorder {
        let mut recorder = Recorder::new(self.start.clone());
        for made in self.moves.iter().take(moves).cloned() {
            match made {
                Move::BeginTurn(player) => drop(recorder.begin_turn(player)),
                Move::EndGame => recorder.end_game(),
                Move::Pass => drop(recorder.pass()),
                Move::Play(player, action) => drop(recorder.play(player, action)),
            }
        }
        recorder
    }

    /// For each turn, and for final scoring, how many moves come before it.
    pub fn openings(&self) -> impl Iterator<Item = usize> {
        (0..self.moves.len()).filter(|&index| matches!(self.moves[index], Move::BeginTurn(_) | Move::EndGame))
    }

    pub fn words_of(&self, game: &Game, index: usize) -> Option<String> {
        let Move::Play(player, action) = self.moves.get(index)? else { return None };
        Some(line_of(game, *player, action.say(game)))
    }
}
