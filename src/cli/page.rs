//! `carc page`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::console::Console;
use super::search::DEFAULT_FOLDER;
use super::suite::{LoadedSuite, Paths, built_in_examples};
use super::writer::{Content, Writer};
use super::{Exit, Format, JobError, Outcome, built_in, files};
use crate::ide::page::{Citing, Comparison, Record, Update, identify};
use crate::report::{json, page as report};
use crate::rules::find_ruling;
use crate::source::{SavedAs, Source};
use crate::text::web_address_in;
use crate::wiki::Page;
use crate::wiki::record::Ruling;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  carc page plague.html                        what has moved, changed, gone or is new
  carc page plague.html --update               record it, and start a ruling for each new passage
  carc page club.txt --page club --update      record a page of your own")]
pub struct Args {
    /// The page as a browser saves it, its wikitext or its copied text, or - for standard input
    file: PathBuf,
    /// Which page it is: what the ids of its rulings have before the dot
    #[arg(long, value_name = "NAME")]
    page: Option<String>,
    /// Record the page as it now is, renumber the sources of its rulings, and start those that are missing
    #[arg(long)]
    update: bool,
    /// The address of a page that is recorded for the first time
    #[arg(long, value_name = "ADDRESS", requires = "update", value_parser = address)]
    url: Option<String>,
    /// Replace a rulings.toml even if it is read-only
    #[arg(long, requires = "update")]
    force: bool,
    /// The folder of rulings and scenarios, beside those that are built in [default: ./scenarios]
    #[arg(long = "in", value_name = "FOLDER")]
    folder: Option<PathBuf>,
    /// Look only at the rulings and scenarios that are built into carc
    #[arg(long, conflicts_with_all = ["folder", "update"])]
    builtin: bool,
    /// How to report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

fn address(text: &str) -> Result<String, &'static str> {
    (web_address_in(text) == Some(text))
        .then(|| text.into())
        .ok_or("write a web address such as https://example.org/wiki/Page")
}

pub fn no_results() -> Value {
    json!({"page": null, "passages": [], "removed": []})
}

pub fn main(args: &Args, console: &mut Console) -> Outcome {
    let as_json = console.promise_json(args.format, no_results());
    let in_page = |problem| JobError::at_path(&args.file, problem);
    let page = files::read_bytes(&args.file).and_then(|bytes| Page::read(&bytes)).map_err(in_page)?;
    let folder = args.folder.as_deref().unwrap_or(Path::new(DEFAULT_FOLDER));
    let is_there = !args.builtin && (args.folder.is_some() || folder.is_dir());
    let paths = is_there.then(|| Paths { named: vec![folder.into()], ..Paths::default() });
    let mut records = records(paths.as_ref(), folder)?;
    let name = identify(&page, &records, args.page.as_deref()).map_err(in_page)?;
    if records.iter().flat_map(|it| &it.file.pages).all(|entry| entry.name != name) {
        for record in &mut records {
            record.file.adopt_sources(&name);
        }
    }
    let comparison = Comparison::new(&page, &name, &records).map_err(in_page)?;

    let cited = records.iter().flat_map(|record| record.file.citations(&name));
    let cited: Vec<_> = cited.filter_map(|(ruling, _)| find_ruling(&ruling.id())).collect();
    let (mut citing, mut built_in, mut errors) = (Citing::default(), built_in_examples(&cited), Vec::new());
    if let Some(paths) = &paths {
        let own = LoadedSuite::load(paths, &[])?;
        built_in
            .files
            .retain(|it| own.leaves_out_built_in(&it.place) && own.files.iter().all(|own| own.place != it.place));
        citing.add(&own)?;
        errors = own.errors();
    }
    citing.add(&built_in)?;
    let rows = comparison.rows(&citing);
    let mut keys = report::json(&name, &rows);
    let mut notes = Vec::new();
    let mut differs = !rows.iter().all(|row| row.status.is_fine());
    if args.update && errors.is_empty() {
        let written = write(comparison.update(folder, args.url.as_deref())?, &Writer::new([&*args.file], args.force))?;
        notes.extend(written.iter().map(|name| format!("Wrote {name}")));
        keys["written"] = written.into();
        differs = rows.iter().any(|row| row.passage.is_some() && (row.rulings.is_empty() || !row.untested.is_empty()));
    } else if rows.iter().any(|row| !matches!(row.status, report::Status::Covered | report::Status::Untested)) {
        let templates = "Templates may add words that are not in wikitext. Saved from a browser, a page has them all.";
        notes.extend((page.has_templates && differs).then(|| templates.into()));
        notes.push("When you have looked, `--update` records the page as it now is.".into());
    }
    if as_json {
        console.print(&json::document(keys, &errors));
    } else {
        console.print(&report::text(&name, &rows, console.paint));
        for note in &notes {
            Console::note(note);
        }
        console.print_errors(&errors);
    }
    Ok(Exit::of(&errors).max(Exit::differs_if(differs)))
}

/// The user's files, then the built-in ones that those have no copy of.
fn records(paths: Option<&Paths>, folder: &Path) -> Result<Vec<Record>, JobError> {
    let own = paths.map(|paths| paths.search().rulings_files).unwrap_or_default();
    let read = |path: PathBuf| files::read_or_fail(&path).and_then(|source| Record::read(path, source));
    let mut records = own.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let own = records.iter().flat_map(|it| &it.file.rulings).filter(|it| it.has_passages());
    let own: BTreeSet<_> = own.map(Ruling::id).collect();
    for (place, text) in built_in::rulings_files().filter(|(_, text)| text.contains("\npassages = ")) {
        let record = Record::read(folder.join(place), Source::new(place.display().to_string(), text))?;
        if !record.file.rulings.iter().any(|ruling| own.contains(&ruling.id())) {
            records.push(Record { is_new: true, ..record });
        }
    }
    Ok(records)
}

/// Checks every file before it writes one, and returns their names.
fn write(update: Update, writer: &Writer) -> Result<Vec<String>, JobError> {
    let mut all = Vec::new();
    for (path, text, is_new) in update.records {
        let old = files::read_bytes(&path).ok().filter(|_| !is_new);
        let bytes = old.and_then(|old| SavedAs::of(&old).encode(&text)).unwrap_or_else(|| text.into());
        all.push((path, if is_new { Content::Starter } else { Content::NewVersion }, bytes));
    }
    all.extend(update.scenarios.into_iter().map(|(path, text)| (path, Content::Starter, text.into())));
    all.iter().try_for_each(|(path, content, _)| writer.check(path, *content))?;
    all.iter()
        .map(|(path, content, bytes)| writer.write(path, *content, bytes).map(|()| files::name_of(path)))
        .collect()
}
