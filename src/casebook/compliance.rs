//! The page that shows, ruling by ruling, how another engine plays.

use std::collections::BTreeMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::address::link_to_ruling;
use super::{Address, Page};
use crate::check::Status;
use crate::draw::{Paint, safe};
use crate::protocol::{Refereed, rule_line};
use crate::report::diagnostic;
use crate::rules::{About, Catalogue, about};
use crate::source::Source;
use crate::text::counted;

pub const ADDRESS: &str = "compliance.html";

/// The page has its own, so that it can be sent to an engine's author by itself.
const STYLE: &str = "
:root { color-scheme: light dark; }
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 56rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere; }
th, td { padding: .2rem 1rem .2rem 0; text-align: left; vertical-align: top; }
article { border-top: 1px solid #8886; padding: .5rem 0; }
h3, article p { font-size: 1rem; margin: .2rem 0; }
summary { cursor: pointer; }
pre { overflow-x: auto; font-size: .8rem; line-height: 1.2; }
";

/// What an engine does about a ruling. The worst of its scenarios decides, and the worst comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Finding {
    Differs,
    OtherReading,
    Agrees,
    CannotTell,
}

/// For each finding: its anchor, its heading and what it means.
const FINDINGS: [(Finding, &str, &str, &str); 4] = [
    (
        Finding::Differs,
        "differs",
        "Differs",
        "It fails a scenario that cites the ruling, and no known reading explains that.",
    ),
    (
        Finding::OtherReading,
        "reading",
        "Follows another reading",
        "It says so, or it answers as carc does under that reading.",
    ),
    (Finding::Agrees, "agrees", "Agrees", "It passes every scenario of the ruling that it can play."),
    (Finding::CannotTell, "unknown", "Cannot tell", "It has answered no scenario of the ruling."),
];

/// One scenario as the engine has played it.
pub struct Trial {
    title: String,
    rulings: Vec<String>,
    status: Status,
    /// The id of the ruling that the engine reads otherwise, and its `rule` line.
    other_reading: Option<(&'static str, String)>,
    /// Why it has not passed.
    reasons: String,
}

impl Trial {
    pub fn of(source: &Source, Refereed { verdict, other_reading }: &Refereed) -> Trial {
        let failures =
            || verdict.diagnostics.iter().map(|it| diagnostic::render(source, it, Paint::default())).collect();
        Trial {
            title: verdict.heading.title.clone(),
            rulings: verdict.heading.rulings.clone(),
            status: verdict.status,
            other_reading: other_reading.map(|(ruling, reading)| (&*about(ruling).id, rule_line(ruling, reading))),
            reasons: verdict.excuse().map_or_else(failures, String::from),
        }
    }

    /// A scenario that another ruling's reading decides says nothing about this one.
    fn finding(&self, id: &str) -> Finding {
        match (&self.other_reading, self.status) {
            (Some((ruling, _)), _) if *ruling == id => Finding::OtherReading,
            (None, Status::Failed) => Finding::Differs,
            (None, Status::Passed) => Finding::Agrees,
            _ => Finding::CannotTell,
        }
    }

    fn markup(&self) -> Markup {
        html! {
            li { (self.status) ": " (safe(&self.title))
                @if self.reasons.contains('\n') {
                    pre tabindex="0" { @for line in self.reasons.lines() { (safe(line)) "\n" } }
                } @else if !self.reasons.is_empty() { " (" (safe(&self.reasons)) ")" }
            }
        }
    }
}

fn article(about: &About, finding: Finding, trials: &[&Trial]) -> Markup {
    let reading = trials.iter().filter_map(|it| it.other_reading.as_ref()).find(|(id, _)| *id == about.id);
    let passed = trials.iter().filter(|it| it.status == Status::Passed).count();
    html! {
        article id=(safe(&about.id)) {
            h3 { a href=(link_to_ruling("", &about.id)) { (safe(&about.id)) } " (" (about.standing.name()) ")" }
            p { (safe(&about.text)) }
            @if let Some((_, line)) = reading { p { "The engine plays " code { "rule " (line) } "." } }
            details open[finding == Finding::Differs] {
                summary { (passed) " of " (counted(trials.len(), "scenario")) " passed" }
                ul { @for trial in trials { (trial.markup()) } }
            }
        }
    }
}

pub fn page(engine: &str, catalogue: &Catalogue, trials: &[Trial]) -> Page {
    let mut by_ruling = BTreeMap::<&str, Vec<&Trial>>::new();
    for trial in trials {
        let other = trial.other_reading.as_ref().map(|it| it.0).filter(|id| trial.rulings.iter().all(|own| own != id));
        trial
            .rulings
            .iter()
            .map(String::as_str)
            .chain(other)
            .for_each(|id| by_ruling.entry(id).or_default().push(trial));
    }
    let mut articles = BTreeMap::<Finding, Vec<Markup>>::new();
    for (about, mut trials) in catalogue.all().filter_map(|about| Some((about, by_ruling.remove(&*about.id)?))) {
        trials.sort_by_key(|trial| trial.finding(&about.id));
        let finding = trials[0].finding(&about.id);
        articles.entry(finding).or_default().push(article(about, finding, &trials));
    }
    let of = |finding| articles.get(&finding).map_or(&[][..], Vec::as_slice);
    let uncited: Vec<_> = trials.iter().filter(|it| it.rulings.is_empty()).collect();
    let title = format!("{} and the rulings", safe(engine));
    let markup = html! {
        (DOCTYPE)
        (PreEscaped(format!("\n<!--{}-->\n", Address::seal(ADDRESS))))
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                link rel="icon" href="data:,";
                style { (PreEscaped(STYLE)) }
            }
            body { main {
                h1 { (title) }
                table {
                    tr { th { "The engine" } th { "Rulings" } th { "Meaning" } }
                    @for (finding, anchor, heading, meaning) in FINDINGS {
                        tr { td { a href={ "#" (anchor) } { (heading) } } td { (of(finding).len()) } td { (meaning) } }
                    }
                }
                @for (finding, anchor, heading, _) in FINDINGS {
                    section id=(anchor) { h2 { (heading) } @for article in of(finding) { (article) } }
                }
                @if !uncited.is_empty() {
                    section { h2 { "Scenarios that cite no ruling" } ul { @for trial in uncited { (trial.markup()) } } }
                }
            } }
        }
    };
    Page { address: Address::top(ADDRESS), text: markup.into_string() + "\n" }
}
