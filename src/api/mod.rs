//! The library's public face. It must stay compatible, so it is small and shows no inner type.

mod game;
mod rulebook;
mod scenarios;

use std::fmt;

pub use game::{Action, Event, Game, Refusal};
pub use rulebook::Rulebook;
pub use scenarios::{ScenarioFile, Verdict};

use crate::check::Diagnostic;
use crate::lang::{Problem, Source};

/// Something that is wrong, with its place and what to do about it. It prints as `file:line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    file: String,
    line: usize,
    column: usize,
    message: String,
    help: String,
}

impl Error {
    fn of(source: &Source, diagnostic: &Diagnostic) -> Error {
        let (line, column) = source.position(diagnostic.problem.span);
        Error {
            file: source.name.clone(),
            line,
            column,
            message: diagnostic.summary(),
            help: diagnostic.advice().join("\n"),
        }
    }

    fn of_problem(source: &Source, problem: Problem) -> Error {
        Error::of(source, &problem.into())
    }

    fn of_call(problem: Problem) -> Error {
        Error::of_problem(&Source::default(), Problem { span: None, ..problem })
    }

    /// What is wrong.
    #[must_use]
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The fix, or how the result came about and which rulings decide it.
    #[must_use]
    pub fn help(&self) -> &str {
        &self.help
    }

    /// The line, from 1.
    #[must_use]
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, from 1.
    #[must_use]
    pub fn column(&self) -> usize {
        self.column
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.file.is_empty() {
            write!(f, "{}:{}:{}: ", self.file, self.line, self.column)?;
        }
        f.write_str(&self.message)?;
        self.help.lines().try_for_each(|line| write!(f, "\n  {line}"))
    }
}

impl std::error::Error for Error {}
