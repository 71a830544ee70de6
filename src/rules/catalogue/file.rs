//! The layout of a `rulings.toml`. The build script reads the project's own with this too.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use toml::{Spanned, Value};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulingsFile {
    /// What no source gave, and what is not played.
    #[serde(default)]
    pub missing: Vec<Spanned<String>>,
    #[serde(default)]
    pub ruling: Vec<RulingEntry>,
    /// Only `carc page` reads this, and a ruling's `passages`.
    #[serde(default, rename = "page")]
    _pages: IgnoredAny,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulingEntry {
    pub id: Spanned<String>,
    pub text: String,
    #[serde(default)]
    pub source: String,
    /// Where its source is on the web.
    #[serde(default)]
    pub url: String,
    #[serde(default)]
    pub standing: Standing,
    #[serde(default)]
    pub why: String,
    /// The default is the printed rule, and the other readings are house rules.
    #[serde(default)]
    pub house_rule: bool,
    #[serde(default, deserialize_with = "as_text")]
    pub default: Option<String>,
    #[serde(default)]
    pub readings: BTreeMap<String, String>,
    pub range: Option<[u32; 2]>,
    pub probe: Option<u32>,
    /// The clauses that hold under any reading but the default.
    #[serde(default)]
    pub clauses: Vec<String>,
    #[serde(default, rename = "passages")]
    _passages: IgnoredAny,
}

/// Reads `default = 2` as `default = "2"`.
fn as_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Value::deserialize(deserializer).map(|value| Some(value.as_str().map_or_else(|| value.to_string(), Into::into)))
}

/// How much authority a ruling has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Rule,
    Faq,
    Footnote,
    #[default]
    Unofficial,
    Open,
    Note,
}
