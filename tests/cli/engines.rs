//! `--engine`, with shell scripts that stand in for engines.
#![cfg(unix)]

use std::process::Command;

use insta::assert_snapshot;
use serde_json::json;

use crate::folder::{Call, Folder, failing, passing, scenario};

const HELLO: &str = r#"{"protocol": 1, "name": "Mock", "checks": ["score", "try"]}"#;
/// The answers to [`passing`].
const RIGHT: &str = "true, true, true, true, true, 4";

/// An engine that runs a command for each game. `answer LIST` replies.
fn engine(hello: &str, command: &str) -> String {
    format!(
        r#"answer() {{ printf '{{"id": %s, "answers": [%s]}}\n' "$id" "$1"; }}
read -r line; echo '{hello}'
while read -r line; do id=${{line#*'"id":'}}; id=${{id%%,*}}; {command}; done"#
    )
}

fn answering(answers: &str) -> String {
    engine(HELLO, &format!("answer '{answers}'"))
}

fn folder(scenarios: &str, engine: &str) -> Folder {
    Folder::with("a.carc", scenarios).and("engine.sh", engine)
}

fn command(folder: &Folder, arguments: &str) -> Command {
    let mut command = folder.command(&format!("{arguments} --jobs 1"));
    command.args(["--engine", "sh 'engine.sh'"]);
    command
}

fn check(folder: &Folder, arguments: &str) -> Call {
    Call::of(&mut command(folder, &format!("check a.carc {arguments}")))
}

/// Waits until a process has ended, which the test's own time limit bounds.
fn wait_for_end(pid: &str) {
    let state = || Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap().stdout;
    let ended = (0..500).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        matches!(state().trim_ascii().first(), None | Some(b'Z'))
    });
    assert!(ended, "process {pid} is still running");
}

#[test]
fn the_engine_answers_and_carc_judges() {
    let folder =
        folder(&(passing("a") + &failing("b")), &engine(HELLO, &format!("echo \"$line\" >>seen; answer '{RIGHT}'")));
    check(&folder, "").exits(1).says("found: red score 4").says("1 passed, 1 failed");
    let seen = folder.read("seen");
    let [first, second] = [0, 1].map(|index| seen.lines().nth(index).unwrap().split_once("\"use\"").unwrap().1);
    assert_eq!(first, second, "the engine must not learn what is expected");
}

#[test]
fn a_failure_has_the_ruling_the_board_and_the_reading_that_explains_it() {
    let text = passing("a").replace("{\n", "{\n  ruling base.tiny-city\n") + &scenario("b", "expect red score 0");
    let engine = engine(HELLO, "case $line in *place*) answer 'true, true, true, true, true, 2';; *) answer 0;; esac");
    assert_snapshot!(check(&folder(&text, &engine), "").exits(1));
}

