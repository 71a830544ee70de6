//! The import rules of `docs/architecture.md` hold.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

/// Each layer may use those before it.
const LAYERS: [&[&str]; 14] = [
    &["source"],
    &["board"],
    &["game"],
    &["rules", "expansions"],
    &["lang", "languages"],
    &["check"],
    &["protocol"],
    &["narration"],
    &["study", "draw", "jcz", "search", "wiki"],
    &["report"],
    &["casebook"],
    &["ide"],
    &["api"],
    &["cli"],
];
/// It comes last. Its folder is not `src/web` itself, which also has scripts.
const WEB: &str = "web/engine";

/// The folders whose modules do not import each other in a circle.
const WITHOUT_CIRCLES: [&str; 5] = ["expansions/base", "lang", "study", "report", "ide"];

/// What reaches files, the terminal, the network, the environment, clocks or threads.
const OUTSIDE_WORLD: [&str; 30] = [
    "std::{",
    "std::fs",
    "std::io",
    "std::net",
    "std::os",
    "std::process",
    "std::env",
    "std::time",
    "std::thread",
    "print!",
    "println!",
    "dbg!",
    ".exists()",
    ".is_file()",
    ".is_dir()",
    ".is_symlink()",
    ".canonicalize()",
    "metadata()",
    ".read_dir()",
    ".read_link()",
    "path::absolute",
    "rayon",
    "walkdir",
    "tempfile",
    "notify::",
    "indicatif",
    "anstream",
    "clap::",
    "lsp_",
    "include_dir",
];

/// Words in the names of expansions that mean nothing particular.
const EVERYDAY: [&str; 7] = ["and", "of", "count", "top", "extra", "tiles", "buildings"];

/// Each Rust file in a folder of `src`: its path from there, and its text.
fn files(folder: &str) -> Vec<(String, String)> {
    let root = format!("{}/src/{folder}", env!("CARGO_MANIFEST_DIR"));
    let paths = walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: std::path::PathBuf| {
        (path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/"), fs::read_to_string(&path).unwrap())
    };
    let files: Vec<_> = paths.filter(|path| path.extension().is_some_and(|it| it == "rs")).map(read).collect();
    assert!(!files.is_empty(), "src/{folder} has no files");
    files
}

/// The modules that `expansions/mod.rs` registers, but for the base game.
fn expansions() -> Vec<String> {
    let registry =
        include_str!("../src/expansions/mod.rs").split_once("register! {").unwrap().1.split_once('}').unwrap().0;
    let names = registry.lines().filter_map(|line| Some(line.trim().split_once("::")?.0.to_owned()));
    let names: Vec<_> = names.filter(|name| name != "base" && name != "house_rules").collect();
    assert!(names.contains(&"plague".into()));
    names
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric())
}

#[test]
fn imports_point_one_way() {
    for (level, layers) in LAYERS.iter().enumerate() {
        for layer in *layers {
            // Expansions are written with `rules`, whose hooks call them.
            let is_own = |other: &&str| other == layer || [*layer, *other].iter().all(|it| LAYERS[3].contains(it));
            let barred: Vec<_> = LAYERS[level..].concat().into_iter().filter(|other| !is_own(other)).collect();
            for (path, text) in files(layer) {
                assert!(!text.contains("crate::{"), "{layer}/{path} must name each layer that it uses in full");
                for used in text.split("crate::").skip(1).filter_map(|rest| words(rest).next()) {
                    assert!(!barred.contains(&used), "{layer}/{path} uses {used}");
                }
            }
        }
    }
}

#[test]
fn only_the_command_has_input_output_clocks_and_threads() {
    for layer in LAYERS.concat().into_iter().filter(|&layer| layer != "cli").chain([WEB, "text.rs", "executor.rs"]) {
        for (path, text) in files(layer).into_iter().filter(|(path, _)| path != "tests.rs") {
            let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            for call in OUTSIDE_WORLD {
                assert!(!text.contains(call), "{layer}/{path} uses {call}");
            }
        }
    }
}

#[test]
fn every_folder_is_a_layer() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap().map(Result::unwrap) {
        let (name, known) =
            (entry.file_name().into_string().unwrap(), [LAYERS.concat(), vec!["codegen", "tests", "web"]].concat());
        assert!(entry.path().is_file() || known.contains(&name.as_str()), "src/{name} has no place in LAYERS");
    }
}

fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// The names that follow a path's `::`: one, or those in its braces.
fn names_at(rest: &str) -> Vec<&str> {
    match rest.strip_prefix('{') {
        Some(list) => identifiers(list.split(';').next().unwrap()).collect(),
        None => identifiers(rest).take(1).collect(),
    }
}

/// The names of the items that a file lets others use.
fn public_items(text: &str) -> impl Iterator<Item = &str> {
    let kinds = ["fn", "struct", "enum", "trait", "type", "const", "static"];
    let public = text.lines().filter(|line| line.starts_with("pub"));
    public.filter_map(move |line| identifiers(line).skip_while(|it| !kinds.contains(it)).find(|it| !kinds.contains(it)))
}

