//! The scenarios that come out differently under two rule sets, side by side.

use maud::{Markup, html};

use super::address::anchor;
use super::listing::listing;
use super::play::Play;
use super::{Address, App, Page, layout};
use crate::check::Diagnostic;
use crate::draw::safe;
use crate::draw::svg::Defs;
use crate::game::Ruling;
use crate::lang::{Document, Heading};
use crate::report::differences::{Sides, ending, not_compared, there};
use crate::rules::about;
use crate::study::Difference;
use crate::text::counted;

/// The page lies at the top of the casebook.
const ROOT: &str = "";

/// One scenario under both rule sets.
pub struct Dispute {
    anchor: String,
    rulings: Vec<Ruling>,
    markup: Markup,
    defs: Defs,
    /// Both sides refuse the same move, so nothing after it is compared.
    pub is_refused: bool,
}

impl Dispute {
    pub fn of(document: &Document, file: &str, difference: &Difference, sides: &Sides<'_>) -> Dispute {
        let (source, heading) = (&*document.source, &difference.sides[0].verdict.heading);
        let (anchor, mut defs) = (anchor(file, &heading.title), Defs::default());
        let markup = html! {
            article.case id=(anchor) {
                h3 { a href={ "#" (anchor) } { (safe(&heading.title)) } }
                p.meta {
                    (safe(file))
                    @for &ruling in &difference.rulings { " " (link(ruling)) }
                }
                p { "They part at line " (source.line_of(difference.span)) ": " code { (safe(source.slice(source.line_around(difference.span)).trim())) } }
                div.sides {
                    @for (side, name) in difference.sides.iter().zip(sides.names) {
                        section {
                            h4 { (safe(name)) " " (layout::status(side.verdict.status)) }
                            div.outcome { p { b { (safe(&there(side).join("; "))) } } p.meta { (safe(&ending(side).join("; "))) } }
                            @if let Some(transcript) = &side.verdict.transcript {
                                (Play { source, transcript, root: ROOT, focus: Some(difference.span) }.markup(&mut defs))
                            }
                        }
                    }
                }
                details { summary { "The scenario" } (listing(document, heading, &[source.line_of(difference.span)])) }
            }
        };
        Dispute { anchor, rulings: difference.rulings.clone(), markup, defs, is_refused: false }
    }

    pub fn refused(document: &Document, file: &str, heading: &Heading, refusal: &Diagnostic) -> Dispute {
        let (anchor, line) = (anchor(file, &heading.title), document.source.position(refusal.problem.span).0);
        let markup = html! {
            article.case id=(anchor) {
                h3 { a href={ "#" (anchor) } { (safe(&heading.title)) } }
                p.meta { (safe(file)) }
                p { "Both sides stop at line " (line) ", so the rest is not compared: " (safe(&refusal.summary())) }
                details { summary { "The scenario" } (listing(document, heading, &[line])) }
            }
        };
        Dispute { anchor, rulings: Vec::new(), markup, defs: Defs::default(), is_refused: true }
    }

    /// Those that the same rulings cause are shown together.
    fn order(&self) -> Vec<u32> {
        self.rulings.iter().map(|ruling| ruling.0).collect()
    }
}

fn link(ruling: Ruling) -> Markup {
    layout::ruling_id(ROOT, &about(ruling).id)
}

fn title(sides: &Sides<'_>) -> String {
    format!("Disagreements: {}", safe(&sides.names.join(" against ")))
}

fn tally(disputes: &[Dispute]) -> String {
    let refused = disputes.iter().filter(|dispute| dispute.is_refused).count();
    let differing = format!("{} came out differently", counted(disputes.len() - refused, "scenario"));
    if refused == 0 { differing } else { format!("{differing}. {}", not_compared(refused).trim_end_matches('.')) }
}

/// The section of the first page.
pub fn summary(sides: &Sides<'_>, disputes: &[Dispute]) -> Markup {
    html! {
        section #differences {
            h2 { (title(sides)) }
            p { (tally(disputes)) ". " a href=(Address::differences()) { "See both sides" } }
            ul.entries {
                @for &ruling in &sides.disputed {
                    @let [one, other] = sides.readings(ruling);
                    li { (link(ruling)) " " (effect(ruling, disputes)) p { code { (one) } " against " code { (other) } } }
                }
            }
        }
    }
}

/// How many scenarios a ruling changes, as a link to the first.
fn effect(ruling: Ruling, disputes: &[Dispute]) -> Markup {
    let changed: Vec<_> = disputes.iter().filter(|dispute| dispute.rulings.contains(&ruling)).collect();
    html! {
        @if let Some(first) = changed.iter().min_by_key(|dispute| dispute.order()) {
            a.tag.warn href={ (Address::differences()) "#" (first.anchor) } { "changes " (counted(changed.len(), "scenario")) }
        } @else {
            span.tag { "changes no scenario" }
        }
    }
}

pub fn page(app: Option<&App>, sides: &Sides<'_>, disputes: &[Dispute]) -> Page {
    let defs = Defs::union(disputes.iter().map(|dispute| &dispute.defs));
    let mut by_ruling: Vec<_> = disputes.iter().collect();
    by_ruling.sort_by_key(|dispute| dispute.order());
    let body = html! {
        h1 { (title(sides)) }
        @if sides.disputed.is_empty() { p.text { "They agree on every ruling." } }
        @for &ruling in &sides.disputed {
            section.case {
                p { (link(ruling)) " " (effect(ruling, disputes)) }
                div.sides {
                    @for (rulebook, name) in sides.rulebooks.iter().zip(sides.names) {
                        @let reading = rulebook.get(ruling);
                        div { h4 { (safe(name)) ": " code { (about(ruling).name_of(reading)) } } p { (about(ruling).text_under(reading)) } }
                    }
                }
            }
        }
        h2 { (tally(disputes)) }
        p.meta { "A scenario that pins a disputed ruling reads it alike on both sides." }
        @for dispute in by_ruling { (dispute.markup) }
    };
    layout::page(app, Address::differences(), &title(sides), html! {}, Some(&defs), body)
}
