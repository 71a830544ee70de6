//! Rulings for the terminal.

use std::fmt::Write;

use crate::draw::paragraph::wrapped;
use crate::draw::{Paint, Tone, safe};
use crate::lang::variants;
use crate::languages::Language;
use crate::rules::{About, Readings};
use crate::text::counted;

/// A ruling's entry in a list.
pub fn brief(about: &About, scenarios: usize, language: &Language, paint: Paint) -> String {
    let readings = variant_name(about)
        .map(|name| format!("--rules {name}"))
        .or_else(|| readings_in_brief(about))
        .map(|readings| format!("; {readings}"))
        .unwrap_or_default();
    let facts = format!("({}; {}{readings})", about.standing.name(), counted(scenarios, "scenario"));
    format!(
        "{} {}\n{}{}",
        paint.text(Tone::Strong, &about.id),
        paint.text(Tone::Faint, &facts),
        wrapped(language.ruling(about).unwrap_or(&about.text), "    "),
        if about.source.is_empty() { String::new() } else { wrapped(&format!("({})", about.source), "    ") }
    )
}

/// "on | off", or "18, or 1 to 99". Nothing for a ruling with only one reading.
pub fn readings_in_brief(about: &About) -> Option<String> {
    match about.readings {
        Readings::Fixed => None,
        Readings::Named(names) => Some(names.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(" | ")),
        Readings::Number { default, least, most, .. } => Some(format!("{default}, or {least} to {most}")),
    }
}

/// All that is known about a ruling.
pub fn full(about: &About, language: &Language, paint: Paint) -> String {
    let mut text = format!(
        "{}\n{}\n",
        paint.text(Tone::Strong, &about.id),
        wrapped(language.ruling(about).unwrap_or(&about.text), "    ")
    );
    text.extend(language.ruling(about).map(|_| wrapped(&format!("({})", language.translation_note), "    ")));
    let link = about.url().map(|url| format!("\nLink:     {}", safe(url))).unwrap_or_default();
    let _ = writeln!(text, "Source:   {}{link}\nStanding: {}", safe(&about.source), about.standing.name());
    if !about.why.is_empty() {
        text += "Why this reading:\n";
        text += &wrapped(&about.why, "    ");
    }
    if !about.clauses.is_empty() {
        text += if about.is_written() { "It says:\n" } else { "Under any reading but the default, it says:\n" };
        text.extend(about.clauses.iter().map(|line| format!("    {}\n", safe(line))));
    }
    match about.readings {
        _ if about.is_written() => text += &how_to_switch(about),
        Readings::Fixed => text += "Readings: only this one\n",
        Readings::Number { default, .. } => {
            let _ = writeln!(text, "Readings: {}\n    rule {} = {default}   (the default)", about.allowed(), about.id);
        }
        Readings::Named(readings) => {
            let _ = writeln!(text, "Readings:\n    rule {} = {}   (the default)", about.id, readings[0].0);
            for reading in about.other_readings() {
                let (name, meaning) = (about.name_of(reading), &language.text_under(about, reading));
                let _ = write!(text, "    rule {} = {name}\n{}", about.id, wrapped(meaning, "        "));
            }
        }
    }
    text
}

fn how_to_switch(about: &About) -> String {
    let id = safe(&about.id);
    match variant_name(about) {
        Some(name) => format!("To play by it: `--rules {name}`, or in a file `rule {id} = on`\n"),
        None => format!("It is on where it is written. To play without it: `rule {id} = off`\n"),
    }
}

/// The name of the built-in rule set that has only this ruling.
pub fn variant_name(about: &About) -> Option<&str> {
    about.id.strip_prefix("variant.").filter(|_| variants().iter().any(|it| std::ptr::eq(&raw const it.about, about)))
}
