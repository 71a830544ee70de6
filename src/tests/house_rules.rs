//! Seeded games under random house rules and expansions: they end, keep their pieces, and read back as written.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::check::{Judge, Status};
use crate::ide::rule_sets::RuleSets;
use crate::lang::{Document, variants};
use crate::rules::house_rule::built_in;
use crate::rules::{Catalogue, Uses, VARIANTS, default_rulebook};
use crate::source::Source;
use crate::study::Simulation;

const LINES: [&str; 24] = [
    "road pays points + 3 if completed and tiles >= 3",
    "feature pays everyone points * my followers / followers",
    "cloister pays my score / 10 + count cloister",
    "field pays 2 * tiles of cities beside",
    "when feature completed: player gets pennants of cities along",
    "when city completed: each player loses my followers",
    "when tile placed: player gets neighbours - 1",
    "when tile placed: player plays again if count pennant > 0",
    "when game ends: each player gets my supply",
    "forbid put if distance > 3 or on field",
    "forbid put unless on road",
    "forbid place if abs(x) > 3 + my score / 20",
    "waive base.placed-tile-only",
    "waive base.feature-unoccupied",
    "waive base.edges-match if neighbours < 3",
    "win by lowest team score; teams of 2",
    "without +pennant; add 3 X",
    "figures 2 meeple",
    "play 30 tiles",
    "first tile B",
    "first tile drawn",
    "open row of 3",
    "reserve B",
    "deal all tiles",
];

#[test]
fn each_built_in_clause_and_variant_can_be_read() {
    assert_eq!(built_in().len(), 3);
    let ids: Vec<_> = variants().iter().map(|rule| rule.about.id.to_string()).collect();
    assert_eq!(ids, VARIANTS.map(|(name, _)| format!("variant.{name}")));
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 50, ..Config::default() })]

    #[test]
    fn any_game_under_house_rules_ends_and_its_scenario_passes(
        lines in prop::sample::subsequence(&LINES, 1..=5),
        names in prop::sample::subsequence(Uses::all_names(), 0..=6),
        players in 1..=5_usize,
        number in any::<u64>(),
    ) {
        let mut sets = RuleSets::default();
        let text = format!("house-rule t.all \"All\" {{\n{}\n}}", lines.join("\n"));
        prop_assume!(lines.iter().filter(|line| line.starts_with("first tile")).count() < 2);
        prop_assert!(sets.add_file(Source::new("a.rules", text)).is_ok());
        let uses = names.into_iter().filter_map(Uses::named).fold(Uses::default(), Uses::with);
        let mut simulation = Simulation::new(uses, sets.rulebook(), players);
        simulation.verifies = true;
        let (_, text) = simulation.write_down(number).map_err(|it| TestCaseError::fail(it.message))?;
        let document = Document::parse(Source::new("game.carc", text));
        let verdict = Judge::new(default_rulebook()).judge_quickly(&document.source, &document.scenario(0, &Catalogue::default()));
        prop_assert_eq!(verdict.status, Status::Passed, "{:?}", verdict.diagnostics.first().map(|it| &it.problem));
    }
}
