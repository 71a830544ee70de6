//! `carc report`.

mod publish;

use std::path::PathBuf;

use super::console::Console;
use super::engine::EngineArgs;
use super::house_rules::{HouseRules, file_of, rival};
use super::language::LanguageArg;
use super::suite::{FilterArgs, LoadedSuite, Paths};
use super::writer::Writer;
use super::{Exit, Outcome, files};
use crate::casebook::{App, Options, compliance};
use crate::check::{Judge, Summary};
use crate::draw::safe;
use crate::ide::casebook::{self, Built};
use crate::ide::engine;
use publish::publish;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  carc report --out casebook                            then open casebook/index.html
  carc report --out casebook --against first-edition    with each disagreement side by side
  carc report --out casebook --engine ./my-engine       with a page on how that program plays")]
pub struct Args {
    #[command(flatten)]
    paths: Paths,
    /// The folder to write it in. Files that carc did not write there are left alone
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace a file with a page's name even if it is read-only or carc did not write it; never an input
    #[arg(long)]
    force: bool,
    /// Also show what comes out differently under this .rules file, built-in set or ID=VALUE
    #[arg(long, value_name = "RULES")]
    against: Option<String>,
    /// Link each scenario to the browser app at this address, which may be a path from the casebook's top
    #[arg(long, value_name = "ADDRESS", value_parser = app_at)]
    app: Option<App>,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    rules: HouseRules,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    engine: EngineArgs,
}

fn app_at(address: &str) -> Result<App, &'static str> {
    App::at(address).ok_or("write a web address such as https://example.org/carc/, or a path such as ../")
}

/// A failing scenario is something to show, so only an error changes the exit status.
pub fn main(args: &Args, console: &mut Console) -> Outcome {
    let (sets, _) = args.rules.rule_sets()?;
    let (rulebook, set) = (sets.rulebook(), sets.overrides());
    let other = args.against.as_ref().map(|name| rival(&sets, name)).transpose()?.map(|it| it.over(&rulebook));
    let suite = LoadedSuite::load(&args.paths.or_builtin(), &set)?.knowing(&other);
    let against = args.against.as_deref().zip(other);
    let judge = Judge::new(rulebook.clone());
    let played = args.engine.start()?.map(|it| engine::compliance(&suite, &args.filter.filter(), &judge, &it));
    let (page, by_engine) = played.transpose()?.unzip();
    let options = Options { language: args.language.chosen, app: args.app.clone() };
    let Built { mut pages, notes, reports } =
        casebook::build(&suite, &args.filter.filter(), rulebook, &set, against, &options)?;
    pages.extend(page);
    for note in &notes {
        Console::note(note);
    }
    let inputs = suite.inputs().chain(args.rules.files()).chain(args.against.as_deref().and_then(file_of));
    publish(&args.out, &pages, &Writer::new(inputs, args.force))?;
    let (reports, what, first) = match by_engine {
        Some(reports) => (reports, "compliance page", compliance::ADDRESS),
        None => (reports, "casebook", "index.html"),
    };
    let summary = Summary::of(&reports);
    if summary.errors > 0 {
        console.print_errors(&reports);
    }
    console.print(&format!("{summary}\nThe {what} is at {}\n", safe(&files::name_of(&args.out.join(first)))));
    Ok(if summary.errors > 0 { Exit::Error } else { Exit::Holds })
}
