//! A whole SVG document, of panels that are laid out in rows.

use std::fmt::Write;

use super::geometry::{Point, at};
use super::text::{TextStyle, escaped};
use super::{Defs, FAINT_INK, PAPER, PEN};

const MARGIN: f32 = 20.0;
const ROW_WIDTH: f32 = 1100.0;
const MAX_LINES: usize = 8;
/// The centre of the drawing in an entry of a legend.
pub const ICON: Point = at(15.0, 16.0);

pub const HEADING: TextStyle = TextStyle { size: 16.0, is_bold: true, ..TextStyle::PLAIN };
pub const NOTE: TextStyle = TextStyle { size: 12.0, colour: FAINT_INK, ..TextStyle::PLAIN };

/// A small drawing and what it stands for.
pub struct LegendEntry {
    /// Its markup, centred on [`ICON`].
    pub icon: String,
    pub style: TextStyle,
    pub words: String,
}

/// A rectangle of the sheet, filled from the top down.
pub struct Panel {
    size: Point,
    markup: String,
}

impl Panel {
    pub fn new(width: f32) -> Panel {
        Panel { size: at(width, 0.0), markup: String::new() }
    }

    pub fn write(&mut self, style: TextStyle, text: &str) {
        let mut lines = style.wrap(text, self.size.x);
        if lines.len() > MAX_LINES {
            lines.splice(MAX_LINES.., ["…".into()]);
        }
        for line in lines {
            self.markup += &style.set(&line, at(0.0, self.size.y + style.size * 0.7));
            self.size.y += (style.size * 1.4).round();
        }
    }

    /// Small drawings, each with its words, in as many rows as they need.
    pub fn legend(&mut self, entries: Vec<LegendEntry>) {
        let (row_height, mut x) = (36.0, 0.0);
        for LegendEntry { icon, style, words } in entries {
            let width = 34.0 + style.width(&words);
            if x > 0.0 && x + width > self.size.x {
                (x, self.size.y) = (0.0, self.size.y + row_height);
            }
            self.add(&(icon + &style.set(&words, at(34.0, ICON.y))), at(x, 0.0), 0.0);
            self.size.x = self.size.x.max(width);
            x += width + 12.0;
        }
        self.size.y += row_height;
    }

    pub fn skip(&mut self, height: f32) {
        self.size.y += height;
    }

    pub fn add(&mut self, markup: &str, offset: Point, height: f32) {
        let _ = writeln!(self.markup, r#"<g transform="translate({})">{markup}</g>"#, offset + at(0.0, self.size.y));
        self.size.y += height;
    }
}

#[derive(Default)]
pub struct Sheet {
    pub defs: Defs,
    body: String,
    /// Where the next panel goes.
    cursor: Point,
    size: Point,
}

impl Sheet {
    fn new_row(&mut self) {
        self.cursor = at(0.0, self.size.y);
    }

    pub fn place(&mut self, panel: Panel) {
        if self.cursor.x + panel.size.x > ROW_WIDTH {
            self.new_row();
        }
        let corner = self.cursor + at(MARGIN, MARGIN);
        let _ = writeln!(self.body, r#"<g transform="translate({corner})">{}</g>"#, panel.markup);
        let end = corner + panel.size;
        self.size = at(self.size.x.max(end.x), self.size.y.max(end.y));
        self.cursor.x = end.x;
    }

    pub fn heading(&mut self, text: &str) {
        let mut panel = Panel::new((HEADING.width(text) + HEADING.size).min(ROW_WIDTH));
        panel.write(HEADING, text);
        self.new_row();
        self.place(panel);
        self.new_row();
    }

    pub fn finish(self, title: &str) -> String {
        let Point { x: width, y: height } = self.size + at(MARGIN, MARGIN);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width:.0}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {width:.0} {height:.0}\" {PEN}>\n<title>{}</title>\n{}\
             <rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"{PAPER}\" stroke=\"none\"/>\n{}</svg>\n",
            escaped(title),
            self.defs.markup(),
            self.body
        )
    }
}
