//! A page's text, copied from a browser. Each footnote starts with the arrow that leads back from it.

use super::{Footnote, Parts};

const ARROW: char = '↑';
/// The title is among the first lines, after what the skin puts there.
const HEADING_LINES: usize = 3;
const FOOTNOTE_HEADINGS: [&str; 8] = [
    "Voetnoten",
    "Footnotes",
    "Fußnoten",
    "References",
    "Referenties",
    "Einzelnachweise",
    "Notas al pie",
    "Notes de bas de page",
];
/// What MediaWiki puts below a page.
const FOOTERS: [&str; 13] = [
    "Retrieved from",
    "Overgenomen van",
    "Abgerufen von",
    "Category:",
    "Categories:",
    "Categorie:",
    "Categorieën:",
    "Kategorie",
    "Navigation menu",
    "Navigatiemenu",
    "Navigationsmenü",
    "This page was last edited",
    "Deze pagina is voor het laatst",
];
/// What only a screen reader says before the links back, but a browser copies.
const JUMPS: [&str; 6] = ["Jump up to:", "Jump up", "Omhoog naar:", "Omhoog", "Hochspringen nach:", "Hochspringen"];

pub fn read(text: &str) -> Parts {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let heading = lines.take(HEADING_LINES).filter(|line| line.len() < 120).collect::<Vec<_>>().join("\n");
    let last_arrow = text.rfind(ARROW).unwrap_or(0);
    let end = FOOTERS.iter().filter_map(|footer| text[last_arrow..].find(&format!("\n{footer}"))).min();
    let text = &text[..end.map_or(text.len(), |end| last_arrow + end)];
    // The notes under a table have arrows too, but stand above the footnotes' heading.
    let headings = FOOTNOTE_HEADINGS.iter().flat_map(|heading| text[..last_arrow].match_indices(heading));
    let is_heading =
        |&(at, heading): &(usize, &str)| text[at + heading.len()..].trim_start_matches(' ').starts_with(['\n', '[']);
    let list = headings.filter(is_heading).map(|(at, _)| at).max().unwrap_or(0);
    let arrows = text.match_indices(ARROW).filter(|&(at, _)| at >= list);
    let starts: Vec<_> =
        arrows.filter_map(|(at, _)| Some((start_of_item(&text[..at])?, at + ARROW.len_utf8()))).collect();
    let ends = starts.iter().skip(1).map(|&(item, _)| item).chain([text.len()]);
    let footnote = |((&(_, start), end), number): ((&(usize, usize), usize), usize)| {
        let (text, is_named) = without_links_back(text.get(start..end).unwrap_or_default());
        Footnote { text: text.into(), anchor: (!is_named).then(|| format!("cite_note-{number}")) }
    };
    let body = text[..starts.first().map_or(text.len(), |&(item, _)| item)].into();
    Parts { heading, body, footnotes: starts.iter().zip(ends).zip(1..).map(footnote).collect(), ..Parts::default() }
}

/// Where the bullet or number before an arrow starts. Nothing if the arrow is part of a sentence.
fn start_of_item(before: &str) -> Option<usize> {
    let is_blank = |letter: char| letter.is_whitespace() && letter != '\n';
    let before = before.trim_end_matches(is_blank);
    let starts_line = |rest: &&str| rest.trim_end_matches(is_blank).chars().next_back().is_none_or(|it| it == '\n');
    let unnumbered = before.strip_suffix(['.', ')']).unwrap_or(before).trim_end_matches(|it: char| it.is_ascii_digit());
    let after_sentence = Some(before).filter(|it| it.ends_with(['.', ')']));
    before.strip_suffix(['-', '–', '*', '•']).or(Some(unnumbered).filter(starts_line)).or(after_sentence).map(str::len)
}

/// A footnote that is used twice starts with a link for each use: `2.0 2.1`. Its anchor then holds a name that is not shown.
fn without_links_back(text: &str) -> (&str, bool) {
    let text = text.trim_start();
    let text = JUMPS.iter().find_map(|jump| text.strip_prefix(jump)).unwrap_or(text);
    let (mut rest, mut uses) = (text.trim_start(), 0);
    // The number may be another if the file was edited, so only the second part counts.
    while let Some((link, after)) = rest.split_once(char::is_whitespace)
        && link.split_once(['.', ',']).is_some_and(|(own, it)| own.parse::<usize>().is_ok() && it.parse() == Ok(uses))
    {
        (rest, uses) = (after.trim_start(), uses + 1);
    }
    if uses > 1 { (rest, true) } else { (text, false) }
}
