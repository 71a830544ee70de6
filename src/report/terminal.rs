//! The report of `carc check` for people.

use std::fmt::Write;

use super::{FileReport, Paint, Summary, Tone, diagnostic};
use crate::check::{Status, Verdict};

/// More diagnostics than this for one file would scroll the first out of sight.
const MOST_SHOWN: usize = 200;

pub fn check(files: &[FileReport], verbose: bool, paint: Paint) -> String {
    let mut text = String::new();
    for file in files.iter().filter(|file| !file.verdicts.is_empty()) {
        let summary = Summary::of([file]);
        let (sign, tone) = if summary.is_fine() { ("✓", Tone::Good) } else { ("✗", Tone::Bad) };
        let (name, counts) =
            (paint.text(Tone::Plain, &file.source.name), paint.text(Tone::Faint, &format!("({summary})")));
        let _ = writeln!(text, "{} {name} {counts}", paint.text(tone, sign));
        for verdict in file.verdicts.iter().filter(|verdict| verbose || verdict.status == Status::KnownFailure) {
            let _ = writeln!(text, "    {}", heading(verdict, paint));
        }
    }
    text += &complaints(files, paint);
    let summary = Summary::of(files);
    let gap = if text.is_empty() { "" } else { "\n" };
    text + gap + &paint.text(if summary.is_fine() { Tone::Good } else { Tone::Bad }, &summary.to_string()) + "\n"
}

/// A scenario's status and title.
pub fn heading(verdict: &Verdict, paint: Paint) -> String {
    let (tone, reason) = match (verdict.status, &verdict.heading.known_failure) {
        (Status::Passed, _) => (Tone::Good, String::new()),
        (Status::KnownFailure, Some((reason, _))) => (Tone::Warning, format!(" ({reason})")),
        _ => (Tone::Bad, String::new()),
    };
    let status = paint.text(tone, &format!("{}:", verdict.status));
    format!("{status} {}{}", paint.text(Tone::Strong, &verdict.heading.title), paint.text(Tone::Plain, &reason))
}

/// Everything that is wrong in the files, each under its scenario's title.
pub fn complaints(files: &[FileReport], paint: Paint) -> String {
    let mut text = String::new();
    for file in files {
        let (mut complaints, mut latest) = (file.complaints(), None);
        for (verdict, complaint) in complaints.by_ref().take(MOST_SHOWN) {
            text.push('\n');
            if let Some(verdict) = verdict.filter(|it| latest.replace(it.heading.span) != Some(it.heading.span)) {
                let _ = writeln!(text, "{}", heading(verdict, paint));
            }
            text += &diagnostic::render(&file.source, complaint, paint);
        }
        let more = complaints.count();
        if more > 0 {
            let _ = writeln!(text, "\n… and {more} more in {}", paint.text(Tone::Plain, &file.source.name));
        }
    }
    text
}
