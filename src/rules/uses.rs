//! Which boxes, or parts of boxes, a game is played with.

use super::{ALL, Component, Contents};
use crate::board::Mark;
use crate::game::Ruling;

/// The bits of the house rules and the base game among the components.
const BASE: u128 = 0b11;

/// The components in play, a bit for each of [`Component::all`]. The base game always is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Uses(u128);

impl Default for Uses {
    fn default() -> Uses {
        Uses(BASE)
    }
}

impl Uses {
    pub fn everything() -> Uses {
        Uses::of(Component::all().iter().copied())
    }

    pub fn of<'a>(components: impl IntoIterator<Item = &'a Component>) -> Uses {
        let bit =
            |component| Component::all().iter().position(|&it| std::ptr::eq(it, component)).map_or(0, |it| 1 << it);
        Uses(components.into_iter().fold(BASE, |all, component| all | bit(component)))
    }

    /// The first component that has something.
    pub fn for_any(has_it: impl Fn(&Component) -> bool) -> Uses {
        Uses::of(Component::all().iter().copied().find(|it| has_it(it)))
    }

    /// A whole box or one component, by its name.
    pub fn named(name: &str) -> Option<Uses> {
        let whole = || ALL.iter().find(|contents| contents.name == name).map(|contents| Uses::of(contents.components));
        Component::all().iter().find(|it| it.name == name).map(|&component| Uses::of([component])).or_else(whole)
    }

    /// Every name that `use` takes.
    pub fn all_names() -> Vec<&'static str> {
        let mut names = Vec::new();
        for contents in &ALL[1..] {
            names.push(contents.name);
            names.extend(contents.components.iter().map(|it| it.name).filter(|&name| name != contents.name));
        }
        names
    }

    pub fn with(self, other: Uses) -> Uses {
        Uses(self.0 | other.0)
    }

    pub fn without(self, other: Uses) -> Uses {
        Uses(self.0 & !other.0 | BASE)
    }

    pub fn covers(self, other: Uses) -> bool {
        self.with(other) == self
    }

    pub fn has(self, component: &Component) -> bool {
        self.covers(Uses::of([component]))
    }

    pub fn has_mark(self, mark: &Mark) -> bool {
        self.components().any(|component| component.marks.contains(&mark))
    }

    pub fn has_whole(self, contents: &Contents) -> bool {
        self.covers(Uses::of(contents.components))
    }

    /// Whether anything is in use of the box whose page gives this ruling.
    pub fn plays_page_of(self, ruling: Ruling) -> bool {
        if let Some(rule) = super::house_rule::HouseRule::of(ruling) {
            return self.covers(rule.needs());
        }
        let page = super::about(ruling).id.split('.').next().and_then(Uses::named);
        page.is_some_and(|page| page == Uses::default() || page.boxes() & self.boxes() != Uses::default().boxes())
    }

    pub fn components(self) -> impl Iterator<Item = &'static Component> {
        Component::all().iter().enumerate().filter(move |(index, _)| self.0 >> index & 1 == 1).map(|(_, &it)| it)
    }

    /// The fewest names that say this after `use`.
    pub fn names(self) -> Vec<&'static str> {
        let names = |contents: &&'static Contents| -> Vec<_> {
            let single = contents.components.iter().filter(|it| self.has(it)).map(|it| it.name);
            if self.has_whole(contents) { vec![contents.name] } else { single.collect() }
        };
        ALL[1..].iter().flat_map(names).collect()
    }

    /// One bit for each box of which anything is in use.
    pub fn boxes(self) -> u64 {
        let (mut left, mut boxes) = (self.0, 0);
        for (index, contents) in super::REGISTERED.iter().enumerate() {
            boxes |= u64::from(left & ((1 << contents.components.len()) - 1) != 0) << index;
            left >>= contents.components.len();
        }
        boxes
    }
}
