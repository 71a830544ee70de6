//! Results, for a program.

use super::{Error, Verdict};
use crate::check::{FileReport, Summary};
use crate::draw::{Paint, svg};
use crate::ide::{Output, Style};
use crate::languages::Language;
use crate::report::{github, json, junit, story, terminal};

/// How a result is worded. Both are what the command prints, and the text has no colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// For people.
    Text,
    /// For scripts.
    Json,
}

impl Format {
    pub(super) fn style(self) -> Style {
        match self {
            Format::Text => Style::Text(Paint::default()),
            Format::Json => Style::Json,
        }
    }
}

/// How some files came out.
#[derive(Debug)]
pub struct Checked(pub(super) Vec<FileReport>);

impl Checked {
    /// Whether nothing failed and no file has an error.
    #[must_use]
    pub fn holds(&self) -> bool {
        Summary::of(&self.0).is_fine()
    }

    /// Each scenario's verdict, in the order of the files.
    #[must_use]
    pub fn verdicts(&self) -> Vec<Verdict> {
        self.0.iter().flat_map(|file| file.verdicts.iter().map(|verdict| Verdict::of(&file.source, verdict))).collect()
    }

    /// Each error and failed check, once.
    #[must_use]
    pub fn errors(&self) -> Vec<Error> {
        self.0.iter().flat_map(|file| file.all_diagnostics().map(|(_, it)| Error::of(&file.source, it))).collect()
    }

    /// The verdicts, as `carc check` reports them.
    #[must_use]
    pub fn report(&self, format: Format) -> String {
        match format.style() {
            Style::Text(paint) => terminal::check(&self.0, false, paint),
            Style::Json => json::check(&self.0),
        }
    }

    /// The verdicts as `JUnit` XML.
    #[must_use]
    pub fn junit(&self) -> String {
        junit::check(&self.0)
    }

    /// The failures as annotations for GitHub.
    #[must_use]
    pub fn github(&self) -> String {
        github::check(&self.0)
    }

    /// What happened and why, as `carc run` tells it. It needs the record that [`Suite::run`](super::Suite::run) keeps.
    #[must_use]
    pub fn story(&self, format: Format) -> String {
        match format.style() {
            Style::Text(paint) => story::run(&self.0, paint),
            Style::Json => json::run(&self.0),
        }
    }

    /// The boards of that record as an SVG document, if there are any.
    #[must_use]
    pub fn svg(&self) -> Option<String> {
        svg::scenarios(&self.0, Language::english())
    }
}

/// The result of an audit, a comparison or a listing.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report {
    /// What the command prints.
    pub body: String,
    /// What people should know beside it.
    pub notes: Vec<String>,
    /// What is wrong with the files.
    pub errors: Vec<Error>,
    /// Whether it found what makes the command exit with status 1.
    pub differs: bool,
}

impl Report {
    pub(super) fn of(Output { body, notes, errors, differs }: Output) -> Report {
        Report { body, notes, errors: Checked(errors).errors(), differs }
    }
}

/// A suite as web pages.
#[derive(Debug)]
#[non_exhaustive]
pub struct Casebook {
    /// Each file's path and text. The first page to open is `index.html`.
    pub pages: Vec<(String, String)>,
    /// What people should know beside it.
    pub notes: Vec<String>,
    /// How the scenarios came out.
    pub checked: Checked,
}
