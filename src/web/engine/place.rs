//! The game at the cursor.

use serde::Deserialize;

use super::problems::{Failure, byte_at};
use crate::check::{Detail, Judge, Transcript};
use crate::game::Event;
use crate::lang::{Document, Fact, Line, LineKind, Scenario, Step, read_fact, read_step};
use crate::languages::Language;
use crate::narration::Narrator;
use crate::rules::words::Sentence;
use crate::rules::{Catalogue, Game, default_rulebook};
use crate::source::{Problem, Source, Span};

/// A moment of a scenario.
#[derive(Deserialize)]
pub struct At {
    pub text: String,
    pub cursor: usize,
    /// How many pauses and optional decisions are passed after the cursor. They are written only once a line needs them.
    pub skip: usize,
    /// The code of the language that sentences are wanted in.
    #[serde(default)]
    pub language: String,
}

impl At {
    pub fn language(&self) -> &'static Language {
        Language::find(&self.language).unwrap_or(Language::english())
    }

    /// The document, and the index of the scenario at the cursor.
    pub fn scenario(&self) -> Result<(Document, usize), Failure> {
        let document = Document::read("", self.text.as_bytes());
        match scenario_at(document.extents(), byte_at(&document.source.text, self.cursor)) {
            Some(index) => Ok((document, index)),
            None => Err(document.problems.into_iter().next().expect("to have no scenario is a problem").into()),
        }
    }
}

/// The last scenario that starts before a place, or else the first.
pub fn scenario_at(extents: impl ExactSizeIterator<Item = Span>, place: usize) -> Option<usize> {
    (extents.len() > 0).then(|| extents.filter(|it| it.range().start <= place).count().saturating_sub(1))
}

pub struct Place {
    pub document: Document,
    pub index: usize,
    pub scenario: Scenario,
    /// How many lines of the script are played. It stops before `stop`, and before a step that is refused.
    pub played: usize,
    pub transcript: Transcript,
    /// The game after those lines.
    pub written: Game,
    pub skip: usize,
    /// The game in which the next step is played: between turns the next has begun, and the skipped stops are passed.
    pub next: Game,
    /// What happened on the way there.
    pub skipped: Vec<Event>,
    pub language: &'static Language,
}

pub fn judge() -> Judge {
    Judge { detail: Detail::Events, wants_checks: false, ..Judge::new(default_rulebook()) }
}

impl Place {
    pub fn at(at: &At) -> Result<Place, Failure> {
        let (document, index) = at.scenario()?;
        let (source, scenario) = (&document.source, document.scenario(index, &Catalogue::default()));
        let cursor = byte_at(&source.text, at.cursor);
        // The first statement of the cursor's line counts wherever the cursor is.
        let line = source.line_around((cursor..cursor).into());
        let limit = cursor.max(line.range().end + 1 - source.slice(line).trim_start().len()) as u32;
        let wanted = scenario.script.iter().take_while(|it| it.span.start < limit).count();
        Ok(Place { language: at.language(), ..Place::after(document, index, scenario, wanted, at.skip)? })
    }

    /// The place in a text that has just been changed.
    pub fn within(text: &str, index: usize, played: usize, skip: usize) -> Result<Place, Failure> {
        let document = Document::read("", text.as_bytes());
        if index >= document.titles().len() {
            return Err(Failure::new("this change would spoil the scenario", "make it in the text"));
        }
        let scenario = document.scenario(index, &Catalogue::default());
        Place::after(document, index, scenario, played, skip)
    }

    fn after(
        document: Document,
        index: usize,
        scenario: Scenario,
        wanted: usize,
        skip: usize,
    ) -> Result<Place, Failure> {
        let source = &document.source;
        let script_start = scenario.script.first().map_or(0, |first| first.span.start);
        let errors = scenario.problems.iter().filter_map(|it| it.span);
        let first_error = errors.filter(|&it| it.start >= script_start && source.slice(it) != "{").min();
        let is_sound = |line: &&Line| !line.is_stop() && first_error.is_none_or(|it| line.span.start < it.start);
        let mut cut = Scenario { problems: Vec::new(), ..scenario.clone() };
        cut.script.truncate(scenario.script.iter().take(wanted).take_while(is_sound).count());
        let (transcript, written) = loop {
            match judge().play_through(source, &cut) {
                Some((transcript, _)) if transcript.was_refused() => cut.script.truncate(transcript.records.len() - 2),
                Some(played) => break played,
                None => {
                    let verdict = judge().judge_quickly(source, &scenario);
                    return Err(verdict.diagnostics.first().expect("a set-up fails for a reason").into());
                }
            }
        };
        let (played, next) = (cut.script.len(), written.clone());
        let mut place = Place {
            document,
            index,
            scenario,
            played,
            transcript,
            written,
            skip,
            next,
            skipped: Vec::new(),
            language: Language::english(),
        };
        place.next = place.begun();
        place.skip = (0..skip).take_while(|_| place.next.pass()).count();
        place.skipped = place.next.take_events();
        Ok(place)
    }

    pub fn source(&self) -> &Source {
        &self.document.source
    }

    /// The game that the board shows.
    pub fn shown(&self) -> &Game {
        if self.skip > 0 { &self.next } else { &self.written }
    }

    /// The written game, with its next turn begun if the cursor is in none.
    pub fn begun(&self) -> Game {
        let mut game = self.written.clone();
        if !self.is_in_block() {
            game.begin_turn();
        }
        game
    }

    pub fn is_in_block(&self) -> bool {
        let is_brace = |it: &&Line| matches!(it.kind, LineKind::BeginTurn(_) | LineKind::EndGame | LineKind::Close);
        self.scenario.script[..self.played].iter().rfind(is_brace).is_some_and(|it| !matches!(it.kind, LineKind::Close))
    }

    /// The lines that are not played yet.
    pub fn ahead(&self) -> &[Line] {
        &self.scenario.script[self.played..]
    }

    /// Where the cursor stands once so many lines are played.
    pub fn cursor_after(&self, played: usize) -> u32 {
        played.checked_sub(1).map_or(self.scenario.heading.span, |last| self.scenario.script[last].span).end
    }

    /// A step in the reader's language. In English its own words are plain enough, and shorter.
    pub fn translate_step(&self, Step { actor, sentence }: &Step) -> Option<String> {
        let player = actor.unwrap_or(self.next.turn.player);
        self.narrator().map(|it| it.step(sentence, player).text(self.language))
    }

    pub fn translate_fact(&self, sentence: &Sentence, holds: bool) -> Option<String> {
        Some(self.narrator()?.fact(sentence, holds)?.text(self.language))
    }

    fn narrator(&self) -> Option<Narrator<'_>> {
        (self.language.code != Language::english().code).then(|| Narrator::new(&self.scenario.players))
    }

    pub fn step(&self, text: &str) -> Result<Step, Problem> {
        read_step(&Source::new("", text), self.scenario.uses, &self.scenario.players)
    }

    pub fn fact(&self, text: &str, is_given: bool) -> Result<Fact, Problem> {
        read_fact(&Source::new("", text), self.scenario.uses, &self.scenario.players, is_given)
    }
}
