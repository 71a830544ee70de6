//! The one layout of scenario text: indents, blank lines, the columns of a board and comments at the ends of lines.

use std::fmt::Write;

/// The spaces for each level of depth.
pub(super) const INDENT: usize = 2;
/// The least number of spaces before a comment at the end of a line.
const REMARK_GAP: usize = 2;
/// A longer line does not push the comments of its neighbours out of sight.
const MOST_ALIGNED: usize = 100;

#[derive(Default)]
pub(super) struct Page {
    lines: Vec<PageLine>,
}

#[derive(Default)]
struct PageLine {
    /// With its indent.
    text: String,
    is_code: bool,
    /// The comment after the code.
    remark: Option<String>,
}

impl Page {
    pub fn line(&mut self, depth: usize, code: &str) {
        self.lines.push(PageLine { text: " ".repeat(depth * INDENT) + code, is_code: true, remark: None });
    }

    /// Goes on with the latest line.
    pub fn append(&mut self, code: &str) {
        if let Some(line) = self.lines.last_mut() {
            line.text += code;
        }
    }

    /// A comment, with its `#`, on a line of its own.
    pub fn comment(&mut self, depth: usize, comment: &str) {
        self.lines.push(PageLine { text: " ".repeat(depth * INDENT) + comment.trim_end(), ..PageLine::default() });
    }

    /// A comment after the latest line, or below it if that has one already.
    pub fn remark(&mut self, depth: usize, comment: &str) {
        match self.lines.last_mut().filter(|line| line.is_code && line.remark.is_none()) {
            Some(line) => line.remark = Some(comment.trim_end().into()),
            None => self.comment(depth, comment),
        }
    }

    /// One blank line, unless it would open the file or a block, or follow another.
    pub fn blank(&mut self) {
        if self.lines.last().is_some_and(|line| !(line.text.is_empty() || line.is_code && line.text.ends_with('{'))) {
            self.lines.push(PageLine::default());
        }
    }

    /// The text, in which the remarks of neighbouring lines stand under each other.
    pub fn finish(self) -> String {
        let mut text = String::new();
        for run in self.lines.chunk_by(|one, next| one.remark.is_some() && next.remark.is_some()) {
            let column = run.iter().map(|line| width(&line.text)).filter(|&it| it <= MOST_ALIGNED).max().unwrap_or(0);
            for line in run {
                let _ = match &line.remark {
                    Some(remark) => writeln!(text, "{}{:REMARK_GAP$}{remark}", padded(&line.text, column), ""),
                    None => writeln!(text, "{}", line.text),
                };
            }
        }
        text
    }
}

/// The widths of a board's columns.
pub(super) struct Columns(Vec<usize>);

impl Columns {
    pub fn fitting<S: AsRef<str>>(rows: &[Vec<S>]) -> Columns {
        let mut widths = vec![0];
        for row in rows.iter().filter(|row| !is_rule(row)) {
            widths.resize(widths.len().max(row.len()), 0);
            for (most, slot) in widths.iter_mut().zip(row) {
                *most = width(slot.as_ref()).max(*most);
            }
        }
        Columns(widths)
    }

    /// The characters in one row.
    pub fn row_width(&self) -> usize {
        self.0.iter().map(|width| width + "|  ".len()).sum::<usize>() + "|".len()
    }

    /// A row with a slot for every column.
    pub fn row(&self, slots: &[impl AsRef<str>]) -> String {
        let (mut line, is_rule) = (String::from("|"), is_rule(slots));
        for (index, &width) in self.0.iter().enumerate() {
            let slot = slots.get(index).map_or("", AsRef::as_ref);
            let _ = if is_rule {
                let [left, right] = [slot.starts_with(':'), slot.ends_with(':')].map(|it| if it { ':' } else { '-' });
                write!(line, "{left}{}{right}|", "-".repeat(width))
            } else {
                write!(line, " {} |", padded(slot, width))
            };
        }
        line
    }
}

/// Whether this is a Markdown `|---|` row.
fn is_rule(slots: &[impl AsRef<str>]) -> bool {
    let mut letters = slots.iter().flat_map(|slot| slot.as_ref().chars()).peekable();
    letters.peek().is_some() && letters.all(|letter| matches!(letter, '-' | ':' | '–' | '—'))
}

fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// The columns that a text takes on a screen.
#[cfg(feature = "cli")]
fn width(text: &str) -> usize {
    unicode_width::UnicodeWidthStr::width(text)
}

/// The library alone aligns nothing but ASCII.
#[cfg(not(feature = "cli"))]
fn width(text: &str) -> usize {
    text.len()
}
