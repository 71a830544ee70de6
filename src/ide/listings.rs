//! The rulings, expansions and tiles that fit some words.

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::keywords::mentions;
use super::{Filter, JobError, Output, Style, Suite, search};
use crate::languages::Language;
use crate::report::expansions::{self, Row};
use crate::report::tiles::{Entry, TileList};
use crate::report::{json, rulings};
use crate::rules::{ALL, About, Printed, Standing, Uses};
use crate::text::{clipped, counted, list, suggest};

/// Those that the words find, the best first. With `missing`, only those that the suite defines and no scenario cites.
pub fn rulings(
    suite: &Suite,
    words: &[String],
    missing: bool,
    language: &Language,
    style: Style,
) -> Result<Output, JobError> {
    let (citations, catalogue) = (search::citations(suite, &Filter::default())?, suite.whole_catalogue());
    let mut counts = FxHashMap::<&str, usize>::default();
    citations.iter().flat_map(|it| &it.rulings).for_each(|id| *counts.entry(id).or_default() += 1);
    let count = |about: &About| counts.get(&*about.id).copied().unwrap_or(0);
    let (mut listed, query, errors) = (catalogue.all().collect::<Vec<_>>(), words.join(" "), suite.errors());
    if !query.trim().is_empty() {
        listed = search::index(&catalogue, &citations).find(&query).into_iter().map(|at| listed[at]).collect();
    }
    listed.retain(|about| {
        !missing || (count(about) == 0 && suite.defines(&about.id) && about.standing != Standing::Note)
    });
    let is_translated = listed.iter().any(|about| language.ruling(about).is_some());
    let body = match style {
        Style::Json => {
            let all: Value = listed.iter().map(|about| json::ruling(about, count(about), language)).collect();
            json::document(json!({"rulings": all}), &errors)
        }
        Style::Text(paint) => {
            let all: String = listed.iter().map(|about| rulings::brief(about, count(about), language, paint)).collect();
            format!("{all}{}{}\n", counted(listed.len(), "ruling"), if missing { " with no scenario" } else { "" })
        }
    };
    let note = (listed.is_empty() && !missing).then(|| {
        let pages = ALL.iter().map(|contents| contents.name);
        format!("Try other words, or one of {}.", list(pages, "or"))
    });
    let notes = note.into_iter().chain(is_translated.then(|| language.translation_note.clone())).collect();
    Ok(Output { body, notes, errors, differs: missing && !listed.is_empty() })
}

pub fn expansions(words: &[String], style: Style) -> Result<String, JobError> {
    let wanted = words.join(" ").trim().to_lowercase();
    let mut rows: Vec<_> = ALL.iter().map(|contents| Row::of(contents)).collect();
    if rows.iter().any(|row| row.names.contains(&&*wanted)) {
        rows.retain(|row| row.names.contains(&&*wanted));
    } else {
        rows.retain(|row| mentions(&format!("{} {}", row.contents.title, row.names.join(" ")), words));
    }
    if rows.is_empty() {
        let help = suggest(&wanted, Uses::all_names(), "`carc expansions` lists them all");
        return Err(JobError::of_call(format!("no expansion fits `{}`", clipped(&wanted)), help));
    }
    Ok(match style {
        Style::Json => json::document(expansions::json(&rows), &[]),
        Style::Text(paint) if wanted.is_empty() => expansions::table(&rows, paint) + &expansions::key(),
        Style::Text(paint) => expansions::table(&rows, paint) + &expansions::in_full(&rows, paint),
    })
}

pub fn tiles(words: &[String]) -> Result<TileList, JobError> {
    let list = fitting(words);
    if list.tiles.is_empty() && list.blocks.is_empty() {
        return Err(JobError::of_call("no printed tile fits these words", "`carc tiles` lists them all"));
    }
    Ok(list)
}

/// The one tile that the words name, or else every tile and block that mentions them.
fn fitting(words: &[String]) -> TileList {
    if let Some(named) = Printed::find(&words.join(" ")) {
        return TileList::named(named.name);
    }
    let mut list = TileList::all();
    list.tiles.retain(|Entry { contents, printed, tile }| {
        let turns: Vec<_> = tile.rotations().iter().map(|tile| tile.text()).collect();
        mentions(&[contents.name, contents.title, printed.name, &turns.join(" ")].join(" "), words)
    });
    list.blocks
        .retain(|laid| mentions(&[laid.contents.name, laid.contents.title, laid.block.name, "block"].join(" "), words));
    list
}