/// For each module of a folder, the others that it uses. A module is a file with its own folder, if it has one.
///
/// A name that `mod.rs` hands on counts as its module's. After `use super::*`, so does any mention of such a name.
fn imports_within<'a>(folder: &str, files: &'a [(String, String)]) -> BTreeMap<&'a str, BTreeSet<&'a str>> {
    let module_of = |path: &'a str| path.split(['/', '.']).next().unwrap();
    let mut owners: BTreeMap<_, _> = files.iter().map(|(path, _)| (module_of(path), module_of(path))).collect();
    let root = &files.iter().find(|(path, _)| path == "mod.rs").unwrap().1;
    for (module, rest) in root.split("use ").skip(1).filter_map(|it| it.trim_start_matches("self::").split_once("::")) {
        let own: Vec<_> = files.iter().filter(|(path, _)| module_of(path) == module).collect();
        let names = if rest.starts_with('*') {
            own.iter().flat_map(|(_, text)| public_items(text)).collect()
        } else {
            names_at(rest)
        };
        for name in names.into_iter().filter(|_| !own.is_empty()) {
            owners.entry(name).or_insert(module);
        }
    }
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for (path, text) in files.iter().filter(|(path, _)| path != "mod.rs") {
        let (module, text) = (module_of(path), text.split("#[cfg(test)]").next().unwrap());
        let depth = path.trim_end_matches("/mod.rs").split('/').count();
        let code = || text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let mut names = Vec::new();
        for prefix in ["super::".repeat(depth), format!("crate::{}::", folder.replace('/', "::"))] {
            for rest in text.split(&prefix).skip(1) {
                if rest.starts_with('*') {
                    let is_named = |name: &&str| owners.get(name) != Some(name) || text.contains(&format!("{name}::"));
                    names.extend(code().flat_map(identifiers).filter(is_named));
                } else {
                    names.extend(names_at(rest));
                }
            }
        }
        let used = names.into_iter().filter_map(|name| owners.get(name).copied());
        imports.entry(module).or_default().extend(used.filter(|&other| other != module));
    }
    imports
}

/// Each import that is part of a circle, as `a -> b`.
fn circles(folder: &str, files: &[(String, String)]) -> Vec<String> {
    let imports = imports_within(folder, files);
    let leads_to = |start, goal| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(module) = open.pop() {
            open.extend(imports.get(module).into_iter().flatten().copied().filter(|&next| seen.insert(next)));
        }
        seen.contains(goal)
    };
    let all = imports.iter().flat_map(|(&from, used)| used.iter().map(move |&to| (from, to)));
    all.filter(|&(from, to)| leads_to(to, from)).map(|(from, to)| format!("{from} -> {to}")).collect()
}

#[test]
fn the_modules_of_a_folder_import_in_no_circle() {
    for folder in WITHOUT_CIRCLES {
        let circles = circles(folder, &files(folder));
        assert!(circles.is_empty(), "src/{folder} has a circle: {circles:#?}");
    }
}

#[test]
fn a_circle_is_found_through_each_kind_of_import() {
    let files = [
        ("mod.rs", "pub use a::{A, other}; pub use c::*;"),
        ("a.rs", "use super::b::B;"),
        ("b/inner.rs", "use crate::x::y::{C, Unknown};"),
        ("c.rs", "use super::*;\npub struct C(A);"),
        ("d.rs", "use super::A;"),
    ];
    assert_eq!(circles("x/y", &files.map(|(path, text)| (path.into(), text.into()))), ["a -> b", "b -> c", "c -> a"]);
}

#[test]
fn the_game_names_no_expansion() {
    let expansions = expansions();
    let titles = expansions.iter().flat_map(|name| words(name)).filter(|word| !EVERYDAY.contains(word));
    let names: Vec<_> = titles.chain(["fairy", "flea", "wagon", "barn", "shepherd", "pig"]).collect();
    for (path, text) in files("game") {
        for word in words(&text.to_lowercase()) {
            let is_named = |name: &&str| name.trim_end_matches('s') == word.trim_end_matches('s');
            assert!(!names.iter().any(is_named), "game/{path} says {word}");
        }
    }
}

/// Any file may cite any ruling, since rulings are data.
#[test]
fn only_files_in_a_with_folder_use_another_expansion() {
    let expansions = expansions();
    let all = [files("rules"), files("expansions")].concat();
    for (path, text) in all.into_iter().filter(|(path, _)| path != "mod.rs" && !path.contains("/with/")) {
        let own = path.split(['/', '.']).next().unwrap();
        for other in expansions.iter().filter(|&other| other != own) {
            let text = text.replace(&format!("ruling::{other}"), "").replace(&format!("with::{other}"), "");
            for usage in [format!("::{other}::"), format!("::{other};"), format!("rules.{other}")] {
                assert!(!text.contains(&usage), "{path} uses {other}");
            }
        }
    }
}

/// Two expansions' tasks at one moment would run in the order in which the expansions are registered.
#[test]
fn each_moment_of_the_order_of_play_belongs_to_one_expansion() {
    let mut users = BTreeMap::<String, BTreeSet<String>>::new();
    for (path, text) in files("expansions") {
        assert!(!text.contains("Moment::new"), "{path} must take its moments from rules/order_of_play.rs");
        let scheduling = text.lines().filter(|line| !line.contains("game.now() <"));
        for name in scheduling.flat_map(|line| line.split("Moment::").skip(1)).flat_map(names_at) {
            users.entry(name.into()).or_default().insert(path.split(['/', '.']).next().unwrap().into());
        }
    }
    assert!(users.remove("AT_ONCE").is_some_and(|expansions| expansions.len() > 1));
    for (moment, expansions) in users {
        assert_eq!(expansions.len(), 1, "{moment} is shared by {expansions:?}; give each a moment of its own");
    }
}
