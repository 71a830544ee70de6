//! Points, and how they were made up.

use std::fmt;

use smallvec::SmallVec;

use super::{PlayerId, Ruling};
use crate::board::{Board, PartId};

/// So many things at so many points each.
#[derive(Clone, Copy, Debug)]
struct Term {
    count: u32,
    what: &'static str,
    each: i32,
}

/// A sum with its reasons. Expansions only add terms, so their order does not matter.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    terms: SmallVec<[Term; 2]>,
    /// The ruling that makes the whole sum worth nothing, and why.
    pub void: Option<(Ruling, &'static str)>,
    /// How many players share the sum, where they do.
    pub shared_by: Option<u8>,
}

impl Tally {
    pub fn of(count: u32, what: &'static str, each: i32) -> Tally {
        let mut tally = Tally::default();
        tally.terms.push(Term { count, what, each });
        tally
    }

    /// Adds a term. `what` names the things in the plural.
    pub fn add(&mut self, count: u32, what: &'static str, each: i32) {
        if count > 0 && each != 0 {
            self.terms.push(Term { count, what, each });
        }
    }

    /// Adds a term that does not count twice.
    pub fn add_once(&mut self, count: u32, what: &'static str, each: i32) {
        if self.terms.iter().all(|term| term.what != what) {
            self.add(count, what, each);
        }
    }

    /// Whether nothing was counted, as opposed to things that came to nothing.
    pub fn is_blank(&self) -> bool {
        self.terms.is_empty()
    }

    pub fn total(&self) -> i32 {
        if self.void.is_some() {
            return 0;
        }
        let sum =
            self.terms.iter().fold(0, |sum: i32, term| sum.saturating_add(term.each.saturating_mul(term.count as i32)));
        sum / i32::from(self.shared_by.unwrap_or(1))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((_, why)) = self.void {
            return f.write_str(why);
        }
        for (index, Term { count, what, each }) in self.terms.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { " + " })?;
            if what.is_empty() { write!(f, "{each}") } else { write!(f, "{what} {count} × {each}") }?;
        }
        self.shared_by.map_or(Ok(()), |players| write!(f, ", shared by {players}"))
    }
}

/// One scoring for one player.
#[derive(Clone, Debug)]
pub struct Award {
    pub player: PlayerId,
    /// What the points are for: a kind of part, or a word of an expansion's own.
    pub source: &'static str,
    /// A part of the feature that was valued, if one was.
    pub part: Option<PartId>,
    pub tally: Tally,
    pub ruling: Ruling,
    /// Points that change hands, which is no scoring.
    pub is_payment: bool,
}

impl Award {
    /// Points that need no arithmetic and belong to no feature.
    pub fn flat(player: PlayerId, points: i32, source: &'static str, ruling: impl Into<Ruling>) -> Award {
        Award::new(player, Tally::of(1, "", points), source, ruling)
    }

    pub fn new(player: PlayerId, tally: Tally, source: &'static str, ruling: impl Into<Ruling>) -> Award {
        Award { player, source, part: None, tally, ruling: ruling.into(), is_payment: false }
    }

    /// Whether the word names what the points are for: their source, or the kind of feature that was valued.
    pub fn is_for(&self, word: &str, board: &Board) -> bool {
        self.source == word || self.part.is_some_and(|part| board.kind(part).name == word)
    }
}
