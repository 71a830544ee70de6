//! Human languages. Each is one TOML file in this folder, named by its code. What a file lacks stays English.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::rules::{About, find_ruling};

/// Each file's code and text.
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static ENGLISH: LazyLock<Language> =
    LazyLock::new(|| Language { code: "en".into(), name: "English".into(), ..Language::default() });

type Table = BTreeMap<String, String>;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Language {
    /// As in HTML's `lang`.
    #[serde(skip)]
    pub code: String,
    /// Its name in itself.
    pub name: String,
    /// What marks a translated ruling, such as that a model translated it.
    pub translation_note: String,
    /// By their English words.
    words: Table,
    /// Each ruling's text, by its id.
    rulings: Table,
    /// The browser app reads this table itself.
    #[serde(rename = "app")]
    _app: IgnoredAny,
}

impl Language {
    pub fn english() -> &'static Language {
        &ENGLISH
    }

    /// English, then the others. Their files are read only when the iterator gets to them.
    pub fn all() -> impl Iterator<Item = &'static Language> + Clone {
        static OTHERS: LazyLock<Vec<Language>> = LazyLock::new(|| {
            let read = |&(code, text): &(&str, &str)| {
                let language = toml::from_str(text).unwrap_or_else(|error| panic!("{code}.toml: {error}"));
                Language { code: code.into(), ..language }
            };
            FILES.iter().map(read).collect()
        });
        std::iter::once(Language::english()).chain(std::iter::once_with(|| OTHERS.iter()).flatten())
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

    /// A ruling's text, if this language has a translation of it.
    pub fn ruling(&self, about: &About) -> Option<&str> {
        find_ruling(&about.id).and(self.rulings.get(&*about.id)).map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{about, rulings};

    #[test]
    fn every_translation_is_of_a_ruling() {
        for id in Language::all().flat_map(|language| language.rulings.keys()) {
            assert!(find_ruling(id).is_some(), "{id}");
        }
    }

    #[test]
    fn dutch_has_the_base_game_and_the_five_pages() {
        let dutch = Language::find("nl-BE").unwrap();
        let pages = ["base.", "plague.", "covid.", "festival.", "fortune-teller.", "messages."];
        for about in rulings().map(about).filter(|about| pages.iter().any(|page| about.id.starts_with(page))) {
            assert!(dutch.ruling(about).is_some(), "{} has no text in nl.toml", about.id);
        }
    }
}
