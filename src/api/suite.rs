//! Many files at once, for a program.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::Mutex;

use super::{Casebook, Checked, Error, Format, Report, Rulebook};
use crate::casebook::Options;
use crate::check::{Detail, Judge};
use crate::draw::Paint;
use crate::ide::names::{is_rulings_name, place_of};
use crate::ide::snapshots::{self, Store, Write};
use crate::ide::{self, Filter, JobError, SuiteFile, audit, casebook, compare, explain, listings, starter};
use crate::languages::Language;
use crate::source::Source;

/// Scenarios, saved games and rulings files in memory. Its methods do what the commands of the same names do.
///
/// ```
/// use carcassonne_rulings::{Format, Rulebook, Suite};
///
/// let rulings = "[[ruling]]\nid = \"club.tiny\"\ntext = \"A city of two tiles scores 4.\"";
/// let scenario = r#"scenario "A tiny city" {
///     ruling club.tiny
///     red { place FFCF at 0,-1; put meeple on city }
///     expect red score 4
/// }"#;
/// let suite = Suite::new([("rulings.toml", rulings), ("tiny.carc", scenario)], &Rulebook::new());
/// assert!(suite.check()?.holds());
/// assert!(suite.compare("2002", &Rulebook::named("base.tiny-city=2")?, Format::Text)?.differs);
/// # Ok::<(), carcassonne_rulings::Error>(())
/// ```
pub struct Suite {
    pub(super) inner: ide::Suite,
    pub(super) rulebook: Rulebook,
    pub(super) filter: Filter,
}

impl Suite {
    /// Reads files by their names: `rulings.toml` lists rulings, a `.jcz` is a saved game, and others hold scenarios.
    ///
    /// This never fails: the errors of the files are among the results.
    pub fn new(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>, rulebook: &Rulebook) -> Suite {
        let mut inner = ide::Suite { catalogue: rulebook.catalogue.clone(), ..ide::Suite::default() };
        for (name, contents) in files {
            let name = name.as_ref();
            let source = Source::decode(name, contents.as_ref());
            if is_rulings_name(Path::new(name)) {
                inner.add_rulings(name, source, true);
            } else {
                inner.files.push(SuiteFile::open(name, place_of(name), source, &rulebook.sets.overrides()));
            }
        }
        Suite { inner, rulebook: rulebook.clone(), filter: Filter::default() }
    }

    /// From now on, takes only the scenarios that cite one of these rulings or pages, and whose title holds this text.
    /// No rulings and no title select them all.
    pub fn select(&mut self, rulings: &[&str], title: Option<&str>) {
        self.filter = Filter { rulings: rulings.iter().map(|&id| id.into()).collect(), title: title.map(Into::into) };
    }

    /// Plays the selected scenarios, and says whether they hold.
    ///
    /// # Errors
    /// If none is selected, or a selected ruling is unknown.
    pub fn check(&self) -> Result<Checked, Error> {
        self.inner.judge(&self.filter, &self.judge()).map(Checked).map_err(Error::of_job_error)
    }

    /// As [`Suite::check`], and a scenario also fails unless it matches its snapshot.
    ///
    /// `stored` holds the `.snap` files by their paths within the snapshots' folder, such as `tiny/a-tiny-city.snap`.
    ///
    /// # Errors
    /// As [`Suite::check`], or if two files would share their snapshots.
    pub fn check_snapshots(&self, stored: &BTreeMap<String, String>) -> Result<Checked, Error> {
        self.with_snapshots(stored, None)
    }

    /// As [`Suite::check_snapshots`], but it stores the snapshots that differ or are missing.
    ///
    /// # Errors
    /// As [`Suite::check_snapshots`].
    #[allow(clippy::missing_panics_doc)] // Nothing panics while it holds the lock.
    pub fn update_snapshots(&self, stored: &mut BTreeMap<String, String>) -> Result<Checked, Error> {
        let written = Mutex::new(Vec::new());
        let write = |path: &Path, text: &str| {
            written.lock().expect("no writer panics").push((key_of(path), text.to_owned()));
            Ok(())
        };
        let checked = self.with_snapshots(stored, Some(&write))?;
        stored.extend(written.into_inner().unwrap_or_default());
        Ok(checked)
    }

