//! A whole example passes as written, and notices a change to any one of its checks.

use crate::folder::{Folder, check};

const EXAMPLE: &str = include_str!("../examples/base.carc");

/// Each way to make a line's check untrue.
fn falsified(line: &str) -> Vec<String> {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["expect", ref fact @ ..] => {
            let raised = fact.iter().map(|word| word.parse::<u32>().map_or((*word).into(), |it| (it + 1).to_string()));
            vec![format!("expect {}", raised.collect::<Vec<_>>().join(" ")), format!("expect no {}", fact.join(" "))]
        }
        ["illegal", ref step @ .., "because", _] => {
            vec![format!("legal {}", step.join(" ")), format!("illegal {} because base.ties", step.join(" "))]
        }
        ["legal", ref step @ ..] => vec![format!("illegal {}", step.join(" "))],
        _ => Vec::new(),
    }
}

#[test]
fn it_passes_as_written() {
    check(EXAMPLE).exits(0).says("5 passed, 0 failed");
}

#[test]
fn it_fails_at_the_line_that_is_changed() {
    let mut changes = 0;
    for (index, line) in EXAMPLE.lines().enumerate() {
        for wrong in falsified(line) {
            let mut lines: Vec<_> = EXAMPLE.lines().collect();
            lines[index] = &wrong;
            let call = Folder::with("a.carc", lines.join("\n")).carc("check a.carc --format json");
            let found = call.exits(1).each("diagnostics");
            let places: Vec<_> = found.iter().flat_map(|all| all.as_array().unwrap()).map(|it| &it["line"]).collect();
            assert_eq!(places, [index + 1], "{wrong}");
            changes += 1;
        }
    }
    assert_eq!(changes, 19);
}
