//! Two ways of playing, side by side: a page for each ruling that they read differently.

use std::ops::Range;

use maud::{Markup, html};

use super::address::anchor;
use super::case::ROOT;
use super::layout::{self, Frame};
use super::listing::{WHOLE, listing};
use super::paging::{self, Item};
use super::play::Play;
use super::site::words_of;
use super::{Address, Page, Site};
use crate::check::Diagnostic;
use crate::draw::safe;
use crate::draw::svg::Defs;
use crate::game::Ruling;
use crate::lang::{Document, Heading};
use crate::languages::{Language, Message, message};
use crate::narration;
use crate::report::differences::Sides;
use crate::rules::about;
use crate::study::{Difference, Outcome};

/// How many lines are shown on each side of a refusal.
const CONTEXT: usize = 200;

/// One scenario under both rule sets.
pub struct Dispute {
    rulings: Vec<Ruling>,
    /// Both ways end alike, and only tell it differently or differ on the way.
    ends_alike: bool,
    /// Its tiles and steps.
    size: usize,
    item: Item,
    /// Both sides refuse the same move, so nothing after it is compared.
    pub is_refused: bool,
}

impl Dispute {
    pub fn of(
        site: &Site<'_>,
        (document, file): (&Document, &str),
        difference: &Difference,
        sides: &Sides<'_>,
    ) -> Dispute {
        let (source, heading) = (&*document.source, &difference.sides[0].verdict.heading);
        let (mut defs, line) = (Defs::default(), source.line_of(difference.span));
        let plays = difference.sides.each_ref().map(|side| {
            side.verdict.transcript.as_deref().map(|transcript| Play::around(site, source, transcript, difference.span))
        });
        let shown = plays.iter().flatten().next().map_or(WHOLE, |play| play.lines.clone());
        let body = html! {
            div.sides {
                @for ((side, name), play) in difference.sides.iter().zip(sides.names).zip(&plays) {
                    section {
                        h4 { (site.say(&way(name))) }
                        p.outcome { (site.say(&outcome(side))) }
                        @if let Some(play) = play { (play.markup(&mut defs)) }
                    }
                }
            }
            p.meta { @for &ruling in &difference.rulings { (site.ruling_id(ROOT, about(ruling))) " " } }
        };
        let ends_alike = outcome(&difference.sides[0]) == outcome(&difference.sides[1]);
        let transcripts = difference.sides.iter().filter_map(|side| side.verdict.transcript.as_deref());
        let length = transcripts.map(|it| it.end.tiles.len() + it.records.len()).max().unwrap_or(usize::MAX);
        let item = item(site, (document, file), (heading, line, shown), body, defs);
        Dispute { rulings: difference.rulings.clone(), ends_alike, size: length, item, is_refused: false }
    }

    pub fn refused(
        site: &Site<'_>,
        (document, file): (&Document, &str),
        heading: &Heading,
        refusal: &Diagnostic,
    ) -> Dispute {
        let line = document.source.position(refusal.problem.span).0;
        let words = message!("Both ways stop at line {0}, so the rest is not compared: {1}", line, refusal.summary());
        let item = item(
            site,
            (document, file),
            (heading, line, line.saturating_sub(CONTEXT)..line + CONTEXT),
            html! { p { (site.say(&words)) } },
            Defs::default(),
        );
        Dispute { rulings: Vec::new(), ends_alike: true, size: 0, item, is_refused: true }
    }
}

fn item(
    site: &Site<'_>,
    (document, file): (&Document, &str),
    (heading, line, shown): (&Heading, usize, Range<usize>),
    body: Markup,
    defs: Defs,
) -> Item {
    let anchor = anchor(file, &heading.title);
    let markup = html! {
        article.case id=(anchor) {
            h3 { a href={ "#" (anchor) } { (safe(&heading.title)) } }
            (body)
            details { summary { (site.say(&message!("{0}, line {1}", file, line))) } (listing(document, heading, &shown, &[line])) }
        }
    };
    Item::with_boards(anchor, markup, defs)
}

fn way(name: &str) -> Message {
    match name {
        "default" => message!("The usual way"),
        "these rules" => message!("By these rules"),
        _ => message!("By {0}", name),
    }
}

