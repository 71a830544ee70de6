//! `carc simulate`: its players, its pairs and its answer.

use serde_json::{Value, json};

use crate::folder::Folder;

/// Short games, since the tests are not optimised.
const SHORT: &str = "play 20 tiles\n";

fn simulate(call: &str) -> Value {
    Folder::new().carc(&format!("simulate {call} --format json")).exits(0).json()
}

fn with_rule(clause: &str) -> Folder {
    Folder::with("short.rules", SHORT).and("a.rules", format!("house-rule club.rule \"A rule\" {{ {clause} }}"))
}

/// Short games with and without a house rule.
fn measure(clause: &str, more: &str) -> Value {
    with_rule(clause)
        .carc(&format!("simulate --rules short.rules --against a.rules --format json {more}"))
        .exits(0)
        .json()
}

fn effects(report: &Value) -> Vec<&str> {
    report["effects"].as_array().unwrap().iter().map(|it| it["measure"].as_str().unwrap()).collect()
}

fn mean(estimate: &Value) -> f64 {
    estimate["mean"].as_f64().unwrap()
}

#[test]
fn a_seed_gives_the_same_bytes_at_any_number_of_threads() {
    for players in ["--games 150 --strategy random", "--games 5"] {
        let call = |more: &str| Folder::new().carc(&format!("simulate {players} --against first-edition {more}"));
        let one = call("--seed 3 --jobs 1");
        one.exits(0);
        assert_eq!(one, call("--seed 3 --jobs 3"));
        assert_ne!(one.stdout.replace("seed 3", "seed 4"), call("--seed 4").stdout);
    }
}

#[test]
fn written_games_pass_the_check() {
    let pages = "plague,covid,festival,fortune-teller,messages";
    for (strategy, uses) in [("random", "base"), ("decent", "base"), ("random", pages), ("decent", pages)] {
        let folder = Folder::new();
        let call = format!("simulate --games 2 --players 3 --use {uses} --rule base.ties=split --strategy {strategy}");
        assert_eq!(folder.carc(&format!("{call} --out games")).exits(0).stdout, folder.carc(&call).stdout);
        folder.carc("check games").exits(0).says("2 passed, 0 failed");
    }
}

#[test]
fn a_simulation_brings_in_the_expansion_of_a_rule() {
    for more in ["--against tower.captures-own=off", "--rule tower.captures-own=off"] {
        let json = simulate(&format!("--games 1 --strategy random {more}"));
        assert_eq!([&json["use"], &json["brought_in"]], [&json!(["tower"]); 2], "{more}");
    }
    let edition = simulate("--games 1 --strategy random --against first-edition");
    assert_eq!(edition["use"], json!([]));
    assert!(edition["not_in_play"].as_array().unwrap().contains(&"tower.captures-own".into()));
}

#[test]
fn the_default_player_scores_as_people_do_and_beats_the_random_one() {
    let report = simulate("--games 10");
    assert_eq!(report["strategy"], "decent");
    assert!(mean(&report["points"]) >= 80.0);
    for strategy in ["decent", "greedy"] {
        let report = simulate(&format!("--games 4 --strategy {strategy} --opponent random"));
        assert_eq!(report["strategy_wins"]["mean"], 1.0);
    }
    assert_eq!(simulate("--games 1 --verify")["strategy"], "random");
}

#[test]
fn the_strong_player_plays_games_that_pass_the_check() {
    let folder = Folder::with("a.rules", "play 8 tiles");
    folder.carc("simulate --games 2 --rules a.rules --use tower --strategy strong --verify --out games").exits(0);
    folder.carc("check games").exits(0).says("2 passed");
}

#[test]
fn players_go_for_what_a_house_rule_pays() {
    // Without a reason to, a player puts about one tile in six into this column.
    let report = measure("when tile placed: player gets 10 if x = 0", "--games 4");
    assert!(mean(&report["against"]["points_by_source"]["house-rule"]) >= 60.0, "{report}");
    let report = measure("road pays points * 10", "--games 4");
    assert!(mean(&report["against"]["points_by_source"]["road"]) > 11.0 * mean(&report["points_by_source"]["road"]));
}

#[test]
fn players_mind_the_price_of_a_tile() {
    let paid = |strategy: &str| {
        -mean(&simulate(&format!("--games 2 --rules priced-row --strategy {strategy}"))["points_by_source"]["tile"])
    };
    assert!(paid("decent") < 0.5 * paid("random"));
}

#[test]
fn players_do_not_bid_for_nothing() {
    let folder = Folder::with("a.rules", "play 40 tiles");
    folder.carc("simulate --games 1 --rules a.rules --use bridges-castles-and-bazaars --out games").exits(0);
    let game = folder.read("games/game-1.carc");
    assert!(game.contains("bid 0") && game.matches("bid ").count() == game.matches("bid 0").count(), "{game}");
}

#[test]
fn a_rule_that_cannot_matter_changes_no_game() {
    for clause in ["road pays points", "win by my score", "forbid place if x > 100"] {
        let report = measure(clause, "--games 10");
        assert_eq!((effects(&report), &report["shift"]["diverged"]), (vec![], &json!(0.0)), "{clause}");
        assert_eq!(report["mean_scores"], report["against"]["mean_scores"]);
    }
    // With no house rule at all, the engine takes its short cuts.
    for players in ["--games 100 --strategy random", "--games 2"] {
        let report =
            with_rule("road pays points").carc(&format!("simulate {players} --against a.rules --format json")).json();
        assert_eq!(report["shift"]["diverged"], 0.0);
    }
}

