//! The rulings that a user adds to those that are built in.

use std::collections::BTreeMap;

use compact_str::CompactString;
use rustc_hash::FxHashMap;
use toml_parser::lexer::TokenKind;
use unicode_normalization::char::is_combining_mark;

use super::file::{RulingEntry, RulingsFile};
use super::{About, BUILT_IN, Readings, about, find_ruling, gaps};
use crate::game::{Rulebook, Ruling};
use crate::rules::Uses;
use crate::rules::house_rule::{HouseRule, uses_of};
use crate::source::pasted::Unwrapped;
use crate::source::typed::{key, straightened};
use crate::source::{Problem, Span};
use crate::text::web_address_in;

const MAX_TOKENS: usize = 4_000_000;
/// The signs that open a table or a list. `[[ruling]]` has two.
const MAX_OPENINGS: usize = 200_000;

const RELEASED_DEFAULTS: &str = include_str!("released-defaults.txt");

/// The rulings that scenarios may cite.
#[derive(Clone, Debug)]
pub struct Catalogue {
    own: Vec<About>,
    by_key: FxHashMap<CompactString, usize>,
    restated: Vec<Ruling>,
    /// The house rules that were written outside the scenarios, by their ids.
    house_rules: BTreeMap<&'static str, &'static HouseRule>,
    /// The expansions that rule sets put on the table.
    uses: Uses,
    variants: fn() -> &'static [&'static HouseRule],
}

impl Catalogue {
    /// Only the rulings of `rulings.toml` files. `Catalogue::default` has the variants too.
    pub fn built_in() -> Catalogue {
        let (own, restated, house_rules) = (Vec::new(), Vec::new(), BTreeMap::new());
        Catalogue { own, by_key: FxHashMap::default(), restated, house_rules, uses: Uses::default(), variants: || &[] }
    }

    pub fn with_variants(self, variants: fn() -> &'static [&'static HouseRule]) -> Catalogue {
        Catalogue { variants, ..self }
    }

    pub fn all(&self) -> impl Iterator<Item = &About> + Clone {
        let own = self.own.iter().filter(|about| !self.house_rules.contains_key(&*about.id));
        let variants = (self.variants)().iter().filter(|rule| !self.house_rules.contains_key(&*rule.about.id));
        BUILT_IN.iter().chain(variants.chain(self.house_rules.values()).map(|rule| &rule.about)).chain(own)
    }

    pub fn get(&self, id: &str) -> Option<&About> {
        self.find(id).map(about).or_else(|| self.by_key.get(&key(id)).map(|&index| &self.own[index]))
    }

    /// The ruling with this id, if it is one that the engine plays.
    pub fn find(&self, id: &str) -> Option<Ruling> {
        let variant = || id.starts_with("variant.").then(self.variants)?.iter().find(|rule| rule.about.id == id);
        find_ruling(id).or_else(|| self.house_rules.get(&*key(id)).or_else(variant).map(|rule| rule.ruling))
    }

    pub fn uses(&self) -> Uses {
        self.uses
    }

    pub fn add_house_rule(&mut self, rule: &'static HouseRule) {
        self.house_rules.insert(&rule.about.id, rule);
    }

    /// Lets scenarios cite a rulebook's house rules, and play with its expansions.
    pub fn add_rulebook(&mut self, rulebook: &Rulebook) {
        HouseRule::all_in(rulebook).filter(|rule| !rule.is_use_line()).for_each(|rule| self.add_house_rule(rule));
        self.uses = self.uses.with(uses_of(rulebook));
    }

    /// The built-in rulings that the files list too, in the order in which they were added.
    pub fn restated(&self) -> &[Ruling] {
        &self.restated
    }

    /// Adds the rulings of a user's `rulings.toml`. One that is built in already stays as it is.
    pub fn add_file(&mut self, text: &str) -> Vec<Problem> {
        let code = Unwrapped::of(text);
        // In sound TOML, what looks like markup is the text of a string.
        if code.text == text || parse(text).is_ok() {
            return self.add_toml(text);
        }
        let errors = self.add_toml(&code.text).into_iter();
        errors
            .map(|error| Problem { span: error.span.map(|span| code.written(span.range()).into()), ..error })
            .collect()
    }

    fn add_toml(&mut self, text: &str) -> Vec<Problem> {
        let file = match parse(text).or_else(|_| parse(&straightened(text))) {
            Ok(file) => file,
            Err(error) => return vec![error],
        };
        let foreign = gaps::refuse_foreign(&file);
        foreign.into_iter().chain(file.ruling.into_iter().filter_map(|entry| self.add(entry).err())).collect()
    }

    fn add(&mut self, entry: RulingEntry) -> Result<(), Problem> {
        let (place, id) = (entry.id.span(), entry.id.get_ref().to_lowercase());
        let refuse = |message: String, help: &str| Err(Problem::new(place.into(), message, help));
        let key = key(&id);
        if let Some(ruling) = find_ruling(&key) {
            self.restated.push(ruling);
            let built_in = about(ruling);
            return match entry.default.as_deref().filter(|default| !is_copy(built_in, &entry, default)) {
                Some(default) => refuse(
                    format!("`{id}` is built into carc, so a `default` here would change nothing"),
                    &how_to_set(built_in, default),
                ),
                None => Ok(()),
            };
        }
        if !is_id(&key) {
            let help = "write a page, a dot and a name, as in `club.no-undo`";
            return refuse(format!("`{id}` cannot be a ruling's id"), help);
        }
        if entry.default.is_some() || entry.range.is_some() || entry.probe.is_some() || !entry.readings.is_empty() {
            let help =
                "only the engine's own rulings have readings: leave out `default`, `readings`, `range` and `probe`";
            return refuse(format!("`{id}` cannot be a switch"), help);
        }
        if !entry.clauses.is_empty() {
            return refuse(format!("`{id}` cannot have clauses here"), "write a `house-rule` block in a .rules file");
        }
        if !entry.url.is_empty() && web_address_in(&entry.url) != Some(&entry.url) {
            let help = "it starts with `https://` or `http://`, and has no spaces; words belong in `source`";
            return refuse(format!("the `url` of `{id}` is no web address"), help);
        }
        if self.by_key.contains_key(&key) {
            return refuse(format!("the ruling `{id}` is listed twice"), "give one of them another id");
        }
        self.by_key.insert(key, self.own.len());
        self.own.push(About {
            id: id.into(),
            text: entry.text.into(),
            source: entry.source.into(),
            own_url: entry.url.into(),
            standing: entry.standing,
            why: entry.why.into(),
            is_house_rule: entry.house_rule,
            readings: Readings::Fixed,
            clauses: &[],
        });
        Ok(())
    }
}

