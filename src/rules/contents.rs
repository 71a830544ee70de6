//! What each expansion consists of.

use std::sync::LazyLock;

use super::shared::{SafePlace, Way};
use super::words::{Phrase, Sentence};
use super::{Game, Printed, REGISTERED};
use crate::board::{Host, Kind, Mark, Tile};
use crate::expansions::base::StartBlock;
use crate::game::{FigureKind, Ruling};

/// One box.
pub struct Contents {
    /// Its name after `use`, and the page of its rulings' ids.
    pub name: &'static str,
    pub title: &'static str,
    pub components: &'static [Component],
    pub tiles: &'static [Printed],
}

/// A part of a box that can be used by itself, with the words that it adds to the language.
pub struct Component {
    pub name: &'static str,
    pub figures: &'static [&'static FigureKind],
    pub marks: &'static [&'static Mark],
    /// Its marks that stand in place of a village where roads meet, so that there is no crossing.
    pub landmarks: &'static [&'static Mark],
    /// Kinds of spots that no mark brings.
    pub kinds: &'static [&'static Kind],
    /// What a figure can be put, moved or removed `by`.
    pub ways: &'static [&'static Way],
    /// The large start piece that it brings.
    pub block: Option<&'static StartBlock>,
    pub phrases: &'static [&'static Phrase],
    /// What points can be scored `for`, besides kinds of parts.
    pub sources: &'static [&'static str],
    /// What a tile can be played `for`, each with the ruling that gives it.
    pub tile_reasons: &'static [(&'static str, Ruling)],
    /// What can be `pending`.
    pub decisions: &'static [&'static str],
    /// Says what is wrong with a tile whose marks its rules cannot play.
    pub tile_error: fn(Tile) -> Option<&'static str>,
    /// The one step that two written steps stand for, where neither can be played alone: a tile and its bridge.
    pub join_steps: fn(&Game, &Sentence, &Sentence) -> Option<Sentence>,
    /// The kinds of parts that keep a figure safe.
    pub safe_places: &'static [SafePlace],
    /// The kinds of parts whose figures go home by a ruling of their own when the part is completed.
    pub return_rulings: &'static [(&'static Kind, Ruling)],
}

impl Component {
    pub const EMPTY: Component = Component {
        name: "",
        figures: &[],
        marks: &[],
        landmarks: &[],
        kinds: &[],
        ways: &[],
        block: None,
        phrases: &[],
        sources: &[],
        tile_reasons: &[],
        decisions: &[],
        tile_error: |_| None,
        join_steps: |_, _, _| None,
        safe_places: &[],
        return_rulings: &[],
    };

    /// Every component of every box, after that of the house rules.
    pub fn all() -> &'static [&'static Component] {
        static COMPONENTS: LazyLock<Vec<&Component>> =
            LazyLock::new(|| REGISTERED.iter().flat_map(|it| it.components).collect());
        &COMPONENTS
    }

    pub fn figure_names() -> impl Iterator<Item = &'static str> {
        Component::all().iter().flat_map(|it| it.figures).map(|kind| kind.name)
    }

    /// The kinds of parts that it brings.
    pub fn kinds(&self) -> impl Iterator<Item = &'static Kind> {
        let ground =
            self.marks.iter().filter_map(|mark| if let Host::Ground(kind) = mark.host { Some(kind) } else { None });
        self.kinds.iter().chain(self.marks.iter().flat_map(|mark| mark.buildings())).copied().chain(ground)
    }

    /// The ruling that sends figures home from a completed part of this kind, where it is not the usual one.
    pub fn return_ruling(kind: &Kind) -> Option<Ruling> {
        static RULINGS: LazyLock<Vec<(&Kind, Ruling)>> =
            LazyLock::new(|| Component::all().iter().flat_map(|it| it.return_rulings).copied().collect());
        RULINGS.iter().find(|it| it.0 == kind).map(|it| it.1)
    }

    /// The mark with this name, and the first component that has it.
    pub fn find_mark(name: &str) -> Option<(&'static Mark, &'static Component)> {
        Component::all().iter().find_map(|&it| Some((*it.marks.iter().find(|mark| mark.name == name)?, it)))
    }
}
