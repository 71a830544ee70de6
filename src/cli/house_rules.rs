//! The arguments that say what is played: `--rules`, `--rule`, `--use`, and two RULES to hold against each other.

use std::path::Path;

use super::{JobError, files};
use crate::game::Rulebook;
use crate::ide::rule_sets::{self, RuleSets};
use crate::lang::RuleOverride;
use crate::rules::Uses;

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
        self.sets.iter().filter_map(|name| file_of(name))
    }

    pub fn rulebook(&self) -> Result<Rulebook, JobError> {
        Ok(self.read()?.0)
    }

    /// The rulebook, and the readings that the call sets: one for each ruling that it names.
    pub fn read(&self) -> Result<(Rulebook, Vec<RuleOverride>), JobError> {
        let (sets, _) = self.rule_sets()?;
        Ok((sets.rulebook(), sets.overrides()))
    }

    /// All the sets, and the readings after `--rule`.
    pub fn rule_sets(&self) -> Result<(RuleSets, Vec<RuleOverride>), JobError> {
        let mut sets = RuleSets::default();
        self.sets.iter().try_for_each(|name| add(&mut sets, name))?;
        let singles = self.singles.iter().map(|text| sets.add_single(text)).collect::<Result<_, _>>()?;
        Ok((sets, singles))
    }
}

/// The path that a RULES argument may stand for, unless it is a built-in set.
pub fn file_of(name: &str) -> Option<&Path> {
    rule_sets::built_in(name).is_none().then(|| Path::new(name))
}

/// A RULES argument that is held against these sets.
pub fn rival(sets: &RuleSets, name: &str) -> Result<RuleSets, JobError> {
    let mut rival = sets.rival();
    add(&mut rival, name).map(|()| rival)
}

fn add(sets: &mut RuleSets, name: &str) -> Result<(), JobError> {
    let looks_like_path = |path: &Path| name.contains(['/', '\\']) || files::has_extension(path, "rules");
    let is_file =
        |path: &&Path| path.exists() || name == files::STANDARD_INPUT || (!name.contains('=') && looks_like_path(path));
    match file_of(name).filter(is_file) {
        Some(path) => sets.add_file(files::read_or_fail(path)?),
        None => sets.add_named(name),
    }
}

/// Two rule sets to compare.
#[derive(clap::Args)]
pub struct TwoRuleSets {
    /// A .rules file, a built-in set (default, first-edition, second-edition, jcloisterzone), a variant or ID=VALUE
    #[arg(value_name = "RULES", required = true)]
    first: Option<String>,
    /// The rules to compare them with
    #[arg(value_name = "OTHER-RULES", required = true)]
    second: Option<String>,
    #[command(flatten)]
    pub beneath: HouseRules,
}

impl TwoRuleSets {
    pub fn names(&self) -> [&str; 2] {
        [&self.first, &self.second].map(|name| name.as_deref().unwrap_or_default())
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.names().into_iter().filter_map(file_of).chain(self.beneath.files())
    }

    pub fn rulebooks(&self) -> Result<[Rulebook; 2], JobError> {
        Ok(self.read()?.0)
    }

    /// The two rulebooks, and the readings that the call sets and both have.
    pub fn read(&self) -> Result<([Rulebook; 2], Vec<RuleOverride>), JobError> {
        let (beneath, _) = self.beneath.rule_sets()?;
        let first = rival(&beneath, self.names()[0])?;
        let second = rival(&first, self.names()[1])?;
        let rulebooks = [&first, &second].map(|own| own.over(&beneath.rulebook()));
        let mut overrides = [beneath, first, second].each_ref().map(RuleSets::overrides).concat();
        overrides.retain(|rule_override| {
            rulebooks.iter().all(|rulebook| rulebook.get(rule_override.ruling) == rule_override.reading)
        });
        Ok((rulebooks, overrides))
    }
}

#[derive(clap::Args)]
pub struct Expansions {
    /// An expansion, or a part of one, to play with; repeatable, or separated by commas
    #[arg(long = "use", value_name = "NAME", value_delimiter = ',')]
    names: Vec<String>,
}

impl Expansions {
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub fn uses(&self) -> Result<Uses, JobError> {
        rule_sets::uses(&self.names)
    }
}
