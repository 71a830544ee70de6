//! `--snapshots` and `--update`.

use insta::assert_snapshot;

use crate::folder::{Call, Folder, TINY_CITY, failing, passing, scenario};

const CHECK: &str = "check --snapshots snapshots";
const UPDATE: &str = "check --snapshots snapshots --update";
const SNAPSHOT: &str = "snapshots/club/cities/a-tiny-city.snap";

/// A suite whose one scenario passes under either reading of `base.tiny-city`.
fn suite() -> Folder {
    Folder::with("scenarios/club/cities.carc", scenario("A tiny city", &format!("{TINY_CITY}\nexpect blue score 0")))
}

fn recorded() -> Folder {
    let folder = suite();
    folder.carc(UPDATE).exits(0).says("1 snapshot written");
    folder
}

#[test]
fn a_missing_one_fails_and_is_not_written() {
    let folder = suite();
    folder.carc(CHECK).exits(1).says("is missing");
    assert!(!folder.path("snapshots").exists());
}

#[test]
fn update_writes_what_then_holds() {
    let folder = recorded();
    assert_snapshot!(folder.read(SNAPSHOT).split_once("\n---\n").unwrap().1);
    folder.carc(CHECK).exits(0);
    folder.carc(UPDATE).exits(0).says("0 snapshots written");
}

#[test]
fn a_change_that_no_check_notices_is_shown() {
    let folder = recorded();
    assert_snapshot!(folder.carc(&format!("{CHECK} --rule base.tiny-city=2")).exits(1).stdout.replace('\\', "/"));
    folder.carc(&format!("{UPDATE} --rule base.tiny-city=2")).exits(0);
    folder.carc(CHECK).exits(1);
}

#[test]
fn its_place_does_not_depend_on_how_the_file_is_named() {
    let folder = recorded();
    for path in ["scenarios/club", "./scenarios/club/cities.carc", ".", "scenarios/club/../club"] {
        folder.carc(&format!("{CHECK} {path}")).exits(0);
    }
    let mut from_inside = folder.command("check cities.carc --snapshots ../../snapshots");
    Call::of(from_inside.current_dir(folder.path("scenarios/club"))).exits(0);
}

#[test]
fn another_header_and_other_line_ends_make_no_difference() {
    let folder = recorded();
    let text = folder.read(SNAPSHOT).replacen("---\n", "---\nassertion_line: 7\n", 1);
    folder.write(SNAPSHOT, text.replace('\n', "\r\n"));
    folder.carc(CHECK).exits(0);
}

#[test]
fn only_what_it_says_counts_and_not_its_layout() {
    let folder = recorded();
    let text = folder.read(SNAPSHOT);
    for (from, to, status) in [
        (" ", "\u{a0}", 0),
        ("-1", "–1", 0),
        (" | ", "|", 0),
        ("\n  put", "; put", 0),
        ("| FFCF |", "| FFCC |", 1),
        ("red score 4", "red score 2", 1),
        ("}\nboard", "board", 1),
    ] {
        assert!(text.contains(from), "{from:?}");
        folder.write(SNAPSHOT, text.replace(from, to));
        folder.carc(CHECK).exits(status);
    }
}

#[test]
fn one_that_is_far_too_long_differs_and_only_its_start_is_shown() {
    let folder = recorded();
    let text = folder.read(SNAPSHOT);
    folder.write(SNAPSHOT, text.clone() + &"# a remark\n".repeat(1000));
    folder.carc(CHECK).exits(0);
    for unit in ["é", ";", "red score 4\n"] {
        folder.write(SNAPSHOT, text.clone() + &unit.repeat(300_000));
        assert!(folder.carc(CHECK).exits(1).says("differs").stdout.len() < 5000, "{unit}");
    }
    folder.carc(UPDATE).exits(0);
    assert_eq!(folder.read(SNAPSHOT), text);
}

#[test]
fn a_later_format_is_named() {
    let folder = recorded();
    folder.write(SNAPSHOT, folder.read(SNAPSHOT).replace("format 1", "format 2"));
    folder.carc(CHECK).exits(2).says("has format 2");
}

#[test]
fn a_board_too_spread_out_for_a_grid_is_listed() {
    let body = "given FFFF at 0,0..4999,0; given FFFF at 0,1..0,4999; expect red score 0";
    let folder = Folder::with("scenarios/a.carc", scenario("Two long arms", body));
    folder.carc(UPDATE).exits(0);
    folder.carc(CHECK).exits(0);
    assert!(folder.read("snapshots/a/two-long-arms.snap").contains("\nFFFF at 4999,0\nFFFF at 0,1\n"));
}

#[test]
fn a_damaged_one_is_an_error_that_update_mends() {
    let folder = recorded().and(SNAPSHOT, b"\0\x01\x02");
    folder.carc(CHECK).exits(2).says("is no snapshot").says("not a text file");
    folder.carc(UPDATE).exits(0);
    folder.carc(CHECK).exits(0);
}

#[test]
fn a_failing_scenario_is_not_recorded() {
    let folder = Folder::with("scenarios/a.carc", passing("Right") + &failing("Wrong"));
    folder.carc(UPDATE).exits(1);
    assert_eq!(folder.files("snapshots"), ["a/right.snap"]);
}

#[test]
fn two_files_cannot_share_their_snapshots() {
    let folder = Folder::with("one/a.carc", passing("Right")).and("two/a.carc", passing("Right"));
    folder.carc(&format!("{UPDATE} one two")).exits(2).says("would share their snapshots");
}

#[test]
fn a_folder_that_cannot_be_made_is_an_error() {
    suite().and("snapshots", "a file").carc(UPDATE).exits(2).says("cannot be written");
}
