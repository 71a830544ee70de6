//! All that the app shows of one moment, whatever is selected.

use serde_json::{Value, json};

use super::place::Place;
use super::problems::{Offsets, ruling, ruling_under};
use super::{Answer, offers, setup};
use crate::board::{Cell, Tile};
use crate::check::{Picture, RecordKind};
use crate::draw::svg::{self, Defs, LiveTile, PlayerStyles, live_pieces};
use crate::game::{Event, Waiting};
use crate::lang::{Line, LineKind};
use crate::languages::Language;
use crate::narration::Narrator;
use crate::rules::words::SpotRef;
use crate::rules::{Catalogue, Game};
use crate::{Markup, Rulebook, Suite};

/// How many columns and rows are drawn.
const MAX_CELLS: i16 = 80;

pub fn view(place: &Place, seed: u64) -> Value {
    let (game, offsets, mut defs) = (place.shown(), Offsets::of(place.source()), Defs::default());
    let (heading, styles, catalogue) = (&place.scenario.heading, PlayerStyles::of(game.names()), Catalogue::default());
    let player =
        |(seat, name)| json!({"name": name, "score": game.score_list()[seat], "icon": styles.icon(seat, &mut defs)});
    let players: Value = game.names().iter().enumerate().map(player).collect();
    let line = |(index, line): (usize, &Line)| {
        let kind = match line.kind {
            LineKind::BeginTurn(_) | LineKind::EndGame => "open",
            LineKind::Close => "close",
            _ if line.is_check() => "check",
            _ => "step",
        };
        json!({"kind": kind, "text": place.source().slice(line.span), "cursor": offsets.at(place.cursor_after(index + 1))})
    };
    let cited = heading.rulings.iter().filter_map(|id| catalogue.get(id));
    json!({
        "scenario": place.index,
        "title": heading.title,
        "rulings": cited.map(|it| ruling_under(it, it.default_reading())).collect::<Value>(),
        "sources": heading.sources,
        "uses": place.scenario.uses.components().map(|it| it.name).collect::<Value>(),
        "givens": setup::givens(place, None),
        "players": players,
        "start": offsets.at(place.cursor_after(0)),
        "lines": place.scenario.script.iter().enumerate().map(line).collect::<Value>(),
        "played": place.played,
        "skip": place.skip,
        "isOver": game.waiting() == Waiting::Over,
        "board": board(game, &mut defs),
        "events": events(place),
        "next": offers::next(place, seed, &mut defs),
        "defs": drawings(&defs),
    })
}

pub fn cell(cell: Cell) -> Value {
    json!([cell.x, cell.y])
}

/// What pictures link to, by id.
pub fn drawings(defs: &Defs) -> Value {
    defs.entries().collect()
}

fn picture_of(game: &Game) -> Picture {
    Picture::of(game, game.turn.tiles().map(|tile| game.board.cell(tile)).collect()).clipped(MAX_CELLS, MAX_CELLS)
}

pub fn board(game: &Game, defs: &mut Defs) -> Value {
    let picture = picture_of(game);
    let tile = |&(at, tile): &(Cell, Tile)| {
        let parts: Value = (0..tile.parts().len()).map(|part| SpotRef::name(tile, part)).collect();
        json!({"cell": cell(at), "text": tile.text(), "parts": parts, "face": LiveTile::of(tile, defs)})
    };
    let tiles: Value = picture.tiles.iter().map(tile).collect();
    json!({
        "tiles": tiles,
        "pieces": live_pieces(&picture, defs),
        "latest": picture.marked.iter().copied().map(cell).collect::<Value>(),
        "open": game.board.open_cells().filter(|_| !picture.is_clipped).map(cell).collect::<Value>(),
        "facts": picture.facts,
    })
}

/// What has happened since the latest turn began.
pub fn latest_events(place: &Place) -> impl Iterator<Item = &Event> {
    let records = &place.transcript.records;
    let opening = records.iter().rposition(|it| matches!(it.kind, RecordKind::Turn(_) | RecordKind::FinalScoring));
    let skipped = place.skipped.iter().filter(|_| place.skip > 0);
    records[opening.unwrap_or(0)..].iter().flat_map(|it| &it.events).chain(skipped)
}

fn events(place: &Place) -> Value {
    latest_events(place).map(|it| event(it, &place.written, place.language)).collect()
}

pub fn event(event: &Event, game: &Game, language: &Language) -> Value {
    json!({
        "text": Narrator::new(game.names()).event(event, || None).text(language),
        "isStep": event.step_of.is_some(),
        "detail": event.detail,
        "ruling": ruling(event.ruling, &game.rulebook),
    })
}

/// The board as an SVG document.
pub fn picture(place: &Place) -> Value {
    svg::table(&place.scenario.heading.title, &picture_of(place.shown()), &place.shown().score_list()).into()
}

/// The scenario in plain sentences with its pictures, ready to paste.
pub fn example(place: &Place, markup: &str) -> Answer {
    let markup = match markup {
        "bbcode" => Markup::BbCode,
        "markdown" => Markup::Markdown,
        _ => Markup::MediaWiki,
    };
    let text = place.document.standalone(&place.scenario, &[], &Catalogue::default());
    let language = crate::Language::find(place.language.code).unwrap_or_default();
    let example = Suite::new([("scenario.carc", text)], &Rulebook::new()).worked_example(markup, language, "")?;
    let pictures = example.pictures.iter().map(|(name, svg)| json!({"name": name, "svg": svg}));
    Ok(json!({"text": example.text, "pictures": pictures.collect::<Value>()}))
}
