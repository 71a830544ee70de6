//! The pages that hold scenarios: one for each ruling, and one for each file with scenarios that cite none.

use maud::{Markup, html};

use super::address::{link_to_ruling, plain};
use super::case::citation;
use super::{Address, App, Case, Chapter, Entry, Page, layout};
use crate::check::Status;
use crate::draw::safe;
use crate::draw::svg::Defs;
use crate::rules::{About, Readings, Standing};
use crate::text::counted;

pub fn page(app: Option<&App>, chapter: &Chapter<'_>, index: usize) -> Page {
    let entry @ Entry { about, cases } = &chapter.entries[index];
    let address = Address::ruling(&about.id);
    let root = address.root();
    let neighbour = |index: Option<usize>| Some(&chapter.entries.get(index?)?.about.id);
    let body = html! {
        section.ruling {
            h1 { (about.id) }
            p.text { (safe(&about.text)) }
            dl {
                dt { "Verdict" } dd { (verdict(entry)) }
                @if !about.source.is_empty() { dt { "Source" } dd { (citation(&about.source)) } }
                dt { "Standing" } dd { b { (about.standing.name()) } ": " (layout::meaning_of(about.standing)) }
                @if !about.why.is_empty() { dt { "Why" } dd { (safe(&about.why)) } }
                @if !about.clauses.is_empty() { dt { "It says" } dd { pre { @for line in about.clauses { (safe(line)) "\n" } } } }
                dt { "Readings" } dd { (readings(about)) }
            }
        }
        (scenarios(cases))
        nav.neighbours aria-label="Other rulings" {
            @if let Some(id) = neighbour(index.checked_sub(1)) { a rel="prev" href=(link_to_ruling(root, id)) { "← " (id) } }
            @if let Some(id) = neighbour(Some(index + 1)) { a rel="next" href=(link_to_ruling(root, id)) { (id) " →" } }
        }
    };
    let trail = html! { a href={ (root) (Address::index()) "#page-" (plain(chapter.name)) } { (chapter.title) } };
    layout::page(app, address, &about.id, trail, Some(&defs_of(cases)), body)
}

pub fn file_page(app: Option<&App>, file: &str, cases: &[&Case]) -> Page {
    let body = html! { h1 { (safe(file)) } p { "These scenarios cite no ruling." } (scenarios(cases)) };
    layout::page(app, Address::file(file), file, html! {}, Some(&defs_of(cases)), body)
}

fn defs_of(cases: &[&Case]) -> Defs {
    Defs::union(cases.iter().map(|case| &case.defs))
}

fn scenarios(cases: &[&Case]) -> Markup {
    html! {
        @if !cases.is_empty() { h2 { (counted(cases.len(), "scenario")) } }
        @for case in cases { (case.markup) }
    }
}

/// How the scenarios of a ruling came out: the worst of them decides.
pub fn verdict(Entry { about, cases }: &Entry<'_>) -> Markup {
    let count = |wanted: fn(&Case) -> bool| cases.iter().filter(|case| wanted(case)).count();
    let (failing, known) = (count(|case| !case.is_fine()), count(|case| case.status == Status::KnownFailure));
    match cases.len() {
        0 if about.standing == Standing::Note => html! { span.tag { "needs no scenario" } },
        0 => html! { span.tag { "no scenario" } },
        all if failing > 0 => layout::verdict(Status::Failed, &format!("{failing} of {all} failed")),
        _ if known > 0 => layout::verdict(Status::KnownFailure, &counted(known, "known failure")),
        all => layout::verdict(Status::Passed, &format!("{all} passed")),
    }
}

fn readings(about: &About) -> Markup {
    let line = |value: &dyn std::fmt::Display| html! { code { "rule " (about.id) " = " (value) } };
    html! {
        @match about.readings {
            _ if about.is_written() => { (line(&"on")) " plays by it, and " (line(&"off")) " without it" },
            Readings::Fixed => "only this one",
            Readings::Number { default, .. } => { (line(&default)) " is the default; it takes " (about.allowed()) },
            Readings::Named(readings) => ul.readings {
                li { (line(&readings[0].0)) " is the default, as above." }
                @for (name, meaning) in &readings[1..] { li { (line(name)) " " (meaning) } }
            },
        }
    }
}
