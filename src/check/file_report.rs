//! How whole files came out.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Diagnostic, Status, Verdict};
use crate::source::{Problem, Source};
use crate::text::counted;

/// How one file came out.
#[derive(Debug)]
pub struct FileReport {
    pub source: Arc<Source>,
    /// The errors outside any scenario.
    pub problems: Vec<Diagnostic>,
    pub verdicts: Vec<Verdict>,
}

impl FileReport {
    /// A report of errors only. A source with no name stands for the command line.
    pub fn of_problems(source: Source, problems: impl IntoIterator<Item = Problem>) -> FileReport {
        FileReport {
            source: Arc::new(source),
            problems: problems.into_iter().map(Diagnostic::from).collect(),
            verdicts: Vec::new(),
        }
    }

    /// What is wrong, each with its scenario. An error in lines that several scenarios share is reported once.
    pub fn all_diagnostics(&self) -> impl Iterator<Item = (Option<&Verdict>, &Diagnostic)> {
        let invalid = self.verdicts.iter().filter(|verdict| !verdict.is_fine());
        let own = invalid.flat_map(|verdict| verdict.diagnostics.iter().map(move |it| (Some(verdict), it)));
        let mut told = FxHashSet::default();
        self.problems.iter().map(|it| (None, it)).chain(own).filter(move |(_, it)| told.insert(&it.problem))
    }
}

#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Summary {
    pub passed: usize,
    pub failed: usize,
    /// Scenarios in error, and invalid files that have no such scenario.
    pub errors: usize,
    pub known_failures: usize,
    pub unsupported: usize,
}

impl Summary {
    pub fn of<'a>(files: impl IntoIterator<Item = &'a FileReport>) -> Summary {
        let mut summary = Summary::default();
        for file in files {
            let count = |status: Status| file.verdicts.iter().filter(|verdict| verdict.status == status).count();
            summary.passed += count(Status::Passed);
            summary.failed += count(Status::Failed);
            summary.known_failures += count(Status::KnownFailure);
            summary.unsupported += count(Status::Unsupported);
            summary.errors += count(Status::Error).max(usize::from(!file.problems.is_empty()));
        }
        summary
    }

    pub fn is_fine(self) -> bool {
        self.failed + self.errors == 0
    }
}

impl std::fmt::Display for Summary {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} passed, {} failed", self.passed, self.failed)?;
        for (count, noun) in [(self.errors, "error"), (self.known_failures, "known failure")] {
            if count > 0 {
                write!(f, ", {}", counted(count, noun))?;
            }
        }
        if self.unsupported > 0 {
            write!(f, ", {} unsupported", self.unsupported)?;
        }
        Ok(())
    }
}
