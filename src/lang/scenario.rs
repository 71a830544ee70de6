//! A scenario with every name looked up.

use std::sync::Arc;

use super::RuleOverride;
use crate::board::Cell;
use crate::game::{PlayerId, Ruling};
use crate::rules::words::{Flow, Meaning, Sentence};
use crate::rules::{Uses, about};
use crate::source::{Problem, Span};

/// What a scenario says about itself.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub title: String,
    /// The `scenario` statement without its block.
    pub span: Span,
    /// From there to the closing brace.
    pub extent: Span,
    /// The named set-ups that it starts, itself or through others.
    pub started: Vec<Span>,
    pub rulings: Vec<String>,
    pub sources: Vec<String>,
    pub known_failure: Option<KnownFailure>,
}

/// `known-failure "reason" [because ID, ID]`.
#[derive(Clone, Debug)]
pub struct KnownFailure {
    pub span: Span,
    pub reason: String,
    /// The rulings that must account for every failure. With none, any failure will do.
    pub because: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Scenario {
    pub heading: Heading,
    pub uses: Uses,
    pub players: Arc<[String]>,
    /// The file's house rules and `rule` lines, then the scenario's.
    pub overrides: Vec<RuleOverride>,
    /// Where the clauses of its own house rules stand.
    pub clause_places: Vec<(Ruling, Vec<Span>)>,
    /// The rulings that it cites, of those that the engine plays.
    pub cited: Vec<Ruling>,
    pub givens: Vec<Fact>,
    pub script: Vec<Line>,
    /// The rulings that it cites which nobody has settled.
    pub open_rulings: Vec<String>,
    /// The made-up tiles that it calls by name.
    pub stand_ins: Vec<&'static str>,
    /// What is wrong with its text. With any, the rest is only what could be read.
    pub problems: Vec<Problem>,
    /// Whether the set-up was read without an error, and so can be looked at for more.
    pub setup_is_whole: bool,
}

/// How well a scenario serves to show a ruling. The plainest sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Example {
    /// It sets the ruling to a reading of its own.
    is_overridden: bool,
    /// It cites another ruling first.
    is_aside: bool,
}

impl Scenario {
    pub fn as_example_of(&self, id: &str) -> Example {
        Example {
            is_overridden: self
                .overrides
                .iter()
                .rfind(|it| about(it.ruling).id == id)
                .is_some_and(|it| it.reading != about(it.ruling).default_reading()),
            is_aside: self.heading.rulings.first().is_none_or(|first| first != id),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Fact {
    pub span: Span,
    pub sentence: Sentence,
    /// Where it is said of several cells, rectangles that hold them all.
    pub areas: Vec<(Cell, Cell)>,
}

impl Fact {
    /// The fact once for each cell that it is said of.
    pub fn each(&self) -> impl Iterator<Item = std::borrow::Cow<'_, Sentence>> {
        let along = |from: i16, to: i16| from.min(to)..=from.max(to);
        let cells = self.areas.iter().flat_map(move |&(from, to)| {
            along(from.y, to.y).flat_map(move |y| along(from.x, to.x).map(move |x| Cell { x, y }))
        });
        let moved = cells.map(|cell| {
            let mut sentence = self.sentence.clone();
            sentence.move_to(cell);
            std::borrow::Cow::Owned(sentence)
        });
        self.areas.is_empty().then_some(std::borrow::Cow::Borrowed(&self.sentence)).into_iter().chain(moved)
    }
}

#[derive(Clone, Debug)]
pub struct Step {
    /// The player written before the colon.
    pub actor: Option<PlayerId>,
    pub sentence: Sentence,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub span: Span,
    pub kind: LineKind,
}

/// A block is its opening line, what it holds, and a closing line.
#[derive(Clone, Debug)]
pub enum LineKind {
    BeginTurn(PlayerId),
    EndGame,
    Close,
    Step(Step),
    Expect {
        fact: Fact,
        holds: bool,
    },
    Legal(Step),
    Illegal {
        step: Step,
        because: Vec<String>,
    },
    /// A check that never holds, with its reason.
    Fail(String),
}

impl LineKind {
    /// The step that it plays or tries.
    pub fn step(&self) -> Option<&Step> {
        match self {
            LineKind::Step(step) | LineKind::Legal(step) | LineKind::Illegal { step, .. } => Some(step),
            _ => None,
        }
    }
}

impl Line {
    pub fn is_stop(&self) -> bool {
        let LineKind::Step(step) = &self.kind else { return false };
        matches!(step.sentence.phrase.meaning, Meaning::Flow(Flow::Stop))
    }

    pub fn is_check(&self) -> bool {
        matches!(self.kind, LineKind::Expect { .. } | LineKind::Legal(_) | LineKind::Illegal { .. } | LineKind::Fail(_))
    }
}
