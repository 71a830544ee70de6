//! Reaching a position by moves. JCloisterZone starts from tiles alone.
//!
//! The moves are made with extra tiles on an island, whose edges are all water so that no land tile fits there. A figure
//! goes to its spot by a crop circle, for which its owner first puts a helper on the island. A festival takes the helper
//! back. At the end, the position is compared with the one that was asked for.

use serde_json::{Map, Value, json};

use super::definitions::Definition;
use super::offers::{deploy, message, their_kind};
use super::session::Session;
use super::state::Pointer;
use super::{Outcome, Stop, unsupported};
use crate::board::Tile;
use crate::protocol::cell_at;
use crate::protocol::data::{Figure, Position, Setup, Spot, Statement};

const ISLAND: &str = "<river>N E S W</river><field>I</field><festival/>";
/// The followers that can help, where the game has none of them: each element, and the kind.
const HELPERS: [(&str, &str); 2] = [("big-follower", "big-meeple"), ("ringmaster", "ringmaster")];
/// More turns than this would take longer than the scenario is worth.
const MAX_TURNS: usize = 200;

pub struct Laid {
    pub definition: Definition,
    pub cell: Position,
    /// As it lies.
    tile: Option<Tile>,
}

impl Laid {
    pub fn rotation(&self) -> usize {
        let rotations = self.definition.tile.map(Tile::rotations).unwrap_or_default();
        90 * rotations.iter().position(|&it| Some(it) == self.tile).unwrap_or_default()
    }
}

enum Deed {
    Nothing,
    /// With no spot, the figure goes to the island, and so out of the game.
    Put(String, Option<Spot>),
    WithdrawHelper,
    /// A step that JCloisterZone offers anywhere on the board.
    Step(Box<Statement>),
}

pub struct Turn {
    pub laid: Laid,
    deed: Deed,
}

pub struct Opening {
    /// The start tiles.
    pub board: Vec<Laid>,
    pub turns: Vec<Turn>,
    /// The island's first cell, to the south-east of all others.
    island: Position,
    /// The kind of figure that is in the game only for the set-up.
    pub helper: Option<&'static str>,
}

impl Opening {
    /// It switches on the elements that it needs.
    pub fn of(setup: &Setup, steps: &[Statement], elements: &mut Map<String, Value>) -> Outcome<Opening> {
        let start = &setup.start;
        if start.hands.values().any(|hand| !hand.is_empty()) {
            return unsupported("start with a tile in a hand");
        }
        let mut board = Vec::new();
        for laid in &start.board {
            let Some(tile) = setup.tile(&laid.tile).filter(|tile| !tile.is_walled()) else {
                return unsupported("start with an abbey on the board");
            };
            board.push(Laid { definition: Definition::of(tile, true), cell: laid.cell, tile: Some(tile) });
        }
        if board.iter().filter(|laid| laid.definition.attributes.contains("wind-rose")).count() > 1 {
            return unsupported("be told which of two wind roses came last");
        }
        let cells = || start.board.iter().map(|it| it.cell).chain(steps.iter().filter_map(|it| it.cell));
        let island = [0, 1].map(|axis| cells().map(|cell| cell[axis]).max().unwrap_or_default() + 6);
        let mut opening = Opening { board, turns: Vec::new(), island, helper: None };
        opening.hold_back(setup)?;
        let held_back = opening.turns.len();
        opening.add_deeds(setup, elements)?;
        opening.wait_for(setup, &start.turn);
        if opening.turns.len() > held_back {
            opening.board.push(opening.island_tile(0, ""));
        }
        if opening.turns.len() > MAX_TURNS { unsupported("be given so many pieces") } else { Ok(opening) }
    }

    pub fn is_on_island(&self, [x, y]: Position) -> bool {
        x >= self.island[0] - 1 && y >= self.island[1] - 1 && !self.turns.is_empty()
    }

    fn island_tile(&self, number: usize, mark: &str) -> Laid {
        let definition = Definition { tile: None, attributes: String::new(), body: format!("{ISLAND}{mark}") };
        Laid { definition, cell: [self.island[0] + number as i16, self.island[1]], tile: None }
    }

