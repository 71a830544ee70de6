//! Reading one statement as one phrase: its words, and what fills its blanks.

use super::syntax::{Token, TokenKind};
use super::vocabulary::Vocabulary;
use super::{Fact, MAX_TILES, tiles};
use crate::board::{Cell, Kind, Tile};
use crate::expansions::base;
use crate::game::{FigureKind, PlayerId};
use crate::rules::Component;
use crate::rules::words::canonical;
use crate::rules::words::{
    ANY_FOLLOWER, Blank, Direction, Element, FigureRef, OCCUPATIONS, Occupation, Phrase, Sentence, SpotRef, Value,
};
use crate::source::{Problem, Span};
use crate::text::with_article;

/// Everyday names with the general word for each: an abbey is a cloister.
const NICKNAMES: [(&str, &str); 4] =
    [("abbey", "cloister"), ("bridge", "road"), ("sheep", "flock"), ("shepherd", "flock")];

/// Which phrases a statement can take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PhraseKind {
    Step,
    Given,
    Expected,
}

/// A point at which a phrase stopped fitting.
pub(super) struct Miss {
    pub at: usize,
    pub wanted: String,
    /// The words that would have matched.
    pub words: Vec<String>,
}

pub(super) struct Reader<'a> {
    words: &'a Vocabulary<'a>,
    tokens: &'a [Token],
    at: usize,
    sort: PhraseKind,
    several_cells: bool,
    /// Whether the phrase goes on from a kind of figure to its spot, as `put` does.
    places_kind: bool,
    /// A word such as `knight` that was read as that kind.
    occupation: Option<&'static Occupation>,
    values: Vec<Value>,
    areas: Vec<(Cell, Cell)>,
    /// What is wrong with a statement that does have the phrase's form.
    error: Option<Problem>,
    pub own_names: usize,
    /// Error messages are built only if no phrase matches.
    keeps_misses: bool,
    pub misses: Vec<Miss>,
}

impl<'a> Reader<'a> {
    pub fn new(words: &'a Vocabulary<'a>, tokens: &'a [Token], sort: PhraseKind, keeps_misses: bool) -> Reader<'a> {
        let (values, areas, misses) = Default::default();
        Reader {
            words,
            tokens,
            at: 0,
            sort,
            several_cells: sort != PhraseKind::Step,
            places_kind: false,
            occupation: None,
            values,
            areas,
            error: None,
            own_names: 0,
            keeps_misses,
            misses,
        }
    }

    pub fn reads(&mut self, phrase: &Phrase) -> bool {
        // A fact about two cells is not said of several.
        self.several_cells &= !phrase.pattern.contains("{cell} [,] {cell}");
        self.places_kind = phrase.pattern.contains("{kind} on {spot}");
        self.rest(phrase.elements())
    }

    pub fn has_no_errors(&self) -> bool {
        self.error.is_none()
    }

    pub fn finish(self, phrase: &'static Phrase, span: Span) -> Result<Fact, Problem> {
        let size = |&(from, to): &(Cell, Cell)| {
            (usize::from(from.x.abs_diff(to.x)) + 1) * (usize::from(from.y.abs_diff(to.y)) + 1)
        };
        if self.areas.iter().map(size).sum::<usize>() > MAX_TILES {
            return Err(Problem::new(span, "this names more than 10,000 cells", "no board is that large; name fewer"));
        }
        self.error.map_or(Ok(Fact { span, sentence: Sentence { phrase, values: self.values }, areas: self.areas }), Err)
    }

    /// Whether the remaining tokens are exactly these elements.
    fn rest(&mut self, elements: &[Element]) -> bool {
        for (index, element) in elements.iter().enumerate() {
            if let Element::Optional(inner) = element {
                let before = (self.at, self.values.len(), self.own_names, self.error.clone());
                if inner.iter().all(|it| self.element(it).is_some()) && self.rest(&elements[index + 1..]) {
                    return true;
                }
                (self.at, self.own_names, self.error) = (before.0, before.2, before.3);
                self.values.truncate(before.1);
                self.values.extend(inner.iter().filter(|it| !matches!(it, Element::Word(_))).map(|_| Value::Absent));
            } else if self.element(element).is_none() {
                return false;
            }
        }
        self.at == self.tokens.len() || self.miss::<()>(|| ("the end of the line".into(), Vec::new())).is_some()
    }

    fn element(&mut self, element: &Element) -> Option<()> {
        let value = match element {
            // It is read with the spot, since `put knight` needs neither.
            Element::Word("on") if self.occupation.is_some() => return Some(()),
            Element::Word(word) => return self.keyword(word),
            Element::Choice(choices) => Value::Word(self.choice(choices)?),
            Element::Blank(blank) => self.blank(*blank)?,
            Element::Optional(_) => return None,
        };
        self.values.push(value);
        Some(())
    }

    fn blank(&mut self, blank: Blank) -> Option<Value> {
        Some(match blank {
            Blank::Player => Value::Player(self.player()?),
            Blank::Number => Value::Number(self.number(0)?),
            Blank::Points => Value::Number(self.number(i32::MIN)?),
            Blank::Cell => Value::Cell(self.cells()?),
            Blank::Tile => Value::Tile(self.tile()?),
            Blank::Tiles => Value::Tiles(self.tiles()?),
            Blank::Spot => Value::Spot(match self.occupation.take() {
                Some(occupation) if self.keyword("on").is_some() => self.spot_of(Some(occupation))?,
                Some(occupation) => SpotRef { direction: None, kind: occupation.spot, cell: self.at_cell().ok()? },
                None => self.spot()?,
            }),
            Blank::Figure => Value::Figure(self.figure()?),
            Blank::Kind => {
                let (kind, occupation) = self.figure_kind(self.places_kind)?;
                self.occupation = occupation;
                Value::Kind(kind)
            }
            Blank::Source => {
                let sources =
                    |it: &'static Component| it.sources.iter().copied().chain(it.kinds().map(|kind| kind.name));
                Value::Word(self.listed("what the points are for", sources, |word| word)?)
            }
            Blank::Way => Value::Word(self.listed(
                "a way such as `portal`",
                |it| it.ways.iter().map(|way| way.name),
                |word| word,
            )?),
            Blank::StartBlock => {
                Value::Word(self.listed("a start piece", |it| it.block.iter().map(|block| block.name), |word| word)?)
            }
            Blank::Reason => {
                let reasons = |it: &'static Component| it.tile_reasons.iter().map(|&(name, _)| name);
                Value::Word(self.listed("what a tile is played for", reasons, |word| word)?)
            }
            Blank::Decision => {
                Value::Word(self.listed("a decision", |it| it.decisions.iter().copied(), |word| word)?)
            }
        })
    }

    fn miss<T>(&mut self, describe: impl FnOnce() -> (String, Vec<String>)) -> Option<T> {
        if self.keeps_misses {
            let (wanted, words) = describe();
            self.misses.push(Miss { at: self.at, wanted, words });
        }
        None
    }

    fn kind(&self) -> Option<&'a TokenKind> {
        self.tokens.get(self.at).map(|token| &token.kind)
    }

