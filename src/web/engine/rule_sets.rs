//! Choosing rules, and holding two sets of them against each other.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::place::{At, Place, judge};
use super::problems::{Failure, problem, ruling_under};
use super::{Answer, table};
use crate::check::{Judge, Transcript};
use crate::draw::svg::Defs;
use crate::game::{Ruling, Waiting};
use crate::ide::rule_sets::RuleSets;
use crate::lang::{self, RuleOverride, Scenario, rule_nodes};
use crate::rules::{About, Catalogue, Game, RULE_SETS, Readings, about};
use crate::source::Source;
use crate::{Disagreement, Games, Rulebook, RulingSearch, Suite};

/// How many rulings a search lists.
const MAX_FOUND: usize = 12;
/// What a report calls the second set.
const OTHER: &str = "rules B";

pub fn read(text: &str) -> Result<RuleSets, Failure> {
    let mut sets = RuleSets::default();
    sets.add_file(Source::decode("house.rules", text.as_bytes())?)?;
    Ok(sets)
}

/// The rulings that fit a question. With none: the switches that change this scenario, and the variants.
pub fn rulings(at: &At, query: &str, only_switches: bool) -> Value {
    let catalogue = Catalogue::default();
    let entry = |about: &About| {
        let reading = |it| json!({"name": about.name_of(it), "text": about.text_under(it)});
        let mut entry = ruling_under(about, about.default_reading());
        entry["readings"] = about.all_readings().into_iter().map(reading).collect();
        entry["isVariant"] = about.is_written().into();
        if let Readings::Number { least, most, .. } = about.readings {
            entry["range"] = json!([least, most]);
        }
        if about.is_written() {
            entry["text"] = about.text.as_ref().into();
        }
        entry
    };
    let found: Vec<&About> = if query.trim().is_empty() {
        let variants = catalogue.all().filter(|it| it.is_written());
        that_matter(at)
            .into_iter()
            .map(|it| -> &About { about(it) })
            .chain(variants)
            .filter(|_| only_switches)
            .collect()
    } else {
        static SEARCH: LazyLock<RulingSearch> =
            LazyLock::new(|| Suite::new([("", ""); 0], &Rulebook::new()).ruling_search());
        let found = SEARCH.find(query).into_iter().filter_map(|id| catalogue.get(id));
        found.filter(|it| !only_switches || !it.other_readings().is_empty()).take(MAX_FOUND).collect()
    };
    let sets = RULE_SETS[1..].iter().map(|(name, text)| json!({"name": name, "text": text}));
    json!({"rulings": found.into_iter().map(entry).collect::<Value>(), "sets": sets.collect::<Value>()})
}

/// The scores if nobody does anything more. None, if somebody must.
fn final_scores(mut game: Game) -> Option<Vec<i32>> {
    while game.pass() || game.end() {}
    (game.waiting() == Waiting::Over).then(|| game.score_list())
}

fn that_matter(at: &At) -> Vec<Ruling> {
    let Ok((document, index)) = at.scenario() else { return Vec::new() };
    let scenario = document.scenario(index, &Catalogue::default());
    let outcome = |judge: &Judge| {
        let (transcript, game) = judge.play_through(&document.source, &scenario)?;
        let records = transcript.records.into_iter();
        let lines: Vec<(bool, Vec<_>)> =
            records.map(|it| (it.held, it.events.into_iter().map(|it| it.text).collect())).collect();
        Some((lines, final_scores(game)))
    };
    let tracking = Judge { rulebook: judge().rulebook.tracked(), ..judge() };
    let usual = outcome(&tracking);
    let matters = |&ruling: &Ruling| {
        let under = |reading| Judge { forced: vec![RuleOverride::new(ruling, reading)], ..judge() };
        about(ruling).all_readings().into_iter().any(|it| outcome(&under(it)).is_some_and(|it| Some(it) != usual))
    };
    tracking.rulebook.consulted().filter(matters).collect()
}

/// The whole scenario under each set. A set wins over the scenario's own `rule` lines.
pub fn compare(at: &At, rules: &[String; 2]) -> Answer {
    let ((document, index), mut defs) = (at.scenario()?, Defs::default());
    let mut side = |text: &str| -> Answer {
        let (sets, mut catalogue) = (read(text)?, Catalogue::default());
        catalogue.add_rulebook(&sets.rulebook());
        let (scenario, judge) = (document.scenario(index, &catalogue), Judge { forced: sets.overrides(), ..judge() });
        let verdict = judge.judge_quickly(&document.source, &scenario);
        let unplayed = || Failure::from(verdict.diagnostics.first().expect("a set-up fails for a reason"));
        let (Transcript { records, scores, .. }, game) =
            judge.play_through(&document.source, &scenario).ok_or_else(unplayed)?;
        let events = records.iter().flat_map(|it| &it.events).filter(|it| it.step_of.is_none());
        Ok(json!({
            "status": verdict.status.to_string(),
            "problems": verdict.diagnostics.iter().map(problem).collect::<Value>(),
            "board": table::board(&game, &mut defs),
            "events": events.map(|it| table::event(it, &game, at.language())).collect::<Value>(),
            "scores": scores,
            "finalScores": final_scores(game),
        }))
    };
    let sides = rules.each_ref().map(|text| side(text).unwrap_or_else(|Failure(error)| json!({"error": error})));
    Ok(json!({"sides": sides, "defs": table::drawings(&defs)}))
}

/// Each set, over the scenario's own rules.
fn rulebooks(scenario: &Scenario, rules: &[String; 2]) -> Result<[Rulebook; 2], Failure> {
    let mut own = Rulebook::new();
    own.read_rules("scenario", lang::print(&rule_nodes(&scenario.overrides)))?;
    let mut both = [own.clone(), own];
    both.iter_mut().zip(rules).try_for_each(|(rulebook, text)| rulebook.read_rules("house.rules", text))?;
    Ok(both)
}

/// A suite of the user's text under rules A, rules B, and which games to play.
fn study(place: &Place, rules: &[String; 2], count: u64) -> Result<(Suite, Rulebook, Games), Failure> {
    let ([first, second], mut games) = (rulebooks(&place.scenario, rules)?, Games::new(count));
    games.expansions = place.scenario.uses.names().into_iter().map(String::from).collect();
    games.players = Some(place.scenario.players.len()).filter(|&count| count > 2);
    Ok((Suite::new([("scenario.carc", &place.source().text)], &first), second, games))
}

pub fn disagree(place: &Place, rules: &[String; 2], count: u64, progress: fn(u64, u64)) -> Answer {
    let (suite, other, games) = study(place, rules, count)?;
    Ok(match suite.disagree(&games, OTHER, &other, progress)? {
        Disagreement::Scenario(text) => json!({"scenario": text}),
        Disagreement::NotFound(why) => json!({"notFound": why}),
    })
}

pub fn measure(place: &Place, rules: &[String; 2], count: u64, progress: fn(u64, u64)) -> Answer {
    let (suite, other, games) = study(place, rules, count)?;
    let found = suite.measure(&games, OTHER, &other, progress)?;
    Ok(json!({"sentences": found.sentences, "chart": found.chart, "text": found.text}))
}
