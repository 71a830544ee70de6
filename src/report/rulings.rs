//! Rulings for the terminal.

use std::fmt::Write;

use super::{Paint, Tone, safe};
use crate::rules::{About, Readings};
use crate::text::counted;

/// A paragraph broken into lines at its spaces.
pub fn lines_of(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width).word_separator(textwrap::WordSeparator::AsciiSpace);
    textwrap::wrap(&safe(text), options.word_splitter(textwrap::WordSplitter::NoHyphenation))
        .into_iter()
        .map(String::from)
        .collect()
}

/// A paragraph that fits a terminal, each line indented.
pub fn wrapped(text: &str, indent: &str) -> String {
    lines_of(text, 100 - indent.len()).iter().fold(String::new(), |all, line| all + indent + line + "\n")
}

/// A ruling's entry in a list.
pub fn brief(about: &About, scenarios: usize, paint: Paint) -> String {
    let readings = match about.readings {
        Readings::Fixed => String::new(),
        Readings::Named(names) => format!("; {}", names.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(" | ")),
        Readings::Number { default, least, most, .. } => format!("; {default}, or {least} to {most}"),
    };
    let facts = format!("({}; {}{readings})", about.standing.name(), counted(scenarios, "scenario"));
    format!(
        "{} {}\n{}{}",
        paint.text(Tone::Strong, &about.id),
        paint.text(Tone::Faint, &facts),
        wrapped(&about.text, "    "),
        if about.source.is_empty() { String::new() } else { wrapped(&format!("({})", about.source), "    ") }
    )
}

/// All that is known about a ruling.
pub fn full(about: &About, paint: Paint) -> String {
    let mut text = format!("{}\n{}\n", paint.text(Tone::Strong, &about.id), wrapped(&about.text, "    "));
    let _ = writeln!(text, "Source:   {}\nStanding: {}", safe(&about.source), about.standing.name());
    if !about.why.is_empty() {
        text += "Why this reading:\n";
        text += &wrapped(&about.why, "    ");
    }
    match about.readings {
        Readings::Fixed => text += "Readings: only this one\n",
        Readings::Number { default, .. } => {
            let _ = writeln!(text, "Readings: {}\n    rule {} = {default}   (the default)", about.allowed(), about.id);
        }
        Readings::Named(readings) => {
            let _ = writeln!(text, "Readings:\n    rule {} = {}   (the default)", about.id, readings[0].0);
            for (name, meaning) in &readings[1..] {
                let _ = write!(text, "    rule {} = {name}\n{}", about.id, wrapped(meaning, "        "));
            }
        }
    }
    text
}
