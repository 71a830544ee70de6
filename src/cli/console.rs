//! Standard output and standard error.

use std::io::{ErrorKind, Write};

use anstream::AutoStream;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, Value};

use super::{Exit, Format, JobError, Outcome};
use crate::check::FileReport;
use crate::draw::{Paint, safe};
use crate::ide::{Output, Style};
use crate::report::{json, terminal};

pub struct Console {
    pub paint: Paint,
    error_paint: Paint,
    /// The keys to print, empty, if a command that was asked for JSON cannot do its job.
    json_on_failure: Option<Value>,
    cannot_write: bool,
    /// What was found beside the verdicts: as keys for JSON, and as notes for any other format.
    added: (Map<String, Value>, Vec<String>),
}

impl Console {
    pub fn new(choice: clap::ColorChoice) -> Console {
        let paint = |found: anstream::ColorChoice| Paint {
            colour: choice == clap::ColorChoice::Always
                || (choice == clap::ColorChoice::Auto && found != anstream::ColorChoice::Never),
        };
        let (out, error) = (AutoStream::choice(&std::io::stdout()), AutoStream::choice(&std::io::stderr()));
        Console {
            paint: paint(out),
            error_paint: paint(error),
            json_on_failure: None,
            cannot_write: false,
            added: Default::default(),
        }
    }

    /// Returns whether the format is JSON, and if so makes sure that these keys are printed even on a failure.
    pub fn promise_json(&mut self, format: Format, empty: Value) -> bool {
        self.json_on_failure = (format == Format::Json).then_some(empty);
        format == Format::Json
    }

    /// As [`Console::promise_json`], for a job that words its own result.
    pub fn style(&mut self, format: Format, empty: Value) -> Style {
        if self.promise_json(format, empty) { Style::Json } else { Style::Text(self.paint) }
    }

    pub fn show(&mut self, output: &Output) -> Exit {
        self.print(&output.body);
        if self.json_on_failure.is_none() {
            output.notes.iter().for_each(|note| Console::note(note));
            self.print_errors(&output.errors);
        }
        Exit::of(&output.errors).max(Exit::differs_if(output.differs))
    }

    /// Keeps a result that belongs to no scenario, until the result is printed.
    pub fn add(&mut self, key: &str, value: Value, notes: impl IntoIterator<Item = String>) {
        self.added.0.insert(key.into(), value);
        self.added.1.extend(notes);
    }

    /// A JSON document with those findings as its last keys. They then need no notes.
    pub fn with_added(&mut self, document: String) -> String {
        let (keys, _) = std::mem::take(&mut self.added);
        match document.strip_suffix("\n}\n").filter(|_| !keys.is_empty()) {
            Some(open) => format!("{open},{}\n", &format!("{:#}", Value::Object(keys))[1..]),
            None => document,
        }
    }

    pub fn print_added_notes(&mut self) {
        std::mem::take(&mut self.added).1.iter().for_each(|note| Console::note(note));
    }

    /// Prints a result. A reader that has gone away, as `head` does, is no error.
    pub fn print(&mut self, text: &str) {
        self.write(text.as_bytes());
    }

    /// Prints a result that need not be UTF-8.
    pub fn write(&mut self, bytes: &[u8]) {
        let mut out = AutoStream::always(std::io::stdout().lock());
        let outcome = out.write_all(bytes).and_then(|()| out.flush());
        if let Some(error) = outcome.err().filter(|error| error.kind() != ErrorKind::BrokenPipe && !self.cannot_write) {
            self.cannot_write = true;
            Console::note(&format!("the output cannot be written: {error}"));
        }
    }

    /// A progress bar on standard error, which shows only in a terminal.
    pub fn progress() -> ProgressBar {
        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
        ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
    }

    pub fn advance(progress: &ProgressBar, done: u64, total: u64) {
        if !progress.is_hidden() {
            progress.set_length(total);
            progress.set_position(done);
        }
    }

    /// Says something that is no result.
    pub fn note(line: &str) {
        let _ = writeln!(std::io::stderr(), "{}", safe(line));
    }

    /// Prints to standard error what is wrong with the files that it read.
    pub fn print_errors(&self, files: &[FileReport]) {
        let text = terminal::all_diagnostics(files, self.error_paint);
        let _ = AutoStream::always(std::io::stderr().lock()).write_all(text.trim_start_matches('\n').as_bytes());
    }

    pub fn finish(mut self, outcome: Outcome) -> Exit {
        let exit = outcome.unwrap_or_else(|JobError(files)| {
            match self.json_on_failure.take() {
                Some(keys) => self.print(&json::document(keys, &files)),
                None => self.print_errors(&files),
            }
            Exit::Error
        });
        if self.cannot_write { Exit::Error } else { exit }
    }
}
