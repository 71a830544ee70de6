//! The search of rulings, for a program.

use std::fmt;

use super::Suite;
use crate::ide::{Filter, search};
use crate::search::Index;

/// Finds rulings as `carc rulings` does. It takes some time to make, and then answers at once.
///
/// ```
/// use carcassonne_rulings::{Rulebook, Suite};
///
/// let search = Suite::new([("a.carc", "")], &Rulebook::new()).ruling_search();
/// assert_eq!(search.find("kan een monnik vluchten voor de pest?")[0], "plague.monks-stay");
/// ```
pub struct RulingSearch(Index);

impl Suite {
    /// A search of every ruling. The titles of this suite's scenarios help it, and so do the expansions that they use.
    #[must_use]
    pub fn ruling_search(&self) -> RulingSearch {
        let citations = search::citations(&self.inner, &Filter::default()).unwrap_or_default();
        RulingSearch(search::index(&self.inner.whole_catalogue(), &citations))
    }
}

impl RulingSearch {
    /// The ids of the rulings that answer a question, keywords or the names of two expansions, the best first.
    #[must_use]
    pub fn find(&self, query: &str) -> Vec<&str> {
        self.0.find(query).into_iter().map(|at| self.0.entries[at].id.as_str()).collect()
    }
}

impl fmt::Debug for RulingSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RulingSearch").field("rulings", &self.0.entries.len()).finish_non_exhaustive()
    }
}
