//! A page's source. As in MediaWiki, its tags and comments are taken out first, and then the rest is parsed.

use core::time::Duration;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use parse_wiki_text_2::{Configuration, ConfigurationSource, Node, Parameter};
use rustc_hash::FxHashMap;

use super::html::attribute;
use super::questions::NEW_SECTION;
use super::{Footnote, MAX_PASSAGES, Parts};
use crate::source::Problem;

const MAX_BYTES: usize = 2 << 20;
/// MediaWiki's own limit for templates within templates.
const MAX_DEPTH: usize = 40;
/// Each bracket that is never closed doubles the parser's time.
const MAX_UNCLOSED: usize = 12;
/// For what that count misses, such as brackets that close in the wrong order.
const PATIENCE: Duration = Duration::from_secs(3);
/// The named parameters that hold a template's words. The others hold its looks.
const TEXT_PARAMETERS: [&str; 6] = ["title", "header", "question", "text", "body", "answer"];

pub fn read(wikitext: &str) -> Result<Parts, Problem> {
    if wikitext.len() > MAX_BYTES {
        return Err(Problem::whole(
            "this wikitext is larger than 2 MiB, which no wiki page is",
            "save one page in each file",
        ));
    }
    let mut tags = Tags::default();
    for Ok(token) in Tokenizer::new_with_emitter(wikitext, DefaultEmitter::default()) {
        match token {
            Token::StartTag(tag) => tags.start(&tag),
            Token::EndTag(tag) => tags.end(&tag.name),
            Token::String(text) => tags.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    if tags.current.is_some() {
        return Err(Problem::whole("a `<ref>` is never closed", "copy the whole page, or add its `</ref>`"));
    }
    let mut plain = Plain { configuration: configuration(), text: String::new(), has_templates: false };
    let mut footnotes = Vec::new();
    // One more than the limit is enough to be refused.
    for note in tags.notes.into_iter().filter(|note| note.is_footnote).take(MAX_PASSAGES + 1) {
        footnotes.push(Footnote { text: plain.of(&note.wikitext)?, anchor: Some(note.anchor) });
    }
    Ok(Parts { footnotes, body: plain.of(&tags.body)?, has_templates: plain.has_templates, ..Parts::default() })
}

/// What a `<ref>` holds.
struct Note {
    wikitext: String,
    anchor: String,
    /// It is in no group of its own.
    is_footnote: bool,
}

#[derive(Default)]
struct Tags {
    body: String,
    /// In the order in which they are first used.
    notes: Vec<Note>,
    /// By their groups and names.
    named: FxHashMap<(String, String), usize>,
    /// The note that is open, and whether it has its text already.
    current: Option<(usize, bool)>,
    /// The group of the `<references>` that is open.
    list: Option<String>,
    is_verbatim: bool,
    is_skipped: bool,
}

impl Tags {
    fn write(&mut self, text: &str) {
        let text = if self.is_verbatim { text.replace(['{', '}', '[', ']', '|'], " ") } else { text.into() };
        match self.current {
            Some((index, false)) if !self.is_skipped => self.notes[index].wikitext += &text,
            None if !self.is_skipped && self.list.is_none() => self.body += &text,
            _ => {}
        }
    }

    fn start(&mut self, tag: &StartTag<()>) {
        match &tag.name[..] {
            _ if self.is_verbatim => self.write(&format!(" {} ", String::from_utf8_lossy(&tag.name))),
            b"ref" if self.current.is_none() && !self.is_skipped => self.start_note(tag),
            _ if tag.self_closing || tag.name[..] == *b"br" => self.write(" "),
            b"nowiki" | b"pre" => self.is_verbatim = true,
            b"gallery" | b"includeonly" => self.is_skipped = true,
            b"references" => self.list = Some(attribute(tag, "group").into()),
            _ => {}
        }
    }

    fn start_note(&mut self, tag: &StartTag<()>) {
        let written = attribute(tag, "name").trim();
        // In `<ref name=a/>`, HTML takes the slash for part of the name.
        let (name, is_empty) = written.strip_suffix('/').map_or((written, tag.self_closing), |name| (name, true));
        let group = self.list.clone().unwrap_or_else(|| attribute(tag, "group").into());
        let (is_footnote, key) = (group.is_empty() && self.list.is_none(), (group, name.to_owned()));
        let index = self.named.get(&key).copied().filter(|_| !name.is_empty()).unwrap_or(self.notes.len());
        if index == self.notes.len() {
            let name = if name.is_empty() { String::new() } else { format!("{}-", name.replace(' ', "_")) };
            self.notes.push(Note {
                wikitext: String::new(),
                anchor: format!("cite_note-{name}{}", index + 1),
                is_footnote,
            });
            self.named.insert(key, index);
        }
        self.current = (!is_empty).then(|| (index, !self.notes[index].wikitext.trim().is_empty()));
    }

    fn end(&mut self, name: &[u8]) {
        match name {
            b"nowiki" | b"pre" => self.is_verbatim = false,
            _ if self.is_verbatim => self.write(&format!(" {} ", String::from_utf8_lossy(name))),
            b"ref" => self.current = None,
            b"gallery" | b"includeonly" => self.is_skipped = false,
            b"references" => self.list = None,
            _ => {}
        }
    }
}

fn configuration() -> Configuration {
    Configuration::new(&ConfigurationSource {
        category_namespaces: &["category", "categorie", "kategorie"],
        extension_tags: &[],
        file_namespaces: &["file", "image", "bestand", "afbeelding", "datei", "bild"],
        link_trail: "abcdefghijklmnopqrstuvwxyz",
        magic_words: &["TOC", "NOTOC", "FORCETOC", "NOEDITSECTION"],
        protocols: &["//", "http://", "https://", "mailto:"],
        redirect_magic_words: &["REDIRECT"],
    })
}

/// Turns wikitext without tags into the words that a reader sees.
struct Plain {
    configuration: Configuration,
    text: String,
    has_templates: bool,
}

impl Plain {
    fn of(&mut self, wikitext: &str) -> Result<String, Problem> {
        let tangled = || {
            let help = "close each `{{`, `[[` and `{|`, or save the page from a browser as HTML";
            Problem::whole("the brackets or lists of this wikitext are nested too deeply to be read", help)
        };
        if is_too_deep(wikitext) {
            return Err(tangled());
        }
        self.add(&self.configuration.parse_with_timeout(wikitext, PATIENCE).map_err(|_| tangled())?.nodes);
        Ok(std::mem::take(&mut self.text))
    }

    fn add(&mut self, nodes: &[Node<'_>]) {
        for node in nodes {
            match node {
                Node::Text { value, .. } => self.text += &value.replace('\n', " "),
                Node::CharacterEntity { character, .. } => self.text.push(*character),
                Node::Link { text, .. } => self.add(text),
                Node::ExternalLink { nodes, .. } => {
                    let start = self.text.len();
                    self.add(nodes);
                    let address = self.text[start..].find(' ').map_or(self.text.len(), |end| start + end);
                    self.text.replace_range(start..address, "");
                }
                Node::Heading { .. } => self.text += NEW_SECTION,
                Node::ParagraphBreak { .. } | Node::HorizontalDivider { .. } => self.text.push('\n'),
                Node::Preformatted { nodes, .. } => self.paragraph(nodes),
                Node::OrderedList { items, .. } | Node::UnorderedList { items, .. } => {
                    for item in items {
                        self.paragraph(&item.nodes);
                    }
                }
                Node::DefinitionList { items, .. } => items.iter().for_each(|item| self.paragraph(&item.nodes)),
                Node::Table { rows, .. } => {
                    rows.iter().flat_map(|row| &row.cells).for_each(|it| self.paragraph(&it.content));
                }
                Node::Template { name, parameters, .. } => self.template(&name_of(name), parameters),
                _ => {}
            }
        }
    }

    fn paragraph(&mut self, nodes: &[Node<'_>]) {
        self.text.push('\n');
        self.add(nodes);
        self.text.push('\n');
    }

    /// A template is on the wiki and not in the file, so its parameters stand for it. WikiCarpedia's `FAQ` is known.
    fn template(&mut self, name: &str, parameters: &[Parameter<'_>]) {
        self.has_templates = true;
        let mut position = 0;
        let mut texts = Vec::new();
        for Parameter { name, value, .. } in parameters {
            position += usize::from(name.is_none());
            let name = name.as_deref().map_or_else(|| position.to_string(), name_of);
            let place = name.parse().ok().or_else(|| TEXT_PARAMETERS.iter().position(|known| *known == name));
            texts.extend(place.map(|place| (place, value)));
        }
        texts.sort_by_key(|&(place, _)| place);
        if let ("faq", [(_, question), (_, answer), ..]) = (name, &texts[..]) {
            for (label, nodes) in [("\nQuestion: ", question), ("\nAnswer: ", answer)] {
                self.text += label;
                self.add(nodes);
            }
            return self.text += NEW_SECTION;
        }
        for (_, nodes) in texts {
            self.add(nodes);
            self.text.push(' ');
        }
    }
}

fn name_of(nodes: &[Node<'_>]) -> String {
    let texts = nodes.iter().filter_map(|node| if let Node::Text { value, .. } = node { Some(*value) } else { None });
    texts.collect::<String>().trim().to_lowercase()
}

/// The parser's tree is as deep as the brackets and lists, and is walked by recursion.
fn is_too_deep(wikitext: &str) -> bool {
    let mut depth = 0_usize;
    let is_deep = |pair: &[u8]| {
        match pair {
            b"{{" | b"[[" | b"{|" => depth += 1,
            b"}}" | b"]]" | b"|}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_DEPTH
    };
    let list_depth = |line: &str| line.bytes().take_while(|byte| b"*#:;".contains(byte)).count();
    wikitext.as_bytes().windows(2).any(is_deep)
        || depth > MAX_UNCLOSED
        || wikitext.lines().any(|line| list_depth(line) > MAX_DEPTH)
}
