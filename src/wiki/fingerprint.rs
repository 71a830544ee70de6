//! What a ruling keeps of a passage: enough to know it again, even reworded, and too little to give its words back.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use unicode_normalization::UnicodeNormalization;

use super::questions::is_label;
use crate::source::typed::{as_typed, is_invisible};
use crate::text::fingerprint;

const SAMPLES: usize = 32;

/// Users store these, so the way in which they are made must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fingerprint {
    /// A hash of its letters, digits and arithmetic signs.
    exact: u64,
    /// A `MinHash` of its words and pairs of words, with one byte of each least hash.
    sketch: [u8; SAMPLES],
}

impl Fingerprint {
    pub fn of(text: &str) -> Fingerprint {
        let words = words(text);
        let pairs = words.windows(2).map(|pair| pair.join(" "));
        let hashes: Vec<_> = words.iter().cloned().chain(pairs).map(|it| fingerprint(&it)).collect();
        let least = |sample: usize| hashes.iter().map(|&hash| mixed(hash, sample as u64)).min().unwrap_or(0) as u8;
        Fingerprint { exact: fingerprint(&words.concat()), sketch: std::array::from_fn(least) }
    }

    pub fn has_same_words(self, other: Fingerprint) -> bool {
        self.exact == other.exact
    }

    /// About what share of their words the two have in common, in percent.
    pub fn likeness(&self, other: &Fingerprint) -> usize {
        self.sketch.iter().zip(&other.sketch).filter(|(own, other)| own == other).count() * 100 / SAMPLES
    }
}

/// The output function of `SplitMix64`.
fn mixed(hash: u64, seed: u64) -> u64 {
    let hash = hash.wrapping_add(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    let hash = (hash ^ hash >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let hash = (hash ^ hash >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    hash ^ hash >> 31
}

/// The words in lower case, without what differs between formats: punctuation, footnote marks, and "Question:".
fn words(text: &str) -> Vec<String> {
    let plain: String = text.nfkc().filter(|&letter| !is_invisible(letter)).map(as_typed).collect();
    let unmarked = plain.split('[').enumerate().map(|(at, run)| match run.split_once(']') {
        Some((mark, rest)) if at > 0 && is_mark(mark) => rest,
        _ => run,
    });
    let unmarked = unmarked.collect::<Vec<_>>().join(" ");
    let unlabelled = unmarked.split(':').map(|run| {
        let word = run.trim_end().rsplit(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
        if is_label(word) { &run[..run.trim_end().len() - word.len()] } else { run }
    });
    let letters: Vec<char> = unlabelled.collect::<Vec<_>>().join(" ").to_lowercase().chars().collect();
    let is_digit = |at: usize| letters.get(at).is_some_and(char::is_ascii_digit);
    let counts = |at: usize| match letters[at] {
        '.' | ',' | '/' => is_digit(at.wrapping_sub(1)) && is_digit(at + 1),
        '-' => is_digit(at + 1) && (at == 0 || !letters[at - 1].is_alphabetic()),
        letter => letter.is_alphanumeric() || "+×%".contains(letter),
    };
    let spaced: String = (0..letters.len()).map(|at| if counts(at) { letters[at] } else { ' ' }).collect();
    spaced.split_whitespace().map(Into::into).collect()
}

/// As in `[12]` or `[note 1]`.
fn is_mark(mark: &str) -> bool {
    let mut words = mark.split_whitespace();
    words.next_back().is_some_and(|number| number.parse::<u32>().is_ok()) && words.all(|word| word.starts_with("no"))
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&URL_SAFE_NO_PAD.encode([&self.exact.to_be_bytes()[..], &self.sketch].concat()))
    }
}

impl FromStr for Fingerprint {
    type Err = ();

    fn from_str(text: &str) -> Result<Fingerprint, ()> {
        let bytes = URL_SAFE_NO_PAD.decode(text).map_err(drop)?;
        let (exact, sketch) = bytes.split_first_chunk().ok_or(())?;
        Ok(Fingerprint { exact: u64::from_be_bytes(*exact), sketch: sketch.try_into().map_err(drop)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn same(one: &str, other: &str) -> bool {
        Fingerprint::of(one).has_same_words(Fingerprint::of(other))
    }

    #[test]
    fn only_words_and_numbers_count() {
        assert!(same("Vraag: Is \"ré-al\" so? [1]", "Question:Is “re\u{301}–al”\nso ?[note 12]"));
        for other in ["it pays -3", "it pays +3", "it pays 3.0", "it pays 4", "it never pays 3"] {
            assert!(!same("it pays 3", other), "{other}");
        }
    }
}
