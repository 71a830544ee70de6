//! A board that changes from step to step, as one picture whose elements say in which steps they are seen.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::hash::Hash;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::board::{Extent, Frame};
use super::geometry::Point;
use super::text::escaped;
use super::{Defs, PEN, pieces};
use crate::board::Tile;

/// Things in the order in which they first appear, each with its runs of steps.
struct Layer<T> {
    places: FxHashMap<T, usize>,
    runs: Vec<(T, Vec<RangeInclusive<usize>>)>,
}

impl<T: Clone + Eq + Hash> Layer<T> {
    fn new() -> Layer<T> {
        Layer { places: FxHashMap::default(), runs: Vec::new() }
    }

    fn show(&mut self, thing: T, steps: RangeInclusive<usize>) {
        let place = *self.places.entry(thing).or_insert_with_key(|thing| {
            self.runs.push((thing.clone(), Vec::new()));
            self.runs.len() - 1
        });
        let runs = &mut self.runs[place].1;
        let joined = runs.pop_if(|last| last.end() + 1 >= *steps.start());
        runs.push(*joined.as_ref().unwrap_or(&steps).start()..=*steps.end());
    }

    fn write(&self, slideshow: &Slideshow<'_>, markup: &mut String, mut draw: impl FnMut(&T) -> String) {
        for (thing, runs) in &self.runs {
            if runs[0] == (0..=slideshow.frames.len() - 1) {
                *markup += &draw(thing);
            } else {
                let steps: Vec<_> = runs.iter().map(|run| format!("{}-{}", run.start(), run.end())).collect();
                let off = if runs.iter().any(|run| run.contains(&slideshow.opens_at)) { "" } else { r#" class="off""# };
                let _ = write!(markup, r#"<g data-steps="{}"{off}>{}</g>"#, steps.join(" "), draw(thing));
            }
        }
    }
}

pub struct Slideshow<'a> {
    pub frames: Vec<Frame<'a>>,
    /// The step that is seen until a script shows another.
    pub opens_at: usize,
}

impl Slideshow<'_> {
    /// An `<svg>` for a web page, which must hold the `defs` and hide the class `off`.
    pub fn draw(&self, label: &str, defs: &mut Defs) -> String {
        let (mut tiles, mut marks, mut built, mut standing) = (Layer::new(), Layer::new(), Layer::new(), Layer::new());
        let mut faces = FxHashMap::<&str, Tile>::default();
        let mut first = 0;
        for same in self.frames.chunk_by(|one, other| std::ptr::eq(one.picture, other.picture)) {
            let (picture, steps) = (same[0].picture, first..=first + same.len() - 1);
            for &(cell, tile) in &picture.tiles {
                faces.insert(tile.text(), tile);
                tiles.show((cell, tile.text()), steps.clone());
            }
            let drawn = pieces::draw(picture, defs);
            for (layer, pieces) in [(&mut built, drawn.buildings), (&mut standing, drawn.others)] {
                for piece in pieces {
                    layer.show(piece, steps.clone());
                }
            }
            first += same.len();
        }
        let mut refusals = Layer::new();
        for (step, frame) in self.frames.iter().enumerate() {
            for (layer, of_refusal) in [(&mut marks, false), (&mut refusals, true)] {
                frame.marks(of_refusal, defs).into_iter().for_each(|mark| layer.show(mark, step..=step));
            }
        }

        let marked = self.frames.iter().flat_map(|frame| frame.marked).copied();
        let extent = Extent::of(tiles.runs.iter().map(|&((cell, _), _)| cell), marked);
        let if_shown = |(cell, mark): &(_, String)| if extent.holds(*cell) { mark.clone() } else { String::new() };
        let (corner, size) = (extent.corner(), extent.size());
        let mut markup = format!(
            r#"<svg class="board" role="img" aria-label="{}" viewBox="{corner} {size}" width="{:.0}" {PEN}>{}"#,
            escaped(label),
            size.x * 1.25,
            extent.table()
        );
        tiles.write(self, &mut markup, |&(cell, text)| defs.tile(faces[text], Point::of_cell(cell)));
        marks.write(self, &mut markup, if_shown);
        built.write(self, &mut markup, String::clone);
        standing.write(self, &mut markup, String::clone);
        refusals.write(self, &mut markup, if_shown);
        markup + "</svg>"
    }

    /// The name of each kind of token that any step shows, with a small picture of it.
    pub fn key(&self) -> BTreeMap<&'static str, String> {
        let all = self.frames.iter().flat_map(|frame| pieces::key(frame.picture, Point::default()));
        all.map(|(name, icon)| (name, format!(r#"<svg viewBox="-15 -15 30 30" aria-hidden="true" {PEN}>{icon}</svg>"#)))
            .collect()
    }
}
