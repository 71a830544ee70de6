//! A scenario's source, line by line, with the lines of its file that it uses.

use std::ops::Range;

use maud::{Markup, html};

use crate::draw::safe;
use crate::lang::{Document, Heading};
use crate::source::typed::QUOTES;

pub const WHOLE: Range<usize> = 0..usize::MAX;

/// The `shown` lines, with their numbers in the file. Those that a diagnostic points into are marked.
pub fn listing(document: &Document, heading: &Heading, shown: &Range<usize>, invalid: &[usize]) -> Markup {
    let source = &document.source;
    let mut stretches = document.opening_of(heading);
    stretches.push(heading.extent);
    stretches.sort();
    let (mut lines, mut last) = (Vec::new(), None);
    for span in stretches {
        for (number, text) in
            (source.line_of(span)..).zip(source.slice(span).lines()).filter(|it| shown.contains(&it.0))
        {
            let follows_gap = last.replace(number).is_some_and(|last| number > last + 1);
            lines.push(html! { span.line.gap[follows_gap].row[text.trim_start().starts_with('|')].faulty[invalid.contains(&number)] data-line=(number) { (coloured(text)) "\n" } });
        }
    }
    html! { pre.source tabindex="0" role="group" aria-label="Source" { code { @for line in lines { (line) } } } }
}

/// A line with its first word and its comment set off.
fn coloured(line: &str) -> Markup {
    let mut in_quotes = false;
    let starts_comment = |letter: char| {
        in_quotes ^= QUOTES.contains(&letter);
        letter == '#' && !in_quotes
    };
    let (code, comment) = line.split_at(line.find(starts_comment).unwrap_or(line.len()));
    let (indent, code) = code.split_at(code.len() - code.trim_start().len());
    let (word, rest) = code.split_at(code.find(|it: char| !it.is_alphanumeric() && it != '-').unwrap_or(code.len()));
    html! {
        (safe(indent))
        @if !word.is_empty() { b { (word) } }
        (safe(rest))
        @if !comment.is_empty() { i { (safe(comment)) } }
    }
}
