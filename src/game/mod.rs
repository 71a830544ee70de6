//! A game as a pure state machine: what is pending, which actions answer it, and what follows from one.
//!
//! Nothing here names an expansion. A game is generic over a [`RuleSet`], which supplies the actions and tasks.

mod agenda;
mod changes;
mod event;
mod figure;
mod flow;
mod objection;
mod player;
mod rule_set;
mod rulebook;
mod score;
mod state;
mod stock;
mod turn;

pub use agenda::{Moment, Slot};
pub use event::Event;
pub use figure::{Figure, FigureId, FigureKind, Figures, Place, Role};
pub use objection::{ALLOWED, Legality, Objection, Objections, Refusal};
pub use player::{ByPlayer, MAX_PLAYERS, PlayerId, Players};
pub use rule_set::{Decision, Need, Pick, Playable, RuleSet, Task, pick_one};
pub use rulebook::{Choice, Number, Reading, Rulebook, Ruling, Switch};
pub use score::{Award, Contest, Grounds, Tally};
pub use state::{Driver, Game, Pause, Waiting};
pub use stock::Stock;
pub use turn::{Half, Turn};
