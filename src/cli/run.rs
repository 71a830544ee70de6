//! `carc run`.

use std::path::PathBuf;

use serde_json::json;

use super::console::Console;
use super::house_rules::HouseRules;
use super::language::LanguageArg;
use super::pictures::Output;
use super::suite::{FilterArgs, LoadedSuite, Paths};
use super::{Exit, Outcome, examples};
use crate::check::Detail;
use crate::draw::svg;
use crate::ide::example;
use crate::report::example::Style;
use crate::report::{json, story};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  carc run my-ruling.carc --steps
  carc run --builtin --title \"tied knights\"
  carc run my-ruling.carc --out board.png
  carc run my-ruling.carc --format mediawiki --out pictures
  carc run friday.jcz")]
pub struct Args {
    /// A .carc file, a JCloisterZone saved game, or - for standard input
    #[arg(required_unless_present = "builtin")]
    file: Option<PathBuf>,
    /// Take the scenarios that are built into carc
    #[arg(long)]
    builtin: bool,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    rules: HouseRules,
    /// Draw the board after every step, not only at the end; of a large board, the part around that step
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    output: Output,
    /// For bbcode and markdown, the web address of the folder that will hold the pictures
    #[arg(long, value_name = "ADDRESS")]
    pictures_at: Option<String>,
    #[command(flatten)]
    language: LanguageArg,
}

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    let as_json = console.promise_json(args.output.format(), json!({"scenarios": []}));
    let detail = if args.steps && !as_json { Detail::Closeups } else { Detail::Events };
    let (rulebook, set) = args.rules.read()?;
    let paths = Paths { named: args.file.iter().cloned().collect(), builtin: args.builtin, jcz: false };
    let (suite, filter) = (LoadedSuite::load(&paths, &set)?, args.filter.filter());
    let overridden = suite.overridden(&filter, &set)?;
    console.add("pinned", overridden.json(), overridden.note());
    let (language, inputs) = (args.language.language(), suite.inputs().chain(args.rules.files()));
    let files = if let Some(markup) = args.output.markup() {
        let style = Style { markup, language, pictures_at: args.pictures_at.as_deref().unwrap_or_default() };
        let (example, files) = example::write(&suite, &filter, rulebook, style)?;
        console.print_errors(&files);
        let (writer, out) = args.output.target(inputs);
        examples::deliver(&example, out, &writer, console)?;
        files
    } else {
        let files = suite.run(&filter, rulebook, detail)?;
        if args.output.is_picture() {
            console.print_errors(&files);
            svg::scenarios(&files, language).map(|svg| args.output.deliver(svg, inputs, console)).transpose()?;
        } else {
            let text = if as_json { console.with_added(json::run(&files)) } else { story::run(&files, console.paint) };
            console.print(&text);
        }
        files
    };
    console.print_added_notes();
    Ok(Exit::of(&files))
}
