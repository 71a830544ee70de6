//! `carc check`: which scenarios it takes, their verdicts, and its exit status.

use insta::assert_snapshot;

use crate::folder::{Call, Folder, TINY_CITY, check, failing, passing, scenario};

#[test]
fn the_exit_status_is_the_worst_verdict() {
    let broken = scenario("broken", "expect nonsense");
    check(passing("a")).exits(0);
    check(passing("a") + &failing("b")).exits(1);
    check(passing("a") + &failing("b") + &broken).exits(2).says("1 passed, 1 failed, 1 error");
}

#[test]
fn a_faulty_call_is_exit_2_and_help_is_not() {
    for call in ["", "chekc", "check --format yaml", "check --jobs 0", "check --update", "run"] {
        Folder::with("scenarios/a.carc", passing("a")).carc(call).exits(2);
    }
    Folder::new().carc("--help").exits(0).says("Exit status");
    Folder::new().carc("--version").exits(0).says(env!("CARGO_PKG_VERSION"));
}

#[test]
fn with_no_path_it_takes_the_scenarios_folder() {
    let folder = Folder::with("scenarios/z.carc", passing("last"))
        .and("scenarios/deep/er/a.CARC", passing("first"))
        .and("scenarios/.hidden/a.carc", failing("hidden"))
        .and("scenarios/notes.txt", "no scenario")
        .and("outside.carc", failing("outside"));
    assert_eq!(folder.carc("check --format json").exits(0).each("title"), ["first", "last"]);
}

#[test]
fn a_file_that_is_named_twice_counts_once() {
    Folder::with("s/a.carc", passing("a")).carc("check s s/a.carc ./s").exits(0).says("\n1 passed");
}

#[test]
fn a_dash_is_standard_input() {
    Folder::new().piping(&failing("a"), "check -").exits(1).says("<stdin>:3:3");
}

#[test]
fn finding_no_scenario_is_exit_2() {
    Folder::new().carc("check").exits(2).says("there is no ./scenarios here");
    Folder::with("scenarios/notes.txt", "").carc("check").exits(2).says("no scenario was found");
    Folder::with("a.carc", passing("a")).carc("check a.carc --title other").exits(2).says("no scenario was found");
}

#[test]
fn filters_pick_by_title_ruling_and_page() {
    let citing = |title, id| scenario(title, &format!("ruling {id}\nexpect red score 0"));
    let text = citing("Tied Knights", "base.ties")
        + &citing("Tied farmers", "base.farms")
        + &citing("A feast", "festival.own-figures");
    let folder = Folder::with("scenarios/a.carc", text);
    let titles = |filter: &str| folder.carc(&format!("check --format json {filter}")).exits(0).each("title");
    assert_eq!(titles("--title knights"), ["Tied Knights"]);
    assert_eq!(titles("--ruling BASE.FARMS"), ["Tied farmers"]);
    assert_eq!(titles("--ruling festival --ruling base.ties"), ["Tied Knights", "A feast"]);
    assert_eq!(titles("--title tied --ruling base.farms"), ["Tied farmers"]);
    folder.carc("check --ruling base.tiess").exits(2).says("did you mean `base.ties`?");
}

#[test]
fn the_built_in_suite_needs_no_files() {
    let folder = Folder::with("scenarios/a.carc", failing("not built in"));
    folder.carc("check --builtin --ruling base.ties").exits(0).says(" 0 failed");
    folder.carc("check --builtin scenarios --title built").exits(1);
}

#[test]
fn no_output_depends_on_jobs() {
    let folder = Folder::new();
    for file in 0..8 {
        let mixed = |n: usize| [passing, failing][(n + file) % 2](&format!("number {n}"));
        folder.write(&format!("scenarios/{file}.carc"), (0..6).map(mixed).collect::<String>() + "stray");
    }
    for format in ["text", "json", "junit", "github"] {
        let with = |jobs: u8| folder.carc(&format!("check --format {format} --jobs {jobs}"));
        assert_eq!(with(1), with(7));
    }
}

#[test]
fn a_known_failure_must_fail() {
    let known = |line: &str| check(scenario("a", &format!("known-failure \"disputed\"\n{TINY_CITY}\n{line}")));
    assert_snapshot!(known("expect red score 5").exits(0));
    known("expect red score 4").exits(1).says("this known failure passes");
    known("expect red scor 5").exits(2);
}

#[test]
fn a_failed_check_goes_on_and_a_refused_step_does_not() {
    let text = scenario("a", "expect red score 1\nexpect red score 2\nred { place CCCC at 1,0 }\nexpect red score 3");
    let found = Folder::with("a.carc", text).carc("check a.carc --format json").exits(1).each("diagnostics");
    let lines: Vec<_> = found[0].as_array().unwrap().iter().map(|it| &it["line"]).collect();
    assert_eq!(lines, [2, 3, 4]);
}

#[test]
fn only_check_wants_a_scenario_to_check_something() {
    let folder = Folder::with("a.carc", scenario("a", TINY_CITY));
    folder.carc("check a.carc").exits(2).says("this scenario checks nothing");
    folder.carc("run a.carc").exits(0);
}

#[test]
fn colour_is_only_there_when_asked_for() {
    let folder = Folder::with("scenarios/a.carc", failing("a"));
    let is_coloured = |call: &str, variables: &[&str]| {
        Call::of(folder.command(call).envs(variables.iter().map(|name| (name, "1")))).stdout.contains('\x1b')
    };
    assert!(!is_coloured("check", &[]));
    assert!(is_coloured("check", &["CLICOLOR_FORCE"]));
    assert!(!is_coloured("check", &["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(!is_coloured("check --color never", &["CLICOLOR_FORCE"]));
    assert!(is_coloured("check --color always", &["NO_COLOR"]));
    assert!(!is_coloured("check --color always --format json", &[]));
}
