//! What all pages share: their frame, their style and script, and small signs.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde_json::{Map, Value, json};

use super::{Address, Page, Site};
use crate::check::Status;
use crate::draw::svg::Defs;
use crate::languages::{Language, Message, message, standing_label};
use crate::rules::About;
use crate::text::clipped_to;

const STYLE: &str = "casebook.css";
const SCRIPT: &str = "casebook.js";
const SCRIPTS: [&str; 3] = [include_str!("page.js"), include_str!("stepper.js"), include_str!("search.js")];

/// What sets one page's frame apart.
pub struct Frame {
    pub address: Address,
    /// For the browser's tab: the text and its `data-in`.
    pub title: (String, Option<String>),
    /// The page above it, unless that is the first.
    pub parent: Option<(Address, Message)>,
}

impl Frame {
    pub fn new(site: &Site<'_>, address: Address, title: impl Fn(&Language) -> String) -> Frame {
        Frame { address, title: site.versions(|language| clipped_to(&title(language), 100).into()), parent: None }
    }

    pub fn under(self, address: Address, title: Message) -> Frame {
        Frame { parent: Some((address, title)), ..self }
    }
}

pub fn asset(address: Address, text: &str) -> Page {
    Page { text: format!("/*{}*/\n{text}", Address::seal(address.as_str())), address }
}

/// JSON for a script. Nothing that sniffs a file's type can take a text in it for markup.
pub fn script_json(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c").replace('>', "\\u003e")
}

pub fn assets() -> [Page; 2] {
    let words = [
        message!("Back"),
        message!("Next"),
        message!("Step"),
        message!("{0} of {1}"),
        message!("Zoom in"),
        message!("Zoom out"),
        message!("{0} found"),
        message!("Nothing was found. Try other words."),
        message!("Ask a question about the rules"),
    ];
    let in_language = |language: &Language| {
        let pairs = words.iter().map(|it| (it.text(Language::english()), it.text(language).into()));
        (language.code.to_owned(), json!({"name": language.name, "words": pairs.collect::<Map<_, _>>()}))
    };
    let languages = script_json(&Language::all().map(in_language).collect::<Map<_, _>>().into());
    let script = format!("\"use strict\";\nwindow.casebookLanguages = {languages};\n{}", SCRIPTS.concat());
    [asset(Address::top(STYLE), include_str!("casebook.css")), asset(Address::top(SCRIPT), &script)]
}

pub fn page(site: &Site<'_>, frame: &Frame, address: Address, defs: Option<&Defs>, body: Markup) -> Page {
    let root = address.root();
    let markup = html! {
        (DOCTYPE)
        (PreEscaped(format!("\n<!--{}-->\n", Address::seal(address.as_str()))))
        html lang=(site.language().code) data-root=(root) data-follows-browser[site.options.language.is_none()] {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title data-in=[&frame.title.1] { (frame.title.0) }
                // An icon of its own keeps a browser from asking for one.
                link rel="icon" href="data:,";
                link rel="stylesheet" href={ (root) (STYLE) };
                script defer src={ (root) (SCRIPT) } {}
            }
            body {
                header.top {
                    nav {
                        a.home href={ (root) (Address::index()) } { (site.say(&message!("Carcassonne casebook"))) }
                        @if let Some(app) = &site.options.app { a href=(app.address(root)) { (site.say(&message!("The app"))) } }
                        select #language aria-label="Language" hidden {}
                    }
                    form.finder role="search" hidden {
                        input #search type="search" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="search";
                    }
                }
                @if let Some(defs) = defs { svg.defs aria-hidden="true" { (PreEscaped(defs.markup())) } }
                main {
                    (body_with_trail(site, frame, body))
                    section #results hidden { p #found role="status" {} ol.entries {} }
                }
                footer { (site.say(&message!("Every scenario here was played and checked by carc {0}.", env!("CARGO_PKG_VERSION")))) }
            }
        }
    };
    Page { address, text: markup.into_string() + "\n" }
}

fn body_with_trail(site: &Site<'_>, frame: &Frame, body: Markup) -> Markup {
    html! {
        @if let Some((address, title)) = &frame.parent {
            p.trail { a href={ (frame.address.root()) (address) } { "‹ " (site.say(title)) } }
        }
        (body)
    }
}

/// A verdict. Its sign and its word tell it without colour. A pass has no tick, which would pass for the publisher's approval.
pub fn verdict(site: &Site<'_>, status: Status, words: &Message) -> Markup {
    let (class, sign) = match status {
        Status::Passed => ("plain", ""),
        Status::KnownFailure | Status::Unsupported => ("warn", "! "),
        Status::Failed | Status::Error => ("bad", "✗ "),
    };
    html! { span.tag.(class) { (sign) (site.say(words)) } }
}

pub fn status(site: &Site<'_>, status: Status) -> Markup {
    let words = match status {
        Status::Passed => message!("passed"),
        Status::KnownFailure | Status::Unsupported => message!("known failure"),
        Status::Failed => message!("failed"),
        Status::Error => message!("error"),
    };
    verdict(site, status, &words)
}

pub fn standing(site: &Site<'_>, about: &About) -> Markup {
    html! { span.standing.unsettled[!about.standing.is_settled()] { (site.say(&standing_label(about))) } }
}

pub fn scenarios(count: usize) -> Message {
    if count == 1 { message!("1 scenario") } else { message!("{0} scenarios", count) }
}
