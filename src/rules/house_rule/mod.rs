//! House rules that users write: what they say, and their place among the rulings.
//!
//! `expansions::house_rules` plays them.

mod clause;
mod formula;
mod names;
mod parse;
mod setting;
mod syntax_error;
mod words;

use std::sync::{LazyLock, Mutex, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::{About, Readings, Standing, Uses, about, find_ruling, rulings};
use crate::game::{Reading, Rulebook, Ruling};
use crate::source::Span;
pub use clause::{Clause, Effect, Scope, Trigger, WAIVABLE, Who};
pub use formula::{Amount, Condition, Features, MathError, Nearness, Quantity};
pub use names::{FeatureKind, TilePattern, figure_named};
pub use parse::{TileReader, parse_clause, tidy};
pub use setting::{MAX_FIGURES, Setting};
pub use words::{meaning_of, words_after};

/// One `house-rule` block, or one line such as `play 36 tiles` that stands by itself.
#[derive(Debug)]
pub struct HouseRule {
    pub ruling: Ruling,
    pub about: About,
    /// Whether it has an id of its author's. A line by itself gets one from its words.
    pub is_named: bool,
    /// A later rule with the same subject replaces it: another with its id, or `play 20 tiles` after `play 36 tiles`.
    pub subject: String,
    pub settings: Vec<Setting>,
    pub clauses: Vec<Clause>,
    /// Where each clause stands in the last `.rules` file that had this rule.
    places: Mutex<Vec<String>>,
}

/// What a `house-rule` block says.
#[derive(Default)]
pub struct Definition {
    pub id: String,
    pub text: String,
    pub source: String,
    pub settings: Vec<Setting>,
    pub clauses: Vec<Clause>,
}

/// Every house rule that has been read. They are kept for good, as tiles are, so that a [`Ruling`] can stand for one
/// and the same words in two files are one ruling.
#[derive(Default)]
struct Written {
    all: Vec<&'static HouseRule>,
    by_words: FxHashMap<Vec<String>, &'static HouseRule>,
}

static WRITTEN: LazyLock<RwLock<Written>> = LazyLock::new(RwLock::default);

impl HouseRule {
    pub fn define(definition: Definition) -> &'static HouseRule {
        let subject = definition.id.clone();
        HouseRule::keep(definition, true, subject)
    }

    /// A setting that stands outside any `house-rule` block.
    pub fn of_setting(setting: Setting) -> &'static HouseRule {
        let line = setting.to_string();
        let words = line.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let id = format!("box.{}", words.collect::<Vec<_>>().join("-").to_lowercase());
        let (text, source, subject) = (format!("The line `{line}`."), "A house rule".into(), setting.subject());
        HouseRule::keep(Definition { id, text, source, settings: vec![setting], clauses: Vec::new() }, false, subject)
    }

    fn keep(definition: Definition, is_named: bool, subject: String) -> &'static HouseRule {
        let Definition { id, text, source, settings, clauses } = definition;
        let lines = settings.iter().map(Setting::to_string).chain(clauses.iter().map(|it| it.text.clone()));
        let words: Vec<_> = [id.clone(), text.clone(), source.clone()].into_iter().chain(lines).collect();
        let mut written = WRITTEN.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = written.by_words.get(&words) {
            return known;
        }
        let leaked = |text: &String| &*text.clone().leak();
        let readings = vec![("on", leaked(&text)), ("off", "The game is played without this house rule.")];
        let about = About {
            id: id.into(),
            text: text.into(),
            source: source.into(),
            own_url: "".into(),
            standing: Standing::Unofficial,
            why: "".into(),
            is_house_rule: true,
            readings: Readings::Named(readings.leak()),
            clauses: words[3..].iter().map(leaked).collect::<Vec<_>>().leak(),
        };
        let (ruling, places) = (Ruling((rulings().len() + written.all.len()) as u32), Mutex::default());
        let rule = Box::leak(Box::new(HouseRule { ruling, about, is_named, subject, settings, clauses, places }));
        written.all.push(rule);
        written.by_words.insert(words, rule);
        rule
    }

    /// The house rule that a ruling stands for, unless the ruling is built in.
    pub fn of(ruling: Ruling) -> Option<&'static HouseRule> {
        (ruling.0 as usize >= rulings().len()).then(|| HouseRule::written(ruling))
    }

    pub(super) fn written(ruling: Ruling) -> &'static HouseRule {
        WRITTEN.read().unwrap_or_else(PoisonError::into_inner).all[ruling.0 as usize - rulings().len()]
    }

    /// The house rules that a rulebook has, on or off, in order. One may come twice.
    pub fn all_in(rulebook: &Rulebook) -> impl DoubleEndedIterator<Item = &'static HouseRule> {
        rulebook.history().iter().filter_map(|&(ruling, _)| HouseRule::of(ruling))
    }

    /// The house rules that a game under this rulebook is played by, in the order in which they were written.
    pub fn in_play(rulebook: &Rulebook) -> Vec<&'static HouseRule> {
        let (mut rules, mut places) = (Vec::new(), FxHashMap::default());
        for &(ruling, reading) in rulebook.history() {
            let Some(rule) = HouseRule::of(ruling) else { continue };
            let place = *places.entry(&rule.subject).or_insert(rules.len());
            rules.resize(rules.len().max(place + 1), None);
            rules[place] = (reading == Reading::ON).then_some(rule);
        }
        rules.into_iter().flatten().collect()
    }

    /// Whether it is only a `use` line. Such a line says what is on the table, and is never in dispute.
    pub fn is_use_line(&self) -> bool {
        !self.is_named && matches!(self.settings[..], [Setting::Use(_)])
    }

    /// The expansions that its `use` lines name.
    pub fn uses(&self) -> Uses {
        let used = self.settings.iter().filter_map(|it| if let Setting::Use(uses) = it { Some(*uses) } else { None });
        used.fold(Uses::default(), Uses::with)
    }

    /// The expansions without which some of it could not matter.
    pub fn needs(&self) -> Uses {
        let named = self.clauses.iter().map(|clause| clause.needs).chain(self.settings.iter().map(Setting::needs));
        named.fold(Uses::default(), Uses::with)
    }

    /// Notes where each of its clauses stands, such as `friday.rules:4`.
    pub fn set_places(&self, places: Vec<String>) {
        *self.places.lock().unwrap_or_else(PoisonError::into_inner) = places;
    }

    pub fn place_of(&self, clause: usize) -> Option<String> {
        self.places.lock().unwrap_or_else(PoisonError::into_inner).get(clause).cloned()
    }
}

/// The expansions that a rulebook puts on the table. Switching a house rule off takes none away.
pub fn uses_of(rulebook: &Rulebook) -> Uses {
    HouseRule::all_in(rulebook).map(HouseRule::uses).fold(Uses::default(), Uses::with)
}

/// The ruling that an id means under a rulebook.
pub fn find_in(rulebook: &Rulebook, id: &str) -> Option<Ruling> {
    find_ruling(id).or_else(|| HouseRule::all_in(rulebook).rfind(|rule| rule.about.id == id).map(|rule| rule.ruling))
}

/// The built-in rulings that are written in the language, each with its clauses.
pub fn built_in() -> &'static [(Ruling, Vec<Clause>)] {
    static ALL: LazyLock<Vec<(Ruling, Vec<Clause>)>> = LazyLock::new(|| {
        let read = |text: &&str| parse_clause(text, Span::default(), None).expect("a test reads each built-in clause");
        let written = rulings().filter(|&ruling| !about(ruling).clauses.is_empty());
        written.map(|ruling| (ruling, about(ruling).clauses.iter().map(read).collect())).collect()
    });
    &ALL
}
