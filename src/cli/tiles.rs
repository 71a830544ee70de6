//! `carc tiles`.

use serde_json::{Value, json};

use super::console::Console;
use super::pictures::{Output, without_markups};
use super::{Exit, Outcome};
use crate::ide::listings;
use crate::report::json;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  carc tiles base\n  carc tiles cloister\n  carc tiles D\n  carc tiles base --out base.svg"
)]
#[command(mut_arg("format", without_markups))]
pub struct Args {
    /// A tile's or a block's name, or words that its expansion, edges and marks must hold
    text: Vec<String>,
    #[command(flatten)]
    output: Output,
}

pub fn no_results() -> Value {
    json!({"tiles": [], "blocks": []})
}

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    let as_json = console.promise_json(args.output.format(), no_results());
    let list = listings::tiles(&args.text)?;
    if args.output.is_picture() {
        args.output.deliver(list.svg(), [], console)?;
    } else {
        console.print(&if as_json { json::document(list.json(), &[]) } else { list.text(console.paint) });
    }
    Ok(Exit::Holds)
}