    /// Makes moves of the tiles that bring the dragon or the big top, and of tunnels, which no start tile may have.
    fn hold_back(&mut self, setup: &Setup) -> Outcome {
        let cell_of =
            |kind| setup.start.figures.iter().find(|it| it.kind == kind).and_then(|it| it.spot.as_ref()?.cell);
        let is_held = |laid: &mut Laid| {
            [cell_of("dragon"), cell_of("big-top")].contains(&Some(laid.cell))
                || laid.definition.body.contains("tunnel")
        };
        let mut held: Vec<_> = self.board.extract_if(.., is_held).take(MAX_TURNS + 1).collect();
        while !held.is_empty() {
            let down = || self.board.iter().chain(self.turns.iter().map(|turn| &turn.laid));
            let is_next = |laid: &Laid| down().any(|other| cell_at(other.cell).shares_edge_with(cell_at(laid.cell)));
            let Some(index) = held.iter().position(is_next) else {
                return unsupported("start with only tunnels, or the tile of the dragon or the big top");
            };
            let mut laid = held.remove(index);
            if Some(laid.cell) == cell_of("dragon") {
                laid.definition.body += "<volcano/>";
            }
            self.turns.push(Turn { laid, deed: Deed::Nothing });
        }
        Ok(())
    }

    fn push(&mut self, mark: &str, deed: Deed) {
        let number = 1 + self.turns.iter().filter(|turn| turn.laid.tile.is_none()).count();
        self.turns.push(Turn { laid: self.island_tile(number, mark), deed });
    }

    fn wait_for(&mut self, setup: &Setup, player: &str) {
        while setup.players[self.turns.len() % setup.players.len()] != player {
            self.push("", Deed::Nothing);
        }
    }

    fn add(&mut self, setup: &Setup, player: &str, mark: &str, deed: Deed) {
        self.wait_for(setup, player);
        self.push(mark, deed);
    }

    fn add_deeds(&mut self, setup: &Setup, elements: &mut Map<String, Value>) -> Outcome {
        for fact in setup.start.facts.iter().filter(|fact| fact.name == "tower") {
            for _ in 0..fact.numbers[0].min(MAX_TURNS as i32) {
                self.push("", Deed::Step(Box::new(Statement { cell: fact.cell, ..Statement::named("build-tower") })));
            }
        }
        self.add_figures(setup, elements)?;
        for figure in setup.start.figures.iter().filter(|it| ["mage", "witch"].contains(&&*it.kind)) {
            let step = Statement {
                spot: figure.spot.clone(),
                choices: vec![figure.kind.clone()],
                ..Statement::named("move-magic")
            };
            self.push("<mage/>", Deed::Step(Box::new(step)));
        }
        for fact in &setup.start.facts {
            let owner = fact.player.as_ref().or(fact.figure.as_ref().and_then(|figure| figure.player.as_ref()));
            let name = match &*fact.name {
                "tower" | "block" | "bridge" => continue,
                "fairy" => "move-fairy",
                "tunnel" => "put-tunnel",
                other => return unsupported(format_args!("be given `{other}`")),
            };
            let figure = fact.figure.clone().map(|figure| Figure { beside_fairy: false, ..figure });
            let step = Statement { name: name.into(), player: None, figure, ..fact.clone() };
            self.add(setup, owner.unwrap_or(&setup.start.turn), "", Deed::Step(Box::new(step)));
        }
        Ok(())
    }

