//! JUnit XML for CI servers.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use rustc_hash::FxHashSet;

use super::diagnostic;
use crate::check::{Diagnostic, FileReport, Status};
use crate::draw::Paint;
use crate::draw::paint::safe_in_xml;
use crate::source::Source;

pub fn check(files: &[FileReport]) -> String {
    let (mut report, mut taken) = (Report::new("carc"), FxHashSet::default());
    for file in files {
        let name = safe_in_xml(if file.source.name.is_empty() { "carc" } else { &file.source.name });
        let mut suite = TestSuite::new(&*name);
        let mut add = |title: &str, line: usize, status| {
            // CI servers merge cases of one name, and may then show a pass in place of a failure.
            let title = safe_in_xml(title);
            let placed = format!("{title} ({name}:{line})");
            let mut names =
                [title, placed.clone()].into_iter().chain((2..=usize::MAX).map(|count| format!("{placed} {count}")));
            let mut case = TestCase::new(names.find(|it| taken.insert(it.clone())).unwrap_or_default(), status);
            case.set_classname(&*name);
            suite.add_test_case(case);
        };
        if !file.problems.is_empty() && file.verdicts.iter().all(|verdict| verdict.status != Status::Error) {
            add("(the file)", 1, unsuccessful(NonSuccessKind::Error, &file.source, &file.problems));
        }
        for verdict in &file.verdicts {
            let status = match verdict.status {
                Status::Passed => TestCaseStatus::success(),
                Status::Failed => unsuccessful(NonSuccessKind::Failure, &file.source, &verdict.diagnostics),
                Status::Error => unsuccessful(NonSuccessKind::Error, &file.source, &verdict.diagnostics),
                Status::KnownFailure | Status::Unsupported => {
                    let mut skipped = TestCaseStatus::skipped();
                    skipped.set_message(safe_in_xml(verdict.excuse().unwrap_or_default()));
                    skipped
                }
            };
            add(&verdict.heading.title, file.source.line_of(verdict.heading.span), status);
        }
        report.add_test_suite(suite);
    }
    report.to_string().unwrap_or_default()
}

fn unsuccessful(kind: NonSuccessKind, source: &Source, diagnostics: &[Diagnostic]) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(kind);
    let whole: String = diagnostics.iter().map(|it| diagnostic::render(source, it, Paint::default())).collect();
    status.set_message(safe_in_xml(&diagnostics.first().map(Diagnostic::summary).unwrap_or_default()));
    status.set_description(whole.lines().map(safe_in_xml).collect::<Vec<_>>().join("\n"));
    status
}
