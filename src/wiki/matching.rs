//! Which passage of a page each recorded passage has become.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::record::Recorded;
use super::{Kind, Label, Passage};

/// With so much in common, two passages are one that was reworded, wherever they stand.
const ALIKE: usize = 35;
/// Less is enough between the same neighbours.
const ALIKE_NEARBY: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    Same(usize),
    Reworded(usize),
    /// Only its place says that it is this one.
    Replaced(usize),
    Removed,
}

impl Match {
    /// Its index among the page's passages.
    pub fn index(self) -> Option<usize> {
        match self {
            Match::Same(index) | Match::Reworded(index) | Match::Replaced(index) => Some(index),
            Match::Removed => None,
        }
    }
}

struct Matcher<'a> {
    recorded: &'a Recorded,
    passages: &'a [Passage],
    matches: BTreeMap<Label, Match>,
    is_taken: Vec<bool>,
}

/// The surest signs are used first, and no passage is taken twice.
pub fn match_up(recorded: &Recorded, passages: &[Passage]) -> BTreeMap<Label, Match> {
    let mut matcher = Matcher { recorded, passages, matches: BTreeMap::new(), is_taken: vec![false; passages.len()] };
    let likeness = |old: Label, new: &Passage| recorded[&old].map(|it| it.likeness(&new.fingerprint));
    matcher.pair(Match::Same, |old, new| recorded[&old]?.has_same_words(new.fingerprint).then_some(0));
    matcher.pair(Match::Replaced, |old, new| (recorded[&old].is_none() && old == new.label).then_some(0));
    matcher.pair(Match::Reworded, |old, new| likeness(old, new).filter(|&it| it >= ALIKE));

    let gaps: BTreeMap<_, _> = recorded.keys().map(|&old| (old, matcher.gap_around(old))).collect();
    matcher.pair(Match::Replaced, |old, new| {
        let [(old_before, before), (old_after, after)] = gaps[&old];
        let is_inside = (before + 1..after).contains(&new.label.number);
        let is_in_its_place =
            old_after + before == after + old_before && new.label.number + old_before == old.number + before;
        likeness(old, new).filter(|&it| is_inside && (is_in_its_place || it >= ALIKE_NEARBY))
    });
    let has_moved =
        |kind| matcher.matches.iter().any(|(old, it)| old.kind == kind && matcher.number(*it) != old.number);
    let is_steady = [Kind::Footnote, Kind::Question].map(|kind| !has_moved(kind));
    matcher.pair(Match::Replaced, |old, new| (old == new.label && is_steady[old.kind as usize]).then_some(0));
    recorded.keys().map(|old| (*old, matcher.matches.get(old).copied().unwrap_or(Match::Removed))).collect()
}

impl Matcher<'_> {
    /// Pairs what is still unmatched and has a score: the highest first, and of equals the nearest.
    fn pair(&mut self, verdict: fn(usize) -> Match, score: impl Fn(Label, &Passage) -> Option<usize>) {
        let mut candidates = Vec::new();
        for &old in self.recorded.keys().filter(|old| !self.matches.contains_key(old)) {
            let free =
                self.passages.iter().enumerate().filter(|&(at, new)| !self.is_taken[at] && new.label.kind == old.kind);
            candidates.extend(free.filter_map(|(at, new)| {
                Some((Reverse(score(old, new)?), old.number.abs_diff(new.label.number), old, at))
            }));
        }
        candidates.sort_unstable();
        for (_, _, old, at) in candidates {
            if !self.is_taken[at] && !self.matches.contains_key(&old) {
                self.is_taken[at] = true;
                self.matches.insert(old, verdict(at));
            }
        }
    }

    fn number(&self, found: Match) -> usize {
        found.index().map_or(0, |index| self.passages[index].label.number)
    }

    /// The old and the new number of the nearest matched passage on each side, or else of the list's ends.
    fn gap_around(&self, old: Label) -> [(usize, usize); 2] {
        let numbers =
            |(label, found): (&Label, &Match)| (label.kind == old.kind).then(|| (label.number, self.number(*found)));
        let ends = || {
            let last = self.recorded.keys().rfind(|label| label.kind == old.kind).map_or(0, |label| label.number);
            (last + 1, self.passages.iter().filter(|it| it.label.kind == old.kind).count() + 1)
        };
        [
            self.matches.range(..old).next_back().and_then(numbers).unwrap_or((0, 0)),
            self.matches.range(old..).next().and_then(numbers).unwrap_or_else(ends),
        ]
    }
}
