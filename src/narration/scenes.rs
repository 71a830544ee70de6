//! A played scenario as scenes: each is one board, with the sentences of what led to it and nothing else.

use super::Narrator;
use crate::board::{Cell, PartId, Tile};
use crate::check::{LineRecord, Picture, RecordKind, Transcript};
use crate::game::{Event, Objection, Ruling};
use crate::lang::{LineKind, Step};
use crate::languages::{Language, Message, message};
use crate::rules::words::{Flow, Meaning, Value};
use crate::source::{Source, Span};

/// One sentence.
pub struct Told<'a> {
    pub words: Message,
    /// More about it in English, such as how a score was made up.
    pub detail: Option<&'a str>,
    pub ruling: Option<Ruling>,
    pub is_scoring: bool,
}

pub struct Scene<'a> {
    /// The line that it comes from.
    pub span: Span,
    pub kind: RecordKind,
    /// What opened the block that it is in: a turn, final scoring, or else its own kind.
    pub block: RecordKind,
    /// Counts the blocks, so that two turns of one player can be told apart.
    pub block_number: usize,
    /// Whether its step was played, or its check held.
    pub held: bool,
    /// There is at least one.
    pub sentences: Vec<Told<'a>>,
    pub picture: &'a Picture,
    pub scores: &'a [i32],
    pub marked: &'a [Cell],
    /// If its step was refused, the tiles that it would have laid.
    pub refused: Option<Vec<(Cell, Tile)>>,
    /// Whether a player does something in it, or tries to.
    pub has_step: bool,
    /// It only checks what the scenes before it have shown.
    pub is_expectation: bool,
}

impl Scene<'_> {
    /// "Red's turn", where it is in a turn or in final scoring.
    pub fn heading(&self) -> Option<Message> {
        match self.block {
            RecordKind::Turn(who) => {
                Some(message!("{0}’s turn", super::player(&self.picture.players[who.seat()])).capital())
            }
            RecordKind::FinalScoring => Some(message!("Final scoring")),
            _ => None,
        }
    }

    pub fn text(&self, language: &Language) -> String {
        self.sentences.iter().map(|told| told.words.text(language)).collect::<Vec<_>>().join(" ")
    }
}

/// The transcript has kept the board after each step.
pub fn scenes<'a>(source: &Source, transcript: &'a Transcript) -> Vec<Scene<'a>> {
    let narrator = Narrator::new(&transcript.end.players);
    let mut teller = Teller { source, narrator, scenes: Vec::new(), picture: &transcript.end, closed: Vec::new() };
    for (number, block) in transcript.blocks().enumerate() {
        for record in block {
            teller.add(record, block[0].kind, number);
        }
    }
    teller.scenes
}

struct Teller<'a, 's> {
    source: &'s Source,
    narrator: Narrator<'a>,
    scenes: Vec<Scene<'a>>,
    picture: &'a Picture,
    /// The features whose closing has been told.
    closed: Vec<PartId>,
}

