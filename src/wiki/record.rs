//! What a `rulings.toml` has recorded of pages.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::mentions::mentions;
use super::{Fingerprint, Kind, Label};
use crate::source::pasted::Unwrapped;
use crate::source::typed::straightened;
use crate::source::{Problem, Span};

/// The passages of one page that rulings rest on.
pub type Recorded = BTreeMap<Label, Option<Fingerprint>>;

#[derive(Deserialize)]
struct Entries {
    #[serde(default)]
    page: Vec<PageEntry>,
    #[serde(default)]
    ruling: Vec<Spanned<RulingEntry>>,
}

#[derive(Clone, Default, Deserialize, serde::Serialize)]
#[serde(deny_unknown_fields)]
pub struct PageEntry {
    /// What the ids of its rulings start with.
    pub name: String,
    /// In any language. They tell which page a file is when none of its passages does.
    #[serde(default)]
    pub titles: Vec<String>,
    pub url: Option<String>,
    /// The one that the fingerprints were made in.
    pub language: Option<String>,
}

#[derive(Deserialize)]
pub struct RulingEntry {
    pub id: Spanned<String>,
    pub(super) source: Option<Spanned<String>>,
    pub(super) why: Option<Spanned<String>>,
    pub(super) url: Option<Spanned<String>>,
    #[serde(default)]
    pub standing: String,
    pub(super) passages: Option<Spanned<Vec<Spanned<PassageEntry>>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PassageEntry {
    page: Option<String>,
    footnote: Option<u16>,
    question: Option<u16>,
    fingerprint: Option<String>,
}

/// A passage that a ruling rests on.
#[derive(Clone, PartialEq)]
pub struct Citation {
    pub page: String,
    pub label: Label,
    /// None until `--update` has seen the page.
    pub fingerprint: Option<Fingerprint>,
}

pub struct Ruling {
    pub entry: RulingEntry,
    /// Where its `[[ruling]]` starts.
    pub(super) start: usize,
    pub citations: Vec<Citation>,
}

pub struct RecordFile {
    /// Sound TOML: without a word processor's quotes, or the markup that it was pasted in.
    pub text: String,
    pub pages: Vec<PageEntry>,
    pub rulings: Vec<Ruling>,
}

impl Ruling {
    pub fn id(&self) -> String {
        self.entry.id.get_ref().to_lowercase()
    }

    pub fn has_passages(&self) -> bool {
        self.entry.passages.is_some()
    }

    pub fn page(&self) -> String {
        self.id().split('.').next().unwrap_or_default().into()
    }
}

impl RecordFile {
    pub fn parse(written: &str) -> Result<RecordFile, Problem> {
        let read = |text: String| toml::from_str::<Entries>(&text).map(|entries| (text, entries));
        let repaired = |error| read(straightened(&Unwrapped::of(written).text)).map_err(|_| error);
        let (text, entries) = read(written.into()).or_else(repaired).map_err(|error: toml::de::Error| {
            let help = "a page is a `[[page]]` with a `name`, and a ruling has `passages = [{ footnote = 1 }]`";
            Problem::new(Span::from(error.span().unwrap_or(0..0)), error.message(), help)
        })?;
        let mut rulings = Vec::new();
        for entry in entries.ruling {
            let mut ruling = Ruling { start: entry.span().start, entry: entry.into_inner(), citations: Vec::new() };
            let written = ruling.entry.passages.iter().flat_map(Spanned::get_ref);
            ruling.citations = written.map(|it| citation(it, &ruling.page())).collect::<Result<_, _>>()?;
            rulings.push(ruling);
        }
        Ok(RecordFile { text, pages: entries.page, rulings })
    }

    /// Lets each ruling of a page that has no `passages` rest on those that its `source` names.
    pub fn adopt_sources(&mut self, page: &str) {
        for ruling in self.rulings.iter_mut().filter(|it| !it.has_passages() && it.page() == page) {
            let named = mentions(ruling.entry.source.as_ref().map_or("", |source| source.get_ref()));
            ruling.citations =
                named.into_iter().map(|(_, label)| Citation { page: page.into(), label, fingerprint: None }).collect();
            ruling.citations.dedup();
        }
    }

    pub fn citations<'a>(&'a self, page: &'a str) -> impl Iterator<Item = (&'a Ruling, &'a Citation)> {
        let all = self.rulings.iter().flat_map(|ruling| ruling.citations.iter().map(move |it| (ruling, it)));
        all.filter(move |(_, citation)| citation.page == page)
    }

    pub fn recorded(&self, page: &str) -> Recorded {
        let mut all = BTreeMap::new();
        for (_, citation) in self.citations(page) {
            let known: &mut Option<_> = all.entry(citation.label).or_default();
            *known = known.or(citation.fingerprint);
        }
        all
    }
}

fn citation(entry: &Spanned<PassageEntry>, own_page: &str) -> Result<Citation, Problem> {
    let wrong = |message: &str, help: &str| Problem::new(entry.span().into(), message, help);
    let PassageEntry { page, footnote, question, fingerprint } = entry.get_ref();
    let label = match (footnote, question) {
        (&Some(number @ 1..), None) => Label { kind: Kind::Footnote, number: number.into() },
        (None, &Some(number @ 1..)) => Label { kind: Kind::Question, number: number.into() },
        _ => return Err(wrong("a passage needs one number, from 1", "write `{ footnote = 1 }` or `{ question = 1 }`")),
    };
    let damaged = |()| wrong("this fingerprint is damaged", "take it out, and `carc page --update` makes it again");
    let fingerprint = fingerprint.as_deref().map(str::parse).transpose().map_err(damaged)?;
    Ok(Citation { page: page.as_deref().unwrap_or(own_page).to_lowercase(), label, fingerprint })
}
