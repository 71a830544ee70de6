//! House rules that users write, through every command.

use std::fmt::Write;

use crate::folder::{Call, Folder, check, scenario};

const LONG_ROADS: &str = "house-rule club.long-roads \"Long roads pay 3 extra\" {
  source \"Club minutes\"
  road pays points + 3 if completed and tiles >= 3
}
";
const ROAD: &str = "red { place FFFR+cloister at 1,0; put meeple on road }\nblue { place FRFF+cloister at -1,0 }";

fn rule(lines: &str) -> String {
    format!("house-rule club.rule \"A rule\" {{\n  {lines}\n}}\n")
}

fn club() -> Folder {
    let cites = scenario("a", &format!("ruling club.long-roads\n{ROAD}\nexpect red score 6"));
    Folder::with("friday.rules", LONG_ROADS).and("scenarios/a.carc", cites)
}

fn one_game(rules: impl AsRef<[u8]>) -> Call {
    Folder::with("a.rules", rules).carc("simulate --games 1 --verify --rules a.rules")
}

#[test]
fn each_word_does_what_the_manual_says() {
    let folder = Folder::with("a.carc", include_str!("../house-rules.carc"));
    folder.carc("check a.carc").exits(0);
    folder.carc("fmt --check a.carc").exits(0);
}

#[test]
fn a_rule_is_cited_switched_and_named_in_events() {
    let folder = club();
    folder.carc("check --rules friday.rules").exits(0);
    folder.carc("check --rules friday.rules --rule club.long-roads=off").exits(1).says("red score 3");
    folder.carc("check").exits(2).says("there is no ruling `club.long-roads`");
    folder.carc("run scenarios/a.carc --rules friday.rules").says("+ 3 by club.long-roads");
}

#[test]
fn explain_rulings_and_the_casebook_know_it() {
    let in_a_file = Folder::with("scenarios/a.carc", format!("{LONG_ROADS}{}", club().read("scenarios/a.carc")));
    for (folder, rules) in [(club(), "--rules friday.rules"), (in_a_file, "")] {
        let explained = folder.carc(&format!("explain club.long-roads {rules}"));
        explained.exits(0).says("Club minutes").says("road pays points + 3").says("expect red score 6");
        folder.carc(&format!("rulings long roads extra {rules}")).says("club.long-roads").says("1 scenario");
        folder.carc(&format!("check --ruling club {rules}")).exits(0).says("1 passed");
        folder.carc(&format!("report scenarios --out book {rules}")).exits(0);
        assert!(folder.read("book/rulings/club.long-roads.html").contains("tiles &gt;= 3"));
    }
}

#[test]
fn audit_asks_whether_a_scenario_notices_it() {
    let folder = club();
    folder.carc("audit --rules friday.rules").exits(0).says("1 other reading tried, 0 unnoticed");
    folder.write("scenarios/a.carc", scenario("a", &format!("ruling club.long-roads\n{ROAD}\nexpect blue score 0")));
    folder.carc("audit --rules friday.rules").exits(1).says("notices `rule club.long-roads = off`");
}

#[test]
fn compare_blames_the_rule_that_matters() {
    let folder =
        Folder::with("two.rules", format!("{LONG_ROADS}{}", rule("city pays 1"))).and("a.carc", scenario("a", ROAD));
    folder
        .carc("compare default two.rules a.carc")
        .exits(1)
        .says("[club.long-roads]")
        .says("No scenario touches club.rule");
    folder.write("other.rules", LONG_ROADS);
    folder.carc("compare other.rules two.rules a.carc").exits(0).says("disagree on 1 ruling");
}

#[test]
fn disagree_tells_each_kind_of_line_from_the_default() {
    let lines = [
        LONG_ROADS,
        "use inns-and-cathedrals\nwithout big-meeple",
        "without X",
        "add 2 CCCC+pennant",
        "play 3 tiles",
        "first tile FFFF+cloister",
        "first tile drawn",
        "printed tiles only",
        "teams of 2",
        "open row of 4",
        &rule("waive base.placed-tile-only"),
        &rule("win by my supply"),
    ];
    for rules in lines {
        let folder = Folder::with("a.rules", rules);
        folder.carc("disagree default a.rules --out found.carc").exits(1);
        folder.carc("check found.carc").exits(0);
        folder.carc("check found.carc --rules a.rules").exits(1);
    }
}

#[test]
fn a_rule_about_the_late_game_is_shown_on_a_small_board() {
    let folder = Folder::with("a.rules", rule("forbid put if drawn > 10"));
    folder.carc("disagree default a.rules --out found.carc").exits(1);
    let found = folder.read("found.carc");
    assert!(found.contains("given drawn") && found.matches("\n    |").count() <= 3, "{found}");
}

