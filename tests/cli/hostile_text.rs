//! A title or a file's name is only ever text, whatever it holds.

use insta::assert_snapshot;

use crate::folder::{Folder, failing, passing};

const TITLE: &str = "<b>&amp; ]]> \"q\" \\ %0A ::error::, \x1b[2J\x07 \u{202e}\u{ffff} 城";

fn suite() -> Folder {
    Folder::with("a.carc", failing(&TITLE.replace('\\', "\\\\").replace('"', "\\\"")))
}

#[track_caller]
fn assert_inert(text: &str) {
    assert!(!text.contains(|it: char| (it.is_control() && it != '\n') || it == '\u{202e}'), "{text:?}");
}

#[test]
fn json_keeps_a_title_whole() {
    assert_eq!(suite().carc("check a.carc --format json").exits(1).each("title"), [TITLE]);
}

#[test]
fn junit_escapes_it() {
    let call = suite().carc("check a.carc --format junit");
    assert_inert(&call.exits(1).stdout);
    assert_snapshot!(call.stdout.lines().find(|line| line.contains("<testcase")).unwrap().trim());
}

#[test]
fn github_gets_one_annotation() {
    assert_snapshot!(suite().carc("check a.carc --format github").exits(1));
}

#[test]
fn the_terminal_obeys_nothing() {
    for call in ["check a.carc --verbose", "run a.carc"] {
        assert_inert(&suite().carc(call).exits(1).stdout);
    }
    let everywhere = "players \x1bx\nscenario \"a\" { known-failure \"\x1b[2J\"; expect \x1b[2J \u{202e} }";
    assert_inert(&Folder::with("a.carc", everywhere).carc("check a.carc").exits(2).stdout);
}

#[cfg(unix)]
#[test]
fn a_file_name_starts_no_line_of_its_own() {
    let folder = Folder::with("scenarios/a\n::error::b\x1b[2J.carc", failing("a"));
    for format in ["text", "junit", "github"] {
        let call = folder.carc(&format!("check --format {format}"));
        assert_inert(&call.exits(1).stdout);
        assert!(!call.stdout.contains("\n::error::b"), "{call}");
    }
}

#[test]
fn each_title_gets_a_safe_file_name_of_its_own() {
    let long = "long ".repeat(100);
    let titles = ["../../escape", "/rooted/path", "CON", "..", "Same title", "same TITLE!", "城", "砦", &long];
    let folder = Folder::with("scenarios/a.carc", titles.map(passing).concat());
    folder.carc("check --snapshots snapshots --update").exits(0);
    folder.carc("check --snapshots snapshots").exits(0);
    assert_snapshot!(folder.files("").join("\n"));
}
