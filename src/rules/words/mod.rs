//! The vocabulary: how an expansion names its steps and facts, and how their words find things in a game.

mod figure;
mod finding;
mod follower;
mod phrase;
mod spot;
mod synonyms;
mod value;
mod with;
mod writing;

pub use figure::{
    BESIDE_FAIRY, FigureRef, figure_name, figure_or_twin, figure_with_spot, is_at, is_fairys_twin, placed_figure,
};
pub use finding::{Finding, LookupError, Vacuous};
pub use follower::{ANY_FOLLOWER, OCCUPATIONS, Occupation, answers_to};
pub(crate) use phrase::say;
pub use phrase::{Blank, Element, Flow, Meaning, Phrase, Stage, index_among};
pub use spot::{Direction, SpotRef, corner_name, spot_at, spot_here, tile_at};
pub use synonyms::canonical;
pub use value::{Args, Sentence, Value, Words};
