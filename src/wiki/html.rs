//! A page as MediaWiki serves it, with the footnotes of its Cite extension.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use rustc_hash::FxHashSet;

use super::{Footnote, Parts};
use crate::text::web_address_in;

/// Browsers nest no deeper either.
const MAX_DEPTH: usize = 512;

const VOID: [&str; 12] = ["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"];
const BLOCKS: [&str; 15] =
    ["p", "div", "li", "dd", "dt", "br", "tr", "td", "th", "pre", "blockquote", "ul", "ol", "dl", "table"];
const HEADINGS: [&str; 6] = ["h1", "h2", "h3", "h4", "h5", "h6"];
/// What is no part of a passage's words.
const SKIPPED_TAGS: [&str; 7] = ["script", "style", "noscript", "nav", "footer", "figcaption", "template"];
const SKIPPED_CLASSES: [&str; 8] = [
    "mw-cite-backlink",
    "mw-editsection",
    "thumbcaption",
    "gallerytext",
    "toc",
    "printfooter",
    "catlinks",
    "mw-ext-cite-error",
];

/// Where the text inside an element goes.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Body,
    Title,
    Footnote(usize),
    /// The mark that links to a footnote, such as `[1]` or `[note 1]`.
    Mark,
    Nowhere,
}

/// The page in a browser's "single file", which is a mail message with the page as its first part.
pub fn in_archive(bytes: &[u8]) -> Option<Vec<u8>> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(2000)]).to_ascii_lowercase();
    if !head.contains("multipart/related") || !head.contains("quoted-printable") {
        return None;
    }
    let all = quoted_printable::decode(bytes, quoted_printable::ParseMode::Robust).ok()?;
    let find = |sign: &[u8]| all.windows(sign.len()).position(|it| it.eq_ignore_ascii_case(sign));
    Some(all.get(find(b"<html")?..find(b"</html>")?)?.to_vec())
}

pub fn attribute<'a, S: html5gum::SpanBound>(tag: &'a StartTag<S>, name: &str) -> &'a str {
    tag.attributes.get(name.as_bytes()).and_then(|value| str::from_utf8(value).ok()).unwrap_or_default()
}

#[derive(Default)]
struct Reader {
    parts: Parts,
    open: Vec<(String, Target)>,
    /// Each mark's text, after the anchor that it links to.
    marks: Vec<(String, String)>,
}

pub fn read(html: &str) -> Parts {
    let (mut reader, mut emitter) = (Reader::default(), DefaultEmitter::default());
    emitter.naively_switch_states(true);
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => reader.start(&tag),
            Token::EndTag(tag) => reader.end(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => reader.write(&String::from_utf8_lossy(&text).replace('\n', " ")),
            _ => {}
        }
    }
    // The notes of another group, such as those under a table, have numbers of their own.
    let is_grouped = |(_, mark): &&(String, String)| mark.contains(char::is_alphabetic);
    let grouped: FxHashSet<_> = reader.marks.iter().filter(is_grouped).map(|(anchor, _)| anchor).collect();
    reader.parts.footnotes.retain(|footnote| footnote.anchor.as_ref().is_none_or(|it| !grouped.contains(it)));
    reader.parts
}

impl Reader {
    fn target(&self) -> Target {
        self.open.last().map_or(Target::Body, |&(_, target)| target)
    }

    fn write(&mut self, text: &str) {
        match self.target() {
            Target::Body => self.parts.body += text,
            Target::Title => self.parts.heading += text,
            Target::Footnote(index) => self.parts.footnotes[index].text += text,
            Target::Mark => self.marks.last_mut().into_iter().for_each(|(_, mark)| *mark += text),
            Target::Nowhere => {}
        }
    }

    fn start(&mut self, tag: &StartTag<()>) {
        let (name, id) = (String::from_utf8_lossy(&tag.name).into_owned(), attribute(tag, "id"));
        let has_class = |wanted: &str| attribute(tag, "class").split_whitespace().any(|class| class == wanted);
        if name == "link" && attribute(tag, "rel") == "canonical" {
            self.parts.url = web_address_in(attribute(tag, "href")).map(Into::into);
        }
        if let (Target::Mark, Some((_, anchor))) = (self.target(), attribute(tag, "href").split_once('#')) {
            self.marks.push((anchor.into(), String::new()));
        }
        self.break_line(&name);
        let target = match self.target() {
            Target::Nowhere => Target::Nowhere,
            _ if SKIPPED_TAGS.contains(&&*name) || SKIPPED_CLASSES.into_iter().any(has_class) => Target::Nowhere,
            _ if name == "sup" && has_class("reference") => Target::Mark,
            _ if name == "li" && id.starts_with("cite_note") => {
                self.parts.footnotes.push(Footnote { text: String::new(), anchor: Some(id.into()) });
                Target::Footnote(self.parts.footnotes.len() - 1)
            }
            Target::Body if (name == "title" || name == "h1") && self.parts.heading.is_empty() => Target::Title,
            outer => outer,
        };
        if !VOID.contains(&&*name) && !tag.self_closing && self.open.len() < MAX_DEPTH {
            self.open.push((name, target));
        }
    }

    fn end(&mut self, name: &str) {
        if let Some(depth) = self.open.iter().rposition(|(open, _)| open == name) {
            self.open.truncate(depth);
        }
        self.break_line(name);
    }

    fn break_line(&mut self, name: &str) {
        if HEADINGS.contains(&name) {
            self.write(super::questions::NEW_SECTION);
        } else if BLOCKS.contains(&name) {
            self.write("\n");
        }
    }
}
