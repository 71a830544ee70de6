//! Whether a suite notices every other reading.

use std::fmt::Write;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use super::suite::JobResults;
use super::{Filter, JobError, Output, Style, Suite};
use crate::check::{Judge, RefusedStep, Status};
use crate::draw::safe;
use crate::game::{Reading, Rulebook};
use crate::lang::{Heading, RuleOverride};
use crate::report::json;
use crate::rules::about;
use crate::rules::house_rule::HouseRule;
use crate::source::Source;
use crate::study::{Audited, audit, other_readings};
use crate::text::{clipped, counted};

struct Entry {
    source: Arc<Source>,
    heading: Heading,
    status: Status,
    audited: Audited,
}

pub fn report(suite: &Suite, rulebook: Rulebook, set: &[RuleOverride], style: Style) -> Result<Output, JobError> {
    let (judge, overridden) = (Judge::new(rulebook), suite.overridden(&Filter::default(), set)?);
    let JobResults { results, reports: errors } = suite.gather(&Filter::default(), |file, scenario| {
        let source = file.document.source.clone();
        let verdict = judge.judge_quickly(&source, &scenario);
        let status = verdict.status;
        let (audited, error) = match status {
            Status::Passed => (audit(&judge, &source, &scenario, verdict), None),
            Status::Error => (Audited::default(), Some(verdict)),
            Status::Failed | Status::KnownFailure | Status::Unsupported => (Audited::default(), None),
        };
        (Entry { source, heading: scenario.heading, status, audited }, error)
    })?;
    let cited: FxHashSet<&str> = results.iter().flat_map(|it| &it.heading.rulings).map(String::as_str).collect();
    let is_concerned = |id: &str| cited.contains(id) || suite.defines(id);
    let mut unnoticed: Vec<_> =
        other_readings(&judge).filter(|rule_override| is_concerned(&about(rule_override.ruling).id)).collect();
    let catalogue = suite.whole_catalogue();
    let written =
        catalogue.all().filter(|it| is_concerned(&it.id)).filter_map(|it| HouseRule::of(catalogue.find(&it.id)?));
    let mut written: Vec<_> = written.chain(suite.house_rules()).filter(|it| it.is_named).map(|it| it.ruling).collect();
    let mut seen = FxHashSet::default();
    written.retain(|&it| seen.insert(it));
    unnoticed.extend(written.into_iter().map(|ruling| RuleOverride::new(ruling, Reading::OFF)));
    let tried = unnoticed.len();
    unnoticed.retain(|rule_override| !results.iter().any(|it| it.audited.noticed.contains(rule_override)));
    let unrelated: Vec<_> =
        results.iter().flat_map(|entry| entry.audited.unrelated.iter().map(move |step| (entry, step))).collect();
    let failed = results.iter().filter(|entry| entry.status == Status::Failed).count();

    let mut output = Output { differs: !unnoticed.is_empty() || !unrelated.is_empty(), ..Output::default() };
    if let Style::Json = style {
        let entry = |rule_override: &RuleOverride| json!({"id": about(rule_override.ruling).id, "reading": about(rule_override.ruling).name_of(rule_override.reading)});
        let keys = json!({
            "readings": tried,
            "unnoticed": unnoticed.iter().map(entry).collect::<Value>(),
            "unrelated_illegal": unrelated.iter().map(|(entry, step)| entry.json(step)).collect::<Value>(),
            "failed": failed,
            "pinned": overridden.json(),
        });
        output.body = json::document_with_errors(keys, &errors);
    } else {
        let mut text: String = unrelated.iter().map(|(entry, step)| entry.text(step)).collect();
        for rule_override in &unnoticed {
            let _ = writeln!(text, "no scenario that cites it notices `rule {rule_override}`");
        }
        let _ = write!(text, "{} tried, {} unnoticed", counted(tried, "other reading"), unnoticed.len());
        if !unrelated.is_empty() {
            let _ = write!(text, "; {} for no cited ruling", counted(unrelated.len(), "`illegal` line"));
        }
        output.body = text + "\n";
        let left_out =
            format!("{} failed and could not be audited; `carc check` says why.", counted(failed, "scenario"));
        output.notes.extend(overridden.note().into_iter().chain((failed > 0).then_some(left_out)));
    }
    Ok(Output { errors, ..output })
}

impl Entry {
    fn text(&self, step: &RefusedStep) -> String {
        let (source, written) = (&self.source, clipped(self.source.slice(step.span)));
        let place = format!("{}:{}: {}", source.name, source.line_of(step.span), self.heading.title);
        let mut lines = vec![place, format!("    `{written}` holds for none of the rulings that this scenario cites")];
        lines.extend(step.objections.iter().map(|it| format!("    refused: {}  [{}]", it.reason, about(it.ruling).id)));
        lines.push("    change the step, or cite that ruling too".into());
        lines.iter().fold(String::new(), |all, line| all + &safe(line) + "\n")
    }

    fn json(&self, step: &RefusedStep) -> Value {
        let reasons = step.objections.iter().map(|it| json!({"text": it.reason, "ruling": about(it.ruling).id}));
        json!({
            "file": self.source.name,
            "line": self.source.line_of(step.span),
            "title": self.heading.title,
            "rulings": self.heading.rulings,
            "text": self.source.slice(step.span),
            "reasons": reasons.collect::<Value>(),
        })
    }
}
