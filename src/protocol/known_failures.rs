//! The list of the scenarios that an engine is known to fail.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::{Diagnostic, FileReport, Status, Verdict};
use crate::lang::KnownFailure;
use crate::source::{Problem, Source};

/// A line is a scenario's title, or `FILE: TITLE`. One that starts with `#` is a comment.
pub struct KnownFailures<'a> {
    source: &'a Source,
    /// Each entry with its line number.
    entries: FxHashMap<String, usize>,
}

/// An entry as it is compared, so that it does not matter how an editor has spaced or typeset it.
fn key(text: &str) -> String {
    let plain = crate::source::typed::plain(text).replace(['“', '”'], "\"").replace(['‘', '’'], "'").replace('\\', "/");
    plain
        .split(|it: char| it.is_whitespace() || it.is_control())
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

fn is_entry(line: &str) -> bool {
    !line.trim().is_empty() && !line.trim_start().starts_with('#')
}

/// The two ways to list a scenario: with its file, and without.
fn entries_for(source: &Source, verdict: &Verdict) -> [String; 2] {
    let (file, title) = (source.name.trim_start_matches("./"), &verdict.heading.title);
    // A comment sign at the start would hide the line.
    [key(&format!("{}{file}: {title}", if file.starts_with('#') { "./" } else { "" })), key(title)]
}

/// Whether the engine has failed the scenario, or failed to play it. A mistake in the file is not its fault.
fn is_engines_failure(verdict: &Verdict) -> bool {
    verdict.status == Status::Failed || verdict.is_engine_fault
}

impl KnownFailures<'_> {
    pub fn read(source: &Source) -> KnownFailures<'_> {
        let lines = source.text.lines().zip(1..).filter(|(line, _)| is_entry(line));
        KnownFailures { source, entries: lines.map(|(line, number)| (key(line), number)).collect() }
    }

    fn line_of(&self, source: &Source, verdict: &Verdict) -> Option<usize> {
        entries_for(source, verdict).iter().find_map(|it| self.entries.get(it).copied())
    }

    /// Makes each listed failure a known one, and each listed pass a failure.
    pub fn apply(&self, files: &mut [FileReport]) {
        for FileReport { source, verdicts, .. } in files {
            for verdict in verdicts {
                let Some(line) = self.line_of(source, verdict) else { continue };
                let (span, place) = (verdict.heading.span, format!("line {line} of {}", self.source.name));
                if verdict.status == Status::Passed {
                    let problem = Problem::new(span, "this known failure passes", format!("delete {place}"));
                    (verdict.status, verdict.diagnostics) = (Status::Failed, vec![Diagnostic::failure(problem)]);
                } else if is_engines_failure(verdict) {
                    verdict.status = Status::KnownFailure;
                    verdict.heading.known_failure = Some(KnownFailure { span, reason: place, because: Vec::new() });
                }
            }
        }
    }

    /// The list without what now passes, and with what now fails. Comments and all other lines stay.
    pub fn updated(&self, files: &[FileReport]) -> String {
        let all = || files.iter().flat_map(|file| file.verdicts.iter().map(|verdict| (&*file.source, verdict)));
        let passed = all().filter(|(_, verdict)| verdict.status == Status::Passed);
        let mended: FxHashSet<_> = passed.flat_map(|(source, verdict)| entries_for(source, verdict)).collect();
        let kept = self.source.text.lines().filter(|line| !is_entry(line) || !mended.contains(&key(line)));
        let is_kept = |entry: &String| self.entries.contains_key(entry) && !mended.contains(entry);
        let failed = all().filter(|it| is_engines_failure(it.1)).map(|(source, verdict)| entries_for(source, verdict));
        let new = failed.filter(|entries| !entries.iter().any(is_kept)).map(|[with_file, _]| with_file);
        kept.map(String::from).chain(new).fold(String::new(), |text, line| text + &line + "\n")
    }
}
