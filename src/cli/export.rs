//! `carc export`.

use serde_json::json;

use super::console::Console;
use super::house_rules::HouseRules;
use super::suite::{FilterArgs, LoadedSuite, Paths};
use super::{Exit, Format, JobError, Outcome};
use crate::check::Judge;
use crate::ide::engine::{self, Selection};
use crate::ide::rule_sets;
use crate::rules::Standing;
use crate::text::{any_of, clipped};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  carc export --builtin --only base              the built-in scenarios of the base game
  carc export --builtin --standing rule,faq      only what a source confirms
  carc export --schema                           the JSON Schema of all that")]
pub struct Args {
    #[command(flatten)]
    paths: Paths,
    /// Only scenarios that need no other expansions than these; repeatable, or separated by commas
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    only: Vec<String>,
    /// Only scenarios whose rulings all have one of these standings; repeatable, or separated by commas
    #[arg(long = "standing", value_name = "STANDING", value_delimiter = ',')]
    standings: Vec<String>,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    rules: HouseRules,
    /// JSON is the only format
    #[arg(long, value_parser = ["json"], hide = true)]
    format: Option<String>,
    /// Print the JSON Schema of the output instead
    #[arg(long)]
    schema: bool,
}

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    if args.schema {
        console.print(crate::protocol::SCHEMA);
        return Ok(Exit::Holds);
    }
    console.promise_json(Format::Json, json!({"scenarios": []}));
    let only = (!args.only.is_empty()).then(|| rule_sets::uses(&args.only)).transpose()?;
    let standings = (!args.standings.is_empty()).then(|| args.standings.iter().map(|it| standing(it)).collect());
    let selection = Selection { only, standings: standings.transpose()? };
    let (rulebook, set) = args.rules.read()?;
    let suite = LoadedSuite::load(&args.paths.or_builtin(), &set)?;
    let judge = Judge { wants_checks: false, ..Judge::new(rulebook) };
    let output = engine::export(&suite, &args.filter.filter(), &selection, &judge)?;
    console.print_errors(&output.errors);
    Ok(console.show(&output))
}

fn standing(name: &str) -> Result<Standing, JobError> {
    use Standing::{Faq, Footnote, Note, Open, Rule, Unofficial};
    let all = [Rule, Faq, Footnote, Unofficial, Open, Note];
    all.into_iter().find(|it| it.name().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        let help = format!("write {}", any_of(all.map(Standing::name)));
        JobError::of_call(format!("there is no standing `{}`", clipped(name)), help)
    })
}
