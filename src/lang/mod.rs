//! The scenario language: text, then a syntax tree with spans, then a resolved scenario. And back to text.

mod blanks;
mod document;
#[cfg(any(test, feature = "web"))]
mod edit;
mod events;
mod format;
mod grid;
mod hints;
mod keywords;
mod lists;
mod misses;
mod overrides;
mod page;
mod print;
mod print_rules;
mod resolve;
mod rule_lines;
mod rules_file;
mod scenario;
mod script;
mod sections;
mod sentences;
mod standalone;
mod syntax;
mod tiles;
mod uses;
mod vocabulary;

pub use document::Document;
#[cfg(any(test, feature = "web"))]
pub use edit::Edit;
pub use events::EventReader;
pub use format::format;
pub use hints::{Hints, Suggestion, SuggestionKind};
pub use keywords::is_name;
pub use overrides::RuleOverride;
pub use print::{Node, grid_of, print, quoted};
pub use print_rules::{definition, rule_nodes};
pub use rules_file::{read_rules, rule_override, variants};
pub use scenario::{Fact, Heading, KnownFailure, Line, LineKind, Scenario, Step};
#[cfg(any(test, feature = "web"))]
pub use script::read_fact;
pub use script::read_step;
pub use sections::{Section, sections};
pub use syntax::say_the_same;
pub use uses::uses_named;

/// How far from 0 a coordinate may be.
pub const MAX_COORDINATE: i32 = 9_999;
pub const MAX_TILES: usize = 10_000;
pub const MAX_NUMBER: i32 = 1_000_000;
const MAX_DEPTH: usize = 8;
/// How many errors are reported at once.
const MAX_PROBLEMS: usize = 100;
