//! The fork's assertions on what a player may do: `Available action Meeple`, `Meeple Wagon options: ...` and the like.

use serde_json::json;

use super::View;
use crate::expansions::abbey_and_mayor::MoveWagon;
use crate::expansions::base::Put;
use crate::expansions::bridges_castles_and_bazaars::{Bid, BuildBridge, BuildCastle, Deal};
use crate::expansions::princess_and_dragon::{DragonStep, MoveFairy, RemoveKnight};
use crate::expansions::tower::{BuildFloor, Capture, Exchange};
use crate::expansions::{
    abbot, crop_circles, ferries, festival, gold_mines, hills_and_sheep, little_buildings, tunnel,
};
use crate::game::{Playable, Slot};
use crate::jcz::save::Message;
use crate::jcz::{damaged, moves, phase, pointers};
use crate::rules::shared::{Move, Remove};
use crate::rules::{Action, Game, Variant, ruling};
use crate::source::Problem;
use crate::text::{clipped, counted};

/// JCloisterZone's name for each figure, in an assertion and in an id.
const FIGURES: [(&str, &str); 2] = [("SmallFollower", "meeple"), ("BigFollower", "big-meeple")];

/// A type of action, and the tile, token, figure or cause that it is for.
#[derive(Clone, Copy)]
pub struct Sort<'a> {
    name: &'a str,
    detail: Option<&'a str>,
}

impl<'a> Sort<'a> {
    pub fn named(name: &'a str, detail: Option<&'a str>) -> Option<Sort<'a>> {
        name.chars().all(char::is_alphabetic).then_some(Sort { name, detail })
    }

    /// Reads the words before `options:`.
    pub fn listed(words: &'a str) -> Option<Sort<'a>> {
        match words.split(' ').collect::<Vec<_>>()[..] {
            [name @ ("TilePlacement" | "Meeple" | "ReturnMeeple"), detail] => Sort::named(name, Some(detail)),
            [name @ ("Ferries" | "CaptureFollower")] => Sort::named(name, None),
            ["Tunnel", "token", token] => Sort::named("Tunnel", Some(token)),
            ["Tower", "piece", token] => Sort::named("TowerPiece", Some(token)),
            _ => None,
        }
    }

    fn figure(self) -> String {
        let name = self.detail.unwrap_or_default();
        FIGURES.iter().find(|it| it.0 == name).map_or_else(|| name.to_lowercase(), |it| it.1.into())
    }

    fn takes(self, view: &View, action: &Action) -> bool {
        let (name, detail) = sort_of(view.game, action);
        let is_for = |wanted: &str| match name {
            "TilePlacement" => action.lays().zip(view.tiles.find(wanted)).is_some_and(|(it, other)| it.is_like(other)),
            "Meeple" => self.figure() == detail,
            _ => wanted == detail,
        };
        name == self.name && self.detail.is_none_or(is_for)
    }
}

