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
    /// It comes on top of the feature's own value, whatever becomes of that.
    is_extra: bool,
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Term { count, what, each, .. } = self;
        if what.is_empty() { write!(f, "{each}") } else { write!(f, "{what} {count} × {each}") }
    }
}

/// A sum with its reasons. Expansions only add terms, so their order does not matter.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    terms: SmallVec<[Term; 2]>,
    /// The ruling that makes the whole sum worth nothing, and why.
    pub void: Option<(Ruling, &'static str)>,
    /// The same for all but the extras.
    pub lapsed: Option<(Ruling, &'static str)>,
    /// Whether all but the extras count half, rounded up.
    pub is_halved: bool,
    /// How many players share the sum, where they do.
    pub shared_by: Option<u8>,
}

impl Tally {
    pub fn of(count: u32, what: &'static str, each: i32) -> Tally {
        let mut tally = Tally::default();
        tally.terms.push(Term { count, what, each, is_extra: false });
        tally
    }

    /// Adds a term. `what` names the things in the plural.
    pub fn add(&mut self, count: u32, what: &'static str, each: i32) {
        if count > 0 && each != 0 {
            self.terms.push(Term { count, what, each, is_extra: false });
        }
    }

    /// Adds a term that neither lapses nor is halved.
    pub fn add_extra(&mut self, count: u32, what: &'static str, each: i32) {
        if count > 0 && each != 0 {
            self.terms.push(Term { count, what, each, is_extra: true });
        }
    }

    /// Forgets the feature's own terms, for one that is valued in another way.
    pub fn clear(&mut self) {
        self.terms.retain(|term| term.is_extra);
    }

    /// Adds a term that does not count twice.
    pub fn add_once(&mut self, count: u32, what: &'static str, each: i32) {
        if self.terms.iter().all(|term| term.what != what) {
            self.add(count, what, each);
        }
    }

    pub fn with_extras_of(mut self, other: &Tally) -> Tally {
        self.terms.extend(other.terms.iter().filter(|term| term.is_extra).copied());
        self
    }

    /// What the terms whose names start so come to for one thing.
    pub fn rate_of(&self, start: &str) -> i32 {
        self.terms.iter().filter(|term| term.what.starts_with(start)).map(|term| term.each).sum()
    }

    /// Whether nothing was counted, as opposed to things that came to nothing.
    pub fn is_blank(&self) -> bool {
        self.terms.is_empty()
    }

    pub fn total(&self) -> i32 {
        if self.void.is_some() {
            return 0;
        }
        let (mut own, mut extras) = (0_i32, 0_i32);
        for term in &self.terms {
            let sum = if term.is_extra { &mut extras } else { &mut own };
            *sum = sum.saturating_add(term.each.saturating_mul(term.count as i32));
        }
        if self.lapsed.is_some() {
            own = 0;
        } else if self.is_halved {
            own -= own / 2;
        }
        let sum = own.saturating_add(extras);
        self.shared_by.map_or(sum, |players| sum / i32::from(players))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((_, why)) = self.void {
            return f.write_str(why);
        }
        let terms = |is_extra| self.terms.iter().filter(move |term| term.is_extra == is_extra).map(Term::to_string);
        let own = terms(false).collect::<Vec<_>>().join(" + ");
        let own = match self.lapsed {
            Some((_, why)) => why.into(),
            None if self.is_halved => format!("half of ({own})"),
            None => own,
        };
        let all: Vec<_> = (!own.is_empty()).then_some(own).into_iter().chain(terms(true)).collect();
        f.write_str(&all.join(" + "))?;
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

    /// The feature whose own value it pays, as opposed to a bonus.
    pub fn scored_feature(&self, board: &Board) -> Option<PartId> {
        self.part.filter(|&part| board.kind(part).name == self.source)
    }

    /// Whether the word names what the points are for: their source, or the kind of feature that was valued.
    pub fn is_for(&self, word: &str, board: &Board) -> bool {
        self.source == word
            || self
                .part
                .map(|part| board.kind(part))
                .is_some_and(|kind| kind.name == word || (kind.is_cloister() && word == "cloister"))
    }
}
