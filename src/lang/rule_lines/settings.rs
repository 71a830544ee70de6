//! The lines that say what is on the table, such as `figures 2 pig` and `play 36 tiles`.

use crate::board::Tile;
use crate::game::{FigureKind, MAX_PLAYERS, Role};
use crate::lang::syntax::{Statement, Token, TokenKind};
use crate::lang::tiles;
use crate::lang::vocabulary::Vocabulary;
use crate::rules::Component;
use crate::rules::house_rule::{MAX_FIGURES, Setting, TilePattern, figure_named};
use crate::rules::words::canonical;
use crate::source::Problem;
use crate::text::{clipped, suggest};

const MAX_ADDED: u32 = 1000;
const MAX_ROW: u32 = 20;

/// An example of each line. Those with the same first word are neighbours.
pub const EXAMPLES: [&str; 13] = [
    "without big-meeple",
    "without +cathedral",
    "without CCCC+pennant",
    "figures 2 pig",
    "add 2 CCCC+pennant",
    "play 36 tiles",
    "first tile FFFF+cloister",
    "first tile drawn",
    "printed tiles only",
    "teams of 2",
    "open row of 3",
    "reserve FFFF+cloister",
    "deal all tiles",
];

pub(super) fn read(words: &Vocabulary, statement: &Statement) -> Result<Setting, Problem> {
    let are = |tokens: &[Token], wanted: &str| tokens.iter().map(Token::word).eq(wanted.split(' ').map(Some));
    Ok(match (statement.keyword(), statement.rest()) {
        ("figures", [count, kind]) if is_number(count) => {
            let count = number(count, 0, MAX_FIGURES)?;
            let figure = figure(kind).filter(|it| it.role != Role::Neutral).ok_or_else(|| no_figure(words, kind))?;
            Setting::Figures(figure, count)
        }
        ("without", [what]) => without(words, what)?,
        ("add", [count, what]) if is_number(count) => Setting::Add(number(count, 1, MAX_ADDED)?, tile(words, what)?),
        ("play", [count, unit]) if is_number(count) && (unit.is("tiles") || unit.is("tile")) => {
            Setting::Play(number(count, 0, u32::MAX)?)
        }
        ("first", rest) if are(rest, "tile drawn") => Setting::FirstTile(None),
        ("first", [word, what]) if word.is("tile") => Setting::FirstTile(Some(tile(words, what)?)),
        ("printed", rest) if are(rest, "tiles only") => Setting::PrintedOnly,
        ("teams", [of, size]) if of.is("of") && is_number(size) => Setting::Teams(number(size, 1, MAX_PLAYERS as u32)?),
        ("open", [start @ .., size]) if are(start, "row of") && is_number(size) => {
            Setting::OpenRow(number(size, 1, MAX_ROW)?)
        }
        ("reserve", [what]) => Setting::Reserve(tile(words, what)?),
        ("deal", rest) if are(rest, "all tiles") => Setting::DealAll,
        (keyword, _) => {
            let examples = EXAMPLES.iter().filter(|it| it.starts_with(keyword));
            let help = format!("write it like {}", crate::text::any_of(examples));
            return Err(Problem::new(statement.span, format!("this `{keyword}` line cannot be read"), help));
        }
    })
}

fn is_number(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Number(_))
}

fn number(token: &Token, least: u32, most: u32) -> Result<u32, Problem> {
    match token.kind {
        TokenKind::Number(number @ 0..) if (least..=most).contains(&(number as u32)) => Ok(number as u32),
        _ => {
            let range =
                if most == u32::MAX { format!("{least} or more") } else { format!("one from {least} to {most}") };
            Err(Problem::new(token.span, "this number cannot stand here", format!("write {range}")))
        }
    }
}

fn figure(token: &Token) -> Option<&'static FigureKind> {
    figure_named(token.word()?)
}

fn no_figure(words: &Vocabulary, token: &Token) -> Problem {
    let others = Component::figure_names().filter(|&name| Some(name) != token.word());
    let help = suggest(token.word().unwrap_or_default(), others, "name one such as `meeple` or `pig`");
    Problem::new(token.span, format!("`{}` is no figure of a player", clipped(words.source.slice(token.span))), help)
}

/// A tile that can lie in the bag.
fn tile(words: &Vocabulary, token: &Token) -> Result<Tile, Problem> {
    let wrong = |what: &str, help: &str| {
        Problem::new(token.span, format!("`{}` {what}", clipped(words.source.slice(token.span))), help)
    };
    let tile = token.word().and_then(|word| tiles::read(words, word, token.span));
    let tile =
        tile.unwrap_or_else(|| Err(wrong("is no tile", "write one such as `CCCC+pennant`; `carc tiles` lists them")))?;
    if crate::rules::is_drawable(words.uses, tile) {
        Ok(tile)
    } else {
        Err(wrong("is never drawn from the bag", "name an ordinary tile"))
    }
}

fn without(words: &Vocabulary, token: &Token) -> Result<Setting, Problem> {
    let word = token.word().unwrap_or_default();
    let mark = |name| Component::find_mark(canonical(name)).map(|(mark, _)| mark);
    if let Some(mark) = word.strip_prefix('+').and_then(mark) {
        return Ok(Setting::WithoutMark(mark));
    } else if let Some(kind) = figure(token) {
        return Ok(Setting::Figures(kind, 0));
    }
    let meant = mark(word).or_else(|| mark(word.strip_suffix('s')?));
    if meant.is_none() && tiles::read(words, word, token.span).is_some() {
        return tile(words, token).map(|tile| Setting::WithoutTile(TilePattern(tile)));
    }
    let marks = Component::all().iter().flat_map(|it| it.marks).map(|mark| format!("+{}", mark.name));
    let fallback = "name a figure such as `big-meeple`, a mark such as `+cathedral`, or a tile";
    let help = match meant {
        Some(mark) => format!("for the tiles with this mark, write `without +{}`", mark.name),
        None => suggest(word, Component::figure_names().map(String::from).chain(marks), fallback),
    };
    Err(Problem::new(
        token.span,
        format!("`{}` is no figure, mark or tile", clipped(words.source.slice(token.span))),
        help,
    ))
}
