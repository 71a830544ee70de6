//! A played scenario in plain sentences. Captions, worked examples and the casebook all tell it from here.

mod scenes;
mod sentences;
mod table;
#[cfg(test)]
mod tests;

pub use scenes::{Scene, Told, scenes};
pub use sentences::{Narrator, player};