/// Whether a word can be a ruling's id: a page, a dot and a name.
pub fn is_id(word: &str) -> bool {
    word.contains('.') && word.chars().all(|it| it.is_alphanumeric() || is_combining_mark(it) || ".-_".contains(it))
}

/// Whether an entry is carc's own, from this release or an earlier one.
fn is_copy(built_in: &About, entry: &RulingEntry, default: &str) -> bool {
    let was_released = || RELEASED_DEFAULTS.lines().any(|line| line.split_once(' ') == Some((&built_in.id, default)));
    (entry.range.is_some() || !entry.readings.is_empty())
        && (built_in.read(default) == Some(built_in.default_reading()) || was_released())
}

fn how_to_set(built_in: &About, value: &str) -> String {
    let (id, places) = (&built_in.id, "in a scenario, or in a .rules file that you name after `--rules`");
    match built_in.read(&key(value.trim())) {
        Some(reading) => format!("take this entry out, and write `rule {id} = {}` {places}", built_in.name_of(reading)),
        None => format!("take this entry out, and write `rule {id} = VALUE` {places}. It takes {}", built_in.allowed()),
    }
}

fn parse(text: &str) -> Result<RulingsFile, Problem> {
    refuse_huge(text)?;
    toml::from_str(text).map_err(|error| {
        Problem::new(
            Span::from(error.span().unwrap_or(0..0)),
            error.message(),
            "each ruling is a `[[ruling]]` line followed by `id`, `text`, `source` and `standing`, \
               with values in quotes",
        )
    })
}

/// The TOML reader holds every token at once, and takes a kilobyte for each table.
fn refuse_huge(text: &str) -> Result<(), Problem> {
    let mut openings = 0;
    for (index, token) in toml_parser::Source::new(text).lex().enumerate() {
        if matches!(token.kind(), TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket | TokenKind::Dot) {
            openings += 1;
        }
        if index >= MAX_TOKENS || openings > MAX_OPENINGS {
            return Err(Problem::new(
                Span::from(token.span().start()..token.span().end()),
                "this file holds more than 100,000 rulings would",
                "share the rulings among several folders, each with a `rulings.toml` of its own",
            ));
        }
    }
    Ok(())
}
