//! What every part of a page needs to know: its language, and which rulings have pages.

use maud::{Markup, html};
use rustc_hash::FxHashSet;

use super::App;
use super::address::link_to_ruling;
use crate::draw::safe;
use crate::languages::{Language, Message};
use crate::rules::About;

#[derive(Default)]
pub struct Options {
    /// Without one, the pages are written in English and the browser chooses.
    pub language: Option<&'static Language>,
    pub app: Option<App>,
}

pub struct Site<'a> {
    pub(super) options: &'a Options,
    /// Those that it holds, in the order of the catalogue.
    pub(super) rulings: Vec<&'a About>,
    ids: FxHashSet<&'a str>,
}

impl<'a> Site<'a> {
    pub fn new(options: &'a Options, rulings: Vec<&'a About>) -> Site<'a> {
        Site { options, ids: rulings.iter().map(|about| &*about.id).collect(), rulings }
    }

    pub(super) fn language(&self) -> &'static Language {
        self.options.language.unwrap_or_else(Language::english)
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.ids.contains(id)
    }

    /// A text in the page's language, and the value of `data-in`: a line for each language in which it is another.
    pub(super) fn versions(&self, text_in: impl Fn(&Language) -> String) -> (String, Option<String>) {
        let own = text_in(self.language());
        let others = Language::all().filter(|&it| it != self.language()).map(|it| (it.code, text_in(it)));
        let lines: Vec<_> =
            others.filter(|it| it.1 != own).map(|(code, text)| format!("{code} {}", safe(&text))).collect();
        (safe(&own).into(), (!lines.is_empty()).then(|| lines.join("\n")))
    }

    /// A text that the script can put into another language.
    pub(super) fn text(&self, text_in: impl Fn(&Language) -> String) -> Markup {
        let (own, others) = self.versions(text_in);
        html! { @if let Some(others) = others { span data-in=(others) { (own) } } @else { (own) } }
    }

    pub(super) fn say(&self, words: &Message) -> Markup {
        self.text(|language| words.text(language))
    }

    pub(super) fn ruling_text(&self, about: &About) -> Markup {
        self.text(|language| words_of(about, language))
    }

    /// Says who translated a ruling. It is empty in a language that has no translation.
    pub(super) fn translation_note(&self, about: &About) -> Markup {
        let note = |language: &Language| language.ruling(about).map(|_| language.translation_note.clone());
        html! { span.translated { (self.text(|language| note(language).unwrap_or_default())) } }
    }

    /// A ruling's id, as a link if it has a page. `root` is the way to the top of the casebook.
    pub(super) fn ruling_id(&self, root: &str, about: &About) -> Markup {
        html! {
            @if self.has(&about.id) { a.id href=(link_to_ruling(root, &about.id)) { (about.id) } }
            @else { span.id title=(safe(&about.text)) { (about.id) } }
        }
    }
}

/// A line about the box, such as `play 36 tiles`, is a ruling with no text of its own.
pub fn words_of(about: &About, language: &Language) -> String {
    let text = language.ruling(about).unwrap_or(&about.text);
    [text, &about.clauses.join("; "), &about.id].into_iter().find(|it| !it.trim().is_empty()).unwrap_or_default().into()
}
