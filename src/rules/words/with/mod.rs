//! What the words of all expansions must know about one of them.

pub mod princess_and_dragon;
