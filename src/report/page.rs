//! The report of `carc page`.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::draw::{Paint, Tone};
use crate::text::{clipped_to, counted};
use crate::wiki::{Label, Passage};

/// The least urgent comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Covered,
    Moved,
    Untested,
    Changed,
    New,
    Removed,
}

impl Status {
    const ALL: [Status; 6] =
        [Status::Covered, Status::Moved, Status::Untested, Status::Changed, Status::New, Status::Removed];

    fn name(self) -> &'static str {
        ["covered", "moved", "untested", "changed", "new", "removed"][self as usize]
    }

    pub fn is_fine(self) -> bool {
        self <= Status::Moved
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct CitingScenario {
    pub file: String,
    pub line: usize,
    pub title: String,
}

/// One passage, as it is or as it was before it was removed.
pub struct Row<'a> {
    pub label: Label,
    pub passage: Option<&'a Passage>,
    pub status: Status,
    /// Its recorded number, if that is another.
    pub was: Option<usize>,
    pub rulings: Vec<String>,
    /// Those of its rulings that need a scenario and have none.
    pub untested: Vec<String>,
    pub scenarios: Vec<&'a CitingScenario>,
}

pub fn json(page: &str, rows: &[Row<'_>]) -> Value {
    let row = |row: &Row<'_>| {
        let is_doubted = matches!(row.status, Status::Changed | Status::Removed);
        let review = row.scenarios.iter().filter(|_| is_doubted);
        json!({
            "kind": row.label.kind.name(),
            "number": row.label.number,
            "status": row.status.name(),
            "was": row.was,
            "rulings": row.rulings,
            "untested": row.untested,
            "scenarios": row.scenarios.len(),
            "review": review.map(|it| json!({"file": it.file, "line": it.line, "title": it.title})).collect::<Value>(),
        })
    };
    let of = |is_removed| rows.iter().filter(|it| it.passage.is_none() == is_removed).map(row).collect::<Value>();
    json!({"page": page, "passages": of(false), "removed": of(true)})
}

pub fn text(page: &str, rows: &[Row<'_>], paint: Paint) -> String {
    let mut text = String::new();
    for row in rows {
        let tone = match row.status {
            Status::Covered => Tone::Good,
            Status::Moved => Tone::Warning,
            _ => Tone::Bad,
        };
        let was = row.was.map(|number| format!("was {number}; ")).unwrap_or_default();
        let facts = format!("({was}{})", counted(row.scenarios.len(), "scenario"));
        let (label, status) = (row.label.to_string(), paint.text(tone, &format!("{:8}", row.status.name())));
        let rulings = paint.text(Tone::Plain, &row.rulings.join(", "));
        let about = if rulings.is_empty() {
            "no ruling".into()
        } else {
            format!("{rulings} {}", paint.text(Tone::Faint, &facts))
        };
        let _ = writeln!(text, "{label:12} {status}  {about}");
        for line in details(row) {
            let _ = writeln!(text, "    {}", paint.text(Tone::Plain, &line));
        }
    }
    let count = |status: Status| (rows.iter().filter(|row| row.status == status).count(), status.name());
    let counts = Status::ALL
        .map(count)
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, name)| format!("{count} {name}"));
    format!("{text}{}: {}\n", paint.text(Tone::Strong, page), counts.collect::<Vec<_>>().join(", "))
}

fn details(row: &Row<'_>) -> Vec<String> {
    let words = row
        .passage
        .filter(|_| row.status >= Status::Changed)
        .map(|it| format!("it says: {}", clipped_to(&it.text, 200)));
    let untested = row.untested.iter().map(|id| format!("no scenario for {id}"));
    let review = row.scenarios.iter().filter(|_| row.status >= Status::Changed);
    words
        .into_iter()
        .chain(untested)
        .chain(review.map(|it| format!("look again at {}:{}  {}", it.file, it.line, it.title)))
        .collect()
}
