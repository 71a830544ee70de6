//! A played scenario: a board that steps through it, with the scores and the sentences of each step.

use std::ops::Range;

use maud::{Markup, PreEscaped, html};

use super::Site;
use super::case::ROOT;
use crate::check::{RecordKind, Transcript};
use crate::draw::safe;
use crate::draw::svg::{Defs, PlayerStyles, Slideshow};
use crate::languages::{Message, message};
use crate::narration::{self, Scene};
use crate::rules::about;
use crate::source::{Source, Span};

/// A saved game has many more, and would make a page too large for a phone.
const MAX_SCENES: usize = 200;

/// A scenario, or a stretch of a long one.
pub struct Play<'a> {
    site: &'a Site<'a>,
    source: &'a Source,
    scenes: Vec<Scene<'a>>,
    /// Where it is one of two ways of playing: the line to open at.
    focus: Option<Span>,
    /// The lines of the file that belong to it.
    pub lines: Range<usize>,
}

impl<'a> Play<'a> {
    /// The whole scenario, in as many stretches as it needs.
    pub fn all(site: &'a Site<'a>, source: &'a Source, transcript: &'a Transcript) -> Vec<Play<'a>> {
        let (mut rest, mut all) = (narration::scenes(source, transcript).into_iter().peekable(), Vec::new());
        let mut first = 0;
        while rest.peek().is_some() {
            let scenes = rest.by_ref().take(MAX_SCENES).collect();
            let end = rest.peek().map_or(usize::MAX, |next| source.line_of(next.span));
            all.push(Play { site, source, scenes, focus: None, lines: std::mem::replace(&mut first, end)..end });
        }
        all
    }

    /// The stretch around a line, as one of two ways of playing. The checks were written for one way, so they are left out.
    pub fn around(site: &'a Site<'a>, source: &'a Source, transcript: &'a Transcript, focus: Span) -> Play<'a> {
        let mut scenes = narration::scenes(source, transcript);
        scenes.retain(|scene| !scene.is_expectation);
        let (middle, reach) = (scenes.iter().rposition(|it| it.span.start <= focus.start).unwrap_or(0), MAX_SCENES / 4);
        let start = middle.saturating_sub(reach);
        let first = if start == 0 { 0 } else { source.line_of(scenes[start].span) };
        let end = scenes.get(middle + reach).map_or(usize::MAX, |next| source.line_of(next.span));
        let scenes = scenes.into_iter().take(middle + reach).skip(start).collect();
        Play { site, source, scenes, focus: Some(focus), lines: first..end }
    }

    pub fn markup(&self, defs: &mut Defs) -> Markup {
        let scenes = &self.scenes;
        let focused = self.focus.and_then(|focus| scenes.iter().rposition(|scene| scene.span.start <= focus.start));
        let opens_at = focused.or_else(|| scenes.iter().position(|scene| !scene.held)).unwrap_or(0);
        let slideshow = Slideshow { frames: scenes.iter().map(Into::into).collect(), opens_at };
        let (site, players) = (self.site, &scenes[0].picture.players);
        let player_styles = PlayerStyles::of(players);
        html! {
            div.play data-step=(opens_at) {
                div.table { (PreEscaped(slideshow.draw(&message!("The board at this step").text(site.language()), defs))) }
                ul.scores {
                    @for (seat, name) in players.iter().enumerate() {
                        li { (PreEscaped(player_styles.icon(seat, defs))) bdi { (site.say(&narration::player(name))) } " " b { (scenes[opens_at].scores[seat]) } }
                    }
                }
                ol.steps { @for scene in scenes { (self.step(scene)) } }
                @let key = slideshow.key();
                @if !key.is_empty() {
                    ul.key { @for (name, icon) in key { li { (PreEscaped(icon)) (site.say(&Message::Noun(name.into()))) } } }
                }
            }
        }
    }

    fn step(&self, scene: &Scene<'_>) -> Markup {
        let (site, picture) = (self.site, scene.picture);
        let scores: Vec<_> = scene.scores.iter().map(i32::to_string).collect();
        html! {
            li data-line=(self.source.line_of(scene.span)) data-scores=(scores.join(" ")) {
                @if let Some(heading) = scene.heading() { p.turn { (site.say(&heading)) } }
                @for (at, told) in scene.sentences.iter().enumerate() {
                    p.said[at == 0].refusal[at == 0 && scene.refused.is_some()] {
                        @if at == 0 && !scene.held && self.focus.is_none() { b.bad { "✗ " } }
                        (site.say(&told.words))
                        @if let Some(detail) = told.detail { " " span.detail { "(" (safe(detail)) ")" } }
                        @if let Some(ruling) = told.ruling { " " (site.ruling_id(ROOT, about(ruling))) }
                    }
                }
                @if !picture.facts.is_empty() && scene.kind != RecordKind::Check { p.facts { (safe(&picture.facts.join("; "))) } }
                @if picture.is_clipped { p.facts { (site.say(&message!("Only part of the board is shown."))) } }
            }
        }
    }
}
