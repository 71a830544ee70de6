//! The first page, and the lists that it leads to.

use maud::{Markup, html};

use super::address::plain;
use super::case::{ROOT, complaint};
use super::layout::{self, Frame};
use super::paging::{self, Item};
use super::{Address, Case, Casebook, Chapter, Contents, Page, Site, dispute, ruling};
use crate::check::Status;
use crate::draw::safe;
use crate::languages::{Message, message};
use crate::rules::ALL;
use crate::search::{Citation, box_of};

/// With more rulings than this, the first page lists only their chapters.
const MAX_LISTED: usize = 40;
/// How much of a list stands on the first page. The rest has pages of its own.
const MAX_LIST_BYTES: usize = 40_000;

pub fn pages(book: &Casebook<'_>, contents: &Contents<'_>) -> Vec<Page> {
    let (site, mut pages) = (book.site, Vec::new());
    let mut list = |id, title, items| list(site, id, title, items, &mut pages);
    let failures = list("failures", message!("Failures"), failures(book, contents));
    let uncited =
        contents.uncited.iter().flat_map(|(_, cases)| cases).map(|case| case_item(site, contents, case, &case.file));
    let uncited = list("scenarios", message!("Scenarios that cite no ruling"), uncited.collect());
    let is_small = site.rulings.len() <= MAX_LISTED;
    let body = html! {
        section.opening {
            h1 { (site.say(&message!("Rulings, played out"))) }
            p.text { (site.say(&message!("Each ruling comes with scenarios: a board, some moves and the outcome. Open one to step through it."))) }
            (tally(book, &contents.cases))
            @if !book.readings.is_empty() { p.meta { (site.say(&message!("Played under"))) @for it in &book.readings { " " code { (safe(it)) } } } }
        }
        (failures)
        @if let Some(sides) = &book.sides { (dispute::summary(site, sides, &book.disputes)) }
        (picker(book, contents))
        @if is_small {
            @for chapter in &contents.chapters {
                section id={ "page-" (plain(chapter.name)) } {
                    h2 { (site.say(&chapter.title)) }
                    ul.entries { @for entry in &chapter.entries { (ruling::card(site, "", entry)) } }
                }
            }
        } @else {
            ul.chapters { @for chapter in &contents.chapters { (chapter_card(site, chapter)) } }
        }
        (uncited)
    };
    let frame = Frame::new(site, Address::index(), |language| message!("Carcassonne casebook").text(language));
    pages.insert(0, layout::page(site, &frame, Address::index(), None, body));
    pages.extend(contents.chapters.iter().flat_map(|chapter| chapter_pages(site, chapter)));
    pages
}

type Counted = fn(usize) -> Message;

fn tally(book: &Casebook<'_>, cases: &[&Case]) -> Markup {
    let count = |status: Status| cases.iter().filter(|case| case.status == status).count();
    let tallies: [(_, _, Counted); 5] = [
        (Status::Failed, count(Status::Failed), |count| message!("{0} failed", count)),
        (Status::Error, count(Status::Error), |count| message!("{0} with an error", count)),
        (Status::KnownFailure, count(Status::KnownFailure), |count| message!("{0} known to fail", count)),
        (Status::Passed, count(Status::Passed), |count| message!("{0} passed", count)),
        (Status::Error, book.errors.len(), |count| {
            if count == 1 { message!("1 broken file") } else { message!("{0} broken files", count) }
        }),
    ];
    html! {
        p #tally {
            (book.site.say(&layout::scenarios(cases.len()))) ":"
            @for (status, count, words) in tallies { @if count > 0 { " " (layout::verdict(book.site, status, &words(count))) } }
        }
    }
}

/// The start of a list. If that is not all of it, `pages` gets the whole.
fn list(site: &Site<'_>, id: &str, title: Message, items: Vec<Item>, pages: &mut Vec<Page>) -> Markup {
    let (items, address) = (items.iter().collect::<Vec<_>>(), Address::top(&format!("{id}.html")));
    let shown = paging::fitting(&items, MAX_LIST_BYTES);
    if shown < items.len() {
        let frame = Frame::new(site, address.clone(), |language| title.text(language));
        pages.extend(paging::pages(
            site,
            &frame,
            &items,
            |items, pager| html! { h1 { (site.say(&title)) } ul.entries { (items) } (pager) },
        ));
    }
    html! {
        @if shown > 0 {
            section id=(id) {
                h2 { (site.say(&title)) }
                ul.entries { @for item in &items[..shown] { (item.markup) } }
                @if shown < items.len() { p { a href=(address) { (site.say(&message!("See all {0}", items.len()))) } } }
            }
        }
    }
}

fn failures(book: &Casebook<'_>, contents: &Contents<'_>) -> Vec<Item> {
    let site = book.site;
    let files = book.errors.iter().map(|file| {
        Item::plain(html! {
            li {
                b { (safe(&file.source.name)) } " " (layout::status(site, Status::Error))
                @for problem in &file.problems { (complaint(site, &file.source, problem)) }
            }
        })
    });
    let failing = contents.cases.iter().filter(|case| case.status != Status::Passed);
    files
        .chain(failing.map(|case| case_item(site, contents, case, case.complaint.as_deref().unwrap_or_default())))
        .collect()
}

fn case_item(site: &Site<'_>, contents: &Contents<'_>, case: &Case, note: &str) -> Item {
    Item::plain(html! {
        li { a href=(contents.link(case)) { (safe(&case.title)) } " " (layout::status(site, case.status)) p.meta { (safe(note)) } }
    })
}

/// Two lists of the expansions that the casebook has. The script turns a choice into a search.
fn picker(book: &Casebook<'_>, contents: &Contents<'_>) -> Markup {
    let played = book.citations.iter().flat_map(Citation::expansions);
    let mut boxes: Vec<_> =
        contents.chapters.iter().filter_map(|it| box_of(it.name)).chain(played).filter(|&at| at > 0).collect();
    boxes.sort_unstable();
    boxes.dedup();
    let titles: Vec<_> =
        boxes.iter().map(|&at| book.site.versions(|language| language.words(ALL[at].title).into())).collect();
    html! {
        @if titles.len() > 1 {
            fieldset #picker hidden {
                legend { (book.site.say(&message!("Where do two expansions meet?"))) }
                @for label in [message!("One expansion"), message!("The other expansion")] {
                    label {
                        span.unseen { (book.site.say(&label)) }
                        select { option value="" { "—" } @for (title, others) in &titles { option data-in=[others] { (title) } } }
                    }
                }
            }
        }
    }
}

fn chapter_card(site: &Site<'_>, chapter: &Chapter<'_>) -> Markup {
    let count = chapter.entries.len();
    html! {
        li id={ "page-" (plain(chapter.name)) } {
            a href=(Address::chapter(chapter.name)) {
                b { (site.say(&chapter.title)) }
                span.meta { (site.say(&if count == 1 { message!("1 ruling") } else { message!("{0} rulings", count) })) }
            }
        }
    }
}

fn chapter_pages(site: &Site<'_>, chapter: &Chapter<'_>) -> Vec<Page> {
    let items: Vec<_> = chapter.entries.iter().map(|entry| Item::plain(ruling::card(site, ROOT, entry))).collect();
    let frame = Frame::new(site, Address::chapter(chapter.name), |language| chapter.title.text(language));
    paging::pages(site, &frame, &items.iter().collect::<Vec<_>>(), |cards, pager| {
        html! { h1 { (site.say(&chapter.title)) } ul.entries { (cards) } (pager) }
    })
}
