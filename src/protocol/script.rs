//! A scenario as data. carc plays along, to tell which tile is drawn and which spot is meant.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::data::*;
use super::pieces::{position, upright};
use super::questions::question;
use super::statements::tile_names;
use crate::board::Tile;
use crate::check::{Detail, Play, driver};
use crate::expansions::base;
use crate::game::{Decision, Need, Place, PlayerId, Rulebook, Waiting};
use crate::lang::{Fact, Line, LineKind, Scenario, Step};
use crate::rules::words::{Flow, Meaning, Sentence, Value};
use crate::rules::{Game, TileSource, Uses, about, rulings, tile_source};
use crate::source::Source;

/// The facts that [`Start`] has a key for.
const IN_START: [&str; 8] = ["tile", "figures", "score", "supply", "turn", "bag", "hand", "drawn"];

pub struct Script {
    pub setup: Setup,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    /// The index of the scenario's line that it comes from.
    pub line: usize,
    pub request: Request,
    pub test: Test,
    /// Whether the test must fail.
    pub is_negated: bool,
    /// The fact that is checked.
    pub fact: Option<Sentence>,
}

impl Entry {
    pub fn step(line: usize, step: Statement) -> Entry {
        Entry {
            line,
            request: Request::Play(step),
            test: Test::Equals(Json::Bool(true)),
            is_negated: false,
            fact: None,
        }
    }
}

impl Setup {
    /// A game as it was set up from these facts. It lacks the rules, and the tiles that only a script names.
    pub fn of(game: &Game, givens: &[Fact]) -> Setup {
        let board = &game.board;
        let pieces = |tile: Tile| tile.triangles().chain(tile.triangles().next().is_none().then_some(tile));
        let laid = || board.tiles().flat_map(|id| pieces(board.tile(id)).map(move |tile| (board.cell(id), tile)));
        let supply = |player| {
            let mut counts = BTreeMap::new();
            for figure in game.figures.of(player) {
                *counts.entry(figure.kind.name).or_default() += usize::from(figure.place == Place::Supply);
            }
            counts
        };
        let facts = || givens.iter().flat_map(Fact::each);
        let others = facts().filter(|it| !IN_START.contains(&&*super::statements::name_of(it.phrase)));
        let start = Start {
            opening: givens.iter().all(|fact| fact.sentence.phrase == &base::BAG),
            board: laid().map(|(cell, tile)| LaidTile { cell: position(cell), tile: TurnedTile::of(tile) }).collect(),
            figures: Figure::all(game),
            scores: by_player(game, |player| game.scores[player]),
            supply: by_player(game, supply),
            turn: game.name(game.next_player).into(),
            bag: game.stock.bag.as_deref().map(tile_names),
            hands: by_player(game, |player| tile_names(&game.stock.hands[player])),
            drawn: game.stock.drawn,
            facts: others.map(|fact| Statement::of(game, None, &fact)).collect(),
        };
        let (uses, players) = (game.rules.uses().names(), game.names().into());
        let mut setup = Setup { uses, rules: BTreeMap::new(), players, tiles: BTreeMap::new(), start };
        let own = game.players().flat_map(|player| tile_source::own_tiles(game, player));
        let bag = game.stock.bag.iter().flatten().copied();
        laid().map(|(_, tile)| tile).chain(own).chain(bag).for_each(|tile| setup.add_tile(tile));
        for fact in givens {
            setup.add_tiles_of(&fact.sentence);
        }
        setup
    }

    pub fn add_tile(&mut self, tile: Tile) {
        let tile = upright(tile);
        self.tiles.entry(tile.text()).or_insert_with(|| TileLayout::of(tile));
    }

    fn add_tiles_of(&mut self, sentence: &Sentence) {
        for value in &sentence.values {
            match value {
                &Value::Tile(tile) => self.add_tile(tile),
                Value::Tiles(tiles) => tiles.iter().for_each(|&tile| self.add_tile(tile)),
                _ => {}
            }
        }
    }

    /// Names the readings that are not the default, and that the expansions have or a tracked rulebook was asked for.
    pub fn add_rules(&mut self, uses: Uses, rulebook: &Rulebook) {
        let consulted: Vec<_> = rulebook.consulted().collect();
        for ruling in rulings() {
            let (about, reading) = (about(ruling), rulebook.get(ruling));
            if reading != about.default_reading() && (consulted.contains(&ruling) || uses.plays_page_of(ruling)) {
                self.rules.insert(about.id.to_string(), about.name_of(reading));
            }
        }
    }
}

fn by_player<T>(game: &Game, value: impl Fn(PlayerId) -> T) -> BTreeMap<String, T> {
    game.players().map(|player| (game.name(player).into(), value(player))).collect()
}

