//! A save's messages, as actions.

use super::pointers::{cell, figure, figure_kind, north_west, part, tile};
use super::save::{Deployed, Message, Pointer};
use super::{damaged, unsupported};
use crate::board::{CORNER, Cell, Halves, Side, Tile};
use crate::expansions::abbey_and_mayor::{MoveWagon, WAGON};
use crate::expansions::abbot::Recall;
use crate::expansions::base::{self, Placement, Put};
use crate::expansions::big_top::{ACROBATS, ScorePyramid};
use crate::expansions::bridges_castles_and_bazaars::{BridgedPlacement, BuildBridge, BuildCastle, Deal};
use crate::expansions::count_king_and_robber::{COUNT, COUNT_MOVE};
use crate::expansions::ferries::Ferry;
use crate::expansions::festival::Withdraw;
use crate::expansions::flier::Fly;
use crate::expansions::gold_mines::PutGold;
use crate::expansions::hills_and_sheep::{Gather, Grow};
use crate::expansions::little_buildings::{Build, LittleBuilding};
use crate::expansions::mage_and_witch::{LEAVING, MAGE, MOVING, WITCH};
use crate::expansions::princess_and_dragon::{DRAGON, DragonStep, MoveFairy, PORTAL_WAY, RemoveKnight};
use crate::expansions::tower::{BuildFloor, Capture, Exchange};
use crate::expansions::tunnel::Dig;
use crate::expansions::{crop_circles, flier, robbers_son, russian_promos, siege};
use crate::game::{FigureId, FigureKind};
use crate::rules::shared::{Move, Offer, Remove, Way};
use crate::rules::words::{Direction, SpotRef};
use crate::rules::{Action, Game, Variant};
use crate::source::Problem;

