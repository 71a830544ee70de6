//! Errors, rulings and places in a text, as the app shows them.

use serde_json::{Value, json};

use crate::check::Diagnostic;
use crate::game::{Reading, Rulebook, Ruling};
use crate::ide::JobError;
use crate::rules::{About, about};
use crate::source::{Problem, Source, Span};

/// Why a request could not be met.
pub struct Failure(pub Value);

impl Failure {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Failure {
        Problem::whole(message, help).into()
    }
}

impl From<&Diagnostic> for Failure {
    fn from(diagnostic: &Diagnostic) -> Failure {
        Failure(problem(diagnostic))
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Failure {
        Failure::from(&Diagnostic::from(problem))
    }
}

impl From<JobError> for Failure {
    fn from(JobError(files): JobError) -> Failure {
        files.iter().find_map(|file| Some(file.all_diagnostics().next()?.1.into())).expect("a failure has a cause")
    }
}

impl From<crate::Error> for Failure {
    fn from(error: crate::Error) -> Failure {
        Failure::new(error.message(), error.help())
    }
}

pub fn problem(diagnostic: &Diagnostic) -> Value {
    json!({
        "isError": diagnostic.is_error,
        "message": diagnostic.headline(),
        "help": diagnostic.problem.help,
        "notes": diagnostic.notes,
        "rulings": diagnostic.rulings.iter().map(|&(it, reading)| ruling_under(about(it), reading)).collect::<Value>(),
    })
}

pub fn ruling(ruling: Ruling, rulebook: &Rulebook) -> Value {
    ruling_under(about(ruling), rulebook.get(ruling))
}

pub fn ruling_under(about: &About, reading: Reading) -> Value {
    json!({
        "id": about.id,
        "text": about.text_under(reading),
        "isDefault": reading == about.default_reading(),
        "source": about.source,
        "url": about.url(),
        "standing": about.standing.name(),
    })
}

/// Turns offsets in bytes into JavaScript's, which count UTF-16 units.
pub struct Offsets<'a> {
    source: &'a Source,
    line_starts: Vec<usize>,
}

impl Offsets<'_> {
    pub fn of(source: &Source) -> Offsets<'_> {
        let ends = source.text.split('\n').scan(0, |end, line| {
            *end += line.encode_utf16().count() + 1;
            Some(*end)
        });
        Offsets { source, line_starts: std::iter::once(0).chain(ends).collect() }
    }

    pub fn at(&self, byte: u32) -> usize {
        let place = Span { start: byte, end: byte };
        let before = self.source.slice(Span { start: self.source.line_around(place).start, end: byte });
        self.line_starts[self.source.line_of(place) - 1] + before.encode_utf16().count()
    }

    pub fn range(&self, span: Span) -> Value {
        json!([self.at(span.start), self.at(span.end)])
    }
}

/// The offset in bytes of one of JavaScript's.
pub fn byte_at(text: &str, units: usize) -> usize {
    let mut counted = 0;
    let is_past = |letter: char| {
        counted += letter.len_utf16();
        counted > units
    };
    text.find(is_past).unwrap_or(text.len())
}
