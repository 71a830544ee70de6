//! The adapter for JCloisterZone, against a stand-in that prints states which were written for this test.
#![cfg(unix)]

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::folder::{Call, Folder, TINY_CITY, scenario};

/// An empty game, and then the states of [`TINY_CITY`].
const STATES: &str = include_str!("../engine/jcloisterzone.jsonl");

/// It answers each message with the next state, in whichever game.
const STAND_IN: &str = r#"
while read -r line; do
  case $line in
    %load*) cp "${line#%load }" tiles.xml ;;
    *) printf '%s\n' "$line" >>sent; sed -n "$(($(wc -l <sent)))p" states | grep . || exit 1 ;;
  esac
done"#;

fn check(body: &str, states: &str, adapter: &str) -> (Folder, Call) {
    let folder = Folder::with("a.carc", scenario("a", body)).and("states", states).and("engine.sh", STAND_IN);
    let call =
        Call::of(folder.command(&format!("check a.carc -v --adapter {adapter}")).args(["--engine", "sh engine.sh"]));
    (folder, call)
}

/// The messages after the empty game.
fn sent(folder: &Folder) -> Vec<Value> {
    folder.read("sent").lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn setup(body: &str, adapter: &str) -> Value {
    sent(&check(&format!("{body}\nexpect red score 0"), STATES, adapter).0)[0]["payload"].take()
}

#[test]
fn steps_become_messages_and_states_become_answers() {
    let body = "red { place FFCF at 0,-1; put meeple on city; expect red knight at 0,-1; expect red supply 6 meeples }\n\
        expect red scored 4 for city; expect red score 4; expect turn blue; expect no figure at 0,-1; expect FFCF at 0,-1";
    let (folder, call) = check(body, STATES, "jcloisterzone");
    call.exits(0);
    assert_snapshot!(sent(&folder).iter().map(Value::to_string).collect::<Vec<_>>().join("\n"));
}

#[test]
fn other_points_and_a_move_that_is_not_offered_fail() {
    let body = format!("{TINY_CITY}\nexpect red score 4");
    check(&body, &STATES.replace("\"points\": 4", "\"points\": 3"), "jcloisterzone").1.says("found: red score 3");
    check(&body, &STATES.replace("[180]", "[90]"), "jcloisterzone").1.says("does not offer it").says("1 failed");
}

#[test]
fn points_of_a_turn_that_has_not_begun_are_left_out() {
    let ahead = r#"{"player": 1, "events": [{"points": [{"player": 0, "points": 1, "name": "fairy.turn"}]}]}"#;
    let states =
        STATES.replace(r#"{"player": 1, "events": []}"#, ahead).replace(r#"[{"points": 4, "t"#, r#"[{"points": 5, "t"#);
    check(&format!("{TINY_CITY}\nexpect red score 4"), &states, "jcloisterzone").1.exits(0);
}

#[test]
fn a_turn_whose_last_tile_is_discarded_is_over() {
    let empty = STATES.lines().next().unwrap();
    let mut over: Value = serde_json::from_str(empty).unwrap();
    (over["phase"], over["action"]) = (json!("GameOverPhase"), Value::Null);
    (over["tilePack"]["size"], over["discardedTiles"]) = (json!(0), json!(["tile0"]));
    over["placedTiles"][0]["id"] = json!("tile1");
    let body = "given FFFF at 0,0\ngiven bag CCCC\nred { draw CCCC }\nexpect game over";
    check(body, &format!("{empty}\n{over}\n"), "jcloisterzone").1.exits(0);
}

#[test]
fn tiles_become_definitions() {
    let body = "use inn, goods, flier, crop-circles, wind-roses, vineyard, shrine, river, tower\n\
        given bag CRFR+pennant+wine+inn, FFFF+flier:NW+rake, FFRF+shrine+tower, FRRF+rose:E, \
        CCFC+city:NNE.E+city:NNW.W+vineyard, FWFW+rose-se\nexpect red score 0";
    assert_snapshot!(check(body, STATES, "jcloisterzone").0.read("tiles.xml"));
}

#[test]
fn expansions_and_readings_become_elements_and_rules() {
    let game = setup(
        "use big-meeple, siege\nplayers red, b, c\nrule base.tiny-city = 2\nrule base.meeples = 5",
        "jcloisterzone",
    );
    let elements =
        json!({"big-follower": 1, "siege": 1, "farmers": 1, "pig-herd": 1, "escape": 1, "small-follower": 5});
    assert_eq!(
        (&game["elements"], &game["players"], &game["rules"]["tiny-city-scoring"]),
        (&elements, &json!(3), &json!("2"))
    );
    // JCloisterZone 5 stops at a key that only the fork has.
    let has_key = |adapter| setup("", adapter)["rules"].get("vineyards-for-garden").is_some();
    assert_eq!(["jcloisterzone", "fancloisterzone"].map(has_key), [false, true]);
}

#[test]
fn a_position_is_reached_by_moves_on_an_island_or_is_unsupported() {
    let game = setup("given blue meeple on city at 0,0", "jcloisterzone");
    assert_eq!((game["start"].as_array().unwrap().len(), &game["elements"]["corn-circle"]), (2, &json!(1)));
    let cases = [
        ("given blue meeple on city at 0,0", "reach this position by moves"),
        ("use goods\ngiven red goods 1 wine", "cannot be given `goods`"),
        ("given red hand FFFF", "a tile in a hand"),
        ("use ferries, tunnel\ngiven bag RRRR+ferry+tunnel:N", "a ferry and a tunnel on one tile"),
        ("use river, abbey\ngiven FWFF at -1,0\ngiven abbey at 0,0", "an abbey at an open end of the river"),
        ("use wells", "does not play `wells`"),
    ];
    for (head, reason) in cases {
        check(&format!("{head}\nexpect red score 0"), STATES, "jcloisterzone")
            .1
            .exits(2)
            .says(reason)
            .says("1 unsupported");
    }
}

#[test]
fn a_wrong_program_or_a_crash_is_an_error() {
    let body = format!("{TINY_CITY}\nexpect red score 4");
    check(&body, "{}\n", "jcloisterzone").1.exits(2).says("Engine.jar");
    let lines: Vec<_> = STATES.lines().collect();
    check(&body, &lines[..3].join("\n"), "jcloisterzone").1.exits(2).says("ends without an answer");
    check(&body, &[lines[0]; 3].map(|it| format!("{it}\n")).concat(), "fancloisterzone")
        .1
        .exits(2)
        .says("rejects the message");
}
