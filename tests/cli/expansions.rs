//! `carc expansions`.

use std::collections::BTreeSet;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::folder::{Folder, scenario};

fn listed(arguments: &str) -> Vec<Value> {
    let json = Folder::new().carc(&format!("expansions {arguments} --format json")).exits(0).json();
    assert_eq!(json["format"], 1);
    json["expansions"].as_array().unwrap().clone()
}

fn each<'a>(objects: &'a [Value], key: &'a str) -> impl Iterator<Item = &'a Value> {
    objects.iter().flat_map(move |object| object[key].as_array().unwrap())
}

#[test]
fn the_table_has_counts_open_ids_and_gaps() {
    let call = Folder::new().carc("expansions");
    call.exits(0).says("confirmed  unofficial  open  missing").says("use       rivers, river, river-2");
    call.says("gifts.take-2").says("missing   Not played: the cooperative game").says("the block ruin");
    assert!(call.stdout.lines().all(|line| line.chars().count() <= 100), "{call}");
    assert!(!call.stdout.contains("Source:"));
}

#[test]
fn a_name_lists_its_rulings_in_full() {
    assert_snapshot!(Folder::new().carc("expansions wells").exits(0));
}

#[test]
fn every_ruling_is_graded_by_its_standing() {
    let (all, rulings) = (listed(""), Folder::new().carc("rulings --format json").exits(0).json());
    for (grade, standings) in
        [("confirmed", &["rule", "faq", "footnote"][..]), ("unofficial", &["unofficial"]), ("open", &["open"])]
    {
        // A variant belongs to no expansion.
        let rulings = rulings["rulings"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| !it["id"].as_str().unwrap().starts_with("variant."));
        let due = rulings.filter(|it| standings.iter().any(|standing| it["standing"] == *standing));
        assert_eq!(
            each(&all, grade).map(Value::as_str).collect::<BTreeSet<_>>(),
            due.map(|it| it["id"].as_str()).collect::<BTreeSet<_>>()
        );
    }
}

#[test]
fn every_name_can_be_used() {
    let all = listed("");
    let names = each(&all, "use").filter_map(Value::as_str);
    let scenarios: String = names.map(|name| scenario(name, &format!("use {name}; expect no game over"))).collect();
    Folder::with("a.carc", scenarios).carc("check a.carc").exits(0);
}

#[test]
fn a_name_wins_over_the_words_of_a_title() {
    let names = |text| listed(text).iter().map(|it| it["name"].clone()).collect::<Value>();
    assert_eq!(names("Robber"), json!(["count-king-and-robber"]));
    assert_eq!(names("robbers"), json!(["robbers"]));
    assert_eq!(names("castles germany"), json!(["german-castles"]));
    assert_eq!(names("base"), json!(["base"]));
}

#[test]
fn a_box_need_not_have_a_page_of_its_name() {
    assert_eq!(listed("rivers")[0]["page"], "river");
    let extra = &listed("winter")[0];
    assert_eq!((&extra["page"], &extra["rulings"][0]["id"]), (&Value::Null, &json!("river.pig-herd")));
    assert_ne!(extra["missing"], json!([]));
}

#[test]
fn an_unknown_name_is_a_fault_of_the_call() {
    let folder = Folder::new();
    folder.carc("expansions labirynth").exits(2).says("did you mean `labyrinth`?");
    for call in ["expansions chess --format json", "expansions --nonsense --format json"] {
        assert_eq!(folder.carc(call).exits(2).json()["expansions"], json!([]));
    }
}

#[test]
fn a_gap_in_a_users_own_rulings_is_refused() {
    let folder = Folder::with("a.carc", scenario("a", "expect red score 0"));
    folder.write("rulings.toml", "missing = [\n  \"The minutes of May.\",\n]\n");
    let json = folder.carc("check a.carc --format json").exits(2).says("`missing`").says("note").json();
    assert_eq!((&json["diagnostics"][0]["line"], &json["summary"]["passed"]), (&json!(2), &json!(1)));

    folder.write("rulings.toml", include_str!("../../scenarios/robbers-son/rulings.toml"));
    folder.carc("check a.carc").exits(0);
}
