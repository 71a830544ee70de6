//! Carcassonne rulings as executable tests: the library behind the `carc` command.
//!
//! [`ScenarioFile`] parses and checks scenarios, [`Rulebook`] holds the readings that they are played under, and
//! [`Game`] plays a whole game move by move. [`Suite`] does for files in memory what the command does for files on
//! disk, and [`Analysis`] answers what an editor asks about one text. The library does no input or output, starts no
//! thread, and builds for WebAssembly.
//!
//! ```
//! use carcassonne_rulings::{Rulebook, ScenarioFile, Status};
//!
//! let text = r#"
//!     scenario "A city of two tiles scores 4" {
//!       red { place FFCF at 0,-1; put meeple on city }
//!       expect red score 4
//!     }"#;
//! let file = ScenarioFile::parse("tiny.carc", text);
//!
//! let mut rulebook = Rulebook::new();
//! assert_eq!(file.check(&rulebook)[0].status(), Status::Passed);
//!
//! rulebook.set("base.tiny-city", "2")?;
//! assert_eq!(file.check(&rulebook)[0].errors()[0].line(), 4);
//! # Ok::<(), carcassonne_rulings::Error>(())
//! ```
//!
//! With `default-features = false` the command and its dependencies are left out. In the repository,
//! `tests/examples/club` is a project that checks its own scenarios so, and keeps their snapshots with insta.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

/// Makes each static of these types equal only to itself, and prints it by a field.
macro_rules! equal_by_address {
    ($($type:ty: $name:ident),+) => {$(
        impl PartialEq for $type {
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self, other)
            }
        }

        impl Eq for $type {}

        impl std::hash::Hash for $type {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                std::ptr::hash(self, state);
            }
        }

        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.$name)
            }
        }
    )+};
}
use equal_by_address;

/// Derives `Clone` with a `clone_from` that keeps each field's memory, which the built-in derive does not.
macro_rules! clone_by_field {
    ($type:ident $(<$item:ident>)?: $($field:ident),+) => {
        impl$(<$item: Clone>)? Clone for $type$(<$item>)? {
            fn clone(&self) -> Self {
                $type { $($field: self.$field.clone()),+ }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)+
            }
        }
    };
}
use clone_by_field;

#[macro_use]
mod rules;

mod api;
mod board;
mod casebook;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod draw;
mod executor;
mod expansions;
/// What the fuzz targets call. Only `tests/fuzz/run` builds it.
#[cfg(carc_fuzz)]
#[path = "../tests/fuzz/readers.rs"]
pub mod fuzz;
mod game;
mod ide;
mod jcz;
mod lang;
mod languages;
mod narration;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, reason = "only the command starts an engine"))]
mod protocol;
mod report;
mod search;
mod source;
mod study;
#[cfg(test)]
mod tests;
mod text;
#[cfg(any(test, feature = "web"))]
#[path = "web/engine/mod.rs"]
mod web;
// Its wikitext parser reads a clock, to give up in time.
#[cfg(feature = "cli")]
mod wiki;

pub use api::*;
pub use check::Status;
/// Only for the `carc` binary, and no part of the library's contract.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
