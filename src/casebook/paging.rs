//! A long list as several pages, so that each opens at once on a phone.

use maud::{Markup, html};

use super::layout::{self, Frame};
use super::{Address, Page, Site};
use crate::draw::svg::Defs;
use crate::languages::message;

const MAX_BYTES: usize = 250_000;

/// A scenario, a ruling or a failure.
pub struct Item {
    /// What its markup has as its id, if links lead to it.
    anchor: Option<String>,
    pub markup: Markup,
    defs: Defs,
    bytes: usize,
}

impl Item {
    pub fn plain(markup: Markup) -> Item {
        Item { anchor: None, bytes: markup.0.len(), markup, defs: Defs::default() }
    }

    pub fn with_boards(anchor: String, markup: Markup, defs: Defs) -> Item {
        Item { anchor: Some(anchor), bytes: markup.0.len() + defs.markup().len(), markup, defs }
    }
}

/// As many as fit in so many bytes, and at least one.
pub fn fitting(items: &[&Item], bytes: usize) -> usize {
    let sums = items.iter().scan(0, |sum, item| Some(std::mem::replace(sum, *sum + item.bytes) + item.bytes));
    sums.take_while(|&sum| sum <= bytes).count().max(1).min(items.len())
}

/// There is always a first part, even of nothing.
fn parts<'a>(mut items: &'a [&'a Item]) -> Vec<&'a [&'a Item]> {
    let mut parts = Vec::new();
    while parts.is_empty() || !items.is_empty() {
        parts.extend(items.split_off(..fitting(items, MAX_BYTES)));
    }
    parts
}

/// The page that each item is on.
pub fn addresses(first: &Address, items: &[&Item]) -> Vec<Address> {
    parts(items).iter().enumerate().flat_map(|(at, part)| part.iter().map(move |_| first.part(at))).collect()
}

/// `body` gets a part's items and the links to the other parts.
pub fn pages(site: &Site<'_>, frame: &Frame, items: &[&Item], body: impl Fn(Markup, Markup) -> Markup) -> Vec<Page> {
    let parts = parts(items);
    let page = |(own, part): (usize, &&[&Item])| {
        let pager = html! {
            @if parts.len() > 1 {
                nav.pager {
                    (site.say(&message!("Page")))
                    @for (at, other) in parts.iter().enumerate() {
                        // A link that was posted leads to the first page, and the script follows it from there.
                        @let anchors = (own == 0).then(|| other.iter().filter_map(|it| it.anchor.as_deref()).collect::<Vec<_>>().join(" "));
                        @if at == own { b aria-current="page" { (at + 1) } }
                        @else { a href={ (frame.address.root()) (frame.address.part(at)) } data-holds=[anchors] { (at + 1) } }
                    }
                }
            }
        };
        let defs = Defs::union(part.iter().map(|item| &item.defs));
        let body = body(html! { @for item in *part { (item.markup) } }, pager);
        layout::page(site, frame, frame.address.part(own), Some(&defs), body)
    };
    parts.iter().enumerate().map(page).collect()
}
