//! Finding rulings by a question in players' words.
//!
//! All weighing is done here. The casebook gets the finished index, so its script only looks words up and adds.

mod lexicon;
mod weights;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::lang::Scenario;
use crate::languages::Language;
use crate::rules::{ALL, About, Contents, Readings, Uses};
pub use lexicon::Lexicon;
use weights::{Fields, weights};

/// How many entries a question gets that have only some of its terms.
pub const MAX_PARTIAL: usize = 15;

/// What the search needs of a scenario.
pub struct Citation {
    pub title: String,
    pub rulings: Vec<String>,
    pub uses: Uses,
}

impl Citation {
    pub fn of(scenario: &Scenario) -> Citation {
        Citation {
            title: scenario.heading.title.clone(),
            rulings: scenario.heading.rulings.clone(),
            uses: scenario.uses,
        }
    }

    /// The places in [`ALL`] of those that it plays with.
    pub fn expansions(&self) -> impl Iterator<Item = usize> {
        (1..ALL.len()).filter(|&at| ALL[at].components.iter().any(|it| self.uses.has(it)))
    }
}

/// A ruling, or a scenario that cites none.
pub struct Entry {
    /// Empty for a scenario.
    pub id: String,
    pub weights: BTreeMap<String, u32>,
    /// Each two expansions that meet in it, as their terms in order with a space between.
    pub meetings: BTreeSet<String>,
}

pub struct Index {
    pub lexicon: Lexicon,
    pub entries: Vec<Entry>,
    /// The term of each of [`ALL`].
    pub expansions: Vec<String>,
}

/// The place in [`ALL`] of the box that a ruling's page is named after, or after one part of which.
pub fn box_of(page: &str) -> Option<usize> {
    ALL.iter().position(|it| it.name == page || it.components.iter().any(|part| part.name == page))
}

pub fn page_of(id: &str) -> &str {
    id.split('.').next().unwrap_or_default()
}

impl Index {
    /// The entries are these rulings, and then these titles of scenarios.
    pub fn new(rulings: &[&About], citations: &[Citation], uncited: &[&str]) -> Index {
        let (mut lexicon, english) = (Lexicon::new(), Language::english());
        let term_of = |it: &&Contents| lexicon.terms(it.title, english).pop().unwrap_or_default();
        let expansions = ALL.iter().map(term_of).collect();
        let mut index = Index { lexicon, entries: Vec::new(), expansions };
        let mut citing = FxHashMap::<&str, Vec<&Citation>>::default();
        for citation in citations {
            citation.rulings.iter().for_each(|id| citing.entry(id).or_default().push(citation));
        }
        let (mut all_fields, mut rest) = (Vec::new(), Vec::new());
        for about in rulings {
            let citing = citing.remove(&*about.id).unwrap_or_default();
            let fields = index.fields(about, &citing);
            rest.push((about.id.to_string(), index.meetings(about, &fields, &citing)));
            all_fields.push(fields);
        }
        for title in uncited {
            all_fields.push(Fields {
                texts: vec![index.lexicon.terms(title, english)],
                prominence: 1.0,
                ..Fields::default()
            });
            rest.push(Default::default());
        }
        let entry = |(weights, (id, meetings))| Entry { id, weights, meetings };
        index.entries = weights(&all_fields).into_iter().zip(rest).map(entry).collect();
        index
    }

    fn fields(&mut self, about: &About, citing: &[&Citation]) -> Fields {
        let (english, page) = (Language::english(), page_of(&about.id));
        let own = || citing.iter().filter(|it| it.rulings[0] == about.id);
        let home = box_of(page).map_or(page, |at| ALL[at].title);
        let name = [self.lexicon.terms(home, english), self.lexicon.terms(&about.id[page.len()..], english)].concat();
        let mut fields = Fields::default();
        for language in Language::all() {
            let text = if language == english { Some(&*about.text) } else { language.ruling(about) };
            fields.texts.extend(text.map(|text| [name.clone(), self.lexicon.terms(text, language)].concat()));
        }
        // The numbers in a title are its scores, and would spoil a search for a footnote.
        let titles = own().flat_map(|it| self.lexicon.terms(&it.title, english));
        fields.titles = titles.filter(|term| !term.starts_with(|it: char| it.is_ascii_digit())).collect();
        let others = if let Readings::Named(all) = about.readings { &all[1..] } else { &[] };
        let context = [page, &about.source, about.standing.name()].into_iter().chain(others.iter().map(|it| it.1));
        let mut context: BTreeSet<_> = context.flat_map(|text| self.lexicon.terms(text, english)).collect();
        context.extend(own().flat_map(|it| it.expansions()).map(|at| self.expansions[at].clone()));
        fields.context = context.into_iter().collect();
        // A question that names no expansion is most likely about the printed base game.
        fields.prominence = match page {
            _ if about.is_house_rule => 0.8,
            "base" => 1.5,
            _ => 1.0,
        };
        fields
    }

    /// Its own expansion meets each that its text names or a scenario plays with. In its own scenarios, all meet.
    fn meetings(&self, about: &About, fields: &Fields, citing: &[&Citation]) -> BTreeSet<String> {
        let home = box_of(page_of(&about.id)).filter(|&at| at > 0);
        let named = (1..ALL.len()).filter(|&at| fields.texts[0].contains(&self.expansions[at]));
        let mut pairs: Vec<_> = named.filter_map(|other| Some((home?, other))).collect();
        for citation in citing {
            let firsts = home.into_iter().chain(citation.expansions().filter(|_| citation.rulings[0] == about.id));
            pairs.extend(firsts.flat_map(|one| citation.expansions().map(move |other| (one, other))));
        }
        let terms = pairs.into_iter().map(|(one, other)| (&self.expansions[one], &self.expansions[other]));
        terms
            .filter(|(one, other)| one != other)
            .map(|(one, other)| format!("{} {}", one.min(other), one.max(other)))
            .collect()
    }

    /// The places of the entries that answer a query, the best first. An empty query gets them all.
    pub fn find(&self, text: &str) -> Vec<usize> {
        let (text, all) = (text.trim().to_lowercase(), 0..self.entries.len());
        let by_id = || all.clone().filter(|&at| self.entries[at].id.contains(&text));
        if text.is_empty() || (text.contains('.') && by_id().next().is_some()) {
            let mut found: Vec<_> = by_id().collect();
            found.sort_by_key(|&at| self.entries[at].id != text);
            return found;
        }
        let query = self.lexicon.query(&text);
        let weights = |at: usize| query.terms.iter().filter_map(move |term| self.entries[at].weights.get(term));
        let mut ranked: Vec<_> = all.collect();
        ranked.sort_by_cached_key(|&at| Reverse(weights(at).sum::<u32>() as usize * (weights(at).count() + 1)));
        if query.terms.len() == 2
            && query.terms.iter().all(|term| self.expansions[1..].contains(term))
            && !text.contains('?')
        {
            ranked.retain(|&at| self.entries[at].meetings.contains(&query.terms.join(" ")));
            return ranked;
        }
        ranked.retain(|&at| weights(at).next().is_some());
        let is_whole = |at: usize| weights(at).count() == query.terms.len();
        let partial = if query.is_keywords && ranked.iter().any(|&at| is_whole(at)) { 0 } else { MAX_PARTIAL };
        ranked.iter().enumerate().filter(|&(rank, &at)| rank < partial || is_whole(at)).map(|(_, &at)| at).collect()
    }
}
