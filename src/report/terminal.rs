//! The report of `carc check` for people.

use std::fmt::Write;

use super::diagnostic;
use crate::check::{Caveats, FileReport, Status, Summary, Verdict};
use crate::draw::{Paint, Tone};
use crate::text::{counted, list};

/// More diagnostics than this for one file would scroll the first out of sight.
const MAX_SHOWN: usize = 200;

pub fn check(files: &[FileReport], verbose: bool, paint: Paint) -> String {
    let mut text = String::new();
    let is_shown = |verdict: &Verdict| verbose || verdict.status != Status::Unsupported;
    for file in files.iter().filter(|file| file.verdicts.iter().any(is_shown)) {
        let summary = Summary::of([file]);
        let (sign, tone) = if summary.is_fine() { ("✓", Tone::Good) } else { ("✗", Tone::Bad) };
        let (name, counts) =
            (paint.text(Tone::Plain, &file.source.name), paint.text(Tone::Faint, &format!("({summary})")));
        let _ = writeln!(text, "{} {name} {counts}", paint.text(tone, sign));
        for verdict in file.verdicts.iter().filter(|verdict| verbose || verdict.status == Status::KnownFailure) {
            let _ = writeln!(text, "    {}", heading(verdict, paint));
            for failure in verdict.diagnostics.iter().filter(|_| verdict.status == Status::KnownFailure) {
                let (line, _) = file.source.position(failure.problem.span);
                let _ =
                    writeln!(text, "      {}", paint.text(Tone::Faint, &format!("line {line}: {}", failure.summary())));
            }
        }
    }
    text += &all_diagnostics(files, paint);
    let summary = Summary::of(files);
    let gap = if text.is_empty() { "" } else { "\n" };
    text + gap
        + &caveats(files, paint)
        + &paint.text(if summary.is_fine() { Tone::Good } else { Tone::Bad }, &summary.to_string())
        + "\n"
}

/// One line on how many verdicts rest on something that no source confirms, if any do.
fn caveats(files: &[FileReport], paint: Paint) -> String {
    let played = || files.iter().flat_map(|it| &it.verdicts).filter(|it| it.status != Status::Unsupported);
    let count = |has: fn(&Caveats) -> bool| played().filter(|it| has(&it.caveats)).count();
    let counts = [
        (count(|it| !it.open_rulings.is_empty()), "an open ruling"),
        (count(|it| !it.stand_ins.is_empty()), "a stand-in piece"),
    ];
    let parts =
        counts.into_iter().filter(|&(count, _)| count > 0).enumerate().map(|(index, (count, what))| match index {
            0 => format!("{} {} on {what}", counted(count, "verdict"), if count == 1 { "rests" } else { "rest" }),
            _ => format!("{count} on {what}"),
        });
    match list(parts, "and") {
        line if line.is_empty() => line,
        line => paint.text(Tone::Warning, &format!("{line}; `--verbose` says which.")) + "\n",
    }
}

/// A scenario's status and title, and what the verdict rests on.
pub fn heading(verdict: &Verdict, paint: Paint) -> String {
    let (tone, reason) = match (verdict.status, verdict.excuse()) {
        (Status::Passed, _) => (Tone::Good, String::new()),
        (_, Some(excuse)) => (Tone::Warning, format!(" ({excuse})")),
        _ => (Tone::Bad, String::new()),
    };
    let status = paint.text(tone, &format!("{}:", verdict.status));
    let caveats = if verdict.caveats.is_empty() { String::new() } else { format!(" ({})", verdict.caveats) };
    let title = paint.text(Tone::Strong, &verdict.heading.title);
    format!("{status} {title}{}", paint.text(Tone::Plain, &(reason + &caveats)))
}

/// Everything that is wrong in the files, each under its scenario's title.
pub fn all_diagnostics(files: &[FileReport], paint: Paint) -> String {
    let mut text = String::new();
    for file in files {
        let (mut all_diagnostics, mut latest) = (file.all_diagnostics(), None);
        for (verdict, complaint) in all_diagnostics.by_ref().take(MAX_SHOWN) {
            text.push('\n');
            if let Some(verdict) = verdict.filter(|it| latest.replace(it.heading.span) != Some(it.heading.span)) {
                let _ = writeln!(text, "{}", heading(verdict, paint));
            }
            text += &diagnostic::render(&file.source, complaint, paint);
        }
        let more = all_diagnostics.count();
        if more > 0 {
            let _ = writeln!(text, "\n… and {more} more in {}", paint.text(Tone::Plain, &file.source.name));
        }
    }
    text
}
