//! `--rules`, `--rule` and `rule`, and which wins.

use insta::assert_snapshot;

use crate::folder::{Folder, scenario};

/// What each tile of a road is worth, with these `rule` lines and arguments.
fn worth(in_file: &str, in_scenario: &str, arguments: &str) -> u64 {
    let body =
        format!("{in_scenario}\ngiven FRFF+cloister at 0,0\nred {{ place FFFR+cloister at 1,0; put meeple on road }}");
    let folder = Folder::with("a.carc", format!("{in_file}\n{}", scenario("a", &body)))
        .and("two.rules", "# Fridays\nrule base.road-points = 2\n")
        .and("default", "rule base.road-points = 9");
    folder.carc(&format!("run a.carc --format json {arguments}")).exits(0).each("scores")[0]["red"].as_u64().unwrap()
        / 2
}

#[test]
fn each_level_wins_over_those_beneath() {
    let both = "--rule base.road-points=3 --rules two.rules";
    assert_eq!(worth("", "", ""), 1);
    assert_eq!(worth("", "", "--rules two.rules"), 2);
    assert_eq!(worth("", "", both), 3);
    assert_eq!(worth("rule base.road-points = 4", "", both), 4);
    assert_eq!(worth("rule base.road-points = 4", "rule base.road-points = 5", both), 5);
}

#[test]
fn of_two_at_one_level_the_later_wins() {
    assert_eq!(worth("", "", "--rules two.rules --rules base.road-points=6"), 6);
    assert_eq!(worth("", "", "--rule base.road-points=6 --rule base.road-points=7"), 7);
}

#[test]
fn a_built_in_name_wins_over_a_file() {
    assert_eq!(worth("", "", "--rules default"), 1);
    assert_eq!(worth("", "", "--rules ./default"), 9);
}

#[test]
fn every_fault_of_a_rules_file_is_told() {
    let rules = "rule base.tiny-citty = 2\nrule base.ties = splt\nbase.farmers = off\nrule base.meeples = 0\n\
                 rule base.tiny-city = 2\nrule base.tiny-city = 4\n";
    assert_snapshot!(Folder::with("bad.rules", rules).carc("check --builtin --rules bad.rules").exits(2));
}

#[test]
fn a_faulty_argument_is_exit_2() {
    for (arguments, message) in [
        ("--rule base.ties", "gives no value"),
        ("--rule base.ties=maybe", "cannot be `maybe`"),
        ("--rule base.tiess=split", "did you mean `base.ties`?"),
        ("--rule base.edges-match=off", "no other reading"),
        ("--rules missing.rules", "no such file"),
    ] {
        Folder::new().carc(&format!("check --builtin {arguments}")).exits(2).says(message);
    }
}
