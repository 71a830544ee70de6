//! Answers from what JCloisterZone has printed.

use serde_json::{Value, json};

use super::offers::{decision_of, read, route, text, their_kind};
use super::outcomes::sheep;
use super::session::{Session, phases_of};
use super::state::{Pointer, Turn};
use super::{Outcome, unsupported};
use crate::jcz::assertions::our_source;
use crate::protocol::data::{Figure, Position, Scoring, Setup, Spot, Statement, TurnedTile};
use crate::protocol::{cell_at, upright};

pub const NAMES: [&str; 31] = [
    "try",
    "moves",
    "score",
    "scored",
    "once-scored",
    "figures",
    "supply",
    "turn",
    "game-over",
    "tile",
    "fits",
    "pending",
    "goods",
    "fairy",
    "tower",
    "supply-floor",
    "prisoner",
    "supply-abbey",
    "bridge",
    "supply-bridge",
    "castle",
    "supply-castle",
    "flock",
    "buried",
    "king",
    "robber",
    "tunnel",
    "ferry",
    "gold",
    "little",
    "supply-little",
];

/// Whether the game must be moved on to answer it.
pub fn needs_own_game(question: &Statement) -> bool {
    ["fits", "pending"].contains(&&*question.name)
}

/// JCloisterZone shows where a tile fits only when a player holds it.
pub fn steps_before(setup: &Setup, steps: &[Statement], question: &Statement) -> Outcome<Vec<Statement>> {
    let Some(tile) = question.tile.as_ref().and_then(|tile| setup.tile(tile)) else { return Ok(Vec::new()) };
    if tile.is_walled() || super::settings::plays(setup, "bridge") {
        return unsupported("count the cells for an abbey, or without bridges");
    }
    let latest = steps.iter().rfind(|step| step.name == "turn").and_then(|step| step.player.as_ref());
    let seat = setup.players.iter().position(|player| Some(player) == latest);
    let next = seat.map_or(&setup.start.turn, |seat| &setup.players[(seat + 1) % setup.players.len()]);
    match steps.last().map(|step| &*step.name) {
        None | Some("end-turn") => Ok(vec![Statement::named("turn").by(next), crate::protocol::draw(next, &[tile])]),
        Some("turn") => Ok(vec![crate::protocol::draw(latest.unwrap_or(next), &[tile])]),
        _ => unsupported("count the cells for a tile in the middle of a turn"),
    }
}

