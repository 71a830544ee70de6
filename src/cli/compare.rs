//! `carc compare`.

use std::path::Path;

use serde_json::json;

use super::console::Console;
use super::house_rules::Sides;
use super::suite::{Filter, Paths, Suite};
use super::{Exit, Format, Outcome, files};
use crate::check::{Judge, Status, compare, disputed};
use crate::report::differences::{Compared, Comparison};
use crate::report::json;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  carc compare default first-edition
  carc compare default friday.rules game.jcz     who would have won under our rules?")]
pub struct Args {
    #[command(flatten)]
    sides: Sides,
    #[command(flatten)]
    paths: Paths,
    #[command(flatten)]
    filter: Filter,
    /// How to report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    let as_json = console.promise_json(args.format, json!({"differences": []}));
    let judges = args.sides.rulebooks()?.map(|rulebook| Judge { wants_checks: false, ..Judge::new(rulebook) });
    let rulebooks = judges.each_ref().map(|judge| &judge.rulebook);
    let (disputed, suite) = (disputed(rulebooks), Suite::load(&args.paths.or_builtin())?);
    let results = suite.play(&args.filter, |file, _, mut scenario| {
        let source = file.document.source.clone();
        // A saved game pins and checks the rules that it was played under, and the question is how it would go under others.
        if files::has_extension(Path::new(&source.name), "jcz") {
            scenario.pins.retain(|pin| !disputed.contains(&pin.ruling));
            scenario.script.retain(|line| !line.is_check());
        }
        let difference = compare(&source, &scenario, judges.each_ref());
        let error =
            difference.is_none().then(|| judges[0].judge(&source, &scenario)).filter(|it| it.status == Status::Error);
        let pinned =
            disputed.iter().copied().filter(|&ruling| scenario.pins.iter().any(|pin| pin.ruling == ruling)).collect();
        (Compared { source, heading: scenario.heading, difference, pinned }, error)
    })?;
    let (scenarios, errors): (Vec<Vec<_>>, Vec<Vec<_>>) =
        results.into_iter().map(|file| file.into_iter().unzip()).unzip();
    let faults = suite.reports(errors.into_iter().map(|file| file.into_iter().flatten().collect()));
    let comparison = Comparison {
        names: args.sides.names(),
        rulebooks,
        disputed,
        scenarios: scenarios.into_iter().flatten().collect(),
    };
    if as_json {
        console.print(&json::document_with_errors(comparison.json(), &faults));
    } else {
        console.print(&comparison.text(console.paint));
        console.complain(&faults);
    }
    Ok(Exit::of(&faults).max(Exit::differs_if(comparison.differences().next().is_some())))
}
