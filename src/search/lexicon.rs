//! From words to terms. Words that mean the same, in any form and language, are one term.

use std::collections::BTreeMap;
use std::ops::Bound;

use rust_stemmers::Stemmer;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::languages::Language;
use crate::rules::ALL;

/// The longest ending that an unknown word may have after a known one.
const MAX_ENDING: usize = 3;
const MIN_ROOT: usize = 3;
/// In a shorter word, one other letter makes another word and not a slip.
const MIN_FOR_SLIP: usize = 5;

#[derive(Default)]
pub struct Lexicon {
    /// Each word that has been seen, with its stem. A stop word's is empty.
    pub stems: BTreeMap<String, String>,
    /// The term for each run of stems that has synonyms.
    pub phrases: BTreeMap<String, String>,
    pub longest_phrase: usize,
}

/// A query's terms, each once.
pub struct Query {
    pub terms: Vec<String>,
    /// It has no stop word and no unknown word, so it is a list of keywords and no question.
    pub is_keywords: bool,
}

/// In lower case and without accents.
fn words(text: &str) -> Vec<String> {
    let folded: String = text.to_lowercase().nfkd().filter(|&letter| !is_combining_mark(letter)).collect();
    folded.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(Into::into).collect()
}

impl Lexicon {
    /// Knows the stop words and synonyms of every language, and the titles of the expansions.
    pub fn new() -> Lexicon {
        let mut lexicon = Lexicon::default();
        let stop_words = Language::files().flat_map(|language| words(&language.search.stop_words));
        lexicon.stems.extend(stop_words.map(|word| (word, String::new())));
        for language in Language::files() {
            for (term, others) in &language.search.synonyms {
                // A key such as `extra-tiles` names an expansion, and is not what people call it.
                if !term.contains('-') {
                    lexicon.add_phrase(term, term, Language::english());
                }
                others.split_terminator(',').for_each(|other| lexicon.add_phrase(other, term, language));
            }
            for it in ALL {
                lexicon.add_phrase(language.words(it.title), it.name, language);
            }
        }
        lexicon
    }

    /// The first meaning that a phrase is given stays.
    fn add_phrase(&mut self, phrase: &str, term: &str, language: &Language) {
        let stems = self.learn(phrase, language);
        self.longest_phrase = self.longest_phrase.max(stems.len());
        self.phrases.entry(stems.join(" ")).or_insert_with(|| term.into());
    }

    /// The stems of a text, without its stop words. From now on its words are known.
    fn learn(&mut self, text: &str, language: &Language) -> Vec<String> {
        let stemmer = language.search.stemmer.map(Stemmer::create);
        let stem_of = |word: String| {
            let stem = || stemmer.as_ref().map_or(word.clone(), |stemmer| stemmer.stem(&word).into_owned());
            self.stems.get(&word).cloned().unwrap_or_else(|| {
                let stem = stem();
                // So that an unseen form, such as `protecting`, finds its stem.
                self.stems.entry(stem.clone()).or_insert_with(|| stem.clone());
                self.stems.insert(word.clone(), stem.clone());
                stem
            })
        };
        words(text).into_iter().map(stem_of).filter(|stem| !stem.is_empty()).collect()
    }

    /// The terms of a text that is to be found.
    pub fn terms(&mut self, text: &str, language: &Language) -> Vec<String> {
        let stems = self.learn(text, language);
        self.joined(&stems)
    }

    /// Takes the longest phrase at each place.
    fn joined(&self, mut stems: &[String]) -> Vec<String> {
        let mut terms = Vec::new();
        while let Some(first) = stems.first() {
            let mut lengths = (1..=self.longest_phrase.min(stems.len())).rev();
            let phrase = lengths.find_map(|length| Some((length, self.phrases.get(&stems[..length].join(" "))?)));
            let (length, term) = phrase.unwrap_or((1, first));
            terms.push(term.clone());
            stems = &stems[length..];
        }
        terms
    }

    /// `search.js` reads a query in the same way, and the browser test holds the two together.
    pub fn query(&self, text: &str) -> Query {
        let found: Vec<_> = words(text).iter().map(|word| self.stems_of(word)).collect();
        let is_keywords = found.iter().all(|stems| stems.first().is_some_and(|stem| !stem.is_empty()));
        let stems: Vec<_> = found.into_iter().flatten().filter(|stem| !stem.is_empty()).cloned().collect();
        let mut terms = self.joined(&stems);
        terms.sort();
        terms.dedup();
        Query { terms, is_keywords }
    }

    /// An unknown word may be a known one with an ending, two joined, the start of one, or a slip of the pen.
    fn stems_of(&self, word: &str) -> Vec<&String> {
        if let Some(stem) = self.stems.get(word) {
            return vec![stem];
        }
        let letters: Vec<char> = word.chars().collect();
        if letters.len() < MIN_ROOT || letters.iter().any(char::is_ascii_digit) {
            return Vec::new();
        }
        let known = |letters: &[char]| {
            self.stems.get(&String::from_iter(letters)).filter(|stem| !stem.is_empty() && letters.len() >= MIN_ROOT)
        };
        let cuts = || (MIN_ROOT..letters.len().min(40)).rev().map(|at| letters.split_at(at));
        let with_ending =
            || cuts().find_map(|(root, end)| known(root).filter(|_| end.len() <= MAX_ENDING.min(root.len() - 2)));
        let compound = || {
            cuts().find_map(|(one, other)| {
                Some(vec![known(one)?, known(other).or_else(|| known(other.strip_prefix(&['s'])?))?])
            })
        };
        let begun = || {
            let mut after = self.stems.range::<str, _>((Bound::Excluded(word), Bound::Unbounded));
            after.next().filter(|(known, _)| known.starts_with(word)).map(|(_, stem)| stem)
        };
        let slip = || {
            let is_near = |known: &str| known.len().abs_diff(word.len()) < 3 && strsim::osa_distance(known, word) == 1;
            self.stems.iter().find(|(known, _)| letters.len() >= MIN_FOR_SLIP && is_near(known)).map(|(_, stem)| stem)
        };
        let one = |stem| vec![stem];
        with_ending().map(one).or_else(compound).or_else(|| begun().or_else(slip).map(one)).unwrap_or_default()
    }
}
