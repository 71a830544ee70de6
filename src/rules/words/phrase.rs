//! Phrases: the one table that drives reading, printing, error messages and the reference page.

use std::sync::OnceLock;

use super::{Args, Finding, LookupError};
use crate::rules::{Action, Game};

/// One step or fact of the language.
pub struct Phrase {
    /// Words, `{blanks}`, `choices|like|this` and `[optional parts]`.
    pub pattern: &'static str,
    pub about: &'static str,
    pub example: &'static str,
    pub meaning: Meaning,
    /// Whether a set-up is refused in which another `given` undoes it.
    pub must_hold: bool,
    /// The one value that a `given` of it sets, if it sets one.
    pub(super) sets: Option<&'static str>,
    elements: OnceLock<Vec<Element>>,
}

type Bind = fn(&Game, Args) -> Result<Action, LookupError>;
type Check = fn(&Game, Args) -> Result<Finding, LookupError>;
type Give = fn(&mut Game, Args) -> Result<(), LookupError>;

#[derive(Clone, Copy)]
pub enum Meaning {
    /// A step that is an action of the game.
    Step(Bind),
    /// A step that only moves the game along.
    Flow(Flow),
    Fact(Check, Option<(Stage, Give)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Score,
    Pass,
    GoOn,
    EndTurn,
    Stop,
}

impl Flow {
    pub const fn word(self) -> &'static str {
        ["score", "pass", "go on", "end turn", "stop"][self as usize]
    }
}

/// When a `given` is applied, so that the order in which a set-up is written does not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// What changes a tile as it is laid.
    BeforeTiles,
    Tiles,
    /// What is built on tiles, for pieces to stand on.
    OnTiles,
    Pieces,
    /// What depends on the pieces being there.
    Attached,
    Remainder,
}

#[derive(Clone, Debug)]
pub enum Element {
    Word(&'static str),
    Choice(Vec<&'static str>),
    Blank(Blank),
    Optional(Vec<Element>),
}

/// What can fill a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    Player,
    Number,
    /// A number that may be below zero.
    Points,
    Cell,
    Tile,
    Tiles,
    Spot,
    Figure,
    /// A kind of figure.
    Kind,
    Source,
    Decision,
    Way,
    StartBlock,
    /// Why a tile is played.
    Reason,
}

impl Blank {
    const ALL: [(Blank, &'static str); 14] = [
        (Blank::Reason, "reason"),
        (Blank::StartBlock, "block"),
        (Blank::Way, "way"),
        (Blank::Player, "player"),
        (Blank::Number, "number"),
        (Blank::Points, "points"),
        (Blank::Cell, "cell"),
        (Blank::Tile, "tile"),
        (Blank::Tiles, "tiles"),
        (Blank::Spot, "spot"),
        (Blank::Figure, "figure"),
        (Blank::Kind, "kind"),
        (Blank::Source, "source"),
        (Blank::Decision, "decision"),
    ];

    #[cfg(any(test, feature = "web"))]
    pub fn name(self) -> &'static str {
        Blank::ALL.iter().find(|(blank, _)| *blank == self).map_or("", |(_, name)| name)
    }
}

impl Phrase {
    const fn new(pattern: &'static str, example: &'static str, about: &'static str, meaning: Meaning) -> Phrase {
        Phrase { pattern, about, example, meaning, must_hold: false, sets: None, elements: OnceLock::new() }
    }

    pub const fn step(pattern: &'static str, example: &'static str, about: &'static str, bind: Bind) -> Phrase {
        Phrase::new(pattern, example, about, Meaning::Step(bind))
    }

    pub const fn flow(flow: Flow, about: &'static str) -> Phrase {
        Phrase::new(flow.word(), flow.word(), about, Meaning::Flow(flow))
    }

    /// A fact that can only be expected.
    pub const fn seen(pattern: &'static str, example: &'static str, about: &'static str, check: Check) -> Phrase {
        Phrase::new(pattern, example, about, Meaning::Fact(check, None))
    }

    /// A fact that can be given and expected.
    pub const fn fact(
        pattern: &'static str,
        example: &'static str,
        about: &'static str,
        check: Check,
        give: (Stage, Give),
    ) -> Phrase {
        Phrase::new(pattern, example, about, Meaning::Fact(check, Some(give)))
    }

    /// The same for a fact with one value, which two `given` lines could disagree on.
    pub const fn setting(
        pattern: &'static str,
        example: &'static str,
        about: &'static str,
        check: Check,
        give: (Stage, Give),
    ) -> Phrase {
        let mut phrase = Phrase::fact(pattern, example, about, check, give);
        phrase.must_hold = true;
        phrase
    }

    /// Names the one value that a `given` sets, which a block may then give only once. `{0}` stands for the first blank
    /// or choice, as in `{0}'s score`.
    pub const fn sets(mut self, what: &'static str) -> Phrase {
        self.sets = Some(what);
        self
    }

    pub fn is_fact(&self) -> bool {
        matches!(self.meaning, Meaning::Fact(..))
    }

    pub fn elements(&self) -> &[Element] {
        self.elements.get_or_init(|| {
            let mut elements = Vec::new();
            for (index, run) in self.pattern.split(['[', ']']).enumerate() {
                let run = run.split_whitespace().map(element);
                if index % 2 == 0 { elements.extend(run) } else { elements.push(Element::Optional(run.collect())) }
            }
            elements
        })
    }

    /// The pattern as the manual shows it: `spread to CELL [from CELL]`.
    pub fn usage(&self) -> String {
        let runs = self.pattern.split(['{', '}']).enumerate();
        let usage: String =
            runs.map(|(index, run)| if index % 2 == 0 { run.into() } else { run.to_uppercase() }).collect();
        usage.replace("[,]", ",").replace(" ,", ",")
    }

    /// The phrase with its blanks and choices filled in. An optional part with nothing to fill it is left out.
    pub fn fill(&self, values: &[Option<String>]) -> String {
        let mut words = Vec::new();
        fill(self.elements(), &mut values.iter(), &mut words);
        words.join(" ").replace(" ,", ",")
    }
}

crate::equal_by_address!(Phrase: pattern);

fn element(word: &'static str) -> Element {
    let name = word.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    match Blank::ALL.iter().find(|(_, known)| Some(*known) == name) {
        Some(&(blank, _)) => Element::Blank(blank),
        None if word.contains('|') => Element::Choice(word.split('|').collect()),
        None => Element::Word(word),
    }
}

/// Adds the words of the elements, and tells whether every blank had a value.
fn fill<'a>(
    elements: &'a [Element],
    values: &mut std::slice::Iter<'a, Option<String>>,
    words: &mut Vec<&'a str>,
) -> bool {
    let mut whole = true;
    for element in elements {
        match element {
            Element::Word(word) => words.push(word),
            Element::Choice(_) | Element::Blank(_) => match values.next() {
                Some(Some(value)) => words.push(value),
                _ => whole = false,
            },
            Element::Optional(inner) => {
                let before = words.len();
                if !fill(inner, values, words) {
                    words.truncate(before);
                }
            }
        }
    }
    whole
}

/// Fills a phrase with values, each something that prints or an `Option` of one.
macro_rules! say {
    ($phrase:expr $(, $value:expr)*) => {
        $phrase.fill(&[$($crate::rules::words::Words::words(&$value)),*])
    };
}
pub(crate) use say;

/// The place of a word among the choices of a phrase.
pub fn index_among(choices: &[&str], word: &str) -> usize {
    choices.iter().position(|&choice| choice == word).unwrap_or_default()
}