    fn word(&self) -> &'a str {
        self.tokens.get(self.at).and_then(Token::word).unwrap_or_default()
    }

    fn advance<T>(&mut self, value: T) -> Option<T> {
        self.at += 1;
        Some(value)
    }

    fn keyword(&mut self, word: &'static str) -> Option<()> {
        self.choice(&[word]).map(drop)
    }

    fn choice(&mut self, choices: &[&'static str]) -> Option<&'static str> {
        let written = if self.kind() == Some(&TokenKind::Comma) { "," } else { self.word() };
        match choices.iter().find(|&&choice| choice == written) {
            Some(choice) => self.advance(choice),
            None => self.miss(|| (crate::text::any_of(choices), choices.iter().map(ToString::to_string).collect())),
        }
    }

    fn player(&mut self) -> Option<PlayerId> {
        let words = self.words;
        let Some(player) = self.tokens.get(self.at).and_then(|token| words.player(token)) else {
            return self.miss(|| ("a player".into(), words.players.iter().map(|(_, name)| name.clone()).collect()));
        };
        self.own_names += 1;
        self.advance(player)
    }

    fn number(&mut self, least: i32) -> Option<i32> {
        match self.kind() {
            Some(&TokenKind::Number(number)) if number >= least => self.advance(number),
            _ => self.miss(|| ("a number".into(), Vec::new())),
        }
    }

    /// One cell. In a fact it may be the first of several, which are kept aside.
    fn cells(&mut self) -> Option<Cell> {
        let area_at = |at: usize| match self.tokens.get(at)?.kind {
            TokenKind::Cell(cell) => Some((cell, cell)),
            TokenKind::Area(from, to) if self.several_cells => Some((from, to)),
            _ => None,
        };
        let Some(first) = area_at(self.at) else { return self.miss(|| ("a cell such as `1,0`".into(), Vec::new())) };
        let (mut at, mut more) = (self.at + 1, Vec::new());
        loop {
            let comma = usize::from(self.tokens.get(at).is_some_and(|token| token.kind == TokenKind::Comma));
            let Some(area) = area_at(at + comma).filter(|_| self.several_cells) else { break };
            more.push(area);
            at += comma + 1;
        }
        self.at = at;
        if first.0 != first.1 || !more.is_empty() {
            self.areas = [vec![first], more].concat();
        }
        Some(first.0)
    }

    fn tile(&mut self) -> Option<Tile> {
        let (words, word) = (self.words, self.word());
        let Some(tile) = self.tokens.get(self.at).and_then(|token| tiles::read(words, word, token.span)) else {
            return self
                .miss(|| ("a tile such as `CRFR`".into(), words.tiles.keys().map(ToString::to_string).collect()));
        };
        self.own_names += usize::from(words.tiles.contains_key(word));
        let tile = tile.unwrap_or_else(|problem| {
            self.error.get_or_insert(problem);
            base::start_tile()
        });
        self.advance(tile)
    }

    fn tiles(&mut self) -> Option<Vec<Tile>> {
        if !self.words.tiles.contains_key("empty") && self.keyword("empty").is_some() {
            return Some(Vec::new());
        }
        let mut tiles = vec![self.tile()?];
        while self.keyword(",").is_some() {
            tiles.push(self.tile()?);
        }
        Some(tiles)
    }

    /// A word from one of the components' lists, in the singular or the plural.
    fn listed<T: Copy, I: Iterator<Item = T>>(
        &mut self,
        wanted: &str,
        list: impl Fn(&'static Component) -> I,
        name: impl Fn(T) -> &'static str,
    ) -> Option<T> {
        let (written, list) = (self.word(), &list);
        let all = || Component::all().iter().flat_map(|&component| list(component).map(move |item| (component, item)));
        let uses = self.words.uses;
        let find =
            |word: &str| all().filter(|&(_, item)| name(item) == canonical(word)).min_by_key(|&(it, _)| !uses.has(it));
        let Some((component, item)) = find(written)
            .or_else(|| find(written.strip_suffix('s')?))
            .or_else(|| find(NICKNAMES.iter().find(|it| it.0 == written)?.1))
        else {
            return self.miss(|| (wanted.into(), all().map(|(_, item)| name(item).to_owned()).collect()));
        };
        if let Err(problem) = self.words.require(component, written, self.tokens[self.at].span) {
            self.error.get_or_insert(problem);
        }
        self.advance(item)
    }

    /// A kind of figure. Where that figure is on the board, a word such as `knight` will do too.
    fn figure_kind(&mut self, is_on_board: bool) -> Option<(&'static FigureKind, Option<&'static Occupation>)> {
        const WANTED: &str = "a kind of figure";
        let follower = if self.sort == PhraseKind::Expected { &ANY_FOLLOWER } else { &base::MEEPLE };
        if let Some(occupation) = self.tokens.get(self.at).and_then(|token| self.words.occupation(token)) {
            if !is_on_board {
                self.reject(occupation, "off the board", "write `meeple`".into(), self.tokens[self.at].span);
            }
            return self.advance((follower, Some(occupation).filter(|_| is_on_board)));
        } else if matches!(self.word(), "follower" | "followers") {
            return self.advance((follower, None));
        }
        let kind = self.listed(WANTED, |component| component.figures.iter().copied(), |kind| kind.name);
        if kind.is_none() && is_on_board {
            return self.miss(|| (WANTED.into(), OCCUPATIONS.iter().map(|it| it.name.into()).collect()));
        }
        Some((kind?, None))
    }

    /// The spot of a figure, which must be one that its occupation allows.
    fn spot_of(&mut self, occupation: Option<&Occupation>) -> Option<SpotRef> {
        let (start, spot) = (self.at, self.spot()?);
        if let Some(occupation) = occupation.filter(|it| !it.is_on(spot.kind)) {
            let fitting = OCCUPATIONS.iter().find(|it| it.is_on(spot.kind)).map(|it| it.name);
            let help =
                format!("write {}, or name another spot", crate::text::any_of(fitting.into_iter().chain(["meeple"])));
            let span = self.tokens[start].span.to(self.tokens[self.at - 1].span);
            self.reject(occupation, &format!("on {}", with_article(spot.kind.name)), help, span);
        }
        Some(spot)
    }

    fn reject(&mut self, occupation: &Occupation, place: &str, help: String, span: Span) {
        let message = format!("a {} is a follower on a {}, not {place}", occupation.name, occupation.spot.name);
        self.error.get_or_insert(Problem::new(span, message, help));
    }

    fn spot(&mut self) -> Option<SpotRef> {
        let direction = Direction::from_word(self.word());
        if direction.is_some() {
            self.at += 1;
        } else {
            self.miss::<()>(|| {
                ("a direction".into(), ["north", "east", "south", "west", "inner"].map(String::from).into())
            });
        }
        let kind: &'static Kind = self.listed("a spot such as `city`", Component::kinds, |kind| kind.name)?;
        Some(SpotRef { direction, kind, cell: self.at_cell().ok()? })
    }

    /// An optional `at CELL`, which is an error only if it is begun and not finished.
    fn at_cell(&mut self) -> Result<Option<Cell>, ()> {
        if self.keyword("at").is_some() { self.cells().map(Some).ok_or(()) } else { Ok(None) }
    }

    fn figure(&mut self) -> Option<FigureRef> {
        let first = self.player();
        let is_captive = self.word() == "captured" && self.advance(()).is_some();
        let owner = first.or_else(|| is_captive.then(|| self.player()).flatten());
        let any = matches!(self.word(), "figure" | "figures");
        let (kind, occupation) = if any {
            self.advance((None, None))?
        } else {
            self.figure_kind(!is_captive).map(|it| (Some(it.0), it.1))?
        };
        let spot = if self.keyword("on").is_some() { Some(self.spot_of(occupation)?) } else { None };
        let cell = if let Some(spot) = spot { spot.cell } else { self.at_cell().ok()? };
        let is_beside_fairy = self.word() == "beside" && self.advance(()).is_some();
        if is_beside_fairy {
            self.keyword("fairy")?;
        }
        Some(FigureRef { is_captive, owner, kind, occupation, spot, cell, is_beside_fairy })
    }
}
