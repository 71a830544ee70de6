//! From text to the syntax tree. pest reads one statement at a time, and the blocks are nested here.

use pest::Parser;
use pest::iterators::Pair;

use super::census::excess;
use super::{Block, Statement, Token, TokenKind, Tree};
use crate::board::Cell;
use crate::lang::{MOST_COORDINATE, MOST_DEPTH, MOST_NUMBER, MOST_PROBLEMS, Problem, Span};
use crate::text::clipped;
use crate::typed::{QUOTES, is_space, key};

mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "../grammar/carc.pest"]
    pub struct Grammar;
}
use grammar::{Grammar, Rule};

/// Builds the tree with a stack of its own, so that no text can nest deeply enough to exhaust the real one.
#[derive(Default)]
struct Builder {
    tree: Tree,
    /// The statements whose blocks are still open.
    open: Vec<Statement>,
    faults: usize,
}

/// No statement is longer, so that one line cannot take all of the memory.
const MOST_STATEMENT_BYTES: usize = 1 << 20;

pub fn parse(text: &str) -> Tree {
    let mut builder = Builder::default();
    if text.len() > MOST_STATEMENT_BYTES {
        builder.tree.gave_up = excess(text);
    }
    let mut at = 0;
    while at < text.len() && builder.tree.gave_up.is_none() {
        if text.as_bytes()[at] == b'\n' {
            at += 1;
            continue;
        }
        let length = builder.statement(window(text, at), at);
        if let Some(problem) = too_long(text, at, length) {
            builder.tree.gave_up = Some(problem);
        } else if builder.faults > MOST_PROBLEMS {
            builder.tree.gave_up = Some(too_many_faults(Span::letter_at(text, at)));
        }
        at += length;
    }
    builder.close_all(Span::from(text.len()..text.len()));
    Tree { is_sound: builder.faults == 0 && builder.tree.gave_up.is_none(), ..builder.tree }
}

/// As much of the text as the statement at an offset may take.
pub(super) fn window(text: &str, at: usize) -> &str {
    &text[at..text.floor_char_boundary(at + MOST_STATEMENT_BYTES)]
}

/// The fault of a statement that does not end within its window.
pub(super) fn too_long(text: &str, at: usize, length: usize) -> Option<Problem> {
    let is_cut_short = length == 0 || (length == window(text, at).len() && at + length < text.len());
    is_cut_short.then(|| {
        Problem::new(Span::letter_at(text, at), "this statement is longer than 1 MiB", "split it into several")
    })
}

/// The length of a text's first statement, and its number of tokens.
#[cfg(test)]
pub(super) fn measure(text: &str) -> (usize, usize) {
    let whole = Grammar::parse(Rule::statement, text).unwrap().next().unwrap();
    let is_token = |it: &Pair<Rule>| !matches!(it.as_rule(), Rule::EOI | Rule::open | Rule::close | Rule::comment);
    (whole.as_span().end(), whole.into_inner().filter(is_token).count())
}

impl Builder {
    /// Reads one statement from the start of the text, which lies at `offset` in the file, and tells its length.
    fn statement(&mut self, text: &str, offset: usize) -> usize {
        let Some(whole) = Grammar::parse(Rule::statement, text).ok().and_then(|mut pairs| pairs.next()) else {
            return 0;
        };
        let length = whole.as_span().end();
        let span_of = |pair: &Pair<Rule>| Span::from(offset + pair.as_span().start()..offset + pair.as_span().end());
        let (mut statement, mut brace) = (Statement::default(), None);
        for pair in whole.into_inner() {
            let mut span = span_of(&pair);
            match pair.as_rule() {
                Rule::EOI => {}
                Rule::open | Rule::close => brace = Some((pair.as_rule(), span)),
                Rule::comment => self.tree.comments.push(span),
                Rule::comma => {
                    self.tree.comments.extend(pair.into_inner().map(|comment| span_of(&comment)));
                    span.end = span.start + 1;
                    statement.tokens.push(Token { kind: TokenKind::Comma, span });
                }
                Rule::slot => {
                    let (padded, inner) = (pair.as_str(), pair.as_str().trim_matches(is_space));
                    span.start += (padded.len() - padded.trim_start_matches(is_space).len()) as u32;
                    span.end = span.start + inner.len() as u32;
                    statement.tokens.push(Token { kind: TokenKind::Slot(key(inner)), span });
                }
                _ => {
                    let kind = token(pair, span).unwrap_or_else(|problem| {
                        statement.blame(problem);
                        TokenKind::Unreadable
                    });
                    statement.tokens.push(Token { kind, span });
                }
            }
        }
        if let (Some(first), Some(last)) = (statement.tokens.first(), statement.tokens.last()) {
            statement.span = first.span.to(last.span);
        }
        statement.tokens.shrink_to_fit();

        self.add(statement, brace);
        length
    }

    fn siblings(&mut self) -> &mut Vec<Statement> {
        match self.open.last_mut().and_then(|parent| parent.block.as_mut()) {
            Some(block) => &mut block.statements,
            None => &mut self.tree.statements,
        }
    }

