//! `check --snapshots`: the same `.snap` files that insta keeps, read and written without it.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::FxHashMap;
use similar::TextDiff;

use super::console::Console;
use super::suite::{Filter, Suite, SuiteFile};
use super::{Failure, files};
use crate::check::{Detail, Diagnostic, Judge, Mismatch, Status, Verdict, mismatch, snapshot, snapshot_names};
use crate::lang::{MOST_BYTES, Problem};
use crate::report::FileReport;
use crate::text::{clipped_to, counted};

const MOST_DIFF_LINES: usize = 60;
const MOST_DIFF_LETTERS: usize = 400;
const RESTORE: &str = "restore it, or write it anew with `--update`";

pub fn judge(
    suite: &Suite,
    filter: &Filter,
    judge: Judge,
    folder: &Path,
    update: bool,
) -> Result<Vec<FileReport>, Failure> {
    let names = names_by_place(suite)?;
    let (judge, written) = (Judge { detail: Detail::Events, ..judge }, AtomicUsize::new(0));
    let verdicts = suite.play(filter, |file, index, scenario| {
        let mut verdict = judge.judge(&file.document.source, &scenario);
        let path = folder.join(&file.place).join(format!("{}.snap", names[file.place.as_path()][index]));
        match compare(file, &verdict, &path, update) {
            Ok(wrote) => drop(written.fetch_add(usize::from(wrote), Ordering::Relaxed)),
            Err(diagnostic) => {
                verdict.status = if diagnostic.is_error { Status::Error } else { Status::Failed };
                verdict.diagnostics.push(*diagnostic);
            }
        }
        Verdict { transcript: None, ..verdict }
    })?;
    if update {
        Console::note(&format!("{} written", counted(written.into_inner(), "snapshot")));
    }
    Ok(suite.reports(verdicts))
}

/// The names of each file's snapshots, by the file's place in its suite.
fn names_by_place(suite: &Suite) -> Result<FxHashMap<&Path, Vec<String>>, Failure> {
    let mut files = FxHashMap::default();
    for file in suite.files.iter().filter(|file| file.document.titles().len() > 0) {
        if let Some(other) = files.insert(file.place.as_path(), &file.document) {
            let message =
                format!("{} and {} would share their snapshots", other.source.name, file.document.source.name);
            return Err(Failure::of_call(message, "name a folder that holds both, or rename one"));
        }
    }
    Ok(files.into_iter().map(|(place, document)| (place, snapshot_names(document.titles()))).collect())
}

/// Holds a scenario against its snapshot, and tells whether that was written. One that fails has nothing worth keeping.
fn compare(file: &SuiteFile, verdict: &Verdict, path: &Path, update: bool) -> Result<bool, Box<Diagnostic>> {
    let Some(new) = verdict.transcript.as_deref().filter(|_| verdict.is_fine()).map(snapshot) else { return Ok(false) };
    let about = |message: &str, help: &str| {
        Problem::new(verdict.heading.span, format!("the snapshot {} {message}", path.display()), help)
    };
    let stored = match path.exists().then(|| files::read(path)).transpose() {
        Err(problem) if !update => {
            return Err(Box::new(about(&format!("is no snapshot: {}", problem.message), RESTORE).into()));
        }
        read => read.unwrap_or_default(),
    };
    let found = stored.as_ref().and_then(|stored| mismatch(&stored.text, &new));
    if stored.is_some() && found.is_none() {
        return Ok(false);
    }
    if update {
        let source = serde_json::Value::from(file.document.source.name.as_str());
        let text = format!("---\nsource: {source}\n---\n{new}");
        if text.len() > MOST_BYTES {
            return Err(Box::new(about("would be larger than 16 MiB", "split the scenario").into()));
        }
        let written = files::replace(path, text.as_bytes());
        return written.map(|()| true).map_err(|Failure(faults)| {
            let problem = &faults[0].problems[0].problem;
            Box::new(about(problem.message.trim_start_matches("this "), &problem.help).into())
        });
    }
    Err(Box::new(match found {
        None => Diagnostic::failure(about("is missing", "run again with `--update` to write it")),
        Some(Mismatch::NoSnapshot) => about("is no snapshot", RESTORE).into(),
        Some(Mismatch::LaterFormat(format)) => {
            let message = format!("has format {format}, from a later carc");
            about(&message, "install that carc, or write it anew with `--update`").into()
        }
        Some(Mismatch::Differs(old)) => {
            let diff = TextDiff::from_lines(format!("{old}\n"), new).unified_diff().to_string();
            Diagnostic {
                notes: diff.lines().take(MOST_DIFF_LINES).map(|it| clipped_to(it, MOST_DIFF_LETTERS).into()).collect(),
                ..Diagnostic::failure(about("differs", "if that is as it should be, run again with `--update`"))
            }
        }
    }))
}
