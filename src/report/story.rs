//! The report of `carc run`: what happened and why, with the board.

use std::fmt::Write;

use super::{diagnostic, terminal};
use crate::check::{FileReport, LineRecord, RecordKind, Transcript, Verdict};
use crate::draw::{Paint, Tone, board};
use crate::game::Event;
use crate::rules::about;
use crate::source::Source;

const COLUMN: usize = 44;

pub fn run(files: &[FileReport], paint: Paint) -> String {
    let mut stories = Vec::new();
    for file in files {
        stories.extend(file.problems.iter().map(|problem| diagnostic::render(&file.source, problem, paint)));
        stories.extend(file.verdicts.iter().map(|verdict| scenario(&file.source, verdict, paint)));
    }
    stories.join("\n")
}

pub fn scenario(source: &Source, verdict: &Verdict, paint: Paint) -> String {
    let place = paint.text(Tone::Faint, &format!("{}:{}", source.name, source.line_of(verdict.heading.span)));
    let mut text = format!("{}  {place}\n", paint.text(Tone::Strong, &verdict.heading.title));
    if let Some(transcript) = &verdict.transcript {
        transcript.blocks().for_each(|block| write_block(source, transcript, block, paint, &mut text));
        let last = transcript.records.iter().rev().find_map(|record| record.picture.as_ref());
        if last.is_none_or(|last| last.is_clipped) {
            text = text + "\n" + &board::draw(&transcript.end, paint);
        }
        let _ = writeln!(
            text,
            "\nScores: {}",
            paint.text(Tone::Strong, &scores(&transcript.end.players, &transcript.scores))
        );
    }
    for complaint in &verdict.diagnostics {
        text = text + "\n" + &diagnostic::render(source, complaint, paint);
    }
    text + &terminal::heading(verdict, paint) + "\n"
}

/// "red 4, blue 0".
pub fn scores(players: &[String], scores: &[i32]) -> String {
    players.iter().zip(scores).map(|(name, score)| format!("{name} {score}")).collect::<Vec<_>>().join(", ")
}

fn write_block(source: &Source, transcript: &Transcript, block: &[LineRecord], paint: Paint, text: &mut String) {
    let players = &transcript.end.players;
    let (title, owner) = match block[0].kind {
        RecordKind::Turn(player) => (Some(format!("{}'s turn", players[player.seat()])), Some(player)),
        RecordKind::FinalScoring => (Some("Final scoring".into()), None),
        _ => (None, None),
    };
    if let Some(title) = title {
        let _ = writeln!(text, "\n{}", paint.text(Tone::Strong, &title));
    }
    for record in block {
        for event in &record.events {
            let actor = event.step_of.filter(|&player| Some(player) != owner).map(|player| &players[player.seat()]);
            *text += &event_line(event, actor, paint);
        }
        if record.kind == RecordKind::Check || !record.held {
            let (sign, tone) = if record.held { ("✓", Tone::Good) } else { ("✗", Tone::Bad) };
            let written = source.slice(record.span).split_whitespace().collect::<Vec<_>>().join(" ");
            let _ = writeln!(text, "  {} {}", paint.text(tone, sign), paint.text(Tone::Plain, &written));
        }
        for objection in record.objections.iter().filter(|_| record.held) {
            let why = format!("refused: {}  [{}]", objection.reason, about(objection.ruling).id);
            let _ = writeln!(text, "      {}", paint.text(Tone::Faint, &why));
        }
        if let Some(picture) = &record.picture {
            let _ = writeln!(text, "\n{}", board::draw(picture, paint));
        }
    }
}

fn event_line(event: &Event, actor: Option<&String>, paint: Paint) -> String {
    let sign = if event.step_of.is_some() { "" } else { "→ " };
    let said = format!("  {sign}{}{}", actor.map(|name| format!("{name}: ")).unwrap_or_default(), event.text);
    let why = format!(
        "# {}[{}]",
        event.detail.as_ref().map(|it| format!("{it}  ")).unwrap_or_default(),
        about(event.ruling).id
    );
    format!("{} {}\n", paint.text(Tone::Plain, &format!("{said:COLUMN$}")), paint.text(Tone::Faint, &why))
}
