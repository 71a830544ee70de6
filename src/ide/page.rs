//! A saved wiki page, held against the rulings.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::names::RULINGS_FILE;
use super::{Filter, JobError, Suite, starter};
use crate::lang::LineKind;
use crate::report::page::{CitingScenario, Row, Status};
use crate::rules::is_id;
use crate::source::{Problem, Source};
use crate::text::{any_of, clipped, closest, slug};
use crate::wiki::record::{PageEntry, RecordFile, Recorded, Ruling};
use crate::wiki::{Label, Match, NewRuling, Page, match_up, updated};

/// A `rulings.toml`.
pub struct Record {
    pub path: PathBuf,
    /// It is built in or empty, and the path is where it would go.
    pub is_new: bool,
    pub file: RecordFile,
}

impl Record {
    pub fn read(path: PathBuf, source: Source) -> Result<Record, JobError> {
        match RecordFile::parse(&source.text) {
            Ok(file) => Ok(Record { path, is_new: false, file }),
            Err(problem) => Err(JobError::in_file(source, [problem])),
        }
    }
}

/// The scenarios that cite each ruling.
#[derive(Default)]
pub struct Citing(FxHashMap<String, Vec<CitingScenario>>);

impl Citing {
    /// One with a `fail` line, as a scenario has that is only started, tests nothing.
    pub fn add(&mut self, suite: &Suite) -> Result<(), JobError> {
        let all = suite.map(&Filter::default(), |file, _, scenario| {
            let (source, heading) = (&file.document.source, scenario.heading);
            let place =
                CitingScenario { file: source.name.clone(), line: source.line_of(heading.span), title: heading.title };
            let is_stub = scenario.script.iter().any(|line| matches!(line.kind, LineKind::Fail(_)));
            (!is_stub).then_some((heading.rulings, place))
        })?;
        for (ids, place) in all.into_iter().flatten().flatten() {
            for id in ids {
                self.0.entry(id).or_default().push(place.clone());
            }
        }
        Ok(())
    }
}

/// Which page it is: the one that was named, or else the one with most of its passages, or else the one with its title.
pub fn identify(page: &Page, records: &[Record], chosen: Option<&str>) -> Result<String, Problem> {
    let entries = || records.iter().flat_map(|it| &it.file.pages);
    let cited_pages = records.iter().flat_map(|it| &it.file.rulings).flat_map(|it| &it.citations).map(|it| &it.page);
    let names: BTreeSet<_> = entries().map(|it| &it.name).chain(cited_pages).collect();
    let words = |text: &str| format!("-{}-", slug(text, text.len()));
    let has_title = |it: &&PageEntry| {
        it.titles.iter().any(|title| words(title).len() > 2 && words(&page.heading).contains(&words(title)))
    };
    let titled = entries().filter(has_title).max_by_key(|it| it.titles.iter().map(String::len).max());
    if page.passages.is_empty() {
        let message = "this is no wiki page, or it has no footnote and no question with an answer";
        return Err(Problem::whole(message, Page::HOW_TO_SAVE));
    }
    if let Some(chosen) = chosen {
        let by_title = entries().find(|it| it.titles.iter().any(|title| title.eq_ignore_ascii_case(chosen)));
        let is_name = names.contains(&chosen.to_lowercase());
        return by_title
            .filter(|_| !is_name)
            .map_or_else(|| checked_name(chosen, &names, records), |it| Ok(it.name.clone()));
    }
    let scored = names.iter().map(|&name| (recognised(page, records, name), name));
    let best =
        scored.filter(|&((found, recorded), _)| found > 0 && found * 3 >= recorded.min(page.passages.len())).max();
    best.map(|(_, name)| name).or(titled.map(|it| &it.name)).cloned().ok_or_else(|| {
        let languages: BTreeSet<_> = entries().filter_map(|it| it.language.as_deref()).collect();
        let language = if languages.contains(page.language) {
            String::new()
        } else {
            format!(", and it seems to be in {}, a language that no page was recorded in", page.language)
        };
        let help =
            format!("name it after `--page`: {}, or a new name to record it under with `--update`", any_of(&names));
        Problem::whole(format!("no ruling knows this page{language}"), help)
    })
}