#[test]
fn a_rules_file_puts_expansions_on_the_table() {
    let inn = "red { place FRFR+inn at 1,0; put big-meeple on road }\nexpect red supply 0 big-meeple";
    let folder =
        Folder::with("a.rules", "use inns-and-cathedrals\nwithout +cathedral").and("a.carc", scenario("a", inn));
    folder.carc("check a.carc --rules a.rules").exits(0);
    let report = folder.carc("simulate --games 2 --against a.rules --format json").json();
    assert_eq!(report["brought_in"][0], "inns-and-cathedrals");
}

#[test]
fn simulated_games_carry_their_rules_with_them() {
    let rules =
        format!("{LONG_ROADS}play 12 tiles\nopen row of 2\nreserve B\n{}rule club.rule = off", rule("city pays 1"));
    let folder = Folder::with("a.rules", rules);
    folder.carc("simulate --games 3 --verify --rules a.rules --out games").exits(0);
    folder.carc("check games").exits(0);
    folder.carc("check games --rules a.rules").exits(0);
    folder.carc("fmt --check games").exits(0);
}

#[test]
fn the_players_value_moves_by_the_rules() {
    for strategy in ["decent", "greedy"] {
        values_moves_by_the_rules(strategy);
    }
}

fn values_moves_by_the_rules(strategy: &str) {
    let mean = |clause: &str| {
        let folder = Folder::with("a.rules", format!("play 8 tiles\n{}", rule(clause)));
        let report =
            folder.carc(&format!("simulate --games 3 --strategy {strategy} --rules a.rules --format json")).json();
        report["mean_scores"][0].as_f64().unwrap()
    };
    // With every figure a loss, it puts none. With a prize for each at the end, it puts four.
    assert!(mean("feature pays -50").abs() < 0.01);
    assert!(mean("when game ends: each player gets 100 * (7 - my supply)") >= 300.0);
    assert!(mean("win by -my score").abs() < 0.01);
}

#[test]
fn a_wrong_line_is_an_error_with_its_place_and_a_fix() {
    let cases = [
        ("road pays pointz + 1", "2:13", "did you mean `points`?"),
        ("road pays distance", "2:13", "means nothing in this clause"),
        ("forbid put if tiles > 2", "2:17", "`on new tile`"),
        ("road pays 3 if tiles", "2:18", "compare it"),
        ("road pays completed", "2:13", "where a number is needed"),
        ("road pays tiles x 2", "2:21", "write `*`"),
        ("road pays (tiles + 1", "2:3", "`)`"),
        ("road pays 3 extra", "2:15", "points + 3"),
        ("frobid put", "2:3", "did you mean `forbid`?"),
        ("when road completed player gets 1", "2:3", "`:` is missing"),
        ("when field completed: player gets 1", "2:8", "never completed"),
        ("road pays count in", "2:13", "did you mean `inn`?"),
        ("road pays points / (2 - 2)", "2:13", "divides by zero"),
        ("road pays 1000 * 1000 * 2", "2:13", "too large"),
        ("road pays 99999999999999999999", "2:13", "too large"),
        ("waive base.tile-adjacent", "2:9", "cannot play without it"),
        ("without cathedral", "2:11", "`without +cathedral`"),
        ("add 5000 X", "2:7", "from 1 to 1000"),
        ("source \"Nobody\"", "1:1", "changes nothing"),
    ];
    for (line, place, words) in cases {
        one_game(rule(line)).exits(2).says(&format!("a.rules:{place}")).says(words);
    }
}

#[test]
fn two_rules_cannot_share_an_id() {
    one_game(rule("road pays 1") + &rule("road pays 2"))
        .exits(2)
        .says("a.rules:4:1")
        .says("two house rules have the id");
    check(rule("road pays 1") + &scenario("a", &(rule("road pays 2") + "expect red score 0")))
        .exits(2)
        .says("two house rules");
    one_game(LONG_ROADS.replace("club.long-roads", "base.ties")).exits(2).says("built into carc");
    let folder = Folder::with("a.rules", rule("road pays 1")).and("b.rules", rule("road pays 2"));
    folder.carc("simulate --games 1 --rules a.rules --rules b.rules").exits(2).says("b.rules:1:1");
    folder.carc("simulate --games 1 --rules a.rules --against b.rules").exits(0);
}

