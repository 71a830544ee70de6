//! A file's outline: the statements that open every scenario, the named set-ups, and the scenarios.

use std::sync::Arc;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::Heading;
use super::keywords::{HOUSE_RULE, SETUP_WORDS};
use super::overrides::bare_override;
use super::syntax::{self, Statement, Token, TokenKind, is_box, is_house_rule, is_setup};
use crate::source::{Problem, Source, Span};
use crate::text::{clipped, suggest};

/// A scenario as written.
#[derive(Debug)]
pub(super) struct ScenarioSyntax {
    pub statement: Statement,
    pub title: String,
    /// Errors next to it that may change its meaning.
    pub problems: Vec<Problem>,
}

/// A parsed `.carc` file.
#[derive(Debug, Default)]
pub struct Document {
    pub source: Arc<Source>,
    /// The errors outside any scenario.
    pub problems: Vec<Problem>,
    pub(super) header: Vec<Statement>,
    pub(super) setups: FxHashMap<CompactString, Statement>,
    pub(super) scenarios: Vec<ScenarioSyntax>,
}

impl Document {
    /// Reads a file's bytes. One that is no text is a document with a problem and no scenario.
    pub fn read(name: &str, bytes: &[u8]) -> Document {
        Source::decode(name, bytes)
            .map_or_else(|problem| Document::unreadable(Source::new(name, ""), vec![problem]), Document::parse)
    }

    pub fn unreadable(source: Source, problems: Vec<Problem>) -> Document {
        Document { source: Arc::new(source), problems, ..Document::default() }
    }

    pub fn parse(source: Source) -> Document {
        let mut tree = syntax::parse(&source.text);
        let mut document = Document { source: Arc::new(source), ..Document::default() };
        let (mut titles, mut faulty_scenarios) = (FxHashMap::default(), 0);
        for statement in tree.statements {
            let span = statement.span;
            match statement.keyword() {
                "scenario" => {
                    document.add_scenario(statement, &mut titles);
                    faulty_scenarios +=
                        usize::from(document.scenarios.last().is_some_and(|it| !it.problems.is_empty()));
                }
                "setup" => document.add_setup(statement),
                _ if document.scenarios.is_empty() && is_setup(&statement) => {
                    statement.errors(&mut document.problems);
                    document.header.push(statement);
                }
                _ => document.add_stray(statement),
            }
            if document.problems.len() + faulty_scenarios > super::MAX_PROBLEMS {
                tree.stopped_by = Some(syntax::too_many_errors(span));
                break;
            }
        }
        if let Some(problem) = tree.stopped_by {
            document.scenarios.last_mut().iter_mut().for_each(|last| last.problems.push(problem.clone()));
            document.problems.push(problem);
        }
        if document.scenarios.is_empty() && document.problems.is_empty() {
            let message = if document.source.text.trim().is_empty() {
                "this file is empty"
            } else {
                "this file holds no scenario"
            };
            let is_rule = |it: &Statement| it.keyword() == "rule" || is_house_rule(it) || is_box(it);
            let help = if document.header.iter().any(is_rule)
                && document.header.iter().all(|it| is_rule(it) || it.keyword() == "use")
            {
                "it holds only rules: to play by them, name it after `--rules`"
            } else {
                "write one, starting with `scenario \"A title\" {`"
            };
            document.problems.push(Problem::whole(message, help));
        }
        document
    }

    pub fn has_house_rule(&self) -> bool {
        let blocks = self.setups.values().chain(self.scenarios.iter().map(|it| &it.statement));
        self.header.iter().chain(blocks.flat_map(Statement::body)).any(is_house_rule)
    }

    pub fn titles(&self) -> impl ExactSizeIterator<Item = &str> {
        self.scenarios.iter().map(|written| written.title.as_str())
    }

    /// Each scenario, from its keyword to its closing brace.
    #[cfg(any(test, feature = "web"))]
    pub fn extents(&self) -> impl ExactSizeIterator<Item = Span> {
        self.scenarios.iter().map(|written| written.statement.extent())
    }

