//! Counting a large file's statements and words before it is parsed, so that too many are refused at once.
//!
//! pest takes seconds over millions of tokens. This only finds where each one ends, and a test holds it to the grammar.

use super::parser::{too_long, window};
use crate::lang::{MOST_PROBLEMS, Problem, Span};
use crate::typed::{QUOTES, is_space};

/// No 16 MiB of scenarios come to these. They bound the memory that a file of scraps can take.
const MOST_STATEMENTS: usize = 2_000_000;
const MOST_TOKENS: usize = 5_000_000;

#[derive(Debug, Default, PartialEq)]
struct Census {
    statements: usize,
    tokens: usize,
    unclosed_quotes: usize,
}

/// The first statement that is too long, or too many.
pub fn excess(text: &str) -> Option<Problem> {
    let (mut census, mut at) = (Census::default(), 0);
    // A quote that is never closed is searched a long way, and the parser gives up after as many.
    while at < text.len() && census.unclosed_quotes <= MOST_PROBLEMS {
        let window = window(text, at);
        let length = window.len() - census.statement(window).len();
        if let Some(problem) = too_long(text, at, length) {
            return Some(problem);
        } else if census.statements > MOST_STATEMENTS || census.tokens > MOST_TOKENS {
            let message = "this file has more than 2,000,000 statements or 5,000,000 words";
            return Some(Problem::new(Span::letter_at(text, at), message, "split it into smaller files"));
        }
        at += length;
    }
    None
}

// Like the grammar's rule of the same name, each function below passes over the start of a text. It returns the rest.
impl Census {
    fn statement<'a>(&mut self, text: &'a str) -> &'a str {
        let (mut rest, tokens_before) = (spaces(text), self.tokens);
        let is_row = rest.starts_with('|');
        while !is_ending(rest) {
            rest = if is_row { up_to(&rest[1..], |it| it == '|' || ends(it)) } else { spaces(self.token(rest)) };
            self.tokens += 1;
        }
        self.statements += usize::from(self.tokens > tokens_before);
        if rest.starts_with('#') { line_end(rest) } else { letter_off(rest) }
    }

    fn token<'a>(&mut self, text: &'a str) -> &'a str {
        let starts = |start: &str| text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
        if starts("//") || starts("/*") || starts("<!--") {
            line_end(text)
        } else if starts("http://") || starts("https://") {
            up_to(text, |it| is_space(it) || it == '}')
        } else if let Some(rest) = cell(text) {
            dots(spaces(rest)).map(spaces).and_then(cell).unwrap_or(rest)
        } else if text.starts_with(is_letter) {
            let rest = up_to(text, |it| it == '+' || !is_letter(it));
            if rest.starts_with('+') { up_to(rest, |it| it != ':' && !is_letter(it)) } else { rest }
        } else if let Some(inner) = text.strip_prefix(QUOTES) {
            let straight = text.starts_with('"').then(|| closed(inner, |quote, _| quote == '"')).flatten();
            straight.or_else(|| closed(inner, |_, rest| is_ending(spaces(rest)))).unwrap_or_else(|| {
                self.unclosed_quotes += 1;
                up_to(inner, |it| matches!(it, '\n' | '{' | '}'))
            })
        } else if let Some(rest) = text.strip_prefix(',') {
            std::iter::successors(Some(rest), |rest| blank_line(rest)).last().unwrap_or(rest)
        } else {
            letter_off(text)
        }
    }
}

fn cell(text: &str) -> Option<&str> {
    if let Some(inner) = text.strip_prefix('(') {
        return spaces(pair(spaces(inner))?).strip_prefix(')');
    }
    pair(text).filter(|rest| dots(rest).is_some() || !rest.strip_prefix('.').unwrap_or(rest).starts_with(is_letter))
}

fn pair(text: &str) -> Option<&str> {
    integer(spaces(integer(text)?).strip_prefix(',')?.trim_start_matches(is_space))
}

fn integer(text: &str) -> Option<&str> {
    let digits = text.strip_prefix(['-', '−', '–']).unwrap_or(text);
    Some(up_to(digits, |it| !it.is_ascii_digit())).filter(|rest| rest.len() < digits.len())
}

fn dots(text: &str) -> Option<&str> {
    text.strip_prefix("..").or_else(|| text.strip_prefix('…'))
}

/// Passes the first quote on the line that is not escaped and `closes`.
fn closed(mut text: &str, closes: impl Fn(char, &str) -> bool) -> Option<&str> {
    loop {
        let (letter, rest) = (text.chars().next().filter(|&it| it != '\n')?, letter_off(text));
        if QUOTES.contains(&letter) && closes(letter, rest) {
            return Some(rest);
        }
        text = if letter == '\\' { rest.strip_prefix(|it| it == '\\' || QUOTES.contains(&it)) } else { None }
            .unwrap_or(rest);
    }
}

fn blank_line(text: &str) -> Option<&str> {
    let rest = spaces(text);
    if rest.starts_with('#') { line_end(rest) } else { rest }.strip_prefix('\n')
}

fn spaces(text: &str) -> &str {
    up_to(text, |it| it == '\n' || !is_space(it))
}

fn line_end(text: &str) -> &str {
    up_to(text, |it| it == '\n')
}

fn up_to(text: &str, stops: impl Fn(char) -> bool) -> &str {
    text.trim_start_matches(|it| !stops(it))
}

fn letter_off(text: &str) -> &str {
    text.strip_prefix(|_| true).unwrap_or(text)
}

fn is_ending(text: &str) -> bool {
    text.chars().next().is_none_or(ends)
}

fn ends(letter: char) -> bool {
    matches!(letter, '\n' | '#' | ';' | '{' | '}')
}

fn is_letter(letter: char) -> bool {
    let is_punctuation = ends(letter) || matches!(letter, ',' | '|' | '=' | ':' | '(' | ')');
    letter.is_ascii_alphanumeric()
        || !(is_punctuation || QUOTES.contains(&letter) || is_space(letter) || letter.is_control())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::lang::syntax::parser::measure;

    /// Parted by `~`.
    const SCRAPS: &str = "a~é~1~22~-~−~1,0~,~.~..~…~(~)~+~:~=~|~;~{~}~#~\n~ ~ ~\t~\u{a0}~\u{200b}~\u{1}~\"~“~”~„~\\~/~//~/*~<!--~HTTP://~https://";

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5_000, failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_finds_the_statements_and_tokens_that_the_grammar_does(
            scraps in prop::collection::vec(prop::sample::select(SCRAPS.split('~').collect::<Vec<_>>()), 1..30),
        ) {
            let text = scraps.concat();
            let mut rest = text.as_str();
            while !rest.is_empty() {
                let mut census = Census::default();
                let after = census.statement(rest);
                prop_assert_eq!((rest.len() - after.len(), census.tokens), measure(rest), "{:?}", rest);
                rest = after;
            }
        }
    }

    #[test]
    fn a_file_of_scraps_is_refused_at_the_statement_that_is_too_many() {
        let place = |scrap: &str, count| excess(&scrap.repeat(count)).and_then(|it| it.span).map(|it| it.start);
        assert_eq!(place("a;", 2_000_000), None);
        assert_eq!(place("a;", 2_000_005), Some(4_000_000));
        assert_eq!(place("=====;", 1_000_005), Some(6_000_000));
    }
}
