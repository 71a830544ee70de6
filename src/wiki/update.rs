//! Recording a page in a `rulings.toml`. Only the values that change are rewritten, so comments and layout stay.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use toml::{Spanned, Value};

use super::mentions::{REMOVED, mentions};
use super::record::{Citation, PageEntry, RecordFile, Ruling};
use super::{Kind, Label, Match, Passage};

/// A ruling to start for a passage that has none.
pub struct NewRuling<'a> {
    pub id: String,
    pub passage: &'a Passage,
}

/// The file's text with the page as it now is. `adds_page` makes it the file that has the page's `[[page]]`.
pub fn updated(
    file: &RecordFile,
    (page, adds_page): (&PageEntry, bool),
    (passages, matches): (&[Passage], &BTreeMap<Label, Match>),
    new: &[NewRuling<'_>],
) -> String {
    let mut editor = Editor { text: &file.text, page, edits: Vec::new() };
    if adds_page {
        let start = file.rulings.first().map_or(file.text.len(), |first| editor.start_of_comments(first.start));
        let gap = if start == 0 || file.text[..start].ends_with("\n\n") { "" } else { "\n" };
        editor.edits.push((start..start, format!("{gap}[[page]]\n{}\n", toml::to_string(page).unwrap_or_default())));
    }
    let now = |label: Label| Some(&passages[matches.get(&label)?.index()?]);
    file.rulings.iter().for_each(|ruling| editor.update(ruling, &now));
    editor.edits.sort_by_key(|(place, _)| place.start);
    let mut text = spliced(&file.text, editor.edits);
    for NewRuling { id, passage } in new {
        text.truncate(text.trim_end().len());
        text += &new_entry(id, page, passage);
    }
    text
}

struct Editor<'a> {
    text: &'a str,
    page: &'a PageEntry,
    edits: Vec<(Range<usize>, String)>,
}

impl Editor<'_> {
    fn update<'p>(&mut self, ruling: &Ruling, now: &impl Fn(Label) -> Option<&'p Passage>) {
        let (entry, name) = (&ruling.entry, &self.page.name);
        let own: Vec<_> = ruling.citations.iter().filter(|it| it.page == *name).collect();
        if own.is_empty() {
            return;
        }
        for written in [&entry.source, &entry.why].into_iter().flatten() {
            let cited =
                mentions(written.get_ref()).into_iter().filter(|(_, label)| own.iter().any(|it| it.label == *label));
            let renumbered = cited.map(|(place, label)| {
                (
                    place,
                    now(label).map_or_else(|| format!("{}{REMOVED}", label.number), |it| it.label.number.to_string()),
                )
            });
            self.set(ruling, "", Some(written), &spliced(written.get_ref(), renumbered));
        }
        let old_url = entry.url.as_ref().and_then(|url| url.get_ref().split('#').next());
        if let Some(url) =
            self.page.url.as_deref().filter(|&url| old_url.map_or(ruling.page() == *name, |old| old == url))
        {
            self.set(ruling, "url", entry.url.as_ref(), &link(url, own.iter().find_map(|it| now(it.label))));
        }
        let renewed = |old: &Citation| {
            if old.page == *name { now(old.label).map(|it| citation(name, it)) } else { Some(old.clone()) }
        };
        let citations: Vec<_> = ruling.citations.iter().filter_map(renewed).collect();
        if citations != ruling.citations {
            self.put(ruling, "passages", entry.passages.as_ref().map(Spanned::span), list(&citations, &ruling.page()));
        }
    }

    fn set(&mut self, ruling: &Ruling, key: &str, old: Option<&Spanned<String>>, value: &str) {
        if old.is_none_or(|old| old.get_ref() != value) {
            self.put(ruling, key, old.map(Spanned::span), Value::from(value).to_string());
        }
    }

    /// A key that the ruling lacks goes below its `url`, or else its `source` or its `id`.
    fn put(&mut self, Ruling { entry, .. }: &Ruling, key: &str, old: Option<Range<usize>>, value: String) {
        let above = entry.url.as_ref().or(entry.source.as_ref()).unwrap_or(&entry.id).span().end;
        let end = self.text[above..].find('\n').map_or(self.text.len(), |length| above + length);
        self.edits.push(old.map_or_else(|| (end..end, format!("\n{key} = {value}")), |place| (place, value.clone())));
    }

    /// The start of the comment lines right above a line.
    fn start_of_comments(&self, line: usize) -> usize {
        let above = self.text[..line].split_inclusive('\n').rev();
        line - above.take_while(|it| it.trim_start().starts_with('#')).map(str::len).sum::<usize>()
    }
}

/// The edits are in order, and do not overlap.
fn spliced(text: &str, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
    let (mut result, mut done) = (String::new(), 0);
    for (place, new) in edits {
        result.extend([text.get(done..place.start).unwrap_or_default(), &new]);
        done = place.end;
    }
    result + &text[done..]
}

fn citation(page: &str, passage: &Passage) -> Citation {
    Citation { page: page.into(), label: passage.label, fingerprint: Some(passage.fingerprint) }
}

fn link(url: &str, passage: Option<&Passage>) -> String {
    let anchor = passage.and_then(|it| it.anchor.as_ref()).filter(|anchor| !anchor.contains(char::is_whitespace));
    anchor.map_or(url.into(), |anchor| format!("{url}#{anchor}"))
}

fn list(citations: &[Citation], own_page: &str) -> String {
    let table = |Citation { page, label, fingerprint }: &Citation| {
        let page = if page == own_page { String::new() } else { format!("page = {}, ", Value::from(page.as_str())) };
        let fingerprint = fingerprint.map(|it| format!(", fingerprint = \"{it}\"")).unwrap_or_default();
        format!("{{ {page}{} = {}{fingerprint} }}", label.kind.name(), label.number)
    };
    match citations {
        [] => "[]".into(),
        [only] => format!("[{}]", table(only)),
        _ => citations.iter().fold("[\n".to_owned(), |all, it| all + "  " + &table(it) + ",\n") + "]",
    }
}

fn new_entry(id: &str, page: &PageEntry, passage: &Passage) -> String {
    let (label, mut entry) = (passage.label, String::from("\n\n[[ruling]]\n"));
    let texts = [
        ("id", Some(id.to_owned())),
        ("text", Some(format!("Not written yet: say in your own words what this {} rules.", label.kind.name()))),
        ("source", Some(format!("{}, {label}", page.titles.first().unwrap_or(&page.name)))),
        ("standing", Some(if label.kind == Kind::Footnote { "footnote" } else { "faq" }.into())),
        ("url", page.url.as_ref().map(|url| link(url, Some(passage)))),
    ];
    for (key, text) in texts {
        let _ = text.map(|text| writeln!(entry, "{key} = {}", Value::from(text)));
    }
    format!("{entry}passages = {}\n", list(&[citation(&page.name, passage)], &page.name))
}
