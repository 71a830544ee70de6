//! The engine and the checker, through `carc simulate` and `carc check`.
//!
//! The checker is timed at two sizes, so that the cost of ten times the work can be read off.

#![allow(missing_docs)] // criterion_group! writes a public function.

use std::fmt::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};

const GAMES: u64 = 5000;

fn carc(arguments: &[&str]) {
    let status = Command::new(env!("CARGO_BIN_EXE_carc")).args(arguments).stdout(Stdio::null()).status();
    assert!(status.is_ok_and(|status| status.success()), "carc {arguments:?} failed");
}

fn games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("random games");
    group.sample_size(10).throughput(Throughput::Elements(GAMES));
    let five = "plague,covid,festival,fortune-teller,messages";
    for (name, uses, jobs) in
        [("base, one thread", "base", "1"), ("base, two threads", "base", "2"), ("five pages, one thread", five, "1")]
    {
        let games = GAMES.to_string();
        group.bench_function(name, |bencher| {
            bencher.iter(|| carc(&["simulate", "--strategy=random", "--games", &games, "--use", uses, "--jobs", jobs]));
        });
    }
}

/// One rule of each sort that is asked about at every turn.
const FIVE_RULES: &str = r#"
house-rule bench.roads "Long roads" { road pays points + 3 if completed and tiles >= 3 }
house-rule bench.shares "Shared cities" { city pays everyone points * my followers / followers }
house-rule bench.closer "Closing pays" { when road completed: player gets tiles }
house-rule bench.near "Meeples stay together" { forbid put if distance > 4 }
house-rule bench.table "A round table" { forbid place if abs(x) + abs(y) > 12 }
"#;

fn house_rules(criterion: &mut Criterion) {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("five.rules");
    std::fs::write(&path, FIVE_RULES).expect("the build's scratch folder can be written");
    let mut group = criterion.benchmark_group("house rules");
    group.sample_size(10).throughput(Throughput::Elements(GAMES));
    for (name, rules) in [("none", "default"), ("five", &path.to_string_lossy())] {
        let games = GAMES.to_string();
        group.bench_function(name, |bencher| {
            bencher
                .iter(|| carc(&["simulate", "--strategy=random", "--games", &games, "--rules", rules, "--jobs", "1"]));
        });
    }
}

/// So many scenarios of the size of a typical ruling.
fn many_scenarios(count: u64) -> String {
    let body = "  ruling base.ties
  board {
    |   | 0    | 1    | 2    |
    | 0 | FCFF | .    | FFFC |
    | 1 | FRFR | FRFR | FRFR |
  }
  given red meeple on city at 0,0
  given blue meeple on city at 2,0
  red { place FCFC+pennant at 1,0 }
  expect red score 8
  expect blue score 8";
    (0..count).fold(String::new(), |all, number| all + &format!("scenario \"Number {number}\" {{\n{body}\n}}\n"))
}

/// One game in which so many tiles are placed, turn by turn, on one road.
fn long_road(tiles: u64) -> String {
    let mut text = String::from("scenario \"A long road\" {\n  red { place FRFR at 1,0; put meeple on road }\n");
    for x in 2..tiles {
        let _ = writeln!(text, "  {} {{ place FRFR at {x},0 }}", if x % 2 == 0 { "blue" } else { "red" });
    }
    text + &format!("  end game\n  expect red score {tiles}\n}}\n")
}

fn checking(criterion: &mut Criterion) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    for (name, text_of) in [("scenarios", many_scenarios as fn(u64) -> String), ("tiles", long_road)] {
        let mut group = criterion.benchmark_group(format!("check, by {name}"));
        for size in [1000, 10_000] {
            let path = folder.join(format!("{name}-{size}.carc"));
            std::fs::write(&path, text_of(size)).expect("the build's scratch folder can be written");
            group.sample_size(10).throughput(Throughput::Elements(size));
            group.bench_function(BenchmarkId::from_parameter(size), |bencher| {
                bencher.iter(|| carc(&["check", &path.to_string_lossy()]));
            });
        }
    }
}

criterion_group!(benches, games, house_rules, checking);
criterion_main!(benches);
