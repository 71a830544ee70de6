//! Figures and tokens, each on its spot.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::art::Art;
use super::face::Face;
use super::geometry::{Point, at};
use super::players::Pose;
use super::room::{self, Disc};
use super::text::{Type, escaped};
use super::{Defs, Liveries};
use crate::board::{Cell, FIELD, Tile};
use crate::check::{Picture, Piece, PieceKind};
use crate::game::Role;

/// Where a token that belongs to a whole tile likes to lie.
const TOKEN_SPOT: Point = at(76.0, 24.0);

/// The markup of each piece, from the bottom up.
pub fn draw(picture: &Picture, defs: &mut Defs) -> Vec<String> {
    let liveries = Liveries::of(&picture.players);
    let tiles: FxHashMap<Cell, Tile> = picture.tiles.iter().copied().collect();
    let mut taken = FxHashMap::<Cell, Vec<Disc>>::default();
    let mut drawn = Vec::new();
    for piece in &picture.pieces {
        let Some(&tile) = tiles.get(&piece.cell) else { continue };
        let (face, own) = (defs.face(tile), own_art(piece));
        let art = own.unwrap_or_else(|| Art::named(if is_figure(piece) { "pawn" } else { "badge" }));
        let others = taken.entry(piece.cell).or_default();
        let spot = find_spot(tile, &face, piece.part, art.radius, others);
        others.push(Disc { centre: spot, radius: art.radius });
        let centre = Point::of_cell(piece.cell) + spot;
        let markup = match piece.kind {
            PieceKind::Figure(owner, kind) => {
                let farms = kind.role == Role::Follower && piece.part.is_some_and(|it| tile.parts()[it].kind == &FIELD);
                let pose = if farms { Pose::Lying } else { Pose::Upright };
                let figure = liveries.0[owner.seat()].figure(art, centre, pose, defs);
                if own.is_some() { figure } else { figure + &badge(kind.glyph, centre + at(10.0, -10.0), defs) }
            }
            PieceKind::Token(glyph) if own.is_none() => badge(glyph, centre, defs),
            PieceKind::Token(_) => {
                defs.add(art);
                let number = piece.fact.split(' ').find(|word| word.parse::<u32>().is_ok());
                art.stamp(centre, 1.0) + &number.map(|number| Type::LABEL.set(number, centre)).unwrap_or_default()
            }
        };
        drawn.push(format!("<g><title>{}</title>{markup}</g>", escaped(&piece.fact)));
    }
    drawn
}

/// The kinds of token that are on the board, each with its name.
pub fn key(picture: &Picture) -> BTreeMap<String, &'static Art> {
    let named = |art: &'static Art| Some((art.id.strip_prefix("token-")?.replace('-', " "), art));
    picture.pieces.iter().filter_map(own_art).filter_map(named).collect()
}

fn is_figure(piece: &Piece) -> bool {
    matches!(piece.kind, PieceKind::Figure(..))
}

/// A figure's drawing goes by its kind, and a token's by the first two words of its fact, or the first.
fn own_art(piece: &Piece) -> Option<&'static Art> {
    if let PieceKind::Figure(_, kind) = piece.kind {
        return Art::find(&format!("figure-{}", kind.name));
    }
    let words: Vec<_> = piece.fact.split(' ').take(2).collect();
    Art::find(&format!("token-{}", words.join("-"))).or_else(|| Art::find(&format!("token-{}", words[0])))
}

fn badge(glyph: char, centre: Point, defs: &mut Defs) -> String {
    let art = Art::named("badge");
    defs.add(art);
    art.stamp(centre, 1.0) + &Type::LABEL.set(&glyph.to_string(), centre)
}

/// A place on the part, or anywhere on the tile, clear of the marks and the other pieces if that can be.
fn find_spot(tile: Tile, face: &Face, part: Option<usize>, radius: f32, others: &[Disc]) -> Point {
    let taken = [&face.taken, others].concat();
    let Some(part) = part else {
        let anywhere = face.sites.iter().map(|site| room::Site { clearance: site.point.inset(), ..*site });
        let wanted = Disc { centre: TOKEN_SPOT, radius };
        return room::find(&anywhere.collect::<Vec<_>>(), &taken, wanted).unwrap_or(wanted).centre;
    };
    let wanted = Disc { centre: face.hearts[part], radius };
    let own = face.sites.iter().filter(|site| site.part == Some(part));
    room::find(own, &taken, wanted).map_or_else(
        // A building has no ground of its own: pieces stand before it, to one side so that it still shows.
        || {
            let places = [at(13.0, 10.0), at(-13.0, 10.0), at(13.0, -12.0), at(-13.0, -12.0)];
            let is_building = tile.parts()[part].kind.building.is_some();
            let row = places.map(|offset| wanted.centre + offset);
            let is_free = |point: &Point| {
                is_building && point.inset() > 10.0 && others.iter().all(|disc| disc.centre.distance(*point) > 9.0)
            };
            row.into_iter().find(is_free).unwrap_or(wanted.centre)
        },
        |found| found.centre,
    )
}