/// The action of a message that needs nothing but the game to be understood. `known` is the figure that it names.
pub fn action(game: &Game, message: &Message, known: Option<FigureId>, is_exact: bool) -> Result<Action, Problem> {
    let word = |key: &str| message.text(key);
    let named_figure = |key: &str| known.map_or_else(|| figure(game, &message.field(key)?, is_exact), Ok);
    let pointed_part = || part(game, &message.field("pointer")?, is_exact);
    let pointed_tile = |wanted: &str| {
        let part = pointed_part()?;
        let is_right = game.board.kind(part).name == wanted;
        is_right.then(|| game.board.tile_of(part)).ok_or_else(|| damaged(format!("the move names no {wanted}")))
    };
    let neutral_move = |kind, way| neutral_move(game, message, kind, way, is_exact);
    let building = |building| {
        let is_new = Some(tile(game, message.field("pointer")?)?) == game.turn.tile;
        is_new.then(|| Action::from(Build(building))).ok_or_else(|| damaged("a little building is not on the new tile"))
    };
    let removal = |way| named_figure("pointer").map(|figure| Action::from(Remove { figure, way }));
    // A message has one of these at most, which tells the moves of its kind apart.
    let detail = ["source", "token", "value", "figureId"].map(word).concat();
    Ok(match (message.kind.as_str(), detail.as_str()) {
        ("RETURN_MEEPLE", "FESTIVAL") => Withdraw(named_figure("pointer")?).into(),
        ("RETURN_MEEPLE", "ABBOT_RETURN") => Recall(named_figure("pointer")?).into(),
        ("RETURN_MEEPLE", "PRINCESS") => RemoveKnight(named_figure("pointer")?).into(),
        ("RETURN_MEEPLE", "SIEGE_ESCAPE") => removal(&siege::ESCAPE)?,
        ("RETURN_MEEPLE", "CORN_CIRCLE") => removal(&crop_circles::REMOVING)?,
        ("RETURN_MEEPLE", "ROBBERS_SON") => removal(&robbers_son::REMOVAL)?,
        ("RETURN_MEEPLE", "TRAP") => removal(&russian_promos::RESCUE)?,
        ("MOVE_NEUTRAL_FIGURE", "count.1") => neutral_move(&COUNT, &COUNT_MOVE)?,
        ("MOVE_NEUTRAL_FIGURE", "mage.1") => neutral_move(&MAGE, &MOVING)?,
        ("MOVE_NEUTRAL_FIGURE", "witch.1") => neutral_move(&WITCH, &MOVING)?,
        ("MOVE_NEUTRAL_FIGURE", "fairy.1") if message.payload["to"].is_array() => fairy_to(game, message.field("to")?)?,
        ("MOVE_NEUTRAL_FIGURE", "fairy.1") => MoveFairy(named_figure("to")?).into(),
        ("MOVE_NEUTRAL_FIGURE", "dragon.1") => dragon_step(game, cell(message.field("to")?)?)?,
        ("PLACE_TOKEN", "TOWER_PIECE") => BuildFloor(pointed_tile("tower")?).into(),
        ("PLACE_TOKEN", "CASTLE") => BuildCastle(Some(pointed_part()?)).into(),
        ("PLACE_TOKEN", "BRIDGE") => {
            let Pointer { position, location, .. } = message.field("pointer")?;
            let side = match location.as_str() {
                "NS" => Side::North,
                "WE" => Side::East,
                _ => return Err(damaged("a bridge does not run NS or WE")),
            };
            BuildBridge { cell: cell(position)?, side }.into()
        }
        ("PLACE_TOKEN", "TUNNEL_A") => Dig { pair: 1, mouth: pointed_part()? }.into(),
        ("PLACE_TOKEN", "TUNNEL_B") => Dig { pair: 2, mouth: pointed_part()? }.into(),
        ("PLACE_TOKEN", "TUNNEL_C") => Dig { pair: 3, mouth: pointed_part()? }.into(),
        ("PLACE_TOKEN", "FERRY") => {
            let Pointer { position, location, .. } = message.field("pointer")?;
            let ferry = Ferry::between(game, tile(game, position)?, Halves::from_sides(&location).unwrap_or_default());
            ferry.ok_or_else(|| damaged("a ferry does not join two edges"))?.into()
        }
        ("PLACE_TOKEN", "GOLD") => PutGold(tile(game, message.field("pointer")?)?).into(),
        ("PLACE_TOKEN", "LB_SHED") => building(LittleBuilding::Shed)?,
        ("PLACE_TOKEN", "LB_HOUSE") => building(LittleBuilding::House)?,
        ("PLACE_TOKEN", "LB_TOWER") => building(LittleBuilding::Tower)?,
        ("SCORE_ACROBATS", _) => ScorePyramid(pointed_tile("acrobats")?).into(),
        ("CIRCLE_REMOVE_OR_DEPLOY", choice @ ("DEPLOY" | "REMOVE")) => {
            crop_circles::ChooseEffect { adds: choice == "DEPLOY" }.into()
        }
        ("CAPTURE_FOLLOWER", _) => Capture(named_figure("pointer")?).into(),
        ("EXCHANGE_FOLLOWER", _) => Exchange(figure_kind(game, word("meepleId"))?.1).into(),
        ("FLOCK_EXPAND_OR_SCORE", "SCORE") => Gather.into(),
        ("FLOCK_EXPAND_OR_SCORE", "EXPAND") => Grow.into(),
        ("BAZAAR_BUY_OR_SELL", deal @ ("BUY" | "SELL")) => Deal { buys: deal == "BUY" }.into(),
        (kind, "") => return Err(unsupported("move", kind)),
        (_, detail) => return Err(unsupported("move", detail)),
    })
}

/// A bridge that the tile needs is built with no message.
pub fn placement(game: &Game, tile: Tile, cell: Cell) -> Action {
    let placement = Placement { tile, cell };
    let mut bridged = BridgedPlacement::all_for(placement).filter(|_| !game.board.accepts(tile, cell));
    bridged.find(|it| it.fits(game)).map_or(placement.into(), Action::from)
}

