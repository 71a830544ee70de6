//! A suite as web pages.

use std::path::Path;

use rustc_hash::FxHashSet;

use super::names::as_meant;
use super::suite::JobResults;
use super::{Filter, JobError, Suite, SuiteFile, search};
use crate::casebook::{Case, Casebook, Dispute, Options, Page, Site};
use crate::check::{Detail, FileReport, Judge, Status};
use crate::game::Rulebook;
use crate::lang::RuleOverride;
use crate::report::differences::{Sides, not_compared};
use crate::rules::{About, about, default_rulebook};
use crate::study::{compare, disputed, refusal};

pub struct Built {
    pub pages: Vec<Page>,
    pub notes: Vec<String>,
    pub reports: Vec<FileReport>,
}

/// `against` is a rule set, with its name, whose differences are shown too.
pub fn build(
    suite: &Suite,
    filter: &Filter,
    rulebook: Rulebook,
    set: &[RuleOverride],
    against: Option<(&str, Rulebook)>,
    options: &Options,
) -> Result<Built, JobError> {
    let judge = Judge { detail: Detail::Boards, ..Judge::new(rulebook) };
    let reading = |it| format!("rule {} = {}", about(it).id, about(it).name_of(judge.rulebook.get(it)));
    let readings: Vec<_> = disputed([&default_rulebook(), &judge.rulebook]).into_iter().map(reading).collect();
    let (other_name, other) = against.map(|(name, rulebook)| (name, Judge { rulebook, ..judge.clone() })).unzip();
    let own_name = if readings.is_empty() { "default" } else { "these rules" };
    let against = other.as_ref().zip(other_name);
    let sides = against.map(|(other, name)| Sides::new([own_name, name], [&judge.rulebook, &other.rulebook]));

    let (catalogue, citations) = (suite.whole_catalogue(), search::citations(suite, filter)?);
    let cited: FxHashSet<_> = citations.iter().flat_map(|it| &it.rulings).map(String::as_str).collect();
    // A whole suite also shows the rulings of its own that have no scenario.
    let is_whole = filter.rulings.is_empty() && filter.title.is_none();
    let is_held = |about: &&About| cited.contains(&*about.id) || (is_whole && suite.defines(&about.id));
    let shared = Site::new(options, catalogue.all().filter(is_held).collect());
    let JobResults { results, reports } = suite.gather(filter, |file, mut scenario| {
        let (document, name) = (&file.document, name_of(file));
        let mut verdict = judge.judge(&document.source, &scenario);
        let standalone = || document.standalone(&scenario, set, &catalogue);
        let case = Case::of(&shared, (document, &name), (&scenario, &verdict), standalone);
        // Its boards are drawn now, and would only fill the memory.
        verdict.transcript = None;
        let dispute = other.as_ref().zip(sides.as_ref()).and_then(|(other, sides)| {
            file.open_to_dispute(&mut scenario, &sides.disputed);
            let difference = compare(&document.source, &scenario, [&judge, other]);
            difference.map(|it| Dispute::of(&shared, (document, &name), &it, sides)).or_else(|| {
                let may_stop = verdict.status != Status::Passed && !sides.disputed.is_empty();
                let stop = may_stop.then(|| refusal(&document.source, &scenario, &judge).1)??;
                Some(Dispute::refused(&shared, (document, &name), &scenario.heading, &stop))
            })
        });
        ((case, dispute), Some(verdict))
    })?;
    let (cases, disputes): (Vec<_>, Vec<_>) = results.into_iter().unzip();
    // A mistyped path must not empty a casebook that is already there.
    if cases.is_empty() {
        return Err(JobError(reports));
    }

    let disputes: Vec<_> = disputes.into_iter().flatten().collect();
    let refused = disputes.iter().filter(|it| it.is_refused).count();
    let notes = [suite.overridden(filter, set)?.note(), (refused > 0).then(|| not_compared(refused))];
    let book = Casebook { site: &shared, cases, citations, errors: &suite.errors(), readings, sides, disputes };
    Ok(Built { pages: book.pages(suite.executor), notes: notes.into_iter().flatten().collect(), reports })
}

/// A file's name within its suite, so that the pages do not tell how the author's disk is laid out.
fn name_of(file: &SuiteFile) -> String {
    let place: Vec<_> = file.place.iter().map(|part| part.to_string_lossy()).collect();
    match as_meant(Path::new(&file.document.source.name)).extension() {
        Some(extension) => format!("{}.{}", place.join("/"), extension.display()),
        None => file.document.source.name.rsplit(['/', '\\']).next().unwrap_or_default().into(),
    }
}
