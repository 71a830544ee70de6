//! What a writer is told about the usual mistakes.

use insta::assert_snapshot;

use crate::folder::{check, scenario};

/// The report on a scenario with these lines.
fn told(status: i32, lines: &[&str]) -> String {
    check(scenario("Case", &format!("  {}", lines.join("\n  ")))).exits(status).stdout.clone()
}

#[test]
fn a_wrong_score_shows_how_it_was_made_up() {
    assert_snapshot!(told(
        1,
        &[
            "given FCFF at 0,0",
            "given FFFC at 2,0",
            "given FRFR at 0,1 1,1 2,1",
            "given red meeple on city at 0,0",
            "red { place FCFC+pennant at 1,0 }",
            "expect red score 6"
        ]
    ));
}

#[test]
fn a_refused_step_names_its_ruling() {
    assert_snapshot!(told(
        1,
        &[
            "red { place FRFR at 1,0; put meeple on road }",
            "blue { place FRFR at 2,0; put meeple on road }",
            "expect red score 0"
        ]
    ));
}

#[test]
fn illegal_for_another_reason() {
    assert_snapshot!(told(1, &["red { illegal place FFCF at 1,0 because base.ties; stop }"]));
}

#[test]
fn a_missing_step_is_shown() {
    assert_snapshot!(told(1, &["red { }", "expect red score 0"]));
}

#[test]
fn a_step_on_something_that_is_not_there_is_never_illegal() {
    told(1, &["red { place FRFR at 1,0; illegal put meeple on city }"]);
}

#[test]
fn an_ambiguous_spot_lists_the_choices() {
    assert_snapshot!(told(2, &["red { place FRFR at 1,0; put meeple on field }", "expect red score 0"]));
}

#[test]
fn every_slip_is_told_in_one_run() {
    assert_snapshot!(told(
        2,
        &[
            "ruling base.tiess",
            "red { plase FFCF at 0,-1; put meple on city }",
            "bleu { place FCFC+penant at 1,0 }",
            "red { place FRF at 1,0 }",
            "expect red scor 4",
            "given red score 3",
        ]
    ));
}

#[test]
fn habits_from_prose_and_other_languages() {
    assert_snapshot!(told(
        2,
        &[
            "source https://example.org/wiki/Festival#Footnotes",
            "// a remark",
            "<!-- a remark -->",
            "red: place FRFR at 1,0",
            "blue { place FRFR at 2.0 }",
            "expect red score 4.",
            "expect tile at 0,0.",
            "expect red score = 4",
            "expect red score 1,000",
        ]
    ));
}

#[test]
fn a_word_of_an_unused_expansion_names_the_use_line() {
    assert_snapshot!(told(2, &["red { place FRFR+festival at 1,0; withdraw meeple at 0,0 }", "expect red score 0"]));
}

#[test]
fn a_board_whose_edges_do_not_match() {
    assert_snapshot!(told(2, &["board {", "  |   | 0    | 1    |", "  | 0 | CRFR | CCCC |", "}", "expect drawn 0"]));
}

#[test]
fn a_board_in_pieces() {
    assert_snapshot!(told(2, &["given FFFF at 0,0", "given FFFF at 2,0", "expect red score 0"]));
}

#[test]
fn a_missing_brace_spares_the_next_scenario() {
    assert_snapshot!(check(
        "scenario \"One\" {\n  expect red score 0\n\nscenario \"Two\" {\n  expect red score 0\n}\n"
    ));
}

#[test]
fn a_repeated_title_shows_both_places() {
    assert_snapshot!(check(scenario("Same", "  expect red score 0").repeat(2)));
}

#[test]
fn a_fault_that_scenarios_share_is_told_once() {
    let text = format!("given red scor 1\n{}{}", scenario("a", "expect drawn 0"), scenario("b", "expect drawn 0"));
    assert_eq!(check(text).exits(2).says("2 errors").stdout.matches("did you mean").count(), 1);
}
