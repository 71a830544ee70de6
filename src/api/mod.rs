//! The library's public face. It must stay compatible, so it shows no inner type.

mod analysis;
mod board;
mod example;
mod game;
mod games;
mod language;
mod listings;
mod report;
mod rulebook;
mod scenarios;
mod search;
mod suite;

use std::fmt;
use std::ops::Range;

pub use analysis::{Analysis, Completion, CompletionKind, Hover, Section, format_file};
pub use board::{Board, Piece, PlacedTile};
pub use example::{Markup, ToldStep, WorkedExample};
pub use game::{Action, Event, Game, Refusal};
pub use games::{Disagreement, Games, Measurement, Strategy};
pub use language::Language;
pub use listings::{import, list_expansions, list_tiles, list_words, tiles_svg};
pub use report::{Casebook, Checked, Format, Report};
pub use rulebook::Rulebook;
pub use scenarios::{ScenarioFile, Verdict};
pub use search::RulingSearch;
pub use suite::Suite;

use crate::check::Diagnostic;
use crate::ide::JobError;
use crate::source::{Problem, Source};

/// Something that is wrong, with its place and what to do about it. It prints as `file:line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    file: String,
    line: usize,
    column: usize,
    range: Range<usize>,
    is_invalid_input: bool,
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
            range: diagnostic.problem.span.unwrap_or_default().range(),
            is_invalid_input: diagnostic.is_error,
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

    fn of_job_error(JobError(files): JobError) -> Error {
        let first = files.iter().find_map(|file| Some(Error::of(&file.source, file.all_diagnostics().next()?.1)));
        first.expect("a failure has a cause")
    }

    /// The name of the file. Empty for an error in an argument.
    #[must_use]
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The bytes that it is about, in the text as it was decoded: UTF-8, with `\n` at the end of each line.
    #[must_use]
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// Whether the text itself is wrong, as with bad syntax. If not, the scenario and the rules disagree.
    #[must_use]
    pub fn is_invalid_input(&self) -> bool {
        self.is_invalid_input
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
