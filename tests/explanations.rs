//! What a scenario cannot check of itself: that no ruling is blamed in vain, and what a failure or a fault says.

use std::collections::BTreeSet;

use carcassonne_rulings::{Format, Rulebook, ScenarioFile, Status, Suite, Verdict};
use serde_json::Value;

const TINY_CITY: &str = "red { place FFCF at 0,-1; put meeple on city }";

fn check(body: &str) -> Verdict {
    ScenarioFile::parse("a.carc", format!("scenario \"x\" {{\n{body}\n}}")).check(&Rulebook::new()).remove(0)
}

#[track_caller]
fn assert_says(status: Status, cases: &[(&str, &str)]) {
    let complaint = |&(body, words): &(&str, &str)| {
        let verdict = check(body);
        let said = verdict.errors().iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
        (verdict.status() != status || !said.contains(words))
            .then(|| format!("{body}\nshould say: {words}\n{}: {said}\n", verdict.status()))
    };
    let complaints: Vec<_> = cases.iter().filter_map(complaint).collect();
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

#[test]
fn a_tile_that_cannot_exist_is_an_error() {
    assert_says(
        Status::Error,
        &[
            ("use halflings; given FF-- at 0,0; expect game over", "this is no triangle"),
            ("use wind-roses; given FFFF+rose-ne+rose-sw at 0,0; expect game over", "one rose at most"),
            ("use wheel-of-fortune; given FFFF+wheel-1+wheel-2 at 0,0; expect game over", "one wheel number at most"),
        ],
    );
}

#[test]
fn a_step_that_expansions_share_names_the_use_line_that_it_lacks() {
    let with = |step| format!("given FRFR at 0,0; red {{ place FRFR at 1,0; {step} }}; expect game over");
    assert_says(
        Status::Error,
        &[
            (&with("remove red meeple at 0,0 by escape"), "add the line `use siege`"),
            (&with("move red meeple at 0,0 to road at 1,0 by leipzig"), "add the line `use leipzig`"),
            (&with("choose FRFR"), "`use wheel-of-fortune` or `use "),
        ],
    );
}

#[test]
fn a_way_with_the_wrong_verb_is_told_its_own() {
    let step = "use flier, siege; given FRFR at 0,0; given red meeple on road at 0,0
        red { place FRFR at 1,0; remove red meeple at 0,0 by flier }; expect game over";
    assert_says(Status::Error, &[(step, "write `put`")]);
}

#[test]
fn a_sum_shows_what_is_halved_and_what_comes_on_top() {
    let city = "use mage-and-witch, little-buildings; given CFFF at 0,0; given red meeple on city at 0,0";
    let wrong = "red { place FFCF at 0,-1 }; expect red score 99";
    assert_says(
        Status::Failed,
        &[
            (&format!("{city}; {wrong}"), ": tiles 2 × 2)"),
            (
                &format!("{city}; given witch on city at 0,0; given little shed at 0,0; {wrong}"),
                ": half of (tiles 2 × 2) + points of little buildings 1 × 1)",
            ),
        ],
    );
}

/// `because` names some of the rulings that a step breaks. In this file it names them all, but for the order of play.
#[test]
fn a_refusal_names_no_ruling_in_vain() {
    let text = include_str!("refusals.carc");
    let played = Suite::new([("refusals.carc", text)], &Rulebook::new()).run(false).unwrap();
    assert_eq!(played.errors(), []);
    let json: Value = serde_json::from_str(&played.story(Format::Json)).unwrap();
    let each = |value: &Value, key: &str| value[key].as_array().unwrap().clone();
    let refusals: Vec<_> = each(&json, "scenarios").iter().flat_map(|it| each(it, "refusals")).collect();
    let lines: Vec<_> = (1..).zip(text.lines()).filter(|(_, line)| line.trim().starts_with("illegal ")).collect();
    assert_eq!(refusals.len(), lines.len());
    for (refusal, (number, line)) in refusals.iter().zip(lines) {
        let reasons = each(refusal, "reasons");
        let cited = reasons.iter().map(|reason| reason["ruling"].as_str().unwrap());
        let expected = line.split_once(" because ").unwrap().1.split(", ");
        let [cited, expected] =
            [cited.chain(["base.turn-order"]).collect(), expected.chain(["base.turn-order"]).collect::<BTreeSet<_>>()];
        assert_eq!((refusal["line"].as_u64(), cited), (Some(number), expected), "{line}");
    }
}

#[test]
fn an_impossible_set_up_is_an_error() {
    let source = "use plague; given FFFF+plague at 0,0; given outbreak 1 at 0,0; given FFFF at 1,0";
    assert_says(
        Status::Error,
        &[
            ("red { draw empty }; expect game over", "a draw needs a tile"),
            ("use dragon; given 2 dragons at 0,0; expect game over", "given twice"),
            ("use dragon; given FFFF at 0,0 1,0; given dragon at 0,0; given dragon at 1,0; expect game over", "twice"),
            ("use bridge; given red supply 9 bridges; expect game over", "more pieces than the game does"),
            ("use covid; given test deck 25 negative, 0 positive, 0 death; expect game over", "more test cards"),
            (
                "use covid; given FFFF+festival at 0,0; use festival; given infected festival at 0,0; expect game over",
                "never",
            ),
            (&format!("{source}; given outbreak 2 at 0,0; expect game over"), "given already"),
            (
                &format!("{source}; given FFFF+plague at 2,0; given outbreak 1 at 2,0; expect game over"),
                "given already",
            ),
            (&format!("{source}; given flea at 0,0; expect game over"), "no flea can go"),
            (&format!("{source}; given flea at 1,0; given flea at 1,0; expect game over"), "no flea can go"),
            (&format!("{source}; given latent flea at 1,0; expect game over"), "cannot be latent"),
        ],
    );
}

#[test]
fn a_failed_check_says_what_is_so() {
    assert_says(
        Status::Failed,
        &[("expect FFFF at 0,0", "CRFR at 0,0"), ("given bag FFFF, FRFR; expect bag FFFF, FFFF", "bag FFFF, FRFR")],
    );
}

#[test]
fn a_wrong_score_shows_each_scoring_with_its_sum_and_its_ruling() {
    let wrong = "expect red score 99";
    let tie = "given FCFF at 0,0; given FFFC at 2,0; given FFFF at 0,1 1,1 2,1
        given red meeple on city at 0,0; given blue meeple on city at 2,0; red { place FCFC+pennant at 1,0 }";
    let tent =
        "use fortune-teller; given FFFF+tent at 0,0; given FFFF at 0,-1 1,0 0,1; given red meeple on tent at 0,0";
    let message = "use messages; given red counter 1; given CRFR at 0,0; given red meeple on road at 0,0
        red { place FFCF at 0,-1; put meeple on city; score; play message";
    assert_says(
        Status::Failed,
        &[
            (&format!("{TINY_CITY}; {wrong}"), "(city at 0,-1: tiles 2 × 2)  [base.city-points]"),
            (&format!("rule base.ties = split; {TINY_CITY}; {wrong}"), ": tiles 2 × 2)  [base.city-points]"),
            (
                &format!("rule base.ties = split; {tie}; {wrong}"),
                "tiles 3 × 2 + pennants 1 × 2, shared by 2)  [base.ties]",
            ),
            (&format!("rule base.ties = none; {tie}; {wrong}"), "nobody scores in a tie)  [base.ties]"),
            (
                &format!("red {{ place FFCF at 0,-1; put meeple on field }}; end game; {wrong}"),
                "(field at 0,-1: completed cities 1 × 3)  [base.farms]",
            ),
            (
                &format!("{tent}; red {{ place FFFF at -1,0 }}; {wrong}"),
                "red scored 3 for tent (tent at 0,0)  [fortune-teller.closer-scores]",
            ),
            (&format!("{message} 1 }}; {wrong}"), "(road at 0,0: tiles 1 × 1)  [messages.smallest-road]"),
            (&format!("{message} 8 with red meeple at 0,0 }}; {wrong}"), "tiles 1 × 1)  [messages.score-follower]"),
        ],
    );
}

#[test]
fn a_flea_cannot_move_from_a_tile_that_has_none() {
    let spread = "use plague; rule plague.fleas = 1; given FFFF+plague at 0,0; given outbreak 1 at 0,0
        given FFFF at 1,0 -1,0; given flea at 1,0; red { place FFFF at 2,0; spread to -1,0 from 2,0 }";
    assert_says(Status::Failed, &[(&format!("{spread}; expect flea at -1,0"), "there is no flea there to move")]);
}

#[test]
fn a_missing_figure_is_told_apart_from_the_one_that_is_there() {
    let with = |figure| {
        format!(
            "use festival; given CFFF at 0,0; given blue meeple on city at 0,0
            red {{ place FFFF+festival at 1,0; withdraw {figure} }}; expect red score 0"
        )
    };
    assert_says(
        Status::Failed,
        &[
            (&with("meeple at 0,0"), "red has no such figure; found: blue meeple on city at 0,0"),
            (&with("blue meeple at 1,0"), "blue has no such figure; found: no figure at 1,0"),
            (&with("figure at 1,0"), "there is no such figure; found: no figure at 1,0"),
        ],
    );
}

/// Plays a game out, with a step that has the favoured words wherever there is one, and shows what each step leads to.
fn watch_game(
    mut game: carcassonne_rulings::Game,
    favoured: &str,
    mut watch: impl FnMut(&str, &[carcassonne_rulings::Event], &carcassonne_rulings::Game),
) {
    for number in 0_usize.. {
        let actions = game.actions();
        let any = actions.get(number % actions.len().max(1));
        let Some(action) = actions.iter().find(|it| it.to_string().contains(favoured)).or(any) else { return };
        let events = game.play(action).unwrap();
        watch(&action.to_string(), &events, &game);
    }
}

#[test]
fn a_fortune_teller_and_nobody_else_goes_home_by_the_tent_s_ruling() {
    let mut tents = 0;
    // Few of these games complete a tent, so there are many, each with another first tile.
    for first in 0..30 {
        let mut game = carcassonne_rulings::Game::new(&["fortune-teller"], 2 + first % 5, &Rulebook::new()).unwrap();
        game.play(&game.actions()[2 * first]).unwrap();
        watch_game(game, "on tent", |_, events, _| {
            let count = |id| events.iter().filter(|event| event.ruling() == id).count();
            assert_eq!(count("fortune-teller.teller-returns"), count("fortune-teller.closer-scores"));
            tents += count("fortune-teller.closer-scores");
        });
    }
    assert!(tents > 0);
}

#[test]
fn the_fairy_is_offered_after_a_withdrawal_only_under_the_house_rule() {
    for (reading, expected) in [("on", false), ("off", true)] {
        let (mut rulebook, mut is_offered) = (Rulebook::new(), false);
        rulebook.set("festival.no-fairy-after", reading).unwrap();
        let game = carcassonne_rulings::Game::new(&["festival", "fairy"], 2, &rulebook).unwrap();
        watch_game(game, "withdraw", |step, _, game| {
            is_offered |= step.starts_with("withdraw")
                && game.actions().iter().any(|it| it.to_string().starts_with("move fairy"));
        });
        assert_eq!(is_offered, expected, "{reading}");
    }
}
