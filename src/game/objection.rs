//! Why the rules refuse an action.

use std::fmt::Display;
use std::ops::ControlFlow;

use super::Ruling;

/// One ruling that an action breaks.
#[derive(Clone, Debug)]
pub struct Objection {
    pub ruling: Ruling,
    pub reason: String,
}

/// Every ruling that an action breaks.
pub type Refusal = Vec<Objection>;

/// The outcome of a check: `Break` once nothing more needs to be looked at.
pub type Legality = ControlFlow<()>;

pub const ALLOWED: Legality = ControlFlow::Continue(());

/// Where checks report. Listing moves stops at the first objection and a refusal collects them all, from the same code.
#[derive(Debug)]
pub struct Objections(Option<Refusal>);

impl Objections {
    /// Whether the checks have nothing to object.
    #[inline]
    pub fn none(check: impl FnOnce(&mut Objections) -> Legality) -> bool {
        check(&mut Objections(None)).is_continue()
    }

    /// All that the checks object, one reason for each ruling.
    pub fn all(check: impl FnOnce(&mut Objections) -> Legality) -> Refusal {
        let mut sink = Objections(Some(Vec::new()));
        let _ = check(&mut sink);
        sink.0.unwrap_or_default()
    }

    pub fn forbid(&mut self, ruling: impl Into<Ruling>, reason: impl Display) -> Legality {
        let Some(found) = &mut self.0 else { return ControlFlow::Break(()) };
        record(found, ruling.into(), &reason);
        ALLOWED
    }

    #[inline]
    pub fn forbid_if(&mut self, broken: bool, ruling: impl Into<Ruling>, reason: impl Display) -> Legality {
        if broken { self.forbid(ruling, reason) } else { ALLOWED }
    }
}

#[cold]
fn record(found: &mut Refusal, ruling: Ruling, reason: &dyn Display) {
    if found.iter().all(|objection| objection.ruling != ruling) {
        found.push(Objection { ruling, reason: reason.to_string() });
    }
}
