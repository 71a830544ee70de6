//! The casebook: static web pages that show each ruling with its scenarios, step by step.
//!
//! The pages are whole without a script, and ask for nothing outside their folder. A user's text enters them only
//! through [`safe`](crate::draw::safe) and then `maud` or JSON, and a file's name only through [`address`].

mod address;
mod app_link;
mod case;
pub mod compliance;
mod dispute;
mod index;
mod layout;
mod listing;
mod paging;
mod play;
mod ruling;
mod search;
mod site;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::check::FileReport;
use crate::executor::Executor;
use crate::languages::Message;
use crate::report::differences::Sides;
use crate::rules::{ALL, About};
use crate::search::{Citation, box_of, page_of};
pub use address::Address;
pub use app_link::App;
pub use case::Case;
pub use dispute::Dispute;
pub use site::{Options, Site};

/// One file of the casebook.
pub struct Page {
    pub address: Address,
    pub text: String,
}

/// All that a casebook is made from.
pub struct Casebook<'a> {
    pub site: &'a Site<'a>,
    pub cases: Vec<Case>,
    pub citations: Vec<Citation>,
    /// The errors outside any scenario.
    pub errors: &'a [FileReport],
    /// The readings that are not the default, as `rule` lines.
    pub readings: Vec<String>,
    /// The two sets of rules, if they are compared.
    pub sides: Option<Sides<'a>>,
    pub disputes: Vec<Dispute>,
}

/// A ruling and the scenarios that cite it, failures first.
struct Entry<'a> {
    about: &'a About,
    cases: Vec<&'a Case>,
}

/// The rulings of one page of the wiki.
struct Chapter<'a> {
    name: &'a str,
    title: Message,
    entries: Vec<Entry<'a>>,
}

/// The scenarios, sorted onto their pages.
struct Contents<'a> {
    /// The worst come first.
    cases: Vec<&'a Case>,
    chapters: Vec<Chapter<'a>>,
    /// Those that cite no ruling, by their files.
    uncited: Vec<(&'a str, Vec<&'a Case>)>,
    /// The link to each scenario from the top of the casebook, by its anchor.
    links: FxHashMap<&'a str, String>,
}

impl<'a> Contents<'a> {
    fn entries(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.chapters.iter().flat_map(|chapter| &chapter.entries)
    }

    fn link(&self, case: &Case) -> &str {
        &self.links[&*case.anchor]
    }
}

impl Casebook<'_> {
    pub fn pages(&self, executor: Executor) -> Vec<Page> {
        let (site, contents) = (self.site, self.contents());
        let mut pages = index::pages(self, &contents);
        pages.extend(layout::assets());
        pages.extend(search::files(site, &contents, &self.citations));
        pages.extend(self.sides.iter().flat_map(|sides| dispute::pages(site, sides, &self.disputes)));
        let places =
            contents.chapters.iter().flat_map(|chapter| (0..chapter.entries.len()).map(move |at| (chapter, at)));
        let (places, files) = (places.collect::<Vec<_>>(), &contents.uncited);
        let of_rulings = executor.map(places.len(), |at| ruling::pages(site, places[at].0, places[at].1));
        let of_files = executor.map(files.len(), |at| ruling::file_pages(site, files[at].0, &files[at].1));
        pages.extend(of_rulings.into_iter().chain(of_files).flatten());
        pages
    }

    fn contents(&self) -> Contents<'_> {
        let mut cases: Vec<&Case> = self.cases.iter().collect();
        cases.sort_by_key(|case| Reverse(case.status as u8));
        let mut uncited = BTreeMap::<&str, Vec<&Case>>::new();
        for case in cases.iter().filter(|case| case.rulings.is_empty()) {
            uncited.entry(&case.file).or_default().push(case);
        }
        let (chapters, mut links) = (self.chapters(&cases), FxHashMap::default());
        let of_rulings = chapters
            .iter()
            .flat_map(|it| &it.entries)
            .map(|it| (Address::ruling(&it.about.id), Some(&*it.about.id), &it.cases));
        let of_files = uncited.iter().map(|(file, cases)| (Address::file(file), None, cases));
        // A scenario's home is the page of the first ruling that it cites.
        for (address, id, cases) in of_rulings.chain(of_files) {
            let items: Vec<_> = cases.iter().flat_map(|case| &case.items).collect();
            let owners = cases.iter().flat_map(|case| (0..case.items.len()).map(move |part| (case, part)));
            let homes = owners.zip(paging::addresses(&address, &items));
            let homes = homes.filter(|&((case, part), _)| part == 0 && case.rulings.first().map(String::as_str) == id);
            links.extend(homes.map(|((case, _), page)| (&*case.anchor, format!("{page}#{}", case.anchor))));
        }
        Contents { cases, chapters, uncited: uncited.into_iter().collect(), links }
    }

    /// A user's own come first, then the boxes in their order.
    fn chapters<'a>(&'a self, cases: &[&'a Case]) -> Vec<Chapter<'a>> {
        let mut citing = BTreeMap::<&str, Vec<&Case>>::new();
        for case in cases {
            case.rulings.iter().for_each(|id| citing.entry(id).or_default().push(case));
        }
        let mut by_name = BTreeMap::<&str, Vec<Entry<'_>>>::new();
        for &about in &self.site.rulings {
            let mut cases = citing.remove(&*about.id).unwrap_or_default();
            // A scenario that was written for this ruling shows it best, and best of all under its default.
            cases.sort_by_key(|case| (case.is_fine(), case.rulings[0] != about.id, case.is_overridden));
            by_name.entry(page_of(&about.id)).or_default().push(Entry { about, cases });
        }
        let mut chapters: Vec<_> =
            by_name.into_iter().map(|(name, entries)| Chapter { name, title: title_of(name), entries }).collect();
        chapters.sort_by_key(|chapter| (chapter.name == VARIANTS, box_of(chapter.name)));
        chapters
    }
}

const VARIANTS: &str = "variant";

/// The title of a page of rulings.
fn title_of(name: &str) -> Message {
    match box_of(name) {
        Some(at) => Message::Words(ALL[at].title, Vec::new()),
        None if name == VARIANTS => crate::languages::message!("Variants"),
        None => name.into(),
    }
}
