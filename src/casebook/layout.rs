//! What all pages share: their frame, and small signs.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::address::link_to_ruling;
use super::{Address, App, Page};
use crate::check::Status;
use crate::draw::safe;
use crate::draw::svg::Defs;
use crate::rules::Standing;

pub const STYLE: &str = "casebook.css";
pub const SCRIPT: &str = "casebook.js";

pub fn asset(name: &'static str, text: &str) -> Page {
    Page { address: Address::top(name), text: format!("/*{}*/\n{text}", Address::seal(name)) }
}

/// A whole page. The `trail` follows the link to the first page.
pub fn page(
    app: Option<&App>,
    address: Address,
    title: &str,
    trail: Markup,
    defs: Option<&Defs>,
    body: Markup,
) -> Page {
    let root = address.root();
    let markup = html! {
        (DOCTYPE)
        (PreEscaped(format!("\n<!--{}-->\n", Address::seal(address.as_str()))))
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (safe(title)) }
                // An icon of its own keeps a browser from asking for one.
                link rel="icon" href="data:,";
                link rel="stylesheet" href={ (root) (STYLE) };
                script defer src={ (root) (SCRIPT) } {}
            }
            body {
                header.top {
                    nav aria-label="Where you are" { a.home href={ (root) (Address::index()) } { "Carcassonne casebook" } (trail)
                        @if let Some(app) = app { a.app href=(app.address(root)) { "The app" } }
                    }
                }
                @if let Some(defs) = defs { svg.defs aria-hidden="true" { (PreEscaped(defs.markup())) } }
                main { (body) }
                footer { "Every scenario here was played and checked by carc " (env!("CARGO_PKG_VERSION")) "." }
            }
        }
    };
    Page { address, text: markup.into_string() + "\n" }
}

/// A ruling's id, as a link to its page. `root` is the way to the top of the casebook.
pub fn ruling_id(root: &str, id: &str) -> Markup {
    html! { a.id href=(link_to_ruling(root, id)) { (id) } }
}

/// A verdict. Its sign and its word tell it without colour.
pub fn verdict(status: Status, words: &str) -> Markup {
    let (class, sign) = match status {
        Status::Passed => ("good", "✓"),
        Status::KnownFailure => ("warn", "!"),
        Status::Failed | Status::Error => ("bad", "✗"),
    };
    html! { span.tag.(class) { (sign) " " (words) } }
}

pub fn status(status: Status) -> Markup {
    verdict(status, &status.to_string().replace('-', " "))
}

pub fn meaning_of(standing: Standing) -> &'static str {
    match standing {
        Standing::Rule => "the text of the rules says so",
        Standing::Faq => "an answered question, or a listed interaction",
        Standing::Footnote => "a footnote of the page says so",
        Standing::Unofficial => "not from the publisher",
        Standing::Open => "nobody has ruled, and the default is our reading",
        Standing::Note => "it changes nothing in play, so it needs no scenario",
    }
}