    /// What a scenario uses from outside its own block, in the order of the file.
    pub fn opening_of(&self, heading: &Heading) -> Vec<Span> {
        let header = self.header.iter().filter(|it| !it.tokens.is_empty()).map(Statement::extent);
        let mut all: Vec<_> = header.chain(heading.started.iter().copied()).collect();
        all.sort();
        all.dedup();
        all
    }

    fn add_scenario(&mut self, statement: Statement, titles: &mut FxHashMap<String, Span>) {
        let mut problems = Vec::new();
        let title = match statement.rest() {
            [Token { kind: TokenKind::Text(title), .. }] if !title.trim().is_empty() => title.clone(),
            _ => {
                let help = "write `scenario \"A title\" {`";
                let problem = Problem::new(statement.span, "a scenario needs one title, in quotes", help);
                problems.extend(statement.is_readable().then_some(problem));
                format!("(the scenario on line {})", self.source.line_of(statement.span))
            }
        };
        if statement.block.is_none() && statement.is_readable() {
            problems.push(Problem::new(statement.span, "this scenario has no block", "add `{` after the title"));
        }
        let first = *titles.entry(title.clone()).or_insert(statement.span);
        if first != statement.span {
            let problem =
                Problem::new(statement.span, "two scenarios of this file have the same title", "reword one of them");
            problems.push(problem.also(first, "the first one"));
        }
        self.scenarios.push(ScenarioSyntax { statement, title, problems });
    }

    fn add_setup(&mut self, statement: Statement) {
        statement.errors(&mut self.problems);
        let (Some(name), Some(_)) = (name_after_keyword(&statement), &statement.block) else {
            let problem =
                Problem::new(statement.span, "a set-up needs a one-word name and a block", "write `setup NAME {`");
            return self.problems.extend(statement.is_readable().then_some(problem));
        };
        if let Some(first) = self.setups.get(&name) {
            let problem = Problem::new(statement.span, "two set-ups have the same name", "rename one of them");
            return self.problems.push(problem.also(first.span, "the first one"));
        }
        self.setups.insert(name, statement);
    }

    /// A stray top-level statement may belong to the block before it, so that block gets the error.
    fn add_stray(&mut self, mut statement: Statement) {
        if statement.is_readable() {
            let word = statement.keyword();
            let problem = if is_setup(&statement) {
                let help = "move it above the first scenario to open all of them, or into the scenario that needs it";
                Problem::new(statement.span, format!("`{word}` stands between scenarios"), help)
            } else if let Some(problem) = bare_override(&self.source, &statement) {
                problem
            } else {
                let first = statement.tokens[0].span;
                let fallback =
                    "turns and checks go inside `scenario \"A title\" { ... }`; look for a `}` too many above";
                let help = suggest(word, SETUP_WORDS.iter().chain(&["scenario", "setup", HOUSE_RULE]), fallback);
                Problem::new(
                    first,
                    format!("`{}` cannot stand outside a scenario", clipped(self.source.slice(first))),
                    help,
                )
            };
            statement.error = Some(Box::new(problem));
        }
        let problem = statement.error.as_deref().cloned();
        self.problems.extend(problem.clone());
        // A block with a title is a misspelt scenario, which harms no other.
        if !matches!(statement.rest(), [Token { kind: TokenKind::Text(_), .. }]) {
            match self.scenarios.last_mut() {
                Some(last) => last.problems.extend(problem),
                None => self.header.push(Statement { error: statement.error, ..Statement::default() }),
            }
        }
    }
}

/// The one word or number that follows `setup`, `start` or `tile`.
pub(super) fn name_after_keyword(statement: &Statement) -> Option<CompactString> {
    match statement.rest() {
        [Token { kind: TokenKind::Word(name), .. }] => Some(name.clone()),
        [Token { kind: TokenKind::Number(number), .. }] => Some(number.to_string().into()),
        _ => None,
    }
}
