//! Each limit of the language: up to it is fine, and past it is an error.

use crate::folder::{Call, check, passing, scenario};

fn given(lines: &str) -> Call {
    check(scenario("a", &format!("{lines}\nexpect no game over")))
}

#[test]
fn a_file_has_16_mib() {
    check(passing("a") + &"\n".repeat(16 << 20)).exits(2).says("larger than 16 MiB");
}

#[test]
fn a_statement_has_1_mib() {
    check(format!("{}# {}\n", passing("a"), "x".repeat(1 << 20))).exits(2).says("longer than 1 MiB");
}

#[test]
fn coordinates_are_within_9999() {
    given("given FFFF at 9999,-9999").exits(0);
    for far in ["given FFFF at 10000,0", "given FFFF at 0,-99999999999999999999", "board {\n| | 10000 |\n}"] {
        given(far).exits(2).says("from -9999 to 9999");
    }
}

#[test]
fn a_board_has_10000_tiles() {
    given("given FFFF at 1,1..100,100").exits(0);
    given("given FFFF at 1,1..100,100\ngiven FFFF at 0,1").exits(2).says("10,000");
    given("given FFFF at -9999,-9999..9999,9999").exits(2).says("10,000");
    given("given FFFF at 1,1..100,100\nred { place FFFF at 0,1 }").exits(2).says("10,000");

    let columns: Vec<_> = (0..100).map(|x| x.to_string()).collect();
    let rows: Vec<_> = (0..101).map(|y| format!("|{y}{}", "|FFFF".repeat(100))).collect();
    given(&format!("board {{\n||{}\n{}\n}}", columns.join("|"), rows.join("\n"))).exits(2).says("10,000");
}

#[test]
fn numbers_go_up_to_a_million() {
    given("given red score 1000000").exits(0);
    for number in ["1000001", "99999999999999999999999"] {
        given(&format!("given red score {number}")).exits(2).says("numbers go up to 1,000,000");
    }
}

#[test]
fn blocks_go_8_deep() {
    let nested = |depth: usize| given(&format!("{}{}", "red {".repeat(depth - 1), "}".repeat(depth - 1)));
    assert!(!nested(8).stdout.contains("8 deep"));
    nested(9).exits(2).says("more than 8 deep");
    nested(100_000).exits(2).says("more than 8 deep");
}

#[test]
fn there_are_1_to_8_players() {
    given("players a").exits(0);
    given("players a, b, c, d, e, f, g, h").exits(0);
    given("players a, b, c, d, e, f, g, h, i").exits(2).says("more than 8 players");
    given("players").exits(2);
}

#[test]
fn a_set_up_cannot_start_itself() {
    let setups = "setup one { start two }\nsetup two { start one }\n";
    check(format!("{setups}{}", scenario("a", "start one\nexpect red score 0"))).exits(2).says("starts itself");
}

#[test]
fn endless_faults_make_a_report_that_ends() {
    for line in [")\n", "nonsense\n"] {
        assert!(check(line.repeat(20_000)).exits(2).stdout.lines().count() < 2_000);
        assert!(given(&line.repeat(20_000)).exits(2).stdout.lines().count() < 2_000);
    }
}
