//! What a tap does to a text. `tests/browser` plays whole games.

use serde_json::{Value, json};

/// A text with the cursor at its `▮`, or else at its start.
struct Editor {
    at: Value,
}

impl Editor {
    fn new(text: &str) -> Editor {
        let cursor = text.find('▮').map_or(0, |place| text[..place].encode_utf16().count());
        Editor { at: json!({"text": text.replace('▮', ""), "cursor": cursor, "skip": 0}) }
    }

    fn reply(&self, name: &str, mut fields: Value) -> Value {
        (fields["ask"], fields["at"]) = (name.into(), self.at.clone());
        serde_json::from_str(&super::ask(&fields.to_string())).unwrap()
    }

    fn ask(&self, name: &str, fields: Value) -> Value {
        let reply = self.reply(name, fields);
        assert_eq!(reply["error"], Value::Null);
        reply["value"].clone()
    }

    fn change(&self, name: &str, change: Value) -> Editor {
        let at = self.ask(name, json!({"change": change}));
        assert!(at["text"].is_string(), "{at}");
        Editor { at }
    }

    fn set_up(&self, change: Value) -> Editor {
        self.change("setUp", change)
    }

    fn write(&self, change: Value) -> Editor {
        self.change("write", change)
    }

    fn play(&self, step: &str) -> Editor {
        self.write(json!({"do": "play", "step": step}))
    }

    fn lay(&self, tile: &str, x: i16, y: i16) -> Editor {
        self.set_up(json!({"do": "tile", "tile": tile, "selection": {"cell": [x, y]}}))
    }

    fn clear(&self, x: i16, y: i16) -> Editor {
        self.set_up(json!({"do": "clear", "selection": {"cell": [x, y]}}))
    }

    /// Skips to the stop with this name.
    fn go_on_to(mut self, moment: &str) -> Editor {
        let stops = self.table()["next"]["stops"].clone();
        self.at["skip"] = stops.as_array().unwrap().iter().find(|it| it["moment"] == moment).unwrap()["skip"].clone();
        self
    }

    fn table(&self) -> Value {
        self.ask("table", json!({"seed": 0}))
    }

    fn feature(&self, x: i16, y: i16, name: &str) -> Value {
        let tiles = self.table()["board"]["tiles"].clone();
        let tile = tiles.as_array().unwrap().iter().find(|it| it["cell"] == json!([x, y])).unwrap();
        let part = tile["parts"].as_array().unwrap().iter().position(|it| it == name).unwrap();
        self.ask("feature", json!({"selection": {"cell": [x, y], "part": part}}))
    }

    fn text(&self) -> &str {
        self.at["text"].as_str().unwrap()
    }
}

fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it[key].clone()).collect()
}

const EMPTY: &str = "scenario \"a\" {\n}\n";

#[test]
fn a_board_keeps_its_comments_and_its_names_for_tiles() {
    let editor = Editor::new(
        "scenario \"é🙂\" {\n  board {  # open\n    |   | 0 |  # x\n    # the start\n    | 0 | D |  # y\n  }  # shut\n}\n",
    );
    let wider = editor.lay("FFCF", 0, -1).lay("FRFR", -1, 0);
    assert_eq!(
        wider.text(),
        "scenario \"é🙂\" {\n  board {  # open\n    |    | -1   | 0    |  # x\n    | -1 | .    | FFCF |\n    # the start\n    \
         | 0  | FRFR | D    |  # y\n  }  # shut\n}\n"
    );
    assert_eq!(wider.clear(0, -1).clear(-1, 0).text(), editor.text());
    let bare = editor.clear(0, 0);
    assert!(
        ["# open", "# x", "# the start", "# y", "# shut"].iter().all(|it| bare.text().contains(it)),
        "{}",
        bare.text()
    );
    assert!(!bare.text().contains("board"));
}

#[test]
fn the_first_tile_writes_down_what_the_game_started_from() {
    assert!(Editor::new(EMPTY).lay("FRFR", 1, 0).text().contains("| 0 | CRFR | FRFR |"));
    let wheel = Editor::new("scenario \"a\" { use count }");
    let laid = wheel.lay("FRFF+cloister", -3, -1);
    assert!(laid.text().contains("| -1 | FRFF+cloister | carcassonne |"), "{}", laid.text());
}

#[test]
fn a_tile_is_taken_out_of_a_line_about_several_with_what_stands_on_it() {
    let editor =
        Editor::new("scenario \"a\" { given FRFR at 0,0..2,0; given red meeple on road at 2,0; expect 1 meeple }");
    let text = editor.clear(2, 0).text().split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(text, "scenario \"a\" { given FRFR at 0,0 given FRFR at 1,0; expect 1 meeple }");
    let refused = editor.reply("setUp", json!({"change": {"do": "clear", "selection": {"cell": [1, 0]}}}));
    assert!(refused["error"]["message"].as_str().unwrap().starts_with("the board is in pieces"));
}

