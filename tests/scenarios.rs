//! Each scenario under `scenarios/` as a test of its own, with a snapshot under `snapshots/`.
//!
//! The snapshots are the files of `carc check --snapshots snapshots`, so either that or `cargo insta` can keep them.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use carcassonne_rulings::{Error, Rulebook, ScenarioFile, Status};
use libtest_mimic::{Arguments, Failed, Trial};
use walkdir::WalkDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> ExitCode {
    std::env::set_current_dir(ROOT).expect("the project's folder can be entered");
    let (mut rulebook, mut trials, mut claimed) = (Rulebook::new(), Vec::new(), HashSet::new());
    for path in files("scenarios", "toml").filter(|path| path.ends_with("rulings.toml")) {
        if let Err(error) = rulebook.add_rulings(&shown(&path), read(&path)) {
            trials.push(Trial::test(shown(&path), move || Err(error.into())));
        }
    }
    let rulebook = Arc::new(rulebook);
    for path in files("scenarios", "carc") {
        let file = Arc::new(ScenarioFile::parse(&shown(&path), read(&path)));
        let errors = file.errors();
        if !errors.is_empty() {
            trials.push(Trial::test(shown(&path), move || Err(listed(&errors).into())));
        }
        let place = path.strip_prefix("scenarios").expect("it was found there").with_extension("");
        for (index, name) in file.snapshot_names().into_iter().enumerate() {
            let folder = Path::new("snapshots").join(&place);
            claimed.insert(folder.join(format!("{name}.snap")));
            let (file, rulebook) = (Arc::clone(&file), Arc::clone(&rulebook));
            let test = format!("{}::{name}", shown(&place).replace('/', "::"));
            trials.push(Trial::test(test, move || holds(&file, index, &rulebook, &folder, &name)));
        }
    }
    assert!(!trials.is_empty(), "there is nothing under scenarios/");
    trials.push(Trial::test("every-snapshot-has-a-scenario", move || no_strays(&claimed)));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn holds(file: &ScenarioFile, index: usize, rulebook: &Rulebook, folder: &Path, name: &str) -> Result<(), Failed> {
    let verdict = file.check_one(index, rulebook).expect("each name is a scenario's");
    if !matches!(verdict.status(), Status::Passed | Status::KnownFailure) {
        return Err(format!("{}: {}\n{}", verdict.status(), verdict.title(), listed(verdict.errors())).into());
    }
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(Path::new(ROOT).join(folder));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, verdict.snapshot()));
    Ok(())
}

fn no_strays(claimed: &HashSet<PathBuf>) -> Result<(), Failed> {
    let strays: Vec<_> = files("snapshots", "snap").filter(|it| !claimed.contains(it)).map(|it| shown(&it)).collect();
    if strays.is_empty() {
        return Ok(());
    }
    Err(format!("no scenario has these snapshots, so delete them:\n{}", strays.join("\n")).into())
}

/// The files that `carc check` would find, in its order. A folder that is not there has none.
fn files(folder: &str, extension: &'static str) -> impl Iterator<Item = PathBuf> + use<> {
    let walk = Path::new(folder).exists().then(|| WalkDir::new(folder).follow_links(true).sort_by_file_name());
    walk.into_iter()
        .flat_map(|walk| walk.into_iter().filter_entry(|it| !it.file_name().as_encoded_bytes().starts_with(b".")))
        .map(|entry| entry.expect("the folder can be searched").into_path())
        .filter(move |path| path.is_file() && path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)))
}

fn read(path: &Path) -> Vec<u8> {
    fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn shown(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

fn listed(errors: &[Error]) -> String {
    errors.iter().map(Error::to_string).collect::<Vec<_>>().join("\n")
}