/// The type under which JCloisterZone offers an action, and what it is for.
fn sort_of(game: &Game, action: &Action) -> (&'static str, &'static str) {
    let moved = Move::of(action).map(|it| game.figures[it.figure].kind).or(Put::of(action).map(|it| it.kind));
    let cause = Remove::of(action).map(|it| it.way.name);
    let is_on_tile = || {
        use ruling::princess_and_dragon as r;
        game.reading(r::FAIRY_ANCHOR) != r::FairyAnchor::Meeple
    };
    match (moved.or(action.brings()), cause) {
        (Some(kind), _) if kind.role == crate::game::Role::Neutral => ("NeutralFigure", ""),
        (Some(kind), _) => ("Meeple", kind.name),
        (_, Some("escape")) => ("ReturnMeeple", "SIEGE_ESCAPE"),
        (_, Some("crop-circle")) => ("ReturnMeeple", "CORN_CIRCLE"),
        (_, Some("rescue")) => ("ReturnMeeple", "TRAP"),
        (_, Some("robbers-son")) => ("ReturnMeeple", "ROBBERS_SON"),
        (_, Some(_)) => ("RemoveMageOrWitch", ""),
        _ if action.lays().is_some() => ("TilePlacement", ""),
        _ if MoveWagon::is(action) => ("Meeple", "wagon"),
        _ if RemoveKnight::is(action) => ("ReturnMeeple", "PRINCESS"),
        _ if festival::Withdraw::is(action) => ("ReturnMeeple", "FESTIVAL"),
        _ if abbot::Recall::is(action) => ("ReturnMeeple", "ABBOT_RETURN"),
        _ if MoveFairy::is(action) => (if is_on_tile() { "MoveFairyOnTile" } else { "MoveFairyNextTo" }, ""),
        _ if DragonStep::is(action) => ("MoveDragon", ""),
        _ if BuildFloor::is(action) => ("TowerPiece", "TOWER_PIECE"),
        _ if Capture::is(action) => ("CaptureFollower", ""),
        _ if Exchange::is(action) => ("SelectPrisonerToExchange", ""),
        _ if BuildBridge::is(action) => ("Bridge", ""),
        _ if BuildCastle::is(action) => ("Castle", ""),
        _ if Deal::is(action) => ("BazaarSelectBuyOrSell", ""),
        _ if ferries::Ferry::is(action) => ("Ferries", ""),
        _ if gold_mines::PutGold::is(action) => ("GoldPiece", ""),
        _ if little_buildings::Build::is(action) => ("LittleBuilding", ""),
        _ if hills_and_sheep::Grow::is(action) => ("Flock", ""),
        _ if crop_circles::ChooseEffect::is(action) => ("CornCircleSelectDeployOrRemove", ""),
        _ if crate::expansions::big_top::ScorePyramid::is(action) => ("ScoreAcrobats", ""),
        _ => match (Bid::of(action), tunnel::Dig::of(action)) {
            (Some(bid), _) => (if bid.tile.is_some() { "BazaarSelectTile" } else { "BazaarBid" }, ""),
            (_, Some(dig)) => ("Tunnel", ["TUNNEL_A", "TUNNEL_B", "TUNNEL_C"][(dig.pair as usize + 2) % 3]),
            _ => ("", ""),
        },
    }
}

/// Every action of the phase that the game is in.
pub fn all(view: &View) -> Vec<Action> {
    let (mut game, Some(phase)) = (view.game.clone(), view.phase) else { return Vec::new() };
    let mut all = if phase.name == "Tunnel" || phase.is_confirming { Vec::new() } else { game.answers() };
    // The princess is offered together with the figure.
    while phase.name == "Action" && game.now().is_in(Slot::TilePlaced) && game.pass() {
        all.extend(game.answers());
    }
    if phase.can_pass && ["Action", "Phantom", "Tunnel"].contains(&phase.name) {
        all.extend(phase::token_actions(&game));
    }
    all
}

fn check_line(view: &View, word: &str, action: &Action) -> String {
    let player = view.phase.map(|phase| phase.player).filter(|&player| player != view.game.turn.player);
    let actor = player.map(|player| format!("{}: ", view.game.name(player))).unwrap_or_default();
    format!("{word} {actor}{}", action.say(view.game))
}

pub fn check_available(view: &View, on_offer: &[Action], sort: Sort) -> Result<Vec<String>, String> {
    let confirmation = view.phase.filter(|it| it.is_confirming).map(|it| it.name.strip_suffix("Confirm").unwrap_or(""));
    if confirmation.is_some_and(|what| sort.name.strip_suffix("Confirm") == Some(what)) {
        return Ok(Vec::new());
    }
    let action = on_offer.iter().find(|action| sort.takes(view, action));
    action.map(|action| vec![check_line(view, "legal", action)]).ok_or_else(|| "no such action is on offer".into())
}

/// A `legal` line for each option, or how the list differs from what the rules offer.
pub fn check_options(
    view: &View,
    on_offer: &[Action],
    sort: Sort,
    text: &str,
) -> Result<Result<Vec<String>, String>, Problem> {
    let lines = |actions: &mut dyn Iterator<Item = &Action>| {
        actions.map(|action| check_line(view, "legal", action)).collect::<std::collections::BTreeSet<_>>()
    };
    let offered = lines(&mut on_offer.iter().filter(|action| sort.takes(view, action)));
    if offered.is_empty() {
        return Ok(Err("no such action is on offer".into()));
    }
    let listed = lines(&mut options(view, on_offer, sort, text)?.iter());
    let complaint = |lines: Vec<&String>, what: &str| {
        let step = lines.first()?.trim_start_matches("legal ");
        Some(format!("it {what} {}, such as `{step}`", counted(lines.len(), "move")))
    };
    let wrong = complaint(listed.difference(&offered).collect(), "lists against the rules");
    let wrong = wrong.or_else(|| complaint(offered.difference(&listed).collect(), "leaves out"));
    Ok(wrong.map_or_else(|| Ok(listed.into_iter().collect()), Err))
}

