//! Each kind of file that carc reads, from its bytes to the reports. A panic is an error, and so is a broken promise.
//!
//! This is a module of the library under `--cfg carc_fuzz`, since most of what it calls is private.

#![allow(clippy::missing_panics_doc)]

use std::sync::LazyLock;

use crate::check::{Detail, FileReport, Judge, Mismatch, Status, mismatch, snapshot};
use crate::draw::Paint;
use crate::lang::{self, Document};
use crate::report::{github, json, junit, story, terminal};
use crate::rules::{Catalogue, default_rulebook};
use crate::source::{SavedAs, Source};

const EXAMPLE: &str = include_str!("../examples/base.carc");
const PLAIN: Paint = Paint { colour: false };

/// A `.carc` file. Formatting it changes no verdict.
pub fn carc(bytes: &[u8]) {
    let (judge, catalogue) = (judge(), Catalogue::default());
    let file = checked(Document::read("a.carc", bytes), &judge, &catalogue);
    report(&file);
    if let Some(text) = formatted(bytes) {
        let after = checked(Document::parse(Source::new("a.carc", text)), &judge, &catalogue);
        assert_eq!(outcomes(&file), outcomes(&after), "formatting changes a verdict");
    }
}

/// A saved wiki page. Once it is recorded, every passage is found again as it was.
#[cfg(feature = "cli")]
pub fn page(bytes: &[u8]) {
    use crate::ide::page::{Citing, Comparison, Record};
    use crate::report::page::{Status, json, text};

    let Ok(page) = crate::wiki::Page::read(bytes) else { return };
    let update = Comparison::new(&page, "a", &[]).unwrap().update("".as_ref(), None);
    let (path, written, _) = update.ok().expect("a new page can be recorded").records.remove(0);
    assert_eq!(Catalogue::default().add_file(&written), []);
    let records = [Record::read(path, Source::new("", written)).ok().expect("what is written can be read")];
    let (comparison, citing) = (Comparison::new(&page, "a", &records).unwrap(), Citing::default());
    let rows = comparison.rows(&citing);
    assert!(rows.iter().all(|row| row.status == Status::Untested && row.was.is_none()));
    std::hint::black_box((json("a", &rows), text("a", &rows, PLAIN)));
}

/// A `.rules` file. Formatting it changes no reading, and scenarios can be played under it.
pub fn rules(bytes: &[u8]) {
    let Some(source) = decoded(bytes) else { return };
    let read = |source: &Source| {
        lang::read_rules(source, &Catalogue::default()).map(|overrides| {
            overrides.iter().map(|rule_override| (rule_override.ruling, rule_override.reading)).collect::<Vec<_>>()
        })
    };
    let readings = read(&source);
    if let Some(text) = formatted(bytes) {
        assert_eq!(read(&Source::new("", text)).ok(), readings.clone().ok(), "formatting changes a reading");
    }
    let mut judge = judge();
    match readings {
        Ok(readings) => readings.into_iter().for_each(|(ruling, reading)| judge.rulebook.set(ruling, reading)),
        Err(problems) => return report(&FileReport::of_problems(source, problems)),
    }
    report(&checked(Document::read("a.carc", EXAMPLE.as_bytes()), &judge, &Catalogue::default()));
    let _ = crate::study::Simulation::new(crate::rules::Uses::everything(), judge.rulebook, 2).play(0);
}

/// A `rulings.toml`. A scenario can cite each ruling that it adds.
pub fn rulings(bytes: &[u8]) {
    let Some(source) = decoded(bytes) else { return };
    let mut catalogue = Catalogue::default();
    let built_in = catalogue.all().count();
    let errors = catalogue.add_file(&source.text);
    report(&FileReport::of_problems(source, errors));
    for about in catalogue.all().skip(built_in) {
        let text = format!("scenario \"a\" {{ ruling {}; expect red score 0 }}", about.id);
        let file = checked(Document::read("a.carc", text.as_bytes()), &judge(), &catalogue);
        assert!(file.verdicts[0].is_fine(), "`{}` cannot be cited", about.id);
    }
}

/// A saved game. It is refused, or becomes a formatted scenario that can be read.
pub fn jcz(bytes: &[u8]) {
    let Some(source) = decoded(bytes) else { return };
    match crate::jcz::import(&source, &[]) {
        Ok(text) => {
            let file = checked(Document::read("a.jcz", text.as_bytes()), &judge(), &Catalogue::default());
            report(&file);
            let is_valid = file.problems.is_empty() && file.verdicts.iter().all(|it| it.status != Status::Error);
            assert!(is_valid, "the translation is at fault:\n{text}{}", terminal::all_diagnostics(&[file], PLAIN));
            assert_eq!(formatted(text.as_bytes()), Some(text), "the translation is not formatted");
        }
        Err(problem) => report(&FileReport::of_problems(source, [problem])),
    }
}

/// A `.snap` file, held against real snapshots and against itself.
pub fn snap(bytes: &[u8]) {
    static REAL: LazyLock<Vec<(Status, Option<String>)>> =
        LazyLock::new(|| outcomes(&checked(Document::read("", EXAMPLE.as_bytes()), &judge(), &Catalogue::default())));
    let Some(source) = decoded(bytes) else { return };
    let real = REAL[bytes.len() % REAL.len()].1.as_deref().unwrap_or_default();
    if let Some(Mismatch::Differs(body)) = mismatch(&source.text, real) {
        let own = body.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
        assert!(mismatch(&source.text, &own).is_none(), "a snapshot differs from itself");
        formatted(body.as_bytes());
    }
}

fn judge() -> Judge {
    Judge { detail: Detail::Events, wants_checks: false, ..Judge::new(default_rulebook()) }
}

fn decoded(bytes: &[u8]) -> Option<Source> {
    Source::decode("a", bytes).ok()
}

fn checked(document: Document, judge: &Judge, catalogue: &Catalogue) -> FileReport {
    let verdict = |index| judge.judge(&document.source, &document.scenario(index, catalogue));
    let verdicts = (0..document.titles().len()).map(verdict).collect();
    FileReport { source: document.source, problems: document.problems.into_iter().map(Into::into).collect(), verdicts }
}

fn outcomes(file: &FileReport) -> Vec<(Status, Option<String>)> {
    file.verdicts.iter().map(|verdict| (verdict.status, verdict.transcript.as_deref().map(snapshot))).collect()
}

fn report(file: &FileReport) {
    let files = std::slice::from_ref(file);
    // `run` draws each diagnostic as `check` does, which is slow, so the two take turns.
    let text = if file.source.text.len().is_multiple_of(2) {
        terminal::check(files, true, PLAIN)
    } else {
        story::run(files, PLAIN)
    };
    std::hint::black_box((text, json::run(files), junit::check(files), github::check(files)));
}

/// The formatted text, if the formatter takes the file. Formatting it again changes nothing.
fn formatted(bytes: &[u8]) -> Option<String> {
    let text = lang::format(&decoded(bytes)?).ok()?;
    std::hint::black_box(SavedAs::of(bytes).encode(&text));
    assert_eq!(
        lang::format(&Source::new("a", text.as_str())).as_ref(),
        Ok(&text),
        "formatting twice differs from once"
    );
    Some(text)
}
