//! JSON for scripts. Its keys are a contract, so they are spelled out here and follow no inner type.

use serde_json::{Map, Value, json};

use crate::check::{Diagnostic, FileReport, LineRecord, RecordKind, RefusedStep, Summary, Transcript, Verdict};
use crate::languages::Language;
use crate::rules::{About, Readings, about};
use crate::source::Source;

/// A whole document: the format's version, the given keys, and the errors outside any scenario.
pub fn document(keys: Value, files: &[FileReport]) -> String {
    with_diagnostics(keys, files.iter().flat_map(|file| file.problems.iter().map(|it| diagnostic(&file.source, it))))
}

/// The same for a command that lists no scenarios, so that their errors have no other place.
pub fn document_with_errors(keys: Value, files: &[FileReport]) -> String {
    with_diagnostics(keys, all_diagnostics(files))
}

pub fn all_diagnostics(files: &[FileReport]) -> impl Iterator<Item = Value> {
    files.iter().flat_map(|file| file.all_diagnostics().map(|(_, it)| diagnostic(&file.source, it)))
}

fn with_diagnostics(keys: Value, diagnostics: impl Iterator<Item = Value>) -> String {
    let mut all = Map::from_iter([("format".to_owned(), json!(1))]);
    if let Value::Object(keys) = keys {
        all.extend(keys);
    }
    all.insert("diagnostics".into(), diagnostics.collect());
    format!("{:#}\n", Value::Object(all))
}

fn diagnostic(source: &Source, diagnostic: &Diagnostic) -> Value {
    let (line, column) = source.position(diagnostic.problem.span);
    let rulings: Vec<_> = diagnostic.rulings.iter().map(|&(ruling, _)| &about(ruling).id).collect();
    let mut message = diagnostic.summary();
    if let Some((span, label)) = diagnostic.problem.also {
        message = format!("{message} ({label}: line {})", source.line_of(span));
    }
    let help = diagnostic.advice().join("\n");
    json!({"file": source.name, "message": message, "line": line, "column": column, "help": help, "rulings": rulings})
}

pub fn scenario(source: &Source, verdict: &Verdict) -> Value {
    json!({
        "file": source.name,
        "line": source.line_of(verdict.heading.span),
        "title": verdict.heading.title,
        "rulings": verdict.heading.rulings,
        "sources": verdict.heading.sources,
        "status": verdict.status.to_string(),
        "open_rulings": verdict.caveats.open_rulings,
        "stand_ins": verdict.caveats.stand_ins,
        "diagnostics": verdict.diagnostics.iter().map(|it| diagnostic(source, it)).collect::<Value>(),
    })
}

fn scenarios(files: &[FileReport], each: impl Fn(&Source, &Verdict) -> Value) -> Value {
    files.iter().flat_map(|file| file.verdicts.iter().map(|verdict| each(&file.source, verdict))).collect()
}

pub fn check(files: &[FileReport]) -> String {
    document(json!({"summary": Summary::of(files), "scenarios": scenarios(files, scenario)}), files)
}

pub fn run(files: &[FileReport]) -> String {
    let played = |source: &Source, verdict: &Verdict| {
        let (mut all, nothing) = (scenario(source, verdict), Transcript::default());
        let transcript = verdict.transcript.as_deref().unwrap_or(&nothing);
        let players = &transcript.end.players;
        let (mut turns, mut last) = (Vec::new(), Value::Null);
        for block in transcript.blocks() {
            let (events, after) = (events(source, players, block), scores(players, &block[block.len() - 1].scores));
            match block[0].kind {
                RecordKind::Turn(player) => {
                    turns.push(json!({"player": players[player.seat()], "events": events, "scores": after}));
                }
                RecordKind::FinalScoring => last = json!({"events": events, "scores": after}),
                _ => {}
            }
        }
        all["refusals"] = verdict.refusals.iter().map(|step| refusal(source, step)).collect();
        all["turns"] = turns.into();
        all["final_scoring"] = last;
        all["scores"] = scores(players, &transcript.scores);
        all
    };
    document(json!({"scenarios": scenarios(files, played)}), files)
}

fn refusal(source: &Source, step: &RefusedStep) -> Value {
    let reasons = step.objections.iter().map(|it| json!({"text": it.reason, "ruling": about(it.ruling).id}));
    json!({"line": source.line_of(step.span), "text": source.slice(step.span), "reasons": reasons.collect::<Value>()})
}

pub fn scores(players: &[String], scores: &[i32]) -> Value {
    Value::Object(players.iter().cloned().zip(scores.iter().map(|&score| score.into())).collect())
}

fn events(source: &Source, players: &[String], block: &[LineRecord]) -> Value {
    let all = block.iter().flat_map(|record| record.events.iter().map(move |event| (record, event)));
    all.map(|(record, event)| {
        json!({
            "kind": if event.step_of.is_some() { "step" } else { "fact" },
            "player": event.step_of.map(|player| &players[player.seat()]),
            "text": event.text,
            "ruling": about(event.ruling).id,
            "detail": event.detail,
            "line": source.line_of(record.span),
        })
    })
    .collect()
}

pub fn ruling(about: &About, scenarios: usize, language: &Language) -> Value {
    let mut ruling = uncounted_ruling(about);
    ruling["scenarios"] = scenarios.into();
    if let Some(text) = language.ruling(about) {
        ruling["english"] = std::mem::replace(&mut ruling["text"], text.into());
        ruling["translation"] = language.translation_note.as_str().into();
    }
    ruling
}

pub fn uncounted_ruling(about: &About) -> Value {
    let readings: Vec<_> = about.all_readings().into_iter().map(|reading| about.name_of(reading)).collect();
    let range = if let Readings::Number { least, most, .. } = about.readings { Some([least, most]) } else { None };
    json!({
        "id": about.id,
        "text": about.text,
        "source": about.source,
        "url": about.url(),
        "standing": about.standing.name(),
        "default": readings[0],
        "readings": readings,
        "meanings": about.all_readings().into_iter().map(|reading| about.text_under(reading)).collect::<Value>(),
        "why": about.why,
        "range": range,
    })
}