/// How the scenario ends on one side.
fn outcome(side: &Outcome) -> Message {
    let Some(transcript) = &side.verdict.transcript else { return message!("This position cannot arise.") };
    let each = transcript.end.players.iter().zip(&transcript.scores);
    let scores = Message::list(
        each.map(|(name, &score)| Message::Words("{0} {1}", vec![narration::player(name), score.into()])).collect(),
    );
    let winners = Message::list(side.winners.iter().map(|name| narration::player(name)).collect());
    match side.winners.len() {
        _ if transcript.was_refused() => message!("A move is not allowed, so play stops with {0}.", scores),
        _ if !transcript.has_final_scoring() => message!("It ends with {0}.", scores),
        1 => message!("The game ends with {0}, so {1} wins.", scores, winners),
        _ => message!("The game ends with {0}, so {1} share the win.", scores, winners),
    }
}

fn title(sides: &Sides<'_>) -> Message {
    message!("Two ways of playing: {0} and {1}", sides.names[0], sides.names[1])
}

/// The scenarios that a ruling changes. The smallest comes first, of those whose end it changes by itself.
fn examples(ruling: Ruling, disputes: &[Dispute]) -> Vec<&Item> {
    let mut changed: Vec<_> = disputes.iter().filter(|dispute| dispute.rulings.contains(&ruling)).collect();
    changed.sort_by_key(|dispute| (dispute.rulings.len() > 1, dispute.ends_alike, dispute.size));
    changed.into_iter().map(|dispute| &dispute.item).collect()
}

/// The section of the first page.
pub fn summary(site: &Site<'_>, sides: &Sides<'_>, disputes: &[Dispute]) -> Markup {
    html! { section #differences { h2 { a href=(Address::differences()) { (site.say(&title(sides))) } } (overview(site, sides, disputes)) } }
}

fn overview(site: &Site<'_>, sides: &Sides<'_>, disputes: &[Dispute]) -> Markup {
    let differing = disputes.iter().filter(|dispute| !dispute.is_refused).count();
    html! {
        @if sides.disputed.is_empty() { p { (site.say(&message!("They agree on every ruling."))) } }
        @else { p { (site.say(&message!("They differ in {0}.", layout::scenarios(differing)))) } }
        ul.entries {
            @for &ruling in &sides.disputed {
                li {
                    a.words href=(Address::difference(&about(ruling).id)) { (site.ruling_text(about(ruling))) }
                    p.meta {
                        span.id { (about(ruling).id) } " "
                        span.tag { (site.say(&message!("changes {0}", layout::scenarios(examples(ruling, disputes).len())))) }
                    }
                }
            }
        }
        @if disputes.iter().any(|dispute| dispute.rulings.is_empty()) {
            p { a href=(Address::difference(OTHERS)) { (site.say(&others_title())) } }
        }
    }
}

/// No ruling has this id.
const OTHERS: &str = "others";

fn others_title() -> Message {
    message!("Scenarios that stop early, or that no single ruling explains")
}

pub fn pages(site: &Site<'_>, sides: &Sides<'_>, disputes: &[Dispute]) -> Vec<Page> {
    let frame = |id: &str, title_in: &dyn Fn(&Language) -> String| {
        Frame::new(site, Address::difference(id), title_in).under(Address::differences(), title(sides))
    };
    let body = html! { h1 { (site.say(&title(sides))) } (overview(site, sides, disputes)) };
    let first = Frame::new(site, Address::differences(), |language| title(sides).text(language));
    let mut pages = vec![layout::page(site, &first, Address::differences(), None, body)];
    for &ruling in &sides.disputed {
        let (about, items) = (about(ruling), examples(ruling, disputes));
        pages.extend(paging::pages(site, &frame(&about.id, &|language| words_of(about, language)), &items, |scenarios, pager| {
            html! {
                h1 { (site.say(&message!("Two ways of playing"))) }
                div.sides.ways {
                    @for (rulebook, name) in sides.rulebooks.iter().zip(sides.names) {
                        div { h2 { (site.say(&way(name))) } p { (site.text(|language| language.text_under(about, rulebook.get(ruling)))) } }
                    }
                }
                p.meta { (layout::standing(site, about)) " " (site.ruling_id(ROOT, about)) " " (site.translation_note(about)) }
                h2 { (site.say(&message!("They differ in {0}.", layout::scenarios(items.len())))) }
                (scenarios)
                (pager)
            }
        }));
    }
    let others: Vec<_> =
        disputes.iter().filter(|dispute| dispute.rulings.is_empty()).map(|dispute| &dispute.item).collect();
    if !others.is_empty() {
        let body = |scenarios, pager| html! { h1 { (site.say(&others_title())) } (scenarios) (pager) };
        pages.extend(paging::pages(site, &frame(OTHERS, &|language| others_title().text(language)), &others, body));
    }
    pages
}
