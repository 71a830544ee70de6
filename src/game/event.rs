//! What happened, for those who ask to be told.

use super::{PlayerId, Ruling};

/// A step that was played or a fact that came about, in the words of the language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub text: String,
    /// Who played the step. A fact has no player.
    pub step_of: Option<PlayerId>,
    pub ruling: Ruling,
    /// More about it in free words, such as how a score was made up.
    pub detail: Option<String>,
}
