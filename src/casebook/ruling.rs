//! The pages that hold scenarios: those of each ruling, and those of each file with scenarios that cite none.

use maud::{Markup, html};

use super::address::link_to_ruling;
use super::case::{ROOT, citation};
use super::layout::{self, Frame};
use super::site::words_of;
use super::{Address, Case, Chapter, Entry, Page, Site, paging};
use crate::check::Status;
use crate::draw::safe;
use crate::languages::{message, standing_meaning};
use crate::rules::{About, Readings, Standing};
use crate::text::clipped_to;

pub fn pages(site: &Site<'_>, chapter: &Chapter<'_>, index: usize) -> Vec<Page> {
    let entry @ Entry { about, cases } = &chapter.entries[index];
    let frame = Frame::new(site, Address::ruling(&about.id), |language| words_of(about, language))
        .under(Address::chapter(chapter.name), chapter.title.clone());
    let neighbour = |index: Option<usize>, relation: &str| {
        let about = chapter.entries.get(index?)?.about;
        let words = site.text(|language| clipped_to(&words_of(about, language), 80).into());
        Some(html! { a rel=(relation) href=(link_to_ruling(ROOT, &about.id)) { (words) } })
    };
    let items: Vec<_> = cases.iter().flat_map(|case| &case.items).collect();
    paging::pages(site, &frame, &items, |scenarios, pager| {
        html! {
            (heading(site, about))
            dl {
                @if !about.source.is_empty() || about.url().is_some() {
                    dt { (site.say(&message!("Source"))) } dd { (citation(&about.source, about.url())) }
                }
                @if !about.why.is_empty() { dt { (site.say(&message!("Why"))) } dd { (safe(&about.why)) } }
                @if !about.clauses.is_empty() {
                    dt { (site.say(&message!("It says"))) } dd { pre { @for line in about.clauses { (safe(line)) "\n" } } }
                }
                @if !matches!(about.readings, Readings::Fixed) { dt { (site.say(&message!("Other ways"))) } dd { (readings(site, about)) } }
                dt { (site.say(&message!("In carc"))) } dd { code { (about.id) } " " (verdict(site, entry)) }
            }
            @if !cases.is_empty() { h2 { (site.say(&layout::scenarios(cases.len()))) } }
            (scenarios)
            (pager)
            nav.neighbours {
                @for link in [neighbour(index.checked_sub(1), "prev"), neighbour(Some(index + 1), "next")].into_iter().flatten() { (link) }
            }
        }
    })
}

/// A ruling's standing, and then its words.
pub fn heading(site: &Site<'_>, about: &About) -> Markup {
    html! {
        section.ruling.unsettled[!about.standing.is_settled()] {
            p { (layout::standing(site, about)) " " (site.say(&standing_meaning(about))) }
            h1 { (site.ruling_text(about)) }
            (site.translation_note(about))
        }
    }
}

pub fn file_pages(site: &Site<'_>, file: &str, cases: &[&Case]) -> Vec<Page> {
    let items: Vec<_> = cases.iter().flat_map(|case| &case.items).collect();
    paging::pages(site, &Frame::new(site, Address::file(file), |_| file.into()), &items, |scenarios, pager| {
        html! { h1 { (safe(file)) } p { (site.say(&message!("These scenarios cite no ruling."))) } (scenarios) (pager) }
    })
}

/// A ruling in a list.
pub fn card(site: &Site<'_>, root: &str, entry @ Entry { about, .. }: &Entry<'_>) -> Markup {
    html! {
        li.unsettled[!about.standing.is_settled()] {
            (layout::standing(site, about))
            a.words href=(link_to_ruling(root, &about.id)) { (site.ruling_text(about)) }
            p.meta { span.id { (about.id) } " " (verdict(site, entry)) " " (site.translation_note(about)) }
        }
    }
}

/// How the scenarios of a ruling came out: the worst of them decides.
fn verdict(site: &Site<'_>, Entry { about, cases }: &Entry<'_>) -> Markup {
    let count = |wanted: fn(&Case) -> bool| cases.iter().filter(|case| wanted(case)).count();
    let (failing, known) = (count(|case| !case.is_fine()), count(|case| case.status == Status::KnownFailure));
    let (status, words) = match cases.len() {
        0 if about.standing == Standing::Note => (Status::Passed, message!("needs no scenario")),
        0 => (Status::Passed, message!("no scenario")),
        all if failing > 0 => (Status::Failed, message!("{0} of {1} failed", failing, all)),
        _ if known > 0 => (Status::KnownFailure, message!("{0} known to fail", known)),
        all => (Status::Passed, message!("{0} passed", all)),
    };
    layout::verdict(site, status, &words)
}

fn readings(site: &Site<'_>, about: &About) -> Markup {
    let line = |value: &str| html! { code { "rule " (about.id) " = " (value) } };
    html! {
        @if let Readings::Number { default, least, most, .. } = about.readings {
            (site.say(&message!("Any number from {0} to {1}.", least, most))) " " (line(&default.to_string()))
        } @else {
            ul.readings {
                @for reading in about.other_readings() {
                    li { (site.text(|language| language.text_under(about, reading))) " " (line(&about.name_of(reading))) }
                }
            }
        }
    }
}
