//! A verdict says why: why a step was refused, what really failed, and what it rests on.

use serde_json::json;

use crate::folder::{Folder, TINY_CITY, check, passing, scenario};

const CLASH: &str = "its south edge is a field, but CRFR at 0,0 shows a city there";

#[test]
fn an_illegal_step_shows_why_it_was_refused() {
    let folder = Folder::with("a.carc", scenario("a", "illegal place CFFF at 0,-1"));
    folder.carc("run a.carc").exits(0).says(&format!("refused: {CLASH}  [base.edges-match]"));
    let reasons = json!([{"text": CLASH, "ruling": "base.edges-match"}]);
    assert_eq!(
        folder.carc("run a.carc --format json").each("refusals"),
        [json!([{"line": 2, "text": "illegal place CFFF at 0,-1", "reasons": reasons}])]
    );
    assert!(casebook(&folder).contains(&format!("The reason: {CLASH}")));
}

fn casebook(folder: &Folder) -> String {
    folder.carc("report a.carc --out book").exits(0);
    let pages = folder.files("book").into_iter().filter(|name| name.contains(".html"));
    pages.map(|name| folder.read(&format!("book/{name}"))).collect()
}

#[test]
fn each_built_in_illegal_has_a_because() {
    let all = Folder::new().carc("run --builtin --format json").each("refusals");
    let steps: Vec<_> = all.iter().flat_map(|it| it.as_array().unwrap()).map(|it| it["text"].to_string()).collect();
    assert!(steps.len() > 900);
    assert_eq!(steps.iter().find(|step| !step.contains(" because ")), None);
}

const MISTYPED: &str = "red { place FFFF at 0,-1; put meeple on city }\nexpect red score 2";

#[test]
fn a_known_failure_shows_what_failed() {
    check(scenario("a", &format!("known-failure \"carc pays 4\"\n{MISTYPED}"))).exits(0).says("line 3").says(CLASH);
}

#[test]
fn a_known_failure_with_a_ruling_accepts_no_other() {
    let known = |id: &str, body: &str| check(scenario("a", &format!("known-failure \"pays 4\" because {id}\n{body}")));
    let disputed = format!("{TINY_CITY}\nexpect red score 2");
    known("base.tiny-city", &disputed).exits(0).says("1 known failure");
    known("base.city-points", &disputed).exits(0);
    known("base.edges-match", MISTYPED).exits(0);
    known("base.tiny-city", MISTYPED).exits(1).says("fails, but not because of `base.tiny-city`").says(CLASH);
    known("base.ties", &disputed).exits(1);
    known("base.tiny-city", &format!("{disputed}\nexpect red supply 3 meeples")).exits(1).says("line 5 fails");
    known("base.tiny-cty", &disputed).exits(2).says("did you mean `base.tiny-city`?");
}

#[test]
fn a_verdict_names_the_open_ruling_that_would_turn_it_round() {
    let body = "use robbers\ngiven red robber at 0\nend game\nexpect red score 3";
    let folder = Folder::with("a.carc", scenario("a", body));
    folder.carc("check a.carc").exits(0).says("1 verdict rests on an open ruling");
    folder.carc("run a.carc").says("passed: a (rests on the open ruling robbers.final-points)");
    assert_eq!(folder.carc("check a.carc --format json").each("open_rulings"), [json!(["robbers.final-points"])]);
    assert!(casebook(&folder).contains("It rests on an open question: robbers.final-points."));
}

#[test]
fn a_verdict_that_no_open_ruling_decides_says_nothing() {
    for text in [passing("a"), scenario("a", &format!("use robbers, plague\n{TINY_CITY}\nexpect red score 4"))] {
        assert!(!check(text).exits(0).stdout.contains("rest"));
    }
}

#[test]
fn a_verdict_names_its_stand_in_pieces() {
    let named = |body: &str| Folder::with("a.carc", scenario("a", body)).carc("check a.carc --format json");
    let tile = named("use robbers-son\ngiven robbers-son-1@90 at 0,0\nexpect tile at 0,0");
    assert_eq!(tile.each("stand_ins"), [json!(["robbers-son-1"])]);
    assert_eq!(named("use ghosts\nexpect tile at 0,0").each("stand_ins"), [json!(["ruin"])]);
    let written_out = named("use robbers-son\ngiven FRFR+robbers-son at 0,0\nexpect tile at 0,0");
    assert_eq!(written_out.each("stand_ins"), [json!([])]);
}

#[test]
fn a_scenario_checks_why_a_tile_is_played() {
    let turn = |first: &str, second: &str| {
        let setup = "use builder\ngiven FRFR at 0,0\ngiven red meeple on road at 0,0\ngiven red builder on road at 0,0";
        let steps = format!("place FRFR at 1,0; expect tile for {first}; place FFFF at 0,1; expect tile for {second}");
        Folder::with("a.carc", scenario("a", &format!("{setup}\nred {{ {steps} }}"))).carc("run a.carc")
    };
    turn("turn", "builder").exits(0).says("# tile for builder  [traders-and-builders.double-turn]");
    turn("builder", "builder").exits(1).says("found: tile for turn");
    turn("turn", "turn").exits(1).says("found: tile for builder");
    check(scenario("a", "expect no tile for turn")).exits(2).says("no tile is in play between turns");
}

const CROP_CIRCLE: &str = "use crop-circles\ngiven CRFR at 0,0\ngiven blue meeple on city at 0,0";

#[test]
fn a_missing_step_has_one_reason() {
    let body = "use flier\nred { place FRFR+flier:W at 1,0; fly meeple; put meeple on road at 0,0 by flier }";
    let call = Folder::with("a.carc", scenario("a", body)).carc("run a.carc --format json");
    assert_eq!(call.exits(1).says("a step is missing").each("diagnostics")[0][0]["rulings"], json!(["flier.distance"]));
}

#[test]
fn a_hint_names_the_player_whose_step_it_is() {
    let turn = |steps: &str| check(scenario("a", &format!("{CROP_CIRCLE}\nred {{ {steps} }}\nexpect red score 0")));
    turn("place FRFR+shield at 1,0; choose remove").exits(1).says("it is blue's to play: write it first");
    turn("place FRFR+shield at 1,0; choose add; put meeple on city at 0,0 by crop-circle")
        .exits(1)
        .says("write `blue: put meeple on city at 0,0 by crop-circle`");
}

#[test]
fn a_flight_that_missed_says_why() {
    let flight = |roll: u32| {
        let body =
            format!("use flier\ngiven FFFF at 0,0\nred {{ place FFFF+flier:W at 1,0; fly meeple; roll {roll} }}");
        Folder::with("a.carc", scenario("a", &body)).carc("run a.carc")
    };
    flight(1).says("the flight missed: nowhere to land at 0,0 (the field: no flier lands on a field)");
    flight(2).says("the flight missed: there is no tile at -1,0");
}

#[test]
fn a_scoring_names_the_majority_and_the_cities_that_count() {
    let body = "board {
          |    | 0    | 1    | 2    |
          | -1 | FFCF | .    | FFCF |
          | 0  | CFFF | FFFF | CFFF |
        }
        given 2 red meeples on field at 1,0
        given blue meeple on field at 2,0
        end game
        expect red score 6";
    let reasons = "counts the cities at 0,-1 and 2,-1; red has the majority (red 2, blue 1)";
    Folder::with("a.carc", scenario("a", body)).carc("run a.carc").exits(0).says(reasons);
}
