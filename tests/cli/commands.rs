//! `run`, `rulings`, `explain` and `tiles`.

use insta::assert_snapshot;
use serde_json::json;

use crate::folder::{Folder, TINY_CITY, failing, passing, scenario};

const GAME: &str = r#"scenario "A short game" {
  red { place FFCF at 0,-1; put meeple on city }
  blue {
    illegal place CCCC at 1,0 because base.edges-match
    place FFFR+cloister at 1,0
    put meeple on cloister
  }
  red { place FRRR at -1,0; put meeple on north field }
  end game
  expect red score 7
}
"#;

#[test]
fn run_tells_what_happened_and_why() {
    assert_snapshot!(Folder::with("a.carc", GAME).carc("run a.carc").exits(0));
}

#[test]
fn run_as_json() {
    assert_snapshot!(Folder::with("a.carc", GAME).carc("run a.carc --format json").exits(0));
}

#[test]
fn run_draws_each_step() {
    assert_snapshot!(Folder::with("a.carc", passing("Tiny")).carc("run a.carc --steps").exits(0));
}

#[test]
fn run_prefers_a_whole_title() {
    let folder = Folder::with("a.carc", passing("City") + &failing("City walls"));
    assert_eq!(folder.carc("run a.carc --title City --format json").exits(0).each("title"), ["City"]);
    folder.carc("run a.carc --title walls").exits(1);
}

#[test]
fn rulings_fall_back_on_the_built_in_suite_and_say_so() {
    let call = Folder::new().carc("rulings base.tiny-city --format json");
    assert!(call.exits(0).stderr.contains("built-in suite"));
    let json = call.json();
    let ruling = json["rulings"].as_array().unwrap().iter().find(|it| it["id"] == "base.tiny-city").unwrap();
    assert_eq!((&ruling["default"], &ruling["readings"]), (&json!("4"), &json!(["4", "2"])));
    assert!(ruling["scenarios"].as_u64() > Some(0));
}

#[test]
fn explain_shows_a_ruling_with_a_scenario() {
    let folder = Folder::with("scenarios/a.carc", passing("Tiny").replacen("{\n", "{\n  ruling base.tiny-city\n", 1));
    assert_snapshot!(folder.carc("explain base.tiny-city").exits(0).stdout.replace('\\', "/"));
    folder.carc("explain tiny-city").exits(2).says("did you mean `base.tiny-city`?");
}

#[test]
fn tiles_are_found_by_name_and_drawn() {
    assert_snapshot!(Folder::new().carc("tiles O").exits(0));
}

#[test]
fn the_base_game_has_72_tiles() {
    let json = Folder::new().carc("tiles --format json").exits(0).json();
    let base = json["tiles"].as_array().unwrap().iter().filter(|tile| tile["expansion"] == "base");
    assert_eq!(base.map(|tile| tile["count"].as_u64().unwrap()).sum::<u64>(), 72);
}

#[test]
fn explain_shows_the_set_ups_that_a_scenario_starts_and_no_others() {
    let setups = "setup city { given blue score 1 }\nsetup inner { given blue score 2 }\nsetup outer { start inner }\n";
    let body = format!("ruling base.ties\nstart outer # start city\n{TINY_CITY}\nexpect red score 4");
    let folder = Folder::with("scenarios/a.carc", format!("{setups}{}", scenario("a", &body)));
    let call = folder.carc("explain base.ties");
    call.exits(0).says("setup inner").says("setup outer");
    assert!(!call.stdout.contains("setup city"), "{call}");
}
