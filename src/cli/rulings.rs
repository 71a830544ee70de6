//! `carc rulings`.

use serde_json::{Value, json};

use super::console::Console;
use super::house_rules::HouseRules;
use super::language::LanguageArg;
use super::suite::{LoadedSuite, LookIn};
use super::{Format, Outcome};
use crate::ide::listings;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  carc rulings farmer       those that speak of farmers
  carc rulings can a monk flee from the plague
  carc rulings plague footnote 9
  carc rulings --missing    those that no scenario cites")]
pub struct Args {
    /// A question, keywords, part of an id, or the names of two expansions; the best answers come first
    text: Vec<String>,
    /// Only rulings that the folder defines and no scenario cites; finding one is exit status 1
    #[arg(long)]
    missing: bool,
    #[command(flatten)]
    scenarios: LookIn,
    #[command(flatten)]
    rules: HouseRules,
    #[command(flatten)]
    language: LanguageArg,
    /// How to report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn no_results() -> Value {
    json!({"rulings": []})
}

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    let style = console.style(args.format, no_results());
    let (_, set) = args.rules.read()?;
    let suite = LoadedSuite::load(&args.scenarios.paths(), &set)?;
    Ok(console.show(&listings::rulings(&suite, &args.text, args.missing, args.language.language(), style)?))
}