#[test]
fn a_formula_that_fails_in_play_is_an_error_at_its_clause() {
    let rules = rule("when tile placed: player gets 10 / my score");
    let folder = Folder::with("a.rules", &rules).and("a.carc", scenario("a", &format!("{ROAD}\nexpect red score 3")));
    for call in ["check a.carc --rules a.rules", "simulate --rules a.rules", "disagree default a.rules"] {
        folder.carc(call).exits(2).says("divides by zero").says("a.rules:2");
    }
    check(format!("{rules}{}", folder.read("a.carc"))).exits(2).says(".carc:2:3").says("divides by zero");
    one_game(rule("when tile placed: player gets 10 + my score * 1000")).exits(2).says("too large").says("a.rules:2");
}

#[test]
fn huge_rules_are_refused() {
    let nested = format!("road pays {}1{}", "(".repeat(5000), ")".repeat(5000));
    one_game(rule(&nested)).exits(2).says("nested more than 20 deep");
    one_game(rule(&format!("road pays 1{}", " + tiles".repeat(5000)))).exits(2).says("longer than 1,000");
    one_game(rule(&format!("road pays {}1", "-".repeat(900)))).exits(2).says("cannot stand here");
    one_game(rule(&format!("road pays x{}", "+1".repeat(400)).replace('x', "tiles"))).exits(0);
    let many = (0..1001).fold(String::new(), |mut all, index| {
        let _ = writeln!(all, "house-rule club.r{index} \"A\" {{ road pays 1 }}");
        all
    });
    one_game(many).exits(2).says("more than 1,000 lines");
}

#[test]
fn a_game_with_no_move_or_no_tile_ends() {
    let empty = ('A'..='X').fold(String::new(), |all, name| format!("{all}without {name}\n"));
    let stuck = rule("forbid place");
    let cases = [
        stuck.clone(),
        format!("{stuck}rule base.discard-unplaceable = off\nopen row of 3\nreserve B"),
        format!("{stuck}first tile drawn"),
        rule("forbid put"),
        "play 0 tiles".into(),
        "without meeple".into(),
        format!("{empty}deal all tiles\nfirst tile drawn"),
        "deal all tiles\nrule base.tile-draft = on\nrule base.draw-ahead = on".into(),
        empty,
    ];
    for rules in cases {
        one_game(rules).exits(0);
    }
}

#[test]
fn box_lines_work_with_the_expansions_that_count_tiles() {
    let mine = "use gold-mines\nfirst tile drawn\nred { place FFFF+goldmine at 0,0 }\nexpect turn blue";
    check(scenario("a", mine)).exits(0);
    // The 17 safe tiles have been drawn, but one of them still lies in the row.
    let row = "use plague\nopen row of 2\ngiven drawn 17\ngiven row FRFR\nred { illegal lay out FFFF+plague because plague.safe-tiles-played; stop }";
    check(scenario("a", row)).exits(0);
    Folder::new()
        .carc("simulate --verify --games 10 --seed 20554 --use hills-and-sheep --rules half-the-tiles")
        .exits(0);
}

#[test]
fn printed_tiles_only_names_the_nearest_tile() {
    let with = |body: &str| check(scenario("a", &format!("printed tiles only\n{body}\nexpect red score 0")));
    with("given CRFR+pennant at 0,0").exits(2).says("the box has no CRFR+pennant").says("is D,");
    with("given RRRR at 0,0..1,0").exits(2).says("no more RRRR");
    with("red { place FFFF at 0,1 }").exits(1).says("the box has no FFFF").says("is B,");
}

#[test]
fn the_formatter_spaces_a_clause() {
    let folder = Folder::with(
        "a.rules",
        "house-rule a.b \"T\"{\nwhen  tile placed :player gets-min( x,2 )*(1+y)if x>=1 # why\n}",
    );
    folder.carc("fmt a.rules").exits(0);
    let expected = "house-rule a.b \"T\" {\n  when tile placed: player gets -min(x, 2) * (1 + y) if x >= 1  # why\n}\n";
    assert_eq!(folder.read("a.rules"), expected);
}

#[test]
fn new_starts_a_rules_file_that_plays() {
    for call in ["new a.rules", "new --out a.rules", "new base.ties --out a.rules", "new pairs --out a.rules"] {
        let folder = Folder::new();
        folder.carc(call).exits(0);
        folder.carc("fmt --check a.rules").exits(0);
        folder.carc("disagree default a.rules").exits(1);
    }
}

#[test]
fn drawing_ahead_is_shown_by_a_game_that_it_changes() {
    let folder = Folder::new();
    folder.carc("disagree default base.draw-ahead=on").exits(1).says(" score ");
    folder.carc("disagree default base.hand-size=3").exits(1).says("Why it matters");
}
