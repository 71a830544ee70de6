//! The scenarios that a call names, read and ready to be played on all cores.

mod selection;

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::search::{DEFAULT_FOLDER, Found};
use super::{Failure, files};
use crate::check::{Diagnostic, Judge, Verdict};
use crate::game::Ruling;
use crate::jcz;
use crate::lang::{Document, Problem, Scenario, Source};
use crate::report::FileReport;
use crate::rules::Catalogue;
use crate::text::{clipped, suggest};
pub use selection::{Filter, LookIn, Paths};

static BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/suite.rs"));

pub fn unknown_ruling(id: &str, catalogue: &Catalogue) -> Failure {
    let help = suggest(&id.to_lowercase(), catalogue.all().map(|about| &about.id), "`carc rulings` lists them");
    Failure::of_call(format!("there is no ruling `{}`", clipped(id)), help)
}

pub struct SuiteFile {
    pub document: Document,
    /// Where it lies within its suite, without the extension.
    pub place: PathBuf,
}

impl SuiteFile {
    /// Readies one of its scenarios to be played under two rule sets.
    ///
    /// A saved game pins and checks the rules that it was played under, and the question is how it would go under others.
    pub fn open_to_dispute(&self, scenario: &mut Scenario, disputed: &[Ruling]) {
        if files::has_extension(Path::new(&self.document.source.name), "jcz") {
            scenario.pins.retain(|pin| !disputed.contains(&pin.ruling));
            scenario.script.retain(|line| !line.is_check());
        }
    }
}

/// What a command has made of a suite.
pub struct Gathered<T> {
    /// One for each scenario, in order.
    pub results: Vec<T>,
    /// The verdicts that were kept, and the faults of the files.
    pub reports: Vec<FileReport>,
}

#[derive(Default)]
pub struct Suite {
    pub files: Vec<SuiteFile>,
    pub catalogue: Catalogue,
}

impl Suite {
    pub fn load(paths: &Paths) -> Result<Suite, Failure> {
        let mut suite = Suite::default();
        if paths.builtin {
            suite.files.par_extend(BUILT_IN.par_iter().map(|&(name, bytes)| {
                let place = Path::new(name).strip_prefix(DEFAULT_FOLDER).unwrap_or(Path::new(name)).with_extension("");
                SuiteFile { document: Document::read(name, bytes), place }
            }));
        }
        if paths.takes_default() && !Path::new(DEFAULT_FOLDER).exists() {
            return Err(Failure::of_call(
                "there is no ./scenarios here",
                "name a file or a folder, or use `--builtin`",
            ));
        }
        let search = paths.search();
        search.rulings_files.iter().for_each(|path| suite.add_rulings(path));
        suite.files.par_extend(
            search.scenario_files.into_par_iter().map(|found| SuiteFile { document: open(&found), place: found.place }),
        );
        Ok(suite)
    }

    pub fn built_in() -> Result<Suite, Failure> {
        Suite::load(&Paths { builtin: true, ..Paths::default() })
    }

    fn add_rulings(&mut self, path: &Path) {
        let (source, problems) = match files::read(path) {
            Ok(source) => {
                let errors = self.catalogue.add_file(&source.text).into_iter();
                (source, errors.map(Problem::from).collect())
            }
            Err(problem) => (Source::new(files::name_of(path), ""), vec![problem]),
        };
        if !problems.is_empty() {
            self.files.push(SuiteFile { document: Document::unreadable(source, problems), place: PathBuf::new() });
        }
    }

    /// Does a job for each scenario that the filter takes. The results are in the order of the files, one list for each.
    pub fn map<T: Send>(
        &self,
        filter: &Filter,
        job: impl Fn(&SuiteFile, usize, Scenario) -> T + Sync,
    ) -> Result<Vec<Vec<T>>, Failure> {
        if let Some(unknown) = filter.unknown(&self.catalogue) {
            return Err(unknown_ruling(unknown, &self.catalogue));
        }
        let of_file = |file: &SuiteFile| -> Vec<T> {
            let titles = file.document.titles().enumerate().filter(|(_, title)| filter.takes_title(title));
            let scenarios = titles
                .collect::<Vec<_>>()
                .into_par_iter()
                .map(|(index, _)| (index, file.document.scenario(index, &self.catalogue)));
            scenarios
                .filter(|(_, it)| filter.takes_rulings(&it.heading))
                .map(|(index, scenario)| job(file, index, scenario))
                .collect()
        };
        Ok(self.files.par_iter().map(of_file).collect())
    }

    /// As [`Suite::map`], but finding no scenario is a failure, so that CI cannot pass on nothing.
    pub fn play<T: Send>(
        &self,
        filter: &Filter,
        job: impl Fn(&SuiteFile, usize, Scenario) -> T + Sync,
    ) -> Result<Vec<Vec<T>>, Failure> {
        let results = self.map(filter, job)?;
        if results.iter().all(Vec::is_empty) && self.files.iter().all(|file| file.document.problems.is_empty()) {
            let help = if self.files.is_empty() {
                "folders are searched for .carc files, and with `--jcz` for saved games"
            } else {
                "none fits `--ruling` and `--title`"
            };
            return Err(Failure::of_call("no scenario was found", help));
        }
        Ok(results)
    }

    /// As [`Suite::play`], for a job that has a result of its own and may have a verdict to report.
    pub fn gather<T: Send>(
        &self,
        filter: &Filter,
        job: impl Fn(&SuiteFile, Scenario) -> (T, Option<Verdict>) + Sync,
    ) -> Result<Gathered<T>, Failure> {
        let (mut results, mut verdicts) = (Vec::new(), Vec::new());
        for of_file in self.play(filter, |file, _, scenario| job(file, scenario))? {
            let (own, kept): (Vec<_>, Vec<_>) = of_file.into_iter().unzip();
            results.extend(own);
            verdicts.push(kept.into_iter().flatten().collect());
        }
        Ok(Gathered { results, reports: self.reports(verdicts) })
    }

    pub fn judge(&self, filter: &Filter, judge: &Judge) -> Result<Vec<FileReport>, Failure> {
        Ok(self.reports(self.play(filter, |file, _, scenario| judge.judge(&file.document.source, &scenario))?))
    }

    /// The faults that lie in no scenario.
    pub fn faults(&self) -> Vec<FileReport> {
        self.reports([])
    }

    /// A report for each file, from its verdicts and its own faults.
    pub fn reports(&self, verdicts: impl IntoIterator<Item = Vec<Verdict>>) -> Vec<FileReport> {
        let verdicts = verdicts.into_iter().chain(std::iter::repeat_with(Vec::new));
        let report = |(file, verdicts): (&SuiteFile, _)| {
            let problems = file.document.problems.iter().cloned().map(Diagnostic::from).collect();
            FileReport { source: file.document.source.clone(), problems, verdicts }
        };
        self.files
            .iter()
            .zip(verdicts)
            .map(report)
            .filter(|it| !it.problems.is_empty() || !it.verdicts.is_empty())
            .collect()
    }
}

/// A saved game is read as the scenario that `carc import` prints, so its line numbers are that scenario's.
fn open(found: &Found) -> Document {
    match found.fault.clone().map_or_else(|| files::read(&found.path), Err) {
        Err(problem) => Document::unreadable(Source::new(files::name_of(&found.path), ""), vec![problem]),
        Ok(source) if files::has_extension(&found.path, "jcz") => match jcz::import(&source) {
            Ok(text) => Document::parse(Source::new(source.name, text)),
            Err(problem) => Document::unreadable(source, vec![problem]),
        },
        Ok(source) => Document::parse(source),
    }
}
