//! Points, and how they were made up.

use std::fmt;

use smallvec::SmallVec;

use super::{PlayerId, Ruling};
use crate::board::{Board, PartId};

/// How a term takes part in its sum.
#[derive(Clone, Copy, Debug, PartialEq)]
enum TermKind {
    /// Part of the feature's own value, which may lapse or be halved.
    Own,
    /// Raises the rate of everything that is counted. Each ruling raises it once.
    Raise(Ruling),
    /// Counts some things a second time, with all raises.
    Repeat,
    /// Comes on top of the feature's own value, whatever becomes of that.
    Extra,
    /// The player's own loss. It is not shared, and stays when the rest is void.
    Penalty,
    /// What a house rule adds to the sum or takes off it, after sharing and before penalties.
    Adjustment,
}

impl TermKind {
    fn is_own(self) -> bool {
        !matches!(self, TermKind::Extra | TermKind::Penalty | TermKind::Adjustment)
    }
}

/// So many things at so many points each.
#[derive(Clone, Copy, Debug)]
struct Term {
    kind: TermKind,
    count: u32,
    /// Names the things, for readers only.
    label: &'static str,
    each: i32,
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Term { count, label, each, .. } = self;
        if self.kind == TermKind::Adjustment {
            return write!(f, " {} {} by {label}", if *each < 0 { '-' } else { '+' }, each.abs());
        }
        if label.is_empty() { write!(f, "{each}") } else { write!(f, "{label} {count} × {each}") }
    }
}

