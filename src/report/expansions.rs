//! The report of `carc expansions`: how much of each is confirmed, how much is our reading, and what is missing.

use std::fmt::Write;

use serde_json::{Value, json};

use super::json;
use super::rulings::full;
use crate::draw::paragraph::{WIDTH, lines_of};
use crate::draw::{Paint, Tone};
use crate::languages::Language;
use crate::rules::{ALL, About, Contents, Standing, about, gaps_of, rulings};
use crate::text::list;

/// Rulings that have the same authority.
struct Grade {
    name: &'static str,
    meaning: &'static str,
    standings: &'static [Standing],
}

const CONFIRMED: Grade = Grade {
    name: "confirmed",
    meaning: "by the rule text, an answered question or a footnote",
    standings: &[Standing::Rule, Standing::Faq, Standing::Footnote],
};
const UNOFFICIAL: Grade =
    Grade { name: "unofficial", meaning: "from the community or JCloisterZone", standings: &[Standing::Unofficial] };
const OPEN: Grade =
    Grade { name: "open", meaning: "nobody has ruled, so it is our reading", standings: &[Standing::Open] };
const NOTES: Grade = Grade { name: "notes", meaning: "they change nothing in play", standings: &[Standing::Note] };

/// The width of the table's first column, and of the labels within it.
const TITLE_WIDTH: usize = 62;
const LABEL_WIDTH: usize = 9;

/// What is known about one box.
pub struct Row {
    pub contents: &'static Contents,
    /// What `use` takes: the box, then its parts.
    pub names: Vec<&'static str>,
    /// What its rulings' ids start with.
    page: Option<&'static str>,
    rulings: Vec<&'static About>,
    missing: Vec<&'static str>,
    stand_in_tiles: Vec<&'static str>,
    stand_in_blocks: Vec<&'static str>,
}

impl Row {
    pub fn of(contents: &'static Contents) -> Row {
        let parts = contents.components.iter().map(|it| it.name).filter(|&name| name != contents.name);
        let mut names: Vec<_> = std::iter::once(contents.name).chain(parts).collect();
        let all = || rulings().map(about).filter_map(|it| Some((it.id.split_once('.')?, it)));
        // `rivers` has the page of its part `river`. A box with no page has the rulings that are named after its parts.
        let page = names.iter().copied().find(|&name| all().any(|((page, _), _)| page == name));
        let own =
            all().filter(|((its_page, name), _)| page.map_or(names[1..].contains(name), |page| page == *its_page));
        let rulings = own.map(|(_, about)| about).collect();
        let blocks = contents.components.iter().filter_map(|it| it.block);
        names.retain(|&name| name != ALL[0].name);
        Row {
            contents,
            names,
            page,
            rulings,
            missing: gaps_of(page.unwrap_or(contents.name)).collect(),
            stand_in_tiles: contents.tiles.iter().filter(|it| it.stand_in).map(|it| it.name).collect(),
            stand_in_blocks: blocks.filter(|it| it.stand_in).map(|it| it.name).collect(),
        }
    }

    fn graded(&self, grade: &Grade) -> impl Iterator<Item = &'static About> {
        self.rulings.iter().copied().filter(|it| grade.standings.contains(&it.standing))
    }

    fn ids(&self, grade: &Grade) -> Vec<&'static str> {
        self.graded(grade).map(|it| &*it.id).collect()
    }

    /// Which of its pieces are made up, in words.
    fn stand_ins(&self) -> String {
        let tiles = match self.stand_in_tiles[..] {
            [] => None,
            [only] => Some(format!("the tile {only}")),
            [first, .., last] => Some(format!("the tiles {first} to {last}")),
        };
        list(tiles.into_iter().chain(self.stand_in_blocks.iter().map(|name| format!("the block {name}"))), "and")
    }
}

pub fn json(rows: &[Row]) -> Value {
    json!({"expansions": rows.iter().map(entry).collect::<Value>()})
}

fn entry(row: &Row) -> Value {
    json!({
        "name": row.contents.name,
        "title": row.contents.title,
        "use": row.names,
        "page": row.page,
        "confirmed": row.ids(&CONFIRMED),
        "unofficial": row.ids(&UNOFFICIAL),
        "open": row.ids(&OPEN),
        "missing": row.missing,
        "stand_in_tiles": row.stand_in_tiles,
        "stand_in_blocks": row.stand_in_blocks,
        "rulings": row.rulings.iter().map(|about| json::uncounted_ruling(about)).collect::<Value>(),
    })
}

pub fn table(rows: &[Row], paint: Paint) -> String {
    let mut text = format!("{:TITLE_WIDTH$}  confirmed  unofficial  open  missing\n", "expansion");
    for row in rows {
        let [confirmed, unofficial, open] = [CONFIRMED, UNOFFICIAL, OPEN].map(|grade| row.graded(&grade).count());
        let mut counts = Some(format!("  {confirmed:9}  {unofficial:10}  {open:4}  {:7}", row.missing.len()));
        for line in lines_of(row.contents.title, TITLE_WIDTH) {
            let gap = TITLE_WIDTH.saturating_sub(line.chars().count());
            let counts = counts.take().map(|counts| " ".repeat(gap) + &counts).unwrap_or_default();
            let _ = writeln!(text, "{}{counts}", paint.text(Tone::Strong, &line));
        }
        text += &detail("use", &row.names.join(", "), paint);
        text += &detail("open", &row.ids(&OPEN).join(", "), paint);
        text.extend(row.missing.iter().map(|gap| detail("missing", gap, paint)));
        text += &detail("stand-in", &row.stand_ins(), paint);
    }
    text
}

/// A labelled paragraph beneath a row's counts, or nothing if it is empty.
fn detail(label: &str, paragraph: &str, paint: Paint) -> String {
    if paragraph.is_empty() {
        return String::new();
    }
    let indent = " ".repeat(LABEL_WIDTH + 3);
    let lines = lines_of(paragraph, WIDTH - indent.len()).join(&format!("\n{indent}"));
    format!("  {} {lines}\n", paint.text(Tone::Faint, &format!("{label:LABEL_WIDTH$}")))
}

/// What the words of the table mean.
pub fn key() -> String {
    let grades = [CONFIRMED, UNOFFICIAL, OPEN].map(|grade| (grade.name, grade.meaning));
    let gaps =
        [("missing", "no source gave it, or carc does not play it"), ("stand-in", "made up, for want of a source")];
    let lines = grades.into_iter().chain(gaps).map(|(name, meaning)| format!("{name:10}  {meaning}"));
    format!("\n{}\n\n`carc expansions NAME` lists the rulings in full.\n", lines.collect::<Vec<_>>().join("\n"))
}

pub fn in_full(rows: &[Row], paint: Paint) -> String {
    let mut text = String::new();
    for row in rows {
        for grade in [CONFIRMED, UNOFFICIAL, OPEN, NOTES].iter().filter(|grade| row.graded(grade).next().is_some()) {
            let heading = format!("== {}: {} ({})", row.contents.title, grade.name, grade.meaning);
            let _ = writeln!(text, "\n{}", paint.text(Tone::Strong, &heading));
            text.extend(row.graded(grade).map(|about| format!("\n{}", full(about, Language::english(), paint))));
        }
    }
    text
}
