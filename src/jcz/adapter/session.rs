//! One game in JCloisterZone, moved on by our steps.

use serde_json::{Value, json};

use super::offers::{Offer, message};
use super::outcomes::Sort;
use super::plan::Plan;
use super::settings::plays;
use super::state::State;
use super::{Outcome, Stop, unsupported};
use crate::board::Tile;
use crate::protocol::Connection;
use crate::protocol::data::Statement;
use crate::source::Problem;
use crate::text::clipped_to;

/// Each of our decisions, and the phases in which JCloisterZone asks for it.
const PHASES: [(&str, &[&str]); 19] = [
    ("tile", &["Tile"]),
    ("abbey", &["Abbey", "AbbeyEndGame"]),
    ("figure", &["Action", "Phantom"]),
    ("flier", &["Action", "Phantom"]),
    ("princess", &["Action"]),
    ("robbers-son", &["Action"]),
    ("capture", &["TowerCapture"]),
    ("exchange", &["TowerCapture"]),
    ("gold", &["GoldPiece"]),
    ("magic", &["MageAndWitch"]),
    ("ferry", &["PlaceFerry", "ChangeFerries"]),
    ("flock", &["Shepherd"]),
    ("dragon", &["DragonMove"]),
    ("castle", &["Castle"]),
    ("count", &["CocScoring", "CocFinalScoring", "CocFollower", "CocCount"]),
    ("wagon", &["Wagon"]),
    ("crop-circle", &["CornCircle"]),
    ("escape", &["Escape"]),
    ("bid", &["Bazaar"]),
];

/// The phases between a tile and its scoring. `Commit` is that of a trap.
const BEFORE_SCORING: [&str; 15] = [
    "GoldPiece",
    "MageAndWitch",
    "Action",
    "TowerCapture",
    "Phantom",
    "Tunnel",
    "Commit",
    "PlaceFerry",
    "ChangeFerries",
    "ShepherdPlacementConfirm",
    "Shepherd",
    "DragonMove",
    "Castle",
    "CommitAction",
    "CocScoring",
];
const BEFORE_CROP_CIRCLE: [&str; 3] = ["Wagon", "CocFollower", "CocCount"];
const AFTER_LAST_TURN: [&str; 2] = ["CocFinalScoring", "GameOver"];
/// No turn has so many decisions to decline.
const MAX_DECLINES: usize = 100;

pub struct Session<'a> {
    connection: &'a mut dyn Connection,
    pub plan: &'a Plan<'a>,
    pub state: State,
    line: String,
    /// Only a message makes the program leave a game that is over.
    has_sent: bool,
    /// How many steps of the plan have been played.
    played: usize,
    /// How many tiles those steps and the set-up have drawn.
    pub drawn: usize,
    /// Whose turn the script is in, or was in last.
    pub seat: usize,
    /// JCloisterZone runs ahead into the next turn. These are the indexes in its history of the script's first turn, of
    /// the script's latest turn, and of the first entry that the script has not reached.
    pub first_turn: usize,
    pub latest_turn: usize,
    pub reached: usize,
    pub is_in_turn: bool,
    pub is_ending: bool,
    /// What to add to each player's points, for the points that were given and less those that the set-up has made.
    pub offsets: Vec<i32>,
    /// JCloisterZone has one action for several of our decisions. These are the ones that have been declined.
    pub declined: Vec<String>,
}

pub fn phases_of(decision: &str) -> &'static [&'static str] {
    let decision = if decision == "deal" { "bid" } else { decision };
    PHASES.iter().find(|it| it.0 == decision).map_or(&[], |it| it.1)
}

fn refused<T>(reason: impl Into<String>) -> Outcome<T> {
    Err(Stop::Refused(reason.into()))
}

fn read(line: &str, plan: &Plan) -> Result<State, Problem> {
    let problem = |reason: &str| {
        let message = format!("the engine answers `{}`: {}", clipped_to(line.trim(), 200), clipped_to(reason, 200));
        Problem::whole(
            message,
            "name the engine of JCloisterZone 5.12 or FanCloisterZone 6: `java -jar Engine.jar -reload`",
        )
    };
    let state: State = serde_json::from_str(line).map_err(|error| problem(&error.to_string()))?;
    let players = plan.setup.players.len();
    let is_whole = state.players.len() == players && state.action.iter().all(|action| action.player < players);
    is_whole.then_some(state).ok_or_else(|| problem("these are not the game's players"))
}