#[test]
fn a_pasted_table_stays_as_it_is() {
    let table = "  board {\n    {|\n    ! !! 0\n    |-\n    ! 0\n    | CRFR\n    |}\n  }\n";
    let laid = Editor::new(&format!("scenario \"a\" {{\n{table}}}\n")).lay("FRFR", 1, 0);
    assert_eq!(laid.text(), format!("scenario \"a\" {{\n{table}  given FRFR at 1,0\n}}\n"));
}

#[test]
fn a_turned_tile_keeps_the_figures_that_still_have_their_spot() {
    let editor = Editor::new("scenario \"a\" {\n  given CFFF at 0,0\n  given red meeple on city at 0,0\n}\n");
    let turned = editor.set_up(json!({"do": "turn", "selection": {"cell": [0, 0]}}));
    assert!(turned.text().contains("| 0 | FCFF |") && turned.text().contains("red meeple on city"));
    assert!(!editor.lay("FRFR", 0, 0).text().contains("meeple"));
}

#[test]
fn the_lines_of_a_setup_go_in_their_usual_order_and_a_value_is_given_once() {
    let editor = Editor::new("scenario \"a\" {\n  red { place FRFR at 1,0 }  # first\n}\n")
        .set_up(json!({"do": "give", "fact": "red score 3"}))
        .set_up(json!({"do": "players", "names": ["ann", "blue"]}))
        .set_up(json!({"do": "uses", "names": ["inn", "plague"]}))
        .set_up(json!({"do": "rulings", "ids": ["base.ties"]}))
        .set_up(json!({"do": "title", "title": "\"} # b"}))
        .set_up(json!({"do": "give", "fact": "ann score 5"}));
    assert_eq!(
        editor.text(),
        "scenario \"\\\"} # b\" {\n  ruling base.ties\n  use plague, inn\n  players ann, blue\n  given ann score 5\n  \
         ann { place FRFR at 1,0 }  # first\n}\n"
    );
}

#[test]
fn a_change_leaves_the_other_scenarios_alone() {
    let first = "use plague\nscenario \"a\" { expect red score 0 }\n";
    let editor = Editor::new(&format!("{first}scenario \"b\" {{▮\n}}\n"));
    let changed = editor.set_up(json!({"do": "uses", "names": ["plague", "festival"]})).play("place FRFR at 1,0");
    assert!(changed.text().starts_with(first));
    let refused = editor.reply("setUp", json!({"change": {"do": "uses", "names": []}}));
    assert_eq!(refused["error"]["message"], "another line of the file uses this expansion");
}

#[test]
fn a_step_is_written_at_the_cursor_and_a_new_turn_after_the_checks() {
    let editor =
        Editor::new("scenario \"a\" {\n  red {\n    place FFCF at 0,-1▮  # closes\n  }\n  expect red score 4\n}\n");
    let played = editor.play("put meeple on city").write(json!({"do": "endTurn"})).play("place FRFR at 1,0");
    assert_eq!(
        played.text(),
        "scenario \"a\" {\n  red {\n    place FFCF at 0,-1  # closes\n    put meeple on city\n  }\n  expect red score 4\n  \
         blue { place FRFR at 1,0 }\n}\n"
    );
    assert!(!played.write(json!({"do": "remove"})).text().contains("blue"));
}

#[test]
fn what_is_skipped_is_written_only_where_a_line_needs_it() {
    let placed = Editor::new(EMPTY).play("place FFCF at 0,-1").play("put meeple on city").go_on_to("after scoring");
    assert!(
        placed.write(json!({"do": "expect", "fact": "red score 4"})).text().contains("city\n    score\n    expect red")
    );
    assert!(!placed.write(json!({"do": "endTurn"})).text().contains("score\n"));

    let message = Editor::new("scenario \"a\" {\n  use messages\n  given red counter 1\n}\n");
    let due = message.play("place FFCF at 0,-1").play("put meeple on city").go_on_to("advance");
    assert!(due.play("advance counter for city").text().contains("on city\n    advance counter"));
}

#[test]
fn a_refused_step_changes_nothing_until_it_is_kept() {
    let editor = Editor::new(EMPTY);
    let refusal = &editor.ask("write", json!({"change": {"do": "play", "step": "place FFFF at 0,-1"}}))["refusal"];
    assert_eq!(refusal["reasons"][0]["ruling"]["id"], "base.edges-match");
    let kept = editor.write(json!({"do": "illegal", "step": "place FFFF at 0,-1", "because": "base.edges-match"}));
    assert_eq!(kept.text(), "scenario \"a\" {\n  illegal place FFFF at 0,-1 because base.edges-match\n}\n");
}

