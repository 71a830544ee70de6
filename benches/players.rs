//! The computer players: how fast they are beside the yardstick, how well they play, and how often luck misleads them.
//!
//! `cargo bench --profile release --bench players` measures what `cargo install` builds. `CARC` names another binary.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

const YARDSTICK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/tools/yardstick.rs");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const RUNS: usize = 11;

fn output(command: &mut Command) -> Vec<u8> {
    let output = command.output().expect("the program starts");
    assert!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn carc(call: &str) -> Value {
    let program = std::env::var_os("CARC").unwrap_or_else(|| OsString::from(env!("CARGO_BIN_EXE_carc")));
    let json = output(Command::new(program).args(call.split(' ')).arg("--format=json").current_dir(SCRATCH));
    serde_json::from_slice(&json).expect("carc prints JSON")
}

fn seconds<T>(job: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    job();
    start.elapsed().as_secs_f64()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Each run of carc follows one of the yardstick, so that both meet the same load.
fn speed() {
    let yardstick = Path::new(SCRATCH).join("yardstick");
    output(Command::new("rustc").args(["-O", "--edition=2021", YARDSTICK, "-o"]).arg(&yardstick));
    for (strategy, games) in [("random", 10_000), ("decent", 300)] {
        let run = |_| {
            let bare = 20_000.0 / seconds(|| output(Command::new(&yardstick).arg("20000")));
            let call = format!("simulate --jobs=1 --strategy={strategy} --games={games}");
            let own = f64::from(games) / seconds(|| carc(&call));
            (own, own / bare)
        };
        let (rates, shares): (Vec<_>, Vec<_>) = (0..RUNS).map(run).unzip();
        let (rate, share) = (median(rates), median(shares));
        println!("{strategy}: {rate:.0} games a second, {share:.4} or 1/{:.1} of the yardstick", 1.0 / share);
    }
}

fn every_expansion() {
    let boxes = carc("expansions");
    let names = boxes["expansions"].as_array().into_iter().flatten().filter_map(|it| it["use"][0].as_str());
    let uses = names.collect::<Vec<_>>().join(",");
    let game = |seed| seconds(|| carc(&format!("simulate --jobs=1 --games=1 --seed={seed} --use={uses}")));
    let times: Vec<_> = (0..RUNS).map(game).collect();
    let slowest = times.iter().copied().fold(0.0, f64::max);
    println!("a decent game with every expansion: {:.2} s, the slowest {slowest:.2} s", median(times));
}

fn strength() {
    for strategy in ["random", "greedy", "decent"] {
        let report = carc(&format!("simulate --strategy={strategy}"));
        println!("{strategy} against itself: points {}", report["points"]);
    }
    for (strategy, opponent, games) in
        [("decent", "random", 1000), ("decent", "greedy", 1000), ("strong", "decent", 400)]
    {
        let report = carc(&format!("simulate --strategy={strategy} --opponent={opponent} --games={games}"));
        println!("{strategy} against {opponent}: wins {}", report["strategy_wins"]);
    }
}

/// Turning the start tile cannot matter, but it makes every pair go different ways.
fn luck() {
    let rules = [("turned", "first tile RFRC"), ("ten", "when game ends: each player gets 10")];
    for (name, line) in rules {
        let text = format!("house-rule bench.{name} \"A rule\" {{ {line} }}");
        std::fs::write(Path::new(SCRATCH).join(format!("{name}.rules")), text)
            .expect("the scratch folder can be written");
    }
    for rules in ["turned.rules", "draw-ahead", "ten.rules"] {
        let reports: Vec<_> =
            (0..100).map(|seed| carc(&format!("simulate --games=50 --seed={seed} --against={rules}"))).collect();
        let effects = reports.iter().filter(|it| it["effects"][0].is_object()).count();
        let tens = reports.iter().filter(|it| it["shift"]["points"]["mean"] == 10.0).count();
        println!("{rules}: of 100 seeds, {effects} name an effect, and {tens} find exactly 10 points");
    }
}

fn main() {
    if Path::new(YARDSTICK).exists() {
        speed();
    } else {
        println!("There is no {YARDSTICK} to compare the speed with.");
    }
    every_expansion();
    strength();
    luck();
}