impl<'a> Session<'a> {
    pub fn start(connection: &'a mut dyn Connection, plan: &'a Plan<'a>) -> Outcome<Session<'a>> {
        let path = connection.share(&plan.definitions())?;
        let line = connection.exchange(&format!("%load {path}\n{}", plan.message))?;
        Ok(Session {
            state: read(&line, plan)?,
            connection,
            plan,
            line,
            has_sent: false,
            played: 0,
            drawn: plan.opening.turns.len(),
            seat: 0,
            first_turn: 0,
            latest_turn: 0,
            reached: 0,
            is_in_turn: false,
            is_ending: false,
            offsets: vec![0; plan.setup.players.len()],
            declined: Vec::new(),
        })
    }

    /// Makes the program ready for another game.
    pub fn end(self, reloads: bool) -> Outcome {
        if !reloads {
            self.connection.stop();
        } else if self.state.phase() != "GameOver" || !self.has_sent {
            // An empty line ends the game, and whatever was read with it is lost. The answer shows that it has been read.
            self.connection.exchange("%state\n")?;
        }
        Ok(())
    }

    /// Leaves the set-up behind.
    pub fn begin_script(&mut self) {
        (self.first_turn, self.latest_turn) = (self.reached, self.reached);
        let given = self.plan.setup.players.iter().map(|player| self.plan.setup.start.scores[player]);
        self.offsets = given.enumerate().map(|(seat, points)| points.saturating_sub(self.points(seat))).collect();
    }

    pub fn send(&mut self, message: &Value) -> Outcome {
        let line = self.connection.exchange(&message.to_string())?;
        if line == self.line {
            let help = "the adapter sends only what the engine offers, so this is a fault in one of the two";
            return Err(Problem::whole(format!("the engine rejects the message {message}"), help).into());
        }
        (self.state, self.line, self.has_sent) = (read(&line, self.plan)?, line, true);
        self.follow_history();
        for sort in Sort::ALL {
            if sort.happened(&self.state).iter().zip(sort.wanted(self.plan.steps)).any(|(own, wanted)| *own != wanted) {
                return unsupported("be made to draw or roll this");
            }
        }
        // The confirmations before scoring wait, since a scenario can look at the game there.
        if self.state.is_confirming() && !self.state.is_in(&["CommitAction", "Commit"]) {
            self.decline()?;
        }
        Ok(())
    }

    /// Takes in the second half of the turn, and at the end everything.
    fn follow_history(&mut self) {
        let history = &self.state.history;
        let has_halves = self.is_in_turn && plays(self.plan.setup, "builder") && self.reached == self.latest_turn + 1;
        let is_own = history.get(self.reached).is_some_and(|turn| turn.player == Some(self.seat));
        if self.is_ending {
            self.reached = history.len();
        } else if has_halves && is_own && self.plan.setup.players.len() > 1 && self.state.phase() != "AbbeyEndGame" {
            self.reached += 1;
        }
    }

    /// Whether JCloisterZone has left the turn, or the final scoring, that the script is in.
    pub fn has_moved_on(&self) -> bool {
        if self.is_ending {
            self.state.phase() == "GameOver"
        } else {
            self.state.history.len() > self.reached || self.state.is_in(&AFTER_LAST_TURN)
        }
    }

    pub fn actor(&self) -> Option<usize> {
        self.state.action.as_ref().map(|action| action.player)
    }

    pub fn seat_of(&self, player: Option<&String>) -> usize {
        self.plan.setup.players.iter().position(|name| Some(name) == player).unwrap_or(self.seat)
    }

    pub fn decline(&mut self) -> Outcome {
        let sheep = self.owes_sheep().then_some(Sort::Sheep);
        let seed = || json!({"random": self.seed(&sheep.into_iter().chain([Sort::Animal; 2]).collect::<Vec<_>>())});
        match self.state.phase() {
            "ShepherdPlacementConfirm" => self.send(&message("SHEPHERD_CONFIRM", seed())),
            _ if self.state.is_confirming() => self.send(&message("COMMIT", seed())),
            _ if self.state.can_pass() => self.send(&message("PASS", json!({}))),
            phase => refused(format!("JCloisterZone does not offer it, and waits in its phase {phase}")),
        }
    }

    /// Declines within this turn.
    pub fn decline_until(&mut self, is_there: impl Fn(&Session) -> bool) -> Outcome {
        for _ in 0..MAX_DECLINES {
            if is_there(self) {
                return Ok(());
            } else if self.has_moved_on() {
                return refused("JCloisterZone does not offer it in this turn");
            }
            self.decline()?;
        }
        unsupported("end this turn")
    }

    /// The same, but it tells whether it got there.
    pub fn reach(&mut self, is_there: impl Fn(&Session) -> bool) -> Outcome<bool> {
        match self.decline_until(is_there) {
            Err(Stop::Refused(_)) => Ok(false),
            other => other.map(|()| true),
        }
    }

    /// Goes on to where JCloisterZone asks a player for a decision of ours, if it does.
    pub fn reach_decision(&mut self, decision: &str, seat: usize) -> Outcome<bool> {
        let is_there = |it: &Session| {
            !it.has_moved_on()
                && it.state.is_in(phases_of(decision))
                && it.actor() == Some(seat)
                && !it.state.is_confirming()
        };
        // It skips the figure if there is nothing to do, and then all that follows must wait.
        if phases_of(decision).contains(&"Action") {
            self.reach(|it| !it.state.is_in(&["Commit", "TowerCapture"]))?;
            return Ok(is_there(self));
        }
        self.reach(is_there)
    }

    #[allow(clippy::redundant_closure_for_method_calls, reason = "the method alone does not fit every lifetime")]
    pub fn end_turn(&mut self) -> Outcome {
        self.decline_until(|it| it.has_moved_on())?;
        self.is_in_turn = false;
        Ok(())
    }

    /// A turn with no tile ends without an `end-turn`.
    fn leave_turn_if_over(&mut self) {
        self.is_in_turn &= !self.has_moved_on();
    }

    /// Declines the last abbeys of all players, or of all before this one.
    fn skip_last_abbeys(&mut self, until: Option<usize>) -> Outcome {
        for _ in 0..=self.plan.setup.players.len() {
            if self.state.phase() != "AbbeyEndGame" || self.actor() == until {
                return Ok(());
            }
            self.reached = self.state.history.len();
            self.decline()?;
        }
        unsupported("end a game while the last player declines the abbey")
    }

    pub fn begin_turn(&mut self, seat: usize) -> Outcome {
        if self.is_in_turn {
            self.end_turn()?;
        }
        self.skip_last_abbeys(Some(seat))?;
        if self.state.history.get(self.reached).is_none_or(|turn| turn.player != Some(seat)) {
            return refused("it is not this player's turn in JCloisterZone");
        }
        (self.seat, self.latest_turn, self.is_in_turn) = (seat, self.reached, true);
        self.reached += 1;
        self.declined.clear();
        Ok(())
    }

    fn end_game(&mut self) -> Outcome {
        if self.is_in_turn {
            self.end_turn()?;
        }
        // With no tile left to draw, the first turn still offers the abbey.
        if self.state.phase() == "Abbey" {
            self.decline()?;
        }
        self.skip_last_abbeys(None)?;
        if !self.state.is_in(&AFTER_LAST_TURN) {
            return if self.plan.limit.is_some() {
                unsupported("end the game here")
            } else {
                refused("JCloisterZone plays on")
            };
        }
        let history = &self.state.history;
        if history.iter().skip(self.reached).any(|turn| turn.player.is_some() && turn.scorings().next().is_some()) {
            return unsupported("end the game before the next turn has begun");
        }
        self.latest_turn = history.iter().position(|turn| turn.player.is_none()).unwrap_or(history.len());
        (self.reached, self.is_ending) = (history.len(), true);
        Ok(())
    }

    pub fn play_next(&mut self) -> Outcome {
        let Some((step, later)) = self.plan.steps[self.played..].split_first() else { return Ok(()) };
        self.played += 1;
        let seat = self.seat_of(step.player.as_ref());
        match &*step.name {
            "turn" => self.begin_turn(seat),
            "end-game" => self.end_game(),
            "end-turn" => self.end_turn(),
            "score" | "go-on" => self.score(later.first()),
            "draw" => self.draw(step).map(|()| self.leave_turn_if_over()),
            "reveal" => self.draw(step),
            "pass" => self.pass(step.decision.as_deref().unwrap_or_default(), seat),
            "pass-tile" => {
                self.decline_until(|it| it.state.is_in(&["Tile", "AbbeyEndGame"]))?;
                self.decline().map(|()| self.leave_turn_if_over())
            }
            "ransom" if self.offsets[seat] != 0 => unsupported("be given points to pay a ransom with"),
            "ransom" if !self.state.is_in(&BEFORE_SCORING) && self.has_moved_on() => unsupported("wait after scoring"),
            _ if self.is_skipped(step)? => Ok(()),
            _ => match Sort::of(step) {
                Some(sort) => self.await_outcome(sort),
                None => self.play_offered(step),
            },
        }
    }

    fn score(&mut self, next: Option<&Statement>) -> Outcome {
        if !self.has_moved_on() && !self.state.can_pass() && !self.state.is_confirming() {
            return self.decline();
        }
        let is_answered =
            |it: &Session| it.state.phase() == "CocScoring" && next.is_some_and(|step| step.name == "move");
        self.reach(|it| !it.state.is_in(&BEFORE_SCORING) || is_answered(it)).map(drop)
    }

    /// How many tiles JCloisterZone has drawn.
    pub fn taken(&self) -> usize {
        let pack = &self.state.tile_pack;
        let (before, buried) = self.plan.limit.map_or((self.plan.draws.len(), pack.under_hills), |limit| (limit, 0));
        before.saturating_sub(pack.size.saturating_add(buried).max(0) as usize)
    }

    fn draw(&mut self, step: &Statement) -> Outcome {
        let count = step.tiles.as_ref().map_or(0, Vec::len);
        if step.name == "draw" && count != 1 {
            return refused("JCloisterZone draws one tile");
        }
        self.drawn += count;
        let id = self.plan.draws.get(self.drawn - 1);
        // A turn whose last tiles are discarded is over as soon as it has begun.
        let is_discarded = |it: &Session| id.is_some_and(|id| it.state.discarded_tiles.contains(id));
        self.decline_until(|it| it.taken() >= it.drawn && (!it.has_moved_on() || is_discarded(it)))
    }

    fn pass(&mut self, decision: &str, seat: usize) -> Outcome {
        if !self.reach_decision(decision, seat)? {
            return Ok(());
        }
        // Its `PASS` would decline the phantom too, and all else that it offers with the figure.
        let is_first = self.state.phase() == "Action" && !self.declined.iter().any(|it| it == decision);
        if is_first && self.state.can_pass() {
            self.declined.push(decision.into());
            return Ok(());
        }
        self.decline()
    }

    /// Whether the step makes no difference, so that JCloisterZone does not ask for it.
    pub fn is_skipped(&mut self, step: &Statement) -> Outcome<bool> {
        let mut marks = self.tile_at(self.state.latest_cell()).into_iter().flat_map(Tile::marks);
        Ok(match &*step.name {
            "put-gold" => {
                let near = crate::protocol::cell_at(self.state.latest_cell()).around().map(crate::protocol::position);
                let neighbours: Vec<_> = near.into_iter().filter(|&cell| self.tile_at(cell).is_some()).collect();
                marks.any(|mark| mark.name == "goldmine") && neighbours == Vec::from_iter(step.cell)
            }
            "choose" if marks.any(|mark| ["rake", "club", "shield"].contains(&mark.name)) => {
                self.reach(|it| !it.state.is_in(&BEFORE_SCORING) && !it.state.is_in(&BEFORE_CROP_CIRCLE))?
                    && self.state.phase() != "CornCircle"
            }
            _ => false,
        })
    }

    fn await_outcome(&mut self, sort: Sort) -> Outcome {
        let count = sort.wanted(&self.plan.steps[..self.played]).len();
        // A new shepherd's token comes after the phantom and the ferries there.
        let comes_later = |it: &Session| sort == Sort::Sheep && it.owes_sheep() && !it.state.is_confirming();
        let is_settled = |it: &Session| sort.happened(&it.state).len() >= count || comes_later(it);
        self.decline_until(|it| is_settled(it) || (sort == Sort::Sheep && it.state.phase() == "Shepherd"))?;
        // Drawing a token implies that the flock is to grow.
        if is_settled(self) {
            Ok(())
        } else {
            self.play_offered(&Statement::named("grow-flock").by(&self.plan.setup.players[self.seat]))
        }
    }

    /// Plays a step at the first point of this turn where JCloisterZone offers it.
    pub fn play_offered(&mut self, step: &Statement) -> Outcome {
        let find =
            |it: &Session| it.offers().into_iter().find(|offer| !it.has_moved_on() && it.is_offer_of(offer, step));
        self.decline_until(|it| find(it).is_some())?;
        let Some(Offer { mut message, .. }) = find(self) else { return Ok(()) };
        let payload = &mut message["payload"];
        let draws_sheep = step.kind.as_deref() == Some("shepherd") || step.name == "grow-flock";
        let sorts = [(Sort::Roll, step.name == "fly"), (Sort::Sheep, draws_sheep || self.owes_sheep())];
        if sorts[0].1 || draws_sheep {
            payload["random"] =
                json!(self.seed(&sorts.into_iter().filter(|it| it.1).map(|it| it.0).collect::<Vec<_>>()));
        } else if step.name == "bid" {
            payload["price"] = json!(step.numbers.first());
        }
        let bridges = self.bridges();
        self.send(&message)?;
        if !step.name.starts_with("place") {
            return Ok(());
        }
        self.declined.clear();
        // JCloisterZone picks the bridge that a tile needs.
        let built = self.bridges().into_iter().find(|bridge| !bridges.contains(bridge));
        if built != step.second_cell.zip(step.choices.first().cloned()) {
            return refused("JCloisterZone builds another bridge for this tile, or none");
        }
        Ok(())
    }
}
