//! `carc expansions`.

use serde_json::{Value, json};

use super::console::Console;
use super::keywords::mentions;
use super::{Exit, Failure, Format, Outcome};
use crate::report::expansions::{self, Row};
use crate::report::json;
use crate::rules::{ALL, Uses};
use crate::text::{clipped, suggest};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  carc expansions           the table of them all
  carc expansions gifts     one of them, with its rulings in full")]
pub struct Args {
    /// A name that `use` takes, or words of an expansion's title; its rulings are then listed in full
    text: Vec<String>,
    /// How to report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn no_results() -> Value {
    json!({"expansions": []})
}

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    let as_json = console.promise_json(args.format, no_results());
    let wanted = args.text.join(" ").trim().to_lowercase();
    let mut rows: Vec<_> = ALL.iter().map(|contents| Row::of(contents)).collect();
    if rows.iter().any(|row| row.names.contains(&&*wanted)) {
        rows.retain(|row| row.names.contains(&&*wanted));
    } else {
        rows.retain(|row| mentions(&format!("{} {}", row.contents.title, row.names.join(" ")), &args.text));
    }
    if rows.is_empty() {
        let help = suggest(&wanted, Uses::all_names(), "`carc expansions` lists them all");
        return Err(Failure::of_call(format!("no expansion fits `{}`", clipped(&wanted)), help));
    }
    console.print(&if as_json {
        json::document(expansions::json(&rows), &[])
    } else if wanted.is_empty() {
        expansions::table(&rows, console.paint) + &expansions::key()
    } else {
        expansions::table(&rows, console.paint) + &expansions::in_full(&rows, console.paint)
    });
    Ok(Exit::Holds)
}