/// A new name is a page to start, unless it looks like a slip.
fn checked_name(chosen: &str, names: &BTreeSet<&String>, records: &[Record]) -> Result<String, Problem> {
    let name = chosen.to_lowercase();
    let has_rulings = records.iter().flat_map(|it| &it.file.rulings).any(|ruling| ruling.page() == name);
    match closest(&name, names).filter(|known| ***known != name && !has_rulings) {
        Some(known) => {
            Err(Problem::whole(format!("there is no page `{}`", clipped(chosen)), format!("did you mean `{known}`?")))
        }
        None if name.is_empty() || name.contains('.') || !is_id(&format!("{name}.")) => Err(Problem::whole(
            format!("`{}` cannot be a page's name", clipped(chosen)),
            "it is what the ids of its rulings have before the dot, such as `plague`",
        )),
        None => Ok(name),
    }
}

/// How many of a page's fingerprints are found again by their words, and how many there are.
fn recognised(page: &Page, records: &[Record], name: &str) -> (usize, usize) {
    let recorded = with_others(Recorded::new(), records, name);
    let matches = match_up(&recorded, &page.passages).into_values();
    (
        matches.filter(|it| matches!(it, Match::Same(_) | Match::Reworded(_))).count(),
        recorded.values().flatten().count(),
    )
}

/// A passage is found by its neighbours too, and those may be in other files. One that saw another version does not count.
fn with_others(mut recorded: Recorded, records: &[Record], name: &str) -> Recorded {
    for other in records.iter().map(|record| record.file.recorded(name)) {
        let differs = |(label, print): (&Label, &Option<_>)| {
            recorded.get(label).copied().flatten().zip(*print).is_some_and(|(own, it)| own != it)
        };
        if !other.iter().any(differs) {
            for (label, print) in other {
                let known = recorded.entry(label).or_default();
                *known = known.or(print);
            }
        }
    }
    recorded
}

pub struct Comparison<'a> {
    page: &'a Page,
    name: &'a str,
    records: &'a [Record],
    /// For each record, since they need not have been updated together.
    matches: Vec<BTreeMap<Label, Match>>,
}

/// What `--update` writes.
pub struct Update {
    /// Each record that changes: its path, its text, and whether it is a new file.
    pub records: Vec<(PathBuf, String, bool)>,
    pub scenarios: Vec<(PathBuf, String)>,
}

