//! `carc export`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::folder::{Folder, passing, scenario};

fn exported(body: &str) -> Value {
    Folder::with("a.carc", scenario("a", body)).carc("export a.carc").exits(0).json()["scenarios"][0].take()
}

fn titles(folder: &Folder, arguments: &str) -> Vec<Value> {
    let json = folder.carc(&format!("export a.carc {arguments}")).exits(0).json();
    json["scenarios"].as_array().unwrap().iter().map(|it| it["title"].clone()).collect()
}

#[test]
fn a_scenario_is_plain_data() {
    let text = "ruling base.tiny-city\nrule base.tiny-city = 2\ngiven blue meeple on road at 0,0\n\
        red { place FFCF at 0,-1; illegal put meeple on road at 0,0 because base.placed-tile-only; put knight }\n\
        expect red scored 2 for city\nexpect no red knight at 0,-1";
    let scenario = exported(text);
    let lines = scenario["script"].as_array().unwrap().iter().map(Value::to_string);
    let head = ["rulings", "use", "rules", "players", "tiles", "start"].map(|key| format!("{key}: {}", scenario[key]));
    assert_snapshot!(head.into_iter().chain(lines).collect::<Vec<_>>().join("\n"));
}

#[test]
fn an_expansions_words_are_data_too() {
    let body = "use tower\ngiven FFFF+tower at 0,0\ngiven tower 1 at 0,0\n\
        red { place FFFF at 1,0; build tower at 0,0 }\nexpect tower 2 at 0,0";
    let scenario = exported(body);
    assert_eq!(scenario["start"]["facts"], json!([{"name": "tower", "cell": [0, 0], "numbers": [1]}]));
    assert_eq!(scenario["script"][3]["play"], json!({"name": "build-tower", "player": "red", "cell": [0, 0]}));
    let check = &scenario["script"][5];
    assert_eq!((&check["ask"], &check["expect"]), (&json!({"name": "tower", "cell": [0, 0]}), &json!({"equals": 2})));
}

#[test]
fn only_and_standing_choose_scenarios() {
    let one = |title, head: &str| scenario(title, &format!("{head}\nexpect red score 0"));
    let text = one("plain", "ruling base.edges-match") + &one("inn", "use inn") + &one("both", "use inn, tower");
    let folder = Folder::with("a.carc", text);
    assert_eq!(titles(&folder, "--only base"), ["plain"]);
    assert_eq!(titles(&folder, "--only inns-and-cathedrals"), ["plain", "inn"]);
    assert_eq!(titles(&folder, "--only inn,tower"), ["plain", "inn", "both"]);
    assert_eq!(titles(&folder, "--standing rule,faq"), ["plain"]);
    folder.carc("export a.carc --standing open").exits(2).says("no scenario");
    folder.carc("export a.carc --standing official").exits(2).says("`footnote`");
    folder.carc("export a.carc --only towr").exits(2).says("tower");
}

#[test]
fn what_carc_cannot_play_is_named_and_left_out() {
    let text =
        passing("good") + &scenario("refused", "red { place CCCC at 1,0 }") + &scenario("typo", "expect rde score 0");
    let json = Folder::with("a.carc", text).carc("export a.carc").exits(2).says("left out").json();
    assert_eq!(json["scenarios"].as_array().unwrap().len(), 1);
    assert_eq!(json["diagnostics"].as_array().unwrap().len(), 3);
}

#[test]
fn a_written_house_rule_is_not_lost() {
    assert_eq!(exported("play 3 tiles\nexpect red score 0")["house_rules"].as_array().unwrap().len(), 1);
}

#[test]
fn the_schema_is_printed() {
    let schema = Folder::new().carc("export --schema").exits(0).json();
    assert_eq!(schema["required"], json!(["format", "scenarios", "diagnostics"]));
}