    fn add_figures(&mut self, setup: &Setup, elements: &mut Map<String, Value>) -> Outcome {
        let (start, mut puts) = (&setup.start, Vec::new());
        for figure in &start.figures {
            if figure.captor.is_some() || figure.kind == "shepherd" {
                return unsupported("start with a prisoner or a shepherd");
            }
            puts.extend(figure.player.as_ref().map(|player| (player, figure.kind.as_str(), figure.spot.clone())));
        }
        // A builder or a pig needs a follower, and a crop circle needs one in the supply.
        puts.sort_by_key(|(_, kind, _)| ["builder", "pig", "barn"].contains(kind));
        let meeples = elements["small-follower"].as_u64().unwrap_or_default() as usize;
        for (player, supply) in &start.supply {
            let placed = puts.iter().filter(|it| (it.0, it.1) == (player, "meeple")).count();
            let unused = meeples.saturating_sub(placed + supply.get("meeple").unwrap_or(&0));
            puts.extend(std::iter::repeat_n((player, "meeple", None), unused));
        }
        if puts.is_empty() {
            return Ok(());
        }
        let helper = HELPERS.into_iter().find(|(element, _)| !elements.contains_key(*element));
        let Some((element, kind)) = helper.filter(|_| elements.contains_key("farmers")) else {
            return unsupported("be given figures without farmers, or with both the big meeple and the ringmaster");
        };
        self.helper = Some(kind);
        elements.extend([element, "corn-circle", "festival"].map(|element| (element.into(), json!(1))));
        for player in &setup.players {
            for (_, kind, spot) in puts.iter().filter(|it| it.0 == player) {
                self.add(setup, player, r#"<corn-circle type="Field"/>"#, Deed::Put((*kind).into(), spot.clone()));
            }
        }
        for player in setup.players.iter().filter(|player| puts.iter().any(|it| it.0 == *player)) {
            self.add(setup, player, "", Deed::WithdrawHelper);
        }
        Ok(())
    }
}

pub fn set_up(session: &mut Session) -> Outcome {
    let (opening, start) = (&session.plan.opening, &session.plan.setup.start);
    match opening.turns.iter().enumerate().try_for_each(|(number, turn)| play(session, number, turn)) {
        Err(Stop::Refused(reason)) => return unsupported(format_args!("reach this position by moves: {reason}")),
        other => other?,
    }
    session.begin_script();
    let (mut reached, mut wanted) = (session.figures(), start.figures.clone());
    reached.sort_unstable();
    wanted.sort_unstable();
    let has_given_away = |player: &super::state::Player| {
        ["WINE", "GRAIN", "CLOTH", "KING", "ROBBER"].iter().any(|it| player.tokens(it) > 0)
    };
    if reached != wanted || session.state.players.iter().any(has_given_away) {
        return unsupported("reach this position by moves");
    }
    for (seat, player) in session.plan.setup.players.iter().enumerate() {
        for (kind, &count) in &start.supply[player] {
            if session.state.players[seat].meeples.get(their_kind(kind).as_str()).map_or(0, |it| it.0) != count {
                return unsupported(format_args!("start without a {kind}"));
            }
        }
    }
    Ok(())
}

fn play(session: &mut Session, number: usize, Turn { laid, deed }: &Turn) -> Outcome {
    let (seat, plan) = (number % session.plan.setup.players.len(), session.plan);
    let player = &plan.setup.players[seat];
    session.begin_turn(seat)?;
    session.decline_until(|it| it.state.phase() == "Tile")?;
    let placement =
        json!({"tileId": plan.draws[number], "rotation": format!("R{}", laid.rotation()), "position": laid.cell});
    let is_there = |option: &Value| {
        option["position"] == placement["position"]
            && option["rotations"].as_array().is_some_and(|all| all.contains(&json!(laid.rotation())))
    };
    if !session.state.items().iter().filter_map(|item| item["options"].as_array()).flatten().any(is_there) {
        return Err(Stop::Refused("a tile of the set-up does not fit".into()));
    }
    session.send(&message("PLACE_TILE", placement))?;
    let here = Pointer { position: laid.cell, feature: "Field".into(), location: "I".into() };
    let helper = plan.opening.helper.unwrap_or_default();
    match deed {
        Deed::Nothing => {}
        Deed::Step(step) => session.play_offered(&step.clone().by(player))?,
        Deed::WithdrawHelper => {
            let mut own =
                session.state.deployed_meeples.iter().filter(|it| session.owner_and_kind(&it.id) == (seat, helper));
            let pointer = own.next().map(|it| json!({"featurePointer": it.pointer(), "meepleId": it.id}));
            session.send(&message("RETURN_MEEPLE", json!({"pointer": pointer, "source": "FESTIVAL"})))?;
        }
        Deed::Put(kind, spot) => {
            if let Some(id) = session.in_supply(seat, helper) {
                session.send(&deploy(&here, &id))?;
            }
            session.decline_until(|it| it.state.phase() == "CornCircle")?;
            session.send(&message("CIRCLE_REMOVE_OR_DEPLOY", json!({"value": "DEPLOY"})))?;
            session.decline_until(|it| it.state.phase() == "CornCircle" && it.actor() == Some(seat))?;
            let pointer = spot.as_ref().map_or(Some(here), |spot| session.pointer_to(spot));
            let Some((pointer, id)) = pointer.zip(session.in_supply(seat, kind)) else {
                return Err(Stop::Refused(format!("the {kind} has no such spot")));
            };
            // JCloisterZone gives up the game at a figure that it does not allow there.
            session.check_company(seat, kind, &pointer)?;
            session.send(&deploy(&pointer, &id))?;
        }
    }
    session.end_turn()
}

impl Session<'_> {
    fn check_company(&self, seat: usize, kind: &str, pointer: &Pointer) -> Outcome {
        let feature = self.state.features.iter().find(|feature| feature.pointers().any(|it| it == *pointer));
        let is_there =
            |it: &&super::state::Meeple| feature.is_some_and(|feature| feature.pointers().any(|at| at == it.pointer()));
        let has_follower =
            self.state.deployed_meeples.iter().filter(is_there).any(|it| self.owner_and_kind(&it.id).0 == seat);
        if ["builder", "pig"].contains(&kind) && !has_follower {
            return Err(Stop::Refused(format!("the {kind} has no follower")));
        }
        Ok(())
    }
}
