//! `carc audit`, `compare` and `disagree`.

use insta::assert_snapshot;

use crate::folder::{Folder, TINY_CITY, passing, scenario};

#[test]
fn the_built_in_scenarios_notice_every_reading() {
    Folder::new().carc("audit --builtin").exits(0);
}

#[test]
fn an_audit_names_the_readings_that_no_citing_scenario_notices() {
    let cites = |id: &str| scenario(id, &format!("ruling {id}\n{TINY_CITY}\nexpect red score 4"));
    let call = Folder::with("a.carc", cites("base.tiny-city") + &cites("base.ties")).carc("audit a.carc");
    call.exits(1).says("`rule base.ties = split`");
    assert!(!call.stdout.contains("base.tiny-city"), "{call}");
}

#[test]
fn a_comparison_needs_no_checks_and_blames_the_one_ruling() {
    let pinned = scenario("pinned", &format!("rule base.tiny-city = 4\n{TINY_CITY}"));
    let folder = Folder::with("a.carc", scenario("open", TINY_CITY) + &pinned)
        .and("ann.rules", "rule base.tiny-city = 2\nrule base.ties = split");
    assert_snapshot!(folder.carc("compare default ann.rules a.carc").exits(1));
    let json = folder.carc("compare default ann.rules a.carc --format json").json();
    assert_eq!(json["differences"][0]["rulings"], serde_json::json!(["base.tiny-city"]));
}

#[test]
fn rules_that_change_nothing_compare_as_equal() {
    Folder::with("a.carc", passing("a")).carc("compare default base.ties=split a.carc").exits(0).says("base.ties");
}

#[test]
fn a_disagreement_passes_under_the_first_rules_and_fails_under_the_second() {
    for other in ["base.tiny-city=2", "base.ties=split", "plague.monks-stay=off", "tower.captures-own=off"] {
        let folder = Folder::new();
        folder.carc(&format!("disagree default {other} --out found.carc")).exits(1);
        folder.carc("check found.carc").exits(0);
        folder.carc(&format!("check found.carc --rule {other}")).exits(1);
        folder.carc("fmt --check found.carc").exits(0);
    }
}

#[test]
fn the_tiny_city_takes_one_turn_at_any_number_of_threads() {
    let [one, two] = [1, 2].map(|jobs| Folder::new().carc(&format!("disagree default base.tiny-city=2 --jobs {jobs}")));
    assert_eq!(one, two);
    assert_snapshot!(one);
}

#[test]
fn a_search_that_finds_nothing_says_how_far_it_looked() {
    Folder::new().carc("disagree default plague.fleas=17 --budget 30").exits(0).says("30 games");
}

#[test]
fn long_games_use_up_the_budget_sooner_and_alike_at_any_number_of_threads() {
    let folder = Folder::with("a.rules", "house-rule club.same \"No change\" { road pays points }");
    let [one, two] =
        [1, 3].map(|jobs| folder.carc(&format!("disagree default a.rules --use tower --budget 300 --jobs {jobs}")));
    let games: u64 = one.stdout.split(' ').find_map(|word| word.parse().ok()).unwrap();
    assert!((201..300).contains(&games) && one == two, "{one}");
}

#[test]
fn a_tile_that_was_drawn_ahead_is_given_as_the_reason() {
    Folder::new().carc("disagree default base.draw-ahead=on").exits(1).says("blue has drawn the last one ahead");
}

#[test]
fn the_casebook_compares_a_saved_game_as_compare_does() {
    let folder = Folder::with("friday.jcz", include_str!("../examples/friday.jcz"));
    let json = folder.carc("compare default base.tiny-city=2 friday.jcz --format json").exits(1).json();
    assert_eq!(json["differences"][0]["outcomes"][1]["status"], "passed");
    folder.carc("report friday.jcz --out book --against base.tiny-city=2").exits(0);
    let page = folder.read("book/differences/base.tiny-city.html");
    assert!(
        page.contains("closes the city and scores 2 points") && !page.contains("✗"),
        "the save's own score is still checked"
    );
}

#[test]
fn a_dash_after_out_is_standard_output() {
    let folder = Folder::new();
    folder.carc("disagree default base.tiny-city=2 --out -").exits(1).says("scenario \"");
    assert_eq!(folder.files(""), [""; 0]);
}

#[test]
fn an_audit_names_an_illegal_that_holds_for_another_reason() {
    let citing =
        |ids: &str| Folder::with("a.carc", scenario("a", &format!("ruling {ids}\nillegal place CFFF at 0,-1")));
    let unrelated = |ids: &str| citing(ids).carc("audit a.carc --format json").json()["unrelated_illegal"].take();
    citing("base.figure-in-supply").carc("audit a.carc").exits(1).says("a.carc:3").says("[base.edges-match]");
    assert_eq!(unrelated("base.feature-unoccupied")[0]["reasons"][0]["ruling"], "base.edges-match");
    assert_eq!(unrelated("base.feature-unoccupied, base.edges-match"), serde_json::json!([]));
}

#[test]
fn a_move_that_both_sides_refuse_is_no_agreement() {
    let folder = Folder::with("a.carc", scenario("a", "red { place FFFF at 0,-1 }\nexpect red score 4"));
    folder.carc("compare default first-edition a.carc").exits(1).says("Both sides refuse").says("base.edges-match");
    let json = folder.carc("compare default first-edition a.carc --format json").exits(1).json();
    assert_eq!(json["refused"][0]["line"], 2);
    folder.carc("report a.carc --out book --against first-edition").exits(0).says("Both sides refuse");
    assert!(folder.read("book/differences/others.html").contains("Both ways stop at line 2"));
}

#[test]
fn scenarios_that_pin_what_the_call_sets_are_counted() {
    let pinned = scenario("pinned", &format!("rule base.tiny-city = 2\n{TINY_CITY}\nexpect red score 2"));
    let folder = Folder::with("a.carc", pinned + &passing("free"));
    for command in ["check", "run", "audit"] {
        let call = format!("{command} a.carc --rule base.tiny-city=4");
        folder.carc(&call).says("1 scenario pins base.tiny-city");
        assert_eq!(folder.carc(&format!("{call} --format json")).json()["pinned"]["scenarios"], 1);
    }
    assert!(!folder.carc("check a.carc --rule base.ties=split").exits(0).stderr.contains("pins"));
}

#[test]
fn an_audit_says_that_it_left_out_a_failing_scenario() {
    let folder = Folder::with("a.carc", crate::folder::failing("a"));
    folder.carc("audit a.carc").says("1 scenario failed and could not be audited");
    assert_eq!(folder.carc("audit a.carc --format json").json()["failed"], 1);
}
