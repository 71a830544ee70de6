//! How much each term says about each entry, by BM25.

use std::collections::BTreeMap;

use bm25::{Embedder, EmbedderBuilder, Embedding, Scorer, TokenEmbedder, TokenEmbedding, Tokenizer};

/// An entry's terms, by where they stand.
#[derive(Default)]
pub struct Fields {
    /// Its own words, in each language that it has.
    pub texts: Vec<Vec<String>>,
    /// The titles of its scenarios.
    pub titles: Vec<String>,
    /// Its source, standing, other readings and expansions.
    pub context: Vec<String>,
    /// A factor for all its weights.
    pub prominence: f32,
}

const TITLES: f32 = 0.45;
const CONTEXT: f32 = 0.3;

/// The terms are made already, so a text is only split again.
#[derive(Default)]
struct Terms;

impl Tokenizer for Terms {
    fn tokenize(&self, text: &str) -> Vec<String> {
        text.split_whitespace().map(Into::into).collect()
    }
}

impl TokenEmbedder for Terms {
    type EmbeddingSpace = String;

    fn embed(term: &str) -> String {
        term.into()
    }
}

fn embedder<'a>(fields: impl ExactSizeIterator<Item = &'a Vec<String>>) -> Embedder<Terms, Terms> {
    let count = fields.len().max(1);
    EmbedderBuilder::with_avgdl(fields.map(Vec::len).sum::<usize>() as f32 / count as f32).build()
}

fn present<'a>(terms: impl Iterator<Item = &'a String>) -> Embedding<String> {
    Embedding(terms.map(|term| TokenEmbedding { index: term.clone(), value: 1.0 }).collect())
}

/// Whole numbers, so that Rust and JavaScript add them up alike.
pub fn weights(entries: &[Fields]) -> Vec<BTreeMap<String, u32>> {
    let texts = embedder(entries.iter().map(|it| &it.texts[0]));
    let (titles, context) =
        (embedder(entries.iter().map(|it| &it.titles)), embedder(entries.iter().map(|it| &it.context)));
    let of = |embedder: &Embedder<Terms, Terms>, terms: &[String]| -> BTreeMap<String, f32> {
        embedder.embed(&terms.join(" ")).0.into_iter().map(|it| (it.index, it.value)).collect()
    };
    let frequencies = entries.iter().map(|entry| {
        let mut all = BTreeMap::<String, f32>::new();
        for (term, value) in entry.texts.iter().flat_map(|text| of(&texts, text)) {
            all.entry(term).and_modify(|best| *best = best.max(value)).or_insert(value);
        }
        for (field, factor) in [(of(&titles, &entry.titles), TITLES), (of(&context, &entry.context), CONTEXT)] {
            for (term, value) in field {
                *all.entry(term).or_default() += value * factor;
            }
        }
        all
    });
    let frequencies: Vec<_> = frequencies.collect();

    // With every frequency at 1, a term's score is its rarity alone, which is then the same in all fields.
    let mut scorer = Scorer::<usize, String>::new();
    frequencies.iter().enumerate().for_each(|(at, terms)| scorer.upsert(&at, present(terms.keys())));
    let mut rarities = BTreeMap::new();
    let mut weigh = |at: usize, term: &String, frequency: f32| {
        let rarity = || scorer.score(&at, &present(std::iter::once(term))).unwrap_or_default();
        (frequency * *rarities.entry(term.clone()).or_insert_with(rarity) * entries[at].prominence * 10.0).ceil() as u32
    };
    let weighed = frequencies.into_iter().enumerate();
    weighed
        .map(|(at, terms)| terms.into_iter().map(|(term, it)| (term.clone(), weigh(at, &term, it))).collect())
        .collect()
}