impl<'a> Teller<'a, '_> {
    fn add(&mut self, record: &'a LineRecord, block: RecordKind, block_number: usize) {
        let mut completions = record.completions.iter().copied();
        let mut tell = |event: &'a Event| {
            let mut is_scoring = false;
            let closer = || {
                is_scoring = true;
                let feature = completions.next().flatten().filter(|it| !self.closed.contains(it))?;
                self.closed.push(feature);
                Some(record.player)
            };
            let words = self.narrator.event(event, closer);
            Told { words, detail: event.detail.as_deref(), ruling: Some(event.ruling), is_scoring }
        };
        let mut sentences: Vec<_> = record.events.iter().map(&mut tell).collect();
        let scene = |sentences, picture, scores| Scene {
            span: record.span,
            kind: record.kind,
            block,
            block_number,
            held: true,
            sentences,
            picture,
            scores,
            marked: &record.cells,
            refused: None,
            has_step: false,
            is_expectation: false,
        };
        if let Some(lead_up) = &record.lead_up {
            let span = self.scenes.last().map_or(record.span, |cause| cause.span);
            let earlier = scene(sentences.drain(..lead_up.events).collect(), &lead_up.picture, &lead_up.scores);
            self.push(Scene { span, kind: RecordKind::Close, marked: &lead_up.picture.marked, ..earlier });
        }
        self.picture = record.picture.as_ref().unwrap_or(self.picture);
        sentences.splice(..0, self.opening(record));
        let refused = record.line.as_ref().and_then(LineKind::step).filter(|_| !record.objections.is_empty());
        let has_step = refused.is_some() || record.events.iter().any(|event| event.step_of.is_some());
        let is_expectation = matches!(record.line, Some(LineKind::Expect { .. }));
        let plain = scene(sentences, self.picture, &record.scores);
        self.push(Scene { held: record.held, refused: refused.map(tiles_of), has_step, is_expectation, ..plain });
    }

    /// What only tidies up, as by moving a scoring figure, belongs to the scene that made it necessary.
    fn push(&mut self, scene: Scene<'a>) {
        let facts = |scene: &Scene<'a>| scene.picture.pieces.iter().map(|piece| &piece.fact);
        let is_automatic = scene.kind == RecordKind::Close && scene.held;
        match self.scenes.last_mut() {
            _ if scene.sentences.is_empty() => {}
            Some(last)
                if is_automatic
                    && last.kind == RecordKind::Step
                    && last.scores == scene.scores
                    && facts(last).eq(facts(&scene)) =>
            {
                last.sentences.extend(scene.sentences);
                last.picture = scene.picture;
            }
            _ => self.scenes.push(scene),
        }
    }

    /// What a line says besides its events.
    fn opening(&self, record: &'a LineRecord) -> Vec<Told<'a>> {
        let step = |step: &Step| self.narrator.step(&step.sentence, step.actor.unwrap_or(record.player));
        let written = || self.source.slice(record.span);
        let words = match &record.line {
            None => {
                let figures = self.picture.pieces.iter().filter(|piece| piece.is_players_figure());
                let figures = figures.filter_map(|piece| self.narrator.written_fact(&piece.fact));
                std::iter::once(message!("The set-up.")).chain(figures).collect()
            }
            Some(LineKind::Step(it) | LineKind::Legal(it) | LineKind::Illegal { step: it, .. })
                if !record.objections.is_empty() =>
            {
                vec![message!("Not allowed: {0}", step(it))]
            }
            Some(LineKind::Step(it)) if matches!(it.sentence.phrase.meaning, Meaning::Flow(Flow::Pass)) => {
                vec![step(it)]
            }
            Some(LineKind::Legal(it)) if record.held => vec![message!("This would be allowed: {0}", step(it))],
            Some(LineKind::Illegal { step: it, .. }) => vec![message!("This would be allowed: {0}", step(it))],
            Some(LineKind::Expect { fact, holds }) => {
                let plain = fact.areas.is_empty().then(|| self.narrator.fact(&fact.sentence, *holds)).flatten();
                let words = plain.unwrap_or_else(|| format!("“{}”", written()).into());
                vec![if record.held {
                    message!("Checked: {0}", words)
                } else {
                    message!("Expected, but not so: {0}", words)
                }]
            }
            Some(_) if !record.held => vec![message!("Play cannot go on at “{0}”.", written())],
            Some(_) => Vec::new(),
        };
        let reason = |it: &Objection| Told {
            words: message!("The reason: {0}.", it.reason.as_str()),
            detail: None,
            ruling: Some(it.ruling),
            is_scoring: false,
        };
        let own = words.into_iter().map(|words| Told { words, detail: None, ruling: None, is_scoring: false });
        own.chain(record.objections.iter().map(reason)).collect()
    }
}

fn tiles_of(step: &Step) -> Vec<(Cell, Tile)> {
    let laid =
        |pair: &[Value]| if let [Value::Tile(tile), Value::Cell(cell)] = *pair { Some((cell, tile)) } else { None };
    step.sentence.values.windows(2).filter_map(laid).collect()
}
