//! A call that asks for help, or whose arguments cannot be read.

use std::ffi::OsString;

use serde_json::{Value, json};

use super::console::Console;
use super::{Exit, JobError, audit, compare, expansions, page, rulings, simulate, tiles};
use crate::check::{FileReport, Summary};
use crate::report::json;

/// Shows the help, or what is wrong with the arguments: as JSON too, if they ask for that.
pub fn print(error: &clap::Error) -> Exit {
    let _ = error.print();
    if !error.use_stderr() {
        return Exit::Holds;
    }
    let arguments: Vec<_> = std::env::args_os().collect();
    if asks_for_json(&arguments) {
        let JobError(files) = JobError::of_call(first_paragraph(error), "`carc --help` shows the calls");
        let keys = arguments.iter().skip(1).find_map(|it| no_results(it.to_str()?, &files)).unwrap_or_default();
        Console::new(clap::ColorChoice::Never).print(&json::document(keys, &files));
    }
    Exit::Error
}

fn asks_for_json(arguments: &[OsString]) -> bool {
    arguments.windows(2).any(|pair| (pair[0] == "--format" && pair[1] == "json") || pair[1] == "--format=json")
}

fn first_paragraph(error: &clap::Error) -> String {
    let message = error.to_string();
    let lines: Vec<_> = message.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
    lines.join(" ").trim_start_matches("error: ").into()
}

/// The keys that a command's JSON always has, if the word is a command that has JSON.
fn no_results(command: &str, errors: &[FileReport]) -> Option<Value> {
    Some(match command {
        "check" | "run" => json!({"summary": Summary::of(errors), "scenarios": []}),
        "audit" => audit::no_results(),
        "compare" => compare::no_results(),
        "expansions" => expansions::no_results(),
        "page" => page::no_results(),
        "rulings" => rulings::no_results(),
        "simulate" => simulate::no_results(),
        "tiles" => tiles::no_results(),
        _ => return None,
    })
}
