//! A first scenario that passes, for a user to make their own from.

use super::{JobError, Suite};
use crate::check::{Judge, Status};
use crate::draw::paragraph::wrapped;
use crate::lang::{self, Document, Scenario};
use crate::rules::house_rule::HouseRule;
use crate::rules::{About, Catalogue, default_rulebook};
use crate::source::Source;

const FIRST_SCENARIO: &str = r#"scenario "A knight in a city of two tiles scores 4" {
  RULING

  # A tile is its north, east, south and west edge: City, Road or Field. x grows east and y south.
  board {
    |   | 0    | 1    |
    | 0 | CRFR | FRFR |
  }

  red {
    illegal place FFFF at 0,-1 because base.edges-match
    place FFCF at 0,-1
    put meeple on city
  }

  expect red score 4  # 2 tiles x 2
  expect no red meeple at 0,-1
}
"#;

const FIRST_RULES: &str = r#"# Our house rules. To see what they change, give this file's name for RULES:
#   carc disagree default RULES
#   carc simulate --against RULES

# The expansions on the table, and what stays in the box. Take the # away to use a line.
# use inns-and-cathedrals
# without big-meeple

# Other readings of carc's own rulings. `carc rulings` lists them.
# rule base.tiny-city = 2

house-rule club.long-roads "A completed road of three tiles or more pays 3 extra" {
  source "Who agreed on it, and when"
  road pays points + 3 if completed and tiles >= 3
}
"#;

/// The ruling to start from. A variant may be named without its page.
pub fn find<'a>(id: &str, catalogue: &'a Catalogue) -> Result<&'a About, JobError> {
    let ruling = catalogue.get(id).or_else(|| catalogue.get(&format!("variant.{id}")));
    ruling.ok_or_else(|| JobError::unknown_ruling(id, catalogue))
}

/// A `.rules` file: an example, or one that starts from a ruling.
pub fn rules(ruling: Option<&About>, catalogue: &Catalogue) -> Result<String, JobError> {
    let Some(about) = ruling else { return Ok(FIRST_RULES.into()) };
    if about.other_readings().is_empty() {
        let help = "name a variant or a ruling with several readings, or none for an example";
        return Err(JobError::of_call(format!("`{}` has only one reading", about.id), help));
    }
    let Some(rule) = catalogue.find(&about.id).and_then(HouseRule::of) else {
        let readings = about.all_readings().into_iter().rev().enumerate().map(|(index, reading)| {
            let mark = if index == 0 { "" } else { "# " };
            format!("{}{mark}rule {} = {}\n", comment(&about.text_under(reading)), about.id, about.name_of(reading))
        });
        return Ok(readings.collect::<Vec<_>>().join("\n"));
    };
    let text = lang::print(&[lang::definition(rule)]).replacen("variant.", "club.", 1);
    Ok(format!("{}{text}", comment(&format!("This starts from {}. Change it into your group's own rule.", about.id))))
}

pub fn first() -> String {
    FIRST_SCENARIO.replace("RULING", "source \"Where this was ruled: a rule book, a wiki page or a forum\"")
}

/// A scenario for a ruling that has only just been started. It fails until someone has written it.
#[cfg(feature = "cli")]
pub fn unwritten(id: &str) -> String {
    let scenario = FIRST_SCENARIO.replace("RULING", &format!("ruling {id}"));
    let advice = comment(
        "This scenario only shows the form. Change it until it shows the ruling, and take out the `fail` line.",
    );
    format!("{advice}\n{}  fail \"This scenario is not written yet\"\n}}\n", scenario.trim_end_matches("}\n"))
}

/// The ruling's text, and the shortest scenario of the suite that shows it, or else a first scenario that cites it.
pub fn for_ruling(ruling: &About, suite: &Suite) -> String {
    let documents = suite.files.iter().map(|file| &file.document).filter(|it| it.source.text.contains(&*ruling.id));
    let mut examples = Vec::new();
    for document in documents {
        let scenarios = (0..document.titles().len()).map(|index| document.scenario(index, &suite.catalogue));
        for scenario in scenarios.filter(|it| it.heading.rulings.iter().any(|id| *id == ruling.id)) {
            examples.push((scenario.as_example_of(&ruling.id), by_itself(document, &scenario)));
        }
    }
    examples.sort_by_key(|(example, text)| (*example, text.len()));
    let example = examples.into_iter().map(|(_, text)| text).find(|text| passes(text, &suite.catalogue));
    let (advice, scenario) = match example {
        Some(text) => ("This scenario shows the ruling. Change it into the case that you have in mind.", text),
        None => (
            "This scenario only shows the form. Change it until it shows the ruling.",
            FIRST_SCENARIO.replace("RULING", &format!("ruling {}", ruling.id)),
        ),
    };
    let source = if ruling.source.is_empty() { String::new() } else { comment(&format!("Source: {}", ruling.source)) };
    let text =
        format!("{}{source}#\n{}\n{scenario}", comment(&format!("{}: {}", ruling.id, ruling.text)), comment(advice));
    lang::format(&Source::new("", text.as_str())).unwrap_or(text)
}

fn comment(text: &str) -> String {
    wrapped(&text.split_whitespace().collect::<Vec<_>>().join(" "), "# ")
}

/// A scenario's text, after as much of its file's opening as it needs.
fn by_itself(document: &Document, scenario: &Scenario) -> String {
    let (source, heading) = (&document.source, &scenario.heading);
    let opening: Vec<_> = document.opening_of(heading).into_iter().map(|span| source.slice(span)).collect();
    let body = source.slice(heading.extent);
    format!("{}\n\n{body}\n", opening.join("\n").replace("\nsetup ", "\n\nsetup "))
}

fn passes(text: &str, catalogue: &Catalogue) -> bool {
    let document = Document::parse(Source::new("", text));
    let verdict = || Judge::new(default_rulebook()).judge(&document.source, &document.scenario(0, catalogue));
    document.problems.is_empty() && verdict().status == Status::Passed
}
