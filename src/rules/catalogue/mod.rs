//! Every ruling with its text, source and readings: the project's own, and any that a user adds.

mod file;
mod gaps;
mod own;

use std::borrow::Cow;
use std::borrow::Cow::Borrowed as Text;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::house_rule::HouseRule;
use crate::game::{Reading, Rulebook, Ruling};
use crate::text::web_address_in;
pub use file::Standing;
pub use gaps::gaps_of;
pub use own::{Catalogue, is_id};

/// What is known about one ruling.
#[derive(Clone, Debug)]
pub struct About {
    pub id: Cow<'static, str>,
    pub text: Cow<'static, str>,
    pub source: Cow<'static, str>,
    /// The address that its entry gives. [`About::url`] also looks in the source.
    pub own_url: Cow<'static, str>,
    pub standing: Standing,
    /// For an open ruling, why the default was chosen.
    pub why: Cow<'static, str>,
    /// The default is the printed rule, and the other readings are house rules.
    pub is_house_rule: bool,
    pub readings: Readings,
    /// What it does in the language of house rules, if it is written in that.
    pub clauses: &'static [&'static str],
}

/// The ways in which a ruling can be read.
#[derive(Clone, Copy, Debug)]
pub enum Readings {
    Fixed,
    /// Each name with what it means, the default first.
    Named(&'static [(&'static str, &'static str)]),
    Number {
        default: u32,
        least: u32,
        most: u32,
        probe: u32,
    },
}

static BUILT_IN: &[About] = include!(concat!(env!("OUT_DIR"), "/rulings.rs"));

impl Standing {
    /// Whether a source with authority says so.
    pub fn is_settled(self) -> bool {
        !matches!(self, Standing::Unofficial | Standing::Open)
    }

    pub fn name(self) -> &'static str {
        ["rule", "faq", "footnote", "unofficial", "open", "note"][self as usize]
    }
}

impl About {
    /// Whether it comes from a `house-rule` block, and so is on only where that is in play.
    pub fn is_written(&self) -> bool {
        !self.clauses.is_empty() && find_ruling(&self.id).is_none()
    }

    /// Where its source is on the web.
    pub fn url(&self) -> Option<&str> {
        web_address_in(&self.own_url).or_else(|| web_address_in(&self.source))
    }

    pub fn default_reading(&self) -> Reading {
        if let Readings::Number { default, .. } = self.readings { Reading(default) } else { Reading(0) }
    }

    /// The readings besides the default. A number has one, its probe.
    pub fn other_readings(&self) -> Vec<Reading> {
        match self.readings {
            Readings::Fixed => Vec::new(),
            Readings::Named(names) => (1..names.len() as u32).map(Reading).collect(),
            Readings::Number { probe, .. } => vec![Reading(probe)],
        }
    }

    /// The default, then the others.
    pub fn all_readings(&self) -> Vec<Reading> {
        [vec![self.default_reading()], self.other_readings()].concat()
    }

    pub fn name_of(&self, reading: Reading) -> String {
        match self.readings {
            Readings::Fixed => "on".into(),
            Readings::Named(names) => names[reading.0 as usize].0.into(),
            Readings::Number { .. } => reading.0.to_string(),
        }
    }

    /// What the ruling says under a reading.
    pub fn text_under(&self, reading: Reading) -> String {
        match self.readings {
            Readings::Named(names) => names[reading.0 as usize].1.into(),
            _ if reading == self.default_reading() => self.text.to_string(),
            _ => format!("{} Here the number is {}.", self.text, reading.0),
        }
    }

    pub fn read(&self, value: &str) -> Option<Reading> {
        match self.readings {
            Readings::Fixed => (value == "on").then_some(Reading(0)),
            Readings::Named(names) => names.iter().position(|(name, _)| *name == value).map(|it| Reading(it as u32)),
            Readings::Number { least, most, .. } => {
                value.parse().ok().filter(|it| (least..=most).contains(it)).map(Reading)
            }
        }
    }

    /// The values that it takes, in words.
    pub fn allowed(&self) -> String {
        match self.readings {
            Readings::Fixed => "only `on`, since it has no other reading".into(),
            Readings::Named(names) => crate::text::any_of(names.iter().map(|(name, _)| name)),
            Readings::Number { least, most, .. } => format!("a number from {least} to {most}"),
        }
    }
}

pub fn about(ruling: Ruling) -> &'static About {
    BUILT_IN.get(ruling.0 as usize).unwrap_or_else(|| &HouseRule::written(ruling).about)
}

/// The built-in rulings.
pub fn rulings() -> impl ExactSizeIterator<Item = Ruling> + Clone {
    (0..BUILT_IN.len() as u32).map(Ruling)
}

pub fn find_ruling(id: &str) -> Option<Ruling> {
    static BY_ID: LazyLock<FxHashMap<&str, Ruling>> =
        LazyLock::new(|| rulings().map(|it| (&*about(it).id, it)).collect());
    BY_ID.get(id).copied()
}

pub fn default_rulebook() -> Rulebook {
    BUILT_IN.iter().map(About::default_reading).collect()
}
