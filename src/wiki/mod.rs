//! Saved wiki pages: reading their passages, and holding those against what the rulings have recorded.

mod copied;
mod fingerprint;
mod html;
mod matching;
mod mentions;
mod questions;
pub mod record;
mod update;
mod wikitext;

use crate::source::{Problem, Source};
pub use fingerprint::Fingerprint;
pub use matching::{Match, match_up};
pub use update::{NewRuling, updated};

/// A page of MediaWiki has at most 2 MiB of wikitext, and its HTML is a few times that.
const MAX_BYTES: usize = 8 << 20;
const MAX_PASSAGES: usize = 2000;
/// Fewer letters than this do not tell their language.
const ENOUGH_LETTERS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Footnote,
    Question,
}

impl Kind {
    pub fn name(self) -> &'static str {
        ["footnote", "question"][self as usize]
    }
}

/// A passage by its place on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    pub kind: Kind,
    pub number: usize,
}

impl std::fmt::Display for Label {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.kind.name(), self.number)
    }
}

/// A footnote, or a question with its answer. A question inside a footnote is part of that footnote.
pub struct Passage {
    pub label: Label,
    pub text: String,
    pub fingerprint: Fingerprint,
    /// What follows `#` in a link to it.
    pub anchor: Option<String>,
}

pub struct Page {
    /// Its title, or the first lines of a text, which has it among them. Wikitext has none.
    pub heading: String,
    pub url: Option<String>,
    /// The English name of the language that its passages seem to be in.
    pub language: &'static str,
    /// The footnotes, then the questions.
    pub passages: Vec<Passage>,
    /// Whether it is wikitext with templates, which may add words on the wiki.
    pub has_templates: bool,
}

/// What each reader makes of its format.
#[derive(Default)]
struct Parts {
    heading: String,
    url: Option<String>,
    /// All but the footnotes, with a line for each paragraph.
    body: String,
    footnotes: Vec<Footnote>,
    has_templates: bool,
}

struct Footnote {
    text: String,
    anchor: Option<String>,
}

impl Page {
    /// Reads a page as a browser saves it, as wikitext, or as copied text.
    pub fn read(bytes: &[u8]) -> Result<Page, Problem> {
        if bytes.len() > MAX_BYTES {
            let help = "save one page, in a browser as \"HTML only\"";
            return Err(Problem::whole("this file is larger than 8 MiB, which no wiki page is", help));
        }
        let unpacked = html::in_archive(bytes);
        let source = Source::decode("", unpacked.as_deref().unwrap_or(bytes));
        let text = source.map_err(|problem| Problem { help: Page::HOW_TO_SAVE.into(), ..problem })?.text;
        if text.trim().is_empty() {
            return Err(Problem::whole("this file is empty", Page::HOW_TO_SAVE));
        }
        let lower = text.to_ascii_lowercase();
        let has = |signs: &[&str]| signs.iter().any(|sign| lower.contains(sign));
        let is_fragment = has(&["</p>", "mw-parser-output"]) && !has(&["</ref>"]);
        let parts = if lower.trim_start().starts_with('<') && (has(&["<html", "<!doctype html"]) || is_fragment) {
            html::read(&text)
        } else if has(&["</ref>"]) || (!has(&["↑"]) && has(&["{{", "[[", "'''", "\n=="])) {
            wikitext::read(&text)?
        } else {
            copied::read(&text)
        };
        Page::of(parts)
    }

    pub const HOW_TO_SAVE: &str = "save the page from a browser as HTML, or copy its text or its wikitext into a file";

    fn of(Parts { heading, url, body, footnotes, has_templates }: Parts) -> Result<Page, Problem> {
        let questions = questions::find(&body);
        if footnotes.len() + questions.len() > MAX_PASSAGES {
            return Err(Problem::whole("this page has more than 2,000 passages", "save one page in each file"));
        }
        let passage = |kind, number, text: &str, anchor| {
            let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
            Passage { label: Label { kind, number }, fingerprint: Fingerprint::of(&text), text, anchor }
        };
        let footnotes =
            footnotes.into_iter().zip(1..).map(|(it, number)| passage(Kind::Footnote, number, &it.text, it.anchor));
        let questions =
            questions.into_iter().zip(1..).map(|(text, number)| passage(Kind::Question, number, text, None));
        let passages: Vec<_> = footnotes.chain(questions).collect();
        let mut sample = passages.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(" ");
        if sample.len() < ENOUGH_LETTERS {
            sample += &body;
        }
        Ok(Page { heading, url, language: language_of(&sample), passages, has_templates })
    }
}

fn language_of(text: &str) -> &'static str {
    use whichlang::Lang;
    match whichlang::detect_language(text) {
        Lang::Ara => "Arabic",
        Lang::Cmn => "Chinese",
        Lang::Deu => "German",
        Lang::Eng => "English",
        Lang::Fra => "French",
        Lang::Hin => "Hindi",
        Lang::Ita => "Italian",
        Lang::Jpn => "Japanese",
        Lang::Kor => "Korean",
        Lang::Nld => "Dutch",
        Lang::Por => "Portuguese",
        Lang::Rus => "Russian",
        Lang::Spa => "Spanish",
        Lang::Swe => "Swedish",
        Lang::Tur => "Turkish",
        Lang::Vie => "Vietnamese",
    }
}
