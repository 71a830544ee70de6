//! What the text editor asks.

use std::path::Path;

use serde_json::{Value, json};

use super::problems::{Offsets, byte_at, problem};
use super::{Answer, place};
use crate::check::{Diagnostic, Judge, Verdict};
use crate::ide::names::has_extension;
use crate::ide::{Analysis, Executor};
use crate::jcz;
use crate::lang::{Suggestion, SuggestionKind};
use crate::rules::{Catalogue, default_rulebook};
use crate::source::Source;

fn judge() -> Judge {
    Judge::new(default_rulebook())
}

/// Every error and verdict, and which scenario the cursor is in.
pub fn check(name: &str, text: &str, cursor: usize) -> Value {
    let report = Analysis::new(name, text.as_bytes()).check(&Catalogue::default(), &judge(), Executor::default());
    let offsets = Offsets::of(&report.source);
    let placed = |diagnostic: &Diagnostic| {
        let mut placed = problem(diagnostic);
        placed["range"] = offsets.range(diagnostic.problem.span.unwrap_or_default());
        placed
    };
    let verdict = |it: &Verdict| {
        json!({
            "title": it.heading.title,
            "status": it.status.to_string(),
            "range": offsets.range(it.heading.extent),
            "caveats": (!it.caveats.is_empty()).then(|| it.caveats.to_string()),
            "problems": it.diagnostics.iter().map(placed).collect::<Value>(),
        })
    };
    let extents = report.verdicts.iter().map(|it| it.heading.extent);
    json!({
        "problems": report.problems.iter().map(placed).collect::<Value>(),
        "scenarios": report.verdicts.iter().map(verdict).collect::<Value>(),
        "current": place::scenario_at(extents, byte_at(&report.source.text, cursor)),
    })
}

pub fn complete(name: &str, text: &str, cursor: usize) -> Value {
    let analysis = Analysis::new(name, text.as_bytes());
    let Some(source) = analysis.source() else { return Value::Null };
    let (typed, suggestions) = analysis.completions(byte_at(&source.text, cursor), &Catalogue::default());
    let option = |Suggestion { label, kind, detail }| {
        let snippet = if let SuggestionKind::Phrase { snippet, .. } = kind { Some(snippet) } else { None };
        json!({"label": label, "detail": detail, "snippet": snippet})
    };
    json!({"from": Offsets::of(source).at(typed.start), "options": suggestions.into_iter().map(option).collect::<Value>()})
}

pub fn hover(name: &str, text: &str, cursor: usize) -> Value {
    let analysis = Analysis::new(name, text.as_bytes());
    let found = analysis.source().and_then(|source| {
        let (text, span) = analysis.hover(byte_at(&source.text, cursor), &Catalogue::default(), &judge())?;
        Some(json!({"text": text, "range": Offsets::of(source).range(span)}))
    });
    found.unwrap_or_default()
}

pub fn format(text: &str) -> Answer {
    Ok(Analysis::new("", text.as_bytes()).formatted()?.into())
}

pub fn open(name: &str, bytes: &[u8]) -> Answer {
    let source = Source::decode(name, bytes)?;
    Ok(if has_extension(Path::new(name), "jcz") { jcz::import(&source, &[])? } else { source.text }.into())
}
