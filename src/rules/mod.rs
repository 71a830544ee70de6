//! The rules: one module for each expansion, the base game among them, assembled into one rule set.

#[macro_use]
mod dispatch;

pub mod base;
mod catalogue;
mod contents;
mod expansion;
mod sets;
mod setup;
pub mod words;

pub mod abbot;
mod covid;
pub mod festival;
mod fortune_teller;
mod inns_and_cathedrals;
mod messages;
mod phantom;
mod plague;
mod traders_and_builders;

pub use catalogue::{About, Catalogue, Readings, Standing, about, default_rulebook, find_ruling, rulings};
pub use contents::{Component, Contents, Printed, Uses};
pub use dispatch::Variant;
pub use expansion::{Expansion, Showing, hooks};
pub use sets::RULE_SETS;
pub use setup::{Misplaced, colours, finish_setup, full_bag, new_game, real_game};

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
        Action, Component, Contents, Expansion, Game, Misplaced, Printed, Rules, Showing, base, hooks, ruling,
    };
    pub use crate::board::*;
    pub use crate::game::*;
}
