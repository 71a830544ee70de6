//! A chart of level bars that fits a phone. It has its own background, so it suits a light or a dark page.

use super::geometry::at;
use super::sheet::{HEADING, NOTE, Panel, Sheet};
use super::text::TextStyle;
use super::{FAINT_INK, INK};
use crate::text::clipped_to;

/// With the sheet's margins it makes 390.
const WIDTH: f32 = 350.0;
const ROW_HEIGHT: f32 = 40.0;
/// Blue and orange differ for colour-blind readers too.
const RISE: &str = "#2b74b8";
const FALL: &str = "#d9741a";
const GREY: &str = "#c4bdaf";
const SUBHEADING: TextStyle = TextStyle { size: 14.0, ..HEADING };

pub struct Chart {
    pub title: String,
    pub subtitle: String,
    pub sections: Vec<Section>,
    /// How to read it.
    pub key: &'static str,
}

/// Bars on one scale.
pub struct Section {
    pub heading: String,
    pub bars: Vec<Bar>,
}

pub struct Bar {
    pub label: String,
    /// Its figures.
    pub words: String,
    pub value: f32,
    /// How far its line reaches on either side of the value.
    pub margin: f32,
    pub is_coloured: bool,
}

impl Chart {
    pub fn svg(&self) -> String {
        let (mut panel, mut sheet) = (Panel::new(WIDTH), Sheet::default());
        panel.write(HEADING, &self.title);
        panel.write(NOTE, &self.subtitle);
        for section in &self.sections {
            panel.skip(12.0);
            panel.write(SUBHEADING, &section.heading);
            section.draw(&mut panel);
        }
        panel.skip(8.0);
        panel.write(NOTE, self.key);
        sheet.place(panel);
        sheet.finish(&self.title)
    }
}

impl Section {
    fn draw(&self, panel: &mut Panel) {
        // The scale reaches at least 1 each way that is used, so that a tiny change does not look large.
        let reach = |sign: f32| {
            let furthest = self.bars.iter().map(|it| sign * it.value + it.margin).fold(0.0, f32::max);
            if furthest > 0.0 { furthest.max(1.0) } else { 0.0 }
        };
        let (left, right) = (reach(-1.0), reach(1.0));
        let x = |value: f32| if left + right > 0.0 { WIDTH * (value + left) / (left + right) } else { WIDTH / 2.0 };
        for Bar { label, words, value, margin, is_coloured } in &self.bars {
            let style = TextStyle { is_bold: *is_coloured, ..TextStyle::PLAIN };
            let room = (WIDTH - TextStyle::PLAIN.width(words)) / style.width("n");
            let fill = [GREY, if *value < 0.0 { FALL } else { RISE }][usize::from(*is_coloured)];
            let (zero, end, low, high) = (x(0.0), x(*value), x(value - margin), x(value + margin));
            let markup = format!(
                "{}<g text-anchor=\"end\">{}</g>\
                 <path d=\"M0 27H{WIDTH}\" stroke=\"{GREY}\" stroke-width=\"0.5\"/>\
                 <path d=\"M{zero:.1} 21H{end:.1}V33H{zero:.1}z\" fill=\"{fill}\" stroke=\"none\"/>\
                 <path d=\"M{zero:.1} 19V35\" stroke=\"{FAINT_INK}\"/>\
                 <path d=\"M{low:.1} 27H{high:.1}\" stroke=\"{INK}\" stroke-width=\"1.5\" stroke-linecap=\"butt\"/>",
                style.set(&clipped_to(label, room as usize), at(0.0, 10.0)),
                TextStyle::PLAIN.set(words, at(WIDTH, 10.0)),
            );
            panel.add(&markup, at(0.0, 0.0), ROW_HEIGHT);
        }
    }
}
