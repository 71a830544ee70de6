//! A played scenario: a board that steps through it, with the scores and the reasons at each step.

use maud::{Markup, PreEscaped, html};

use super::layout;
use crate::check::{LineRecord, Picture, RecordKind, Transcript};
use crate::draw::safe;
use crate::draw::svg::{Defs, Frame, PlayerStyles, Slideshow};
use crate::rules::{about, find_ruling};
use crate::source::{Source, Span};

/// A line that the viewer stops at, and the board after it.
struct Step<'a> {
    record: &'a LineRecord,
    picture: &'a Picture,
    /// What opened the block that it is in.
    block: RecordKind,
}

pub struct Play<'a> {
    pub source: &'a Source,
    pub transcript: &'a Transcript,
    /// The way from the page to the top of the casebook.
    pub root: &'static str,
    /// The line to open at, if not the first that fails or else the set-up.
    pub focus: Option<Span>,
}

impl Play<'_> {
    fn steps(&self) -> Vec<Step<'_>> {
        let (mut steps, mut picture) = (Vec::new(), &self.transcript.end);
        for (block, record) in self.transcript.blocks().flat_map(|all| all.iter().map(|record| (all[0].kind, record))) {
            picture = record.picture.as_ref().unwrap_or(picture);
            let is_brace = matches!(record.kind, RecordKind::Turn(_) | RecordKind::Close);
            if !is_brace || !record.events.is_empty() || !record.held || Some(record.span) == self.focus {
                steps.push(Step { record, picture, block });
            }
        }
        steps
    }

    pub fn markup(&self, defs: &mut Defs) -> Markup {
        let steps = self.steps();
        let focused = steps.iter().rposition(|step| Some(step.record.span) == self.focus);
        let opens_at = focused.or_else(|| steps.iter().position(|step| !step.record.held)).unwrap_or(0);
        let frames = steps
            .iter()
            .map(|step| Frame { picture: step.picture, marked: &step.record.cells, refused: None })
            .collect();
        let board = Slideshow { frames, opens_at }.draw("The board at this step", defs);
        let players = &self.transcript.end.players;
        let player_styles = PlayerStyles::of(players);
        html! {
            div.play data-step=(opens_at) {
                div.table { (PreEscaped(board)) }
                ul.scores aria-label="Scores" {
                    @for (seat, name) in players.iter().enumerate() {
                        li { (PreEscaped(player_styles.icon(seat, defs))) bdi { (safe(name)) } " " b { (steps[opens_at].record.scores[seat]) } }
                    }
                }
                ol.steps {
                    @for step in &steps { (self.step(step)) }
                }
            }
        }
    }

    fn step(&self, Step { record, picture, block }: &Step<'_>) -> Markup {
        let scores: Vec<_> = record.scores.iter().map(i32::to_string).collect();
        let pieces = picture.pieces.iter().map(|piece| piece.fact.as_str()).collect::<Vec<_>>().join("; ");
        let line = self.source.slice(record.span);
        // An event that only repeats its line adds nothing but its ruling.
        let (echoes, events): (Vec<_>, Vec<_>) = record
            .events
            .iter()
            .partition(|it| line.ends_with(&it.text) && it.step_of.is_some() && it.detail.is_none());
        let objected = || record.objections.iter().map(|it| it.ruling);
        let find = |id: &str| objected().find(|&it| about(it).id == id.trim()).or_else(|| find_ruling(id.trim()));
        let (said, because) =
            line.split_once(" because ").filter(|(_, ids)| ids.split(',').all(|id| find(id).is_some())).unzip();
        let named = because.into_iter().flat_map(|ids| ids.split(',')).filter_map(find);
        let cite = |ruling| html! { " " (layout::ruling_id(self.root, &about(ruling).id)) };
        html! {
            li data-line=(self.source.line_of(record.span)) data-scores=(scores.join(" ")) {
                p.said {
                    @match block {
                        RecordKind::Turn(player) => { span.turn { bdi { (safe(&picture.players[player.seat()])) } "’s turn" } " " },
                        RecordKind::FinalScoring => { span.turn { "Final scoring" } " " },
                        _ => {},
                    }
                    @if !record.held { b.bad { "✗ " } } @else if record.kind == RecordKind::Check { b.good { "✓ " } }
                    @match record.kind {
                        RecordKind::Setup => "The set-up",
                        RecordKind::Turn(_) | RecordKind::FinalScoring => "begins",
                        RecordKind::Close => "ends",
                        RecordKind::Step | RecordKind::Check => code { (safe(said.unwrap_or(line))) @if said.is_some() { " because" } },
                    }
                    @for ruling in echoes.iter().map(|event| event.ruling).chain(named) { (cite(ruling)) }
                }
                @if !events.is_empty() {
                    ul.events {
                        @for event in events {
                            li {
                                @if let Some(player) = event.step_of { bdi { (safe(&picture.players[player.seat()])) } ": " }
                                (safe(&event.text))
                                @if let Some(detail) = &event.detail { span.detail { " (" (safe(detail)) ")" } }
                                (cite(event.ruling))
                            }
                        }
                    }
                }
                @if !record.objections.is_empty() {
                    ul.events {
                        @for objection in &record.objections { li { "Refused: " (safe(&objection.reason)) (cite(objection.ruling)) } }
                    }
                }
                @if !picture.facts.is_empty() { p.facts { (safe(&picture.facts.join("; "))) } }
                @if picture.is_clipped { p.facts { "Only part of the board is shown." } }
                @if record.kind == RecordKind::Setup && !pieces.is_empty() { p.facts { (safe(&pieces)) } }
            }
        }
    }
}