impl Session<'_> {
    pub fn ask(&mut self, question: &Statement) -> Outcome<Value> {
        // A trap springs when the move is confirmed.
        if question.name == "figures" && self.state.phase() == "Commit" {
            self.decline()?;
        }
        let (seat, cell) = (self.seat_of(question.player.as_ref()), question.cell);
        let (player, choice) = (&self.state.players[seat], question.choices.first().map(String::as_str));
        let word = choice.unwrap_or_default().to_uppercase();
        let placed = |token: &str| self.state.tokens.get(token).and_then(Value::as_array).into_iter().flatten();
        let features = |kind| self.state.features.iter().filter(move |it| it.kind == kind);
        let is_on = |feature: &super::state::Feature, cell| feature.pointers().any(|it| Some(it.position) == cell);
        Ok(match &*question.name {
            "moves" => json!(self.moves(question.decision.as_deref().unwrap_or_default(), seat)?),
            "pending" => json!(self.is_pending(question.decision.as_deref())?),
            "fits" => json!(self.cells_for(question.tile.as_ref())),
            "score" => json!(self.points(seat).saturating_add(self.offsets[seat])),
            "scored" => json!(self.scorings(self.latest_turn)),
            "once-scored" => json!(self.scorings(self.first_turn)),
            "figures" => json!(self.figures()),
            "supply" => {
                let kind = their_kind(question.kind.as_deref().unwrap_or_default());
                json!(player.meeples.get(&kind).map_or(0, |it| it.0))
            }
            "turn" => json!(self.whose_turn()?.and_then(|seat| self.plan.setup.players.get(seat))),
            "game-over" => json!(self.whose_turn()?.is_none()),
            "tile" => json!(cell.and_then(|cell| self.tile_at(cell)).map(TurnedTile::of)),
            "goods" => json!(player.tokens(&word)),
            "king" | "robber" => json!(player.tokens(&question.name.to_uppercase()) > 0),
            "supply-floor" if self.plan.setup.start.facts.iter().any(|fact| fact.name == "tower") => {
                return unsupported("be given a tower without using up floors");
            }
            "supply-floor" => json!(player.tokens("TOWER_PIECE")),
            "supply-abbey" => json!(player.tokens("ABBEY_TILE")),
            "supply-bridge" if self.plan.setup.start.facts.iter().any(|fact| fact.name == "bridge") => {
                return unsupported("be given a bridge from a supply");
            }
            "supply-bridge" => json!(player.tokens("BRIDGE")),
            "supply-castle" => json!(player.tokens("CASTLE")),
            "supply-little" => json!(player.tokens(&format!("LB_{word}"))),
            "fairy" => {
                let served = self.state.deployed_meeples.iter().find(|it| Some(&*it.id) == self.fairys_follower());
                let named = question.figure.clone().map(|figure| Figure { beside_fairy: false, ..figure });
                json!(served.and_then(|it| self.figure(it)) == named)
            }
            "tower" => json!(features("Tower").find(|it| is_on(it, cell)).and_then(|it| it.height).unwrap_or(0)),
            "prisoner" => {
                let wanted =
                    (self.seat_of(question.second_player.as_ref()), question.kind.as_deref().unwrap_or_default());
                json!(player.captured.iter().any(|it| self.owner_and_kind(&it.id) == wanted))
            }
            "bridge" => {
                json!(self.bridges().iter().any(|it| Some(it.0) == cell && choice.is_none_or(|way| way == it.1)))
            }
            "castle" => json!(features("Castle").any(|it| is_on(it, cell) && is_on(it, question.second_cell))),
            "flock" => json!(self.flock(question)),
            "buried" => json!(self.state.tile_pack.under_hills),
            "tunnel" => {
                let letter = ["A", "B", "C"].get(question.numbers.first().map_or(0, |&pair| pair.max(1) as usize - 1));
                let mut mouths = placed(&format!("TUNNEL_{}.{seat}", letter.unwrap_or(&"")));
                json!(mouths.any(|it| read(it).and_then(|pointer| self.spot(&pointer)) == question.spot))
            }
            "ferry" => json!(
                placed("FERRY")
                    .any(|it| read(&it["position"]) == cell && Some(&*route(text(&it["location"]))) == choice)
            ),
            "gold" if cell.is_none() => json!(player.tokens("GOLD")),
            "gold" => {
                placed("GOLD").find(|it| read(&it["position"]) == cell).map_or(json!(0), |it| it["count"].clone())
            }
            "little" => json!(placed(&format!("LB_{word}")).any(|it| read(it) == cell)),
            other => return unsupported(format_args!("answer `{other}`")),
        })
    }

    /// The points, without those of the turns that the script has not reached.
    pub fn points(&self, seat: usize) -> i32 {
        let ahead = self.state.history.iter().skip(self.reached).flat_map(Turn::scorings);
        let ahead = ahead.filter(|it| it["player"] == seat).filter_map(|it| read::<i32>(&it["points"]));
        ahead.fold(self.state.players[seat].points, i32::saturating_sub)
    }

    fn scorings(&self, from: usize) -> Vec<Scoring> {
        let turns = self.state.history.iter().take(self.reached).skip(from);
        let all = turns.flat_map(|turn| turn.scorings().map(|it| (it, turn.player.is_none())));
        let scoring = |(it, is_final): (&Value, bool)| {
            let (source, detail) = our_source(text(&it["name"]));
            let pointer = read::<Pointer>(&it["ptr"]);
            if pointer.as_ref().is_some_and(|it| self.plan.opening.is_on_island(it.position)) {
                return None;
            }
            let has_barn =
                || self.state.deployed_meeples.iter().any(|at| at.id.contains("barn") && Some(at.pointer()) == pointer);
            let cause = match &*source {
                "cloister" | "garden" | "shrine" if detail == Some("incomplete") && !is_final => Some("abbot"),
                "priory" => Some(if is_final { "cloister" } else { "abbot" }),
                "field" if is_final && has_barn() => Some("barn"),
                _ => None,
            };
            let kind = pointer.and_then(|pointer| self.spot(&pointer)).map(|spot| spot.kind);
            let general = ["shrine", "yaga-hut"].contains(&&*source).then(|| "cloister".into());
            let sources = cause.map(String::from).into_iter().chain([source]).chain(kind).chain(general).collect();
            Some(Scoring {
                player: self.plan.setup.players.get(read::<usize>(&it["player"])?)?.clone(),
                points: read(&it["points"])?,
                sources,
            })
        };
        all.filter_map(scoring).collect()
    }

    pub fn figures(&self) -> Vec<Figure> {
        let (state, players) = (&self.state, &self.plan.setup.players);
        let mut all: Vec<_> = state.deployed_meeples.iter().filter_map(|meeple| self.figure(meeple)).collect();
        for (captor, player) in players.iter().zip(&state.players) {
            for prisoners in &player.captured {
                let (seat, kind) = self.owner_and_kind(&prisoners.id);
                let (player, captor) = (Some(players[seat].clone()), Some(captor.clone()));
                all.extend(vec![
                    Figure { player, kind: kind.into(), captor, ..Figure::default() };
                    prisoners.count.into()
                ]);
            }
        }
        for (name, figure) in &state.neutral_figures {
            let place = figure.get("placement").unwrap_or(&figure["position"]);
            let cell = [place, &place["featurePointer"]["position"], &place["position"]]
                .into_iter()
                .find_map(read::<Position>);
            let spot = match &**name {
                // One whose city has become a castle is still listed, but is played as if it had left.
                "mage" | "witch" => {
                    read(place).filter(|it| state.pointers().any(|own| own == *it)).and_then(|it| self.spot(&it))
                }
                "count" => read(place).and_then(|pointer| self.spot(&pointer)),
                _ => cell.map(|cell| Spot::whole_tile(cell_at(cell))),
            };
            all.extend(spot.map(|spot| Figure {
                kind: name.replace("bigtop", "big-top"),
                spot: Some(spot),
                ..Figure::default()
            }));
        }
        all
    }

    fn whose_turn(&self) -> Outcome<Option<usize>> {
        if self.is_in_turn {
            Ok(Some(self.seat))
        } else if self.plan.limit.is_some() && !self.is_ending && self.taken() == self.drawn {
            unsupported("tell what would follow the last turn of a game that is ended early")
        } else {
            Ok(self.state.history.get(self.reached).and_then(|turn| turn.player))
        }
    }

    fn moves(&mut self, decision: &str, seat: usize) -> Outcome<Vec<Statement>> {
        let choices = ["add", "remove"].map(|it| Statement { choices: vec![it.into()], ..Statement::named("choose") });
        if decision == "crop-circle" && self.state.phase() != "CornCircle" && self.is_skipped(&choices[0])? {
            return Ok(choices.into());
        } else if !self.reach_decision(decision, seat)? {
            return Ok(Vec::new());
        }
        let is_first_figure =
            decision == "figure" && self.state.phase() == "Action" && !self.declined.iter().any(|it| it == decision);
        let is_wanted = |step: &Statement| match &*step.name {
            "ransom" | "put-tunnel" | "build-bridge" => is_first_figure,
            _ => !self.state.is_in(phases_of("figure")) || decision_of(step) == decision,
        };
        Ok(self.offers().into_iter().map(|offer| offer.step).filter(is_wanted).collect())
    }

    fn is_pending(&mut self, decision: Option<&str>) -> Outcome<bool> {
        let Some(decision) = decision else {
            return self.reach(|it| !it.has_moved_on() && !it.state.can_pass() && !it.state.is_confirming());
        };
        if phases_of(decision).len() != 1 || ["princess", "robbers-son", "exchange", "bid", "deal"].contains(&decision)
        {
            return unsupported(format_args!("tell `{decision}` from its other decisions"));
        }
        self.reach(|it| !it.has_moved_on() && it.state.is_in(phases_of(decision)))
    }

    /// The number of cells on offer for the tile that has just been drawn.
    fn cells_for(&self, tile: Option<&TurnedTile>) -> usize {
        let name = tile.and_then(|tile| self.plan.setup.tile(tile)).map(|tile| upright(tile).text());
        let steps = self.offers().into_iter().map(|offer| offer.step);
        let own = steps.filter(|step| step.tile.as_ref().map(|tile| &*tile.name) == name && self.taken() == self.drawn);
        own.filter_map(|step| step.cell).collect::<std::collections::BTreeSet<_>>().len()
    }

    /// The sheep with a shepherd, or on a whole field.
    fn flock(&self, question: &Statement) -> i32 {
        let named = question.spot.as_ref().or(question.figure.as_ref().and_then(|figure| figure.spot.as_ref()));
        let pointer = named.and_then(|spot| self.pointer_to(spot));
        let field = self.state.features.iter().find(|field| field.pointers().any(|it| Some(it) == pointer));
        let is_meant = |flock: &&Value| {
            let is_own =
                |it: &Pointer| read(&flock["position"]) == Some(it.position) && flock["location"] == it.location;
            if question.spot.is_some() {
                field.is_some_and(|it| it.pointers().any(|it| is_own(&it)))
            } else {
                pointer.iter().any(is_own)
            }
        };
        let flocks = self.state.sheep["flocks"].as_array().into_iter().flatten().filter(is_meant);
        let tokens = flocks.filter_map(|flock| flock["tokens"].as_array()).flatten();
        tokens.filter_map(|token| sheep(text(token))).fold(0, i32::saturating_add)
    }
}
