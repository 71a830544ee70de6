//! `carc audit`.

use std::fmt::Write;

use serde_json::{Value, json};

use super::console::Console;
use super::house_rules::HouseRules;
use super::suite::{Filter, Gathered, Paths, Suite};
use super::{Exit, Format, Outcome};
use crate::check::{Judge, Status, noticed, other_readings};
use crate::lang::Pin;
use crate::report::json;
use crate::rules::about;
use crate::text::counted;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  carc audit --builtin")]
pub struct Args {
    #[command(flatten)]
    paths: Paths,
    #[command(flatten)]
    rules: HouseRules,
    /// How to report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn no_results() -> Value {
    json!({"readings": 0, "unnoticed": []})
}

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    let as_json = console.promise_json(args.format, no_results());
    let (judge, suite) = (Judge::new(args.rules.rulebook()?), Suite::load(&args.paths)?);
    let Gathered { results, reports: faults } = suite.gather(&Filter::default(), |file, scenario| {
        let source = &file.document.source;
        let verdict = judge.judge(source, &scenario);
        match verdict.status {
            Status::Passed => (noticed(&judge, source, &scenario), None),
            Status::Error => (Vec::new(), Some(verdict)),
            Status::Failed | Status::KnownFailure => (Vec::new(), None),
        }
    })?;
    let mut unnoticed: Vec<_> = other_readings(&judge).collect();
    let tried = unnoticed.len();
    unnoticed.retain(|pin| !results.iter().any(|noticed| noticed.contains(pin)));

    if as_json {
        let entry = |pin: &Pin| json!({"id": about(pin.ruling).id, "reading": about(pin.ruling).name_of(pin.reading)});
        let keys = json!({"readings": tried, "unnoticed": unnoticed.iter().map(entry).collect::<Value>()});
        console.print(&json::document_with_errors(keys, &faults));
    } else {
        let mut text = String::new();
        for pin in &unnoticed {
            let _ = writeln!(text, "no scenario that cites it notices `rule {pin}`");
        }
        console.print(&format!("{text}{} tried, {} unnoticed\n", counted(tried, "other reading"), unnoticed.len()));
        console.complain(&faults);
    }
    Ok(Exit::of(&faults).max(Exit::differs_if(!unnoticed.is_empty())))
}