#[test]
fn the_board_stops_before_a_refused_or_half_typed_line() {
    for rest in ["place FFFF at 0,-1", "place FF"] {
        let editor =
            Editor::new(&format!("scenario \"a\" {{\n  red {{ place FRFR at 1,0 }}\n  blue {{ {rest} }}\n▮}}\n"));
        assert_eq!(each(&editor.table()["board"]["tiles"], "text"), json!(["CRFR", "FRFR"]));
    }
}

#[test]
fn a_spot_offers_the_pieces_that_can_be_there() {
    let editor = Editor::new("scenario \"a\" { use tower, mayor, dragon; given CFFF+tower at 0,0 }");
    let pieces = |part: usize| {
        let choices = editor.ask("choices", json!({"purpose": "given", "selection": {"cell": [0, 0], "part": part}}));
        each(&choices["pieces"], "fact").to_string()
    };
    assert!(
        ["red meeple on city", "blue mayor on city", "dragon at", "tower 1 at"].iter().all(|it| pieces(0).contains(it))
    );
    assert!(!pieces(1).contains("mayor"));
}

#[test]
fn a_feature_tells_who_gets_what_now_and_at_the_end() {
    let editor = Editor::new(
        "scenario \"a\" {
          use big-meeple
          board {
            |    | 0    | 1            | 2    |
            | -1 | FFCF | .            | .    |
            | 0  | CFFF | FFCF+pennant | FFFF |
          }
          given red big-meeple on field at 0,0
          given blue meeple on field at 2,0
          given blue meeple on city at 1,0
        }",
    );
    let field = editor.feature(2, 0, "field");
    assert_eq!(
        field["players"],
        json!([{"seat": 0, "strength": 2, "leads": true}, {"seat": 1, "strength": 1, "leads": false}])
    );
    assert_eq!((field["cities"].as_array().unwrap().len(), each(&field["atEnd"], "points")), (1, json!([3])));
    let open = editor.feature(1, 0, "city");
    assert_eq!(
        ["now", "ifCompleted", "atEnd"].map(|when| each(&open[when], "points")),
        [json!([]), json!([4]), json!([2])]
    );
    let closed = editor.play("place CFFF at 1,1").feature(1, 0, "city");
    assert_eq!(["now", "atEnd"].map(|when| each(&closed[when], "points")), [json!([6]), json!([])]);
}

#[test]
fn two_rule_sets_win_over_the_scenarios_own() {
    let editor =
        Editor::new("scenario \"a\" { rule base.tiny-city = 4; red { place FFCF at 0,-1; put meeple on city } }");
    let sides = &editor.ask("compare", json!({"rules": ["", "rule base.tiny-city = 2"]}))["sides"];
    assert_eq!(each(sides, "scores"), json!([[4, 0], [2, 0]]));
    let asked = editor.ask("rulings", json!({"query": "can a monk flee from the plague?", "switches": false}));
    assert_eq!(asked["rulings"][0]["id"], "plague.monks-stay");
    let found = editor.ask("rulings", json!({"query": "", "switches": true}));
    let ids = each(&found["rulings"], "id").to_string();
    assert!(ids.contains("base.tiny-city") && ids.contains("variant.pairs") && !ids.contains("base.road-points"));
}

#[test]
fn the_examples_hold() {
    let all = [
        include_str!("../examples/farmers.carc"),
        include_str!("../examples/flight.carc"),
        include_str!("../examples/tie.carc"),
    ];
    for text in all {
        let report = Editor::new("").ask("check", json!({"name": "a.carc", "text": text, "cursor": 0}));
        assert_eq!(each(&report["scenarios"], "status"), json!(["passed"]));
    }
}

#[test]
fn a_step_that_only_the_opening_forbids_can_be_played_as_later_in_a_game() {
    let (editor, step) = (Editor::new("scenario \"a\" { use plague }"), "place FRFR+plague at 1,0");
    let is_legal_later = |step: &str| {
        editor.ask("write", json!({"change": {"do": "play", "step": step}}))["refusal"]["isLegalLater"].clone()
    };
    assert_eq!([step, "place FFFF at 1,0"].map(is_legal_later), [true, false]);
    assert!(editor.set_up(json!({"do": "skipOpening"})).play(step).text().contains("| 0 | CRFR |"));
}

#[test]
fn a_saved_game_opens_as_a_scenario() {
    let reply: Value =
        serde_json::from_str(&super::open("Friday.JCZ", include_bytes!("../../../tests/examples/friday.jcz"))).unwrap();
    assert!(reply["value"].as_str().unwrap().contains("scenario \""), "{reply}");
}