#[test]
fn a_step_that_is_refused_or_wrongly_allowed_fails() {
    let refusing = folder(&passing("a"), &answering(r#"true, true, {"refused": "no room"}"#));
    check(&refusing, "").says("the engine refuses this step").says("no room").says("1 failed");
    let allowing = folder(&scenario("a", "illegal place CCCC at 1,0"), &answering("true"));
    check(&allowing, "").says("the engine allows it").says("base.edges-match").says("1 failed");
}

#[test]
fn what_the_engine_cannot_play_is_unsupported_and_never_a_pass() {
    let cases = [
        ("use tower", "does not play `tower`"),
        ("rule base.tiny-city = 2", "does not play `base.tiny-city = 2`"),
        ("given red score 0", "cannot start from a position"),
        ("expect turn red", "no check `turn`"),
        ("play 3 tiles", "house rules"),
        ("", "the engine says: too hard"),
    ];
    for (head, reason) in cases {
        let text = scenario("a", &format!("{head}\nexpect red score 0"));
        let folder = folder(&text, &answering(r#"{"unsupported": "too hard"}"#));
        let json = check(&folder, "--format json").exits(2).says(reason).says("passed no scenario").json();
        assert_eq!(
            (&json["summary"]["unsupported"], &json["scenarios"][0]["status"]),
            (&json!(1), &json!("unsupported"))
        );
    }
    let folder = folder(&(passing("a") + &scenario("b", "use tower\nexpect red score 0")), &answering(RIGHT));
    check(&folder, "--format github").exits(0).says("1 passed, 0 failed, 1 unsupported");
    check(&folder, "--format junit").exits(0).says("<skipped message=\"the engine does not play `tower`\"");
    check(&folder, "--verbose").exits(0).says("unsupported: b (the engine does not play `tower`)");
}

#[test]
fn an_engine_with_another_default_plays_what_does_not_depend_on_it() {
    let hello = HELLO.replace('}', r#", "readings": {"base.tiny-city": ["2"]}}"#);
    let folder = folder(
        &(passing("a") + &scenario("b", "expect red score 0")),
        &engine(&hello, "echo \"$line\" >seen; answer 0"),
    );
    check(&folder, "-v").exits(0).says("another reading, `base.tiny-city = 2`").says("1 passed");
    assert!(folder.read("seen").contains(r#""rules":{"base.tiny-city":"2"}"#));
}

#[test]
fn a_known_failure_turns_red_when_it_is_mended() {
    let folder = folder(&(passing("Ann's city") + &failing("b")), &answering(RIGHT));
    check(&folder, "--known-failures known.txt").exits(2).says("known.txt");
    check(&folder, "--known-failures known.txt --update-known-failures").exits(0).says("1 known failure");
    assert_eq!(folder.read("known.txt"), "a.carc: b\n");

    folder.write("known.txt", "\u{feff}# Ours\r\n b \r\n\r\nAnn’s  city\r\n");
    check(&folder, "--known-failures known.txt").exits(1).says("this known failure passes").says("delete line 4");
    check(&folder, "--known-failures known.txt --update-known-failures").exits(0);
    assert_eq!(folder.read("known.txt").split_whitespace().collect::<String>(), "#Oursb");
}

#[test]
fn a_fault_costs_one_scenario_and_leaves_no_process() {
    let faults = [
        ("wait", "no answer within 1 second"),
        ("echo 'out of cheese' >&2; exit 3", "out of cheese"),
        ("cat /dev/zero", "more than 16 MiB"),
        ("yes", "not JSON"),
        ("yes ''", "no answer within 1 second"),
        ("yes >&2", "no answer within 1 second"),
        (r#"echo '{"id": 0, "answers": []}'"#, "`id`"),
        ("answer true", "answers end before this line"),
        ("answer '1, 2, 3, 4, 5, 6, 7'", "one answer for each line"),
        (r#"answer 'true, true, true, true, true, "4"'"#, "whole number"),
    ];
    for (fault, message) in faults {
        let command =
            format!("if [ -e pid ]; then answer '{RIGHT}'; else sleep 600 >&- 2>&- & echo $! >pid; {fault}; fi");
        let folder = folder(&(passing("a") + &passing("b")), &engine(HELLO, &command));
        let limit = if message.contains("1 second") { 1 } else { 60 };
        check(&folder, &format!("--timeout {limit} --format json")).exits(2).says(message).says(r#""passed": 1"#);
        wait_for_end(&folder.read("pid"));
    }
}

#[test]
fn an_interrupt_leaves_no_process() {
    let folder = folder(&passing("a"), &engine(HELLO, "sleep 600 & echo $! >pid; kill $PPID; wait"));
    assert_eq!(command(&folder, "check a.carc").output().unwrap().status.code(), None);
    wait_for_end(&folder.read("pid"));
}

#[test]
fn a_bad_hello_or_command_ends_the_run() {
    let hellos = [
        (HELLO.replace('1', "2"), "`protocol` must be 1"),
        (HELLO.replace("score", "scroe"), "did you mean `score`?"),
        (HELLO.replace('}', r#", "expansions": ["towr"]}"#), "did you mean `tower`?"),
        (HELLO.replace('}', r#", "readings": {"base.tiny-city": ["3"]}}"#), "takes `4` or `2`"),
        (r#"{"protocol": 1}"#.into(), "missing field `name`"),
    ];
    for (hello, message) in hellos {
        check(&folder(&passing("a"), &engine(&hello, ":")), "--format json").exits(2).says(message);
    }
    let folder = Folder::with("a.carc", passing("a"));
    folder.carc("check a.carc --engine ./absent").exits(2).says("cannot be started");
    folder.carc("check a.carc --engine 'open").exits(2).says("quote");
    folder.carc("check a.carc --engine x --snapshots s").exits(2).says("cannot be used with");
}

#[test]
fn what_an_engine_prints_stays_text() {
    let refusal = answering(r#"{"refused": "\u001b[2J\n::error::<b>"}"#);
    for engine in [refusal, engine(HELLO, r"printf '\033[2J\n::error::<b>' >&2; exit 1")] {
        for format in ["text", "github", "junit"] {
            let call = check(&folder(&passing("a"), &engine), &format!("--format {format}"));
            let is_raw = call.stdout.contains('\x1b') || call.stdout.contains("\n::error::<");
            assert!(
                call.stdout.contains("[2J") && !is_raw && (format != "junit" || !call.stdout.contains("<b>")),
                "{call}"
            );
        }
    }
}

#[test]
fn a_difference_in_random_games_is_shrunk_to_a_scenario() {
    // It accepts every step, and gives everyone no points.
    let answers = r#"$(echo "$line" | grep -oE '"(play|ask)":' | sed 's/"play":/true/; s/"ask":/0/' | paste -sd, -)"#;
    let hello = r#"{"protocol": 1, "name": "Mock", "checks": ["score"], "positions": true}"#;
    let folder = folder("", &engine(hello, &format!("answer \"{answers}\"")));
    Call::of(&mut command(&folder, "disagree --out found.carc")).exits(1);
    let found = folder.read("found.carc");
    assert!(found.contains("0 points") && found.matches("place ").count() <= 1, "{found}");
    folder.carc("check found.carc").exits(0);
    Call::of(&mut command(&folder, "check found.carc")).says("1 failed");

    Call::of(&mut command(&folder, "disagree --use tower")).exits(2).says("does not play `tower`");
    Call::of(&mut command(&folder, "disagree default first-edition")).exits(2).says("cannot be used with");
}

#[test]
fn a_figure_on_a_spot_that_only_the_engine_has_gives_a_scenario_that_carc_passes() {
    let figures =
        r#"[{"player": "red", "kind": "meeple", "spot": {"cell": [0, 0], "kind": "city", "edges": ["SSE", "SSW"]}}]"#;
    let answers = format!(
        r#"$(echo "$line" | grep -oE '"(play|ask)":' | sed 's/"play":/true/; s/"ask":/{figures}/' | paste -sd, -)"#
    );
    let hello = r#"{"protocol": 1, "name": "Mock", "checks": ["figures"], "positions": true}"#;
    let folder = folder("", &engine(hello, &format!("answer \"{answers}\"")));
    Call::of(&mut command(&folder, "disagree --out found.carc")).exits(1);
    assert!(folder.read("found.carc").contains("expect 0 red meeple at 0,0"), "{}", folder.read("found.carc"));
    folder.carc("check found.carc").exits(0);
}

#[test]
fn a_random_turn_is_ended_even_if_no_tile_is_left_for_its_second_half() {
    let hello = r#"{"protocol": 1, "name": "Mock", "checks": ["score"], "positions": true, "expansions": ["builder"]}"#;
    let folder = folder("", &engine(hello, r#"printf '%s\n' "$line" >>sent; answer '{"unsupported": "no"}'"#));
    Call::of(&mut command(&folder, "disagree --use builder --budget 50")).exits(2);
    let sent = folder.read("sent");
    assert_eq!(sent.lines().count(), 50);
    for game in sent.lines() {
        assert!(game.rfind(r#""name":"end-turn""#) > game.rfind(r#""name":"place""#), "{game}");
    }
}

#[test]
fn random_games_that_compare_nothing_are_no_success() {
    let disagree = |engine: &str| Call::of(&mut command(&folder("", engine), "disagree --budget 2"));
    disagree(&answering(r#"{"unsupported": "too hard"}"#)).exits(2).says("too hard");
    disagree(&engine(HELLO, "exit 1")).exits(2).says("ends without an answer").says("scenario \"");
}

#[test]
fn the_compliance_page_grades_each_ruling() {
    let citing = |id: &str, text: String| text.replacen("{\n", &format!("{{\n  ruling {id}\n"), 1);
    let text = citing("base.tiny-city", passing("<b>"))
        + &citing("base.turn-order", scenario("b", "expect red score 0"))
        + &citing("base.edges-match", scenario("c", "illegal place CCCC at 1,0"))
        + &citing("base.majority", scenario("d", "expect turn red"));
    let games =
        "case $line in *put*) answer 'true, true, true, true, true, 2';; *try*) answer true;; *) answer 0;; esac";
    let folder = folder(&text, &engine(&HELLO.replace("Mock", "<i>"), games));
    Call::of(&mut command(&folder, "report a.carc --out book")).exits(0).says("compliance.html");
    let page = folder.read("book/compliance.html");
    let sections =
        [("differs", "edges-match"), ("reading", "tiny-city"), ("agrees", "turn-order"), ("unknown", "majority")];
    for (section, (anchor, id)) in page.split("<section").skip(1).zip(sections) {
        assert!(
            section.starts_with(&format!(" id=\"{anchor}\"")) && section.contains(&format!("rulings/base.{id}.html"))
        );
        assert_eq!(section.matches("<article").count(), 1);
        assert!(folder.path(&format!("book/rulings/base.{id}.html")).exists());
    }
    assert!(page.contains("rule base.tiny-city = 2") && !page.contains("<b>") && !page.contains("<i>"));
}
