//! Which way the river may go on.

use super::r::{self, Turns};
use crate::rules::prelude::*;

pub fn check(game: &Game, water: Halves, cell: Cell, sink: &mut Objections) -> Legality {
    let board = &game.board;
    let meets = |side: Side| {
        board.at(cell.beside(side)).filter(|&tile| board.tile(tile).edge(side.opposite()) == Terrain::Water)
    };
    let mut inflows = water.sides().filter_map(|side| Some((side, meets(side)?)));
    let Some((inflow, upstream)) = inflows.next() else {
        let has_river = || board.tiles().any(|tile| super::is_river_tile(board.tile(tile)));
        return sink.forbid_if(has_river(), r::CONTINUES, "a river tile must continue an open end of the river");
    };
    let joins = inflows.next().is_some() && game.reading(r::CONTINUES) == r::Continues::Apart;
    sink.forbid_if(joins, r::CONTINUES, "two branches of the river may not be joined")?;

    let outflows = || water.sides().filter(|&side| meets(side).is_none());
    if let reading @ (Turns::Jcloisterzone | Turns::Fancloisterzone) = game.reading(r::TURNS) {
        let lacks_lane = |side| reading == Turns::Fancloisterzone && !has_own_lane(board, cell, inflow, side);
        return sink.forbid_if(
            outflows().any(|side| is_hemmed_in(board, cell, side) || lacks_lane(side)),
            r::TURNS,
            "the river would have no room to go on",
        );
    }
    let (Some(outflow), None) = (outflows().next(), outflows().nth(1)) else { return ALLOWED };
    let mut flow = flow_from_spring(board, upstream, inflow.opposite());
    flow.push(outflow);
    // Each bend as quarter turns clockwise, the newest first.
    let bends = || flow.windows(2).rev().map(|pair| (pair[1].index() + 4 - pair[0].index()) % 4);
    let own = bends().next().unwrap_or(0);
    let earlier =
        |count: usize| bends().skip(1).filter(|&bend| bend != 0).take_while(|&bend| bend == own).count() >= count;
    let is_u_turn = bends().nth(1) == Some(own);
    let is_barred = match game.reading(r::TURNS) {
        Turns::NoThird => is_u_turn || earlier(2),
        Turns::Immediate | Turns::Jcloisterzone | Turns::Fancloisterzone => is_u_turn,
        Turns::Alternate => earlier(1),
        Turns::NoBackflow => outflow == flow[0].opposite(),
    };
    sink.forbid_if(own != 0 && is_barred, r::TURNS, "the river would turn back on itself")
}

/// A tile that has been reached by going upstream.
#[derive(Clone, Copy)]
struct Reached {
    tile: TileId,
    leaves_by: Side,
    /// The tile that it flows into, by its place among those reached.
    below: Option<usize>,
}

/// The side by which the river leaves each tile, from the spring down to this one.
///
/// Of a forked river's ends, the spring is one at which the water stops: that at 0,0, or else the first laid.
fn flow_from_spring(board: &Board, last: TileId, leaves_by: Side) -> Vec<Side> {
    let mut reached = vec![Reached { tile: last, leaves_by, below: None }];
    let mut ends = Vec::new();
    let mut index = 0;
    while let Some(&Reached { tile, leaves_by: out, .. }) = reached.get(index) {
        let before = reached.len();
        for side in Side::ALL.into_iter().filter(|&side| side != out && board.tile(tile).edge(side) == Terrain::Water) {
            let above =
                board.at(board.cell(tile).beside(side)).filter(|&above| reached.iter().all(|it| it.tile != above));
            reached.extend(above.map(|tile| Reached { tile, leaves_by: side.opposite(), below: Some(index) }));
        }
        if reached.len() == before {
            ends.push(index);
        }
        index += 1;
    }
    let spring = ends.into_iter().min_by_key(|&end| {
        let tile = reached[end].tile;
        (super::water(board.tile(tile)).count() != 2, board.cell(tile) != Cell::ORIGIN, tile)
    });
    std::iter::successors(spring, |&index| reached[index].below).map(|index| reached[index].leaves_by).collect()
}

/// JCloisterZone's test: a tile beside the next cell, or on one of the three beyond it.
fn is_hemmed_in(board: &Board, cell: Cell, side: Side) -> bool {
    let (next, beyond) = (cell.beside(side), cell.beside(side).beside(side));
    let flanks = [next, beyond].into_iter().flat_map(|it| [it.beside(side.turned(1)), it.beside(side.turned(3))]);
    flanks.chain([beyond]).any(|it| board.at(it).is_some())
}

/// FanCloisterZone's further test: no tile ahead in a lane of three cells, and no two ends that flow side by side.
fn has_own_lane(board: &Board, cell: Cell, inflow: Side, side: Side) -> bool {
    let (east, south) = (cell.beside(side).x - cell.x, cell.beside(side).y - cell.y);
    let ahead = |other: Cell| (other.x - cell.x) * east + (other.y - cell.y) * south;
    let aside = |other: Cell| if east == 0 { other.x - cell.x } else { other.y - cell.y };
    let is_open_end = |&tile: &TileId| {
        let next = board.cell(tile).beside(side);
        board.tile(tile).edge(side) == Terrain::Water
            && board.at(next).is_none()
            && !(next == cell && inflow == side.opposite())
    };
    let ends: Vec<_> = board.tiles().filter(is_open_end).map(|tile| aside(board.cell(tile))).chain([0]).collect();
    board.tiles().map(|tile| board.cell(tile)).all(|other| ahead(other) <= 0 || aside(other).abs() > 1)
        && ends.iter().all(|end| !ends.contains(&(end + 1)))
}
