//! The search of a suite's rulings.

use super::{Filter, JobError, Suite};
use crate::rules::Catalogue;
use crate::search::{Citation, Index};

/// What each scenario that the filter takes cites.
pub fn citations(suite: &Suite, filter: &Filter) -> Result<Vec<Citation>, JobError> {
    Ok(suite.map(filter, |_, _, scenario| Citation::of(&scenario))?.into_iter().flatten().collect())
}

/// Its entries are in the order of the catalogue.
pub fn index(catalogue: &Catalogue, citations: &[Citation]) -> Index {
    Index::new(&catalogue.all().collect::<Vec<_>>(), citations, &[])
}
