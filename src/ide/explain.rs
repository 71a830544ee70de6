//! One ruling, with a scenario that shows it.

use std::fmt::Write;
use std::sync::Arc;

use super::{Filter, JobError, Suite};
use crate::check::{Detail, Judge, Status, Verdict};
use crate::draw::{Paint, Tone, board, safe};
use crate::game::Rulebook;
use crate::languages::Language;
use crate::report::rulings;
use crate::rules::{Catalogue, default_rulebook};
use crate::source::{Source, Span};

/// `fallback` gives the suite to look in if this one has no scenario for a built-in ruling.
pub fn ruling(
    suite: &Suite,
    rulebook: &Rulebook,
    id: &str,
    language: &Language,
    paint: Paint,
    fallback: impl FnOnce() -> Suite,
) -> Result<String, JobError> {
    let (catalogue, id) = (suite.whole_catalogue(), id.to_lowercase());
    let ruling = catalogue.get(&id).or_else(|| catalogue.get(&format!("variant.{id}")));
    let ruling = ruling.ok_or_else(|| JobError::unknown_ruling(&id, &catalogue))?;
    let mut shown = scenarios(suite, rulebook, &ruling.id, paint)?;
    if shown.is_none() && Catalogue::default().find(&ruling.id).is_some() {
        shown = scenarios(&fallback(), &default_rulebook(), &ruling.id, paint)?;
    }
    Ok(format!(
        "{}\n{}",
        rulings::full(ruling, language, paint),
        shown.as_deref().unwrap_or("No passing scenario cites it.\n")
    ))
}

/// A scenario that cites the ruling.
struct Shown {
    source: Arc<Source>,
    opening: Vec<Span>,
    verdict: Verdict,
}

impl Shown {
    fn place(&self, paint: Paint) -> String {
        paint.text(Tone::Faint, &format!("{}:{}", self.source.name, self.source.line_of(self.verdict.heading.span)))
    }
}

/// The plainest passing scenario that cites the ruling, in full, and the titles of the others.
fn scenarios(suite: &Suite, rulebook: &Rulebook, id: &str, paint: Paint) -> Result<Option<String>, JobError> {
    let judge = Judge { detail: Detail::Events, ..Judge::new(rulebook.clone()) };
    let citing = suite.map(&Filter { rulings: vec![id.into()], title: None }, |file, _, scenario| {
        let (source, opening) = (&file.document.source, file.document.opening_of(&scenario.heading));
        (scenario.as_example_of(id), Shown { source: source.clone(), opening, verdict: judge.judge(source, &scenario) })
    })?;
    let mut citing: Vec<_> =
        citing.into_iter().flatten().filter(|(_, it)| it.verdict.status == Status::Passed).collect();
    citing.sort_by_key(|&(example, _)| example);
    let Some(((_, first), others)) = citing.split_first() else { return Ok(None) };

    let mut text = first.place(paint) + "\n";
    for line in
        first.opening.iter().chain([&first.verdict.heading.extent]).flat_map(|&it| first.source.slice(it).lines())
    {
        let _ = writeln!(text, "{}", format!("    {}", safe(line)).trim_end());
    }
    if let Some(transcript) = &first.verdict.transcript {
        let _ = write!(text, "\n{}", board::draw(&transcript.end, paint));
    }
    if !others.is_empty() {
        text += "\nAlso shown by:\n";
    }
    for (_, other) in others {
        let _ = writeln!(text, "    {}  {}", safe(&other.verdict.heading.title), other.place(paint));
    }
    Ok(Some(text))
}
