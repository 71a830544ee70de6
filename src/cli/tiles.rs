//! `carc tiles`.

use std::fmt::Write;

use serde_json::{Value, json};

use super::console::Console;
use super::pictures::Output;
use super::rulings::mentions;
use super::{Exit, Failure, Outcome};
use crate::board::Tile;
use crate::report::{Tone, board, json, svg};
use crate::rules::{Contents, Printed, Uses};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  carc tiles base\n  carc tiles cloister\n  carc tiles D\n  carc tiles base --out base.svg"
)]
pub struct Args {
    /// A tile's name, or words that its expansion, edges and marks must hold
    text: Vec<String>,
    #[command(flatten)]
    output: Output,
}

type Entry = (&'static Contents, &'static Printed, Tile);

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    let as_json = console.promise_json(args.output.format(), json!({"tiles": []}));
    let named = Printed::find(&args.text.join(" "));
    let is_wanted = |(contents, printed, tile): &Entry| {
        let turns: Vec<_> = tile.rotations().iter().map(|tile| tile.text()).collect();
        let words = [contents.name, contents.title, printed.name, &turns.join(" ")].join(" ");
        named.map_or_else(|| mentions(&words, &args.text), |named| named.name == printed.name)
    };
    let all = Printed::all().map(|(contents, printed)| (contents, printed, printed.tile(Uses::everything())));
    let listed: Vec<Entry> = all.filter(is_wanted).collect();
    if listed.is_empty() {
        return Err(Failure::of_call("no printed tile fits these words", "`carc tiles` lists them all"));
    }
    if args.output.is_picture() {
        args.output.deliver(svg::tiles(&listed.iter().map(as_card).collect::<Vec<_>>()), console)?;
    } else {
        console.print(&if as_json { as_document(&listed) } else { as_text(&listed, console) });
    }
    Ok(Exit::Holds)
}

fn as_card(&(contents, printed, tile): &Entry) -> svg::TileCard {
    let (caption, remark) =
        (format!("{} ×{}", printed.name, printed.count), if printed.stand_in { "a stand-in" } else { "" });
    svg::TileCard { tile, group: contents.title, caption, remark }
}

fn as_document(listed: &[Entry]) -> String {
    let entry = |(contents, Printed { name, count, garden, stand_in, .. }, tile): &Entry| json!({"name": name, "expansion": contents.name, "count": count, "tile": tile.text(), "garden": garden, "stand_in": stand_in});
    json::document(json!({"tiles": listed.iter().map(entry).collect::<Value>()}), &[])
}

fn as_text(listed: &[Entry], console: &Console) -> String {
    let (mut text, paint) = (String::new(), console.paint);
    for same_box in listed.chunk_by(|one, other| one.0.name == other.0.name) {
        let count: usize = same_box.iter().map(|(_, printed, _)| printed.count).sum();
        let _ = writeln!(
            text,
            "{} ({})\n",
            paint.text(Tone::Strong, same_box[0].0.title),
            crate::text::counted(count, "tile")
        );
        for &(_, printed, tile) in same_box {
            let remark = match (printed.stand_in, printed.garden) {
                (true, _) => "a stand-in: no source gives the printed tile",
                (_, true) => "one has a garden, with `use abbot`",
                _ => "",
            };
            let captions = [
                format!("{} ×{}", paint.text(Tone::Strong, printed.name), printed.count),
                tile.to_string(),
                remark.into(),
            ];
            for (row, art) in board::tile_rows(tile, paint).into_iter().enumerate() {
                let _ = writeln!(
                    text,
                    "{}",
                    format!("  {art}  {}", captions.get(row).map_or("", String::as_str)).trim_end()
                );
            }
            text.push('\n');
        }
    }
    text + &paint.text(Tone::Faint, &board::key(listed.iter().map(|&(.., tile)| tile))) + "\n"
}
