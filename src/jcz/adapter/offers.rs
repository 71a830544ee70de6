//! What JCloisterZone offers, as our steps with the message that plays each.

use serde::Deserialize;
use serde_json::{Value, json};

use super::session::Session;
use super::state::{Meeple, Pointer};
use crate::board::{Halves, ROAD, Side, Tile};
use crate::jcz::pack::has_mark;
use crate::jcz::pointers::{halves_of, our_word};
use crate::protocol::data::{Figure, Position, Spot, Statement, TurnedTile};
use crate::protocol::{cell_at, position, upright};

/// Our name for a kind of figure, and theirs as a type and in an id, where they differ.
const KINDS: [(&str, &str, &str); 2] = [("meeple", "SmallFollower", "small"), ("big-meeple", "BigFollower", "big")];

/// Why a figure is taken back, and our step's name and way.
const RETURNS: [(&str, &str, Option<&str>); 7] = [
    ("FESTIVAL", "withdraw", None),
    ("ABBOT_RETURN", "recall", None),
    ("PRINCESS", "remove-princess", None),
    ("SIEGE_ESCAPE", "remove", Some("escape")),
    ("CORN_CIRCLE", "remove", Some("crop-circle")),
    ("ROBBERS_SON", "remove", Some("robbers-son")),
    ("TRAP", "remove", Some("rescue")),
];

/// The district that sends followers to each kind of feature.
const DISTRICTS: [(&str, &str); 4] = [
    ("City", "QUARTER_CASTLE"),
    ("Road", "QUARTER_BLACKSMITH"),
    ("Monastery", "QUARTER_CATHEDRAL"),
    ("Field", "QUARTER_MARKET"),
];

const RANSOM: i32 = 3;

pub struct Offer {
    pub step: Statement,
    pub message: Value,
}

pub fn message(kind: &str, payload: Value) -> Value {
    json!({"type": kind, "payload": payload})
}

pub fn deploy(pointer: &Pointer, id: &str) -> Value {
    message("DEPLOY_MEEPLE", json!({"pointer": pointer, "meepleId": id}))
}

fn offer(step: Statement, kind: &str, payload: Value) -> Offer {
    Offer { step, message: message(kind, payload) }
}

fn choosing(name: &str, choice: &str) -> Statement {
    Statement { choices: vec![choice.into()], ..Statement::named(name) }
}

pub fn their_kind(kind: &str) -> String {
    let capitalised = || kind.chars().take(1).flat_map(char::to_uppercase).chain(kind.chars().skip(1)).collect();
    KINDS.iter().find(|it| it.0 == kind).map_or_else(capitalised, |it| it.1.into())
}

