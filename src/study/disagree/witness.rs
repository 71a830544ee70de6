//! Turning a game that two rule sets play differently into a scenario that says so.

use super::case::{Case, Item};
use super::judges::Judges;
use crate::check::{Status, Transcript, Verdict};
use crate::expansions::base;
use crate::rules::words::{Flow, say};
use crate::study::compare::first_difference;

pub struct Witness {
    /// The game up to where the two differ, with no check that was added for it.
    pub case: Case,
    /// The same, ending in one check that passes under the first rules and fails under the second.
    pub shown: Case,
}

pub fn find(judges: &Judges<'_>, case: &Case) -> Option<Witness> {
    let verdicts = judges.judge(case)?;
    let first = first_difference(&verdicts[0], &verdicts[1])?;
    let (own, other) = (verdicts[0].transcript.as_deref()?, verdicts[1].transcript.as_deref()?);
    // What first differs may be no more than wording, so a few later lines get their chance, and so does the last.
    let shared = own.records.len().min(other.records.len());
    let differs = |&record: &usize| {
        (own.records[record].held, &own.records[record].scores)
            != (other.records[record].held, &other.records[record].scores)
    };
    let records = (first..shared).filter(differs).take(2).chain([first, shared - 1]);
    records.filter(|&record| record < shared).find_map(|record| at_record(judges, case, record, [own, other]))
}

/// The first record is the set-up, and each later one an item of the script.
fn at_record(judges: &Judges<'_>, case: &Case, record: usize, [own, other]: [&Transcript; 2]) -> Option<Witness> {
    let (before, last) =
        (&case.script[..record.saturating_sub(1)], record.checked_sub(1).and_then(|it| case.script.get(it)));
    let played: Vec<_> = before.iter().filter(|item| !matches!(item, Item::Check(_))).cloned().collect();
    let through = [played.clone(), last.into_iter().cloned().collect()].concat();
    let (held, held_there) = (own.records[record].held, other.records[record].held);
    let tried = |step: &str| vec![Item::Check(format!("{} {step}", if held { "legal" } else { "illegal" }))];

    let endings: Vec<Vec<Item>> = match last {
        Some(Item::Check(line)) if held != held_there => {
            vec![vec![Item::Check(if held { line.clone() } else { opposite(line) })]]
        }
        Some(Item::Step(step)) if held != held_there => vec![tried(step)],
        Some(Item::Close) if held != held_there => vec![tried(Flow::EndTurn.word())],
        Some(Item::Open(name)) if held != held_there => {
            vec![vec![Item::Check(format!("expect {}turn {name}", if held { "" } else { "no " }))]]
        }
        _ => {
            let facts = differing_facts(judges, &Case { script: left_open(through.clone()), ..case.clone() })?;
            let step = || last.into_iter().filter(|item| !matches!(item, Item::Check(_))).cloned();
            facts
                .into_iter()
                .take(4)
                .map(|fact| step().chain([Item::Check(format!("expect {fact}"))]).collect())
                .collect()
        }
    };
    let scripts = endings.into_iter().map(|ending| [played.clone(), ending].concat());
    let mut shown = scripts
        .flat_map(|script| [closed(script.clone()), left_open(script)])
        .map(|script| Case { script, ..case.clone() });
    let shown = shown
        .find(|it| judges.judge(it).is_some_and(|both| both.map(|it| it.status) == [Status::Passed, Status::Failed]))?;
    Some(Witness { case: Case { script: closed(through), ..case.clone() }, shown })
}

fn opposite(check: &str) -> String {
    let pairs = [("expect no ", "expect "), ("expect ", "expect no "), ("legal ", "illegal "), ("illegal ", "legal ")];
    pairs.iter().find_map(|(from, to)| Some(format!("{to}{}", check.strip_prefix(from)?))).unwrap_or_default()
}

/// What is true at the end under the first rules and not under the second, scores first.
fn differing_facts(judges: &Judges<'_>, case: &Case) -> Option<Vec<String>> {
    let facts = |verdict: Verdict| {
        let transcript = verdict.transcript?;
        let tiles = transcript.end.tiles.iter().map(|(cell, tile)| say!(base::TILE, *tile, *cell));
        Some(transcript.score_facts().chain(transcript.last_facts()).chain(tiles).collect::<Vec<_>>())
    };
    let [own, other] = judges.judge(case)?.map(facts);
    let (own, other) = (own?, other?);
    let lacking = other.iter().filter(|fact| !own.contains(fact)).map(|fact| format!("no {fact}"));
    Some(own.iter().filter(|fact| !other.contains(fact)).cloned().chain(lacking).collect())
}

fn is_open(script: &[Item]) -> bool {
    matches!(script.iter().rfind(|item| matches!(item, Item::Open(_) | Item::Close)), Some(Item::Open(_)))
}

fn closed(mut script: Vec<Item>) -> Vec<Item> {
    script.extend(is_open(&script).then_some(Item::Close));
    script
}

/// The script, leaving an unfinished turn unfinished.
fn left_open(mut script: Vec<Item>) -> Vec<Item> {
    script.extend(is_open(&script).then(|| Item::Step(Flow::Stop.word().into())));
    closed(script)
}
