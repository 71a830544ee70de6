//! What a user waits for: the `carc` command, from the start of its process to the end.

use std::path::Path;
use std::process::{Command, Stdio};

use criterion::Criterion;

const ONE_SCENARIO: &str = r#"scenario "A city of two tiles" {
  red { place FFCF at 0,-1; put meeple on city }
  expect red score 4
}
"#;
const SAVED_GAME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/reference/games/base/01.jcz");

fn check(path: &Path) {
    let status = Command::new(env!("CARGO_BIN_EXE_carc")).arg("check").arg(path).stdout(Stdio::null()).status();
    assert!(status.expect("carc starts").success(), "{} does not pass", path.display());
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();

    let folder = tempfile::tempdir().expect("a temporary folder can be made");
    let scenario = folder.path().join("one.carc");
    std::fs::write(&scenario, ONE_SCENARIO).expect("the scenario can be written");
    criterion.bench_function("check one scenario", |bencher| bencher.iter(|| check(&scenario)));

    let game = Path::new(SAVED_GAME);
    if game.exists() {
        criterion.bench_function("check a saved game", |bencher| bencher.iter(|| check(game)));
    } else {
        eprintln!("skipped: check a saved game, since there is no {SAVED_GAME}");
    }
    criterion.final_summary();
}
