//! `carc explain`.

use super::console::Console;
use super::house_rules::HouseRules;
use super::language::LanguageArg;
use super::suite::{LoadedSuite, LookIn, built_in_suite};
use super::{Exit, Outcome};
use crate::ide::explain;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  carc explain base.farms")]
pub struct Args {
    /// The ruling's id, as `carc rulings` lists it
    id: String,
    #[command(flatten)]
    scenarios: LookIn,
    #[command(flatten)]
    rules: HouseRules,
    #[command(flatten)]
    language: LanguageArg,
}

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    let (rulebook, set) = args.rules.read()?;
    let suite = LoadedSuite::load(&args.scenarios.paths(), &set)?;
    console.print(&explain::ruling(
        &suite,
        &rulebook,
        &args.id,
        args.language.language(),
        console.paint,
        built_in_suite,
    )?);
    Ok(Exit::Holds)
}
