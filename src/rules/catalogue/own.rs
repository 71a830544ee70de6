//! The rulings that a user adds to those that are built in.

use std::ops::Range;

use compact_str::CompactString;
use rustc_hash::FxHashMap;
use unicode_normalization::char::is_combining_mark;

use super::file::{RulingEntry, RulingsFile};
use super::{About, BUILT_IN, Readings, about, find_ruling, gaps};
use crate::typed::{key, straightened};

/// The rulings that scenarios may cite.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    own: Vec<About>,
    by_key: FxHashMap<CompactString, usize>,
}

/// A fault in a `rulings.toml`.
#[derive(Clone, Debug)]
pub struct CatalogueError {
    pub place: Range<usize>,
    pub message: String,
    pub help: &'static str,
}

impl Catalogue {
    pub fn all(&self) -> impl Iterator<Item = &About> + Clone {
        BUILT_IN.iter().chain(&self.own)
    }

    pub fn get(&self, id: &str) -> Option<&About> {
        find_ruling(id).map(about).or_else(|| self.by_key.get(&key(id)).map(|&index| &self.own[index]))
    }

    /// Adds the rulings of a user's `rulings.toml`. One that is built in already stays as it is.
    pub fn add_file(&mut self, text: &str) -> Vec<CatalogueError> {
        let file: RulingsFile = match toml::from_str(text).or_else(|_| toml::from_str(&straightened(text, "#"))) {
            Ok(file) => file,
            Err(error) => {
                let help = "each ruling is a `[[ruling]]` line followed by `id`, `text`, `source` and `standing`, \
                            with values in quotes";
                let place = error.span().unwrap_or(0..0);
                return vec![CatalogueError { place, message: error.message().into(), help }];
            }
        };
        let mut errors = gaps::refuse_foreign(&file);
        errors.extend(file.ruling.into_iter().filter_map(|entry| self.add(entry).err()));
        errors
    }

    fn add(&mut self, entry: RulingEntry) -> Result<(), CatalogueError> {
        let (place, id) = (entry.id.span(), entry.id.get_ref().to_lowercase());
        let refuse = |message, help| Err(CatalogueError { place, message, help });
        let key = key(&id);
        if find_ruling(&key).is_some() {
            return Ok(());
        }
        if !id.contains('.')
            || !key.chars().all(|it| it.is_alphanumeric() || is_combining_mark(it) || ".-_".contains(it))
        {
            let help = "write a page, a dot and a name, as in `club.no-undo`";
            return refuse(format!("`{id}` cannot be a ruling's id"), help);
        }
        if entry.default.is_some() || entry.range.is_some() || entry.probe.is_some() || !entry.readings.is_empty() {
            let help =
                "only the engine's own rulings have readings: leave out `default`, `readings`, `range` and `probe`";
            return refuse(format!("`{id}` cannot be a switch"), help);
        }
        if self.by_key.contains_key(&key) {
            return refuse(format!("the ruling `{id}` is listed twice"), "give one of them another id");
        }
        self.by_key.insert(key, self.own.len());
        self.own.push(About {
            id: id.into(),
            text: entry.text.into(),
            source: entry.source.into(),
            standing: entry.standing,
            why: entry.why.into(),
            readings: Readings::Fixed,
        });
        Ok(())
    }
}
