//! `check --watch`. It looks at the files a few times a second, which works on any disk and however an editor saves.

use std::convert::Infallible;
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::console::Console;
use super::files::STANDARD_INPUT;
use super::house_rules::HouseRules;
use super::suite::Paths;
use super::{Exit, Failure};

const BETWEEN_LOOKS: Duration = Duration::from_millis(200);
/// Long enough for an editor to finish saving.
const SETTLING: Duration = Duration::from_millis(50);
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

/// What changes when a file is written, made or removed.
#[derive(PartialEq, Eq)]
struct Stamp {
    path: PathBuf,
    size: Option<u64>,
    modified: Option<SystemTime>,
}

/// Checks now, and again after each change to a file that the check reads.
pub fn repeat(paths: &Paths, rules: &HouseRules, mut check: impl FnMut() -> Exit) -> Result<Infallible, Failure> {
    if paths.named.iter().map(PathBuf::as_path).chain(rules.files()).any(|path| path == STANDARD_INPUT) {
        return Err(Failure::of_call("standard input cannot be watched", "name a file or a folder"));
    }
    loop {
        // Taken first, so that a change during the check is not missed.
        let checked = stamps(paths, rules);
        if std::io::stdout().is_terminal() {
            let _ = write!(anstream::AutoStream::always(std::io::stdout()), "{CLEAR_SCREEN}");
        }
        check();
        Console::note("Watching for changes. Ctrl-C stops.");
        while stamps(paths, rules) == checked {
            std::thread::sleep(BETWEEN_LOOKS);
        }
        std::thread::sleep(SETTLING);
    }
}

fn stamps(paths: &Paths, rules: &HouseRules) -> Vec<Stamp> {
    let search = paths.search();
    let scenarios = search.scenario_files.into_iter().map(|found| found.path);
    let stamp = |path: PathBuf| {
        let metadata = path.metadata().ok();
        Stamp {
            size: metadata.as_ref().map(std::fs::Metadata::len),
            modified: metadata.and_then(|it| it.modified().ok()),
            path,
        }
    };
    scenarios.chain(search.rulings_files).chain(rules.files().map(Path::to_owned)).map(stamp).collect()
}
