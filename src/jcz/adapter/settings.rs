//! What JCloisterZone plays, and a game's expansions and readings as its elements and rules.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::{Outcome, questions, unsupported};
use crate::jcz::setup::{ELEMENTS, FORK_READINGS, RULES, own_readings};
use crate::protocol::data::Setup;
use crate::protocol::{Abilities, Hello};
use crate::rules::{Uses, about, find_ruling};
use crate::source::Problem;

/// What has no element of its own.
const OTHER_EXPANSIONS: [&str; 4] = ["river", "river-2", "extra-tiles", "mage-and-witch"];
const FORK_EXPANSIONS: [&str; 2] = ["wells", "robbers-son"];
/// The keys that JCloisterZone 5 does not know, and the values that it cannot play.
const FORK_RULES: [&str; 5] =
    ["inn-and-cathedral-final-scoring", "vineyards-for-garden", "robbers-son-action", "on-tile", "follower"];
const DRAGON_TIMING: &str = "princess-and-dragon.dragon-timing";
const MOST_MEEPLES: u32 = 12;

fn rules(is_fork: bool) -> impl Iterator<Item = &'static (&'static str, &'static str, &'static str, &'static str)> {
    RULES.iter().filter(move |(key, value, ..)| is_fork || !(FORK_RULES.contains(key) || FORK_RULES.contains(value)))
}

pub fn abilities(is_fork: bool) -> Result<Abilities, Problem> {
    let mut readings: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for it in own_readings() {
        readings.insert(about(it.ruling).id.to_string(), vec![about(it.ruling).name_of(it.reading)]);
    }
    for (_, id, reading) in FORK_READINGS.into_iter().filter(|_| is_fork) {
        readings.insert(id.into(), vec![reading.into()]);
    }
    let others =
        [("base.farmers", "on"), ("base.farmers", "off"), ("siege.escape", "never"), (DRAGON_TIMING, "after-count")];
    for (id, reading) in rules(is_fork).map(|&(.., id, reading)| (id, reading)).chain(others) {
        readings.entry(id.into()).or_default().push(reading.into());
    }
    readings.insert("base.meeples".into(), (1..=MOST_MEEPLES).map(|count| count.to_string()).collect());
    let expansions = ELEMENTS.iter().map(|it| it.1).chain(OTHER_EXPANSIONS);
    let expansions = expansions.filter(|name| !name.is_empty() && (is_fork || !FORK_EXPANSIONS.contains(name)));
    Abilities::of(Hello {
        name: if is_fork { "FanCloisterZone" } else { "JCloisterZone" }.into(),
        expansions: expansions.map(String::from).collect(),
        readings,
        checks: questions::NAMES.map(String::from).into(),
        positions: true,
    })
}

pub fn plays(setup: &Setup, name: &str) -> bool {
    let uses = setup.uses.iter().filter_map(|name| Uses::named(name)).fold(Uses::default(), Uses::with);
    Uses::named(name).is_some_and(|named| uses.covers(named))
}

pub fn has_river(setup: &Setup) -> bool {
    plays(setup, "river") || plays(setup, "river-2")
}

pub fn reading(setup: &Setup, id: &str) -> String {
    let default = || find_ruling(id).map(about).map(|it| it.name_of(it.default_reading()));
    setup.rules.get(id).cloned().or_else(default).unwrap_or_default()
}

/// An element is on if it is there at all, and a figure's has their number.
pub fn elements(setup: &Setup) -> Map<String, Value> {
    let others = [
        ("farmers", reading(setup, "base.farmers") == "on"),
        ("pig-herd", true),
        ("river", has_river(setup)),
        ("escape", plays(setup, "siege") && reading(setup, "siege.escape") != "never"),
    ];
    let all = ELEMENTS.iter().map(|&(element, name)| (element, plays(setup, name))).chain(others);
    let mut elements: Map<_, _> = all.filter(|it| it.1).map(|(element, _)| (element.into(), json!(1))).collect();
    elements.insert("small-follower".into(), json!(reading(setup, "base.meeples").parse::<u32>().ok()));
    elements
}

/// Every key is given, since JCloisterZone has no defaults of its own.
pub fn rule_keys(setup: &Setup, is_fork: bool) -> Outcome<Map<String, Value>> {
    if reading(setup, DRAGON_TIMING) == "after-scoring" && plays(setup, "dragon") && plays(setup, "count") {
        return unsupported("move the dragon between scoring and the Count");
    }
    let mut keys = Map::new();
    for &(key, value, id, own) in rules(is_fork) {
        if !keys.contains_key(key) || reading(setup, id).replace("after-count", "after-scoring") == own {
            keys.insert(key.into(), value.parse().map_or(json!(value), Value::Bool));
        }
    }
    keys.insert("tunnelize-other-expansions".into(), json!(true));
    Ok(keys)
}
