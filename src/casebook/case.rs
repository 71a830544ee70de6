//! One scenario, drawn once for all the pages that show it.

use maud::{Markup, html};

use super::address::anchor;
use super::listing::listing;
use super::play::Play;
use super::{Address, App, layout};
use crate::check::{Diagnostic, Status, Verdict};
use crate::draw::safe;
use crate::draw::svg::Defs;
use crate::lang::{Document, Scenario};
use crate::rules::Catalogue;
use crate::source::Source;

/// Scenarios are shown on pages that lie one folder down.
const ROOT: &str = "../";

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
    pub(super) markup: Markup,
    pub(super) defs: Defs,
}

impl Case {
    /// `file` names the document within its suite, and the verdict has kept its boards.
    pub fn of(
        document: &Document,
        file: &str,
        scenario: &Scenario,
        verdict: &Verdict,
        catalogue: &Catalogue,
        in_app: Option<(&App, String)>,
    ) -> Case {
        let (source, heading) = (&*document.source, &verdict.heading);
        let mut rulings = Vec::new();
        for id in heading.rulings.iter().filter(|id| catalogue.get(id).is_some()) {
            if !rulings.contains(id) {
                rulings.push(id.clone());
            }
        }
        let (anchor, mut defs) = (anchor(file, &heading.title), Defs::default());
        let invalid: Vec<_> =
            verdict.diagnostics.iter().filter_map(|it| Some(source.line_of(it.problem.span?))).collect();
        let markup = html! {
            article.case id=(anchor) {
                h3 { a href={ "#" (anchor) } { (safe(&heading.title)) } " " (layout::status(verdict.status)) }
                @if let Some((app, text)) = in_app { p { a.button href=(app.link(ROOT, &text)) { "Open in the app" } } }
                p.meta {
                    span { (safe(file)) ", line " (source.line_of(heading.span)) }
                    @for id in &rulings { " " (layout::ruling_id(ROOT, id)) }
                    @for it in &scenario.overrides {
                        @let line = it.house_rule().filter(|rule| !rule.is_named).map(|rule| rule.about.clauses.concat());
                        " " span.tag.warn { "under " (safe(&line.unwrap_or_else(|| it.to_string()))) }
                    }
                }
                @for text in &heading.sources { p.meta { "Source: " (citation(text)) } }
                @if let Some(known) = &heading.known_failure { p.meta { "Known to fail: " (safe(&known.reason)) } }
                @if !verdict.caveats.is_empty() { p.meta { "This verdict " (safe(&verdict.caveats.to_string())) "." } }
                @for diagnostic in &verdict.diagnostics { (complaint(source, diagnostic)) }
                div.panes {
                    @if let Some(transcript) = &verdict.transcript {
                        (Play { source, transcript, root: ROOT, focus: None }.markup(&mut defs))
                    }
                    (listing(document, heading, &invalid))
                }
            }
        };
        Case {
            title: heading.title.clone(),
            file: file.into(),
            status: verdict.status,
            is_overridden: !scenario.overrides.is_empty(),
            complaint: verdict.diagnostics.first().map(Diagnostic::summary),
            anchor,
            rulings,
            markup,
            defs,
        }
    }

    pub(super) fn is_fine(&self) -> bool {
        matches!(self.status, Status::Passed | Status::KnownFailure)
    }

    /// A link from the top of the casebook.
    pub(super) fn link(&self) -> String {
        let page = self.rulings.first().map_or_else(|| Address::file(&self.file), |id| Address::ruling(id));
        format!("{page}#{}", self.anchor)
    }
}

/// A source in words, or as a link if it is a web address and nothing else.
pub fn citation(text: &str) -> Markup {
    let is_address =
        (text.starts_with("https://") || text.starts_with("http://")) && !text.contains(char::is_whitespace);
    html! { @if is_address { a href=(safe(text)) rel="noreferrer" { (safe(text)) } } @else { (safe(text)) } }
}

pub fn complaint(source: &Source, diagnostic: &Diagnostic) -> Markup {
    let problem = &diagnostic.problem;
    html! {
        div.complaint {
            p {
                @if let Some(span) = problem.span { "Line " (source.line_of(span)) ": " }
                b { (safe(&problem.message)) }
                @if !problem.label.is_empty() { " — " (safe(&problem.label)) }
                @if let Some((span, label)) = problem.also { " (" (label) ": line " (source.line_of(span)) ")" }
            }
            @for line in diagnostic.advice() { p.advice { (safe(&line)) } }
        }
    }
}
