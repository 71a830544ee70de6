//! Worked examples of a suite's scenarios.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Filter, JobError, Suite};
use crate::check::{Detail, FileReport, Judge};
use crate::game::Rulebook;
use crate::report::example::{Example, Played, Style};

const MAX_PICTURES: usize = 1000;

/// One text for all the scenarios that the filter takes, and their verdicts.
pub fn write(
    suite: &Suite,
    filter: &Filter,
    rulebook: Rulebook,
    style: Style<'_>,
) -> Result<(Example, Vec<FileReport>), JobError> {
    let judge = Judge { detail: Detail::Closeups, wants_checks: false, ..Judge::new(rulebook) };
    let is_named = |title: &str| filter.title.as_deref() == Some(title);
    let has_named = suite.files.iter().flat_map(|file| file.document.titles()).any(is_named);
    let pictures = AtomicUsize::new(0);
    let all = suite.gather(filter, |file, scenario| {
        if (has_named && !is_named(&scenario.heading.title)) || pictures.load(Ordering::Relaxed) > MAX_PICTURES {
            return (None, None);
        }
        let (source, rulebook) = (&*file.document.source, &judge.rulebook_for(&scenario));
        let verdict = judge.judge(source, &scenario);
        let example = verdict.transcript.as_deref().map(|transcript| {
            Played { source, scenario: &scenario, verdict: &verdict, transcript, rulebook, catalogue: &suite.catalogue }
                .example(style)
        });
        pictures.fetch_add(example.as_ref().map_or(0, |it| it.pictures.len()), Ordering::Relaxed);
        (example, Some(verdict))
    })?;
    if pictures.into_inner() > MAX_PICTURES {
        return Err(JobError::of_call(
            "these examples would have more than 1,000 pictures",
            "pick one scenario with `--title`",
        ));
    }
    let (texts, pictures): (Vec<_>, Vec<_>) =
        all.results.into_iter().flatten().map(|it| (it.text, it.pictures)).unzip();
    Ok((Example { text: texts.join("\n"), pictures: pictures.into_iter().flatten().collect() }, all.reports))
}
