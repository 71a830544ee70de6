//! The rules: one module for each expansion, the base game among them, assembled into one rule set.

#[macro_use]
mod dispatch;

pub mod base;
mod catalogue;
mod contents;
mod expansion;
pub mod hooks;
mod sets;
mod setup;
pub mod words;

pub mod abbey_and_mayor;
pub mod abbot;
pub mod bridges_castles_and_bazaars;
mod covid;
pub mod festival;
mod fortune_teller;
pub mod hills_and_sheep;
mod inns_and_cathedrals;
mod messages;
mod phantom;
mod plague;
pub mod princess_and_dragon;
mod river;
pub mod tower;
mod traders_and_builders;

pub use catalogue::{About, Catalogue, Readings, Standing, about, default_rulebook, find_ruling, rulings};
pub use contents::{Component, Contents, Printed, Uses};
pub use dispatch::Variant;
pub use expansion::{Expansion, Showing};
pub use sets::RULE_SETS;
pub use setup::{Misplaced, colours, finish_setup, full_bag, lay_start_tile, new_game, real_game};

register! { $
    base::Base,
    plague::Plague,
    covid::Covid,
    festival::Festival,
    fortune_teller::FortuneTeller,
    messages::Messages,
    abbot::Abbot,
    phantom::Phantom,
    inns_and_cathedrals::InnsAndCathedrals,
    traders_and_builders::TradersAndBuilders,
    river::River,
    princess_and_dragon::PrincessAndDragon,
    tower::Tower,
    abbey_and_mayor::AbbeyAndMayor,
    bridges_castles_and_bazaars::BridgesCastlesAndBazaars,
    hills_and_sheep::HillsAndSheep,
}

/// A game under these rules.
pub type Game = crate::game::Game<Rules>;

/// A typed handle for each ruling, by page, made from the `rulings.toml` files.
#[allow(dead_code, clippy::enum_variant_names)] // Some rulings hold because the engine does nothing.
pub mod ruling {
    include!(concat!(env!("OUT_DIR"), "/handles.rs"));
}

/// What every rules module is written with.
mod prelude {
    pub use std::ops::ControlFlow;

    pub use super::dispatch::{Nothing, Variant};
    pub use super::words::*;
    pub use super::{
        Action, AnyTask, Component, Contents, Expansion, Game, Misplaced, Printed, Rules, Showing, Uses, base, hooks,
        ruling,
    };
    pub use crate::board::*;
    pub use crate::game::*;
}
