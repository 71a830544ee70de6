//! Reading what a scenario plays and checks: turns, steps and expectations.

use super::keywords::{CHECK_WORDS, HEADING_WORDS, SETUP_WORDS};
use super::lists::comma_list;
use super::overrides::bare_override;
use super::syntax::{self, Statement, Token, TokenKind, expect_block, is_box, is_house_rule};
use super::vocabulary::Vocabulary;
use super::{Line, LineKind, MAX_PROBLEMS, Scenario, Step};
use crate::rules::{Catalogue, Uses};
use crate::source::typed::key;
use crate::source::{Problem, Source, Span};
use crate::text::{clipped, closest, suggest};

/// Reads one statement of a scenario's own block.
pub(super) fn read(words: &Vocabulary, statement: &Statement, scenario: &mut Scenario) {
    let opening = match &statement.tokens[..] {
        [end, game] if end.is("end") && game.is("game") => Some(Ok(LineKind::EndGame)),
        [name] if statement.block.is_some() && !SETUP_WORDS.contains(&statement.keyword()) => {
            Some(words.player(name).map(LineKind::BeginTurn).ok_or_else(|| words.unknown_player(name)))
        }
        _ => None,
    };
    let Some(opening) = opening else { return add(scenario, statement, || line(words, statement, false)) };
    add(scenario, statement, || opening);
    for inner in statement.body() {
        add(scenario, inner, || line(words, inner, true));
    }
    let span = statement.block.as_ref().map_or(statement.span, |block| block.close);
    scenario.script.push(Line { span, kind: LineKind::Close });
}

fn add(scenario: &mut Scenario, statement: &Statement, read: impl FnOnce() -> Result<LineKind, Problem>) {
    if statement.is_readable() && scenario.problems.len() < MAX_PROBLEMS {
        match read() {
            Ok(kind) => scenario.script.push(Line { span: statement.span, kind }),
            Err(problem) => scenario.problems.push(problem),
        }
    }
}

fn line(words: &Vocabulary, statement: &Statement, in_block: bool) -> Result<LineKind, Problem> {
    let (keyword, rest, span) = (statement.keyword(), statement.rest(), statement.span);
    if SETUP_WORDS.contains(&keyword)
        || (is_box(statement) && !in_block)
        || is_house_rule(statement)
        || HEADING_WORDS.contains(&keyword)
    {
        let help = "move it above the first turn and the first `expect`";
        return Err(Problem::new(span, format!("`{keyword}` comes too late"), help));
    }
    bare_override(words.source, statement).map_or(Ok(()), Err)?;
    expect_block(statement, false)?;
    if let ("fail", [Token { kind: TokenKind::Text(reason), .. }]) = (keyword, rest) {
        return Ok(LineKind::Fail(reason.clone()));
    }
    match keyword {
        "expect" => {
            let denied = rest.first().is_some_and(Token::is_negation);
            Ok(LineKind::Expect { fact: words.expectation(&rest[usize::from(denied)..], span)?, holds: !denied })
        }
        "legal" => step(words, rest, span).map(LineKind::Legal),
        "illegal" => {
            let (written, because) = match rest.iter().position(|token| token.is("because")) {
                Some(at) => {
                    (&rest[..at], comma_list(&rest[at + 1..], span, "write a ruling's id: `because base.edges-match`")?)
                }
                None => (rest, Vec::new()),
            };
            let step = step(words, written, span)?;
            let because = because.into_iter().map(|(id, token)| words.ruling(id, token.span));
            Ok(LineKind::Illegal { step, because: because.collect::<Result<_, _>>()? })
        }
        _ => match step(words, &statement.tokens, span) {
            Ok(step) if in_block => Ok(LineKind::Step(step)),
            Ok(_) => {
                let help = format!("put it in a player's turn: `{} {{ ... }}`", words.players[0].1);
                Err(Problem::new(span, "a step stands outside a turn", help))
            }
            Err(problem) => Err(unknown(words, statement, in_block).unwrap_or(problem)),
        },
    }
}

/// A more helpful error than "no such step", for a statement that was not meant as a step.
fn unknown(words: &Vocabulary, statement: &Statement, in_block: bool) -> Option<Problem> {
    let (keyword, first) = (statement.keyword(), statement.tokens[0].span);
    let shown = clipped(words.source.slice(first));
    if statement.is_row() {
        return Some(Problem::new(statement.span, "a row stands outside a board", "put it in `board { ... }`"));
    }
    if words.fact(&statement.tokens, statement.span).is_ok() {
        return Some(Problem::new(statement.span, "a fact stands by itself", "write `given` or `expect` before it"));
    }
    if in_block {
        let help = format!("did you mean `{}`?", closest(keyword, CHECK_WORDS)?);
        return Some(Problem::new(first, format!("no statement starts with `{shown}`"), help));
    }
    let keywords = SETUP_WORDS.iter().chain(&HEADING_WORDS).chain(&CHECK_WORDS).chain(&["end game"]);
    let fallback = "a scenario holds its set-up, turns such as `red { ... }`, `expect` lines and `end game`";
    let written = if keyword == "end" { "end game" } else { keyword };
    Some(Problem::new(
        statement.span,
        format!("`{shown}` starts no statement here"),
        suggest(written, keywords, fallback),
    ))
}

fn step(words: &Vocabulary, tokens: &[Token], whole: Span) -> Result<Step, Problem> {
    let (actor, tokens) = match tokens {
        [name, Token { kind: TokenKind::Colon, .. }, rest @ ..] => {
            (Some(words.player(name).ok_or_else(|| words.unknown_player(name))?), rest)
        }
        _ => (None, tokens),
    };
    Ok(Step { actor, sentence: words.step(tokens, whole)? })
}

/// Reads a text that is one step of a game with these expansions and players.
pub fn read_step(source: &Source, uses: Uses, players: &[String]) -> Result<Step, Problem> {
    read_alone(source, uses, players, |words, statement| step(words, &statement.tokens, statement.span))
}

/// The same for a fact, as it stands after `given` or else after `expect`.
#[cfg(any(test, feature = "web"))]
pub fn read_fact(source: &Source, uses: Uses, players: &[String], is_given: bool) -> Result<super::Fact, Problem> {
    read_alone(source, uses, players, |words, Statement { tokens, span, .. }| {
        if is_given { words.fact(tokens, *span) } else { words.expectation(tokens, *span) }
    })
}

fn read_alone<T>(
    source: &Source,
    uses: Uses,
    players: &[String],
    read: impl FnOnce(&Vocabulary, &Statement) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let (tree, catalogue) = (syntax::parse(&source.text), Catalogue::default());
    let ([statement], None) = (&tree.statements[..], &tree.stopped_by) else {
        return Err(Problem::whole("this is not one step", "write one, such as `place FFCF at 0,-1`"));
    };
    let mut errors = Vec::new();
    statement.errors(&mut errors);
    errors.into_iter().next().map_or_else(|| expect_block(statement, false), Err)?;
    let mut words = Vocabulary::new(source, &catalogue);
    words.uses = uses;
    words.players = players.iter().map(|name| (key(name), name.clone())).collect();
    read(&words, statement)
}
