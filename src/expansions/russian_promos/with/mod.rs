//! Where the Russian promos meet another expansion.

pub mod abbot;
