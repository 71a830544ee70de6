//! The tiles and drawings that a document uses. Each is written once, however often it is shown.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::art::Art;
use super::face::TileImage;
use super::geometry::Point;
use crate::board::Tile;

#[derive(Clone, Default)]
pub struct Defs {
    faces: BTreeMap<&'static str, Arc<TileImage>>,
    art: BTreeMap<&'static str, &'static Art>,
}

impl Defs {
    pub(super) fn face(&mut self, tile: Tile) -> Arc<TileImage> {
        if let Some(face) = self.faces.get(tile.text()) {
            return face.clone();
        }
        let face = TileImage::of(tile);
        face.art.iter().for_each(|art| self.add(art));
        self.faces.insert(tile.text(), face.clone());
        face
    }

    pub(super) fn add(&mut self, art: &'static Art) {
        if self.art.insert(art.id, art).is_none() {
            art.needs().for_each(|needed| self.add(needed));
        }
    }

    /// A tile with its north-west corner at a point.
    pub(super) fn tile(&mut self, tile: Tile, corner: Point) -> String {
        format!(r##"<use href="#{}" x="{}" y="{}"/>"##, self.face(tile).id, corner.x, corner.y)
    }

    /// All that any of them has, for a page that shows their pictures together.
    pub fn union<'a>(parts: impl IntoIterator<Item = &'a Defs>) -> Defs {
        let mut all = Defs::default();
        for part in parts {
            all.faces.extend(part.faces.iter().map(|(&text, face)| (text, face.clone())));
            all.art.extend(&part.art);
        }
        all
    }

    /// Each drawing after its id.
    #[cfg(any(test, feature = "web"))]
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        let faces = self.faces.values().map(|face| (face.id.as_str(), face.markup.as_str()));
        self.art.values().map(|art| (art.id, art.markup)).chain(faces)
    }

    pub fn markup(&self) -> String {
        let mut markup = String::from(r#"<defs><clipPath id="tile"><rect width="100" height="100"/></clipPath>"#);
        markup.extend(self.art.values().map(|art| art.markup));
        markup.extend(self.faces.values().map(|face| face.markup.as_str()));
        markup + "</defs>\n"
    }
}
