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
fn a_damaged_one_is_an_error_that_update_mends() {
    let folder = recorded().and(SNAPSHOT, b"\0\x01\x02");
    folder.carc(CHECK).exits(2).says("is no snapshot");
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