/// `north-south` for `NS`, as our steps name a bridge or a ferry.
pub fn route(location: &str) -> String {
    let order = [Side::North, Side::South, Side::East, Side::West].into_iter();
    order.filter(|side| location.contains(side.letter())).map(Side::name).collect::<Vec<_>>().join("-")
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn read<'a, T: Deserialize<'a>>(value: &'a Value) -> Option<T> {
    T::deserialize(value).ok()
}

impl Session<'_> {
    /// The seat and our kind of the figure with an id such as `0.small.3`.
    pub fn owner_and_kind<'a>(&self, id: &'a str) -> (usize, &'a str) {
        let mut pieces = id.split('.');
        let seat = pieces.next().and_then(|it| it.parse().ok()).filter(|&seat| seat < self.state.players.len());
        let kind = pieces.next().unwrap_or_default();
        (seat.unwrap_or_default(), KINDS.iter().find(|it| it.2 == kind).map_or(kind, |it| it.0))
    }

    pub fn in_supply(&self, seat: usize, kind: &str) -> Option<String> {
        self.state.players[seat].meeples.get(&their_kind(kind)).map(|(_, id)| id.clone())
    }

    /// The tile as it lies, without its bridge.
    pub fn tile_at(&self, cell: Position) -> Option<Tile> {
        let placed = self.state.placed_tiles.iter().find(|tile| tile.position == cell)?;
        Some(self.plan.tile(&placed.id)?.turned(usize::from(placed.rotation / 90)))
    }

    /// Nothing for a spot on the island.
    pub fn spot(&self, pointer: &Pointer) -> Option<Spot> {
        let (tile, cell) = (self.tile_at(pointer.position)?, cell_at(pointer.position));
        let kind = match (pointer.location.strip_prefix("QUARTER_"), &*pointer.location) {
            (Some(district), _) => format!("{}-district", district.to_lowercase()),
            (_, "AS_ABBOT") => "priory".into(),
            _ => our_word(&pointer.feature),
        };
        let printed = if kind == "castle" { "city" } else { &kind };
        let is_alike = |part: &crate::board::Part| {
            part.kind.name == printed || (kind == "cloister" && part.kind.is_cloister() && part.kind.name != "priory")
        };
        let mut alike = tile.parts().iter().enumerate().filter(|(_, part)| is_alike(part));
        let Some(halves) = halves_of(&pointer.location, kind == "field").filter(|_| kind != "priory") else {
            let earlier = if pointer.location.starts_with('I') { pointer.location.len() - 1 } else { 0 };
            let index = alike.filter(|(_, part)| part.halves.is_empty()).nth(earlier)?.0;
            return Some(Spot::on_tile(tile, cell, index));
        };
        let overlap = |part: &crate::board::Part| part.halves.shared_with(halves).count();
        let best = alike.by_ref().filter(|(_, part)| overlap(part) > 0).max_by_key(|(_, part)| overlap(part));
        // A road that is not printed is a bridge.
        let halves = best.map(|(_, part)| part.halves).or((kind == ROAD.name).then_some(halves))?;
        Some(Spot::new(cell, &kind, halves))
    }

    /// Where a figure of a kind stands, if the pointer is its own. A barn's is to the tile south-east of it.
    fn spot_of(&self, kind: &str, pointer: &Pointer) -> Option<Spot> {
        let spot = self.spot(pointer)?;
        Some(if kind == "barn" { Spot::new(cell_at(pointer.position), "corner", Halves::NONE) } else { spot })
    }

    pub fn pointer_to(&self, spot: &Spot) -> Option<Pointer> {
        let mut here = self.state.pointers().filter(|pointer| Some(pointer.position) == spot.cell);
        match &*spot.kind {
            "corner" => {
                here.find(|it| it.feature == "Field" && it.location.contains("NL") && it.location.contains("WR"))
            }
            "priory" => {
                here.find(|it| it.feature == "Monastery").map(|it| Pointer { location: "AS_ABBOT".into(), ..it })
            }
            _ => here.find(|pointer| self.spot(pointer).as_ref() == Some(spot)),
        }
    }

    pub fn fairys_follower(&self) -> Option<&str> {
        self.state.neutral_figures.get("fairy")?["placement"]["meepleId"].as_str()
    }

    pub fn figure(&self, meeple: &Meeple) -> Option<Figure> {
        let (seat, kind) = self.owner_and_kind(&meeple.id);
        let (player, spot) = (self.plan.setup.players[seat].clone(), self.spot_of(kind, &meeple.pointer())?);
        Some(Figure { player: Some(player), kind: kind.into(), spot: Some(spot), ..Figure::default() })
    }

    /// The figure as a step names it.
    fn named_figure(&self, id: &str) -> Option<Figure> {
        let all = &self.state.deployed_meeples;
        let figure = self.figure(all.iter().find(|it| it.id == id)?)?;
        let has_twin = || all.iter().any(|other| other.id != id && self.figure(other).as_ref() == Some(&figure));
        Some(Figure { beside_fairy: self.fairys_follower() == Some(id) && has_twin(), ..figure })
    }

    pub fn bridges(&self) -> Vec<(Position, String)> {
        let is_bridge = |pointer: &Pointer| {
            let is_over_field = |tile: Tile| {
                Side::ALL.iter().any(|&side| {
                    pointer.location.contains(side.letter()) && tile.unspanned().edge(side).kind() != &ROAD
                })
            };
            pointer.feature == "Road"
                && ["NS", "WE"].contains(&&*pointer.location)
                && self.tile_at(pointer.position).is_some_and(is_over_field)
        };
        let has_any = super::settings::plays(self.plan.setup, "bridge");
        let all = self.state.pointers().take_while(|_| has_any).filter(is_bridge);
        all.map(|pointer| (pointer.position, route(&pointer.location))).collect()
    }

    pub fn offers(&self) -> Vec<Offer> {
        let Some(seat) = self.actor() else { return Vec::new() };
        let mut all = self.ransoms(seat);
        for item in self.state.items() {
            match item["options"].as_array() {
                Some(options) => {
                    all.extend(options.iter().filter_map(|option| self.offers_of(seat, item, option)).flatten());
                }
                None => all.extend(self.plain_offers(text(&item["type"]))),
            }
        }
        let is_open = |step: &Statement| {
            let is_free = ["ransom", "put-tunnel"].contains(&&*step.name) || step.kind.as_deref() == Some("phantom");
            self.state.phase() != "Action" || is_free || !self.declined.iter().any(|it| it == decision_of(step))
        };
        all.retain(|it| {
            is_open(&it.step) && (it.step.kind.is_none() || it.step.kind.as_deref() != self.plan.opening.helper)
        });
        for offer in &mut all {
            offer.step.player = Some(self.plan.setup.players[seat].clone());
        }
        all
    }

    /// JCloisterZone takes a ransom at any time without offering it, so this follows its client.
    fn ransoms(&self, seat: usize) -> Vec<Offer> {
        let can_pay = self.state.players[seat].points >= RANSOM && self.state.flags["ransomPaid"] != true;
        let captors = self.plan.setup.players.iter().zip(&self.state.players).filter(|_| can_pay);
        let held = captors.flat_map(|(captor, player)| player.captured.iter().map(move |it| (captor, &it.id)));
        let ransom = |(captor, id): (&String, &String)| {
            let (kind, second_player) = (Some(self.owner_and_kind(id).1.into()), Some(captor.clone()));
            offer(
                Statement { second_player, kind, ..Statement::named("ransom") },
                "PAY_RANSOM",
                json!({"meepleId": id}),
            )
        };
        held.filter(|(_, id)| self.owner_and_kind(id).0 == seat).map(ransom).collect()
    }

    /// The offers of an item that lists no options.
    fn plain_offers(&self, sort: &str) -> Vec<Offer> {
        let either = |kind: &str, steps: [(Statement, &str); 2]| {
            steps.map(|(step, value)| offer(step, kind, json!({"value": value}))).into()
        };
        let bid = |step, index: usize| offer(step, "BAZAAR_BID", json!({"supplyIndex": index}));
        let lots = self.state.bazaar.iter().enumerate().filter(|(_, lot)| lot["owner"].is_null());
        match sort {
            "Flock" => {
                let steps = [(Statement::named("grow-flock"), "EXPAND"), (Statement::named("gather-flock"), "SCORE")];
                either("FLOCK_EXPAND_OR_SCORE", steps)
            }
            "CornCircleSelectDeployOrRemove" => either(
                "CIRCLE_REMOVE_OR_DEPLOY",
                [(choosing("choose", "add"), "DEPLOY"), (choosing("choose", "remove"), "REMOVE")],
            ),
            "BazaarSelectBuyOrSell" => {
                either("BAZAAR_BUY_OR_SELL", [(choosing("deal", "buy"), "BUY"), (choosing("deal", "sell"), "SELL")])
            }
            "BazaarSelectTile" => {
                let tile = |lot: &Value| self.plan.tile(text(&lot["tile"])).map(|tile| TurnedTile::of(upright(tile)));
                lots.map(|(index, lot)| bid(Statement { tile: tile(lot), ..Statement::named("bid") }, index)).collect()
            }
            "BazaarBid" => lots
                .filter(|(_, lot)| !lot["selectedBy"].is_null())
                .map(|(index, _)| bid(Statement::named("bid"), index))
                .collect(),
            "RemoveMageOrWitch" => {
                let remove = |figure: Figure| {
                    let payload = json!({"figureId": format!("{}.1", figure.kind)});
                    let step =
                        Statement { figure: Some(figure), way: Some("magic".into()), ..Statement::named("remove") };
                    offer(step, "MOVE_NEUTRAL_FIGURE", payload)
                };
                self.figures().into_iter().filter(|it| ["mage", "witch"].contains(&&*it.kind)).map(remove).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Nothing for an option on the island.
    fn offers_of(&self, seat: usize, item: &Value, option: &Value) -> Option<Vec<Offer>> {
        let (named, pointer) = (Statement::named, read::<Pointer>(option));
        let spot = || self.spot(pointer.as_ref()?);
        let cell = read::<Position>(option).or(read(&option["position"]));
        let figure = || self.named_figure(option["meepleId"].as_str()?);
        let token = |step, token: &str| offer(step, "PLACE_TOKEN", json!({"token": token, "pointer": option}));
        let neutral = |step| offer(step, "MOVE_NEUTRAL_FIGURE", json!({"figureId": item["figureId"], "to": option}));
        if cell.is_some_and(|cell| self.plan.opening.is_on_island(cell)) {
            return None;
        }
        Some(vec![match text(&item["type"]) {
            "TilePlacement" => return self.placements(text(&item["tileId"]), cell?, read(&option["rotations"])?),
            "Meeple" => return self.deployments(seat, text(&item["meeple"]), &pointer?),
            "ReturnMeeple" => {
                let &(source, name, way) = RETURNS.iter().find(|it| item["source"] == it.0)?;
                let step = Statement { figure: Some(figure()?), way: way.map(String::from), ..named(name) };
                offer(step, "RETURN_MEEPLE", json!({"pointer": option, "source": source}))
            }
            "NeutralFigure" => match text(&item["figureId"]).trim_end_matches(".1") {
                "count" => neutral(Statement { spot: Some(spot()?), ..named("move-count") }),
                kind => neutral(Statement { spot: Some(spot()?), ..choosing("move-magic", kind) }),
            },
            "MoveDragon" => {
                let from = cell_at(read(&self.state.neutral_figures.get("dragon")?["position"])?);
                neutral(choosing(
                    "move-dragon",
                    Side::ALL.into_iter().find(|&it| Some(position(from.beside(it))) == cell)?.name(),
                ))
            }
            "MoveFairyNextTo" => neutral(Statement { figure: Some(figure()?), ..named("move-fairy") }),
            "MoveFairyOnTile" => {
                let is_own = |it: &&Meeple| {
                    let (owner, kind) = self.owner_and_kind(&it.id);
                    owner == seat
                        && Some(it.pointer().position) == cell
                        && !["builder", "pig", "barn", "shepherd"].contains(&kind)
                };
                let own = self.state.deployed_meeples.iter().filter(is_own);
                return Some(
                    own.map(|it| neutral(Statement { figure: self.figure(it), ..named("move-fairy") })).collect(),
                );
            }
            "TowerPiece" => {
                let pointer = json!({"position": cell, "feature": "Tower", "location": "I"});
                offer(
                    Statement { cell, ..named("build-tower") },
                    "PLACE_TOKEN",
                    json!({"token": "TOWER_PIECE", "pointer": pointer}),
                )
            }
            "CaptureFollower" => offer(
                Statement { figure: Some(figure()?), ..named("capture") },
                "CAPTURE_FOLLOWER",
                json!({"pointer": option}),
            ),
            "SelectPrisonerToExchange" => {
                let kind = Some(self.owner_and_kind(text(&option["id"])).1.into());
                offer(Statement { kind, ..named("exchange") }, "EXCHANGE_FOLLOWER", json!({"meepleId": option["id"]}))
            }
            "Bridge" => token(Statement { cell, ..choosing("build-bridge", &route(&pointer?.location)) }, "BRIDGE"),
            "Castle" => {
                let side = Side::from_letter(pointer?.location.chars().next()?)?;
                token(
                    Statement { cell: Some(position(cell_at(cell?).beside(side))), ..named("build-castle") },
                    "CASTLE",
                )
            }
            "Tunnel" => {
                let name = text(&item["token"]);
                let pair = ["TUNNEL_A", "TUNNEL_B", "TUNNEL_C"].iter().position(|&it| it == name)? as i32 + 1;
                token(Statement { spot: Some(spot()?), numbers: vec![pair], ..named("put-tunnel") }, name)
            }
            "Ferries" if self.state.phase() == "PlaceFerry" => {
                token(choosing("put-ferry", &route(&pointer?.location)), "FERRY")
            }
            "Ferries" => token(Statement { cell, ..choosing("move-ferry", &route(&pointer?.location)) }, "FERRY"),
            "GoldPiece" => token(Statement { cell, ..named("put-gold") }, "GOLD"),
            "LittleBuilding" => {
                let step = choosing("build-little", &text(option).trim_start_matches("LB_").to_lowercase());
                offer(step, "PLACE_TOKEN", json!({"token": option, "pointer": item["position"]}))
            }
            "ScoreAcrobats" => {
                offer(Statement { cell, ..named("score-acrobats") }, "SCORE_ACROBATS", json!({"pointer": option}))
            }
            _ => return None,
        }])
    }

    fn placements(&self, id: &str, cell: Position, rotations: Vec<usize>) -> Option<Vec<Offer>> {
        let tile = self.plan.tile(id)?;
        let placement = |degrees: usize| {
            let (tile, payload) = (
                TurnedTile::of(tile.turned(degrees / 90)),
                json!({"tileId": id, "rotation": format!("R{degrees}"), "position": cell}),
            );
            offer(Statement { tile: Some(tile), cell: Some(cell), ..Statement::named("place") }, "PLACE_TILE", payload)
        };
        Some(rotations.into_iter().map(placement).collect())
    }

    fn deployments(&self, seat: usize, sort: &str, pointer: &Pointer) -> Option<Vec<Offer>> {
        if self.state.is_in(&["CocScoring", "CocFinalScoring"]) {
            let (district, spot) = (DISTRICTS.iter().find(|it| it.0 == pointer.feature)?.1, self.spot(pointer)?);
            let is_resident = |it: &&Meeple| {
                let (owner, kind) = self.owner_and_kind(&it.id);
                owner == seat && their_kind(kind) == sort && it.pointer().location == district
            };
            let step = Statement { spot: Some(spot), way: Some("count".into()), ..Statement::named("move") };
            let leave = |it: &Meeple| Offer {
                step: Statement { figure: self.named_figure(&it.id), ..step.clone() },
                message: deploy(pointer, &it.id),
            };
            return Some(self.state.deployed_meeples.iter().filter(is_resident).map(leave).collect());
        }
        let id = &self.state.players[seat].meeples.get(sort)?.1;
        let kind = self.owner_and_kind(id).1;
        let is_far = pointer.position != self.state.latest_cell()
            && kind != "barn"
            && !["Tower", "Acrobats"].contains(&&*pointer.feature);
        let way = match self.state.phase() {
            "CornCircle" => Some("crop-circle"),
            "Action" | "Phantom" if !self.state.can_pass() => Some("flier"),
            "Action" | "Phantom" => is_far.then_some("portal"),
            _ => None,
        };
        let step = match self.state.phase() {
            "Wagon" => Statement { spot: Some(self.spot(pointer)?), ..Statement::named("move-wagon") },
            _ if pointer.feature == "FlyingMachine" => Statement { kind: Some(kind.into()), ..Statement::named("fly") },
            _ => Statement {
                kind: Some(kind.into()),
                spot: Some(self.spot_of(kind, pointer)?),
                way: way.map(String::from),
                ..Statement::named("put")
            },
        };
        Some(vec![Offer { step, message: deploy(pointer, id) }])
    }

    /// Whether an offer is the step, which may say more or less than JCloisterZone does.
    pub fn is_offer_of(&self, Offer { step: offered, .. }: &Offer, step: &Statement) -> bool {
        let (mut step, latest) = (step.clone(), self.state.latest_cell());
        match &*step.name {
            "place-with-bridge" => {
                step = Statement { name: "place".into(), second_cell: None, choices: Vec::new(), ..step }
            }
            "ransom" if step.second_player.is_none() => step.second_player.clone_from(&offered.second_player),
            "build-castle" if step.cell.is_none_or(|cell| cell == latest) => step.cell = offered.cell,
            "put" if offered.way.is_none() => {
                let has_portal = self.tile_at(latest).is_some_and(|tile| has_mark(tile, "portal"));
                step.way.take_if(|way| {
                    (way == "portal" && has_portal) || (way == "count" && self.state.phase() == "CocFollower")
                });
            }
            "bid" => {
                let lot = self.state.bazaar.iter().find(|lot| !lot["selectedBy"].is_null());
                let price = step.numbers.pop().map(i64::from);
                let is_free =
                    super::settings::reading(self.plan.setup, "bridges-castles-and-bazaars.bazaar-bidding") == "off";
                if lot.is_some_and(|lot| price <= lot["price"].as_i64()) || (is_free && price > Some(0)) {
                    return false;
                }
            }
            _ => {}
        }
        step == *offered
    }
}

/// Which of our decisions a step answers, of those that JCloisterZone asks for as one.
pub fn decision_of(step: &Statement) -> &'static str {
    match (&*step.name, step.way.as_deref()) {
        ("remove-princess", _) => "princess",
        (_, Some("robbers-son")) => "robbers-son",
        (_, Some("flier")) => "flier",
        _ => "figure",
    }
}