impl<'a> Comparison<'a> {
    pub fn new(page: &'a Page, name: &'a str, records: &'a [Record]) -> Result<Comparison<'a>, Problem> {
        let of_record = |record: &Record| {
            let own = record.file.recorded(name);
            if own.is_empty() { BTreeMap::new() } else { match_up(&with_others(own, records, name), &page.passages) }
        };
        let matches = records.iter().map(of_record).collect();
        let comparison = Comparison { page, name, records, matches };
        let (found, recorded) = recognised(page, records, name);
        let language = comparison.entry().and_then(|(_, entry)| entry.language.as_deref());
        match language.filter(|&it| it != page.language && found * 3 < recorded.min(page.passages.len())) {
            Some(language) => Err(Problem::whole(
                format!("this page is in a language that was not recorded: `{name}` was recorded in {language}"),
                format!("save the {language} page. To follow this one too, record it under a new name after `--page`"),
            )),
            None => Ok(comparison),
        }
    }

    /// The page's `[[page]]`, with the index of its record.
    fn entry(&self) -> Option<(usize, &'a PageEntry)> {
        let own = |record: &'a Record| record.file.pages.iter().find(|entry| entry.name == self.name);
        self.records.iter().enumerate().find_map(|(at, record)| Some((at, own(record)?)))
    }

    /// The passages of the page, then those that were removed.
    pub fn rows(&self, citing: &'a Citing) -> Vec<Row<'a>> {
        let row = |label, passage, status| Row {
            label,
            passage,
            status,
            was: None,
            rulings: Vec::new(),
            untested: Vec::new(),
            scenarios: Vec::new(),
        };
        let mut rows: Vec<_> = self.page.passages.iter().map(|it| row(it.label, Some(it), Status::Covered)).collect();
        let mut removed = BTreeMap::new();
        for (record, matches) in self.records.iter().zip(&self.matches) {
            for (ruling, citation) in record.file.citations(self.name) {
                let (found, old, id) = (matches[&citation.label], citation.label, ruling.id());
                let row = match found.index() {
                    Some(index) => &mut rows[index],
                    None => removed.entry(old).or_insert_with(|| row(old, None, Status::Removed)),
                };
                let scenarios = citing.0.get(&id).map_or(&[][..], Vec::as_slice);
                let is_untested = scenarios.is_empty() && ruling.entry.standing != "note";
                row.was = row.was.or((old != row.label).then_some(old.number));
                row.status = row.status.max(match found {
                    Match::Same(_) if is_untested => Status::Untested,
                    Match::Same(_) if old == row.label => Status::Covered,
                    Match::Same(_) => Status::Moved,
                    _ => Status::Changed,
                });
                row.scenarios.extend(scenarios);
                if row.rulings.last() != Some(&id) {
                    row.untested.extend(is_untested.then(|| id.clone()));
                    row.rulings.push(id);
                }
            }
        }
        rows.extend(removed.into_values());
        for row in &mut rows {
            row.status = if row.rulings.is_empty() { Status::New } else { row.status };
            row.scenarios.sort();
            row.scenarios.dedup();
        }
        rows
    }

    /// `folder` takes the files of a page that has none yet. `url` is for a page that is recorded for the first time.
    pub fn update(&self, folder: &Path, url: Option<&str>) -> Result<Update, JobError> {
        let has_rulings = |record: &Record| record.file.rulings.iter().any(|ruling| ruling.page() == self.name);
        let home = self.entry().map(|(at, _)| at).or_else(|| self.records.iter().position(has_rulings));
        let fresh =
            Record { is_new: true, ..Record::read(folder.join(self.name).join(RULINGS_FILE), Source::default())? };
        let home =
            home.or_else(|| self.records.iter().position(|it| it.path == fresh.path)).unwrap_or(self.records.len());
        let entry = self.entry().map_or_else(|| self.new_entry(url), |(_, entry)| entry.clone());
        let (new, no_matches) = (self.new_rulings(), BTreeMap::new());
        let mut update = Update { records: Vec::new(), scenarios: Vec::new() };
        for (at, Record { path, file, is_new }) in self.records.iter().chain([&fresh]).enumerate() {
            let (is_home, matches) = (at == home, self.matches.get(at).unwrap_or(&no_matches));
            let new = if is_home { &new[..] } else { &[] };
            let text = updated(file, (&entry, is_home && self.entry().is_none()), (&self.page.passages, matches), new);
            if text != file.text {
                if RecordFile::parse(&text).is_err() {
                    let help = "write each ruling as a `[[ruling]]` with one key on each line, and `passages` as a list in `[ ]`";
                    return Err(JobError::in_file(
                        Source::new(path.display().to_string(), ""),
                        [Problem::whole("carc cannot edit this file", help)],
                    ));
                }
                update.records.push((path.clone(), text, *is_new));
            }
            for NewRuling { id, .. } in new {
                update
                    .scenarios
                    .push((path.with_file_name(format!("{}.carc", id.replace('.', "-"))), starter::unwritten(id)));
            }
        }
        Ok(update)
    }

    fn new_entry(&self, url: Option<&str>) -> PageEntry {
        PageEntry {
            name: self.name.into(),
            titles: self
                .page
                .heading
                .lines()
                .take(1)
                .map(|title| title.split(" - ").next().unwrap_or(title).trim().into())
                .collect(),
            url: url.or(self.page.url.as_deref()).and_then(|url| url.split('#').next()).map(Into::into),
            language: Some(self.page.language.into()),
        }
    }

    fn new_rulings(&self) -> Vec<NewRuling<'a>> {
        let taken: BTreeSet<_> = self.matches.iter().flat_map(BTreeMap::values).filter_map(|it| it.index()).collect();
        let ids: BTreeSet<_> = self.records.iter().flat_map(|it| &it.file.rulings).map(Ruling::id).collect();
        // An id is for good and a passage's number is not, so the two are kept apart.
        let free = (1..=usize::MAX).map(|number| format!("{}.new-{number}", self.name)).filter(|id| !ids.contains(id));
        let passages = self.page.passages.iter().enumerate().filter(|(at, _)| !taken.contains(at));
        passages.zip(free).map(|((_, passage), id)| NewRuling { id, passage }).collect()
    }
}