    fn push(&mut self, statement: Statement) {
        self.faults += usize::from(statement.fault.is_some());

        self.siblings().push(statement);
    }

    fn add(&mut self, mut statement: Statement, brace: Option<(Rule, Span)>) {
        // A scenario never lies in a block, so a brace is missing before it. Closing here spares the scenarios that follow.
        if statement.keyword() == "scenario" {
            self.close_all(statement.span);
        }
        match brace {
            Some((Rule::open, open)) => {
                if statement.tokens.is_empty() {
                    let heading = self.siblings().pop_if(|last| last.block.is_none() && !last.tokens.is_empty());
                    statement =
                        heading.unwrap_or_else(|| faulty(open, "this block has no heading", "take the `{` away"));
                }
                if self.open.len() >= MOST_DEPTH {
                    let help = "close the blocks above with `}`";
                    self.tree.gave_up = Some(Problem::new(open, "blocks are nested more than 8 deep", help));
                }
                statement.block = Some(Block { statements: Vec::new(), open, close: open });
                self.open.push(statement);
            }
            _ if statement.tokens.is_empty() => {}
            _ => self.push(statement),
        }
        if let Some((Rule::close, close)) = brace {
            let mut closed = self.open.pop().unwrap_or_else(|| {
                faulty(close, "this `}` closes nothing", "take it away, or add the `{` that is missing above")
            });
            if let Some(block) = &mut closed.block {
                block.close = close;
                block.statements.shrink_to_fit();
            }
            self.push(closed);
        }
    }

    fn close_all(&mut self, at: Span) {
        let mut innermost = self.tree.gave_up.is_none();
        while let Some(mut statement) = self.open.pop() {
            let block = statement.block.get_or_insert_default();
            block.close = Span { start: at.start, end: at.start };
            let problem = Problem::new(block.open, "this `{` is never closed", "add a `}` where the block ends");
            if std::mem::take(&mut innermost) {
                statement.blame(problem);
            }
            self.push(statement);
        }
    }
}

pub fn too_many_faults(here: Span) -> Problem {
    let help = "mend those above, and make sure that this is a scenario file";
    Problem::new(here, "there are too many faults to read on", help)
}

fn faulty(span: Span, message: &str, help: &str) -> Statement {
    Statement { span, fault: Some(Box::new(Problem::new(span, message, help))), ..Statement::default() }
}

fn token(pair: Pair<Rule>, span: Span) -> Result<TokenKind, Problem> {
    let text = pair.as_str();
    Ok(match pair.as_rule() {
        Rule::foreign => return Err(Problem::new(span, "this is not how a comment is written", "start it with `#`")),
        Rule::address => return Err(Problem::new(span, "an address needs quotes", "write `source \"https://...\"`")),
        Rule::word => TokenKind::Word(key(text)),
        Rule::number => TokenKind::Number(integer(text, MOST_NUMBER).ok_or_else(|| {
            Problem::new(span, format!("the number {} is too large", clipped(text)), "numbers go up to 1,000,000")
        })?),
        Rule::cell => TokenKind::Cell(cell(text, span)?),
        Rule::area => {
            let corners = pair.into_inner().map(|corner| cell(corner.as_str(), span)).collect::<Result<Vec<_>, _>>()?;
            TokenKind::Area(corners[0], corners[1])
        }
        Rule::text => TokenKind::Text(unquoted(text)),
        Rule::equals => TokenKind::Equals,
        Rule::colon => TokenKind::Colon,
        Rule::unclosed => return Err(Problem::new(span, "this quote is never closed", "close it on the same line")),
        _ => {
            let help = match text {
                "(" | ")" => "brackets only go round a cell, as in `(1,0)`",
                "|" => "each row of a board starts with `|`",
                _ => "take it away",
            };
            return Err(Problem::new(span, format!("`{}` has no meaning here", text.escape_debug()), help));
        }
    })
}

fn integer(text: &str, most: i32) -> Option<i32> {
    key(text.trim_matches(is_space)).parse().ok().filter(|number| (-most..=most).contains(number))
}

pub fn coordinate(text: &str, span: Span) -> Result<i16, Problem> {
    let message = || format!("`{}` cannot be a coordinate", clipped(text.trim()));
    let coordinate = integer(text, MOST_COORDINATE).map(|number| number as i16);
    coordinate.ok_or_else(|| Problem::new(span, message(), "coordinates are whole numbers from -9999 to 9999"))
}

fn cell(text: &str, span: Span) -> Result<Cell, Problem> {
    let (x, y) = text.trim_matches(['(', ')']).split_once(',').unwrap_or_default();
    Ok(Cell { x: coordinate(x, span)?, y: coordinate(y, span)? })
}

fn unquoted(text: &str) -> String {
    let mut letters = text.chars();
    letters.next();
    letters.next_back();
    let (mut letters, mut plain) = (letters.peekable(), String::with_capacity(text.len()));
    while let Some(letter) = letters.next() {
        plain
            .push(letters.next_if(|next| letter == '\\' && (*next == '\\' || QUOTES.contains(next))).unwrap_or(letter));
    }
    plain
}