/// A sum with its reasons. Expansions only add terms, so their order does not matter.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    terms: SmallVec<[Term; 2]>,
    /// The ruling that makes the whole sum worth nothing, and why.
    pub void: Option<(Ruling, &'static str)>,
    /// The ruling that makes all but the extras worth nothing, and why.
    pub lapsed: Option<(Ruling, &'static str)>,
    /// Whether all but the extras count half, rounded up.
    pub is_halved: bool,
    /// How many players share the sum, where they do.
    pub shared_by: Option<u8>,
}

impl Tally {
    pub fn of(count: u32, label: &'static str, each: i32) -> Tally {
        let mut tally = Tally::default();
        tally.terms.push(Term { kind: TermKind::Own, count, label, each });
        tally
    }

    fn push(&mut self, kind: TermKind, count: u32, label: &'static str, each: i32) {
        if count > 0 && each != 0 {
            self.terms.push(Term { kind, count, label, each });
        }
    }

    /// Adds to the feature's own value. The label names the things in the plural.
    pub fn add(&mut self, count: u32, label: &'static str, each: i32) {
        self.push(TermKind::Own, count, label, each);
    }

    /// Raises the rate of the `count` things that are valued, unless this ruling has raised it already.
    pub fn add_raise(&mut self, ruling: Ruling, count: u32, label: &'static str, each: i32) {
        let kind = TermKind::Raise(ruling);
        if self.terms.iter().all(|term| term.kind != kind) {
            self.push(kind, count, label, each);
        }
    }

    /// Counts some things again, at this rate plus all raises.
    pub fn add_repeat(&mut self, count: u32, label: &'static str, each: i32) {
        self.push(TermKind::Repeat, count, label, each);
    }

    /// Adds a term that neither lapses nor is halved.
    pub fn add_extra(&mut self, count: u32, label: &'static str, each: i32) {
        self.push(TermKind::Extra, count, label, each);
    }

    /// Takes points off what the player gets, after all else.
    pub fn add_penalty(&mut self, points: u32, label: &'static str) {
        self.push(TermKind::Penalty, points, label, -1);
    }

    /// Makes the sum come to these points, apart from penalties, and tells whether that changes it.
    pub fn adjust_to(&mut self, points: i32, rule: &'static str) -> bool {
        let change = points.saturating_sub(self.before_penalties());
        self.push(TermKind::Adjustment, 1, rule, change);
        change != 0
    }

    /// Adds all that another sum comes to.
    pub fn include(&mut self, other: &Tally) {
        if other.void.is_some() || other.lapsed.is_some() || other.is_halved || other.shared_by.is_some() {
            return self.add(1, "", other.total());
        }
        for Term { kind, count, label, each } in other.terms() {
            self.push(if kind.is_own() { TermKind::Own } else { kind }, count, label, each);
        }
    }

    /// Forgets the feature's own terms, for one that is valued in another way.
    pub fn clear(&mut self) {
        self.terms.retain(|term| !term.kind.is_own());
    }

    pub fn with_extras_of(mut self, other: &Tally) -> Tally {
        self.terms.extend(other.terms.iter().filter(|term| term.kind == TermKind::Extra).copied());
        self
    }

    /// Whether nothing was counted, as opposed to things that came to nothing.
    pub fn is_blank(&self) -> bool {
        self.terms.is_empty()
    }

    /// The terms, each repeat at its full rate.
    fn terms(&self) -> impl Iterator<Item = Term> {
        let raises = || self.terms.iter().filter(|it| matches!(it.kind, TermKind::Raise(_))).map(|it| it.each);
        self.terms.iter().map(move |&term| match term.kind {
            TermKind::Repeat => Term { each: term.each + raises().sum::<i32>(), ..term },
            _ => term,
        })
    }

    fn sum_of(&self, is_wanted: impl Fn(TermKind) -> bool) -> i32 {
        let terms = self.terms().filter(|term| is_wanted(term.kind));
        terms.fold(0, |sum, term| sum.saturating_add(term.each.saturating_mul(term.count as i32)))
    }

    /// The points that penalties take off.
    pub fn penalty(&self) -> i32 {
        -self.sum_of(|kind| kind == TermKind::Penalty)
    }

    /// The points that house rules add.
    pub fn adjustment(&self) -> i32 {
        if self.void.is_some() { 0 } else { self.sum_of(|kind| kind == TermKind::Adjustment) }
    }

    #[inline]
    pub fn total(&self) -> i32 {
        self.before_penalties().saturating_sub(self.penalty())
    }

    pub fn before_penalties(&self) -> i32 {
        if self.void.is_some() {
            return 0;
        }
        let [mut own, mut extra, mut adjustment] = [0_i32; 3];
        for term in self.terms() {
            let sum = match term.kind {
                TermKind::Penalty => continue,
                TermKind::Extra => &mut extra,
                TermKind::Adjustment => &mut adjustment,
                _ => &mut own,
            };
            *sum = sum.saturating_add(term.each.saturating_mul(term.count as i32));
        }
        if self.lapsed.is_some() {
            own = 0;
        } else if self.is_halved {
            own -= own / 2;
        }
        let sum = own.saturating_add(extra);
        let share = self.shared_by.map_or(sum, |players| sum / i32::from(players));
        share.saturating_add(adjustment)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let join = |parts: &[String]| parts.iter().filter(|it| !it.is_empty()).cloned().collect::<Vec<_>>().join(" + ");
        let terms = |is_wanted: fn(TermKind) -> bool| {
            join(&self.terms().filter(|term| is_wanted(term.kind)).map(|term| term.to_string()).collect::<Vec<_>>())
        };
        let own = match self.lapsed {
            Some((_, why)) => why.into(),
            None if self.is_halved => format!("half of ({})", terms(TermKind::is_own)),
            None => terms(TermKind::is_own),
        };
        let value = join(&[own, terms(|kind| kind == TermKind::Extra)]);
        let value = match (self.void, self.shared_by) {
            (Some((_, why)), _) => why.into(),
            (None, Some(players)) => format!("{value}, shared by {players}"),
            (None, None) => value,
        };
        let adjustments = self.terms().filter(|term| term.kind == TermKind::Adjustment && self.void.is_none());
        let value = adjustments.fold(value, |sum, term| sum + &term.to_string());
        f.write_str(&join(&[value, terms(|kind| kind == TermKind::Penalty)]))
    }
}

/// Who holds a feature.
#[derive(Clone, Debug, Default)]
pub struct Contest {
    /// Each player with a follower there, and their strength.
    pub strengths: Vec<(PlayerId, u32)>,
    /// Those who hold or share the majority.
    pub leaders: Vec<PlayerId>,
}

/// What an award rests on besides its sum. It is for readers, so only a game that keeps its events has it.
#[derive(Clone, Debug, Default)]
pub struct Grounds {
    pub contest: Option<Contest>,
    /// The completed cities that pay a field.
    pub cities: Vec<PartId>,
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
    /// Whether a rule scored its feature during play as at the end of the game.
    pub is_early: bool,
    pub grounds: Option<Box<Grounds>>,
}

impl Award {
    /// Points that need no arithmetic and belong to no feature.
    pub fn flat(player: PlayerId, points: i32, source: &'static str, ruling: impl Into<Ruling>) -> Award {
        Award::new(player, Tally::of(1, "", points), source, ruling)
    }

    pub fn new(player: PlayerId, tally: Tally, source: &'static str, ruling: impl Into<Ruling>) -> Award {
        Award {
            player,
            source,
            part: None,
            tally,
            ruling: ruling.into(),
            is_payment: false,
            is_early: false,
            grounds: None,
        }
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
