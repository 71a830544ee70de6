//! The picture of `carc run`: boards with their captions and scores.

use super::geometry::at;
use super::sheet::{HEADING, ICON, LegendEntry, NOTE, Panel, Sheet};
use super::text::TextStyle;
use super::{Defs, Frame, PlayerStyles, board, pieces};
use crate::check::{FileReport, Picture, Transcript, Verdict};
use crate::languages::{Language, Message, message};
use crate::narration::{self, Scene};
use crate::source::Source;
use crate::text::clipped;

/// Captions get at least this width, however small their board.
const LEAST_WIDTH: f32 = 340.0;
const MAX_CELLS: i16 = 60;
const COMPLAINT: TextStyle = TextStyle { colour: "#b3261e", ..NOTE };

/// The last board of each scenario, or every board that its transcript keeps. Nothing, if none could be played.
pub fn scenarios(files: &[FileReport], language: &Language) -> Option<String> {
    let (mut sheet, mut titles) = (Sheet::default(), Vec::new());
    for file in files {
        for verdict in &file.verdicts {
            if let Some(transcript) = &verdict.transcript {
                add_scenario(&mut sheet, &file.source, verdict, transcript, language);
                titles.push(verdict.heading.title.as_str());
            }
        }
    }
    match titles[..] {
        [] => None,
        [only] => Some(sheet.finish(only)),
        _ => Some(sheet.finish(&format!("{} scenarios", titles.len()))),
    }
}

/// One board by itself.
pub fn table(title: &str, picture: &Picture, scores: &[i32]) -> String {
    let mut sheet = Sheet::default();
    let panel = position(&mut sheet.defs, (HEADING, title), Frame::of(picture), scores, Language::english());
    sheet.place(panel);
    sheet.finish(title)
}

/// One scene by itself, for a text that has its caption.
pub fn scene(scene: &Scene<'_>, language: &Language) -> String {
    let mut sheet = Sheet::default();
    let panel = position(&mut sheet.defs, (NOTE, ""), scene.into(), scene.scores, language);
    sheet.place(panel);
    sheet.finish(&scene.text(language))
}

/// A board under its heading, with the scores and whatever else is true.
fn position(
    defs: &mut Defs,
    heading: (TextStyle, &str),
    frame: Frame<'_>,
    scores: &[i32],
    language: &Language,
) -> Panel {
    let picture = frame.picture.clone().clipped(MAX_CELLS, MAX_CELLS);
    let (extent, markup) = board::draw(Frame { picture: &picture, ..frame }, defs);
    let mut panel = Panel::new(extent.size().x.max(LEAST_WIDTH));
    if !heading.1.is_empty() {
        panel.write(heading.0, heading.1);
    }
    panel.add(&markup, at(0.0, 4.0) - extent.corner(), extent.size().y + 8.0);

    let (player_styles, mut legend) = (PlayerStyles::of(&picture.players), Vec::new());
    for (seat, (name, score)) in picture.players.iter().zip(scores).enumerate() {
        let name = narration::player(name).text(language);
        let (icon, words) = (player_styles.meeple(seat, ICON, defs), format!("{} {score}", clipped(&name)));
        legend.push(LegendEntry { icon, style: TextStyle::PLAIN, words });
    }
    for (name, icon) in pieces::key(&picture, ICON) {
        legend.push(LegendEntry { icon, style: NOTE, words: Message::Noun(name.into()).text(language) });
    }
    panel.legend(legend);
    if !picture.facts.is_empty() {
        panel.write(NOTE, &picture.facts.join("; "));
    }
    if picture.is_clipped {
        panel.write(NOTE, &message!("Only part of the board is shown.").text(language));
    }
    panel
}

fn add_scenario(sheet: &mut Sheet, source: &Source, verdict: &Verdict, transcript: &Transcript, language: &Language) {
    let title = &verdict.heading.title;
    let mut panels = Vec::new();
    if transcript.records.iter().any(|record| record.picture.is_some()) {
        sheet.heading(title);
        for scene in narration::scenes(source, transcript).iter().filter(|scene| !scene.is_expectation) {
            let first = format!("{}. {}", panels.len() + 1, scene.sentences[0].words.text(language));
            let mut panel = position(&mut sheet.defs, (TextStyle::PLAIN, &first), scene.into(), scene.scores, language);
            for told in &scene.sentences[1..] {
                panel.write(TextStyle::PLAIN, &told.words.text(language));
            }
            panels.push(panel);
        }
    } else {
        let end = Frame::of(&transcript.end);
        panels.push(position(&mut sheet.defs, (HEADING, title), end, &transcript.scores, language));
    }
    // A picture travels without the exit status, so it says itself that the scenario does not hold.
    if let (Some(last), Some(first)) = (panels.last_mut(), verdict.diagnostics.first()) {
        last.write(COMPLAINT, &format!("{}: {}", verdict.status, first.summary()));
    }
    for panel in panels {
        sheet.place(panel);
    }
}
