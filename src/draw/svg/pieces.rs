//! Figures and tokens, each on its spot.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::art::Art;
use super::geometry::{Point, at};
use super::players::Pose;
use super::spots::Spots;
use super::text::{TextStyle, escaped};
use super::{Defs, PlayerStyles};
use crate::board::{Cell, FIELD, Tile};
use crate::check::{Picture, Piece, PieceKind};
use crate::game::{FigureKind, PlayerId, Role};

/// The markup of each piece.
#[derive(Default)]
pub struct Drawn {
    /// What has been built, which lies beneath the rest.
    pub buildings: Vec<String>,
    pub others: Vec<String>,
    /// Each one's fact and place, in the same order.
    pub centres: Vec<(String, Point)>,
}

pub fn draw(picture: &Picture, defs: &mut Defs) -> Drawn {
    let player_styles = PlayerStyles::of(&picture.players);
    let tiles: FxHashMap<Cell, Tile> = picture.tiles.iter().copied().collect();
    let (mut all_spots, mut drawn) = (FxHashMap::<Cell, Spots>::default(), Drawn::default());
    let mut pieces: Vec<_> = picture.pieces.iter().map(|piece| (piece, own_art(piece))).collect();
    pieces.sort_by_key(|(_, art)| !art.is_some_and(Spots::is_building));
    let mut crowds = FxHashMap::<_, usize>::default();
    for piece in &picture.pieces {
        *crowds.entry((piece.cell, piece.part)).or_default() += 1;
    }
    for (piece, own) in pieces {
        let Some(&tile) = tiles.get(&piece.cell) else { continue };
        let art = own.unwrap_or_else(|| Art::named(if owned(piece).is_some() { "pawn" } else { "badge" }));
        let spots = all_spots.entry(piece.cell).or_insert_with(|| Spots::new(tile, defs.face(tile)));
        let spot = spots.take(piece, art, crowds[&(piece.cell, piece.part)]);
        let centre = Point::of_cell(piece.cell) + spot.centre;
        let mut markup = |centre: Point| match (owned(piece), own) {
            (Some((owner, kind)), _) => {
                let farms = kind.role == Role::Follower && piece.part.is_some_and(|it| tile.parts()[it].kind == &FIELD);
                let pose = if farms { Pose::Lying } else { Pose::Upright };
                let figure = player_styles.of_player(owner).figure(art, centre, pose, defs);
                if own.is_some() { figure } else { figure + &badge(piece, centre + at(10.0, -10.0), defs) }
            }
            (None, Some(art)) => token(piece, art, centre, spot.eighths, &player_styles, defs),
            (None, None) => badge(piece, centre, defs),
        };
        let markup = if spot.scale < 1.0 {
            format!(r#"<g transform="translate({centre})scale({:.2})">{}</g>"#, spot.scale, markup(Point::default()))
        } else {
            markup(centre)
        };
        let layer = if Spots::is_building(art) { &mut drawn.buildings } else { &mut drawn.others };
        layer.push(format!("<g><title>{}</title>{markup}</g>", escaped(&piece.fact)));
        drawn.centres.push((piece.fact.clone(), centre));
    }
    drawn
}

/// The kinds of token and neutral figure that are on the board: each one's name, and its markup at a point.
pub fn key(picture: &Picture, centre: Point) -> BTreeMap<&'static str, String> {
    let entry = |piece: &Piece| {
        let art = own_art(piece)?;
        let mut icon = art.stamp(centre, 12.0 / art.radius);
        if piece.owner.is_some() {
            icon = format!(r##"<g fill="#b4b6ba">{icon}</g>"##);
        }
        Some((art.id.strip_prefix("token-")?, icon))
    };
    picture.pieces.iter().filter_map(entry).collect()
}

fn owned(piece: &Piece) -> Option<(PlayerId, &'static FigureKind)> {
    match piece.kind {
        PieceKind::Figure(owner, kind) if kind.role != Role::Neutral => Some((owner, kind)),
        _ => None,
    }
}

/// A player's figure goes by its kind, and anything else by the first two words of its fact, or the first.
/// An owner's name does not count.
fn own_art(piece: &Piece) -> Option<&'static Art> {
    if let Some((_, kind)) = owned(piece) {
        return Art::find(&format!("figure-{}", kind.name));
    }
    let words: Vec<_> = piece.fact.split(' ').skip(usize::from(piece.owner.is_some())).take(2).collect();
    Art::find(&format!("token-{}", words.join("-"))).or_else(|| Art::find(&format!("token-{}", words[0])))
}

/// A token or a neutral figure, with the number that its fact has.
fn token(
    piece: &Piece,
    art: &'static Art,
    centre: Point,
    eighths: usize,
    player_styles: &PlayerStyles,
    defs: &mut Defs,
) -> String {
    let number = piece.fact.split(' ').find(|word| word.parse::<u32>().is_ok());
    if let Some(owner) = piece.owner {
        return player_styles.of_player(owner).token(art, centre, number.unwrap_or_default(), defs);
    }
    defs.add(art);
    art.turned(centre, 1.0, eighths) + &number.map(|number| TextStyle::LABEL.set(number, centre)).unwrap_or_default()
}

/// For a piece with no drawing: the character that stands for it in the terminal.
fn badge(piece: &Piece, centre: Point, defs: &mut Defs) -> String {
    let (PieceKind::Token(glyph) | PieceKind::Figure(_, &FigureKind { glyph, .. })) = piece.kind;
    let art = Art::named("badge");
    defs.add(art);
    art.stamp(centre, 1.0) + &TextStyle::LABEL.set(&glyph.to_string(), centre)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_with_no_drawing_shows_its_glyph() {
        let tile = crate::rules::Printed::find("B").unwrap().tile(crate::rules::Uses::everything());
        let (cell, fact) = (Cell::ORIGIN, "unheard-of thing at 0,0".into());
        let pieces =
            vec![Piece { cell, part: None, corner: None, owner: None, route: None, kind: PieceKind::Token('<'), fact }];
        let picture = Picture { tiles: vec![(cell, tile)], pieces, ..Picture::default() };
        let markup = draw(&picture, &mut Defs::default()).others.concat();
        assert!(markup.contains("#badge") && markup.contains(">&lt;</text>"), "{markup}");
    }
}
