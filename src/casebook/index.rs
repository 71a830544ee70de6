//! The first page: what fails, then every ruling by its page.

use std::collections::BTreeMap;

use maud::{Markup, html};
use serde_json::{Value, json};

use super::address::plain;
use super::case::complaint;
use super::{Address, Case, Casebook, Chapter, Entry, Page, dispute, layout, ruling};
use crate::check::Status;
use crate::draw::safe;
use crate::report::rulings::readings_in_brief;
use crate::text::counted;

const TITLES: &str = "titles.js";

pub fn page(
    book: &Casebook<'_>,
    cases: &[&Case],
    chapters: &[Chapter<'_>],
    uncited: &BTreeMap<&str, Vec<&Case>>,
) -> Page {
    let count = |status: Status| cases.iter().filter(|case| case.status == status).count();
    let tallies = [
        (Status::Failed, format!("{} failed", count(Status::Failed))),
        (Status::Error, counted(count(Status::Error), "error")),
        (Status::KnownFailure, counted(count(Status::KnownFailure), "known failure")),
        (Status::Passed, format!("{} passed", count(Status::Passed))),
    ];
    let body = html! {
        section.opening {
            h1 { "Rulings, played out" }
            p.text { "Each ruling comes with scenarios: a board, some moves and the outcome. Open one to step through it." }
            p {
                (counted(cases.len(), "scenario")) ": "
                @for (status, words) in tallies { @if count(status) > 0 { (layout::verdict(status, &words)) " " } }
            }
            @if !book.readings.is_empty() { p.meta { "Played under " @for it in &book.readings { code { (it) } " " } } }
        }
        (failures(book, cases))
        @if let Some(sides) = &book.sides { (dispute::summary(sides, &book.disputes)) }
        div.finder role="search" hidden {
            input #search type="search" aria-label="Search the rulings and scenarios" placeholder="Search, such as: monk flee"
                autocomplete="off" autocapitalize="off" spellcheck="false";
            span #found role="status" {}
        }
        nav.contents aria-label="Pages" {
            @for chapter in chapters.iter().filter(|chapter| chapter.has_cases()) {
                a href={ "#page-" (plain(chapter.name)) } { (chapter.title) }
            }
        }
        @if !uncited.is_empty() {
            details.chapter open {
                summary { h2 { "Scenarios that cite no ruling" } }
                ul.entries {
                    @for (file, cases) in uncited { @for case in cases {
                        li { a href=(case.link()) { (safe(&case.title)) } " " (layout::status(case.status)) p.meta { (safe(file)) } }
                    } }
                }
            }
        }
        @for chapter in chapters {
            details.chapter id={ "page-" (plain(chapter.name)) } open[chapter.has_cases()] {
                summary { h2 { (chapter.title) } " " span.meta { (counted(chapter.entries.len(), "ruling")) } }
                ul.entries { @for it in &chapter.entries { (entry(it)) } }
            }
        }
        script defer src=(TITLES) {}
    };
    layout::page(book.app, Address::index(), "Carcassonne casebook", html! {}, None, body)
}

fn failures(book: &Casebook<'_>, cases: &[&Case]) -> Markup {
    let failing: Vec<_> = cases.iter().filter(|case| case.status != Status::Passed).collect();
    html! {
        @if !failing.is_empty() || !book.errors.is_empty() {
            section #failures {
                h2 { "Failures" }
                ul.entries {
                    @for file in book.errors {
                        li {
                            b { (safe(&file.source.name)) } " " (layout::status(Status::Error))
                            @for problem in &file.problems { (complaint(&file.source, problem)) }
                        }
                    }
                    @for case in failing {
                        li {
                            a href=(case.link()) { (safe(&case.title)) } " " (layout::status(case.status))
                            p { (safe(case.complaint.as_deref().unwrap_or_default())) }
                        }
                    }
                }
            }
        }
    }
}

/// The titles of each ruling's own scenarios, for the search. They would make the page itself far larger.
pub fn titles(chapters: &[Chapter<'_>]) -> Page {
    let of_ruling = |Entry { about, cases }: &Entry<'_>| {
        let own = cases.iter().filter(|case| case.rulings[0] == about.id);
        json!([
            Address::ruling(&about.id).as_str(),
            own.map(|case| json!([case.anchor, safe(&case.title)])).collect::<Value>()
        ])
    };
    let all: Value = chapters.iter().flat_map(|chapter| &chapter.entries).map(of_ruling).collect();
    // So that nothing which sniffs a file's type can take a title for markup.
    let all = all.to_string().replace('<', "\\u003c").replace('>', "\\u003e");
    layout::asset(TITLES, &format!("window.scenarioTitles = {all};\n"))
}

/// A ruling in the list.
fn entry(entry @ Entry { about, .. }: &Entry<'_>) -> Markup {
    html! {
        li {
            (layout::ruling_id("", &about.id)) " " (ruling::verdict(entry))
            p { (safe(&about.text)) }
            p.meta {
                b { (about.standing.name()) }
                @if !about.source.is_empty() { " · " (safe(&about.source)) }
                @if let Some(readings) = readings_in_brief(about) { " · " (readings) }
            }
        }
    }
}
