//! One scenario, drawn once for all the pages that show it.

use maud::{Markup, html};

use super::address::{anchor, link_to_ruling};
use super::listing::{WHOLE, listing};
use super::paging::Item;
use super::play::Play;
use super::{Site, layout};
use crate::check::{Diagnostic, Status, Verdict};
use crate::draw::safe;
use crate::draw::svg::Defs;
use crate::lang::{Document, Scenario};
use crate::languages::{Language, message};
use crate::rules::about;
use crate::source::Source;
use crate::text::{web_address_in, without_address};

/// Scenarios are shown on pages that lie one folder down.
pub const ROOT: &str = "../";

pub struct Case {
    pub(super) title: String,
    /// Where its file lies within the suite.
    pub(super) file: String,
    pub(super) anchor: String,
    pub(super) status: Status,
    /// The known rulings that it cites.
    pub(super) rulings: Vec<String>,
    pub(super) is_overridden: bool,
    /// The first thing that is wrong with it.
    pub(super) complaint: Option<String>,
    /// One, unless it is very long.
    pub(super) items: Vec<Item>,
}

impl Case {
    /// `file` names the document within its suite, and the verdict has kept its boards. `standalone` is for the app.
    pub fn of(
        site: &Site<'_>,
        (document, file): (&Document, &str),
        (scenario, verdict): (&Scenario, &Verdict),
        standalone: impl FnOnce() -> String,
    ) -> Case {
        let (source, heading) = (&*document.source, &verdict.heading);
        let rulings: Vec<_> = heading.rulings.iter().filter(|id| site.has(id)).cloned().collect();
        let anchor = anchor(file, &heading.title);
        let in_app = site.options.app.as_ref().map(|app| app.link(ROOT, &standalone()));
        let invalid: Vec<_> =
            verdict.diagnostics.iter().filter_map(|it| Some(source.line_of(it.problem.span?))).collect();
        let plays = verdict.transcript.as_deref().map(|it| Play::all(site, source, it)).unwrap_or_default();
        let article = |anchor: &str, part: usize, defs: &mut Defs| {
            html! {
                article.case id=(anchor) {
                    h3 {
                        a href={ "#" (anchor) } { (safe(&heading.title)) }
                        @if plays.len() > 1 { " " span.tag { (site.say(&message!("{0} of {1}", part + 1, plays.len()))) } }
                        @if verdict.status != Status::Passed { " " (layout::status(site, verdict.status)) }
                    }
                    (other_ways(site, scenario))
                    @if let Some(known) = &heading.known_failure { p.meta { (site.say(&message!("Known to fail: {0}", known.reason.as_str()))) } }
                    @for diagnostic in &verdict.diagnostics { (complaint(site, source, diagnostic)) }
                    div.panes {
                        @if let Some(play) = plays.get(part) { (play.markup(defs)) }
                        div.written {
                            @if let Some(link) = &in_app {
                                p { a.button href=(link) { (site.say(&message!("Open in the app"))) } }
                            }
                            (listing(document, heading, plays.get(part).map_or(&WHOLE, |play| &play.lines), &invalid))
                            p.meta {
                                (site.say(&message!("{0}, line {1}", file, source.line_of(heading.span))))
                                @for id in &rulings { " " a.id href=(link_to_ruling(ROOT, id)) { (id) } }
                            }
                            @for text in &heading.sources { p.meta { (site.say(&message!("Source:"))) " " (citation(text, web_address_in(text))) } }
                            @let caveats = &verdict.caveats;
                            @if !caveats.open_rulings.is_empty() { p.meta { (site.say(&message!("It rests on an open question: {0}.", caveats.open_rulings.join(", ")))) } }
                            @if !caveats.stand_ins.is_empty() { p.meta { (site.say(&message!("It rests on a stand-in piece: {0}.", caveats.stand_ins.join(", ")))) } }
                        }
                    }
                }
            }
        };
        let item = |part: usize| {
            let (own, mut defs) =
                (if part == 0 { anchor.clone() } else { format!("{anchor}-{part}") }, Defs::default());
            let markup = article(&own, part, &mut defs);
            Item::with_boards(own, markup, defs)
        };
        Case {
            title: heading.title.clone(),
            file: file.into(),
            status: verdict.status,
            is_overridden: !scenario.overrides.is_empty(),
            complaint: verdict.diagnostics.first().map(Diagnostic::summary),
            items: (0..plays.len().max(1)).map(item).collect(),
            anchor,
            rulings,
        }
    }

    pub(super) fn is_fine(&self) -> bool {
        matches!(self.status, Status::Passed | Status::KnownFailure)
    }
}

/// The readings and house rules that a scenario sets for itself.
fn other_ways(site: &Site<'_>, scenario: &Scenario) -> Markup {
    let unusual = scenario
        .overrides
        .iter()
        .filter(|it| it.house_rule().is_some() || it.reading != about(it.ruling).default_reading());
    html! {
        @for it in unusual {
            @let words = |language: &Language| match it.house_rule().filter(|rule| !rule.is_named) {
                Some(rule) => rule.about.clauses.concat(),
                None => format!("{} ({it})", language.text_under(about(it.ruling), it.reading)),
            };
            p.other-way { (site.text(|language| message!("This example is played another way: {0}", words(language)).text(language))) }
        }
    }
}

/// A source in words, as a link if it has an address.
pub fn citation(text: &str, url: Option<&str>) -> Markup {
    let shown = without_address(text, url);
    html! { @if let Some(url) = url { a href=(safe(url)) rel="noreferrer" { (safe(&shown)) } } @else { (safe(&shown)) } }
}

pub fn complaint(site: &Site<'_>, source: &Source, diagnostic: &Diagnostic) -> Markup {
    let (problem, line) = (&diagnostic.problem, |span| site.say(&message!("Line {0}", source.line_of(span))));
    html! {
        div.complaint {
            p {
                @if let Some(span) = problem.span { (line(span)) ": " }
                b { (safe(&problem.message)) }
                @if !problem.label.is_empty() { " — " (safe(&problem.label)) }
                @if let Some((span, label)) = problem.also { " (" (label) ": " (line(span)) ")" }
            }
            @for line in diagnostic.advice() { p.advice { (safe(&line)) } }
        }
    }
}
