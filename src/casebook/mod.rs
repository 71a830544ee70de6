//! The casebook: static web pages that show each ruling with its scenarios, step by step.
//!
//! The pages are whole without a script, and ask for nothing outside their folder. A user's text enters them only
//! through [`safe`](crate::draw::safe) and then `maud` or JSON, and a file's name only through [`address`].

mod address;
mod app_link;
mod case;
mod dispute;
mod index;
mod layout;
mod listing;
mod play;
mod ruling;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::check::FileReport;
use crate::executor::Executor;
use crate::report::differences::Sides;
use crate::rules::{ALL, About, Catalogue};
pub use address::Address;
pub use app_link::App;
pub use case::Case;
pub use dispute::Dispute;

/// One file of the casebook.
pub struct Page {
    pub address: Address,
    pub text: String,
}

/// All that a casebook is made from.
pub struct Casebook<'a> {
    pub catalogue: &'a Catalogue,
    pub cases: Vec<Case>,
    /// The errors outside any scenario.
    pub errors: &'a [FileReport],
    /// The readings that are not the default, as `rule` lines.
    pub readings: Vec<String>,
    /// The two sets of rules, if they are compared.
    pub sides: Option<Sides<'a>>,
    pub disputes: Vec<Dispute>,
    pub app: Option<&'a App>,
}

/// A ruling and the scenarios that cite it, failures first.
struct Entry<'a> {
    about: &'a About,
    cases: Vec<&'a Case>,
}

/// The rulings of one page of the wiki.
struct Chapter<'a> {
    name: &'a str,
    title: &'a str,
    entries: Vec<Entry<'a>>,
}

impl Chapter<'_> {
    fn has_cases(&self) -> bool {
        self.entries.iter().any(|entry| !entry.cases.is_empty())
    }
}

impl Casebook<'_> {
    pub fn pages(&self, executor: Executor) -> Vec<Page> {
        let mut cases: Vec<&Case> = self.cases.iter().collect();
        // The worst come first.
        cases.sort_by_key(|case| Reverse(case.status as u8));
        let chapters = self.chapters(&cases);
        let mut uncited = BTreeMap::<&str, Vec<&Case>>::new();
        for case in cases.iter().filter(|case| case.rulings.is_empty()) {
            uncited.entry(&case.file).or_default().push(case);
        }

        let mut pages = vec![
            index::page(self, &cases, &chapters, &uncited),
            index::titles(&chapters),
            layout::asset(layout::STYLE, include_str!("casebook.css")),
            layout::asset(layout::SCRIPT, include_str!("casebook.js")),
        ];
        pages.extend(self.sides.as_ref().map(|sides| dispute::page(self.app, sides, &self.disputes)));
        let places = chapters.iter().flat_map(|chapter| (0..chapter.entries.len()).map(move |index| (chapter, index)));
        let (places, uncited) = (places.collect::<Vec<_>>(), uncited.iter().collect::<Vec<_>>());
        pages.extend(executor.map(places.len(), |at| ruling::page(self.app, places[at].0, places[at].1)));
        pages.extend(executor.map(uncited.len(), |at| ruling::file_page(self.app, uncited[at].0, uncited[at].1)));
        pages
    }

    /// Those with scenarios come first, then a user's own, then the boxes in their order.
    fn chapters<'a>(&'a self, cases: &[&'a Case]) -> Vec<Chapter<'a>> {
        let mut citing = BTreeMap::<&str, Vec<&Case>>::new();
        for case in cases {
            case.rulings.iter().for_each(|id| citing.entry(id).or_default().push(case));
        }
        let mut by_name = BTreeMap::<&str, Vec<Entry<'_>>>::new();
        for about in self.catalogue.all() {
            let mut cases = citing.remove(&*about.id).unwrap_or_default();
            // A scenario that was written for this ruling shows it best, and best of all under its default.
            cases.sort_by_key(|case| (case.is_fine(), case.rulings[0] != about.id, case.is_overridden));
            by_name.entry(about.id.split('.').next().unwrap_or_default()).or_default().push(Entry { about, cases });
        }
        // A page is named after its box, or after one part of it.
        let seat = |name: &str| {
            ALL.iter().position(|it| it.name == name || it.components.iter().any(|part| part.name == name))
        };
        let chapter = |(name, entries)| Chapter { name, title: seat(name).map_or(name, |it| ALL[it].title), entries };
        let mut chapters: Vec<_> = by_name.into_iter().map(chapter).collect();
        chapters.sort_by_key(|chapter| (!chapter.has_cases(), seat(chapter.name)));
        chapters
    }
}
