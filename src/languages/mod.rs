//! Human languages. Each is one TOML file in this folder, named by its code. What a file lacks stays English.

mod message;
mod rulings;

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;
use serde::de::IgnoredAny;

pub use message::Message;
pub(crate) use message::message;
pub use rulings::{standing_label, standing_meaning};

/// Each file's code and text.
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

const ENGLISH: &str = "en";

type Table = BTreeMap<String, String>;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Language {
    /// As in HTML's `lang`.
    #[serde(skip)]
    pub code: &'static str,
    /// Its name in itself.
    pub name: String,
    /// What marks a translated ruling, such as that a model translated it.
    pub translation_note: String,
    /// By their English words.
    words: Table,
    /// The name of each figure, spot and token with its definite article, by its name in a scenario.
    nouns: Table,
    /// Each ruling's text, by its id.
    rulings: Table,
    /// What each other reading means, by `ID=READING`.
    readings: Table,
    pub search: SearchWords,
    /// The browser app reads this table itself.
    #[serde(rename = "app")]
    _app: IgnoredAny,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct SearchWords {
    /// The Snowball stemmer, by the English name of its language.
    pub stemmer: Option<rust_stemmers::Algorithm>,
    /// The words that a search skips, separated by spaces.
    pub stop_words: String,
    /// For an English word or name, the others that mean the same, separated by commas.
    pub synonyms: Table,
}

impl Language {
    /// A file is read when it is first asked for.
    fn of_file(index: usize) -> &'static Language {
        static READ: LazyLock<Vec<OnceLock<Language>>> =
            LazyLock::new(|| FILES.iter().map(|_| OnceLock::new()).collect());
        let (code, text) = FILES[index];
        let read = || toml::from_str(text).unwrap_or_else(|error| panic!("{code}.toml: {error}"));
        READ[index].get_or_init(|| Language { code, ..read() })
    }

    pub fn english() -> &'static Language {
        Language::of_file(FILES.iter().position(|&(code, _)| code == ENGLISH).expect("en.toml is built in"))
    }

    /// English, then each other file, even one that only helps the search.
    pub fn files() -> impl Iterator<Item = &'static Language> + Clone {
        let others = (0..FILES.len()).filter(|&index| FILES[index].0 != ENGLISH);
        std::iter::once(Language::english()).chain(others.map(Language::of_file))
    }

    /// Those that a reader can choose, English first.
    pub fn all() -> impl Iterator<Item = &'static Language> + Clone {
        Language::files().filter(|it| it.code == ENGLISH || !it.words.is_empty() || !it.rulings.is_empty())
    }

    /// The language with this code or name. A region, as in `nl-BE`, makes no difference.
    pub fn find(tag: &str) -> Option<&'static Language> {
        let code = tag.split(['-', '_']).next().unwrap_or_default();
        Language::all().find(|it| it.code.eq_ignore_ascii_case(code) || it.name.eq_ignore_ascii_case(tag))
    }

    /// English words in this language.
    pub fn words<'a>(&'a self, english: &'a str) -> &'a str {
        self.words.get(english).map_or(english, String::as_str)
    }

    /// Whether a word means this English one, in any language and letter case.
    pub fn is_word_for(word: &str, english: &str) -> bool {
        Language::files().any(|language| language.words(english).to_lowercase() == word.to_lowercase())
    }
}

crate::equal_by_address!(Language: code);

#[cfg(test)]
mod tests;