    fn with_snapshots(&self, stored: &BTreeMap<String, String>, write: Option<&Write<'_>>) -> Result<Checked, Error> {
        let read =
            |path: &Path| stored.get_key_value(&key_of(path)).map(|(name, text)| Source::decode(name, text.as_bytes()));
        let store = Store { folder: Path::new(""), read: &read, write: write.map(|write| write as &Write<'_>) };
        let names = snapshots::names_by_place(&self.inner).map_err(Error::of_job_error)?;
        snapshots::judge(&self.inner, &names, &self.filter, self.judge(), &store)
            .map(Checked)
            .map_err(Error::of_job_error)
    }

    /// Plays the selected scenarios and keeps a record, with the board after each step if `steps` is true.
    ///
    /// # Errors
    /// As [`Suite::check`].
    pub fn run(&self, steps: bool) -> Result<Checked, Error> {
        let detail = if steps { Detail::Boards } else { Detail::Events };
        self.inner.run(&self.filter, self.rulebook.readings.clone(), detail).map(Checked).map_err(Error::of_job_error)
    }

    /// Names the other readings that no scenario notices. It takes every scenario, whatever is selected.
    ///
    /// # Errors
    /// If there is no scenario.
    pub fn audit(&self, format: Format) -> Result<Report, Error> {
        let output =
            audit::report(&self.inner, self.rulebook.readings.clone(), &self.rulebook.sets.overrides(), format.style());
        output.map(Report::of).map_err(Error::of_job_error)
    }

    /// Shows the selected scenarios that come out differently under other rules, which the report calls `name`.
    ///
    /// # Errors
    /// As [`Suite::check`].
    pub fn compare(&self, name: &str, other: &Rulebook, format: Format) -> Result<Report, Error> {
        let rulebooks = [&self.rulebook, other].map(|rulebook| rulebook.readings.clone());
        let output =
            compare::report(&self.inner, &self.filter, [self.name_of_rules(), name], rulebooks, format.style());
        output.map(Report::of).map_err(Error::of_job_error)
    }

    /// The selected scenarios as web pages. `against` is other rules, with their name, to show the differences from.
    ///
    /// # Errors
    /// As [`Suite::check`].
    pub fn casebook(&self, against: Option<(&str, &Rulebook)>) -> Result<Casebook, Error> {
        let (Rulebook { readings, sets, .. }, against) =
            (&self.rulebook, against.map(|(name, it)| (name, it.readings.clone())));
        let site = casebook::build(
            &self.inner,
            &self.filter,
            readings.clone(),
            &sets.overrides(),
            against,
            &Options::default(),
        )
        .map_err(Error::of_job_error)?;
        let pages = site.pages.into_iter().map(|page| (page.address.as_str().into(), page.text)).collect();
        Ok(Casebook { pages, notes: site.notes, checked: Checked(site.reports) })
    }

    /// Lists the rulings that these words find, the best first. With `missing`, only those that still need a scenario.
    #[must_use]
    pub fn rulings(&self, wanted: &str, missing: bool, format: Format) -> Report {
        let output = listings::rulings(&self.inner, &[wanted.into()], missing, Language::english(), format.style());
        Report::of(output.unwrap_or_else(|JobError(errors)| ide::Output { errors, ..ide::Output::default() }))
    }

    /// The id of every ruling that its scenarios may cite.
    pub fn ruling_ids(&self) -> impl Iterator<Item = &str> {
        self.inner.catalogue.all().map(|about| &*about.id)
    }

    /// One ruling's text, source and readings, with a scenario of this suite that shows it.
    ///
    /// # Errors
    /// If there is no such ruling.
    pub fn explain(&self, id: &str) -> Result<String, Error> {
        explain::ruling(
            &self.inner,
            &self.rulebook.readings,
            id,
            Language::english(),
            Paint::default(),
            ide::Suite::default,
        )
        .map_err(Error::of_job_error)
    }

    /// A first scenario that passes, as `carc new` writes it. With a ruling, it is one of this suite's that shows it.
    ///
    /// # Errors
    /// If there is no such ruling.
    pub fn starter(&self, id: Option<&str>) -> Result<String, Error> {
        let (Some(id), catalogue) = (id, &self.inner.catalogue) else { return Ok(starter::first()) };
        let ruling = starter::find(id, catalogue).map_err(Error::of_job_error)?;
        Ok(starter::for_ruling(ruling, &self.inner))
    }

    /// A first `.rules` file, as `carc new` writes it. With a ruling, it sets a reading of it or copies its clauses.
    ///
    /// # Errors
    /// If there is no such ruling, or it has only one reading.
    pub fn rules_starter(&self, id: Option<&str>) -> Result<String, Error> {
        let catalogue = &self.inner.catalogue;
        let ruling = id.map(|id| starter::find(id, catalogue)).transpose();
        ruling.and_then(|ruling| starter::rules(ruling, catalogue)).map_err(Error::of_job_error)
    }

    fn judge(&self) -> Judge {
        Judge::new(self.rulebook.readings.clone())
    }

    pub(super) fn name_of_rules(&self) -> &'static str {
        if self.rulebook.sets.overrides().is_empty() { "default" } else { "these rules" }
    }
}

/// A path with `/` between its parts, on any system.
fn key_of(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

impl fmt::Debug for Suite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Suite").field("files", &self.inner.files.len()).finish_non_exhaustive()
    }
}
