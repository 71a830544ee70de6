//! The search's index, as scripts that a page loads when a reader first searches. A page from a disk cannot fetch JSON.

use serde_json::{Map, Value, json};

use super::layout::{asset, script_json};
use super::site::words_of;
use super::{Address, Case, Contents, Page, Site, title_of};
use crate::draw::safe;
use crate::languages::{Language, standing_label};
use crate::rules::About;
use crate::search::{Citation, Index, MAX_PARTIAL, page_of};

const MAX_BYTES: usize = 300_000;
/// The search shows a ruling's scenarios by their titles, and more would never be seen.
const MAX_TITLES: usize = 200;

/// `search/0.js` and onward. Each adds records to `window.casebookIndex`, and the last record is `end`.
pub fn files(site: &Site<'_>, contents: &Contents<'_>, citations: &[Citation]) -> Vec<Page> {
    let uncited: Vec<&Case> = contents.uncited.iter().flat_map(|(_, cases)| cases).copied().collect();
    let index =
        Index::new(&site.rulings, citations, &uncited.iter().map(|case| case.title.as_str()).collect::<Vec<_>>());
    let cases: rustc_hash::FxHashMap<_, _> = contents.entries().map(|entry| (&*entry.about.id, &entry.cases)).collect();
    let link = |case: &Case| json!([contents.link(case), safe(&case.title)]);
    let of_ruling = |about: &&About| {
        let own = cases[&*about.id].iter().filter(|case| case.rulings[0] == about.id).take(MAX_TITLES);
        json!({
            "link": Address::ruling(&about.id).as_str(),
            "text": versions(|language| words_of(about, language)),
            "standing": versions(|language| standing_label(about).text(language)),
            "page": versions(|language| title_of(page_of(&about.id)).text(language)),
            "note": versions(|language| language.ruling(about).map(|_| language.translation_note.clone()).unwrap_or_default()),
            "isSettled": about.standing.is_settled(),
            "scenarios": own.map(|case| link(case)).collect::<Value>(),
        })
    };
    let of_uncited = |case: &&Case| json!({"link": contents.link(case), "text": {"en": safe(&case.title)}, "page": {"en": safe(&case.file)}});
    let shown = site.rulings.iter().map(of_ruling).chain(uncited.iter().map(of_uncited));
    let entries = index.entries.iter().zip(shown).map(|(entry, shown)| {
        json!({"entry": {"id": entry.id, "weights": entry.weights, "meetings": entry.meetings, "shown": shown}})
    });
    let known: Vec<_> = index.lexicon.stems.iter().collect();
    let end = json!({"end": {"phrases": index.lexicon.phrases, "expansions": index.expansions[1..], "maxPartial": MAX_PARTIAL}});
    let mut texts = vec![String::new()];
    for record in known.chunks(1000).map(|stems| json!({"stems": stems})).chain(entries).chain([end]) {
        let statement = format!("window.casebookIndex.push({});\n", script_json(&record));
        match texts.last_mut().filter(|text| text.len() + statement.len() <= MAX_BYTES) {
            Some(text) => *text += &statement,
            None => texts.push(statement),
        }
    }
    texts.iter().enumerate().map(|(number, text)| asset(Address::search(number), text)).collect()
}

/// A text by language: in English, and in each language in which it is another.
fn versions(text_in: impl Fn(&Language) -> String) -> Map<String, Value> {
    let (english, all) = (text_in(Language::english()), Language::all().map(|it| (it, text_in(it))));
    let differing = all.filter(|(language, text)| *language == Language::english() || *text != english);
    differing.map(|(language, text)| (language.code.into(), safe(&text).into())).collect()
}