/// Where the fairy stands on a tile, any of the player's followers there will do.
fn fairy_to(game: &Game, position: [i16; 2]) -> Result<Action, Problem> {
    let tile = tile(game, position)?;
    let there = game.figures.standing().filter(|&(it, at)| it.is_follower() && game.board.tile_of(at) == tile);
    let follower = there.min_by_key(|(it, _)| it.owner != game.turn.player).map(|(it, _)| MoveFairy(it.id).into());
    follower.ok_or_else(|| damaged(format!("the fairy moves to {}, where no follower is", game.board.cell(tile))))
}

fn dragon_step(game: &Game, to: Cell) -> Result<Action, Problem> {
    let from = game.figures.tile_of_neutral(&DRAGON).map(|tile| game.board.cell(tile));
    let side = Side::ALL.into_iter().find(|&side| from.is_some_and(|from| from.beside(side) == to));
    Ok(DragonStep(side.ok_or_else(|| damaged(format!("the dragon moves to {to}, which is not beside it")))?).into())
}

/// With nowhere named, the figure leaves the board.
fn neutral_move(
    game: &Game,
    message: &Message,
    kind: &FigureKind,
    way: &'static Way,
    is_exact: bool,
) -> Result<Action, Problem> {
    let figure = base::neutral_id(game, kind).ok_or_else(|| unsupported("figure", kind.name))?;
    Ok(match message.field::<Option<Pointer>>("to")? {
        Some(to) => Move { figure, part: part(game, &to, is_exact)?, way }.into(),
        None => Remove { figure, way: &LEAVING }.into(),
    })
}

/// JCloisterZone has one message for every way in which a figure comes from the supply, and for a wagon that moves on.
pub fn deployment(game: &Game, deployed: &Deployed, is_committed: bool, is_exact: bool) -> Result<Action, Problem> {
    let (owner, kind) = figure_kind(game, &deployed.meeple_id)?;
    if deployed.pointer.feature == "FlyingMachine" {
        let is_new = Some(tile(game, deployed.pointer.position)?) == game.turn.tile;
        return is_new.then(|| Fly(kind).into()).ok_or_else(|| damaged("a flight does not start from the new tile"));
    }
    let part = part(game, &deployed.pointer, is_exact)?;
    let put = Put::new(owner, kind, part);
    let offered = game
        .scheduled()
        .filter_map(Offer::of)
        .map(|offer| offer.way)
        .find(|way| [&flier::LANDING, &crop_circles::ADDING].contains(way));
    if let Some(way) = offered.or_else(|| Way::leading_to(game.board.kind(part))) {
        return Ok(Put { way: Some(way), ..put }.into());
    } else if kind == &WAGON && is_committed {
        return Ok(MoveWagon(part).into());
    } else if kind.on_corner {
        // It points at the tile south-east of its corner, and our step names the new tile.
        let mut corners = game.board.cell_of(part).at_corner(north_west());
        let (cell, corner) = corners
            .find(|&(cell, _)| game.board.at(cell) == game.turn.tile)
            .filter(|_| game.board.part(part).halves.covers(north_west()))
            .ok_or_else(|| damaged("a barn is not at the new tile"))?;
        let spot = SpotRef { direction: Some(Direction::Towards(corner)), kind: &CORNER, cell: Some(cell) };
        return Ok(Put { corner: Some(corner), part: spot.find(game).unwrap_or(part), ..put }.into());
    }
    let has_portals = game.rules.uses().components().any(|component| component.ways.contains(&&PORTAL_WAY));
    let is_near = |new| game.board.tiles_near(new).any(|it| it == game.board.tile_of(part));
    let is_far = !put.is_in_reach(game) || game.board.kind(part) == &ACROBATS && !game.turn.tile.is_some_and(is_near);
    Ok(Put { way: (is_far && has_portals).then_some(&PORTAL_WAY), ..put }.into())
}