impl Script {
    /// Nothing, if carc itself cannot set the scenario up, refuses a step, or finds that a check is about nothing.
    pub fn of(source: &Source, scenario: &Scenario, rulebook: Rulebook) -> Option<Script> {
        let game = crate::check::setup::set_up(scenario, rulebook.tracked()).ok()?;
        let mut script = Script { setup: Setup::of(&game, &scenario.givens), entries: Vec::new() };
        let (mut play, mut is_joined) = (Play::new(source, game, Detail::Verdict), false);
        for (index, line) in scenario.script.iter().enumerate() {
            let following = &scenario.script[index + 1..];
            match &line.kind {
                LineKind::Step(step) if is_flow(step, Flow::Stop) => break,
                LineKind::Step(_) if std::mem::take(&mut is_joined) => {}
                LineKind::Step(step) => {
                    let joined = driver::joined(play.game(), step, following.first());
                    is_joined = joined.is_some();
                    let steps = script.steps(play.game(), joined.as_ref().unwrap_or(step));
                    script.entries.extend(steps.into_iter().map(|step| Entry::step(index, step)));
                }
                _ => script.add(&play, index, line)?,
            }
            if !line.is_check() {
                play.line(line, following).ok()?;
            }
        }
        script.setup.add_rules(scenario.uses, &play.game().rulebook);
        Some(script)
    }

    fn add(&mut self, play: &Play, index: usize, line: &Line) -> Option<()> {
        let game = play.game();
        let mut step = |step| self.entries.push(Entry::step(index, step));
        match &line.kind {
            LineKind::BeginTurn(player) => step(Statement::named("turn").by(game.name(*player))),
            LineKind::EndGame => step(Statement::named("end-game")),
            LineKind::Close if is_idle(game) => {}
            LineKind::Close => step(Statement::named("end-turn").by(game.name(game.turn.player))),
            LineKind::Expect { fact, holds } => self.add_questions(game, index, fact, *holds)?,
            LineKind::Legal(step) | LineKind::Illegal { step, .. } => {
                let (mut game, mut steps) = (game.clone(), Vec::new());
                if !play.is_in_block() && is_idle(&game) {
                    let player = step.actor.or(game.up_next()).unwrap_or(game.next_player);
                    steps.push(Statement::named("turn").by(game.name(player)));
                    game.begin_turn();
                }
                steps.extend(self.steps(&game, step));
                let test = Test::Equals(Json::Bool(matches!(line.kind, LineKind::Legal(_))));
                self.entries.push(Entry {
                    line: index,
                    request: Request::Try(steps),
                    test,
                    is_negated: false,
                    fact: None,
                });
            }
            LineKind::Step(_) | LineKind::Fail(_) => return None,
        }
        Some(())
    }

    fn add_questions(&mut self, game: &Game, line: usize, fact: &Fact, holds: bool) -> Option<()> {
        let Meaning::Fact(check, _) = fact.sentence.phrase.meaning else { return None };
        let before = self.entries.len();
        self.setup.add_tiles_of(&fact.sentence);
        for sentence in fact.each() {
            let is_off_board =
                sentence.cells().any(|it| game.board.at(it).is_none()) && sentence.phrase != &base::ANY_TILE;
            if is_off_board || check(game, sentence.args(None)).ok()?.vacuous.is_some() {
                // Such a fact is false whatever the engine does.
                if holds {
                    return None;
                }
                continue;
            }
            let (asked, test, is_negated) = question(game, &sentence);
            let (request, fact) = (Request::Ask(asked), Some(sentence.into_owned()));
            self.entries.push(Entry { line, request, test, is_negated: is_negated == holds, fact });
        }
        (self.entries.len() > before).then_some(())
    }

    /// The step, after the draw that it implies.
    fn steps(&mut self, game: &Game, step: &Step) -> Vec<Statement> {
        let player = step.actor.unwrap_or(game.turn.player);
        self.setup.add_tiles_of(&step.sentence);
        let mut statement = Statement::of(game, Some(player), &step.sentence);
        if is_flow(step, Flow::Pass) {
            statement.decision = declined(game, player).map(String::from);
        }
        let is_at_hand = |&tile: &Tile| {
            game.stock.holds(player, tile)
                || TileSource::never_drawn(game, tile).is_some()
                || tile_source::tiles_to_come(game, player).iter().any(|it| it.is_like(tile))
        };
        let laid = statement.tile.as_ref().filter(|_| statement.cell.is_some()).and_then(|it| self.setup.tile(it));
        let draw = laid.filter(|tile| !is_at_hand(tile)).map(|tile| draw(game.name(player), &[tile]));
        draw.into_iter().chain([statement]).collect()
    }
}

pub fn draw(player: &str, tiles: &[Tile]) -> Statement {
    Statement { tiles: Some(tile_names(tiles)), ..Statement::named("draw").by(player) }
}

fn is_flow(step: &Step, wanted: Flow) -> bool {
    matches!(step.sentence.phrase.meaning, Meaning::Flow(flow) if flow == wanted)
}

fn is_idle(game: &Game) -> bool {
    matches!(game.waiting(), Waiting::BetweenTurns | Waiting::Over)
}

/// The decision that the player's `pass` is about.
fn declined(game: &Game, player: PlayerId) -> Option<&'static str> {
    let mut ahead = game.clone();
    loop {
        match ahead.waiting() {
            Waiting::Decision(Decision { name, player: own, need }) if own == player || need != Need::Optional => {
                return Some(name);
            }
            _ if !ahead.pass() => return None,
            _ => {}
        }
    }
}
