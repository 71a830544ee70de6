//! The arguments that say what is played: `--rules`, `--rule`, `--use`, and two RULES to hold against each other.

use std::path::Path;

use super::{Failure, files};
use crate::game::Rulebook;
use crate::lang::{self, Pin, Problem, Source, Span};
use crate::rules::{RULE_SETS, Uses, default_rulebook};
use crate::text::{any_of, clipped, suggest};

#[derive(Clone, Default, clap::Args)]
pub struct HouseRules {
    /// A .rules file, a built-in set or ID=VALUE, beneath the scenarios' own `rule` lines; repeatable
    #[arg(long = "rules", value_name = "RULES")]
    sets: Vec<String>,
    /// One ruling's reading, over `--rules`; repeatable
    #[arg(long = "rule", value_name = "ID=VALUE")]
    singles: Vec<String>,
}

impl HouseRules {
    /// The paths that may be read for the rulebook.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.sets.iter().map(Path::new)
    }

    pub fn rulebook(&self) -> Result<Rulebook, Failure> {
        let mut rulebook = default_rulebook();
        for set in &self.sets {
            rulebook = with_set(&rulebook, set)?;
        }
        for text in &self.singles {
            let pin = single(text)?;
            rulebook.set(pin.ruling, pin.reading);
        }
        Ok(rulebook)
    }
}

/// The rulebook with the readings of a RULES argument laid over it.
pub fn with_set(beneath: &Rulebook, name: &str) -> Result<Rulebook, Failure> {
    let built_in = RULE_SETS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    let is_file = Path::new(name).exists() || name == files::STANDARD_INPUT;
    let pins = match built_in {
        Some((_, text)) => read(Source::new(name, *text))?,
        None if !is_file && name.contains('=') => vec![single(name)?],
        None if !is_file && !name.contains(['/', '\\']) && !files::has_extension(Path::new(name), "rules") => {
            let names = RULE_SETS.map(|(name, _)| name);
            let fallback = format!("write a .rules file, ID=VALUE, or {}", any_of(names));
            return Err(Failure::of_call(
                format!("there is no rule set or file `{}`", clipped(name)),
                suggest(name, names, &fallback),
            ));
        }
        None => read(files::read_or_fail(Path::new(name))?)?,
    };
    let mut rulebook = beneath.clone();
    for pin in &pins {
        rulebook.set(pin.ruling, pin.reading);
    }
    Ok(rulebook)
}

/// Reads `ID=VALUE`.
fn single(text: &str) -> Result<Pin, Failure> {
    let (id, value) = text.split_once('=').ok_or_else(|| {
        Failure::of_call(format!("`{}` gives no value", clipped(text)), "write ID=VALUE, as in `base.tiny-city=2`")
    })?;
    let pin = lang::pin((id, Span::default()), (value, Span::default()));
    pin.map_err(|problem| Failure::in_file(Source::default(), [Problem { span: None, ..problem }]))
}

fn read(source: Source) -> Result<Vec<Pin>, Failure> {
    lang::read_rules(&source).map_err(|problems| Failure::in_file(source, problems))
}

/// Two rule sets to hold against each other.
#[derive(clap::Args)]
pub struct TwoRuleSets {
    /// A .rules file, a built-in set (default, first-edition, second-edition, jcloisterzone) or ID=VALUE
    #[arg(value_name = "RULES")]
    first: String,
    /// The rules to hold against them
    #[arg(value_name = "OTHER-RULES")]
    second: String,
    #[command(flatten)]
    beneath: HouseRules,
}

impl TwoRuleSets {
    pub fn names(&self) -> [&str; 2] {
        [&self.first, &self.second]
    }

    pub fn rulebooks(&self) -> Result<[Rulebook; 2], Failure> {
        let beneath = self.beneath.rulebook()?;
        Ok([with_set(&beneath, &self.first)?, with_set(&beneath, &self.second)?])
    }
}

#[derive(clap::Args)]
pub struct Expansions {
    /// An expansion, or a part of one, to play with; repeatable, or parted by commas
    #[arg(long = "use", value_name = "NAME", value_delimiter = ',')]
    names: Vec<String>,
}

impl Expansions {
    pub fn uses(&self) -> Result<Uses, Failure> {
        self.names.iter().try_fold(Uses::default(), |all, name| {
            let uses = lang::uses_named(&name.trim().to_lowercase());
            uses.map(|uses| all.with(uses)).map_err(|problem| Failure::in_file(Source::default(), [problem]))
        })
    }
}