/// Reads `[0,1] - [0,90]`, `[0,1]`, `{Road,WE,[0,1]}` or `{0.small.1,Road,WE,[0,1]}`, any number of times.
fn options(view: &View, on_offer: &[Action], sort: Sort, text: &str) -> Result<Vec<Action>, Problem> {
    let (game, detail) = (view.game, sort.detail.unwrap_or_default());
    let unreadable = || damaged(format!("the options `{}` cannot be read", clipped(text.trim())));
    let inside = |open: char, close: char| text.split(open).skip(1).filter_map(move |it| Some(it.split_once(close)?.0));
    let numbers = |list: &str| serde_json::from_str::<Vec<i16>>(&format!("[{list}]")).map_err(|_| unreadable());
    let position = |list: &str| <[i16; 2]>::try_from(numbers(list)?).map_err(|_| unreadable());
    let mut all = Vec::new();
    if sort.name == "TilePlacement" {
        for pair in inside('[', ']').collect::<Vec<_>>().chunks(2) {
            let [cell, degrees] = pair else { return Err(unreadable()) };
            let (tile, cell) = (view.tiles.get(detail)?, pointers::cell(position(cell)?)?);
            for degrees in numbers(degrees)? {
                let quarters = [0, 90, 180, 270].iter().position(|&it| it == degrees).ok_or_else(unreadable)?;
                all.push(moves::placement(game, tile.turned(quarters), cell));
            }
        }
    } else if sort.name == "TowerPiece" {
        for cell in inside('[', ']') {
            all.push(BuildFloor(pointers::tile(game, position(cell)?)?).into());
        }
    }
    for item in inside('{', '}') {
        let (words, cell) = item.trim().trim_end_matches(']').split_once('[').ok_or_else(unreadable)?;
        let words: Vec<_> = words.split(',').map(str::trim).collect();
        let [ref id @ .., feature, location, ""] = words[..] else { return Err(unreadable()) };
        let pointer = json!({"position": position(cell)?, "feature": feature, "location": location});
        let figure = json!({"featurePointer": pointer, "meepleId": id.first()});
        let (kind, payload) = match sort.name {
            "Ferries" => ("PLACE_TOKEN", json!({"token": "FERRY", "pointer": pointer})),
            "Tunnel" => ("PLACE_TOKEN", json!({"token": detail, "pointer": pointer})),
            "ReturnMeeple" => ("RETURN_MEEPLE", json!({"source": detail, "pointer": figure})),
            "CaptureFollower" => ("CAPTURE_FOLLOWER", json!({"pointer": figure})),
            _ => {
                let seat = view.phase.map_or(0, |phase| phase.player.seat());
                ("DEPLOY_MEEPLE", json!({"pointer": pointer, "meepleId": format!("{seat}.{}.1", sort.figure())}))
            }
        };
        let message = Message { kind: kind.into(), payload, player: None };
        all.extend(if kind == "DEPLOY_MEEPLE" {
            deployments(view, on_offer, sort, &message)?
        } else {
            vec![moves::action(game, &message, None, false)?]
        });
    }
    Ok(all)
}

/// A pointer may be where a follower goes from the supply, or from a district of Carcassonne.
fn deployments(view: &View, on_offer: &[Action], sort: Sort, message: &Message) -> Result<Vec<Action>, Problem> {
    let (game, deployed) = (view.game, message.read()?);
    let action = moves::deployment(game, &deployed, !game.is_before_scoring(), false)?;
    let part = Put::of(&action).map(|put| put.part).or(MoveWagon::of(&action).map(|it| it.0));
    let leads_there = |it: &&Action| crate::rules::shared::Move::of(it).is_some_and(|shift| Some(shift.part) == part);
    let shifts: Vec<_> = on_offer.iter().filter(leads_there).filter(|it| sort.takes(view, it)).cloned().collect();
    Ok(if shifts.is_empty() { vec![action] } else { shifts })
}
