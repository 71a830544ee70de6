//! A write that fails or is cut off leaves the old file whole.
#![cfg(unix)]

use std::process::Command;

use crate::folder::{Folder, TINY_CITY, scenario};

const FMT: &str = "fmt";
const UPDATE: &str = "check --snapshots snapshots --update --rule base.tiny-city=2";
const REPORT: &str = "report --out casebook --rule base.tiny-city=2";

struct Outcome {
    /// None if a signal ended the call.
    status: Option<i32>,
    said: String,
    /// How many files the call left behind.
    litter: usize,
}

/// Makes a call with room for no byte, and sees to it that the files that were there are as they were.
fn without_room(call: &str, before_it: &str) -> Outcome {
    let body = format!("{TINY_CITY}\nexpect blue score 0");
    let folder = Folder::with("scenarios/a.carc", scenario("A tiny city", &body));
    folder.carc("check --snapshots snapshots --update").exits(0);
    folder.carc("report --out casebook").exits(0);
    let names = folder.files("");
    let contents = || names.iter().map(|name| std::fs::read(folder.path(name)).unwrap()).collect::<Vec<_>>();
    let before = contents();

    let script = format!("{before_it}; ulimit -c 0; ulimit -f 0; exec \"$0\" {call}");
    let mut shell = Command::new("sh");
    let output = shell.args(["-c", &script, env!("CARGO_BIN_EXE_carc")]).current_dir(folder.path("")).output().unwrap();
    assert!(contents() == before, "`carc {call}` has changed a file");
    let litter = folder.files("").len() - names.len();
    folder.carc(call).exits(0);
    assert!(contents() != before, "`carc {call}` had nothing to write");
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    Outcome { status: output.status.code(), said, litter }
}

#[test]
fn a_write_that_fails_is_an_error() {
    for call in [FMT, UPDATE, REPORT] {
        let Outcome { status, said, litter } = without_room(call, "trap '' XFSZ");
        assert!(status == Some(2) && said.contains("cannot be written") && litter == 0, "{call}: {said}");
    }
}

/// The limit's signal ends carc in the middle of a write, as an interrupt may.
#[test]
fn a_write_that_is_cut_off_does_no_harm() {
    for call in [FMT, UPDATE, REPORT] {
        assert_ne!(without_room(call, "true").status, Some(0), "{call}");
    }
}