#[test]
fn luck_is_seldom_called_an_effect_although_every_pair_goes_different_ways() {
    let folder = with_rule("first tile RFRC");
    let report = |seed| {
        let call = format!("simulate --games 20 --strategy random --rules short.rules --against a.rules --seed {seed}");
        folder.carc(&format!("{call} --format json")).json()
    };
    let reports: Vec<_> = (0..100).map(report).collect();
    assert!(reports.iter().all(|it| it["shift"]["diverged"] == 1.0));
    assert!(reports.iter().filter(|it| !effects(it).is_empty()).count() <= 5);
}

#[test]
fn a_rule_that_adds_a_known_number_of_points_is_found_with_that_number() {
    let report = measure("when game ends: each player gets 10", "--games 10");
    assert_eq!(effects(&report), ["points", "points_by_source.house-rule"]);
    assert_eq!(report["shift"]["points"], json!({"mean": 10.0, "low": 10.0, "high": 10.0}));
    assert!(report["answer"][0].as_str().unwrap().starts_with("Under a.rules, a player scores 10.0 points more"));
    let report = measure("when tile placed: player gets 2", "--games 10");
    assert_eq!(report["shift"]["points"]["mean"], report["tiles"]["mean"]);
}

#[test]
fn drawing_ahead_gives_each_player_the_same_tiles() {
    for players in ["--games 40 --strategy random", "--games 10 --players 3"] {
        let call = format!("simulate {players} --rules short.rules --against draw-ahead --format json");
        let report = Folder::with("short.rules", SHORT).carc(&call).json();
        // A tile that fits nowhere is replaced at another time.
        assert!(report["shift"]["diverged"].as_f64().unwrap() <= 0.1 && effects(&report).is_empty(), "{report}");
    }
}

#[test]
fn both_games_of_a_pair_get_the_same_dice_and_cards() {
    let folder = with_rule("forbid put if on road");
    folder
        .carc("simulate --games 1 --seed 3 --strategy random --use covid,easter,messages --against a.rules --out games")
        .exits(0);
    let games = ["game-1", "game-1-against"].map(|name| folder.read(&format!("games/{name}.carc")));
    assert_ne!(games[0], games[1]);
    for (step, word) in [("roll ", 1), ("test ", 0)] {
        let [one, other] = games.each_ref().map(|game| {
            let steps = game.lines().flat_map(|line| line.split(['{', ';', ':', '}'])).map(str::trim);
            let outcomes = steps.filter(|it| it.starts_with(step));
            outcomes.map(|it| if word == 1 { it } else { it.rsplit(' ').next().unwrap() }).collect::<Vec<_>>()
        });
        let shared = one.len().min(other.len());
        assert!(shared > 0, "no {step}");
        assert_eq!(one[..shared], other[..shared]);
    }
}

#[test]
fn another_winner_is_an_effect_only_beyond_luck() {
    let same_moves = measure("win by -my score", "--games 30 --strategy random");
    assert!(effects(&same_moves).contains(&"other_winner") && same_moves["shift"]["other_winner_by_luck"] == 0.0);
    let other_moves = measure("forbid place if x = 1", "--games 100 --strategy random");
    assert!(mean(&other_moves["shift"]["other_winner"]) > 0.2 && !effects(&other_moves).contains(&"other_winner"));
    assert!(other_moves["answer"][5].as_str().unwrap().contains("may be luck"));
}

#[test]
fn a_few_games_show_no_effect() {
    with_rule("road pays 100")
        .carc("simulate --games 2 --rules short.rules --against a.rules")
        .says("Luck can explain");
}

#[test]
fn players_who_find_other_effects_are_reported() {
    let report = measure("when tile placed: player gets 10 if x = 0", "--games 12 --second-opinion random");
    assert_eq!(report["second_opinion"]["disagreements"][0]["measure"], "points");
    assert!(report["answer"][6].as_str().unwrap().starts_with("The effect depends on who plays."));
    let report = measure("when game ends: each player gets 10", "--games 12 --second-opinion random");
    assert_eq!(report["second_opinion"]["disagreements"], json!([]));
}

#[test]
fn a_chart_is_written_as_svg_or_png_and_keeps_a_name_as_text() {
    let folder = Folder::with("a&b.rules", "rule base.tiny-city = 2").and("notes.svg", "scenario \"a\" {}");
    let call = "simulate --games 20 --strategy random --against a&b.rules --out";
    folder.carc(&format!("{call} chart.svg")).exits(0).says("Under a&b.rules");
    let svg = folder.read("chart.svg");
    assert!(svg.contains("What a&amp;b.rules changes") && svg.contains(r#"width="390""#) && !svg.contains("NaN"));
    folder.carc("simulate --games 1 --strategy random --out chart.png").exits(0);
    folder.carc(&format!("{call} notes.svg")).exits(2).says("holds a scenario");
    assert_eq!(folder.files(""), ["a&b.rules", "chart.png", "chart.svg", "notes.svg"]);
}
