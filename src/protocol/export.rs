//! The document that `carc export` prints.

use serde::Serialize;

use super::Script;
use super::data::{Request, Setup, Test, is_default};
use crate::game::Rulebook;
use crate::lang::{LineKind, Scenario};
use crate::rules::house_rule::HouseRule;
use crate::source::Source;

/// A test makes it from the types.
pub const SCHEMA: &str = include_str!("../../docs/export.schema.json");

/// Scenarios for a program that has no parser of its own.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Export {
    /// It changes when a key is removed or changes its meaning.
    format: u32,
    scenarios: Vec<ExportedScenario>,
    /// What is wrong with the files, as in `carc check --format json`.
    diagnostics: Vec<serde_json::Value>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ExportedScenario {
    title: String,
    file: String,
    line: usize,
    /// The ids of the rulings that it shows.
    rulings: Vec<String>,
    /// The house rules that it writes itself, each by its id and text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    house_rules: Vec<[String; 2]>,
    /// Why carc itself fails it, if it is known to.
    #[serde(skip_serializing_if = "Option::is_none")]
    known_failure: Option<String>,
    #[serde(flatten)]
    setup: Setup,
    script: Vec<ExportedLine>,
}

/// A line of the script, with what must come of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ExportedLine {
    line: usize,
    /// The line as it was written.
    text: String,
    #[serde(flatten)]
    request: Request,
    expect: Test,
    /// Whether the answer must fail that test.
    #[serde(skip_serializing_if = "is_default")]
    negated: bool,
    /// The rulings that an illegal step breaks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    because: Vec<String>,
}

impl Export {
    pub fn new(scenarios: Vec<ExportedScenario>, diagnostics: Vec<serde_json::Value>) -> Export {
        Export { format: 1, scenarios, diagnostics }
    }
}

impl ExportedScenario {
    pub fn of(source: &Source, scenario: &Scenario, rulebook: Rulebook) -> Option<ExportedScenario> {
        let house_rules = HouseRule::in_play(&rulebook).into_iter().filter(|it| !it.is_use_line());
        let house_rules = house_rules.map(|it| [it.about.id.to_string(), it.about.text.to_string()]).collect();
        let Script { setup, entries } = Script::of(source, scenario, rulebook)?;
        let script = entries.into_iter().map(|entry| {
            let line = &scenario.script[entry.line];
            ExportedLine {
                line: source.line_of(line.span),
                text: source.slice(line.span).into(),
                request: entry.request,
                expect: entry.test,
                negated: entry.is_negated,
                because: if let LineKind::Illegal { because, .. } = &line.kind { because.clone() } else { Vec::new() },
            }
        });
        let heading = &scenario.heading;
        Some(ExportedScenario {
            title: heading.title.clone(),
            file: source.name.clone(),
            line: source.line_of(heading.span),
            rulings: heading.rulings.clone(),
            house_rules,
            known_failure: heading.known_failure.as_ref().map(|known| known.reason.clone()),
            setup,
            script: script.collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use schemars::generate::SchemaSettings;

    use super::*;
    use crate::protocol::statements::{blanks, name_of};
    use crate::rules::Component;
    use crate::rules::words::Element;

    #[test]
    fn the_schema_is_current() {
        let schema = SchemaSettings::draft2020_12().for_serialize().into_generator().into_root_schema_for::<Export>();
        let text = format!("{:#}\n", schema.to_value());
        if std::env::var_os("UPDATE_DOCS").is_some() {
            return std::fs::write("docs/export.schema.json", text).unwrap();
        }
        assert!(text == SCHEMA, "run `UPDATE_DOCS=1 cargo test --lib the_schema`");
    }

    #[test]
    fn a_phrase_is_known_by_its_name_and_its_blanks() {
        let mut known = BTreeMap::new();
        for phrase in Component::all().iter().flat_map(|it| it.phrases) {
            let blanks = blanks(phrase).into_iter().map(|it| match it.0 {
                Element::Choice(choices) => choices.join("|"),
                other => format!("{other:?}"),
            });
            let key = (phrase.is_fact(), name_of(phrase), blanks.collect::<Vec<_>>());
            assert!(!key.1.is_empty(), "{phrase:?} has no name");
            assert_eq!(*known.entry(key).or_insert(phrase.pattern), phrase.pattern);
        }
    }
}
