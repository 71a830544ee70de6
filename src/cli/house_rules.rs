//! `--rules` and `--rule`.

use std::path::Path;

use super::{Failure, files};
use crate::game::Rulebook;
use crate::lang::{self, Pin, Problem, Source, Span};
use crate::rules::default_rulebook;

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
    let pins = if name == "default" {
        Vec::new()
    } else if name.contains('=') && !Path::new(name).exists() {
        vec![single(name)?]
    } else {
        let source = files::read_or_fail(Path::new(name))?;
        match lang::read_rules(&source) {
            Ok(pins) => pins,
            Err(problems) => return Err(Failure::in_file(source, problems)),
        }
    };
    let mut rulebook = beneath.clone();
    pins.iter().for_each(|pin| rulebook.set(pin.ruling, pin.reading));
    Ok(rulebook)
}

fn single(text: &str) -> Result<Pin, Failure> {
    let (id, value) = text.split_once('=').ok_or_else(|| {
        Failure::of_call(
            format!("`{}` gives no value", crate::text::clipped(text)),
            "write ID=VALUE, as in `base.tiny-city=2`",
        )
    })?;
    let pin = lang::pin((id, Span::default()), (value, Span::default()));
    pin.map_err(|problem| Failure::in_file(Source::default(), [Problem { span: None, ..problem }]))
}
